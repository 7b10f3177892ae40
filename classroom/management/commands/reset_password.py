from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _

from classroom.accounts.passwords import hand_out_link
from classroom.accounts.services import tidy_username
from classroom.management import installation
from classroom.models import SchoolRole, User


class Command(BaseCommand):
    help = _("Print a one-time link on which an adult chooses a new password.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username", help=_("What they sign in with."))
        usual = settings.PUBLIC_URL or installation.USUAL_URL
        parser.add_argument("--url", default=usual, help=_("The server's address."))

    def handle(self, *args: Any, username: str, url: str, **options: Any) -> None:
        adult = User.objects.filter(is_child=False, username=tidy_username(username)).first()
        if adult is None:
            heads = User.objects.filter(school_roles__role=SchoolRole.Role.ADMINISTRATOR)
            names = ", ".join(sorted({head.username for head in heads})) or "–"
            raise CommandError(_("No adult has that user name. Administrators: %(names)s") % {"names": names})
        self.stdout.write(_("Open this one-time link within 3 days to choose a new password:"))
        self.stdout.write(f"\n    {url.rstrip('/')}{hand_out_link(adult, by=None)}\n\n")
