"""What is expected of a child about whom nothing is known: round guesses for a six- or seven-year-old."""

from collections.abc import Callable
from functools import cache
from math import log
from typing import NamedTuple

from practice.facts import Missing
from practice.learning.observations import Question
from practice.learning.strategies import Strategy, family_of, size_of, strategy_of


class Level(NamedTuple):
    """How well a question is known, on the two scales where effects add up."""

    log_odds: float
    log_ms: float


Priors = Callable[[Question], Level]

# The chance of a right answer and the seconds it takes, for a small fact of each strategy.
BY_STRATEGY = {
    Strategy.ZERO: (0.95, 3.0),
    Strategy.COUNT_ON: (0.95, 3.5),
    Strategy.COUNT_BACK: (0.9, 4.0),
    Strategy.DOUBLES: (0.95, 3.0),
    Strategy.PAIRS_TO_TEN: (0.9, 4.0),
    Strategy.COUNT_ON_THREE: (0.9, 4.5),
    Strategy.TEN_PLUS: (0.95, 3.0),
    Strategy.NEAR_DOUBLES: (0.9, 4.5),
    Strategy.THINK_ADDITION: (0.85, 5.0),
    Strategy.KEEP_THE_TEN: (0.85, 5.0),
    Strategy.TAKE_TEN_FIRST: (0.8, 5.5),
    Strategy.MAKE_TEN: (0.85, 5.0),
    Strategy.BACK_THROUGH_TEN: (0.8, 6.0),
}
EACH_STEP = Level(-0.1, 0.05)
PAST_TEN = Level(-0.2, 0.1)
MISSING_NUMBER = Level(-0.7, 0.3)


@cache
def fixed_priors(question: Question) -> Level:
    fact = question.fact
    chance, seconds = BY_STRATEGY[strategy_of(fact)]
    terms = (
        (Level(log(chance / (1 - chance)), log(seconds * 1000)), 1),
        (EACH_STEP, size_of(fact)),
        (PAST_TEN, family_of(fact).whole > 10),
        (MISSING_NUMBER, question.missing is not Missing.RESULT),
    )
    return Level(
        sum(level.log_odds * times for level, times in terms),
        sum(level.log_ms * times for level, times in terms),
    )
