import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.blacksheep.records import dump_position, load_position, replay
from games.errors import MalformedError
from tests.games.blacksheep.tables import after, table

RECORDED_GAMES = sorted(Path(__file__).with_name("recorded").glob("*.json"))
POSITION = {"hands": [[1, 7, 9, 9, 9], [2, "fox"]], "pen": [3, "K4", 6], "draw": [], "turn": 0}


def record(*moves, options=None, **position):
    return {"options": options or {}, "position": POSITION | position, "moves": list(moves)}


@pytest.mark.parametrize("path", RECORDED_GAMES, ids=lambda path: path.stem)
def test_a_recorded_game_still_ends_as_it_did(path):
    game = json.loads(path.read_text())
    result = replay(game)

    assert {key: result[key] for key in game["expect"]} == game["expect"]


def test_replay_stops_before_the_first_illegal_move():
    result = replay(record("0 pair 6+1=7", "1 match 2", "1 fox"))

    assert (result["refused"], result["refusal"]) == (1, "no_match")
    assert sorted(result["legal"]) == ["1 draw", "1 fox"]
    assert result["position"]["pen"] == [3, "K4", 6, 1, 7]


def test_written_shuffles_are_used_in_order_and_the_rest_are_kept():
    position = replay(record("0 draw", shuffles=[["king", 3], [8]]))["position"]

    assert (position["hands"][0][-1], position["draw"], position["shuffles"]) == ("king", [3], [[8]])


def test_when_the_shuffles_run_out_every_replay_goes_the_same_way():
    game = record("0 draw", pen=list(range(1, 11)))

    assert replay(game) == replay(game)
    assert len(replay(game)["position"]["draw"]) == 8


def test_nobody_is_caught_in_a_gentle_position():
    assert replay(record("1 catch", quiet=0))["refused"] is None
    assert replay(record("1 catch", quiet=0, options={"gentle": True}))["refused"] == 0


def test_a_round_that_ended_with_an_empty_pen_can_be_stored():
    round_ = after(table("1", "2", threat="farmer"), "0 take")

    assert load_position(round_.options, dump_position(round_)) == round_


@pytest.mark.parametrize(
    ("game", "complaint"),
    [
        ([], "record must be an object"),
        ({"moves": []}, 'record has no "position"'),
        (record(options={"within": 12}), "options.within must be one of 5, 10, 20, not 12"),
        (record(options={"within": 10.0}), "options.within"),
        (record(options={"gentle": 1}), "options.gentle"),
        (record(hands=[[1]]), "position.hands must be a list of 2 to 6 hands"),
        (record(hands=[[1], [2, 11]]), "position.hands[1][1] must be a whole number from 1 to 10"),
        (record(draw=[True]), "position.draw[0]"),
        (record(draw=["wolf"]), "position.draw[0]"),
        (record(draw=[1] * 70), "the deck has only 72"),
        (record(pen=[]), "position.pen must hold a card"),
        (record(pen=["K11"]), "position.pen[0]"),
        (record(pen=["king"]), "position.pen[0]"),
        (record(side=[4]), "position.side[0]"),
        (record(turn=2), "position.turn"),
        (record(turns=-1), "position.turns"),
        (record(quiet=2), "position.quiet"),
        (record(threat="king"), "position.threat"),
        (record(ended="out"), '"ended" and "scores"'),
        (record(ended="out", scores=[0]), "position.scores"),
        (record("0 draw", shuffles=[[3, 4]]), "shuffles[0] must hold the cards being reshuffled: 3, king"),
        (record("draw"), "moves[0]: 'draw' does not start with a seat number"),
        (record("0 draw", "1 jump"), "moves[1]: 'jump' is not a Black Sheep move"),
        (record(5), "moves[0] must be text"),
    ],
)
def test_a_malformed_record_is_told_what_is_wrong_and_where(game, complaint):
    with pytest.raises(MalformedError) as caught:
        replay(game)

    assert complaint in str(caught.value)


any_json = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 12) | st.floats() | st.sampled_from(["", "fox", "K3", "out"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("key"), inner),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.sampled_from(list(dump_position(table("1", "2")))), any_json)
def test_any_value_in_any_field_is_replayed_or_called_malformed(key, value):
    try:
        result = replay(record("0 draw", "1 fox", "0 show 1", **{key: value}))
    except MalformedError:
        return
    assert json.dumps(result)
