"""Short ways to set up a position and play from it."""

import random
from functools import cache

from games.sheepland.island import REGIONS, SPACES, TERRAINS, TOWN
from games.sheepland.legality import legal_moves, refusal_of
from games.sheepland.luck import Dice
from games.sheepland.moves import parse_seated_move
from games.sheepland.records import load_position
from games.sheepland.rules import play, set_up
from games.sheepland.state import Edition


def stored(*shepherds, **rest):
    seats = [seat.split() for seat in shepherds or ("s40", "s20", "s28")]
    return {
        "shepherds": seats,
        "coins": [20] * len(seats),
        "tiles": [["forest"], ["desert"], ["marsh"], ["field"]][: len(seats)],
        "white": {region: 1 for region in REGIONS if region != TOWN},
        "black": TOWN,
        "turn": 0,
    } | rest


def table(*shepherds, edition="long", **rest):
    return load_position(Edition(edition), stored(*shepherds, **rest))


def fences(count):
    """That many, clear of the usual shepherds and of s35 upwards."""
    return [space for space in SPACES if space not in ("s20", "s28")][:count]


def played(position, *moves, roll=6):
    """The position after `moves`, and their events."""
    events = []
    for text in moves:
        position, event = play(position, *parse_seated_move(text), lambda: roll)
        events.append(event)
    return position, events


def after(position, *moves):
    return played(position, *moves)[0]


def refusal(position, text):
    return refusal_of(position, *parse_seated_move(text))


def legal(position):
    return {str(move) for move in legal_moves(position, position.turn)}


def with_other_secrets(position, seat, rng):
    """The same table, with new starting tiles for everyone but `seat`."""
    own = position.tiles[seat][0]
    spare = [terrain for terrain in TERRAINS if terrain is not own]
    rng.shuffle(spare)
    return position._replace(
        tiles=tuple(
            (own if other == seat else spare.pop(), *position.tiles[other][1:]) for other in position.seats
        )
    )


@cache
def random_game(edition, seats, seed):
    """Every position of a game played at random, its events and its rolls."""
    rng = random.Random(f"{edition} {seats} {seed}")
    dice = Dice(rng)
    positions, events = [set_up(edition, seats, rng)], []
    while not (position := positions[-1]).ended:
        assert len(events) < 200, "the game does not end"
        # Most moves are jumps, so half the games hold them back and get to herd and buy.
        moves = legal_moves(position, position.turn, jumps=seed % 2 == 0) or legal_moves(
            position, position.turn
        )
        position, event = play(position, position.turn, rng.choice(moves), dice)
        positions.append(position)
        events.append(event)
    return positions, events, dice.given
