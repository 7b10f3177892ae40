"""What a puzzle of moves asks for. Any legal moves that meet the goal are a solution."""

from dataclasses import dataclass
from enum import StrEnum

from games.sheepland.puzzles.parts import Part, roads_round, spaces_in, within_reach
from games.sheepland.scoring import tally
from games.sheepland.state import Position


class Flaw(StrEnum):
    FLAG_TOO_SOON = "flag_too_soon"
    CUT_OFF = "cut_off"
    ESCAPED = "escaped"
    STUCK = "stuck"
    OUT_OF_MOVES = "out_of_moves"
    TOO_FEW_POINTS = "too_few_points"


@dataclass(frozen=True)
class Failure:
    flaw: Flaw
    places: tuple[str, ...] = ()  # The spaces or regions that show it.


@dataclass(frozen=True)
class Reach:
    """Pick up every apple, and end on the flag."""

    flag: str
    apples: tuple[str, ...] = ()

    def apples_left(self, position: Position) -> tuple[str, ...]:
        # Every space that the shepherd has stood on holds the shepherd or a fence.
        return tuple(apple for apple in self.apples if apple not in position.blocked)

    def is_met(self, position: Position) -> bool:
        return self.flag in position.shepherds[0] and not self.apples_left(position)

    def wanting(self, position: Position) -> tuple[str, ...]:
        return self.apples_left(position) or (self.flag,)

    def failure(self, position: Position, part: Part, may_jump: bool) -> Failure | None:
        if self.flag in position.blocked:
            return Failure(Flaw.FLAG_TOO_SOON, self.apples_left(position))
        if may_jump:
            return None
        reach = within_reach(position.shepherds[0][0], spaces_in(part) - position.fences)
        lost = tuple(space for space in (*self.apples_left(position), self.flag) if space not in reach)
        return Failure(Flaw.CUT_OFF, lost) if lost else None


@dataclass(frozen=True)
class Gather:
    """Have this many white sheep in the region."""

    region: str
    sheep: int

    def is_met(self, position: Position) -> bool:
        return position.white_in(self.region) >= self.sheep

    def wanting(self, position: Position) -> tuple[str, ...]:
        return (self.region,)

    def failure(self, position: Position, part: Part, may_jump: bool) -> Failure | None:
        gates = roads_round(self.region) & spaces_in(part)
        return Failure(Flaw.CUT_OFF, (self.region,)) if gates <= position.fences else None


@dataclass(frozen=True)
class FenceIn:
    """Have a fence on every road round the black sheep, wherever he is by then."""

    def is_met(self, position: Position) -> bool:
        return roads_round(position.black) <= position.fences

    def wanting(self, position: Position) -> tuple[str, ...]:
        return tuple(sorted(roads_round(position.black) - position.fences))

    def failure(self, position: Position, part: Part, may_jump: bool) -> Failure | None:
        if not roads_round(position.black) <= spaces_in(part):
            return Failure(Flaw.ESCAPED, (position.black,))
        return None


@dataclass(frozen=True)
class Earn:
    """End the game with at least these points. More is better."""

    points: int

    def is_met(self, position: Position) -> bool:
        return bool(position.ended) and points_of(position) >= self.points

    def wanting(self, position: Position) -> tuple[str, ...]:
        return ()

    def failure(self, position: Position, part: Part, may_jump: bool) -> Failure | None:
        return Failure(Flaw.TOO_FEW_POINTS) if position.ended else None


Goal = Reach | Gather | FenceIn | Earn


def points_of(position: Position) -> int:
    return tally(position, 0).total
