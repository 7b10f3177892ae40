import random
from itertools import product

import pytest

from games.errors import RuleError
from games.sheepland.events import Roll
from games.sheepland.legality import Refusal, allowed_actions
from games.sheepland.rules import set_up
from games.sheepland.scoring import TerrainScore, final_scores, tally, winners
from games.sheepland.state import Action, Edition
from tests.games.sheepland.tables import after, fences, legal, played, refusal, table

QUIET_TURN = ("0 herd s40 white meadow3", "0 buy s40 meadow", "0 walk s40 s39")
THREE_WALKS = ("0 walk s40 s39", "0 walk s39 s38", "0 walk s38 s37")


@pytest.mark.parametrize(("seats", "coins"), [(2, 30), (3, 20), (4, 20)])
def test_set_up_deals_coins_and_a_different_tile_each(seats, coins):
    position = set_up(Edition.LONG, seats, random.Random(0))

    assert position.coins == (coins,) * seats
    assert len(set(position.tiles)) == seats
    assert (position.black, position.white_in("town"), sum(position.white)) == ("town", 0, 18)


@pytest.mark.parametrize("seats", [1, 5])
def test_a_game_is_for_two_to_four(seats):
    with pytest.raises(ValueError, match="2 to 4"):
        set_up(Edition.LONG, seats, random.Random(0))


def test_two_players_place_alternately_and_then_the_die_is_rolled():
    position, events = played(
        table("", ""), "0 place s40", "1 place s20", "0 place s12", "1 place s28", roll=1
    )

    assert position.shepherds == (("s40", "s12"), ("s20", "s28"))
    assert [event.roll is not None for event in events] == [False, False, False, True]
    assert (position.turn, position.black) == (0, "mountain1")


def test_a_step_is_free_a_jump_costs_a_coin_and_both_leave_a_fence():
    position, events = played(table(), "0 walk s40 s39", "0 walk s39 s01")

    assert [(event.paid, event.fence) for event in events] == [(0, "s40"), (1, "s39")]
    assert (position.coins[0], position.fences, position.acting) == (19, {"s39", "s40"}, "s01")


@pytest.mark.parametrize(("coins", "paid"), [(0, 0), (1, 1)])
def test_a_boxed_in_shepherd_jumps_free_only_with_no_coin(coins, paid):
    position = table("s40 s01", "s41 s28", fences=["s39"], coins=[coins, 5])

    assert played(position, "0 walk s40 s12")[1][0].paid == paid
    assert (refusal(position, "0 walk s01 s12") is None) == bool(coins)


def test_sheep_of_either_colour_cross_the_shepherds_space():
    position, events = played(
        table("s01", "s20", "s28"), "0 herd s01 white mountain1", "0 walk s01 s02", "0 herd s02 black town"
    )

    assert [event.herded_to for event in events] == ["town", None, "desert1"]
    assert (position.white_in("town"), position.white_in("mountain1")) == (1, 0)
    assert events[-1].roll.region == "desert1"


def test_each_tile_of_a_terrain_costs_one_more():
    position, events = played(table(), "0 buy s40 meadow", "0 walk s40 s39", "0 buy s39 meadow")

    assert [event.paid for event in events] == [0, 0, 1]
    assert (position.tiles[0], position.price_of("meadow")) == (("forest", "meadow", "meadow"), 2)


def test_fifteen_of_the_27_orders_are_legal():
    orders = {
        "".join(action[0] for action in order)
        for order in product(Action, repeat=3)
        if all(order[count] in allowed_actions(order[:count]) for count in range(3))
    }

    assert orders == {
        *("www", "wwh", "wwb", "whw", "wbw", "hww", "bww", "hwh"),
        *("bwb", "hwb", "bwh", "whb", "wbh", "hbw", "bhw"),
    }


REFUSED = [
    (table(ended="fences"), "0 walk s40 s39", "game_over"),
    (table(), "3 walk s40 s39", "no_such_seat"),
    (table(), "1 walk s20 s19", "not_your_turn"),
    (table("s40", "s20"), "0 walk s40 s39", "place_first"),
    (table(), "0 place s01", "all_placed"),
    (table("s40", "s20"), "0 place s20", "occupied"),
    (table(), "0 walk s20 s19", "not_your_shepherd"),
    (table("s40 s01", "s20 s28", done=["buy"], acting="s40"), "0 walk s01 s02", "same_shepherd"),
    (table(), "0 walk s40 s43", "no_such_space"),
    (table(fences=["s39"]), "0 walk s40 s39", "fenced"),
    (table(), "0 walk s40 s40", "occupied"),
    (table(done=["herd", "buy"], acting="s40"), "0 herd s40 white field2", "must_walk"),
    (table(done=["walk", "buy"], acting="s40"), "0 buy s40 field", "walk_between"),
    (table(done=["herd"], acting="s40"), "0 herd s40 white field2", "walk_between"),
    (table(), "0 herd s40 white meadow1", "not_beside"),
    (table(), "0 buy s40 moon", "not_beside"),
    (table(), "0 herd s40 black meadow3", "no_such_sheep"),
    (table(white={}), "0 herd s40 white meadow3", "no_such_sheep"),
    (table("s01"), "0 buy s01 town", "no_town_tiles"),
    (table(prices={"meadow": 5}), "0 buy s40 meadow", "sold_out"),
    (table("s40", coins=[2], prices={"meadow": 3}), "0 buy s40 meadow", "too_few_coins"),
    (table("s40", coins=[0]), "0 walk s40 s01", "too_few_coins"),
]


@pytest.mark.parametrize(("position", "move", "code"), REFUSED)
def test_an_illegal_move_is_refused_with_its_reason(position, move, code):
    with pytest.raises(RuleError) as caught:
        after(position, move)

    assert caught.value.code == code


def test_every_refusal_has_an_example():
    assert {code for _, _, code in REFUSED} == set(Refusal)


@pytest.mark.parametrize(
    ("position", "roll"),
    [
        (table(), Roll(1, "crossed", "town", "s01", "mountain1")),
        (table(fences=["s01"]), Roll(1, "fence", "town", "s01", "town")),
        (table("s40", "s01", "s28"), Roll(1, "shepherd", "town", "s01", "town")),
        (table(black="mountain3"), Roll(6, "no_road", "mountain3", None, "mountain3")),
    ],
)
def test_the_black_sheep_crosses_the_rolled_space_if_it_is_free(position, roll):
    position, events = played(position, *QUIET_TURN, roll=roll.number)

    assert [event.roll for event in events] == [None, None, roll]
    assert (position.black, position.turn, position.done, position.acting) == (roll.to, 1, (), None)


@pytest.mark.parametrize(
    ("edition", "down", "laid"),
    [
        ("long", 17, ["ordinary", "ordinary", "ordinary"]),
        ("long", 18, ["ordinary", "ordinary", None]),
        ("long", 19, ["ordinary", None, None]),
        ("long", 20, ["final", None, None]),
        ("publisher", 19, ["ordinary", "final", "final"]),
    ],
)
def test_only_the_long_game_rations_its_final_fences(edition, down, laid):
    _, events = played(table(edition=edition, fences=fences(down)), *THREE_WALKS)

    assert [event.fence and ("final" if event.final_fence else "ordinary") for event in events] == laid


def test_the_long_game_ends_without_a_roll_when_the_turn_of_the_last_fence_is_over():
    position, events = played(table(fences=fences(31)), *THREE_WALKS)

    assert [event.ended for event in events] == [None, None, "fences"]
    assert (events[-1].roll, legal(position), final_scores(position)) == (None, set(), (24, 24, 24))
    assert final_scores(after(table(fences=fences(30)), *THREE_WALKS)) is None


def test_the_publishers_game_ends_with_the_last_seats_turn():
    last_seat = table("s20", "s28", "s40", edition="publisher", fences=fences(19), turn=2)
    turn = [move.replace("0", "2", 1) for move in QUIET_TURN]

    assert after(last_seat, *turn).ended == "fences"
    assert not after(last_seat._replace(fences=frozenset(fences(18))), *turn).ended
    assert not after(table(edition="publisher", fences=fences(19)), *QUIET_TURN).ended


def test_a_single_seat_plays_turn_after_turn():
    position = after(table(""), "0 place s40", *QUIET_TURN, "0 walk s39 s38")

    assert (position.turn, position.done) == (0, ("walk",))


@pytest.mark.parametrize(("edition", "bonus"), [("long", 3), ("publisher", 0)])
def test_points_are_told_terrain_by_terrain(edition, bonus):
    white = {"meadow1": 2, "meadow3": 1, "mountain2": 1, "town": 4, "desert1": 5}
    position = table(
        "s40",
        edition=edition,
        tiles=[["meadow", "mountain", "meadow"]],
        coins=[4],
        white=white,
        black="meadow2",
    )
    points = tally(position, 0)

    assert points.terrains == (
        TerrainScore("mountain", tiles=1, white=1, black=False, tile_worth=1),
        TerrainScore("meadow", tiles=2, white=3, black=True, tile_worth=5),
    )
    assert (points.tile_bonus, points.total) == (bonus, 1 + 10 + 4 + bonus)


def test_a_tie_is_a_shared_win():
    assert winners([30, 12, 30]) == (0, 2)
