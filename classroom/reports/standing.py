"""Where a child stands with each fact, by the learner model and today's limit."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cache, lru_cache
from typing import NamedTuple

from classroom.reports.figures import ASKED_KINDS, WIDEST_STAGE, stage_of
from practice.facts import RANGES, Fact, facts_within
from practice.learners import save_learner
from practice.learning.history import MISSED
from practice.learning.model import VERSION, Learner
from practice.learning.observations import Question
from practice.learning.status import ACCURATE_CHANCE, Pace, Status, status_from
from practice.learning.strategies import Strategy, strategy_of
from practice.models import LearnerState
from practice.paces import paces_of

FEWEST_WEAK_FACTS = 2
FEWEST_MISSES = 3
FEWEST_SLOW_FACTS = 3
STANDINGS_KEPT = 256

# A standing lists statuses in this order, since looking facts up one by one would be most of a page's work.
FACTS = facts_within(WIDEST_STAGE)
_PLACES = {fact: place for place, fact in enumerate(FACTS)}
_QUESTIONS = [Question(fact) for fact in FACTS]
_STAGES = [stage_of(fact) for fact in FACTS]


@dataclass(frozen=True)
class Difficulty:
    """A strategy whose facts a child keeps missing or, if `is_speed`, gets right but slowly."""

    strategy: Strategy
    is_speed: bool
    facts: tuple[Fact, ...]  # The worst first.
    weight: float


class Mastery(NamedTuple):
    mastered: int
    seen: int
    facts: int


@dataclass(frozen=True)
class Standing:
    pace: Pace
    statuses: tuple[Status, ...]
    mastered: tuple[bool, ...]
    weak: tuple[Difficulty, ...]  # The worst first.
    slow: tuple[Difficulty, ...]
    widest_stage: int  # The smallest range that holds every fact that the child has met.

    def status(self, fact: Fact) -> Status:
        return self.statuses[_PLACES[fact]]

    def mastery(self, kind: str, within: int) -> Mastery:
        places = _places_of(kind, within)
        seen = sum(self.statuses[place] is not Status.NOT_SEEN for place in places)
        return Mastery(sum(self.mastered[place] for place in places), seen, len(places))


def standings_of(child_ids: Collection[int], class_limit_ms: int, now: datetime) -> dict[int, Standing]:
    """From the states that the sweep saved, in three queries. Limits are read afresh every time."""
    paces = paces_of(child_ids, class_limit_ms)
    saved = LearnerState.objects.filter(child__in=child_ids).values_list("child", "version", "state")
    # After an upgrade of the model, the first reading replays the log and keeps the result.
    states = {
        child: state if version == VERSION else save_learner(child).to_json()
        for child, version, state in saved
    }
    # Forgetting is slow, so reckoning it by the hour lets a page that refreshes itself reuse its work.
    hour = now.timestamp() // 3600 * 3600
    return {child: _saved_standing(states.get(child), paces[child], hour) for child in child_ids}


def standing_of(learner: Learner, pace: Pace, at: float) -> Standing:
    statuses, mastered = [Status.NOT_SEEN] * len(FACTS), [False] * len(FACTS)
    doubts: dict[Fact, float] = {}
    misses: dict[Fact, int] = {}
    delays: dict[Fact, float] = {}
    for place, question in enumerate(_QUESTIONS):
        fact = question.fact
        if not (history := learner.history_of(fact)):
            continue
        prediction = learner.predict(question, at)
        status = statuses[place] = status_from(history, prediction, pace)
        if status is Status.FLUENT:
            mastered[place] = True
        elif status is Status.LEARNING:
            if MISSED in history.outcomes[-2:] and prediction.chance < ACCURATE_CHANCE:
                doubts[fact], misses[fact] = 1 - prediction.chance, history.outcomes.count(MISSED)
        elif not pace.timed:
            mastered[place] = history.days_right > 1
        elif history.times and min(history.times[-1], prediction.expected_ms) > pace.allowed_ms:
            delays[fact] = prediction.expected_ms / pace.allowed_ms
    weak = (
        each
        for each in _by_strategy(doubts, is_speed=False)
        if len(each.facts) >= FEWEST_WEAK_FACTS and sum(misses[fact] for fact in each.facts) >= FEWEST_MISSES
    )
    slow = (each for each in _by_strategy(delays, is_speed=True) if len(each.facts) >= FEWEST_SLOW_FACTS)
    met = (stage for stage, status in zip(_STAGES, statuses, strict=True) if status is not Status.NOT_SEEN)
    widest = max(met, default=min(RANGES))
    return Standing(pace, tuple(statuses), tuple(mastered), tuple(weak), tuple(slow), widest)


def pooled_mastery(masteries: Iterable[Mastery]) -> Mastery:
    return Mastery(*map(sum, zip(Mastery(0, 0, 0), *masteries, strict=True)))


@lru_cache(maxsize=STANDINGS_KEPT)
def _saved_standing(state: str | None, pace: Pace, at: float) -> Standing:
    return standing_of(Learner.from_json(state) if state else Learner(), pace, at)


def forget_standings() -> None:
    _saved_standing.cache_clear()


@cache
def _places_of(kind: str, within: int) -> list[int]:
    return [_PLACES[fact] for fact in facts_within(within) if ASKED_KINDS[fact.operation] == kind]


def _by_strategy(weights: Mapping[Fact, float], *, is_speed: bool) -> list[Difficulty]:
    groups: defaultdict[Strategy, list[Fact]] = defaultdict(list)
    for fact in sorted(weights, key=lambda fact: -weights[fact]):
        groups[strategy_of(fact)].append(fact)
    difficulties = (
        Difficulty(strategy, is_speed, tuple(facts), sum(weights[fact] for fact in facts))
        for strategy, facts in groups.items()
    )
    return sorted(difficulties, key=lambda each: -each.weight)
