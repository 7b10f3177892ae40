"""Assigning and withdrawing sessions."""

from dataclasses import asdict, dataclass
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from django.db import transaction

from classroom.models import Assignment, Classroom, Step, User
from games.models import Table

USUAL_MINUTES = 10


@dataclass(frozen=True)
class Plan:
    """How a Black Sheep step is played. It lasts `rounds` or `minutes`, never both."""

    within: int
    gentle: bool
    asks_questions: bool
    table_size: int = 4
    with_classmates: bool = True
    bot_level: int = 1
    rounds: int | None = None
    minutes: int | None = USUAL_MINUTES

    @classmethod
    def usual_for(cls, classroom: Classroom) -> "Plan":
        return cls(classroom.within, classroom.gentle, classroom.asks_questions)


class Assigned(NamedTuple):
    assignment: Assignment
    is_new: bool


@transaction.atomic
def assign_session(
    classroom: Classroom, teacher: User, plan: Plan, last_day: date | None, now: datetime
) -> Assigned:
    """Open a session to the end of `last_day` in the class's zone, or with no day, until it is withdrawn.

    The same session is not opened again until a table has finished it, so a form sent twice makes one.
    """
    closes_at = datetime.combine(last_day + timedelta(days=1), time(), classroom.zone) if last_day else None
    # Not `open_at(now)`: the request that read the clock second may have been written first.
    closing_alike = classroom.assignments.filter(closes_at=closes_at, withdrawn_at=None)
    twins = Step.objects.filter(assignment__in=closing_alike, **asdict(plan))
    if twin := twins.exclude(tables__table__phase=Table.Phase.FINISHED).first():
        return Assigned(twin.assignment, is_new=False)
    assignment = classroom.assignments.create(assigned_by=teacher, opens_at=now, closes_at=closes_at)
    assignment.steps.create(**asdict(plan))
    return Assigned(assignment, is_new=True)


@transaction.atomic
def withdraw_session(assignment: Assignment, now: datetime) -> None:
    """No new game starts from it. Games under way play on, and every answer still counts."""
    Assignment.objects.open_at(now).filter(pk=assignment.pk).update(withdrawn_at=now)
