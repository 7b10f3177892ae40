from collections import Counter
from itertools import combinations
from math import dist

import pytest

from games.sheepland.geometry import region_corners, road_ends, space_centre
from games.sheepland.island import EDGES, REGIONS, SPACES, TERRAINS, TOWN


def test_the_island_is_a_town_and_three_regions_of_each_terrain():
    assert Counter(region.terrain for region in REGIONS.values()) == {None: 1} | dict.fromkeys(TERRAINS, 3)
    assert len(SPACES) == 42


def test_no_region_has_a_die_number_twice():
    assert sum(map(len, EDGES.values())) == 2 * len(SPACES)
    assert sorted(EDGES[TOWN]) == [1, 2, 3, 4, 5, 6]


def test_a_road_is_drawn_along_the_side_that_its_regions_share():
    for space in SPACES.values():
        ends = road_ends(space.id)
        assert [dist(end, space_centre(space.id)) for end in ends] == pytest.approx([0.5, 0.5])
        assert dist(*ends) == pytest.approx(1)
        for region in space.regions:
            assert all(min(dist(end, corner) for corner in region_corners(region)) < 1e-9 for end in ends)


def test_spaces_are_adjacent_exactly_when_their_drawn_roads_meet():
    for one, other in combinations(SPACES, 2):
        meet = any(dist(a, b) < 1e-9 for a in road_ends(one) for b in road_ends(other))
        assert (other in SPACES[one].adjacent) == (one in SPACES[other].adjacent) == meet
