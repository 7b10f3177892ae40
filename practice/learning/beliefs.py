"""How far a child is from the priors, as a sum of effects that related facts have in common.

Each effect has a normal belief for accuracy and one for speed. A surprise is shared among a question's
effects in proportion to how unsure each is: a Kalman filter that keeps no covariances.
"""

from dataclasses import dataclass, field
from functools import cache
from math import exp, pi, sqrt
from typing import NamedTuple

from practice.facts import Fact, Missing
from practice.learning.observations import Question
from practice.learning.strategies import family_of, size_of, strategy_of

DIGITS = 4  # Rounding as we go keeps the saved state short, and the same as the live one.
TIME_NOISE = 0.35  # The spread of one child's log times on one fact.
LARGEST_SURPRISE = 2.5  # In standard deviations, so that one daydream does not make a child slow.


class Effect(NamedTuple):
    key: str
    accuracy_spread: float  # How much children differ in it, in log odds.
    speed_spread: float  # The same, in log time.
    loading: float = 1.0


CHILD = Effect("child", 1.0, 0.4)


@cache
def effects_on(question: Question) -> tuple[Effect, ...]:
    fact, family = question.fact, family_of(question.fact)
    effects = [
        CHILD,
        Effect(fact.operation.value, 0.3, 0.1),
        Effect("size", 0.3, 0.1, loading=(size_of(fact) - 3) / 2),
        Effect("past ten" if family.whole > 10 else "to ten", 0.3, 0.1),
        Effect(strategy_of(fact).value, 0.5, 0.15),
        *effects_near(fact),
    ]
    if question.missing is not Missing.RESULT:
        effects.append(Effect("missing", 0.7, 0.2))
    return tuple(effects)


def effects_near(fact: Fact) -> tuple[Effect, ...]:
    """Those of its family, of the fact with its turn-around, and of the fact alone."""
    family = family_of(fact)
    return (
        Effect(f"{family.smaller}&{family.larger}", 0.3, 0.1),
        Effect(f"{family.smaller}&{family.larger}{fact.operation}", 0.3, 0.1),
        Effect(f"{fact.left}{fact.operation}{fact.right}", 0.4, 0.1),
    )


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


@dataclass
class Beliefs:
    """For each effect met so far: the mean and variance for accuracy, then for speed."""

    known: dict[str, list[float]] = field(default_factory=dict)

    def estimate(self, effects: tuple[Effect, ...], log_odds: float, log_ms: float) -> tuple[float, float]:
        """The chance of a right answer and its log time, given what would be expected without the effects."""
        doubt = 0.0
        for key, spread, _, loading in effects:
            if belief := self.known.get(key):
                log_odds += loading * belief[0]
                doubt += loading * loading * belief[1]
                log_ms += loading * belief[2]
            else:
                doubt += (loading * spread) ** 2
        # Doubt pulls the chance towards a half: the usual approximation to a logistic-normal mean.
        return logistic(log_odds / sqrt(1 + pi * doubt / 8)), log_ms

    def learn_accuracy(self, effects: tuple[Effect, ...], chance: float, right: bool, weight: float) -> None:
        information = chance * (1 - chance)
        self._share(effects, 0, surprise=(right - chance) / information, noise=1 / (weight * information))

    def learn_speed(self, effects: tuple[Effect, ...], surprise: float) -> None:
        limit = LARGEST_SURPRISE * sqrt(TIME_NOISE**2 + self._doubt(effects, 2))
        self._share(effects, 2, surprise=max(-limit, min(limit, surprise)), noise=TIME_NOISE**2)

    def loosen(self, effects: tuple[Effect, ...], share: float) -> None:
        """Give back a share of the doubt that evidence has removed, since children change."""
        for effect in effects:
            belief = self._belief(effect)
            belief[1] = round(belief[1] + share * (effect.accuracy_spread**2 - belief[1]), DIGITS + 1)
            belief[3] = round(belief[3] + share * (effect.speed_spread**2 - belief[3]), DIGITS + 1)

    def shift(self, effect: Effect, log_odds: float, log_ms: float) -> None:
        belief = self._belief(effect)
        belief[0], belief[2] = round(belief[0] + log_odds, DIGITS), round(belief[2] + log_ms, DIGITS)

    def _belief(self, effect: Effect) -> list[float]:
        variances = round(effect.accuracy_spread**2, DIGITS), round(effect.speed_spread**2, DIGITS)
        return self.known.setdefault(effect.key, [0.0, variances[0], 0.0, variances[1]])

    def _doubt(self, effects: tuple[Effect, ...], mean: int) -> float:
        return sum(effect.loading**2 * self._belief(effect)[mean + 1] for effect in effects)

    def _share(self, effects: tuple[Effect, ...], mean: int, surprise: float, noise: float) -> None:
        total = noise + self._doubt(effects, mean)
        for effect in effects:
            belief = self._belief(effect)
            gain = effect.loading * belief[mean + 1] / total
            belief[mean] = round(belief[mean] + gain * surprise, DIGITS)
            belief[mean + 1] = round(belief[mean + 1] * (1 - gain * effect.loading), DIGITS + 1)
