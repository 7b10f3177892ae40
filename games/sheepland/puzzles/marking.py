"""Stars, and hints for a puzzle of moves."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.sheepland.moves import Move
from games.sheepland.puzzles.goals import Earn, points_of
from games.sheepland.puzzles.puzzle import MovePuzzle
from games.sheepland.puzzles.solver import best_from, best_solution

MOST_STARS = 3
SPARE_MOVES_FOR_TWO_STARS = 2


@dataclass(frozen=True)
class GoBack:
    """The goal can no longer be met."""

    moves: int  # The fewest to undo so that it can.


def stars_for_moves(puzzle: MovePuzzle, moves: Sequence[Move]) -> int:
    """For `moves` that solve it."""
    best = best_solution(puzzle)
    if isinstance(puzzle.goal, Earn):
        return max(1, MOST_STARS - (points_after(puzzle, best) - points_after(puzzle, moves)))
    spare = len(moves) - len(best)
    return MOST_STARS - (spare > 0) - (spare > SPARE_MOVES_FOR_TWO_STARS)


def stars_for_answer(wrong_answers: int) -> int:
    return max(1, MOST_STARS - wrong_answers)


def points_after(puzzle: MovePuzzle, moves: Sequence[Move]) -> int:
    return points_of(puzzle.after(moves)[0].position)


def way_on(puzzle: MovePuzzle, moves: Sequence[Move]) -> tuple[Move, ...] | GoBack:
    """The best moves from where the child now is, or how far to go back."""
    if (onward := best_from(puzzle, moves)) is not None:
        return onward
    undone = (count for count in range(1, len(moves)) if best_from(puzzle, moves[:-count]) is not None)
    return GoBack(next(undone, len(moves)))
