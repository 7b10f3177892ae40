"""What each assigned fact needs from practice today."""

from dataclasses import dataclass
from enum import IntEnum, auto

from practice.facts import Fact
from practice.learning.history import MISSED, History
from practice.learning.model import Learner, Prediction
from practice.learning.scope import Scope
from practice.learning.status import Pace, Status, status_from
from practice.learning.strategies import Strategy

KNOWN_CHANCE = 0.85


class Need(IntEnum):
    REPAIR = auto()  # Missed in one of its last two tries.
    SPEED = auto()  # Right, but slow.
    INTRODUCE = auto()  # Not seen, and likely to be hard.
    SAMPLE = auto()  # Not seen, but likely to be known.
    CONFIRM = auto()  # Going well, and wants another day's evidence.
    REVIEW = auto()  # As good as it can be shown to be.


@dataclass(slots=True)
class Candidate:
    fact: Fact
    strategy: Strategy
    need: Need
    status: Status
    chance: float
    expected_ms: float
    history: History


_NO_HISTORY = History()


def survey(learner: Learner, scope: Scope, pace: Pace, at: float) -> list[Candidate]:
    """Every fact of the scope, in teaching order."""
    candidates = []
    for strategy, facts in scope.facts_by_strategy().items():
        for fact, (history, prediction) in zip(facts, learner.predict_each(facts, at), strict=True):
            status = status_from(fact, history, prediction, pace) if history else Status.NOT_SEEN
            need = _need(history, status, prediction, pace)
            candidates.append(Candidate(fact, strategy, need, status, *prediction, history or _NO_HISTORY))
    return candidates


def _need(history: History | None, status: Status, prediction: Prediction, pace: Pace) -> Need:
    if history is None:
        is_quick = not pace.timed or prediction.expected_ms <= pace.allowed_ms
        return Need.SAMPLE if prediction.chance >= KNOWN_CHANCE and is_quick else Need.INTRODUCE
    if MISSED in history.outcomes[-2:]:
        return Need.REPAIR
    was_missed_on_its_last_day = history.missed_day == history.day
    if status is Status.FLUENT:
        return Need.CONFIRM if was_missed_on_its_last_day else Need.REVIEW
    if pace.timed and history.times:
        return Need.SPEED if history.times[-1] > pace.allowed_ms else Need.CONFIRM
    # A child who always has help or is never timed must still be able to move on.
    is_settled = len(history.outcomes) >= 4 or (not pace.timed and history.days_right > 1)
    return Need.REVIEW if is_settled and not was_missed_on_its_last_day else Need.CONFIRM
