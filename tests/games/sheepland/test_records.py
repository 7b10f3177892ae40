import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.errors import MalformedError
from games.sheepland.records import dump_position, replay
from tests.games.sheepland.tables import stored, table

RECORDED_GAMES = sorted(Path(__file__).with_name("recorded").glob("*.json"))
TURN = ("0 herd s40 white meadow3", "0 buy s40 meadow", "0 walk s40 s39")


def record(*moves, options=None, **position):
    return {"options": options or {}, "position": stored() | position, "moves": list(moves)}


@pytest.mark.parametrize("path", RECORDED_GAMES, ids=lambda path: path.stem)
def test_a_recorded_game_still_ends_as_it_did(path):
    game = json.loads(path.read_text())
    result = replay(game)

    assert {key: result[key] for key in game["expect"]} == game["expect"]


def test_replay_stops_before_the_first_illegal_move():
    result = replay(record(*TURN[:2], "0 buy s40 field", TURN[2], coins=[0, 5, 5]))

    assert (result["refused"], result["refusal"], result["scores"]) == (2, "must_walk", None)
    assert result["legal"] == ["0 walk s40 s39", "0 walk s40 s41"]
    assert (result["position"]["done"], result["position"]["acting"]) == (["herd", "buy"], "s40")


def test_written_dice_are_used_in_order_and_the_rest_are_kept():
    position = replay(record(*TURN, dice=[2, 5, 1]))["position"]

    assert (position["black"], position["dice"]) == ("desert1", [5, 1])


def test_when_the_dice_run_out_every_replay_goes_the_same_way():
    reached = {replay(record(*TURN))["position"]["black"] for _ in range(10)}

    assert len(reached) == 1
    assert reached != {"town"}


@pytest.mark.parametrize(
    ("game", "complaint"),
    [
        ([], "record must be an object"),
        ({"moves": []}, 'record has no "position"'),
        ({"position": stored()}, 'record has no "moves"'),
        (record(options={"edition": "short"}), 'options.edition must be one of "long", "publisher"'),
        (record(shepherds=[]), "position.shepherds must be a list of 1 to 4 seats"),
        (record(shepherds=[["s01", "s02"], [], []]), "position.shepherds[0] must be a list of at most 1"),
        (record(shepherds=[["s43"], [], []]), 'position.shepherds[0][0] must be a space from "s01" to "s42"'),
        (record(shepherds=[["s01"], ["s01"], ["s02"]]), "more than one fence or shepherd on s01"),
        (record(shepherds=[["s01"], [], []]), "position.turn must be a seat that has a shepherd to place"),
        (record(shepherds=[["s01"], [], []], done=["buy"], acting="s01"), "position.done must be empty"),
        (record(fences=["s40"]), "more than one fence or shepherd on s40"),
        (record(coins=[1, 2]), "position.coins must be a list of 3"),
        (record(coins=[1, 2, -1]), "position.coins[2]"),
        (record(tiles=[["town"], [], []]), "position.tiles[0][0]"),
        (record(white={"meadow4": 1}), "a key of position.white must be one of"),
        (record(white={"meadow1": True}), "position.white.meadow1"),
        (record(black="meadow"), "position.black"),
        (record(prices={"field": 6}), "position.prices.field must be a whole number from 0 to 5"),
        (record(turn=3), "position.turn"),
        (record(done=["walk"] * 3, acting="s40"), "position.done must be a list of at most 2"),
        (record(done=["buy", "buy"], acting="s40"), 'position.done[1] must be one of "walk", "herd"'),
        (record(done=["buy"]), '"done" and "acting"'),
        (record(done=["buy"], acting="s20"), "position.acting"),
        (record(dice=[7]), "position.dice[0] must be a whole number from 1 to 6"),
        (record("walk s40 s39"), "moves[0]: 'walk s40 s39' does not start with a seat number"),
        (
            record(TURN[0], "0 herd s40 pink field2"),
            "moves[1]: 'herd s40 pink field2' is not a Sheepland move",
        ),
        (record(5), "moves[0] must be text"),
    ],
)
def test_a_malformed_record_is_told_what_is_wrong_and_where(game, complaint):
    with pytest.raises(MalformedError) as caught:
        replay(game)

    assert complaint in str(caught.value)


words = st.sampled_from(["", "s40", "town", "meadow", "meadow3", "walk", "fences"])
any_json = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 7) | st.floats() | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=2),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.sampled_from(list(dump_position(table()))), any_json)
def test_any_value_in_any_field_is_replayed_or_called_malformed(key, value):
    try:
        result = replay(record(*TURN, **{key: value}))
    except MalformedError:
        return
    assert json.dumps(result)
