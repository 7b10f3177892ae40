"""Who has finished a session, who is playing and who has not started."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum

from django.db.models import QuerySet

from classroom.models import Assignment, Classroom, User
from games.models import Occupancy, Table
from practice.models import Sitting


class Stage(IntEnum):
    """A child who sat down more than once is shown at the furthest stage that they reached."""

    NOT_STARTED = 0
    STOPPED = 1
    PLAYING = 2
    FINISHED = 3


@dataclass
class Progress:
    assignment: Assignment
    is_open: bool
    finished: list[User] = field(default_factory=list)
    playing: list[User] = field(default_factory=list)
    stopped: list[User] = field(default_factory=list)
    not_started: list[User] = field(default_factory=list)

    @property
    def size(self) -> int:
        return len(self.finished) + len(self.playing) + len(self.stopped) + len(self.not_started)

    def add(self, child: User, stage: Stage) -> None:
        groups = {
            Stage.FINISHED: self.finished,
            Stage.PLAYING: self.playing if self.is_open else self.stopped,
            Stage.STOPPED: self.stopped,
            Stage.NOT_STARTED: self.not_started,
        }
        groups[stage].append(child)


def open_sessions(classroom: Classroom, now: datetime) -> list[Progress]:
    assignments = classroom.assignments.open_at(now).order_by("-opens_at", "-pk")
    return progress_of(classroom, assignments.prefetch_related("steps"), is_open=True)


def earlier_assignments(classroom: Classroom, now: datetime) -> QuerySet[Assignment]:
    ended = classroom.assignments.exclude(pk__in=classroom.assignments.open_at(now).values("pk"))
    return ended.order_by("-opens_at", "-pk").prefetch_related("steps")


def progress_of(classroom: Classroom, assignments: Iterable[Assignment], *, is_open: bool) -> list[Progress]:
    """In a fixed number of queries, however many children and sessions there are."""
    sessions = [Progress(assignment, is_open) for assignment in assignments]
    if not sessions:
        return []
    stages = _stages([session.assignment for session in sessions])
    enrolments = classroom.enrolments.current().select_related("child")
    for enrolment in sorted(enrolments, key=lambda each: (each.child.name.casefold(), each.child_id)):
        for session in sessions:
            ended_at = session.assignment.withdrawn_at or session.assignment.closes_at
            # A child who joined the class after a session ended did not miss it.
            if ended_at is None or enrolment.started_at < ended_at:
                session.add(enrolment.child, stages[session.assignment.pk, enrolment.child_id])
    return sessions


def _stages(assignments: list[Assignment]) -> defaultdict[tuple[int, int], Stage]:
    counted = Occupancy.objects.current().filter(sitting__kind=Sitting.Kind.COUNTED, sitting__voided_at=None)
    seats_taken = counted.filter(seat__table__assigned__step__assignment__in=assignments).values_list(
        "seat__table__assigned__step__assignment", "sitting__child", "seat__table__phase", "seat__bot_level"
    )
    stages: defaultdict[tuple[int, int], Stage] = defaultdict(lambda: Stage.NOT_STARTED)
    for assignment_id, child_id, phase, stand_in in seats_taken:
        unfinished = Stage.STOPPED if stand_in else Stage.PLAYING
        stage = Stage.FINISHED if phase == Table.Phase.FINISHED else unfinished
        stages[assignment_id, child_id] = max(stages[assignment_id, child_id], stage)
    return stages
