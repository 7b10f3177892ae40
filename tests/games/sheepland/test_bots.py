import random

import pytest

from games.errors import RuleError
from games.sheepland.bots import Level, choose_move
from games.sheepland.bots.guessing import guess_starting_tiles
from games.sheepland.events import Event
from games.sheepland.island import TERRAINS
from games.sheepland.luck import Dice
from games.sheepland.moves import Colour, Herd
from games.sheepland.rules import play, set_up
from games.sheepland.scoring import scores
from games.sheepland.seat_view import view_for
from games.sheepland.state import Edition
from tests.games.sheepland.tables import fences, random_game, table, with_other_secrets

SOLD_OUT = {terrain.value: 5 for terrain in TERRAINS}


def choice(level, position, history=(), seed=0):
    return choose_move(level, view_for(position, position.turn), history, random.Random(seed))


def whole_turn(level, position, history=()):
    moves = []
    for _ in range(3):
        moves.append(choice(level, position, history))
        position, _ = play(position, position.turn, moves[-1], lambda: 1)
    return [str(move) for move in moves]


def finished_game(levels, edition, seed):
    rng = random.Random(seed)
    position, history = set_up(edition, len(levels), rng), []
    while not position.ended:
        move = choose_move(levels[position.turn], view_for(position, position.turn), history, rng)
        position, event = play(position, position.turn, move, Dice(rng))
        history.append(event)
    return position


def herded_to_field(seat):
    return Event(seat, Herd("s40", Colour.WHITE, "meadow3"), herded_to="field2")


@pytest.mark.parametrize("edition", Edition)
@pytest.mark.parametrize("level", [Level.EWE, Level.RAM])
def test_a_level_outscores_the_one_below_from_either_seat(level, edition):
    first = scores(finished_game([level, level - 1], edition, seed=0))
    second = scores(finished_game([level - 1, level], edition, seed=0))

    assert first[0] + second[1] > first[1] + second[0]


@pytest.mark.parametrize("level", Level)
def test_a_bot_picks_a_legal_move_whatever_tiles_the_others_hide(level):
    for seats in (2, 3, 4):
        positions, events, _ = random_game(Edition.LONG, seats, seed=seats)
        for count in range(0, len(events), 4):
            position, history = positions[count], events[:count]
            redealt = with_other_secrets(position, position.turn, random.Random(count))
            move = choice(level, position, history)

            assert move in view_for(position, position.turn).legal
            assert move == choice(level, redealt, history)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("coins", [0, 1])
def test_a_boxed_in_bot_at_a_table_of_one_jumps(level, coins):
    position = table("s40", coins=[coins], tiles=[[]], fences=["s39", "s41"], white={}, prices=SOLD_OUT)

    assert whole_turn(level, position)[0].startswith("walk s40")


@pytest.mark.parametrize(
    ("position", "code"), [(table(turn=1), "not_your_turn"), (table(ended="fences"), "game_over")]
)
def test_a_bot_with_no_move_says_why(position, code):
    with pytest.raises(RuleError, match=code):
        choose_move(Level.RAM, view_for(position, 0), (), random.Random(0))


def test_the_ram_pays_for_a_jump_to_a_rich_terrain_and_the_ewe_does_not():
    position = table(white={"desert1": 9}, prices=SOLD_OUT | {"desert": 0})

    assert sum(move.endswith(" desert") for move in whole_turn(Level.RAM, position)) == 1
    assert not any(move.endswith(" desert") for move in whole_turn(Level.EWE, position))


def test_herding_into_a_terrain_gives_a_seat_away():
    guesses = guess_starting_tiles(view_for(table(), 0), [herded_to_field(1)] * 3)

    assert max(guesses[1], key=guesses[1].get) == "field"
    assert guesses[2]["field"] < guesses[2]["marsh"]
    assert guesses[1]["forest"] == guesses[2]["forest"] == 0
    assert [sum(chances.values()) for chances in guesses.values()] == pytest.approx([1, 1])


def test_the_ram_herds_away_from_the_terrain_that_it_suspects():
    position = table(fences=fences(31), coins=[0, 0, 0], prices=SOLD_OUT, white={"meadow3": 1, "field2": 1})
    to_meadow = Event(1, Herd("s40", Colour.WHITE, "field2"), herded_to="meadow3")

    def regions_emptied(history):
        return {move.split()[-1] for move in whole_turn(Level.RAM, position, history) if "herd" in move}

    assert regions_emptied([herded_to_field(1)] * 3) == {"field2"}
    assert regions_emptied([to_meadow] * 3) == {"meadow3"}
