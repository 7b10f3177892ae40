"""Who sits where: opening a table, sitting down, coming back, and bots that stand in."""

import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import transaction

from games.errors import RuleError
from games.models import Occupancy, OccupancyQuerySet, Seat, Table
from games.tables.changes import changing
from games.tables.game import Json, TableRefusal, game_of
from games.tables.matches import deal_round, go_on_if_all_ready
from practice.models import Sitting
from practice.sittings import carry_on

# Long enough for a five-year-old to think, short enough to save a lesson from one flat battery.
PATIENCE = timedelta(seconds=90)


@dataclass(frozen=True)
class TablePlan:
    game: str
    options: Json
    size: int
    bot_level: int
    rounds: int | None = None
    minutes: int | None = None


@transaction.atomic
def open_table(plan: TablePlan, now: datetime) -> Table:
    table = Table.objects.create(
        game=plan.game,
        options=plan.options,
        size=plan.size,
        bot_level=plan.bot_level,
        planned_rounds=plan.rounds,
        planned_minutes=plan.minutes,
        created_at=now,
    )
    Seat.objects.bulk_create(Seat(table=table, number=number) for number in range(plan.size))
    return table


def free_seats(table: Table) -> list[Seat]:
    if table.phase != Table.Phase.GATHERING:
        return []
    return list(table.seats.exclude(pk__in=_occupancies(table).values("seat")))


def children_at(table: Table) -> set[int]:
    return set(_occupancies(table).values_list("sitting__child", flat=True))


def sit_down(seen: Table, sittings: Sequence[Sitting], now: datetime, rng: random.Random) -> None:
    """Seat all of them or none. A full table starts."""
    with changing(seen.id) as table:
        free = free_seats(table)
        if len(free) < len(sittings):
            raise RuleError(TableRefusal.NO_ROOM)
        for seat, sitting in zip(free, sittings, strict=False):
            Occupancy.objects.create(seat=seat, sitting=sitting, sat_at=now)
        table.version += 1
        if len(free) == len(sittings):
            _begin(table, now, rng)


def start_with_bots(seen: Table, now: datetime, rng: random.Random) -> None:
    with changing(seen.id) as table:
        if free := free_seats(table):
            Seat.objects.filter(pk__in=[seat.pk for seat in free]).update(bot_level=table.bot_level)
            _begin(table, now, rng)


def stand_up(seen: Table, child_ids: Collection[int]) -> None:
    """Give up seats at a table that has not started. Once it has, they are kept for a return."""
    with changing(seen.id) as table:
        if table.phase == Table.Phase.GATHERING:
            # Those from other devices too, or the child would be sent back to a seat that is gone.
            Occupancy.objects.filter(seat__table=table, sitting__child_id__in=child_ids).delete()
            table.version += 1


def come_back(seen: Table, child_ids: Collection[int], device_id: str, now: datetime) -> None:
    """Give these children their own seats again, on this device, from any bot that stood in."""
    with changing(seen.id) as table:
        for occupancy in _occupancies(table).filter(sitting__child_id__in=child_ids).select_related():
            if occupancy.sitting.device != device_id:
                occupancy.left_at = now
                occupancy.save()
                sitting = carry_on(occupancy.sitting, device_id, now)
                Occupancy.objects.create(seat=occupancy.seat, sitting=sitting, sat_at=now)
                table.version += 1
            if occupancy.seat.bot_level is not None:
                table.seats.filter(pk=occupancy.seat_id).update(bot_level=None)
                table.version += 1


def is_holding_up(table: Table, seat: Seat, now: datetime) -> bool:
    if seat.bot_level is not None or table.moved_at is None or now < table.moved_at + PATIENCE:
        return False
    if table.phase == Table.Phase.SCORING:
        return seat.ready_round < table.round_number
    return table.phase == Table.Phase.PLAYING and game_of(table).seat_to_act(table, now) == seat.number


def stand_in(seen: Table, seat_number: int, now: datetime, rng: random.Random) -> None:
    """Let a bot play for a child who has gone quiet, until they come back."""
    with changing(seen.id) as table:
        seat = table.seats.filter(number=seat_number).first()
        if seat is None or not is_holding_up(table, seat, now):
            raise RuleError(TableRefusal.STALE)
        seat.bot_level = table.bot_level
        seat.save()
        table.version += 1
        go_on_if_all_ready(table, now, rng)


def _occupancies(table: Table) -> OccupancyQuerySet:
    return Occupancy.objects.current().filter(seat__table=table)


def _begin(table: Table, now: datetime, rng: random.Random) -> None:
    table.started_at = now
    deal_round(table, now, rng)
