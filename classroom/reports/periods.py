"""The stretches of days that a report can cover."""

from datetime import date, timedelta

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

Days = tuple[date, date]  # The first and the last.


class Period(TextChoices):
    TODAY = "today", _("Today")
    WEEK = "week", _("Last 7 days")
    MONTH = "month", _("Last 4 weeks")
    ALL = "all", _("All time")

    def days(self, today: date) -> Days:
        if self is Period.ALL:
            return date.min, date.max
        length = {Period.TODAY: 1, Period.WEEK: 7, Period.MONTH: 28}[self]
        return today - timedelta(days=length - 1), today


# A class's pages refresh themselves, so they must not cost more as the years go by.
CLASS_PERIODS = (Period.TODAY, Period.WEEK, Period.MONTH)
