"""Finding the best solution by trying everything, and the one answer to a question."""

from collections.abc import Sequence

from games.sheepland.moves import Move
from games.sheepland.puzzles.goals import Earn, points_of
from games.sheepland.puzzles.puzzle import MovePuzzle, QuestionPuzzle, Stage
from games.sheepland.rules import advance, roll_is_due, roll_of

# A search must fit in a request. A puzzle that needs more is too big for a child as well.
MOST_STAGES = 5000


class BadPuzzleError(Exception):
    """The puzzle has no solution, has not exactly one answer, or is too big to search."""


def _search(puzzle: MovePuzzle, start: Stage) -> tuple[Move, ...] | None:
    """Breadth first. The best solution has the most points if points are the goal, else the fewest moves."""
    paths: dict[Stage, tuple[Move, ...]] = {start: ()}
    queue, solved = [start], []
    for stage in queue:
        if puzzle.is_solved(stage):
            solved.append(stage)
            if not isinstance(puzzle.goal, Earn):
                break
        for move in puzzle.moves(stage):
            if (reached := _after(puzzle, stage, move)) not in paths:
                paths[reached] = (*paths[stage], move)
                queue.append(reached)
        if len(paths) > MOST_STAGES:
            raise BadPuzzleError(f"{puzzle.name} has more than {MOST_STAGES} stages")
    # Of equal scores, the one with most walks has no idle herding in it.
    best = max(
        solved, key=lambda stage: (points_of(stage.position), len(stage.position.fences)), default=None
    )
    return None if best is None else paths[best]


def best_from(puzzle: MovePuzzle, moves: Sequence[Move]) -> tuple[Move, ...] | None:
    """The best way on from where `moves` lead, or None if the goal can no longer be met."""
    return _search(puzzle, puzzle.after(moves)[0])


def best_solution(puzzle: MovePuzzle) -> tuple[Move, ...]:
    if not (moves := best_from(puzzle, ())):
        raise BadPuzzleError(f"{puzzle.name} cannot be solved, or is solved already")
    return moves


def the_answer(puzzle: QuestionPuzzle) -> str:
    answers = [option for option in puzzle.options if puzzle.question.allows(puzzle.start, option)]
    if len(answers) != 1:
        raise BadPuzzleError(f"{puzzle.name} has {len(answers)} answers")
    return answers[0]


def _after(puzzle: MovePuzzle, stage: Stage, move: Move) -> Stage:
    position = advance(stage.position, move)
    if roll_is_due(position):
        position = position._replace(black=roll_of(position, puzzle.next_roll(stage)).to)
    return Stage(position, stage.moves_made + 1)
