"""Computer players. They are given one seat's view and the game's public events, and nothing else."""

import random
from collections.abc import Sequence
from enum import IntEnum

from games.errors import RuleError
from games.sheepland.bots import ewe, lamb, ram
from games.sheepland.events import Event
from games.sheepland.legality import Refusal
from games.sheepland.moves import Move
from games.sheepland.seat_view import SeatView


class Level(IntEnum):
    LAMB = 1
    EWE = 2
    RAM = 3


def choose_move(level: Level, view: SeatView, history: Sequence[Event], rng: random.Random) -> Move:
    """One placement or action, so a turn takes three calls. `history` is the game's events, oldest first."""
    if not view.legal:
        raise RuleError(Refusal.GAME_OVER if view.board.ended else Refusal.NOT_YOUR_TURN)
    match Level(level):
        case Level.LAMB:
            return lamb.choose_move(view, rng)
        case Level.EWE:
            return ewe.choose_move(view, rng)
        case Level.RAM:
            return ram.choose_move(view, history, rng)
