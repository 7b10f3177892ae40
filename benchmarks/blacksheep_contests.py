"""Black Sheep's contests for benchmarks/bots.py."""

import random
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean

from benchmarks.contests import Results
from benchmarks.intervals import margin, with_interval
from games.blacksheep.bots import Level, choose_turn, notices_quiet, remembers_baa
from games.blacksheep.cards import Options
from games.blacksheep.events import Event
from games.blacksheep.hints import suggest
from games.blacksheep.luck import Shuffler
from games.blacksheep.moves import Baa, Catch, Move
from games.blacksheep.rules import Round, deal, play, winners
from games.blacksheep.seat_view import SeatView, view_for

MOVE_LIMIT_MS = 100


@dataclass(frozen=True)
class Player:
    name: str
    choose: Callable[[SeatView, Sequence[Event], random.Random], Move]
    alertness: Level  # Whose chances of saying "baa" and of catching it has.


def bot(level: Level) -> Player:
    return Player(level.name.lower(), partial(choose_turn, level), level)


RANDOM = Player("random", lambda view, history, rng: rng.choice(view.legal_turns), Level.LAMB)
HINTS = Player("hints", lambda view, history, rng: suggest(view, history), Level.LAMB)
FORGETFUL_RAM = Player(
    "ram without memory", lambda view, history, rng: choose_turn(Level.RAM, view, (), rng), Level.RAM
)
LAMB, EWE, RAM = map(bot, Level)
LADDER = [(LAMB, RANDOM), (EWE, LAMB), (RAM, EWE)]


@dataclass(frozen=True)
class Table:
    seats: int
    options: Options

    def __str__(self) -> str:
        return f"{self.seats} seats, within {self.options.within}{', gentle' if self.options.gentle else ''}"


PRINTED_GAME = Table(2, Options())
GENTLE_GAME = Table(2, Options(gentle=True))
FURTHER_TABLES = [GENTLE_GAME, Table(4, Options()), Table(2, Options(within=5)), Table(2, Options(within=20))]


@dataclass
class RoundResults(Results):
    turns: list[int] = field(default_factory=list)
    endings: Counter[str] = field(default_factory=Counter)


def out_of_turn_move(round_: Round, players: Sequence[Player], rng: random.Random) -> tuple[int, Move] | None:
    if round_.quiet is None:
        return None
    if remembers_baa(players[round_.quiet].alertness, rng):
        return round_.quiet, Baa()
    for seat, player in enumerate(players):
        if seat != round_.quiet and notices_quiet(player.alertness, rng):
            return seat, Catch()
    return None


def play_round(table: Table, players: Sequence[Player], seed: int, results: RoundResults) -> tuple[int, ...]:
    rng = random.Random(seed)
    round_ = deal(table.options, table.seats, 0, rng)
    shuffler = Shuffler(rng)
    history: list[Event] = []
    while round_.scores is None:
        if interruption := out_of_turn_move(round_, players, rng):
            seat, move = interruption
        else:
            seat, started = round_.turn, time.thread_time()
            move = players[seat].choose(view_for(round_, seat), history, rng)
            results.slowest_ms = max(results.slowest_ms, (time.thread_time() - started) * 1000)
        round_, event = play(round_, seat, move, shuffler)
        history.append(event)
    results.endings[str(round_.ended)] += 1
    results.turns.append(round_.turns)
    return round_.scores


def contest(table: Table, player: Player, rival: Player, rounds: int, first_seed: int) -> RoundResults:
    results = RoundResults()
    for seed in range(first_seed, first_seed + rounds // 2):
        play_seated = partial(play_round, table, seed=seed, results=results)
        results.add_both_ways(table.seats, player, rival, play_seated, winners)
    return results


def report(table: Table, player: Player, rival: Player, results: RoundResults) -> None:
    rounds = results.endings.total()
    cells = [
        str(table),
        f"{player.name} v {rival.name}",
        with_interval(results.win_shares, scale=100),
        with_interval(results.scores),
        with_interval(results.rival_scores),
        f"{fmean(results.turns):.0f}",
        "/".join(
            f"{100 * results.endings[end] / rounds:.0f}" for end in ("out", "call", "knockout", "stuck")
        ),
        f"{results.slowest_ms:.1f}",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)


def run(rounds: int, first_seed: int, everything: bool) -> list[str]:
    """Prints the table, and returns what fell short."""
    contests = [(PRINTED_GAME, player, rival) for player, rival in LADDER]
    if everything:
        contests += [(table, player, rival) for table in FURTHER_TABLES for player, rival in LADDER]
        contests += [(PRINTED_GAME, RAM, FORGETFUL_RAM), (GENTLE_GAME, HINTS, LAMB)]

    print("| table | contest | wins % | penalty | rival's | turns | out/call/knockout/stuck % | slowest ms |")
    print("| --- " * 8 + "|")
    failures = []
    for table, player, rival in contests:
        results = contest(table, player, rival, rounds, first_seed)
        report(table, player, rival, results)
        if fmean(results.win_shares) - margin(results.win_shares) <= 0.5:
            failures.append(f"{table}: {player.name} is not clearly ahead of {rival.name}")
        if results.slowest_ms >= MOVE_LIMIT_MS:
            failures.append(
                f"{table}: a move of {player.name} v {rival.name} took {results.slowest_ms:.0f} ms"
            )
    return failures
