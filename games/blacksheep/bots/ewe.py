"""The middle bot: it sheds as many points as it can each turn, and remembers nothing."""

import random

from games.blacksheep.cards import Special, hand_penalty
from games.blacksheep.moves import Call, Draw, Move, Show, Swap, Take
from games.blacksheep.seat_view import SeatView

BIGGEST_HAND_TO_SWAP_WITH = 3
PATIENCE_IN_TURNS = 40


def choose_turn(view: SeatView, rng: random.Random) -> Move:
    moves = [move for move in view.legal_turns if _is_sensible(view, move)]
    rng.shuffle(moves)  # Breaks ties, so that it does not always pick on the same seat.
    best = max(moves, key=lambda move: _points_shed(view, move))
    return Call() if best == Draw() and _is_tired_of_waiting(view) else best


def _is_tired_of_waiting(view: SeatView) -> bool:
    """A black sheep that it dare not swap would otherwise keep the round going to the 200th turn."""
    has_fewest_cards = len(view.hand) == min(view.hand_sizes)
    return Call() in view.legal and has_fewest_cards and view.turns >= PATIENCE_IN_TURNS


def _is_sensible(view: SeatView, move: Move) -> bool:
    if isinstance(move, Swap) and move.to is not None:
        # A big hand may hide two black sheep, unless two are here. Blind swaps give away many rounds.
        return view.hand_sizes[move.to] <= BIGGEST_HAND_TO_SWAP_WITH or view.hand.count(Special.BLACK) > 1
    return bool(view.shed_by(move)) or isinstance(move, Draw | Take | Show)


def _points_shed(view: SeatView, move: Move) -> int:
    if isinstance(move, Show):
        return -(move.number or 0)
    return hand_penalty(view.shed_by(move))
