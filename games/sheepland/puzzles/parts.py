"""Parts of the island. A puzzle shows only its part, and allows only the roads inside it."""

from functools import cache

from games.sheepland.island import EDGES, REGIONS, SPACES

Part = frozenset[str]

WHOLE: Part = frozenset(REGIONS)


def around(*regions: str) -> Part:
    """These regions and their neighbours."""
    return frozenset(side for region in regions for space in EDGES[region].values() for side in space.regions)


@cache
def spaces_in(part: Part) -> frozenset[str]:
    return frozenset(space.id for space in SPACES.values() if part.issuperset(space.regions))


def roads_round(region: str) -> frozenset[str]:
    return frozenset(space.id for space in EDGES[region].values())


def within_reach(start: str, open_spaces: frozenset[str]) -> set[str]:
    """The spaces that steps over `open_spaces` lead to."""
    found, frontier = {start}, [start]
    while frontier:
        onward = open_spaces.intersection(SPACES[frontier.pop()].adjacent) - found
        found |= onward
        frontier += onward
    return found
