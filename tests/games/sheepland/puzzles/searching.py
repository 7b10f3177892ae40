from games.sheepland.moves import parse_move
from games.sheepland.puzzles.course import COURSE
from games.sheepland.puzzles.puzzle import MovePuzzle, QuestionPuzzle, Stage

PUZZLES = {puzzle.name: puzzle for chapter in COURSE.values() for puzzle in chapter}
MOVE_PUZZLES = [name for name, puzzle in PUZZLES.items() if isinstance(puzzle, MovePuzzle)]
QUESTIONS = [name for name, puzzle in PUZZLES.items() if isinstance(puzzle, QuestionPuzzle)]


def moves(*notations):
    return [parse_move(notation) for notation in notations]


def walk(start, *spaces):
    return moves(*(f"walk {here} {there}" for here, there in zip((start, *spaces), spaces, strict=False)))


def every_stage(puzzle):
    """Depth first and through the full rules, so that it shares no short cut with the solver."""
    seen, waiting = set(), [Stage(puzzle.start)]
    while waiting:
        if (stage := waiting.pop()) not in seen:
            seen.add(stage)
            waiting += [puzzle.play(stage, move)[0] for move in puzzle.moves(stage)]
    return seen
