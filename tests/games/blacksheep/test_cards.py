from collections import Counter

import pytest

from games.blacksheep.cards import Special, deck, in_order, penalty, sheep_in


@pytest.mark.parametrize("within", [5, 10, 20])
def test_every_deck_has_56_sheep_and_the_same_special_cards(within):
    cards = deck(within)

    assert len(sheep_in(cards)) == 56
    assert set(sheep_in(cards)) == set(range(1, within + 1))
    specials = Counter(card for card in cards if isinstance(card, Special))
    assert specials == {"farmer": 5, "fox": 5, "king": 3, "black": 3}


@pytest.mark.parametrize(
    ("within", "copies"),
    [(5, {1: 12, 2: 11, 5: 11}), (10, {1: 6, 6: 6, 7: 5, 10: 5}), (20, {10: 4, 11: 2, 16: 2, 17: 1, 20: 1})],
)
def test_higher_sheep_are_rarer(within, copies):
    assert {number: deck(within).count(number) for number in copies} == copies


def test_a_sheep_costs_its_number_and_a_black_sheep_twice_any_other_special():
    assert [penalty(card) for card in (1, 17, *Special)] == [1, 17, 15, 15, 15, 30]


def test_a_hand_is_ordered_by_number_with_special_cards_last():
    assert in_order([Special.BLACK, 20, Special.FARMER, 3]) == (3, 20, Special.FARMER, Special.BLACK)
