"""A school's classes in figures. No child is named."""

from dataclasses import dataclass
from datetime import datetime
from itertools import chain

from django.utils import timezone

from classroom.models import Classroom, School, StaffRole, User
from classroom.reports.figures import Figures
from classroom.reports.periods import Period
from classroom.reports.selectors import sums_of


@dataclass(frozen=True)
class ClassTotals:
    classroom: Classroom
    teacher: User | None
    children: int
    guests: int
    active: int
    figures: Figures


def totals_by_class(school: School, now: datetime) -> list[ClassTotals]:
    classes = Classroom.objects.in_use().filter(school=school).order_by("name", "pk")
    return [_totals(classroom, now) for classroom in classes]


def _totals(classroom: Classroom, now: datetime) -> ClassTotals:
    consents = dict(User.objects.enrolled_in(classroom).values_list("pk", "consent"))
    today = timezone.localdate(now, classroom.zone)
    sums = sums_of(consents, Period.MONTH.days(today)).values()
    lead = classroom.staff.filter(role=StaffRole.Role.TEACHER).select_related("adult").first()
    return ClassTotals(
        classroom,
        teacher=lead.adult if lead else None,
        children=len(consents),
        guests=sum(not consent for consent in consents.values()),
        active=sum(map(bool, sums)),
        figures=Figures.pooled(chain.from_iterable(sums)),
    )
