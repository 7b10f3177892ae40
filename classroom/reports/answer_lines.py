"""Answers written out as the child met them."""

from dataclasses import dataclass

from practice.facts import Missing, Operation
from practice.models import Answer

SIGNS = {Operation.ADD: "+", Operation.SUBTRACT: "−"}


@dataclass(frozen=True)
class AnswerLine:
    answer: Answer

    @property
    def question(self) -> str:
        fact = self.answer.fact
        shown = {place: "?" if place == self.answer.missing else fact.number(place) for place in Missing}
        return (
            f"{shown[Missing.LEFT]} {SIGNS[fact.operation]} {shown[Missing.RIGHT]} = {shown[Missing.RESULT]}"
        )

    @property
    def seconds(self) -> float | None:
        return None if self.answer.submit_ms is None else self.answer.submit_ms / 1000
