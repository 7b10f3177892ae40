"""Seating a tablet's children: at the assigned session, against bots, or at the tutorial."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from django.db import transaction

from classroom.models import Classroom, Step, StepTable, User
from games.blacksheep.records import GAME
from games.cardtable.tutorial import tutorial_plan
from games.models import Table
from games.tables import seating
from games.tables.seating import TablePlan
from practice.models import Sitting
from practice.sittings import SittingPlan, start_sitting

# After this, whoever was waiting at a table has probably gone, so newcomers get a new one.
GATHERING_TIME = timedelta(minutes=10)
SEATS_AGAINST_BOTS = 3


@dataclass(frozen=True)
class Group:
    """The children of one class who are playing on one device."""

    children: Sequence[User]
    classroom: Classroom
    device_id: str

    @property
    def child_ids(self) -> list[int]:
        return [child.pk for child in self.children]


@transaction.atomic
def play_step(group: Group, step: Step, now: datetime, rng: random.Random) -> Table:
    """The table at which the group plays `step`: their own again, one with room for them all, or a new one."""
    Step.objects.select_for_update().get(pk=step.pk)  # Two tablets must not both be given the last seat.
    tables = Table.objects.filter(assigned__step=step).unfinished().order_by("created_at")
    if own := tables.played_by(*group.child_ids).first():
        return resume(group, own, now)
    gathering = tables.filter(phase=Table.Phase.GATHERING, created_at__gt=now - GATHERING_TIME)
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
    size = max(SEATS_AGAINST_BOTS, len(group.children))
    table = seating.open_table(TablePlan(GAME, options, size, level, rounds=1), now)
    _sit_down(group, table, now, rng, asks_questions=classroom.asks_questions)
    seating.start_with_bots(table, now, rng)
    return table


@transaction.atomic
def play_tutorial(group: Group, now: datetime, rng: random.Random) -> Table:
    """The first child plays it, and any friends watch."""
    table = seating.open_table(tutorial_plan(gentle=group.classroom.gentle), now)
    learner = replace(group, children=group.children[:1])
    _sit_down(learner, table, now, rng, asks_questions=False, kind=Sitting.Kind.PREVIEW)
    seating.start_with_bots(table, now, rng)
    return table


def resume(group: Group, table: Table, now: datetime) -> Table:
    seating.come_back(table, group.child_ids, group.device_id, now)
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
    classroom, within = group.classroom, table.options["within"]
    plan = SittingPlan(table.game, within, asks_questions, classroom.language, classroom.time_zone, kind)
    sittings = [start_sitting(child.pk, group.device_id, plan, now) for child in group.children]
    seating.sit_down(table, sittings, now, rng)
