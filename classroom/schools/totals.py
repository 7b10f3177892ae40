"""A school's classes in figures. No child is named."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Count, Sum
from django.utils import timezone

from classroom.models import Classroom, DailyTotal, School, StaffRole, User
from practice.answers import ASKED_SOURCES

DAYS = 28


@dataclass(frozen=True)
class ClassTotals:
    classroom: Classroom
    teacher: User | None
    children: int
    guests: int
    active: int
    first_tries: int
    right: int

    @property
    def percent_right(self) -> int | None:
        return round(100 * self.right / self.first_tries) if self.first_tries else None


def totals_by_class(school: School, now: datetime) -> list[ClassTotals]:
    return [
        _totals(each, now) for each in Classroom.objects.in_use().filter(school=school).order_by("name", "pk")
    ]


def _totals(classroom: Classroom, now: datetime) -> ClassTotals:
    children = User.objects.enrolled_in(classroom)
    since = timezone.localdate(now, classroom.zone) - timedelta(days=DAYS)
    days = DailyTotal.objects.filter(child__in=children, day__gt=since, source__in=ASKED_SOURCES)
    sums = days.aggregate(
        active=Count("child", distinct=True),
        tries=Sum("first_tries", default=0),
        rights=Sum("right", default=0),
    )
    lead = classroom.staff.filter(role=StaffRole.Role.TEACHER).select_related("adult").first()
    return ClassTotals(
        classroom,
        lead.adult if lead else None,
        children.count(),
        children.guests().count(),
        sums["active"],
        sums["tries"],
        sums["rights"],
    )
