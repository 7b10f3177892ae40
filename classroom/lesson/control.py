"""What a teacher does to the whole room, and to one seat. Children playing at home are left alone."""

import random
from collections.abc import Collection
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q

from classroom.assignments.services import clear_gathering_tables
from classroom.lesson import placing
from classroom.lesson.placing import lesson_of, locked_lesson
from classroom.lesson.tables import kept_tables, tables_in_play, tables_open_to
from classroom.models import Classroom, Enrolment, LiveLesson, Step, StepTable
from games.cardtable.tutorial import GAME as TUTORIAL
from games.models import Occupancy, Table
from games.tables import clocks, seating

# So that a pause which nobody ended does not greet the next lesson.
LONGEST_PAUSE = timedelta(hours=1)


def current_lesson(classroom: Classroom, now: datetime, rng: random.Random) -> LiveLesson:
    lesson = lesson_of(classroom)
    if lesson.paused_at and now > lesson.paused_at + LONGEST_PAUSE:
        carry_on(classroom, now, rng)
        return lesson_of(classroom)
    return lesson


@transaction.atomic
def pause(classroom: Classroom, now: datetime) -> None:
    lesson = locked_lesson(classroom)
    lesson.paused_at = lesson.paused_at or now
    lesson.save()
    for table in tables_in_play(classroom, now):
        clocks.hold(table, Table.Hold.PAUSED, now)


@transaction.atomic
def carry_on(classroom: Classroom, now: datetime, rng: random.Random) -> None:
    """End a pause, or if there is none, the quiet that follows the bell."""
    lesson = locked_lesson(classroom)
    if not lesson.paused_at:
        lesson.bell_at = None
    _unpause(lesson, now)
    placing.start_complete_tables(classroom, now, rng)


@transaction.atomic
def reopen(classroom: Classroom, now: datetime) -> None:
    """A teacher who assigns something just after the bell wants it played."""
    if lesson_of(classroom).is_over(now):
        lesson = locked_lesson(classroom)
        lesson.bell_at = None
        lesson.save()


@transaction.atomic
def ring_bell(classroom: Classroom, now: datetime) -> None:
    placing.clear_plan(classroom)
    _end_lesson(classroom, now)
    _finish_laps(tables_in_play(classroom, now), now)


@transaction.atomic
def keep_games(classroom: Classroom, now: datetime) -> None:
    """The plan is kept too, since children who share tablets must meet again as they did."""
    placing.keep_plan(classroom, now)
    _end_lesson(classroom, now)
    for table in tables_in_play(classroom, now):
        if table.phase != Table.Phase.GATHERING:
            clocks.hold(table, Table.Hold.KEPT, now)
            StepTable.objects.filter(table=table).update(kept_at=now)
    # A rotation begins afresh: its children have a tablet each, and some have had their turn.
    if lesson_of(classroom).rotates or not kept_tables(classroom, now).exists():
        placing.clear_plan(classroom)


@transaction.atomic
def next_shift(classroom: Classroom, seen_shift: int, now: datetime) -> None:
    """The shift that the teacher's page showed ends as at the bell. A second tap skips nobody."""
    lesson, seated = locked_lesson(classroom), placing.seated_today(classroom, now)
    following = min((each.shift for each in seated if each.shift > lesson.shift), default=None)
    if lesson.shift != seen_shift or following is None:
        return
    lesson.shift = following
    _unpause(lesson, now)
    tables = tables_in_play(classroom, now, [each.child_id for each in seated if each.shift == seen_shift])
    for table in tables:
        seating.clear(table)
    _finish_laps(tables, now)


@transaction.atomic
def give_seat_to_bot(classroom: Classroom, child_id: int, now: datetime, rng: random.Random) -> None:
    for table in tables_in_play(classroom, now, [child_id]):
        seating.step_away(table, [child_id], now, rng)


@transaction.atomic
def skip(classroom: Classroom, child_id: int, now: datetime, rng: random.Random) -> None:
    """Nobody waits for this child any more. If they turn up, they get their seat back or a new one."""
    locked_lesson(classroom)
    placing.mark_absent(classroom, child_id, now)
    for table in tables_in_play(classroom, now, [child_id]):
        seating.stand_up(table, [child_id])
        seating.step_away(table, [child_id], now, rng)
    # A kept game is not in play until somebody wakes it, and should not wait for them then.
    for table in tables_open_to(classroom).filter(hold=Table.Hold.KEPT).played_by(child_id):
        seating.step_away(table, [child_id], now, rng)
    placing.start_complete_tables(classroom, now, rng)


def _finish_laps(tables: Collection[Table], now: datetime) -> None:
    for table in tables:
        if table.game != TUTORIAL:  # It is scripted to its end, which is a few turns away.
            clocks.ring_bell(table, now)


def _end_lesson(classroom: Classroom, now: datetime) -> None:
    lesson = locked_lesson(classroom)
    lesson.bell_at = now
    _unpause(lesson, now)
    clear_gathering_tables(Step.objects.filter(assignment__classroom=classroom))


def _unpause(lesson: LiveLesson, now: datetime) -> None:
    lesson.paused_at = None
    lesson.save()
    classroom = lesson.classroom
    # Former children too, or one who left during the pause would stay paused for ever.
    paused = LiveLesson.objects.exclude(paused_at=None).values("classroom")
    paused_elsewhere = Enrolment.objects.current().filter(classroom__in=paused).values("child")
    children = classroom.enrolments.exclude(child__in=paused_elsewhere).values("child")
    theirs = Occupancy.objects.filter(sitting__child__in=children)
    in_class = Q(pk__in=theirs.values("seat__table")) | Q(assigned__step__assignment__classroom=classroom)
    for table in Table.objects.filter(in_class, hold=Table.Hold.PAUSED).order_by("pk"):
        clocks.release(table, Table.Hold.PAUSED, now)
