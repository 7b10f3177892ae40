"""Moving a match on: moves, bots, and the ends of rounds."""

import random
from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from django.db.models import F

from games.errors import RuleError
from games.models import Move, Round, Table, TurnNote
from games.tables.activity import game_of
from games.tables.changes import changing
from games.tables.game import Json, Played, Turn
from games.tables.refusals import TableRefusal
from games.tables.stored import keep_loaded
from practice.answers import record_answers
from sheepfold import plain_sql
from sheepfold.sqlite.sharing import in_shared_commit

ENDED_BY_TIME = "time"


class Moved(NamedTuple):
    table: Table  # As the move left it.
    from_version: int
    slip: Json | None


def take_move(seen: Table, turn: Turn, rng: random.Random) -> Moved:
    """Play the move that a child sent. After a slip the turn is still theirs, and the board is to show it."""
    game = game_of(seen)
    notation = game.read_move(turn.form)

    def take() -> Moved:
        with changing(seen.id) as table:
            _check_turn(table, turn, game.needs_turn(notation))
            version, verdict = table.version, game.judge(table, turn, notation)
            if verdict.answer:
                record_answers(turn.sitting, [verdict.answer], turn.now)
            if verdict.slip:
                _note(table, turn, TurnNote.Kind.SLIP)
            else:
                apply_move(table, turn.seat, notation, turn.now, rng)
                if table.phase == Table.Phase.PLAYING and (second := game.follow_up(table, turn)):
                    apply_move(table, turn.seat, second, turn.now, rng)
            return Moved(table, version, verdict.slip)

    return in_shared_commit(take)


def give_hint(seen: Table, turn: Turn) -> Json:
    with changing(seen.id) as table:
        _check_turn(table, turn)
        hint = game_of(table).hint(table, turn)
        _note(table, turn, TurnNote.Kind.HINT)
        return hint


def deal_round(table: Table, now: datetime, rng: random.Random) -> None:
    """`table` must be locked."""
    table.round_number += 1
    table.turn += 1
    table.version += 1
    table.phase, table.moved_at = Table.Phase.PLAYING, now
    table.position = game_of(table).deal(table, rng)
    Round.objects.create(table=table, number=table.round_number, deal=table.position)


def check_not_held(table: Table) -> None:
    if table.hold:
        raise RuleError(TableRefusal.PAUSED)


def apply_move(table: Table, seat: int, notation: str, now: datetime, rng: random.Random) -> None:
    """`table` must be locked. Nothing has changed if the game refuses the move."""
    played = game_of(table).play(table, seat, notation, rng)
    # At the bell the lap is finished first, so that everyone has had as many turns.
    is_last = played.ends_lap and table.time_is_up(now)
    if is_last and played.at_bell:
        played = played.at_bell
    table.position, table.moved_at = played.position, now
    keep_loaded(table, played.loaded)
    table.turn += played.ends_turn
    table.version += 1
    move = Move(
        table_id=table.id,
        number=table.version,
        round_number=table.round_number,
        seat=seat,
        notation=notation,
        luck=played.luck,
        event=played.event,
        made_at=now,
    )
    plain_sql.insert([move])
    if played.ended or is_last:
        _end_round(table, played, now)


def advance(seen: Table, now: datetime, rng: random.Random) -> None:
    """Make the bot move that is due, once, however many pages ask."""
    if seen.phase != Table.Phase.PLAYING or seen.hold:
        return
    levels = {seat.number: seat.bot_level for seat in seen.seats.all() if seat.bot_level}
    # The bot thinks before the lock is taken, so that other tables need not wait for it.
    if moves := game_of(seen).due_bot_moves(seen, levels, now, rng):
        with changing(seen.id) as table:
            if table.version != seen.version:
                return
            for seat, notation in moves:
                if table.phase == Table.Phase.PLAYING:
                    apply_move(table, seat, notation, now, rng)


def mark_tallied(seen: Table, seat: int, round_number: int) -> None:
    with changing(seen.id) as table:
        if _has_ended(table, round_number):
            table.seats.filter(number=seat).update(tallied_round=round_number)


def mark_ready(
    seen: Table, seats: Collection[int], round_number: int, now: datetime, rng: random.Random
) -> None:
    with changing(seen.id) as table:
        check_not_held(table)
        if not _has_ended(table, round_number):
            return
        unready = table.seats.filter(number__in=seats, ready_round__lt=round_number)
        if unready.update(tallied_round=round_number, ready_round=round_number):
            table.version += 1
            go_on_if_all_ready(table, now, rng)


def go_on_if_all_ready(table: Table, now: datetime, rng: random.Random) -> None:
    """`table` must be locked."""
    unready = table.seats.filter(bot_level=None, ready_round__lt=F("table__round_number"))
    if table.phase != Table.Phase.SCORING or unready.exists():
        return
    if table.time_is_up(now):
        table.phase, table.finished_at, table.hold, table.held_at = Table.Phase.FINISHED, now, "", None
    else:
        deal_round(table, table.held_at or now, rng)


def _check_turn(table: Table, turn: Turn, must_be_theirs: bool = True) -> None:
    check_not_held(table)
    if table.phase != Table.Phase.PLAYING or table.turn != turn.seen:
        raise RuleError(TableRefusal.STALE)
    if must_be_theirs and turn.seat != game_of(table).whose_turn(table):
        raise RuleError(TableRefusal.NOT_YOUR_TURN)


def _note(table: Table, turn: Turn, kind: TurnNote.Kind) -> None:
    note = TurnNote(sitting=turn.sitting, table=table, turn=turn.seen, kind=kind, made_at=turn.now)
    TurnNote.objects.bulk_create([note], ignore_conflicts=True)


def _has_ended(table: Table, round_number: int) -> bool:
    return table.round_number == round_number and table.phase in (Table.Phase.SCORING, Table.Phase.FINISHED)


def _end_round(table: Table, played: Played, now: datetime) -> None:
    ended = played.ended or ENDED_BY_TIME
    table.rounds.filter(number=table.round_number).update(ended=ended, scores=list(played.scores))
    if table.round_number == table.planned_rounds or table.time_is_up(now):
        table.phase, table.finished_at = Table.Phase.FINISHED, now
    else:
        table.phase = Table.Phase.SCORING
