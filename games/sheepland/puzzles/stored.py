"""A puzzle as JSON: a game record with no moves yet, and what is asked of it."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from games.sheepland.puzzles import goals, questions
from games.sheepland.puzzles.puzzle import MovePuzzle, Puzzle, QuestionPuzzle
from games.sheepland.puzzles.solver import best_solution, the_answer
from games.sheepland.records import dump_record, load_options, load_position
from games.sheepland.state import Action

# These names and the classes' fields are in stored attempts, so they must stay as they are.
_KINDS: dict[str, Any] = {
    "reach": goals.Reach,
    "gather": goals.Gather,
    "fence_in": goals.FenceIn,
    "earn": goals.Earn,
    "how_many": questions.HowMany,
    "which_most": questions.WhichMost,
    "where_to": questions.WhereTo,
    "which_roll": questions.WhichRoll,
    "how_likely": questions.HowLikely,
    "best_buy": questions.BestBuy,
    "secret": questions.Secret,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}


def kind_of(puzzle: Puzzle) -> str:
    return _NAMES[type(puzzle.goal if isinstance(puzzle, MovePuzzle) else puzzle.question)]


def dump_puzzle(puzzle: Puzzle) -> dict[str, Any]:
    shared = {"name": puzzle.name, "part": sorted(puzzle.part)}
    kind = {"kind": kind_of(puzzle)}
    if isinstance(puzzle, QuestionPuzzle):
        return dump_record(puzzle.start, ()) | shared | {"question": kind | asdict(puzzle.question)}
    limits = {"moves": puzzle.most_moves, "actions": list(map(str, puzzle.actions)), "jumps": puzzle.jumps}
    asked = {"goal": kind | asdict(puzzle.goal), "limits": limits}
    return dump_record(puzzle.start, (), puzzle.dice) | shared | asked


def dump_solved(puzzle: Puzzle) -> dict[str, Any]:
    """With the best solution as its `moves`, or with its `answer`."""
    if isinstance(puzzle, QuestionPuzzle):
        return dump_puzzle(puzzle) | {"answer": the_answer(puzzle)}
    return dump_puzzle(puzzle) | {"moves": [f"0 {move}" for move in best_solution(puzzle)]}


def load_puzzle(stored: Mapping[str, Any]) -> Puzzle:
    """Reads back what `dump_puzzle` wrote; it is not for untrusted input."""
    start = load_position(load_options(stored["options"]), stored["position"])
    name, part = stored["name"], frozenset(stored["part"])
    if "question" in stored:
        return QuestionPuzzle(name, start, part, _load_asked(stored["question"]))
    limits = stored["limits"]
    return MovePuzzle(
        name,
        start,
        part,
        _load_asked(stored["goal"]),
        dice=tuple(stored["position"]["dice"]),
        most_moves=limits["moves"],
        actions=tuple(map(Action, limits["actions"])),
        jumps=limits["jumps"],
    )


def _load_asked(stored: Mapping[str, Any]) -> Any:
    fields = {key: tuple(value) if isinstance(value, list) else value for key, value in stored.items()}
    del fields["kind"]
    return _KINDS[stored["kind"]](**fields)
