"""A game at one moment, secret tiles and all. Players and bots get a `SeatView` instead."""

from enum import StrEnum
from typing import NamedTuple

from games.sheepland.island import REGIONS, TERRAINS, Terrain

MIN_SEATS = 2  # For a game. A puzzle may have a single seat.
MAX_SEATS = 4
ACTIONS_PER_TURN = 3
ORDINARY_FENCES = 20
ALL_FENCES = 32
SOLD_OUT = 5  # The price after a terrain's last tile.


class Edition(StrEnum):
    LONG = "long"
    PUBLISHER = "publisher"


class Action(StrEnum):
    WALK = "walk"
    HERD = "herd"
    BUY = "buy"


class Ending(StrEnum):
    FENCES = "fences"


class Position(NamedTuple):
    """A tuple rather than a dataclass, because searches copy and hash thousands of them."""

    edition: Edition
    shepherds: tuple[tuple[str, ...], ...]  # By seat. A shepherd keeps its place in the tuple as it walks.
    coins: tuple[int, ...]
    tiles: tuple[tuple[Terrain, ...], ...]  # By seat, the secret starting tile first.
    white: tuple[int, ...]  # In the order of `REGIONS`.
    black: str
    fences: frozenset[str] = frozenset()
    prices: tuple[int, ...] = (0,) * len(TERRAINS)  # In the order of `TERRAINS`.
    turn: int = 0  # The seat to play.
    done: tuple[Action, ...] = ()  # This turn's actions so far.
    acting: str | None = None  # Where this turn's shepherd stands, once it has acted.
    ended: Ending | None = None

    @property
    def seats(self) -> range:
        return range(len(self.shepherds))

    @property
    def placing(self) -> bool:
        return min(map(len, self.shepherds)) < shepherds_each(len(self.shepherds))

    @property
    def blocked(self) -> frozenset[str]:
        """The spaces that hold a fence or a shepherd."""
        return self.fences.union(*self.shepherds)

    @property
    def last_fence(self) -> int:
        """The number of fences that brings on the end."""
        return ALL_FENCES if self.edition is Edition.LONG else ORDINARY_FENCES

    def white_in(self, region: str) -> int:
        return self.white[REGIONS[region].index]

    def price_of(self, terrain: Terrain) -> int:
        return self.prices[TERRAINS.index(terrain)]


def shepherds_each(seats: int) -> int:
    return 2 if seats == 2 else 1
