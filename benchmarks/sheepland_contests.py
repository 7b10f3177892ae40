"""Sheepland's contests for benchmarks/bots.py."""

import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean

from benchmarks.contests import Results
from benchmarks.intervals import wilson_interval, with_interval
from games.sheepland.bots import Level, choose_move
from games.sheepland.events import Event
from games.sheepland.luck import Dice
from games.sheepland.moves import Move
from games.sheepland.rules import play, set_up
from games.sheepland.scoring import scores, winners
from games.sheepland.seat_view import SeatView, view_for
from games.sheepland.state import Edition

ACTION_LIMIT_MS = 300
BEST_AGAINST_RANDOM = 0.9


@dataclass(frozen=True)
class Player:
    name: str
    choose: Callable[[SeatView, Sequence[Event], random.Random], Move]


RANDOM = Player("random", lambda view, history, rng: rng.choice(view.legal))
UNWATCHFUL_RAM = Player(
    "ram without guessing", lambda view, history, rng: choose_move(Level.RAM, view, (), rng)
)
LAMB, EWE, RAM = (Player(level.name.lower(), partial(choose_move, level)) for level in Level)
LADDER = [(LAMB, RANDOM), (EWE, LAMB), (RAM, EWE)]


@dataclass(frozen=True)
class Table:
    seats: int
    edition: Edition

    def __str__(self) -> str:
        return f"{self.seats} seats, {self.edition}"


USUAL_GAME = Table(2, Edition.LONG)
FURTHER_TABLES = [Table(2, Edition.PUBLISHER), Table(4, Edition.LONG)]


def play_game(table: Table, players: Sequence[Player], seed: int, results: Results) -> tuple[int, ...]:
    # The players draw on a generator of their own, so that both games of a pair get the same rolls.
    luck, rng = random.Random(seed), random.Random(f"players {seed}")
    position, dice = set_up(table.edition, table.seats, luck), Dice(luck)
    history: list[Event] = []
    while not position.ended:
        seat, started = position.turn, time.thread_time()
        move = players[seat].choose(view_for(position, seat), history, rng)
        results.slowest_ms = max(results.slowest_ms, (time.thread_time() - started) * 1000)
        position, event = play(position, seat, move, dice)
        history.append(event)
    return scores(position)


def contest(table: Table, player: Player, rival: Player, games: int, first_seed: int) -> Results:
    results = Results()
    for seed in range(first_seed, first_seed + games // 2):
        play_seated = partial(play_game, table, seed=seed, results=results)
        results.add_both_ways(table.seats, player, rival, play_seated, winners)
    return results


def report(table: Table, player: Player, rival: Player, results: Results) -> None:
    low, high = wilson_interval(results.win_shares)
    cells = [
        str(table),
        f"{player.name} v {rival.name}",
        f"{100 * fmean(results.win_shares):.1f} ({100 * low:.1f} to {100 * high:.1f})",
        with_interval(results.scores),
        with_interval(results.rival_scores),
        f"{results.slowest_ms:.1f}",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)


def shortfalls(table: Table, player: Player, rival: Player, results: Results) -> list[str]:
    found = []
    if (player, rival) in LADDER and wilson_interval(results.win_shares)[0] <= 0.5:
        found.append(f"{table}: {player.name} is not clearly ahead of {rival.name}")
    if (player, rival) == (RAM, RANDOM) and fmean(results.win_shares) < BEST_AGAINST_RANDOM:
        found.append(f"{table}: ram wins under {BEST_AGAINST_RANDOM:.0%} against random play")
    if results.slowest_ms >= ACTION_LIMIT_MS:
        found.append(f"{table}: an action of {player.name} v {rival.name} took {results.slowest_ms:.0f} ms")
    return found


def run(games: int, first_seed: int, everything: bool) -> list[str]:
    """Prints the table, and returns what fell short."""
    contests = [(USUAL_GAME, player, rival) for player, rival in [*LADDER, (RAM, RANDOM)]]
    if everything:
        contests += [(table, player, rival) for table in FURTHER_TABLES for player, rival in LADDER]
        contests += [(USUAL_GAME, RAM, UNWATCHFUL_RAM)]

    print("| table | contest | wins % | points | rival's | slowest ms |")
    print("| --- " * 6 + "|")
    failures = []
    for table, player, rival in contests:
        results = contest(table, player, rival, games, first_seed)
        report(table, player, rival, results)
        failures += shortfalls(table, player, rival, results)
    return failures
