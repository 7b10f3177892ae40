"""The easiest bot: it wanders, herds and buys at random, but pays for a jump only when it must."""

import random

from games.sheepland.legality import legal_moves
from games.sheepland.moves import Move
from games.sheepland.seat_view import SeatView


def choose_move(view: SeatView, rng: random.Random) -> Move:
    return rng.choice(legal_moves(view.board, view.seat, jumps=False) or view.legal)
