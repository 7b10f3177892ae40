"""Sorting a hand into piles, so that a child can add up their own penalty points."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.blacksheep.cards import Card, hand_penalty, in_order, sheep_in

MOST_SUMS = 5


@dataclass(frozen=True)
class Pile:
    """Several sheep are added by the child, card by card. A single card is just carried."""

    cards: tuple[Card, ...]
    points: int


def piles(hand: Sequence[Card], within: int) -> list[Pile]:
    """The whole hand in piles: those to add come first, and none of them comes to more than `within`."""
    carried = list(hand)
    to_add: list[Pile] = []
    sums_left = MOST_SUMS
    while sheep := _sheep_to_add(sheep_in(carried), within, sums_left):
        to_add.append(Pile(tuple(sheep), hand_penalty(sheep)))
        sums_left -= len(sheep) - 1
        for card in sheep:
            carried.remove(card)
    return to_add + [Pile((card,), hand_penalty([card])) for card in in_order(carried)]


def _sheep_to_add(sheep: list[int], within: int, most_sums: int) -> list[int]:
    """Biggest first: children count on from the bigger number, and small sheep are left for later piles."""
    falling = sorted(sheep, reverse=True)
    for start, biggest in enumerate(falling):
        pile = [biggest]
        for card in falling[start + 1 :]:
            if len(pile) <= most_sums and sum(pile) + card <= within:
                pile.append(card)
        if len(pile) > 1:
            return pile
    return []
