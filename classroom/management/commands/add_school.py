from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.urls import reverse
from django.utils.translation import gettext as _

from classroom.accounts.invitations import invite_administrator
from classroom.management import installation
from classroom.models import School

LONGEST_NAME = 120


class Command(BaseCommand):
    help = _("Add a school, and print the one-time link that makes its administrator.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help=_("The school's name."))
        usual = settings.PUBLIC_URL or installation.USUAL_URL
        parser.add_argument("--url", default=usual, help=_("The server's address."))

    def handle(self, *args: Any, name: str, url: str, **options: Any) -> None:
        name = " ".join(name.split())
        if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
            raise CommandError(_("A school's name has 1 to %(most)d characters.") % {"most": LONGEST_NAME})
        school = School.objects.filter(name=name).first() or School.objects.create(name=name)
        # Else a second school of the same name would be let into the first.
        if school.roles.exists():
            raise CommandError(_("A school of that name already has an administrator. Choose another name."))
        link = url.rstrip("/") + reverse("classroom:join", args=[invite_administrator(school).code])
        self.stdout.write(_("Give this one-time link to the school's administrator. It works for 7 days:"))
        self.stdout.write(f"\n    {link}\n\n")
