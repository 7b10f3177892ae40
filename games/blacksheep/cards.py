"""The cards, the three decks, and what a card costs when it is left in a hand."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum


class Special(StrEnum):
    FARMER = "farmer"
    FOX = "fox"
    KING = "king"
    BLACK = "black"


Card = int | Special
"""A sheep card is just its number."""

DECK_SIZE = 72
SPECIAL_COPIES = {Special.FARMER: 5, Special.FOX: 5, Special.KING: 3, Special.BLACK: 3}
SPECIAL_PENALTIES = {Special.FARMER: 15, Special.FOX: 15, Special.KING: 15, Special.BLACK: 30}

# For each deck, the copies of sheep 1, sheep 2, and so on.
SHEEP_COPIES = {
    5: (12, 11, 11, 11, 11),
    10: (6,) * 6 + (5,) * 4,
    20: (4,) * 10 + (2,) * 6 + (1,) * 4,
}

_SPECIAL_ORDER = {special: place for place, special in enumerate(Special, start=max(SHEEP_COPIES) + 1)}


@dataclass(frozen=True)
class Laid:
    """A card on the pen, or on its way there: a sheep, or a king with the number named for it."""

    number: int
    king: bool = False

    @property
    def card(self) -> Card:
        return Special.KING if self.king else self.number

    def __str__(self) -> str:
        return f"K{self.number}" if self.king else str(self.number)


@dataclass(frozen=True)
class Options:
    within: int = 10
    gentle: bool = False


def deck(within: int) -> list[Card]:
    """All 72 cards of the deck whose highest sheep is `within`, unshuffled."""
    cards: list[Card] = []
    for number, copies in enumerate(SHEEP_COPIES[within], start=1):
        cards += [number] * copies
    for special, copies in SPECIAL_COPIES.items():
        cards += [special] * copies
    return cards


def penalty(card: Card) -> int:
    return card if isinstance(card, int) else SPECIAL_PENALTIES[card]


def hand_penalty(cards: Iterable[Card]) -> int:
    return sum(map(penalty, cards))


def sheep_in(cards: Iterable[Card]) -> list[int]:
    """The true sheep cards among `cards`: kings and black sheep are not."""
    return [card for card in cards if isinstance(card, int)]


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Sheep from low to high, then the special cards."""
    return tuple(sorted(cards, key=lambda card: card if isinstance(card, int) else _SPECIAL_ORDER[card]))
