"""One session's completion, child by child."""

from dataclasses import dataclass
from datetime import date, datetime
from itertools import islice

from classroom.assignments.plans import day_at
from classroom.assignments.progress import days_run, was_set_for
from classroom.assignments.work import Stage, Work
from classroom.classes.roll import roll_of
from classroom.models import Assignment, User

MOST_DAYS = 10


@dataclass(frozen=True)
class Chart:
    """A column for each step, or if the session repeats, for each of its latest days."""

    days: list[date]
    # None where the child was not yet in the class.
    rows: list[tuple[User, list[Stage | None]]]


def chart_of(assignment: Assignment, now: datetime) -> Chart:
    classroom = assignment.classroom
    today = day_at(now, classroom)
    days = sorted(islice(days_run(assignment, classroom, today), MOST_DAYS))
    work = Work([assignment], since=min(days, default=today))
    rows = []
    for enrolment in roll_of(classroom):
        child_id = enrolment.child_id
        if not was_set_for(assignment, enrolment, today, classroom):
            continue
        stages: list[Stage | None] = [work.stage(step, child_id, today) for step in assignment.steps.all()]
        if assignment.weekdays:
            stages = [
                work.overall(assignment, child_id, day)
                if was_set_for(assignment, enrolment, day, classroom)
                else None
                for day in days
            ]
        rows.append((enrolment.child, stages))
    return Chart(days, rows)
