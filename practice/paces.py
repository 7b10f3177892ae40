"""How quick is quick enough for a child: their limit, and the time that they take to tap."""

from collections.abc import Collection
from datetime import date, datetime
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from practice.answers import mark_dirty
from practice.learning.status import Pace, tapping_time
from practice.models import Answer, ChildSettings, Sitting, WarmUp
from practice.models.sittings import UNTIMING_SUPPORTS


def paces_of(child_ids: Collection[int], class_limit_ms: int) -> dict[int, Pace]:
    """By today's settings, in two queries."""
    settings = {own.child_id: own for own in ChildSettings.objects.filter(child_id__in=child_ids)}
    latest = dict(counted_warm_ups(child_ids).values_list("sitting__child_id", "times_ms"))
    paces = {}
    for child_id in child_ids:
        own = settings.get(child_id) or ChildSettings()
        is_timed = UNTIMING_SUPPORTS.isdisjoint(own.supports)
        paces[child_id] = Pace(
            own.limit_ms or class_limit_ms, tapping_time(latest.get(child_id, ())), is_timed
        )
    return paces


def latest_warm_up(child_id: int, day: date) -> WarmUp | None:
    """The one that holds on `day`."""
    return counted_warm_ups([child_id]).filter(day__lte=day).last()


def tapping_ms(warm_up: WarmUp | None) -> int:
    return tapping_time(warm_up.times_ms) if warm_up else 0


@transaction.atomic(savepoint=False)
def record_warm_up(
    sitting: Sitting, warm_up_id: UUID, times_ms: list[int], at: datetime, now: datetime
) -> None:
    day = sitting.day_of(at)
    warm_up = WarmUp(id=warm_up_id, sitting=sitting, times_ms=times_ms, done_at=at, day=day)
    WarmUp.objects.bulk_create([warm_up], ignore_conflicts=True)
    # Speeds are net of tapping, so those of this day and any later one have changed.
    since = Answer.objects.counted().filter(sitting__child_id=sitting.child_id, day__gte=day)
    mark_dirty(sitting.child_id, set(since.values_list("day", flat=True)), now)


def counted_warm_ups(child_ids: Collection[int]) -> QuerySet[WarmUp]:
    """Oldest first."""
    sittings = Sitting.objects.counted().filter(child__in=child_ids)
    return WarmUp.objects.filter(sitting__in=sittings).order_by("done_at", "id")
