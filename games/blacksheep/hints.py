"""The move to point at when a child asks for help."""

from collections.abc import Sequence

from games.blacksheep.cards import Special, hand_penalty
from games.blacksheep.events import Event
from games.blacksheep.legality import Refusal
from games.blacksheep.memory import BlackSheepMemory
from games.blacksheep.moves import Call, Draw, Farmer, Fox, Match, Move, Pair, Show, Swap, Take
from games.blacksheep.seat_view import SeatView
from games.errors import RuleError

# Best first. Equations lead, as they are what the game is there to teach.
_PLAIN_MOVES = (Pair, Swap, Match, Fox, Farmer)
_LAST_RESORTS = (Show, Take, Draw, Swap, Call)


def suggest(view: SeatView, history: Sequence[Event] = ()) -> Move:
    """A sound move, always the same for the same view. Out of turn it is "baa" or "catch", if legal.

    Given the round's `history`, it never suggests handing someone what is known to be a third black sheep.
    """
    if not view.legal:
        raise RuleError(Refusal.ROUND_OVER if view.ended else Refusal.NOT_YOUR_TURN)
    if not view.legal_turns:
        return view.legal[0]

    memory = BlackSheepMemory.recall(view, history)
    plays = [move for move in view.legal_turns if view.shed_by(move) and not memory.gives_knockout(move)]
    if plays:
        return min(plays, key=lambda move: _play_rank(view, move))
    return min(view.legal_turns, key=_last_resort_rank)


def _play_rank(view: SeatView, move: Move) -> tuple[int, ...]:
    shed = view.shed_by(move)
    goes_out = len(shed) == len(view.hand)
    return (not goes_out, shed.count(Special.KING), _PLAIN_MOVES.index(type(move)), -hand_penalty(shed))


def _last_resort_rank(move: Move) -> tuple[int, int]:
    shown = move.number if isinstance(move, Show) else None
    return (_LAST_RESORTS.index(type(move)), shown or 0)
