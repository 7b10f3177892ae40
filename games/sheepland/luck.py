"""The die, the only luck after the set-up. Rolls are written down so that a game replays exactly."""

import random
from collections import deque
from collections.abc import Callable, Iterable

FACES = range(1, 7)

Die = Callable[[], int]


class Dice:
    """A `Die` that gives the `written` rolls first and then uses `rng`. `given` keeps every result."""

    def __init__(self, rng: random.Random, written: Iterable[int] = ()) -> None:
        self._rng = rng
        self.coming = deque(written)
        self.given: list[int] = []

    def __call__(self) -> int:
        self.given.append(self.coming.popleft() if self.coming else self._rng.choice(FACES))
        return self.given[-1]
