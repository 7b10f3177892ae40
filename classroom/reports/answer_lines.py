"""Facts and answers written out as the child met them."""

from dataclasses import dataclass

from practice.facts import Fact, Missing, Operation
from practice.learning.observations import Question
from practice.models import Answer

SIGNS = {Operation.ADD: "+", Operation.SUBTRACT: "−"}
_READ = (Missing.LEFT, Missing.RIGHT, Missing.RESULT)


def fact_text(fact: Fact) -> str:
    return f"{fact.left} {SIGNS[fact.operation]} {fact.right}"


def question_text(question: Question, filled_with: object = "?") -> str:
    fact = question.fact
    left, right, result = (
        filled_with if place is question.missing else fact.number(place) for place in _READ
    )
    return f"{left} {SIGNS[fact.operation]} {right} = {result}"


@dataclass(frozen=True)
class AnswerLine:
    answer: Answer

    @property
    def question(self) -> str:
        return question_text(self.answer.question)

    @property
    def seconds(self) -> float | None:
        return None if self.answer.submit_ms is None else self.answer.submit_ms / 1000
