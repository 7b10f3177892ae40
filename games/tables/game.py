"""What a table needs from a game."""

import random
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, Any, Protocol

from django.utils.module_loading import import_string

from games.models import Table

if TYPE_CHECKING:
    from games.tables.visits import Visit

Json = dict[str, Any]

_GAMES = {
    "blacksheep": "games.cardtable.game.BlackSheep",
    "blacksheep-tutorial": "games.cardtable.tutorial.Tutorial",
}


class TableRefusal(StrEnum):
    STALE = "stale"
    MALFORMED = "malformed"
    TOO_SOON = "too_soon"
    NO_ROOM = "no_room"
    PAUSED = "paused"
    FOLLOW_THE_HAND = "follow_the_hand"


@dataclass(frozen=True)
class Played:
    position: Json
    luck: Json
    event: Json
    ends_turn: bool
    ends_lap: bool
    ended: str | None
    # The final scores once the round has ended; until then, what they would be if it stopped here.
    scores: tuple[int, ...]


class Game(Protocol):
    page_template: str

    def deal(self, table: Table, rng: random.Random) -> Json:
        """The first position of the table's current round."""

    def play(self, table: Table, seat: int, notation: str, rng: random.Random) -> Played:
        """Raises RuleError or MalformedError."""

    def seat_to_act(self, table: Table, now: datetime) -> int | None:
        """Who needs a screen now, if anyone."""

    def has_points_to_add(self, table: Table, seat: int) -> bool: ...

    def due_bot_moves(self, table: Table, now: datetime, rng: random.Random) -> list[tuple[int, str]]: ...

    def next_change(self, table: Table, bot_seats: set[int], now: datetime) -> datetime | None:
        """When time alone will next change what a page shows, or make a bot due."""

    def board(self, visit: "Visit") -> Json:
        """What the page template may show on this visit."""


@cache
def _load(name: str) -> Game:
    game: Game = import_string(_GAMES[name])()
    return game


def game_of(table: Table) -> Game:
    return _load(table.game)
