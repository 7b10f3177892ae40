from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from django.utils.translation import gettext as _

from sheepfold.backups.restoring import restore_backup
from sheepfold.database import explaining_failures


class Command(BaseCommand):
    help = _("Replace everything with a backup, keeping a copy of what was there. Stop the server first.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help=_("The backup to restore."))

    def handle(self, *args: Any, file: str | Path, **options: Any) -> None:
        with explaining_failures():
            kept = restore_backup(Path(file))
        self.stdout.write(_("Restored %(file)s") % {"file": file})
        if kept:
            self.stdout.write(_("What it replaced is kept in %(file)s") % {"file": kept})
