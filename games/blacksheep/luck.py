"""Reshuffles, the only luck after the deal. They are written down so that a game replays exactly."""

import random
from collections import Counter
from collections.abc import Callable, Iterable

from games.blacksheep.cards import Card
from games.errors import MalformedError

Shuffle = Callable[[list[Card]], list[Card]]
"""Takes the discards and gives the new draw pile, top first."""


class Shuffler:
    """A `Shuffle` that gives the `written` piles first and then uses `rng`. `given` keeps every result."""

    def __init__(self, rng: random.Random, written: Iterable[Iterable[Card]] = ()) -> None:
        self._rng = rng
        self.coming = [list(pile) for pile in written]
        self.given: list[list[Card]] = []

    def __call__(self, cards: list[Card]) -> list[Card]:
        pile = self.coming.pop(0) if self.coming else self._rng.sample(cards, len(cards))
        if Counter(pile) != Counter(cards):
            raise MalformedError(
                f"shuffles[{len(self.given)}] must hold the cards being reshuffled: "
                + ", ".join(map(str, cards))
            )
        self.given.append(pile)
        return list(pile)
