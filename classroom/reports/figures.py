"""Accuracy and speed, pooled from daily totals."""

import statistics
from dataclasses import dataclass, field

from classroom.models import DailyTotal
from practice.facts import Operation
from practice.models import Answer

REPORTED_SOURCES = (Answer.Source.QUESTION, Answer.Source.CARDS)


@dataclass
class Figure:
    """Unhelped first tries at one kind of sum."""

    first_tries: int = 0
    right: int = 0
    helped: int = 0
    times_ms: list[int] = field(default_factory=list)

    def add(self, total: DailyTotal) -> None:
        self.first_tries += total.first_tries
        self.right += total.right
        self.helped += total.helped
        self.times_ms += total.times_ms

    @property
    def percent(self) -> int | None:
        """To the nearest whole, except that 100 means none wrong and 0 means none right."""
        if not self.first_tries:
            return None
        nearest = (200 * self.right + self.first_tries) // (2 * self.first_tries)
        return min(max(nearest, 1), 99) if 0 < self.right < self.first_tries else nearest

    @property
    def seconds(self) -> float | None:
        return statistics.median(self.times_ms) / 1000 if self.times_ms else None


@dataclass
class Figures:
    """Card equations stand apart: searching a hand is not recall."""

    addition: Figure = field(default_factory=Figure)
    subtraction: Figure = field(default_factory=Figure)
    cards: Figure = field(default_factory=Figure)

    def add(self, total: DailyTotal) -> None:
        if total.source == Answer.Source.CARDS:
            self.cards.add(total)
        elif total.source == Answer.Source.QUESTION:
            (self.addition if total.operation == Operation.ADD else self.subtraction).add(total)

    @property
    def hints(self) -> int:
        return self.addition.helped + self.subtraction.helped + self.cards.helped

    @property
    def is_empty(self) -> bool:
        return not (self.addition.first_tries or self.subtraction.first_tries or self.cards.first_tries)
