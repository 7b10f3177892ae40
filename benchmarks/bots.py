"""Plays each bot against the level below it: `python benchmarks/bots.py [--game NAME] [--all]`.

Exits with 1 if a level is not clearly ahead, if Sheepland's best bot wins under 90% against random play, or
if a move takes too much processor time: 100 ms in Black Sheep, 300 ms in Sheepland.
"""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks import blacksheep_contests, sheepland_contests


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=["blacksheep", "sheepland"], help="only this game")
    parser.add_argument("--rounds", type=int, default=2000, help="Black Sheep rounds for each contest")
    parser.add_argument("--games", type=int, default=200, help="Sheepland games for each contest")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first deal")
    parser.add_argument("--all", action="store_true", help="also four seats and the other ways to play")
    arguments = parser.parse_args()
    if min(arguments.rounds, arguments.games) < 4:
        parser.error("an interval needs at least 4 rounds or games")

    failures = []
    if arguments.game != "sheepland":
        print("\nBlack Sheep\n")
        failures += blacksheep_contests.run(arguments.rounds, arguments.seed, arguments.all)
    if arguments.game != "blacksheep":
        print("\nSheepland\n")
        failures += sheepland_contests.run(arguments.games, arguments.seed, arguments.all)
    for failure in failures:
        print(failure, file=sys.stderr)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
