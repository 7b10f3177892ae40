"""Clues about secret tiles: "red forest", "red forest or marsh", "red not forest and not marsh"."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import permutations

SHEPHERDS = ("red", "blue", "yellow", "green")  # By seat.

Deal = tuple[str, ...]  # Each seat's terrain. No two are alike.


@dataclass(frozen=True)
class Clue:
    """The seat holds one of these terrains, or else none of them."""

    seat: int
    terrains: tuple[str, ...]
    holds: bool

    def allows(self, terrain: str) -> bool:
        return (terrain in self.terrains) == self.holds

    def is_true_of(self, deal: Deal) -> bool:
        return self.allows(deal[self.seat])


def read_clue(text: str) -> Clue:
    shepherd, *words = text.split()
    terrains = tuple(word for word in words if word not in ("not", "and", "or"))
    return Clue(SHEPHERDS.index(shepherd), terrains, "not" not in words)


def deals_allowed(seats: int, tiles: Sequence[str], clues: Iterable[str]) -> list[Deal]:
    read = [read_clue(clue) for clue in clues]
    return [deal for deal in permutations(tiles, seats) if all(clue.is_true_of(deal) for clue in read)]
