"""Computer players. They are given one seat's view and the round's public events, and nothing else."""

import random
from collections.abc import Sequence
from enum import IntEnum

from games.blacksheep.bots import ewe, lamb, ram
from games.blacksheep.events import Event
from games.blacksheep.legality import Refusal
from games.blacksheep.moves import Move
from games.blacksheep.seat_view import SeatView
from games.errors import RuleError


class Level(IntEnum):
    LAMB = 1
    EWE = 2
    RAM = 3


# Even the best forgets now and then, because catching a bot is half the fun.
BAA_CHANCE = {Level.LAMB: 0.5, Level.EWE: 0.75, Level.RAM: 0.9}
CATCH_CHANCE = {Level.LAMB: 0.15, Level.EWE: 0.5, Level.RAM: 0.85}


def choose_turn(level: Level, view: SeatView, history: Sequence[Event], rng: random.Random) -> Move:
    """The turn to play, never "baa" or "catch". `history` is this round's events, oldest first."""
    if not view.legal_turns:
        raise RuleError(Refusal.ROUND_OVER if view.ended else Refusal.NOT_YOUR_TURN)
    match Level(level):
        case Level.LAMB:
            return lamb.choose_turn(view, rng)
        case Level.EWE:
            return ewe.choose_turn(view, rng)
        case Level.RAM:
            return ram.choose_turn(view, history, rng)


def remembers_baa(level: Level, rng: random.Random) -> bool:
    return rng.random() < BAA_CHANCE[level]


def notices_quiet(level: Level, rng: random.Random) -> bool:
    return rng.random() < CATCH_CHANCE[level]
