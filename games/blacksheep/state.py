"""A round at one moment, hidden cards and all. Players and bots get a `SeatView` instead."""

from dataclasses import dataclass
from enum import StrEnum

from games.blacksheep.cards import Card, Laid, Options, Special

MIN_SEATS = 2
MAX_SEATS = 6
LAST_TURN = 200


class Ending(StrEnum):
    KNOCKOUT = "knockout"
    OUT = "out"
    CALL = "call"
    STUCK = "stuck"


@dataclass(frozen=True)
class Round:
    options: Options
    hands: tuple[tuple[Card, ...], ...]  # Each kept in order, so that equal positions compare equal.
    pen: tuple[Laid, ...]  # Bottom first. Empty only in a round that ended for want of a sheep to restart it.
    draw: tuple[Card, ...]  # Top first.
    side: tuple[Card, ...] = ()  # Bottom first.
    turn: int = 0  # The seat to play.
    turns: int = 0  # How many have been played.
    threat: Special | None = None  # The farmer or fox that the seat to play must answer.
    quiet: int | None = None  # The seat that can be caught.
    ended: Ending | None = None
    scores: tuple[int, ...] | None = None

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    @property
    def pen_number(self) -> int:
        return self.pen[-1].number
