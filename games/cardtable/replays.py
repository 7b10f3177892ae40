"""A finished match, move by move, as one seat saw it."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from games.blacksheep.events import Event
from games.blacksheep.luck import Shuffler
from games.blacksheep.moves import parse_move
from games.blacksheep.records import load_options, load_position, load_shuffles
from games.blacksheep.rules import play
from games.blacksheep.seat_view import SeatView, view_for
from games.errors import MalformedError, RuleError
from games.models import Table


@dataclass(frozen=True)
class Frame:
    round_number: int
    view: SeatView
    events: tuple[Event, ...]
    shows_scores: bool = False


def film_of(table: Table, seat: int) -> tuple[list[Frame], bool]:
    """The frames, and whether they stop early, at something stored that today's rules refuse."""
    film: list[Frame] = []
    try:
        for frame in frames(table, seat):
            film.append(frame)
    except (MalformedError, RuleError):
        return film, True
    return film, False


def frames(table: Table, seat: int) -> Iterator[Frame]:
    options, moves = load_options(table.options), list(table.moves.all())
    for stored in table.rounds.all():
        round_, events = load_position(options, stored.deal), tuple[Event, ...]()
        yield Frame(stored.number, view_for(round_, seat), events)
        for move in (move for move in moves if move.round_number == stored.number):
            shuffler = Shuffler(random.Random(0), load_shuffles(options, move.luck["shuffles"]))
            round_, event = play(round_, move.seat, parse_move(move.notation), shuffler)
            events += (event,)
            yield Frame(stored.number, view_for(round_, seat), events)
        yield Frame(stored.number, view_for(round_, seat), events, shows_scores=True)
