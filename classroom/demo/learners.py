"""Simulated children: made-up abilities that improve with play. They model no real child."""

import math
import random
import uuid
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from practice.answers import Attempt
from practice.facts import Fact, Operation
from practice.learning.observations import Question
from practice.learning.strategies import size_of
from practice.models import Answer

# How sure each child is on the first day, and how much surer after the last, from 0 to 1.
ABILITIES = {
    "Maya": (0.40, 0.45),
    "Leo": (0.65, 0.25),
    "Amara": (0.80, 0.18),
    "Ben": (0.15, 0.20),
    "Chloe": (0.55, 0.30),
    "Diego": (0.35, 0.35),
    "Hana": (0.75, 0.20),
    "Isla": (0.25, 0.45),
    "Jun": (0.70, 0.25),
    "Noor": (0.50, 0.25),
    "Oscar": (0.10, 0.35),
    "Zoe": (0.45, 0.15),
}
SUBTRACTION_LAG = 0.15
# Bigger facts are harder: the doubt over the smallest is this share of the usual, and it grows from there.
EASIEST_SHARE = 0.6
DOUBT_PER_SHEEP = 0.15


@dataclass(frozen=True)
class Learner:
    skill: float
    rng: random.Random

    @classmethod
    def named(cls, name: str, share_of_term: float, rng: random.Random) -> "Learner":
        start, gain = ABILITIES[name]
        return cls(start + gain * share_of_term, rng)

    def slips_on(self, fact: Fact) -> bool:
        return self.rng.random() < 0.02 + 0.45 * math.pow(self._doubt(fact), 1.5)

    def wants_hint(self) -> bool:
        return self.rng.random() < 0.25 * (1 - self.skill)

    def guesses(self) -> bool:
        return self.rng.random() < 0.5 * (1 - self.skill)

    def tapping_ms(self) -> int:
        return self.rng.randrange(400, 900)

    def answer(self, question: Question, source: Answer.Source, asked_at: datetime) -> list[Attempt]:
        """A right answer, or a wrong one and then the right one with the picture's help."""
        right = question.fact.number(question.missing)
        first = self._attempt(question, source, right, asked_at)
        if not self.slips_on(question.fact):
            return [first]
        second = self._attempt(question, source, right, first.answered_at)
        off_by_one = abs(right + self.rng.choice((-1, 1)))
        return [replace(first, given=off_by_one), replace(second, first_try=False, helped=True)]

    def _doubt(self, fact: Fact) -> float:
        lag = SUBTRACTION_LAG if fact.operation is Operation.SUBTRACT else 0
        return (1 - self.skill + lag) * (EASIEST_SHARE + DOUBT_PER_SHEEP * size_of(fact))

    def _attempt(self, question: Question, source: Answer.Source, given: int, asked_at: datetime) -> Attempt:
        thinking_ms = round((1200 + 6000 * self._doubt(question.fact)) * self.rng.lognormvariate(0, 0.25))
        submit_ms = thinking_ms + self.tapping_ms()
        return Attempt(
            id=uuid.uuid4(),
            source=source,
            fact=question.fact,
            missing=question.missing,
            given=given,
            answered_at=asked_at + timedelta(milliseconds=submit_ms),
            first_key_ms=thinking_ms,
            submit_ms=submit_ms,
        )
