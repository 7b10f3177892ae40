"""What the reports read. Callers pass a class or children that the viewer may see."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, tzinfo

from django.db.models import Count, F, Max, Min, OuterRef, Q, QuerySet, Subquery

from classroom.models import Classroom, DailyTotal, DirtyLearner, User
from classroom.reports.aggregation import LONGEST_LEARNER_WAIT
from classroom.reports.figures import WIDEST_STAGE, Figures, SumRow
from classroom.reports.periods import Days
from practice.activities import Activity
from practice.models import Answer, DirtyDay, Sitting
from sheepfold.health import LONGEST_HEALTHY_WAIT

TREND_DAYS = 15


@dataclass(frozen=True)
class Backlog:
    """Since when answers have been waiting to be counted, if any are."""

    since: datetime | None
    is_stuck: bool


def sums_of(child_ids: Collection[int], days: Days) -> dict[int, list[SumRow]]:
    """Each child's rows for `Figures.pooled`, in one query."""
    rows: dict[int, list[SumRow]] = {child_id: [] for child_id in child_ids}
    for child_id, sums in _totals(child_ids).filter(day__range=days).values_list("child", "sums"):
        rows[child_id] += sums
    return rows


def child_figures(child: User, days: Days) -> Figures:
    return Figures.pooled(sums_of([child.pk], days)[child.pk])


def figures_by_day(
    child_ids: Collection[int], days: Days, within: int = WIDEST_STAGE
) -> list[tuple[date, Figures]]:
    """These children together, on the days when any of them answered questions, oldest first."""
    rows: defaultdict[date, list[SumRow]] = defaultdict(list)
    for day, sums in _totals(child_ids).filter(day__range=days).values_list("day", "sums"):
        rows[day] += sums
    return pooled_by_day(rows, within)


def pooled_by_day(rows: Mapping[date, list[SumRow]], within: int) -> list[tuple[date, Figures]]:
    pooled = ((day, Figures.pooled(rows[day], within)) for day in sorted(rows))
    return [(day, figures) for day, figures in pooled if figures.has_questions]


def latest_days(child: User) -> list[tuple[date, Figures]]:
    """The child's latest days of questions, oldest first."""
    totals = child.daily_totals.exclude(questions=[]).order_by("-day")
    return [(day, Figures.pooled(sums)) for day, sums in totals.values_list("day", "sums")[:TREND_DAYS]][::-1]


def latest_answers(child: User, count: int) -> list[Answer]:
    return latest_of(Answer.objects.counted().filter(sitting__child=child), count)


def latest_of(answers: QuerySet[Answer], count: int) -> list[Answer]:
    return list(answers.order_by("-answered_at", "first_try", "-received_at")[:count])


def with_counts(sittings: QuerySet[Sitting]) -> QuerySet[Sitting]:
    """Voided ones too, newest first, with the number of first tries and of those right without help."""
    first = Q(answers__first_try=True)
    return (
        sittings.filter(kind=Sitting.Kind.COUNTED)
        .annotate(
            tries=Count("answers", filter=first),
            right=Count("answers", filter=first & Q(answers__correct=True, answers__helped=False)),
        )
        .order_by("-started_at", "pk")
    )


def idle_since(child_ids: Collection[int], first_day: date, zone: tzinfo) -> dict[int, date | None]:
    """Those who have not played since `first_day` began, with the day that they last did, in two queries."""
    latest = DailyTotal.objects.filter(child=OuterRef("pk")).order_by("-day").values("day")[:1]
    last_days = User.objects.filter(pk__in=child_ids).values_list("pk", Subquery(latest))
    idle = {child_id: day for child_id, day in last_days if day is None or day < first_day}
    no_totals = [each.key for each in Activity.all() if not each.has_sums]
    played = Sitting.objects.counted().filter(child__in=idle or [0], activity__in=no_totals)
    for child_id, started_at in played.values_list("child").annotate(Max("started_at")):
        if started_at >= datetime.combine(first_day, time(), zone):
            del idle[child_id]
        else:
            idle[child_id] = max(started_at.astimezone(zone).date(), idle[child_id] or date.min)
    return idle


def backlog(child_ids: Collection[int], now: datetime) -> Backlog:
    """Read it before the totals, so that a sweep in between cannot make old totals pass as complete."""
    day, learner = (
        marks.filter(child__in=child_ids).aggregate(at=Min("marked_at"))["at"]
        for marks in (DirtyDay.objects, DirtyLearner.objects)
    )
    # In a crowd, learner states are meant to wait their turn.
    due = filter(None, (day, learner and learner + LONGEST_LEARNER_WAIT))
    is_stuck = any(now - at > LONGEST_HEALTHY_WAIT for at in due)
    return Backlog(min(filter(None, (day, learner)), default=None), is_stuck)


def latest_class(child: User) -> Classroom | None:
    """The child's class, or their last one: history stays with a child who has left."""
    newest_first = (F("ended_at").desc(nulls_first=True), "-started_at")
    enrolment = child.enrolments.select_related("classroom").order_by(*newest_first).first()
    return enrolment.classroom if enrolment else None


def zone_of(child: User) -> tzinfo:
    classroom = latest_class(child)
    return classroom.zone if classroom else UTC


def class_shared(teacher: User, child: User) -> Classroom:
    return Classroom.objects.taught_by(teacher).attended_by(child.pk).order_by("pk")[0]


def _totals(child_ids: Collection[int]) -> QuerySet[DailyTotal]:
    return DailyTotal.objects.filter(child__in=child_ids)
