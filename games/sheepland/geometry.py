"""Where things lie on a drawing of the island.

Hexagons stand on a point and have sides of 1. The town is at 0, 0, and y grows downwards as in SVG.
"""

from math import cos, radians, sin, sqrt

from games.sheepland.island import REGIONS, SPACES

Point = tuple[float, float]


def region_centre(region: str) -> Point:
    hexagon = REGIONS[region]
    return sqrt(3) * (hexagon.q + hexagon.r / 2), 1.5 * hexagon.r


def region_corners(region: str) -> list[Point]:
    """Clockwise from the top."""
    x, y = region_centre(region)
    return [(x + sin(radians(angle)), y - cos(radians(angle))) for angle in range(0, 360, 60)]


def space_centre(space: str) -> Point:
    (x1, y1), (x2, y2) = map(region_centre, SPACES[space].regions)
    return (x1 + x2) / 2, (y1 + y2) / 2


def road_ends(space: str) -> tuple[Point, Point]:
    """The two ends of the hexagon side on which `space` lies."""
    (x1, y1), (x2, y2) = map(region_centre, SPACES[space].regions)
    x, y = space_centre(space)
    dx, dy = (y2 - y1) / sqrt(12), (x1 - x2) / sqrt(12)
    return (x - dx, y - dy), (x + dx, y + dy)
