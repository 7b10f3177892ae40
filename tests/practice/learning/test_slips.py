import random

import pytest

from practice.facts import Missing, facts_within
from practice.learning.model import Question
from practice.learning.slips import Slip, named_slips
from tests.practice.learning.answering import ask

QUESTIONS = [ask(text) for text in ("9-3", "8+5", "7+4", "12-5", "9+6", "11-4")]
SLIPPING = {
    Slip.OTHER_OPERATION: [12, 3, 3, 17, 3, 15],
    Slip.OFF_BY_ONE: [7, 12, 10, 8, 14, 6],
    Slip.REPEATS_A_NUMBER: [9, 5, 7, 12, 6, 4],
}


@pytest.mark.parametrize("slip", Slip)
def test_a_repeated_slip_is_named_with_its_latest_examples_but_two_tries_are_not_enough(slip):
    tries = list(zip(QUESTIONS, SLIPPING[slip], strict=True))
    (named,) = named_slips(tries)

    assert (named.slip, named.count, named.of_wrong) == (slip, 6, 6)
    assert named.examples == (tries[5], tries[4], tries[3])
    assert named_slips(tries[:2]) == []


def test_one_fact_missed_again_and_again_is_not_a_habit():
    assert named_slips([(ask("8+5"), 12)] * 10) == []


def test_an_answer_that_fits_two_slips_is_evidence_of_neither():
    assert named_slips([(ask(f"{left}+1"), left) for left in range(3, 12)]) == []


def test_adding_the_two_numbers_shown_is_the_other_operation_when_a_part_is_missing():
    questions = [ask(text, Missing.RIGHT) for text in ("5+3", "4+2", "6+3", "3+4")]
    tries = [(each, each.fact.left + each.fact.result) for each in questions]

    assert [each.slip for each in named_slips(tries)] == [Slip.OTHER_OPERATION]


def test_guessing_is_seldom_given_a_name():
    rng = random.Random(0)

    def guesses():
        questions = map(Question, rng.choices(facts_within(20), k=15))
        return [(each, max(0, each.answer + rng.randint(-4, 4))) for each in questions]

    assert sum(bool(named_slips(guesses())) for _ in range(200)) <= 6
