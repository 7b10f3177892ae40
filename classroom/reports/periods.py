"""The stretches of days that a report can cover."""

from datetime import date, timedelta

from django.db.models import Q, TextChoices
from django.utils.translation import gettext_lazy as _


class Period(TextChoices):
    TODAY = "today", _("Today")
    WEEK = "week", _("Last 7 days")
    ALL = "all", _("All time")

    def days(self, today: date) -> Q:
        if self is Period.ALL:
            return Q()
        return Q(day__range=(today if self is Period.TODAY else today - timedelta(days=6), today))
