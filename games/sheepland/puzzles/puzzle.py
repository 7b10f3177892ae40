"""The two kinds of puzzle, and making a move in one."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from games.errors import RuleError
from games.sheepland.events import Event
from games.sheepland.island import SPACES
from games.sheepland.legality import legal_moves
from games.sheepland.moves import Move, Walk, action_of
from games.sheepland.puzzles.goals import Failure, Flaw, Goal
from games.sheepland.puzzles.parts import Part, spaces_in
from games.sheepland.puzzles.questions import Question
from games.sheepland.rules import play
from games.sheepland.state import ACTIONS_PER_TURN, Action, Position


class PuzzleRefusal(StrEnum):
    NOT_IN_THIS_PUZZLE = "not_in_this_puzzle"  # The game would allow it, but the puzzle's limits do not.
    TRY_IS_OVER = "try_is_over"


@dataclass(frozen=True)
class QuestionPuzzle:
    name: str
    start: Position
    part: Part
    question: Question

    @property
    def options(self) -> tuple[str, ...]:
        return self.question.options(self.start)


class Stage(NamedTuple):
    """How far a try has come."""

    position: Position
    moves_made: int = 0


@dataclass(frozen=True)
class MovePuzzle:
    """For one seat with one shepherd. The limits only take moves away, so a solution is legal in the game."""

    name: str
    start: Position
    part: Part
    goal: Goal
    dice: tuple[int, ...]  # One for each turn that `most_moves` can finish.
    most_moves: int
    actions: tuple[Action, ...] = (Action.WALK,)
    jumps: bool = False  # Whether a coin may be spent on a jump.

    def is_solved(self, stage: Stage) -> bool:
        return self.goal.is_met(stage.position)

    def failure(self, stage: Stage) -> Failure | None:
        """Only what a child can see has gone wrong. The solver may know sooner, and tells if asked."""
        position = stage.position
        if self.is_solved(stage):
            return None
        if failure := self.goal.failure(position, self.part, self._may_jump(position)):
            return failure
        if stage.moves_made >= self.most_moves:
            return Failure(Flaw.OUT_OF_MOVES, self.goal.wanting(position))
        return None if self._allowed(position) else Failure(Flaw.STUCK, position.shepherds[0])

    def moves(self, stage: Stage) -> list[Move]:
        return [] if self.is_solved(stage) or self.failure(stage) else self._allowed(stage.position)

    def play(self, stage: Stage, move: Move) -> tuple[Stage, Event]:
        if self.is_solved(stage) or self.failure(stage):
            raise RuleError(PuzzleRefusal.TRY_IS_OVER)
        position, event = play(stage.position, 0, move, lambda: self.next_roll(stage))
        if move not in self._allowed(stage.position):
            raise RuleError(PuzzleRefusal.NOT_IN_THIS_PUZZLE)
        return Stage(position, stage.moves_made + 1), event

    def after(self, moves: Iterable[Move]) -> tuple[Stage, list[Event]]:
        stage, events = Stage(self.start), []
        for move in moves:
            stage, event = self.play(stage, move)
            events.append(event)
        return stage, events

    def next_roll(self, stage: Stage) -> int:
        return self.dice[stage.moves_made // ACTIONS_PER_TURN]

    def _may_jump(self, position: Position) -> bool:
        return self.jumps and position.coins[0] > 0

    def _allowed(self, position: Position) -> list[Move]:
        may_jump = self._may_jump(position)
        return [move for move in legal_moves(position, 0, jumps=may_jump) if self._is_within(move, may_jump)]

    def _is_within(self, move: Move, may_jump: bool) -> bool:
        if isinstance(move, Walk):
            return move.to in spaces_in(self.part) and (may_jump or move.to in SPACES[move.space].adjacent)
        return action_of(move) in self.actions


Puzzle = QuestionPuzzle | MovePuzzle
