"""Simulated children: made-up abilities that improve with play. They model no real child."""

import math
import random
import uuid
from dataclasses import dataclass
from datetime import datetime, timedelta

from practice.answers import Attempt
from practice.facts import Fact, Operation
from practice.models import Answer

# How sure each child is on the first day, and how much surer after the last, from 0 to 1.
ABILITIES = {
    "Maya Patel": (0.40, 0.45),
    "Leo Fischer": (0.65, 0.25),
    "Amara Okafor": (0.80, 0.18),
    "Ben Carter": (0.15, 0.20),
    "Chloe Martin": (0.55, 0.30),
    "Diego Ramos": (0.35, 0.35),
    "Hana Sato": (0.75, 0.20),
    "Isla Murray": (0.25, 0.45),
    "Jun Wei": (0.70, 0.25),
    "Noor Haddad": (0.50, 0.25),
    "Oscar Lind": (0.10, 0.35),
    "Zoe Adams": (0.45, 0.15),
}
SUBTRACTION_LAG = 0.15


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

    def answer(self, fact: Fact, asked_at: datetime) -> list[Attempt]:
        """A right answer, or a wrong one and then the right one with the picture's help."""
        if not self.slips_on(fact):
            return [self._attempt(fact, fact.result, asked_at, first_try=True)]
        off_by_one = abs(fact.result + self.rng.choice((-1, 1)))
        slip = self._attempt(fact, off_by_one, asked_at, first_try=True)
        return [slip, self._attempt(fact, fact.result, slip.answered_at, first_try=False)]

    def _doubt(self, fact: Fact) -> float:
        return 1 - self.skill + (SUBTRACTION_LAG if fact.operation is Operation.SUBTRACT else 0)

    def _attempt(self, fact: Fact, given: int, asked_at: datetime, *, first_try: bool) -> Attempt:
        thinking_ms = round((1200 + 6000 * self._doubt(fact)) * self.rng.lognormvariate(0, 0.25))
        submit_ms = thinking_ms + self.rng.randrange(400, 900)
        return Attempt(
            id=uuid.uuid4(),
            source=Answer.Source.QUESTION,
            fact=fact,
            given=given,
            answered_at=asked_at + timedelta(milliseconds=submit_ms),
            first_try=first_try,
            helped=not first_try,
            first_key_ms=thinking_ms,
            submit_ms=submit_ms,
        )
