"""Sheepland, as a table needs it."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta

from games.models import Move, Table
from games.sheepland import bots, rules
from games.sheepland.events import Event
from games.sheepland.luck import Dice
from games.sheepland.moves import parse_move
from games.sheepland.records import dump_position, load_dice, load_options, load_position
from games.sheepland.scoring import scores
from games.sheepland.seat_view import SeatView, view_for
from games.sheepland.state import Position
from games.sheepland.table.board import board_for, frame_board
from games.sheepland.table.stored import current_position, history
from games.sheepland.table.wording import REFUSALS
from games.tables.game import Game, Json, Played

# Slow enough for a child to follow each action, and the die and the hop that open a turn.
BOT_PAUSE = timedelta(seconds=1.2)
BOT_PAUSE_AFTER_ROLL = timedelta(seconds=2.2)


class Sheepland(Game):
    templates = "games/sheepland"
    refusals = REFUSALS
    board = staticmethod(board_for)
    frame_board = staticmethod(frame_board)

    def deal(self, table: Table, rng: random.Random) -> Json:
        return dump_position(rules.set_up(load_options(table.options), table.size, rng))

    def whose_turn(self, table: Table) -> int:
        return current_position(table).turn

    def read_move(self, form: Mapping[str, str]) -> str:
        return str(parse_move(form.get("move", "")))

    def play(self, table: Table, seat: int, notation: str, rng: random.Random) -> Played:
        after, event = rules.play(current_position(table), seat, parse_move(notation), Dice(rng))
        played = _played(after, event)
        return replace(played, at_bell=_played(*_without_roll(after, event))) if played.ends_lap else played

    def bot_pause(self, table: Table) -> timedelta:
        return BOT_PAUSE_AFTER_ROLL if rules.roll_is_due(current_position(table)) else BOT_PAUSE

    def bot_move(self, table: Table, seat: int, level: int, rng: random.Random) -> str:
        view = view_for(current_position(table), seat)
        return str(bots.choose_move(bots.Level(level), view, history(table), rng))

    def has_points_to_add(self, table: Table, seat: int) -> bool:
        return True

    def frames(
        self, table: Table, deal: Json, moves: Sequence[Move], seat: int
    ) -> Iterator[tuple[SeatView, Event | None]]:
        position = load_position(load_options(table.options), deal)
        yield view_for(position, seat), None
        for move in moves:
            rolls = load_dice(move.luck["dice"])
            after = rules.play(position, move.seat, parse_move(move.notation), Dice(random.Random(0), rolls))
            position, event = after if rolls else _without_roll(*after)
            yield view_for(position, seat), event


def _played(after: Position, event: Event) -> Played:
    return Played(
        position=dump_position(after),
        loaded=after,
        luck={"dice": [event.roll.number] if event.roll else []},
        event=event.to_json(),
        # To the table each action is a turn, so that one that is sent twice is not played twice.
        ends_turn=True,
        ends_lap=event.ends_turn and after.turn == 0,
        ended=after.ended,
        scores=scores(after),
    )


def _without_roll(after: Position, event: Event) -> tuple[Position, Event]:
    """A move after which the bell ends the game. No turn follows, so the black sheep stays where it was."""
    if event.roll is None:
        return after, event
    return after._replace(black=event.roll.region), replace(event, roll=None)
