"""Questions about a position. Each lists its options, and says of any one whether it could be right."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations

from games.sheepland.events import Roll
from games.sheepland.island import REGIONS, Terrain
from games.sheepland.luck import FACES
from games.sheepland.puzzles.clues import SHEPHERDS, Deal, deals_allowed
from games.sheepland.puzzles.parts import around
from games.sheepland.rules import roll_of
from games.sheepland.scoring import tile_worth
from games.sheepland.state import Position

MOST_COUNTED = 10
KEEP_COINS = "keep"


class Chance(StrEnum):
    CERTAIN = "certain"
    POSSIBLE = "possible"
    IMPOSSIBLE = "impossible"


@dataclass(frozen=True)
class HowMany:
    """How many sheep are on this terrain? The black sheep counts as two."""

    terrain: str

    def options(self, position: Position) -> tuple[str, ...]:
        return tuple(str(count) for count in range(1, MOST_COUNTED + 1))

    def allows(self, position: Position, option: str) -> bool:
        return int(option) == worth(position, self.terrain)


@dataclass(frozen=True)
class WhichMost:
    """Which of these terrains has the most sheep?"""

    terrains: tuple[str, ...]

    def options(self, position: Position) -> tuple[str, ...]:
        return self.terrains

    def allows(self, position: Position, option: str) -> bool:
        return worth(position, option) == max(worth(position, terrain) for terrain in self.terrains)


@dataclass(frozen=True)
class WhereTo:
    """Where is the black sheep after these rolls?"""

    rolls: tuple[int, ...]

    def hops(self, position: Position) -> list[Roll]:
        hops = []
        for number in self.rolls:
            hops.append(roll_of(position, number))
            position = position._replace(black=hops[-1].to)
        return hops

    def options(self, position: Position) -> tuple[str, ...]:
        near = frozenset({position.black})
        for _ in self.rolls:
            near = around(*near)
        return tuple(region for region in REGIONS if region in near)

    def allows(self, position: Position, option: str) -> bool:
        return option == self.hops(position)[-1].to


@dataclass(frozen=True)
class WhichRoll:
    """Which roll takes the black sheep to this region?"""

    region: str

    def options(self, position: Position) -> tuple[str, ...]:
        return tuple(map(str, FACES))

    def allows(self, position: Position, option: str) -> bool:
        return roll_of(position, int(option)).to == self.region


@dataclass(frozen=True)
class HowLikely:
    """Will the black sheep be in one of these regions after one roll?"""

    regions: tuple[str, ...]

    def lucky_rolls(self, position: Position) -> list[int]:
        return [number for number in FACES if roll_of(position, number).to in self.regions]

    def options(self, position: Position) -> tuple[str, ...]:
        return tuple(chance.value for chance in Chance)

    def allows(self, position: Position, option: str) -> bool:
        lucky = len(self.lucky_rolls(position))
        return option == {0: Chance.IMPOSSIBLE, len(FACES): Chance.CERTAIN}.get(lucky, Chance.POSSIBLE)


@dataclass(frozen=True)
class Bargain:
    terrains: tuple[str, ...]
    prices: tuple[int, ...]
    worth: int

    @property
    def items(self) -> list[tuple[str, int]]:
        return list(zip(self.terrains, self.prices, strict=True))

    @property
    def price(self) -> int:
        return sum(self.prices)

    @property
    def gain(self) -> int:
        return self.worth - self.price


@dataclass(frozen=True)
class BestBuy:
    """Which offer gains most, of those that the coins pay for? An offer is "forest" or "forest+marsh"."""

    offers: tuple[str, ...]

    def options(self, position: Position) -> tuple[str, ...]:
        return (*self.offers, KEEP_COINS)

    def allows(self, position: Position, option: str) -> bool:
        bargains = {each: bargain_of(position, each) for each in self.options(position)}
        gains = {each: deal.gain for each, deal in bargains.items() if deal.price <= position.coins[0]}
        return gains.get(option) == max(gains.values())


@dataclass(frozen=True)
class Secret:
    """Each seat holds a different one of `tiles`. Asks about a shepherd (which tile?) or a tile (who?)."""

    tiles: tuple[str, ...]
    clues: tuple[str, ...]
    about: str

    def options(self, position: Position) -> tuple[str, ...]:
        return self.tiles if self.about in SHEPHERDS else SHEPHERDS[: len(position.seats)]

    def allows(self, position: Position, option: str) -> bool:
        return self._is_left_open(position, option, self.clues)

    def deals(self, position: Position) -> list[Deal]:
        return deals_allowed(len(position.seats), self.tiles, self.clues)

    def clues_against(self, position: Position, option: str) -> tuple[str, ...]:
        """The fewest clues that rule out a wrong option."""
        return next(
            some
            for count in range(1, len(self.clues) + 1)
            for some in combinations(self.clues, count)
            if not self._is_left_open(position, option, some)
        )

    def _is_left_open(self, position: Position, option: str, clues: Iterable[str]) -> bool:
        shepherd, tile = (self.about, option) if self.about in SHEPHERDS else (option, self.about)
        seat = SHEPHERDS.index(shepherd)
        return any(deal[seat] == tile for deal in deals_allowed(len(position.seats), self.tiles, clues))


Question = HowMany | WhichMost | WhereTo | WhichRoll | HowLikely | BestBuy | Secret


def worth(position: Position, terrain: str) -> int:
    return tile_worth(position, Terrain(terrain))


def bargain_of(position: Position, offer: str) -> Bargain:
    terrains = () if offer == KEEP_COINS else tuple(offer.split("+"))
    # A second tile from one pile costs a coin more than the first.
    prices = tuple(
        position.price_of(Terrain(terrain)) + terrains[:place].count(terrain)
        for place, terrain in enumerate(terrains)
    )
    return Bargain(terrains, prices, sum(worth(position, terrain) for terrain in terrains))
