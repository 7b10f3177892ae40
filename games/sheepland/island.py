"""The island: a town and 18 regions on a grid of hexagons, and the 42 road spaces between them."""

from dataclasses import dataclass
from enum import StrEnum


class Terrain(StrEnum):
    MOUNTAIN = "mountain"
    DESERT = "desert"
    MARSH = "marsh"
    FOREST = "forest"
    MEADOW = "meadow"
    FIELD = "field"


@dataclass(frozen=True)
class Region:
    id: str
    index: int  # Its place in `REGIONS`, and in a position's `white`.
    terrain: Terrain | None  # None for the town.
    q: int  # Axial coordinates, with the town at 0, 0.
    r: int


@dataclass(frozen=True)
class Space:
    id: str
    number: int  # The roll that sends the black sheep across it.
    regions: tuple[str, str]
    terrains: tuple[Terrain, ...]  # Those whose tiles are sold here: one or two.
    adjacent: tuple[str, ...]

    def across(self, region: str) -> str:
        first, second = self.regions
        return second if region == first else first


TOWN = "town"
TERRAINS = tuple(Terrain)

# The hexagons of each terrain's regions: "mountain1", "mountain2", "mountain3" and so on.
_HEXAGONS = {
    Terrain.MOUNTAIN: ((0, -1), (1, -2), (2, -2)),
    Terrain.DESERT: ((1, -1), (2, -1), (2, 0)),
    Terrain.MARSH: ((1, 0), (1, 1), (0, 2)),
    Terrain.FOREST: ((0, 1), (-1, 2), (-2, 2)),
    Terrain.MEADOW: ((-1, 1), (-2, 1), (-2, 0)),
    Terrain.FIELD: ((-1, 0), (-1, -1), (0, -2)),
}

# The die number on the road between two regions. Records name the spaces s01 to s42 in this order.
_ROADS = {
    TOWN: {"mountain1": 1, "desert1": 2, "marsh1": 3, "forest1": 4, "meadow1": 5, "field1": 6},
    "mountain1": {"mountain2": 3, "desert1": 4, "field1": 5, "field2": 6, "field3": 2},
    "mountain2": {"mountain3": 2, "desert1": 5, "field3": 1},
    "mountain3": {"desert1": 3, "desert2": 1},
    "desert1": {"desert2": 6, "marsh1": 1},
    "desert2": {"desert3": 5, "marsh1": 2},
    "desert3": {"marsh1": 4, "marsh2": 1},
    "marsh1": {"marsh2": 6, "forest1": 5},
    "marsh2": {"marsh3": 5, "forest1": 2},
    "marsh3": {"forest1": 1, "forest2": 2},
    "forest1": {"forest2": 3, "meadow1": 6},
    "forest2": {"forest3": 1, "meadow1": 4},
    "forest3": {"meadow1": 2, "meadow2": 4},
    "meadow1": {"meadow2": 3, "field1": 1},
    "meadow2": {"meadow3": 1, "field1": 2},
    "meadow3": {"field1": 3, "field2": 2},
    "field1": {"field2": 4},
    "field2": {"field3": 3},
}


def _regions() -> dict[str, Region]:
    regions = {TOWN: Region(TOWN, 0, None, 0, 0)}
    for terrain, hexagons in _HEXAGONS.items():
        for count, (q, r) in enumerate(hexagons, start=1):
            name = f"{terrain}{count}"
            regions[name] = Region(name, len(regions), terrain, q, r)
    return regions


def _spaces() -> dict[str, Space]:
    sides = [(first, second) for first, neighbours in _ROADS.items() for second in neighbours]
    ids = {frozenset(pair): f"s{count:02}" for count, pair in enumerate(sides, start=1)}
    spaces = {}
    for (first, second), (road, name) in zip(sides, ids.items(), strict=True):
        # Two roads meet where three regions do: they share one, and the other two have a road between them.
        adjacent = tuple(ids[other] for other in ids if road ^ other in ids)
        terrains = dict.fromkeys(filter(None, (REGIONS[first].terrain, REGIONS[second].terrain)))
        spaces[name] = Space(name, _ROADS[first][second], (first, second), tuple(terrains), adjacent)
    return spaces


REGIONS = _regions()
SPACES = _spaces()

REGIONS_OF = {
    terrain: tuple(region for region in REGIONS.values() if region.terrain is terrain) for terrain in TERRAINS
}

# The spaces on each region's edge, by die number. A coastal region lacks some numbers.
EDGES = {
    region: {space.number: space for space in SPACES.values() if region in space.regions}
    for region in REGIONS
}
