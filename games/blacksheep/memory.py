"""Where the black sheep are, as far as an attentive player can tell from what the table has seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb
from typing import Self

from games.blacksheep.cards import SPECIAL_COPIES, Special
from games.blacksheep.events import Event
from games.blacksheep.moves import Move, Swap
from games.blacksheep.seat_view import SeatView

ALL_BLACK_SHEEP = SPECIAL_COPIES[Special.BLACK]


@dataclass(frozen=True)
class BlackSheepMemory:
    view: SeatView
    known: tuple[int, ...]  # By seat, how many it is sure to hold.

    @classmethod
    def recall(cls, view: SeatView, history: Sequence[Event]) -> Self:
        """A black sheep leaves a hand only by a swap, so the swaps tell the whole story."""
        known = [0] * len(view.hand_sizes)
        for event in history:
            match event.move:
                case Swap(to=int(to)):
                    known[event.seat] = max(known[event.seat] - 1, 0)
                    known[to] += 1
                case Swap():
                    known[event.seat] = max(known[event.seat], 1)
        known[view.seat] = view.hand.count(Special.BLACK)
        return cls(view, tuple(known))

    @property
    def unseen(self) -> int:
        """How many black sheep could be anywhere among the hidden cards."""
        return max(ALL_BLACK_SHEEP - sum(self.known), 0)

    @property
    def hidden_cards(self) -> int:
        return self.view.draw_size + sum(map(self.hidden_in, range(len(self.known))))

    def hidden_in(self, seat: int) -> int:
        return 0 if seat == self.view.seat else max(self.view.hand_sizes[seat] - self.known[seat], 0)

    def swap_knockout_chance(self, to: int) -> float:
        """The chance that seat `to` holds two already, so that handing over a third loses the round."""
        return self._chance_among(self.hidden_in(to), needed=ALL_BLACK_SHEEP - 1 - self.known[to])

    def gives_knockout(self, move: Move) -> bool:
        """Whether `move` is sure to hand someone their third black sheep."""
        return isinstance(move, Swap) and move.to is not None and self.swap_knockout_chance(move.to) == 1

    def draw_knockout_chance(self, count: int) -> float:
        """The chance that drawing `count` cards brings this seat all three."""
        needed = ALL_BLACK_SHEEP - self.known[self.view.seat]
        return self._chance_among(min(count, self.view.draw_size), needed)

    def _chance_among(self, cards: int, needed: int) -> float:
        """The chance that `needed` given black sheep are all among `cards` of the hidden cards."""
        if needed <= 0:
            return 1.0
        if needed > min(self.unseen, cards):
            return 0.0
        return comb(cards, needed) / comb(self.hidden_cards, needed)
