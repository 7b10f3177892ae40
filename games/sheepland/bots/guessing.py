"""Guessing the other seats' starting tiles from what they have been seen to do."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from math import prod

from games.sheepland.events import Event
from games.sheepland.island import REGIONS, TERRAINS, Terrain
from games.sheepland.moves import Buy, Herd
from games.sheepland.seat_view import SeatView

# How much likelier a player is to do each thing for their secret terrain than for another.
HERDS_IN = 2.0
HERDS_OUT = 0.4
BUYS = 1.2


def guess_starting_tiles(view: SeatView, history: Sequence[Event]) -> dict[int, dict[Terrain, float]]:
    """For each other seat, the chance of each terrain. No two seats can have the same one."""
    rivals = [seat for seat in view.board.seats if seat != view.seat]
    evidence = {seat: _evidence(seat, history) for seat in rivals}
    unseen = [terrain for terrain in TERRAINS if terrain is not view.starting_tile]
    deals = {
        deal: prod(evidence[seat][tile] for seat, tile in zip(rivals, deal, strict=True))
        for deal in permutations(unseen, len(rivals))
    }
    total = sum(deals.values())
    chances = {seat: dict.fromkeys(TERRAINS, 0.0) for seat in rivals}
    for deal, weight in deals.items():
        for seat, tile in zip(rivals, deal, strict=True):
            chances[seat][tile] += weight / total
    return chances


def _evidence(seat: int, history: Sequence[Event]) -> dict[Terrain, float]:
    odds = dict.fromkeys(TERRAINS, 1.0)
    bought: Counter[Terrain] = Counter()
    for event in history:
        if event.seat != seat:
            continue
        if isinstance(event.move, Buy):
            odds[Terrain(event.move.terrain)] *= BUYS
            bought[Terrain(event.move.terrain)] += 1
        elif isinstance(event.move, Herd) and event.herded_to:
            left, entered = REGIONS[event.move.region].terrain, REGIONS[event.herded_to].terrain
            is_explained = (bought[entered] if entered else 0) > (bought[left] if left else 0)
            if left is entered or is_explained:
                continue
            if left:
                odds[left] *= HERDS_OUT
            if entered:
                odds[entered] *= HERDS_IN
    return odds
