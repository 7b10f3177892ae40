import random

import pytest

from games.blacksheep.cards import Options, Special
from games.blacksheep.rules import Ending, Refusal, deal, hand_scores, winners
from games.errors import RuleError
from tests.games.blacksheep.tables import after, legal, played, refusal, spelled, table

OTHER = "8 8 10 10"
DOZEN = "1 2 3 4 5 6 7 8 9 10 1 2"


class StackedDeck(random.Random):
    """Each shuffle brings the next of `tops` to the top of the deck."""

    def stack(self, *tops):
        self.tops = list(tops)
        return self

    def shuffle(self, cards):
        for card in reversed(self.tops.pop(0)):
            cards.insert(0, cards.pop(len(cards) - 1 - cards[::-1].index(card)))


class TestDeal:
    def test_everyone_gets_seven_cards_and_the_named_seat_starts(self):
        round_ = deal(Options(), 5, 3, random.Random(1))

        assert [len(hand) for hand in round_.hands] == [7] * 5
        assert (len(round_.pen), len(round_.draw), round_.turn) == (1, 36, 3)

    def test_special_cards_turned_up_go_under_the_draw_pile(self):
        hands = [1, 2, 3, 4, 5, 6, 7] * 2
        round_ = deal(Options(), 2, 0, StackedDeck().stack([*hands, Special.KING, Special.FOX, 9]))

        assert spelled(round_.pen) == "9"
        assert spelled(round_.draw[-2:]) == "king fox"

    def test_three_black_sheep_in_one_hand_are_dealt_again(self):
        rng = StackedDeck().stack([Special.BLACK] * 3, [4, 5, 6, 7, 8, 9, 10] * 2)

        assert spelled(deal(Options(), 2, 0, rng).hands[0]) == "4 5 6 7 8 9 10"

    @pytest.mark.parametrize(("seats", "first"), [(1, 0), (7, 0), (3, 3), (3, -1)])
    def test_an_impossible_table_is_not_dealt(self, seats, first):
        with pytest.raises(ValueError, match=r"players|seat"):
            deal(Options(), seats, first, random.Random(1))


class TestLayingCards:
    def test_a_pair_goes_on_the_pen_with_its_answer_on_top(self):
        round_ = after(table("1 1 1 2 4", OTHER), "0 pair 6-4=2")

        assert (spelled(round_.pen), spelled(round_.hands[0])) == ("6 4 2", "1 1 1")
        assert (round_.turn, round_.turns) == (1, 1)

    def test_drawing_is_allowed_beside_every_play(self):
        assert legal(table("1 5 6 7", OTHER), 0) == {
            *("match 6", "pair 6+1=7", "pair 6-1=5", "pair 6-5=1", "draw")
        }

    def test_a_double_needs_both_copies(self):
        assert refusal(table("4 4", OTHER, pen="8"), "0 pair 8-4=4") is None
        assert refusal(table("4 1", OTHER, pen="8"), "0 pair 8-4=4") is Refusal.CARD_NOT_HELD

    def test_two_kings_in_a_pair_need_two_in_the_hand(self):
        assert refusal(table("king king", OTHER), "0 pair 6+K1=K7") is None
        assert refusal(table("king 3", OTHER), "0 pair 6+K1=K7") is Refusal.CARD_NOT_HELD

    def test_the_next_player_plays_on_the_number_named_for_a_king(self):
        assert "match 8" in legal(after(table("2 king 1", OTHER), "0 pair 6+2=K8"), 1)

    @pytest.mark.parametrize("within", [5, 10, 20])
    def test_a_king_reaches_the_top_of_the_deck_and_no_further(self, within):
        round_ = table("1 2 king", "3", pen=str(within - 1), within=within)

        assert refusal(round_, f"0 pair {within - 1}+1=K{within}") is None
        assert refusal(round_, f"0 pair {within - 1}+2=K{within + 1}") is Refusal.KING_OUT_OF_RANGE

    @pytest.mark.parametrize(
        ("move", "code"),
        [
            ("0 pair 6+2=9", Refusal.WRONG_SUM),
            ("0 pair 6-9=K3", Refusal.WRONG_SUM),
            ("0 pair 6+2=7", Refusal.CARD_NOT_HELD),
            ("0 pair 4+2=9", Refusal.NOT_THE_PEN),
            ("0 pair 6-6=K0", Refusal.KING_OUT_OF_RANGE),
            ("1 pair 6+8=10", Refusal.NOT_YOUR_TURN),
            ("0 match 9", Refusal.NO_MATCH),
            ("0 match K9", Refusal.NO_MATCH),
            ("0 fox", Refusal.CARD_NOT_HELD),
            ("0 call", Refusal.CARD_NOT_HELD),
            ("0 swap none", Refusal.CARD_NOT_HELD),
            ("0 take", Refusal.NOTHING_TO_ANSWER),
            ("0 show 2", Refusal.NOTHING_TO_ANSWER),
            ("0 baa", Refusal.NO_NEED_TO_BAA),
            ("1 catch", Refusal.NOBODY_TO_CATCH),
            ("2 draw", Refusal.NO_SUCH_SEAT),
        ],
    )
    def test_each_mistake_has_its_own_code(self, move, code):
        with pytest.raises(RuleError) as caught:
            after(table("2 6 9 king", OTHER), move)

        assert caught.value.code is code

    @pytest.mark.parametrize(
        ("threat", "code"), [("farmer", Refusal.ANSWER_FARMER), ("fox", Refusal.ANSWER_FOX)]
    )
    def test_a_pair_laid_under_threat_is_not_a_wrong_answer(self, threat, code):
        assert refusal(table("2 9", OTHER, threat=threat), "0 pair 6+2=9") is code


class TestFarmer:
    def test_a_held_sheep_must_be_laid_unless_the_farmer_is_passed_on(self):
        round_ = table("6 farmer king black", OTHER, threat="farmer")

        assert legal(round_, 0) == {"match 6", "farmer"}
        assert refusal(round_, "0 take") is Refusal.MUST_MATCH
        assert refusal(round_, "0 match K6") is Refusal.KING_NOT_A_SHEEP

    def test_a_player_may_keep_their_farmer_and_take(self):
        assert legal(table("1 farmer", OTHER, threat="farmer"), 0) == {"take", "farmer"}

    def test_the_demand_comes_back_round_to_its_sender(self):
        round_ = after(table("farmer 1 1 1", "farmer 2 2 2"), "0 farmer", "1 farmer")

        assert (round_.turn, round_.threat, spelled(round_.pen)) == (0, Special.FARMER, "6")

    def test_taking_uncovers_the_card_below_and_a_king_loses_its_number(self):
        round_, [event] = played(table("1", OTHER, pen="K3 K7", threat="farmer"), "0 take")

        assert (spelled(round_.pen), spelled(round_.hands[0])) == ("K3", "1 king")
        assert (round_.threat, event.took, event.turned_up) == (None, Special.KING, None)

    def test_taking_the_only_card_turns_up_a_new_sheep(self):
        round_, [event] = played(table("1", OTHER, draw="black king 4 9", threat="farmer"), "0 take")

        assert (spelled(round_.pen), spelled(round_.draw), event.turned_up) == ("4", "9 black king", 4)

    @pytest.mark.parametrize("draw", ["", "king black"])
    def test_the_round_is_stuck_with_no_sheep_to_turn_up(self, draw):
        round_ = after(table("1", "2", draw=draw, side="farmer", threat="farmer"), "0 take")

        assert (round_.ended, round_.scores) == (Ending.STUCK, (7, 2))


class TestFox:
    def test_any_held_sheep_may_be_shown_but_then_no_special_card(self):
        round_ = table("3 3 7 fox king farmer", OTHER, threat="fox")

        assert legal(round_, 0) == {"show 3", "show 7", "fox"}
        assert refusal(round_, "0 show none") is Refusal.MUST_SHOW_SHEEP

    @pytest.mark.parametrize(
        ("held", "shown", "gentle", "cost"),
        [
            ("4", "4", False, 4),
            ("17", "17", False, 10),
            ("black", "none", False, 10),
            ("2", "2", True, 2),
            ("4", "4", True, 3),
            ("fox", "none", True, 3),
        ],
    )
    def test_the_shown_card_is_kept_and_sets_the_cost(self, held, shown, gentle, cost):
        start = table(held, OTHER, draw=DOZEN, threat="fox", within=20, gentle=gentle)
        round_, [event] = played(start, f"0 show {shown}")

        assert (len(round_.hands[0]), event.drew, event.drawer) == (1 + cost, cost, 0)
        assert (round_.turn, round_.threat) == (1, None)

    def test_a_special_card_costs_ten_in_the_smallest_deck_too(self):
        round_ = table("king", "1", pen="2", draw="1 2 3 4 5 " * 3, threat="fox", within=5)

        assert len(after(round_, "0 show none").hands[0]) == 11


class TestSwap:
    def test_the_sheep_goes_on_the_pen_and_the_black_sheep_to_the_hand_of_that_size(self):
        round_ = after(table("1 1 1 4 black", "9 9", OTHER), "0 swap 2")

        assert [spelled(hand) for hand in round_.hands] == ["1 1 1", "9 9", "8 8 10 10 black"]
        assert spelled(round_.pen) == "6 4"

    def test_a_swap_that_would_work_cannot_be_given_up_or_aimed_elsewhere(self):
        round_ = table("3 4 black", "9 9", OTHER)

        assert refusal(round_, "0 swap none") is Refusal.SWAP_IS_POSSIBLE
        assert refusal(round_, "0 swap 1") is Refusal.NO_SHEEP_FOR_SWAP
        assert refusal(round_, "0 swap 0") is Refusal.NO_SUCH_SEAT

    def test_a_king_is_no_use_and_the_turn_is_lost_without_a_draw(self):
        start = table("king black", OTHER, draw="1")
        round_ = after(start, "0 swap none")

        assert (round_.hands, round_.draw, round_.turn, round_.quiet) == (start.hands, start.draw, 1, None)


class TestBaa:
    @pytest.mark.parametrize("move", ["match 6", "pair 6-2=4", "farmer", "fox", "swap 1"])
    @pytest.mark.parametrize(("left", "quiet"), [(1, 0), (2, 0), (3, None)])
    def test_shedding_down_to_two_or_one_must_be_announced(self, move, left, quiet):
        shed = {"match 6": "6", "pair 6-2=4": "2 4", "swap 1": "4 black"}.get(move, move)

        assert after(table(shed + " 9" * left, OTHER), f"0 {move}").quiet == quiet

    def test_matching_for_a_farmer_counts_as_shedding(self):
        assert after(table("6 9", OTHER, threat="farmer"), "0 match 6").quiet == 0

    def test_drawing_up_to_two_needs_no_baa(self):
        assert after(table("9", OTHER, draw="1"), "0 draw").quiet is None

    def test_only_the_quiet_player_may_baa_and_only_the_others_may_catch(self):
        round_ = after(table("6 9", "1", "1"), "0 match 6")

        assert [legal(round_, seat) for seat in range(3)] == [{"baa"}, {"draw", "catch"}, {"catch"}]

    def test_a_catch_costs_two_cards_once_and_leaves_the_turn_and_the_fox_alone(self):
        round_, [_, event] = played(table("fox 9", "1", "1", draw=DOZEN), "0 fox", "2 catch")

        assert (spelled(round_.hands[0]), event.drawer, event.drew) == ("1 2 9", 0, 2)
        assert (round_.turn, round_.turns, round_.threat) == (1, 1, Special.FOX)
        assert refusal(round_, "1 catch") is Refusal.NOBODY_TO_CATCH

    def test_baa_makes_the_player_safe_and_is_not_a_turn(self):
        round_ = after(table("farmer 9", OTHER), "0 farmer", "0 baa")

        assert (round_.quiet, round_.turn, round_.turns, round_.threat) == (None, 1, 1, Special.FARMER)

    def test_the_next_turn_ends_the_chance_or_moves_it_on(self):
        round_ = after(table("6 9", "6 9", "1"), "0 match 6")

        assert after(round_, "1 draw").quiet is None
        assert after(round_, "1 match 6").quiet == 1

    def test_gentle_mode_says_it_for_the_player(self):
        round_, [event] = played(table("6 9", OTHER, gentle=True), "0 match 6")

        assert event.said_baa
        assert refusal(round_, "1 catch") is Refusal.NOBODY_TO_CATCH


class TestReshuffle:
    def test_the_old_pile_is_used_up_before_the_new_one(self):
        start = table("3", OTHER, pen="1 K2 6", draw="9", side="fox", threat="fox")
        round_, [event] = played(start, "0 show 3", shuffle=lambda cards: cards[::-1])

        assert (spelled(round_.hands[0]), spelled(round_.draw)) == ("1 3 9 king", "fox")
        assert (spelled(round_.pen), round_.side, event.reshuffled) == ("6", (), True)

    def test_drawing_the_last_card_does_not_reshuffle_yet(self):
        round_, [event] = played(table("3", OTHER, pen="1 6", draw="9"), "0 draw")

        assert (spelled(round_.pen), event.reshuffled) == ("1 6", False)

    def test_with_too_few_cards_a_player_draws_what_there_is(self):
        round_, [event] = played(table("7", OTHER, pen="1 K6", side="fox", threat="fox"), "0 show 7")

        assert (event.drew, spelled(round_.pen), round_.ended) == (2, "K6", None)

    def test_nothing_is_shuffled_when_there_are_no_discards(self):
        round_, [event] = played(table("7", OTHER), "0 draw", shuffle=None)

        assert (event.drew, event.reshuffled, round_.turn) == (0, False, 1)


class TestEndings:
    @pytest.mark.parametrize("card", ["farmer", "fox"])
    def test_a_last_farmer_or_fox_goes_out_and_threatens_nobody(self, card):
        round_, [event] = played(table(card, "3 king"), f"0 {card}")

        assert (round_.ended, round_.scores, round_.threat) == (Ending.OUT, (0, 18), None)
        assert event.ended is Ending.OUT

    def test_going_out_by_a_swap_leaves_the_black_sheep_to_count_against_its_new_owner(self):
        assert after(table("1 black", "7"), "0 swap 1").scores == (0, 37)

    def test_calling_with_the_last_card_is_not_going_out(self):
        round_ = after(table("black", "2", "fox"), "0 call")

        assert (round_.ended, round_.scores) == (Ending.CALL, (30, 2, 15))

    def test_a_knockout_beats_going_out(self):
        round_ = after(table("2 black", "black black", "1"), "0 swap 1")

        assert (round_.ended, round_.scores) == (Ending.KNOCKOUT, (90, 0, 90))

    def test_being_caught_can_bring_a_knockout(self):
        round_ = after(table("6 black black", OTHER, draw="1 black"), "0 match 6", "1 catch")

        assert (round_.ended, round_.scores) == (Ending.KNOCKOUT, (0, 90))

    @pytest.mark.parametrize(
        ("hand", "move", "ending"),
        [
            ("6 9", "match 6", Ending.STUCK),
            ("6", "match 6", Ending.OUT),
            ("black 9", "call", Ending.CALL),
            ("black black", "draw", Ending.KNOCKOUT),
        ],
    )
    def test_the_200th_turn_is_stuck_only_if_nothing_else_ends_it(self, hand, move, ending):
        round_ = after(table(hand, OTHER, draw="black", turns=199), f"0 {move}")

        assert (round_.ended, round_.quiet) == (ending, None)

    def test_a_catch_after_the_199th_turn_is_not_the_200th(self):
        assert after(table("6 9", OTHER, turns=198), "0 match 6", "1 catch").ended is None

    def test_nothing_is_legal_afterwards(self):
        round_ = after(table("6", OTHER), "0 match 6")

        assert legal(round_, 1) == set()
        assert refusal(round_, "1 draw") is Refusal.ROUND_OVER

    def test_hands_can_be_scored_in_the_middle_of_a_round(self):
        assert hand_scores(table("2 black", "fox 9")) == (32, 24)

    def test_equal_lowest_totals_share_the_win(self):
        assert winners([12, 40, 12]) == (0, 2)
