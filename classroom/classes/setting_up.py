"""How far a new class is on the way to its first lesson."""

from enum import IntEnum

from classroom.models import Classroom


class SetUpStep(IntEnum):
    MAKE_CLASS = 1
    ADD_CHILDREN = 2
    PRINT_CARDS = 3
    ASSIGN_SESSION = 4


def next_step(classroom: Classroom) -> SetUpStep | None:
    if not classroom.enrolments.current().exists():
        return None if classroom.closed_at else SetUpStep.ADD_CHILDREN
    if classroom.assignments.exists():
        return None
    return SetUpStep.ASSIGN_SESSION if classroom.cards_opened else SetUpStep.PRINT_CARDS
