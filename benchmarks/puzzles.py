"""How long the puzzle solver and the generators take: python -m benchmarks.puzzles"""

import argparse
import time
from collections.abc import Callable
from functools import partial

from games.sheepland.moves import Move
from games.sheepland.puzzles.course import COURSE
from games.sheepland.puzzles.generators import GENERATORS, LEVELS, generate
from games.sheepland.puzzles.marking import way_on
from games.sheepland.puzzles.puzzle import MovePuzzle, Stage

OPENING_MOVES = 3


def milliseconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return (time.process_time() - started) * 1000


def openings(puzzle: MovePuzzle) -> list[list[Move]]:
    """Every way to make the first few moves, where the most is left to search."""
    found: list[tuple[list[Move], Stage]] = [([], Stage(puzzle.start))]
    for moves, stage in found:
        if len(moves) < OPENING_MOVES:
            found += [([*moves, move], puzzle.play(stage, move)[0]) for move in puzzle.moves(stage)]
    return [moves for moves, _ in found]


def report(name: str, times: list[float]) -> None:
    times.sort()
    print(
        f"{name:22}{len(times):6} runs   median {times[len(times) // 2]:5.1f} ms  slowest {times[-1]:5.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200, help="puzzles to generate at each level")
    seeds = range(parser.parse_args().seeds)
    puzzles = [each for chapter in COURSE.values() for each in chapter if isinstance(each, MovePuzzle)]
    report(
        "hint", [milliseconds(partial(way_on, each, moves)) for each in puzzles for moves in openings(each)]
    )
    for chapter in GENERATORS:
        times = [milliseconds(partial(generate, chapter, level, seed)) for level in LEVELS for seed in seeds]
        report(f"generate {chapter}", times)


if __name__ == "__main__":
    main()
