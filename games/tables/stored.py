"""Reading a table's rows back, for any game."""

from collections.abc import Callable
from typing import TypeVar, cast

from games.models import Table
from games.tables.game import Json

T = TypeVar("T")


def loaded_position(table: Table, load: Callable[[], T]) -> T:
    # One page asks several times, and checking a stored position costs more than playing a move.
    stored, loaded = table.__dict__.get("_loaded", (None, None))
    if loaded is None or stored is not table.position:
        loaded = load()
        table.__dict__["_loaded"] = table.position, loaded
    return cast(T, loaded)


def seen_events(table: Table, last: int | None = None) -> list[Json]:
    """What everyone has seen of this round, oldest first."""
    moves = table.moves.filter(round_number=table.round_number, number__lte=table.version)
    return list(moves.order_by("-number").values_list("event", flat=True)[:last])[::-1]
