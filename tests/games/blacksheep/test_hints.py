import pytest

from games.blacksheep.events import Event
from games.blacksheep.hints import suggest
from games.blacksheep.moves import Swap
from games.blacksheep.seat_view import view_for
from games.errors import RuleError
from tests.games.blacksheep.tables import table


@pytest.mark.parametrize(
    ("hand", "threat", "hint"),
    [
        ("3 6 9 king fox black", None, "pair 6+3=9"),
        ("6 9 king", None, "match 6"),
        ("9 9 king", None, "pair 6+K3=9"),
        ("1 9 9 black", None, "swap 1"),
        ("9 black", None, "draw"),
        ("6 9 farmer", "farmer", "match 6"),
        ("9 king", "farmer", "take"),
        ("2 9", "fox", "show 2"),
        ("2 9 fox", "fox", "fox"),
    ],
)
def test_the_hint_is_the_plainest_good_move(hand, threat, hint):
    assert str(suggest(view_for(table(hand, "1", threat=threat), 0))) == hint


def test_a_king_is_spent_when_that_goes_out():
    view = view_for(table("6 king", "1", within=20), 0)

    assert len(view.shed_by(suggest(view))) == 2


def test_a_hint_that_knows_the_history_does_not_give_away_a_knockout():
    view = view_for(table("2 9 black", "black black"), 0)

    assert str(suggest(view, [Event(0, Swap(1)), Event(0, Swap(1))])) == "draw"


def test_out_of_turn_the_hint_is_baa_or_there_is_none():
    assert str(suggest(view_for(table("9", "1", turn=1, quiet=0), 0))) == "baa"
    with pytest.raises(RuleError):
        suggest(view_for(table("9", "1", turn=1), 0))
