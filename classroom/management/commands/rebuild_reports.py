from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.models import DailyTotal
from classroom.reports.aggregation import mark_every_day, sweep


class Command(BaseCommand):
    help = _("Remake every daily total from the answer log. Safe to run while Sheepfold is serving.")

    def handle(self, *args: Any, **options: Any) -> None:
        if DailyTotal._meta.db_table not in connection.introspection.table_names():
            raise CommandError(_("This data folder is empty. Check SHEEPFOLD_HOME, or run `serve` first."))
        days = mark_every_day()
        if failed := sweep():
            message = _("%(failed)d of %(days)d days could not be counted. The others were.")
            raise CommandError(message % {"failed": failed, "days": days})
        done = ngettext(
            "Remade the totals of %(days)d child-day.", "Remade the totals of %(days)d child-days.", days
        )
        self.stdout.write(done % {"days": days})
