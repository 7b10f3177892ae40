"""A sitting's form of the 36-fact check, and its result."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from uuid import UUID

from practice.facts import Fact
from practice.learning.checks import MAKE_UP, CheckScore, check_form, score_check
from practice.models import Answer, Sitting
from practice.models.sittings import CHECK


@dataclass(frozen=True)
class CheckResult:
    sitting: Sitting
    within: int
    answered: int
    right: int
    # None for a child who is not timed, since both marks are times.
    score: CheckScore | None


def range_of(sitting: Sitting) -> int:
    return max(sitting.scope.within, min(MAKE_UP))


def form_of(sitting: Sitting) -> tuple[Fact, ...]:
    """Every sitting gets a form of its own, so neither a neighbour nor last week gives the answers away."""
    return check_form(range_of(sitting), sitting.id.int)


def check_results(child_ids: Collection[int]) -> dict[int, list[CheckResult]]:
    """Each child's finished checks, oldest first, in two queries."""
    sittings = (
        Sitting.objects.counted().filter(child_id__in=child_ids, activity=CHECK).exclude(finished_at=None)
    )
    tries: defaultdict[UUID, list[tuple[bool, int | None]]] = defaultdict(list)
    for sitting_id, correct, clock_ms in Answer.objects.filter(sitting__in=sittings).values_list(
        "sitting", "correct", "clock_ms"
    ):
        tries[sitting_id].append((correct, clock_ms))
    results: dict[int, list[CheckResult]] = {child_id: [] for child_id in child_ids}
    for sitting in sittings.order_by("finished_at"):
        given = tries[sitting.id]
        score = (
            score_check((correct, ms) for correct, ms in given if ms is not None)
            if sitting.is_timed
            else None
        )
        right = sum(correct for correct, _ in given)
        results[sitting.child_id].append(CheckResult(sitting, range_of(sitting), len(given), right, score))
    return results
