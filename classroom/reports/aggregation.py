"""Making daily totals from the answer log."""

import logging
import time
from collections import defaultdict
from datetime import date

from django.db import transaction
from django.utils import timezone

from classroom.models import DailyTotal
from practice.models import Answer, DirtyDay

logger = logging.getLogger(__name__)

# A commit waits for the disk, so days share one; but children's moves wait for the commit, so only a few do.
DAYS_PER_TRANSACTION = 8
SECONDS_BETWEEN_COMPLAINTS = 600

_complained_at: float | None = None


def sweep() -> int:
    """Remake the totals of every day now marked as dirty. Returns how many could not be made."""
    marks = list(DirtyDay.objects.order_by("marked_at").values_list("child_id", "day"))
    failures = 0
    for start in range(0, len(marks), DAYS_PER_TRANSACTION):
        with transaction.atomic():
            for child_id, day in marks[start : start + DAYS_PER_TRANSACTION]:
                try:
                    remake_day(child_id, day)
                except Exception:
                    # Its mark is rolled back, so it is tried again and /healthz shows it ageing.
                    failures += 1
                    _complain(child_id, day)
    return failures


@transaction.atomic
def remake_day(child_id: int, day: date) -> None:
    # The mark goes before the log is read, so an answer that the read misses leaves a new mark.
    DirtyDay.objects.filter(child_id=child_id, day=day).delete()
    now = timezone.now()
    groups: defaultdict[tuple[str, str], list[Answer]] = defaultdict(list)
    first_tries = Answer.objects.counted().filter(sitting__child_id=child_id, day=day, first_try=True)
    for answer in first_tries.only("source", "operation", "correct", "helped", "submit_ms"):
        groups[answer.source, answer.operation].append(answer)
    DailyTotal.objects.filter(child_id=child_id, day=day).delete()
    DailyTotal.objects.bulk_create(
        DailyTotal(child_id=child_id, day=day, source=source, operation=sign, made_at=now, **_count(answers))
        for (source, sign), answers in groups.items()
    )


def mark_every_day() -> int:
    """Mark each day that has answers or totals, so that a sweep remakes them all. Returns how many."""
    days = {
        *Answer.objects.counted().values_list("sitting__child_id", "day").distinct(),
        *DailyTotal.objects.values_list("child_id", "day").distinct(),
    }
    now = timezone.now()
    marks = [DirtyDay(child_id=child_id, day=day, marked_at=now) for child_id, day in days]
    DirtyDay.objects.bulk_create(marks, ignore_conflicts=True)
    return len(days)


def _count(first_tries: list[Answer]) -> dict[str, int | list[int]]:
    unhelped = [answer for answer in first_tries if not answer.helped]
    right = [answer for answer in unhelped if answer.correct]
    return {
        "first_tries": len(unhelped),
        "right": len(right),
        "helped": len(first_tries) - len(unhelped),
        "times_ms": sorted(answer.submit_ms for answer in right if answer.submit_ms is not None),
    }


def _complain(child_id: int, day: date) -> None:
    """A day that stays bad fails at every sweep, which would flood the teacher's console."""
    global _complained_at
    if _complained_at is None or time.monotonic() - _complained_at > SECONDS_BETWEEN_COMPLAINTS:
        _complained_at = time.monotonic()
        logger.exception("Could not count the answers of child %s on %s", child_id, day)
