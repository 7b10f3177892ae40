"""The first questions: a staircase that climbs a strategy for a right answer and drops two for a miss."""

import random
from collections import Counter
from collections.abc import Sequence

from practice.facts import Fact
from practice.learning.needs import Candidate
from practice.learning.status import Status
from practice.learning.strategies import Strategy

DROP = 2
PROBES_EACH = 2


def probes(
    candidates: Sequence[Candidate],
    answered: Sequence[tuple[str, bool]],
    before: Sequence[Fact],
    rng: random.Random,
    count: int,
) -> list[Candidate]:
    ladder = _ladder(candidates)
    rung = _rung_reached(ladder, answered)
    asked = Counter(Strategy(strategy) for strategy, _ in answered)
    recent = list(before)
    chosen: list[Candidate] = []
    for place in range(count):
        # Later items are reached only with no network, when nothing can back off, so they climb slowly.
        reach = ladder[: rung + place // 3 + 1]
        strategy = (
            reach[-1] if asked[reach[-1]] < PROBES_EACH else min(reversed(reach), key=asked.__getitem__)
        )
        last = recent[-1:]
        others = [each for each in candidates if each.fact not in recent]
        others = others or [each for each in candidates if each.fact not in last] or list(candidates)
        group = [each for each in others if each.strategy is strategy]
        group = group or [each for each in others if each.strategy in reach] or others
        probe = rng.choice([each for each in group if each.status is Status.NOT_SEEN] or group)
        chosen.append(probe)
        recent.append(probe.fact)
        asked[probe.strategy] += 1
    return chosen


def strategies_reached(
    candidates: Sequence[Candidate], answered: Sequence[tuple[str, bool]]
) -> frozenset[Strategy]:
    ladder = _ladder(candidates)
    return frozenset(ladder[: _rung_reached(ladder, answered) + 1])


def _ladder(candidates: Sequence[Candidate]) -> list[Strategy]:
    return list(dict.fromkeys(each.strategy for each in candidates))


def _rung_reached(ladder: list[Strategy], answered: Sequence[tuple[str, bool]]) -> int:
    rung = 0
    for strategy, right in answered:
        if strategy not in ladder:
            continue
        tried = ladder.index(Strategy(strategy))
        if not right:
            rung = max(0, min(rung, tried) - DROP)
        elif tried >= rung - DROP:  # An easy question from far below says nothing of this rung.
            rung = min(rung + 1, len(ladder) - 1)
    return rung
