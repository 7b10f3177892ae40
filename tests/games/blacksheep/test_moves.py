import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.blacksheep.cards import Laid
from games.blacksheep.moves import Farmer, Fox, Pair, parse_move
from games.errors import MalformedError

NOTATIONS = [
    *("match 7", "match K12", "pair 6+1=7", "pair 9-K4=K5", "swap 0", "swap none", "show 8", "show none"),
    *("farmer", "fox", "call", "draw", "take", "baa", "catch"),
]


@pytest.mark.parametrize("text", NOTATIONS)
def test_a_move_is_written_as_it_was_read(text):
    assert str(parse_move(text)) == text


def test_a_wrong_sum_is_still_a_readable_move():
    assert parse_move("pair 6-K1=9") == Pair(6, "-", Laid(1, king=True), Laid(9))


def test_different_one_word_moves_are_not_equal():
    assert Farmer() == Farmer()
    assert Farmer() != Fox()


@pytest.mark.parametrize(
    "text",
    ["", "0 draw", "draw\n", "Draw", "match", "match -1", "match ٧", "match 07", "pair 2*3=6", "show K2"],
)
def test_text_outside_the_notation_is_malformed(text):
    with pytest.raises(MalformedError):
        parse_move(text)


def test_a_huge_number_is_malformed_and_is_not_echoed_in_full():
    with pytest.raises(MalformedError) as caught:
        parse_move("show " + "9" * 10_000)

    assert len(str(caught.value)) < 100


@settings(derandomize=True, deadline=None, database=None)
@given(st.sampled_from(NOTATIONS), st.integers(0, 12), st.text(max_size=3))
def test_a_damaged_move_is_malformed_or_means_exactly_what_it_says(notation, place, junk):
    text = notation[:place] + junk + notation[place + 1 :]
    try:
        move = parse_move(text)
    except MalformedError:
        return
    assert str(move) == text
