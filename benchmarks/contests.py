"""What the two games' contests share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import TypeVar

Player = TypeVar("Player")
Scores = Sequence[int]


@dataclass
class Results:
    """One sample for each seed, as the two games played from it are not independent."""

    win_shares: list[float] = field(default_factory=list)
    scores: list[float] = field(default_factory=list)
    rival_scores: list[float] = field(default_factory=list)
    slowest_ms: float = 0.0

    def add_both_ways(
        self,
        seats: int,
        player: Player,
        rival: Player,
        play: Callable[[list[Player]], Scores],
        winners: Callable[[Scores], Iterable[int]],
    ) -> None:
        """The two sit alternately and play twice, swapping seats: an even match gives 50%."""
        shares, own, rivals = [], [], []
        for side in (0, 1):
            scores = play([player if seat % 2 == side else rival for seat in range(seats)])
            shares.append(fmean(seat % 2 == side for seat in winners(scores)))
            own.append(fmean(scores[side::2]))
            rivals.append(fmean(scores[1 - side :: 2]))
        self.win_shares.append(fmean(shares))
        self.scores.append(fmean(own))
        self.rival_scores.append(fmean(rivals))
