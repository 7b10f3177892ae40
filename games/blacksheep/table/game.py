"""Black Sheep, as a table needs it."""

import random
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import datetime, timedelta

from games import models
from games.blacksheep import bots, rules
from games.blacksheep.cards import Special
from games.blacksheep.events import Event
from games.blacksheep.hints import suggest
from games.blacksheep.legality import Refusal, refusal_of
from games.blacksheep.luck import Shuffler
from games.blacksheep.moves import Baa, Catch, Move, Pair, is_turn, parse_move
from games.blacksheep.records import dump_cards, dump_position, load_options, load_position, load_shuffles
from games.blacksheep.seat_view import SeatView, view_for
from games.blacksheep.table import baa, equations
from games.blacksheep.table.board import board_for, frame_board
from games.blacksheep.table.scenes import stored_event
from games.blacksheep.table.stored import current_round, round_history
from games.blacksheep.table.taps import taps_for
from games.blacksheep.table.wording import REFUSALS
from games.errors import RuleError
from games.models import Table
from games.tables.game import Game, Json, Played, Turn, Verdict
from games.tables.refusals import TableRefusal
from games.tables.visits import Visit

# Slow enough for a child to follow what a bot did. The plainest scene lasts as long.
BOT_PAUSE = timedelta(seconds=1.8)


class BlackSheep(Game):
    templates = "games/blacksheep"
    refusals = REFUSALS
    gives_hints = True
    explains = tuple(Special)
    frame_board = staticmethod(frame_board)
    winners = staticmethod(rules.winners)

    def deal(self, table: Table, rng: random.Random) -> Json:
        first = (table.round_number - 1) % table.size
        return dump_position(rules.deal(load_options(table.options), table.size, first, rng))

    def board(self, visit: Visit) -> Json:
        return board_for(visit) | {"beat_ms": BOT_PAUSE // timedelta(milliseconds=1)}

    def whose_turn(self, table: Table) -> int:
        return current_round(table).turn

    def read_move(self, form: Mapping[str, str]) -> str:
        equations.answer_id(form)  # So that a bad one is refused as early as a bad move.
        return str(parse_move(form.get("move", "")))

    def needs_turn(self, notation: str) -> bool:
        return is_turn(parse_move(notation))

    def judge(self, table: Table, turn: Turn, notation: str) -> Verdict:
        move = parse_move(notation)
        refusal = refusal_of(current_round(table), turn.seat, move)
        if refusal and refusal is not Refusal.WRONG_SUM:
            raise RuleError(refusal)
        if baa.must_wait(move, baa.window_at(table, turn.now)):
            raise RuleError(TableRefusal.TOO_SOON)
        return equations.verdict_on(move, table, turn) if isinstance(move, Pair) else Verdict()

    def play(self, table: Table, seat: int, notation: str, rng: random.Random) -> Played:
        move, shuffler = parse_move(notation), Shuffler(rng)
        after, event = rules.play(current_round(table), seat, move, shuffler)
        return Played(
            position=dump_position(after),
            loaded=after,
            luck={"shuffles": [dump_cards(pile) for pile in shuffler.given]},
            event=stored_event(event, current_round(table), after, table.version + 1),
            ends_turn=is_turn(move),
            ends_lap=is_turn(move) and after.turns % table.size == 0,
            ended=after.ended,
            scores=after.scores or rules.hand_scores(after),
        )

    def follow_up(self, table: Table, turn: Turn) -> str | None:
        return str(Baa()) if turn.form.get("baa") and current_round(table).quiet == turn.seat else None

    def hint(self, table: Table, turn: Turn) -> Json:
        if baa.window_at(table, turn.now):
            raise RuleError(TableRefusal.TOO_SOON)
        move = self.suggestion(table, turn.seat)
        return {"suggestion": move, "taps": taps_for(move, current_round(table).threat)}

    def suggestion(self, table: Table, seat: int) -> Move:
        return suggest(view_for(current_round(table), seat), round_history(table))

    def seat_to_act(self, table: Table, now: datetime) -> int | None:
        round_ = current_round(table)
        by_window = {baa.Window.NONE: round_.turn, baa.Window.BAA: round_.quiet, baa.Window.CATCH: None}
        return by_window[baa.window_at(table, now)]

    def bot_pause(self, table: Table) -> timedelta:
        return BOT_PAUSE

    def bot_move(self, table: Table, seat: int, level: int, rng: random.Random) -> str:
        view = view_for(current_round(table), seat)
        return str(bots.choose_turn(bots.Level(level), view, round_history(table), rng))

    def due_bot_moves(
        self, table: Table, levels: Mapping[int, int], now: datetime, rng: random.Random
    ) -> list[tuple[int, str]]:
        round_ = current_round(table)
        may_catch = round_.quiet is not None and table.since_last_move(now) >= baa.BOTS_CATCH_FROM
        if may_catch and (catcher := self.catcher(table, levels)) is not None:
            return [(catcher, str(Catch()))]
        if baa.window_at(table, now) or not (moves := super().due_bot_moves(table, levels, now, rng)):
            return []
        [(seat, notation)] = moves
        after, _ = rules.play(round_, seat, parse_move(notation), Shuffler(rng))
        says_baa = after.quiet == seat and self.remembers_baa(levels[seat], rng)
        return [*moves, (seat, str(Baa()))] if says_baa else moves

    def remembers_baa(self, level: int, rng: random.Random) -> bool:
        return bots.remembers_baa(bots.Level(level), rng)

    def catcher(self, table: Table, levels: Mapping[int, int]) -> int | None:
        # Seeded by the turn, so that asking again does not give the bots a second chance to notice.
        rng = random.Random(f"{table.id}/{table.turn}")
        others = (seat for seat in levels if seat != current_round(table).quiet)
        return next((seat for seat in others if bots.notices_quiet(bots.Level(levels[seat]), rng)), None)

    def next_change(self, table: Table, bot_seats: Collection[int], now: datetime) -> timedelta | None:
        if baa.window_at(table, now):
            moments = (baa.ALONE_UNTIL, baa.BOTS_CATCH_FROM, baa.CATCHING_UNTIL)
            return min(moment for moment in moments if moment > table.since_last_move(now))
        return super().next_change(table, bot_seats, now)

    def has_points_to_add(self, table: Table, seat: int) -> bool:
        round_ = current_round(table)
        return round_.ended is not rules.Ending.KNOCKOUT and bool(round_.hands[seat])

    def frames(
        self, table: Table, deal: Json, moves: Sequence[models.Move], seat: int
    ) -> Iterator[tuple[SeatView, Event | None]]:
        round_ = load_position(load_options(table.options), deal)
        yield view_for(round_, seat), None
        for move in moves:
            shuffler = Shuffler(random.Random(0), load_shuffles(round_.options, move.luck["shuffles"]))
            round_, event = rules.play(round_, move.seat, parse_move(move.notation), shuffler)
            yield view_for(round_, seat), event
