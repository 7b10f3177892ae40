import pytest

from practice.facts import Missing, facts_within
from practice.learning.history import DAY
from practice.learning.status import Pace, Status, mastered_families, status_of, statuses, tapping_time
from practice.learning.strategies import Family
from tests.practice.learning.answering import answer, ask, fact, fold

DEFAULT_PACE = Pace()


def status(answers, pace=DEFAULT_PACE, day=None):
    return status_of(fold(answers), fact("4+3"), pace, day * DAY if day else answers[-1].at)


def daily(days, question="4+3", **how):
    return [answer(question, day=day, **how) for day in range(1, days + 1)]


def test_a_fact_goes_from_not_seen_to_fluent():
    assert status([answer("3+4")]) is Status.NOT_SEEN
    assert status([answer("4+3", right=False)]) is Status.LEARNING
    assert status(daily(1)) is Status.ACCURATE
    assert status(daily(2)) is Status.FLUENT


def test_one_day_of_quick_answers_is_not_enough():
    assert status(daily(1) * 20) is Status.ACCURATE


@pytest.mark.parametrize(
    "how",
    [{"ms": 7000}, {"ms": None}, {"ms": 100}, {"source": "cards"}, {"question": ask("4+3", Missing.RIGHT)}],
    ids=["slow", "untimed", "impossible", "cards", "missing number"],
)
def test_right_answers_without_a_quick_time_stay_accurate(how):
    assert status(daily(8, **how)) is Status.ACCURATE


def test_helped_answers_stay_learning():
    assert status(daily(8, helped=True)) is Status.LEARNING


def test_repeating_an_answer_just_shown_does_not_count_as_a_quick_day():
    answers = [*daily(1) * 10, answer("4+3", right=False, day=2), answer("4+3", day=2)]

    assert status([*answers, answer("4+3", day=2, ms=None)]) is Status.ACCURATE
    assert status([*answers, answer("4+3", day=2)]) is Status.FLUENT


def test_a_miss_takes_fluent_away_until_two_right_answers():
    answers = [*daily(8), answer("4+3", right=False, day=9), answer("4+3", day=9)]

    assert status(answers[:-1]) is Status.LEARNING
    assert status(answers) is Status.LEARNING
    assert status([*answers, answer("4+3", day=10)]) is Status.FLUENT


def test_changing_the_limit_recomputes_both_ways():
    learner = fold(daily(8, ms=5000))
    paces = (Pace(6000), Pace(3000), Pace(6000, timed=False), Pace(6000))

    assert [status_of(learner, fact("4+3"), pace, 8 * DAY) for pace in paces] == [
        Status.FLUENT,
        Status.ACCURATE,
        Status.ACCURATE,
        Status.FLUENT,
    ]


def test_tapping_time_is_not_held_against_the_child():
    answers = daily(4, ms=5500)

    assert status(answers, Pace(3000)) is Status.ACCURATE
    assert status(answers, Pace(3000, tapping_ms=3500)) is Status.FLUENT


def test_tapping_time_is_the_middle_of_the_possible_times_and_is_capped():
    assert tapping_time([50, 900, 1000, 8000, 90_000]) == 1000
    assert tapping_time([20_000] * 6) == 5000
    assert tapping_time([]) == 0


def test_a_fact_near_the_limit_lapses_after_a_long_absence():
    answers = daily(8, ms=5500)

    assert status(answers) is Status.FLUENT
    assert status(answers, day=200) is Status.ACCURATE


def test_statuses_of_many_facts_agree_with_each():
    learner, facts = fold([*daily(2), answer("5-1", day=2), answer("9-6", False, day=2)]), facts_within(10)
    together = statuses(learner, facts, Pace(), 2 * DAY)

    assert together == {each: status_of(learner, each, Pace(), 2 * DAY) for each in facts}
    assert set(together.values()) == set(Status)


def test_a_sheep_comes_with_half_a_family_and_stays():
    learner = fold(daily(2))
    assert not mastered_families(learner, Pace(), 2 * DAY)

    fold([answer("3+4", day=3, ms=5000), answer("3+4", day=4, ms=5000)], learner)
    assert mastered_families(learner, Pace(), 4 * DAY) == {Family(3, 4)}

    fold([answer("3+4", right=False, day=5)], learner)
    assert mastered_families(learner, Pace(3000), 500 * DAY) == {Family(3, 4)}


def test_an_untimed_child_gains_sheep_by_being_right_on_two_days():
    learner = fold(daily(2, "4+4", ms=None))

    assert mastered_families(learner, Pace(timed=False), 2 * DAY) == {Family(4, 4)}
    assert not mastered_families(learner, Pace(), 2 * DAY)
