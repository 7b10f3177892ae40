"""Reading a table's rows back, for any game."""

import json
from collections.abc import Callable
from functools import cache, lru_cache
from typing import TypeVar, cast
from uuid import UUID

from django.db.models import QuerySet

from games.models import Move, Table
from games.tables.game import Json
from sheepfold.prepared import prepared

T = TypeVar("T")

POSITIONS_KEPT = 512


def loaded_position(table: Table, load: Callable[[Json, Json], T]) -> T:
    """`load` takes the options and the position, and makes a value that cannot be changed."""
    stored, loaded = table.__dict__.get("_loaded", (None, None))
    if loaded is None or stored is not table.position:
        loaded = _loaded(load, json.dumps([table.options, table.position]))
        table.__dict__["_loaded"] = table.position, loaded
    return cast(T, loaded)


# Every seat asks for each position, and checking one costs more than playing a move.
@lru_cache(POSITIONS_KEPT)
def _loaded(load: Callable[[Json, Json], object], stored: str) -> object:
    return load(*json.loads(stored))


def seen_events(table: Table, last: int | None = None) -> list[Json]:
    """What everyone has seen of this round, oldest first."""
    return _latest_events(last)(table.id, table.round_number, table.version)[::-1]


@cache
def _latest_events(last: int | None) -> Callable[[UUID, int, int], list[Json]]:
    @prepared
    def events(table_id: UUID, round_number: int, version: int) -> QuerySet[Move, Json]:
        moves = Move.objects.filter(table=table_id, round_number=round_number, number__lte=version)
        return moves.order_by("-number").values_list("event", flat=True)[:last]

    return events
