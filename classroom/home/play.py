"""Seating a tablet's children: at the assigned session, against bots, or at the tutorial."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction

from classroom.models import Classroom, Step, StepTable, User
from classroom.privacy.consent import sitting_kind
from games.blacksheep.records import GAME
from games.blacksheep.state import MAX_SEATS
from games.cardtable.tutorial import tutorial_plan
from games.models import Table
from games.tables import seating
from games.tables.seating import TablePlan
from practice.models import Sitting
from practice.sittings import SittingPlan, start_sitting

# After this, whoever was waiting at a table has probably gone, so newcomers get a new one.
GATHERING_TIME = timedelta(minutes=10)
SEATS_AGAINST_BOTS = 3
# A child whose page is slow to come taps again. Within this time, that opens no second table.
SECOND_TAP = timedelta(minutes=1)


@dataclass(frozen=True)
class Group:
    """The children of one class who are playing on one device."""

    children: Sequence[User]
    classroom: Classroom
    device_id: str

    @property
    def child_ids(self) -> list[int]:
        return [child.pk for child in self.children]

    def plan_for(self, child: User, activity: str, **chosen: Any) -> SittingPlan:
        """Every sitting in a class starts from here: the class's settings, with `chosen` laid over them."""
        room = self.classroom
        usual = SittingPlan(
            activity, room.within, True, room.language, room.time_zone, limit_ms=room.limit_ms
        )
        plan = replace(usual, **chosen)
        return replace(plan, kind=sitting_kind(child)) if plan.kind == Sitting.Kind.COUNTED else plan


@transaction.atomic
def play_step(group: Group, step: Step, now: datetime, rng: random.Random) -> Table:
    """The group's table for `step`: their own again, one with room for them all, or a new one."""
    Step.objects.select_for_update().get(pk=step.pk)  # Two tablets must not both be given the last seat.
    tables = Table.objects.filter(assigned__step=step).unfinished().order_by("created_at")
    gathering = tables.filter(phase=Table.Phase.GATHERING, created_at__gt=now - GATHERING_TIME)
    for own in tables.played_by(*group.child_ids).reverse():
        seated = seating.children_at(own)
        if own.phase != Table.Phase.GATHERING:
            # A game that only some of the group began is worth splitting them for only if others are at it.
            if not seated < set(group.child_ids):
                return resume(group, own, now)
        elif seated >= set(group.child_ids) and gathering.contains(own):
            return resume(group, own, now)
        else:
            seating.stand_up(own, group.child_ids)
    table = next((each for each in gathering if len(seating.free_seats(each)) >= len(group.children)), None)
    if table is None:
        size = max(step.table_size, len(group.children))
        options = {"within": step.within, "gentle": step.gentle}
        plan = TablePlan(step.activity, options, size, step.bot_level, step.rounds, step.minutes)
        table = seating.open_table(plan, now)
        StepTable.objects.create(step=step, table=table)
    _sit_down(group, table, now, rng, asks_questions=step.asks_questions)
    if not step.with_classmates:
        seating.start_with_bots(table, now, rng)
    return table


@transaction.atomic
def play_bots(group: Group, level: int, now: datetime, rng: random.Random) -> Table:
    classroom = group.classroom
    options = {"within": classroom.within, "gentle": classroom.gentle}
    size = min(max(SEATS_AGAINST_BOTS, len(group.children) + 1), MAX_SEATS)
    plan = TablePlan(GAME, options, size, level, rounds=1)
    return _start_alone(group, plan, now, rng, asks_questions=classroom.asks_questions)


@transaction.atomic
def play_tutorial(group: Group, now: datetime, rng: random.Random) -> Table:
    """The first child plays it, and any friends watch."""
    learner, plan = replace(group, children=group.children[:1]), tutorial_plan(gentle=group.classroom.gentle)
    return _start_alone(learner, plan, now, rng, asks_questions=False, kind=Sitting.Kind.PREVIEW)


def resume(group: Group, table: Table, now: datetime) -> Table:
    seating.come_back(table, group.child_ids, group.device_id, now)
    return table


def _start_alone(
    group: Group,
    plan: TablePlan,
    now: datetime,
    rng: random.Random,
    *,
    asks_questions: bool,
    kind: str = Sitting.Kind.COUNTED,
) -> Table:
    untouched = Table.objects.filter(created_at__gt=now - SECOND_TAP, moves=None, assigned=None)
    for table in untouched.played_by(*group.child_ids).filter(game=plan.game, bot_level=plan.bot_level):
        if table.options == plan.options and seating.children_at(table) == set(group.child_ids):
            return resume(group, table, now)
    table = seating.open_table(plan, now)
    _sit_down(group, table, now, rng, asks_questions=asks_questions, kind=kind)
    seating.start_with_bots(table, now, rng)
    return table


def _sit_down(
    group: Group,
    table: Table,
    now: datetime,
    rng: random.Random,
    *,
    asks_questions: bool,
    kind: str = Sitting.Kind.COUNTED,
) -> None:
    chosen = {"within": table.options["within"], "asks_questions": asks_questions, "kind": kind}
    sittings = [
        start_sitting(child.pk, group.device_id, group.plan_for(child, table.game, **chosen), now)
        for child in group.children
    ]
    seating.sit_down(table, sittings, now, rng)
