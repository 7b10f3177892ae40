"""What is waiting for the children on a tablet."""

import random
from dataclasses import dataclass, field
from datetime import datetime

from classroom.assignments.plans import day_at
from classroom.assignments.work import Work
from classroom.home.groups import Group
from classroom.home.play import GATHERING_TIME, has_room_for, others_at
from classroom.lesson.control import current_lesson
from classroom.lesson.placing import seated_today
from classroom.lesson.tables import kept_tables, tables_open_to
from classroom.models import Assignment, Step, User
from games.blacksheep.records import GAME
from games.cardtable.tutorial import GAME as TUTORIAL
from games.models import Occupancy, Table
from games.tables.seating import children_at
from practice.models import Sitting


@dataclass(frozen=True)
class Due:
    """A step, the children here who have yet to finish it, and which of its session's steps are done."""

    step: Step
    children: list[User]
    trail: list[tuple[Step, bool]]


@dataclass(frozen=True)
class Room:
    """How the lesson stands for these children."""

    is_paused: bool = False
    is_over: bool = False
    table_number: int | None = None
    # Planned for this tablet, and not yet signed in on it.
    partners: list[User] = field(default_factory=list)
    is_out_of_turn: bool = False

    @property
    def has_stopped(self) -> bool:
        return self.is_over or self.is_out_of_turn


def room_of(group: Group, now: datetime, rng: random.Random) -> Room:
    if not group.is_in_class:
        return Room()
    lesson, seated = current_lesson(group.classroom, now, rng), seated_today(group.classroom, now)
    is_paused, is_over = lesson.paused_at is not None, lesson.is_over(now)
    own = next((each for pk in group.child_ids for each in seated if each.child_id == pk), None)
    if own is None:
        return Room(is_paused, is_over)
    sharing = (each for each in seated if (each.table, each.tablet) == (own.table, own.tablet))
    partners = [each.child for each in sharing if each.child_id not in group.child_ids]
    return Room(is_paused, is_over, own.table, partners, own.shift != lesson.shift)


def due_step(group: Group, now: datetime) -> Due | None:
    """The first step, of the newest session, that one of the children has yet to finish."""
    today, assignments = day_at(now, group.classroom), _sessions(group, now)
    work = Work(assignments, today, group.child_ids)
    for assignment in assignments:
        set_for = [child for child in group.children if group.trial or assignment.is_for(child.pk)]
        steps = list(assignment.steps.all())
        left = [[child for child in set_for if not work.is_done(step, child.pk, today)] for step in steps]
        trail = [(step, not children) for step, children in zip(steps, left, strict=True)]
        for step, children in zip(steps, left, strict=True):
            if children:
                return Due(step, children, trail)
    return None


def kept_table(group: Group, now: datetime) -> Table | None:
    """A game that the teacher kept, if everyone here can sit at it. It comes before anything new."""
    if not group.is_in_class:
        return None
    kept = kept_tables(group.classroom, now).played_by(*group.child_ids)
    return next((table for table in kept if has_room_for(table, group)), None)


def unfinished_table(group: Group, now: datetime, game: str | None = None) -> Table | None:
    """The game that the children last sat down to, if it is theirs alone or others may still be at it."""
    played = tables_open_to(group.classroom).played_by(*group.child_ids).exclude(game=TUTORIAL)
    latest = (played.filter(game=game) if game else played).order_by("-created_at").first()
    if latest is None or latest.moved_at is None or latest.phase == Table.Phase.FINISHED:
        return None
    if others_at(latest, group):
        return latest if group.is_in_class and now - latest.moved_at < GATHERING_TIME else None
    return latest if children_at(latest) >= set(group.child_ids) else None


def last_turns(group: Group, now: datetime) -> Table | None:
    """Once the lesson has stopped for them, children may only go back to finish a lap."""
    ending = tables_open_to(group.classroom).filter(
        hold="", ends_at__lte=now, moved_at__gt=now - GATHERING_TIME
    )
    return ending.unfinished().played_by(*group.child_ids).order_by("-moved_at").first()


def last_finished_seat(child: User, game: str) -> Occupancy | None:
    finished = Occupancy.objects.current().filter(
        sitting__child=child, seat__table__phase=Table.Phase.FINISHED, seat__table__game=game
    )
    return finished.select_related("seat").order_by("-seat__table__finished_at").first()


def needs_tutorial(group: Group) -> bool:
    played = Sitting.objects.filter(child__in=group.child_ids, activity__in=[GAME, TUTORIAL])
    return group.trial is None and not played.exists()


def needs_puzzles(group: Group) -> bool:
    """The whole of Sheepland is too much at once for a child who has never seen the island."""
    on_the_island = [Step.Activity.SHEEPLAND, Step.Activity.PUZZLES]
    return not Sitting.objects.filter(child__in=group.child_ids, activity__in=on_the_island).exists()


def _sessions(group: Group, now: datetime) -> list[Assignment]:
    if group.trial:
        return [group.trial]
    assignments = group.classroom.assignments.open_at(now).order_by("-opens_at", "-pk")
    if group.is_at_home:
        assignments = assignments.filter(at_home=True)
    today = day_at(now, group.classroom)
    return [each for each in assignments.prefetch_related("steps", "children") if each.runs_on(today)]
