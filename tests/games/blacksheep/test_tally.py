import random
from itertools import combinations

import pytest

from games.blacksheep.cards import Special, deck, hand_penalty, in_order, sheep_in
from games.blacksheep.tally import Pile, piles


def test_sheep_are_grouped_into_sums_and_the_rest_is_carried():
    assert piles([1, 2, 8, 9, 10, Special.FOX], 10) == [
        Pile((9, 1), 10),
        Pile((8, 2), 10),
        Pile((10,), 10),
        Pile((Special.FOX,), 15),
    ]


def test_after_five_sums_the_sheep_are_carried_one_by_one():
    assert [pile.points for pile in piles([1] * 8, 10)] == [6, 1, 1]


def test_an_empty_hand_has_no_piles():
    assert piles([], 10) == []


@pytest.mark.parametrize("within", [5, 10, 20])
def test_any_hand_is_counted_in_full_with_sums_in_the_childs_range(within):
    rng = random.Random(within)
    for _ in range(300):
        hand = rng.sample(deck(within), rng.randint(1, 25))
        result = piles(hand, within)
        added = [pile for pile in result if len(pile.cards) > 1]
        carried = sheep_in(pile.cards[0] for pile in result if len(pile.cards) == 1)
        sums = sum(len(pile.cards) - 1 for pile in added)

        assert in_order(card for pile in result for card in pile.cards) == in_order(hand)
        assert sum(pile.points for pile in result) == hand_penalty(hand)
        assert all(sum(pile.cards) == pile.points <= within for pile in added)
        assert sums <= 5
        assert sums == 5 or all(one + other > within for one, other in combinations(carried, 2))
