"""What the reports read. Callers pass a class or child that the viewer may see."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, tzinfo

from django.db.models import F, Min

from classroom.models import Classroom, DailyTotal, User
from classroom.reports.figures import REPORTED_SOURCES, Figures
from classroom.reports.periods import Period
from practice.models import Answer, DirtyDay
from sheepfold.health import LONGEST_HEALTHY_WAIT

TREND_DAYS = 15


@dataclass(frozen=True)
class ClassResults:
    rows: list[tuple[User, Figures]]
    whole_class: Figures


@dataclass(frozen=True)
class Backlog:
    """Since when answers have been waiting to be counted, if any are."""

    since: datetime | None
    is_stuck: bool


def class_results(classroom: Classroom, period: Period, today: date) -> ClassResults:
    children = sorted(
        User.objects.enrolled_in(classroom), key=lambda child: (child.name.casefold(), child.pk)
    )
    by_child, whole_class = {child.pk: Figures() for child in children}, Figures()
    for total in DailyTotal.objects.filter(
        period.days(today), child__in=by_child, source__in=REPORTED_SOURCES
    ):
        by_child[total.child_id].add(total)
        whole_class.add(total)
    return ClassResults([(child, by_child[child.pk]) for child in children], whole_class)


def child_figures(child: User, period: Period, today: date) -> Figures:
    figures = Figures()
    for total in child.daily_totals.filter(period.days(today)):
        figures.add(total)
    return figures


def figures_by_day(child: User) -> list[tuple[date, Figures]]:
    """The latest days on which the child answered questions, oldest first."""
    asked = child.daily_totals.filter(source=Answer.Source.QUESTION, first_tries__gt=0)
    days = asked.order_by("-day").values_list("day", flat=True).distinct()[:TREND_DAYS]
    by_day: defaultdict[date, Figures] = defaultdict(Figures)
    for total in child.daily_totals.filter(day__in=list(days)).order_by("day"):
        by_day[total.day].add(total)
    return list(by_day.items())


def latest_answers(child: User, count: int) -> list[Answer]:
    answers = Answer.objects.counted().filter(sitting__child=child)
    return list(answers.order_by("-answered_at", "first_try", "-received_at")[:count])


def backlog(children: Iterable[User], now: datetime) -> Backlog:
    since = DirtyDay.objects.filter(child__in=children).aggregate(oldest=Min("marked_at"))["oldest"]
    return Backlog(since, is_stuck=since is not None and now - since > LONGEST_HEALTHY_WAIT)


def zone_of(child: User) -> tzinfo:
    """That of the child's class, or of their last one: history stays with a child who has left."""
    newest_first = (F("ended_at").desc(nulls_first=True), "-started_at")
    enrolment = child.enrolments.select_related("classroom").order_by(*newest_first).first()
    return enrolment.classroom.zone if enrolment else UTC


def class_shared(teacher: User, child: User) -> Classroom:
    return Classroom.objects.taught_by(teacher).attended_by(child).order_by("pk")[0]
