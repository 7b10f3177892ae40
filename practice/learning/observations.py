"""A question, and what a child did with it."""

from dataclasses import dataclass
from typing import Literal

from practice.facts import Fact, Missing

Source = Literal["question", "drill", "check", "cards", "tally"]

QUICKEST_MS = 300  # Less is a stray or repeated tap.
SLOWEST_MS = 30_000  # More is a child who looked away.


def is_possible_time(ms: int | None) -> bool:
    return ms is not None and QUICKEST_MS <= ms <= SLOWEST_MS


@dataclass(frozen=True)
class Question:
    fact: Fact
    missing: Missing = Missing.RESULT

    @property
    def answer(self) -> int:
        return self.fact.number(self.missing)


@dataclass(frozen=True)
class Observation:
    question: Question
    given: int
    correct: bool
    first_try: bool
    helped: bool
    ms: int | None  # From showing the question to submitting; None if untimed.
    at: float  # Seconds since the epoch.
    day: int  # The ordinal of the child's own date.
    source: Source

    @property
    def was_asked(self) -> bool:
        """Whether the fact was put to the child by itself, and not met in the course of a game."""
        return self.source in ("question", "drill", "check")

    @property
    def speed_ms(self) -> int | None:
        """The time, if it says how quickly the child knows the fact."""
        counts = self.was_asked and self.correct and self.first_try and not self.helped
        return self.ms if counts and is_possible_time(self.ms) else None
