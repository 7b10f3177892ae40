"""Starting a session's step: a seat at the right table, or a sitting of a child's own."""

import random
from collections.abc import Collection
from dataclasses import replace
from datetime import datetime
from typing import Any

from django.db import transaction

from classroom.assignments.plans import day_at, most_seats
from classroom.home.groups import Group
from classroom.home.play import GATHERING_TIME, others_at, resume, sit_down
from classroom.home.practising import start_puzzles
from classroom.lesson import placing
from classroom.models import Assignment, Step, StepSitting, StepTable, User
from games.island.plans import island_plan
from games.models import Table
from games.models.tables import TableQuerySet
from games.tables import seating
from games.tables.seating import TablePlan
from practice.drills import start_practice
from practice.learning.checks import MAKE_UP
from practice.models import Sitting


class StepGoneError(Exception):
    """The teacher withdrew or changed the session just as the child tapped."""


@transaction.atomic
def play_step(group: Group, step: Step, now: datetime, rng: random.Random) -> Table:
    """The group's table for `step`: their own again, one with room for them all, or a new one."""
    step = _locked(group, step, now)  # Two tablets must not both be given the last seat.
    group = replace(group, children=group.children[: most_seats(step.activity)])
    has_company = step.with_classmates and group.is_in_class
    mates = (
        placing.table_mates(group.classroom, group.child_ids, step.table_size, now)
        if group.is_in_class
        else []
    )
    tables = Table.objects.filter(assigned__step=step).unfinished().order_by("created_at")
    if step.assignment.weekdays:
        tables = tables.filter(assigned__day=day_at(now, group.classroom))
    table = _own_table(group, tables, now)
    if table is None and has_company:
        table = _table_with_room(group, tables, mates, now)
    table = table or _new_table(group, step, len(mates) if has_company else 0, now)
    seated = seating.children_at(table)
    resume(group, table, now)
    newcomers = [child for child in group.children if child.pk not in seated]
    if 0 < len(newcomers) <= len(seating.spare_seats(table)):
        asks_questions = step.asks_questions and step.activity == Step.Activity.BLACK_SHEEP
        sit_down(group, newcomers, table, now, rng, asks_questions=asks_questions, **_facts(step))
    if not has_company:
        seating.start_with_bots(table, now, rng)
    elif mates:
        placing.start_if_all_here(table, step, mates, now, rng)
    return table


@transaction.atomic
def sit_alone(group: Group, child: User, step: Step, now: datetime) -> Sitting:
    step = _locked(group, step, now)
    if step.activity == Step.Activity.PUZZLES:
        return start_puzzles(group, child, now, step)
    chosen = _facts(step) | {"minutes": step.minutes, "shows_clock": step.shows_clock}
    if step.activity == Step.Activity.CHECK:  # Its forms are fixed, or two checks could not be compared.
        chosen = {"within": max(step.within, min(MAKE_UP)), "shows_clock": step.shows_clock}
    sitting = start_practice(child.pk, group.device_id, group.plan_for(child, step.activity, **chosen), now)
    link = {"step": step, "day": day_at(now, group.classroom)}
    StepSitting.objects.update_or_create(sitting=sitting, defaults=link)
    return sitting


def _locked(group: Group, step: Step, now: datetime) -> Step:
    """The step as it now is."""
    assignments = Assignment.objects.all() if group.trial else Assignment.objects.not_over_at(now)
    assignment = assignments.select_for_update(no_key=True).filter(pk=step.assignment_id).first()
    if assignment is None or (current := assignment.steps.filter(pk=step.pk).first()) is None:
        raise StepGoneError
    return current


def _facts(step: Step) -> dict[str, Any]:
    return {"within": step.within, "operations": step.operations, "strategies": step.strategies}


def _own_table(group: Group, tables: TableQuerySet, now: datetime) -> Table | None:
    here = set(group.child_ids)
    for own in tables.played_by(*here).reverse():
        seated, others = seating.children_at(own), others_at(own, group)
        if own.phase == Table.Phase.GATHERING:
            if seated >= here and own.created_at > now - GATHERING_TIME and group.is_in_class:
                return own
            seating.stand_up(own, here)
        elif others:
            if group.is_in_class:
                return own
        # A game that some of the group began, with no room for the rest, is not worth splitting them for.
        elif len(here - seated) <= len(seating.spare_seats(own)):
            return own
    return None


def _table_with_room(
    group: Group, tables: TableQuerySet, mates: Collection[int], now: datetime
) -> Table | None:
    """With a table plan, the one where their table's children are, even if it has begun."""
    if mates:
        at_school = tables.filter(assigned__day=day_at(now, group.classroom)).exclude(pk__in=tables.at_home())
        tables = at_school.played_by(*mates).reverse()
    else:
        tables = tables.filter(phase=Table.Phase.GATHERING, created_at__gt=now - GATHERING_TIME)
    return next((each for each in tables if len(seating.spare_seats(each)) >= len(group.children)), None)


def _new_table(group: Group, step: Step, expected: int, now: datetime) -> Table:
    size = min(max(step.table_size, len(group.children), expected), most_seats(step.activity))
    options = {"within": step.within, "gentle": step.gentle}
    plan = TablePlan(step.activity, options, size, step.bot_level, step.rounds, step.minutes)
    if step.activity == Step.Activity.SHEEPLAND:
        plan = island_plan(size, step.bot_level, step.edition, step.minutes)
    table = seating.open_table(plan, now)
    StepTable.objects.create(step=step, table=table, day=day_at(now, group.classroom))
    return table
