"""Reading a table's rows back, for any game."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, cast
from uuid import UUID

from games.models import Table
from games.tables.game import Json
from sheepfold import plain_sql

Options = TypeVar("Options")
Position = TypeVar("Position")

POSITIONS_KEPT = 512


def loaded_position(
    table: Table, load_options: Callable[[Json], Options], load: Callable[[Options, Json], Position]
) -> Position:
    """`load` must make a value that cannot be changed."""
    if not (kept := _place_for(table)):
        kept.append(load(load_options(table.options), table.position))
    return cast(Position, kept[0])


def keep_loaded(table: Table, loaded: object) -> None:
    if loaded is not None:
        _place_for(table)[:] = [loaded]


def _place_for(table: Table) -> list[object]:
    stored, place = table.__dict__.get("_loaded", (None, None))
    if place is None or stored is not table.position:
        place = _place(json.dumps([table.game, table.options, table.position]))
        table.__dict__["_loaded"] = table.position, place
    return cast(list[object], place)


# Every seat asks for each position, and checking one costs more than playing a move.
@lru_cache(POSITIONS_KEPT)
def _place(stored: str) -> list[object]:
    return []


def notes_on_turn(table_id: UUID, turn: int) -> list[str]:
    found = plain_sql.rows(
        "SELECT kind FROM games_turnnote WHERE table_id = %s AND turn = %s", table_id, turn
    )
    return [kind for (kind,) in found]


def seen_events(table: Table, last: int | None = None) -> list[Json]:
    """What everyone has seen of this round, oldest first."""
    found = plain_sql.rows(
        "SELECT event FROM games_move WHERE table_id = %s AND round_number = %s AND number <= %s"
        " ORDER BY number DESC LIMIT %s",
        *(table.id, table.round_number, table.version, table.version if last is None else last),
    )
    return [json.loads(event) for (event,) in reversed(found)]
