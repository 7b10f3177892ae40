import random

import pytest

from games.blacksheep.bots import Level, choose_turn, notices_quiet, remembers_baa
from games.blacksheep.events import Event
from games.blacksheep.memory import BlackSheepMemory
from games.blacksheep.moves import parse_seated_move
from games.blacksheep.rules import Refusal
from games.blacksheep.seat_view import view_for
from games.errors import RuleError
from tests.games.blacksheep.tables import table

LONG_DRAW_PILE = "1 2 3 4 5 6 7 8 9 10 " * 4


def seen(*moves):
    return [Event(*parse_seated_move(move)) for move in moves]


def choices(level, round_, history=()):
    return {str(choose_turn(level, view_for(round_, 0), history, random.Random(seed))) for seed in range(30)}


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("chance", [remembers_baa, notices_quiet])
def test_every_level_is_sometimes_alert_and_sometimes_not(level, chance):
    assert {chance(level, random.Random(seed)) for seed in range(100)} == {True, False}


@pytest.mark.parametrize("level", Level)
def test_a_bot_does_not_play_out_of_turn(level):
    with pytest.raises(RuleError) as caught:
        choices(level, table("6", "2", turn=1, quiet=1))

    assert caught.value.code is Refusal.NOT_YOUR_TURN


def test_the_lamb_always_sees_a_match_but_only_sometimes_a_pair():
    assert choices(Level.LAMB, table("6 9", "1")) == {"match 6"}
    assert choices(Level.LAMB, table("3 9", "1")) == {"pair 6+3=9", "draw"}


@pytest.mark.parametrize("level", [Level.LAMB, Level.EWE])
def test_the_lower_levels_neither_call_early_nor_waste_a_turn_on_a_failed_swap(level):
    assert choices(level, table("black", "9 9 9 10 10 10")) == {"draw"}


def test_the_ewe_sheds_the_most_points_and_shows_a_fox_its_lowest_sheep():
    assert choices(Level.EWE, table("1 3 5 6 9", "1")) == {"pair 6+3=9"}
    assert choices(Level.EWE, table("2 9", "1", threat="fox")) == {"show 2"}


def test_the_ewe_swaps_only_with_small_hands():
    assert choices(Level.EWE, table("2 7 black", "1 1", "1 1 2 2 3 3 4")) == {"swap 1"}
    assert choices(Level.EWE, table("7 black", "1 1 2 2 3 3 4")) == {"draw"}


def test_the_ewe_calls_a_long_round_that_it_leads_when_it_has_nothing_to_play():
    assert choices(Level.EWE, table("9 black", "1 1 2 2 3", turns=60)) == {"call"}
    assert choices(Level.EWE, table("6 black", "1 1 2 2 3", turns=60)) == {"match 6"}
    assert choices(Level.EWE, table("9 black", "1", turns=60)) == {"draw"}


def test_memory_follows_black_sheep_from_hand_to_hand():
    view = view_for(table("1", "1 1", "1 1", "1 1"), 0)

    assert BlackSheepMemory.recall(view, seen("1 swap none", "1 swap none")).known == (0, 1, 0, 0)
    assert BlackSheepMemory.recall(view, seen("1 swap 2", "3 swap 2", "2 swap 3")).known == (0, 0, 1, 1)


def test_the_ram_never_hands_over_a_third_black_sheep_even_to_go_out():
    round_ = table("3 black", "1 black black", "1", draw=LONG_DRAW_PILE)

    assert choices(Level.RAM, round_) == {"swap 1"}
    assert choices(Level.RAM, round_, seen("1 swap none", "2 swap 1")) == {"draw"}


def test_the_ram_with_two_black_sheep_draws_all_it_can_if_the_third_may_be_there():
    round_ = table("1 9 black black", "4", draw="1 2 3 4 5 black 7 8 9", threat="fox")

    assert choices(Level.RAM, round_) == {"show 9"}
    assert choices(Level.RAM, round_, seen("1 swap none")) == {"show 1"}


def test_the_ram_calls_only_when_its_hand_is_likely_the_lowest():
    assert choices(Level.RAM, table("1 black", "2 3 4 5 6 7 8 9 10 10", draw=LONG_DRAW_PILE)) == {"call"}
    assert choices(Level.RAM, table("1 black", "2 3 4", draw=LONG_DRAW_PILE)) == {"draw"}


def test_the_ram_counts_remembered_black_sheep_when_it_thinks_of_calling():
    round_ = table("1 black", "2 black black", draw=LONG_DRAW_PILE)

    assert choices(Level.RAM, round_, seen("0 swap 1", "0 swap 1")) == {"call"}


def test_the_ram_keeps_a_king_for_going_out():
    assert choices(Level.RAM, table("1 5 9 king", "1 2 3 4 5")) <= {"pair 6-1=5", "pair 6-5=1"}
