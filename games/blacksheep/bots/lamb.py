"""The easiest bot: it plays any card that it notices, with no plan, and never calls."""

import random

from games.blacksheep.moves import Draw, Move, Pair, Show, Swap, Take
from games.blacksheep.seat_view import SeatView

SPOTS_TWO_CARD_PLAYS = 0.5


def choose_turn(view: SeatView, rng: random.Random) -> Move:
    plays = [move for move in view.legal_turns if view.shed_by(move)]
    if rng.random() >= SPOTS_TWO_CARD_PLAYS:
        plays = [move for move in plays if not isinstance(move, Pair | Swap)]
    return rng.choice(plays or [move for move in view.legal_turns if isinstance(move, Draw | Take | Show)])
