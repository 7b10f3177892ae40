"""The middle bot: it takes the action that adds most to its own score now, and thinks of nobody else."""

import random

from games.sheepland.moves import Move
from games.sheepland.rules import advance
from games.sheepland.scoring import tally
from games.sheepland.seat_view import SeatView


def choose_move(view: SeatView, rng: random.Random) -> Move:
    tiles = tuple(view.tiles if seat == view.seat else () for seat in view.board.seats)
    known = view.board._replace(tiles=tiles)
    moves = rng.sample(view.legal, len(view.legal))  # Breaks ties, so that it wanders.
    return max(moves, key=lambda move: tally(advance(known, move), view.seat).total)
