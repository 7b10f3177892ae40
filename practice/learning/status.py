"""What to call each fact. The limit is applied here, on reading, so changing it loses nothing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from statistics import median, median_low

from practice.facts import RANGES, Fact, facts_within
from practice.learning.history import MISSED, RIGHT, History
from practice.learning.model import Learner, Prediction
from practice.learning.observations import Question, is_possible_time
from practice.learning.strategies import Family, facts_of, family_of

DEFAULT_LIMIT_MS = 6000
LONGEST_TAPPING_MS = 3000
ACCURATE_CHANCE = 0.8
FLUENT_CHANCE = 0.88


class Status(StrEnum):
    NOT_SEEN = "not_seen"
    LEARNING = "learning"
    ACCURATE = "accurate"
    FLUENT = "fluent"


@dataclass(frozen=True)
class Pace:
    limit_ms: int = DEFAULT_LIMIT_MS
    tapping_ms: int = 0
    timed: bool = True

    @property
    def allowed_ms(self) -> int:
        return self.limit_ms + self.tapping_ms


def tapping_time(warm_up_ms: Sequence[int]) -> int:
    """How long the child takes to copy a number on the pad. The cap bounds what dawdling can gain."""
    possible = [ms for ms in warm_up_ms if is_possible_time(ms)]
    return min(median_low(possible), LONGEST_TAPPING_MS) if possible else 0


def status_of(learner: Learner, fact: Fact, pace: Pace, at: float) -> Status:
    history = learner.history_of(fact)
    if history is None:
        return Status.NOT_SEEN
    return status_from(history, learner.predict(Question(fact), at), pace)


def status_from(history: History, prediction: Prediction, pace: Pace) -> Status:
    """The child's own tries must show it, and the model, which also knows the related facts, must agree."""
    latest = history.outcomes[-2:]
    if MISSED in latest or RIGHT not in latest:
        return Status.LEARNING
    if prediction.chance < ACCURATE_CHANCE and not history.outcomes.endswith(RIGHT * 3):
        return Status.LEARNING
    is_fluent = (
        pace.timed
        and history.days_within(pace.allowed_ms) > 1
        and prediction.chance >= FLUENT_CHANCE
        and prediction.expected_ms <= pace.allowed_ms
        and median(history.times) <= pace.allowed_ms
    )
    return Status.FLUENT if is_fluent else Status.ACCURATE


def mastered_families(learner: Learner, pace: Pace, at: float) -> frozenset[Family]:
    """The families with half their facts quick on two days, or for an untimed child right on two days.

    Half, so that a child who is set only addition gains sheep too. A sheep once gained stays: neither the
    time `at`, nor a later miss, nor a limit tighter than the default takes it away.
    """
    allowed_ms = max(pace.limit_ms, DEFAULT_LIMIT_MS) + pace.tapping_ms
    shown = Counter(
        family_of(fact)
        for fact in facts_within(max(RANGES))
        if (history := learner.history_of(fact))
        and (history.days_within(allowed_ms) if pace.timed else history.days_right) > 1
    )
    return frozenset(family for family, count in shown.items() if 2 * count >= len(facts_of(family)))
