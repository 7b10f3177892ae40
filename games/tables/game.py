"""What a table needs from a game. A game only answers: the table locks, checks, saves and announces."""

import random
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from django.utils.functional import Promise

from games.models import Move, Table
from games.tables.places import Place
from games.tables.visits import Visit
from practice.answers import Attempt
from practice.models import Sitting

Json = dict[str, Any]
Refusals = Mapping[StrEnum, Promise]


@dataclass(frozen=True)
class Turn:
    """Who is acting, the turn that their page showed, and what it sent."""

    seat: int
    sitting: Sitting
    seen: int
    now: datetime
    form: Mapping[str, str]


@dataclass(frozen=True)
class Verdict:
    answer: Attempt | None = None  # To record, if the move is an answer to a sum.
    slip: Json | None = None  # For the board, if the move is not to be played and the child keeps the turn.


@dataclass(frozen=True)
class Played:
    position: Json
    event: Json
    # The final scores once the round has ended; until then, what they would be if it stopped here.
    scores: tuple[int, ...]
    ends_lap: bool
    ended: str | None = None
    ends_turn: bool = True
    luck: Json = field(default_factory=dict)
    # What counts instead if the bell ends the round here, for a move that would also open the next turn.
    at_bell: "Played | None" = None
    loaded: object = None  # What `loaded_position` would make of `position`, which it then need not.


@dataclass(frozen=True)
class Frame:
    round_number: int
    view: Any
    events: tuple[Any, ...]
    shows_scores: bool = False


class Game(ABC):
    templates: str  # The game's folder of templates. Each takes the place of its namesake in games/tables/.
    refusals: Refusals = {}
    gives_hints = False
    explains: Collection[str] = ()  # What the page explains to each child once, when they first meet it.

    @abstractmethod
    def deal(self, table: Table, rng: random.Random) -> Json:
        """The first position of the table's current round."""

    @abstractmethod
    def whose_turn(self, table: Table) -> int: ...

    @abstractmethod
    def play(self, table: Table, seat: int, notation: str, rng: random.Random) -> Played:
        """Raises RuleError or MalformedError."""

    @abstractmethod
    def bot_move(self, table: Table, seat: int, level: int, rng: random.Random) -> str: ...

    @abstractmethod
    def board(self, visit: Visit) -> Json:
        """What board.html may show on this visit."""

    @abstractmethod
    def frames(self, table: Table, deal: Json, moves: Sequence[Move], seat: int) -> Iterator[tuple[Any, Any]]:
        """The seat's view of the deal with None, then its view after each move with what happened.

        Raises RuleError or MalformedError.
        """

    def frame_board(self, table: Table, frame: Frame, places: list[Place]) -> Json:
        """What frame.html may show of a replay."""
        return {"view": frame.view}

    def template(self, name: str) -> list[str]:
        return [f"{self.templates}/{name}.html", f"games/tables/{name}.html"]

    # A child's move, in the order in which the table asks.

    def read_move(self, form: Mapping[str, str]) -> str:
        """The notation of the move that a page sent. Raises MalformedError."""
        return form.get("move", "")

    def needs_turn(self, notation: str) -> bool:
        return True

    def judge(self, table: Table, turn: Turn, notation: str) -> Verdict:
        """May raise RuleError, and then nothing is recorded."""
        return Verdict()

    def follow_up(self, table: Table, turn: Turn) -> str | None:
        """A second move that came with the one just played."""
        return None

    def hint(self, table: Table, turn: Turn) -> Json:
        """For the board, if the game `gives_hints`. May raise RuleError."""
        return {}

    # Time and bots.

    def seat_to_act(self, table: Table, now: datetime) -> int | None:
        """Who needs a screen now, if anyone."""
        return self.whose_turn(table)

    def bot_pause(self, table: Table) -> timedelta:
        """Long enough for a child to follow the last move."""
        return timedelta(seconds=2)

    def due_bot_moves(
        self, table: Table, levels: Mapping[int, int], now: datetime, rng: random.Random
    ) -> list[tuple[int, str]]:
        """`levels` has the level of each seat that a bot plays."""
        seat = self.whose_turn(table)
        if seat not in levels or table.since_last_move(now) < self.bot_pause(table):
            return []
        return [(seat, self.bot_move(table, seat, levels[seat], rng))]

    def next_change(self, table: Table, bot_seats: Collection[int], now: datetime) -> timedelta | None:
        """How long after the last move time alone will next change what a page shows, or make a bot due."""
        return self.bot_pause(table) if self.whose_turn(table) in bot_seats else None

    # The end of a round.

    def has_points_to_add(self, table: Table, seat: int) -> bool:
        return False

    def winners(self, totals: Sequence[int]) -> tuple[int, ...]:
        return tuple(seat for seat, each in enumerate(totals) if each == max(totals))
