"""Points, terrain by terrain, so that a child can work out their own."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.sheepland.island import REGIONS, REGIONS_OF, TERRAINS, Terrain
from games.sheepland.state import Edition, Position

BLACK_SHEEP_WORTH = 2
TILE_BONUS = {Edition.LONG: 1, Edition.PUBLISHER: 0}


@dataclass(frozen=True)
class TerrainScore:
    terrain: Terrain
    tiles: int
    white: int
    black: bool
    tile_worth: int  # The sheep, with the black one counted twice. The edition's bonus is apart.

    @property
    def points(self) -> int:
        return self.tiles * self.tile_worth


@dataclass(frozen=True)
class Tally:
    terrains: tuple[TerrainScore, ...]  # Only those of which the seat holds a tile.
    tile_bonus: int  # For all its tiles together.
    coins: int

    @property
    def total(self) -> int:
        return sum(terrain.points for terrain in self.terrains) + self.tile_bonus + self.coins


def white_on(position: Position, terrain: Terrain) -> int:
    return sum(position.white[region.index] for region in REGIONS_OF[terrain])


def tile_worth(position: Position, terrain: Terrain) -> int:
    """What the sheep make a tile of `terrain` worth, without the edition's bonus."""
    return white_on(position, terrain) + BLACK_SHEEP_WORTH * _has_black(position, terrain)


def tally(position: Position, seat: int) -> Tally:
    """The seat's points if the game stopped here. No other seat may see this: it has the starting tile."""
    tiles = position.tiles[seat]
    terrains = tuple(
        TerrainScore(
            terrain,
            tiles=tiles.count(terrain),
            white=white_on(position, terrain),
            black=_has_black(position, terrain),
            tile_worth=tile_worth(position, terrain),
        )
        for terrain in TERRAINS
        if terrain in tiles
    )
    return Tally(terrains, TILE_BONUS[position.edition] * len(tiles), position.coins[seat])


def scores(position: Position) -> tuple[int, ...]:
    """Every seat's points if the game stopped here. Before the end they would betray the starting tiles."""
    return tuple(tally(position, seat).total for seat in position.seats)


def final_scores(position: Position) -> tuple[int, ...] | None:
    return scores(position) if position.ended else None


def winners(totals: Sequence[int]) -> tuple[int, ...]:
    """The seats with the most points: a tie is a shared win."""
    return tuple(seat for seat, total in enumerate(totals) if total == max(totals))


def _has_black(position: Position, terrain: Terrain) -> bool:
    return REGIONS[position.black].terrain is terrain
