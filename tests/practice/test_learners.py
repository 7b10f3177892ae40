"""The saved learner model always equals a fold of the log."""

import random
from datetime import timedelta

import pytest
from django.utils import timezone

from practice.facts import facts_within
from practice.learners import forget_learner, learner_of, save_learner, saved_learners
from practice.learning.model import Learner
from practice.models import Answer, LearnerState, Sitting
from tests.cast import answer, make_sitting


def rebuilt(child):
    forget_learner(child.pk)
    return learner_of(child.pk).to_json()


@pytest.mark.parametrize("seed", range(4))
def test_rebuilding_from_the_log_gives_the_state_that_live_updates_did(maya, classmate, seed):
    rng, now = random.Random(seed), timezone.now() - timedelta(days=30)
    sittings = [make_sitting(maya), make_sitting(maya), make_sitting(classmate)]
    for _ in range(150):
        now += timedelta(seconds=rng.choice([0, 4, 4, 4, 90, 86_400]))
        fact, lateness = rng.choice(facts_within(10)), timedelta(seconds=rng.choice([0] * 9 + [300]))
        details = {"submit_ms": rng.randrange(100, 9000), "first_try": rng.random() < 0.9}
        given, source = fact.result + (rng.random() < 0.2), rng.choice(Answer.Source.values)
        answer(
            rng.choice(sittings),
            fact.left,
            fact.operation,
            fact.right,
            given,
            now - lateness,
            source,
            **details,
        )
        if rng.random() < 0.4:
            save_learner(maya.pk)

    live = learner_of(maya.pk).to_json()

    assert LearnerState.objects.get().answer_count > 50
    assert live == rebuilt(maya) != Learner().to_json()


def test_a_saved_state_spares_reading_the_answers_that_it_holds(maya):
    sitting = make_sitting(maya)
    answer(sitting, 2, "+", 3, 5)
    saved = save_learner(maya.pk).to_json()

    Answer.objects.update(correct=False)

    assert learner_of(maya.pk).to_json() == saved != rebuilt(maya)


def test_voided_answers_leave_the_model(maya):
    answer(make_sitting(maya), 2, "+", 3, 5)
    save_learner(maya.pk)

    Sitting.objects.update(voided_at=timezone.now())

    assert save_learner(maya.pk).to_json() == Learner().to_json()
    assert not LearnerState.objects.exists()


def test_a_state_saved_by_another_version_of_the_model_is_made_again(maya):
    answer(make_sitting(maya), 2, "+", 3, 5)
    saved = save_learner(maya.pk).to_json()

    LearnerState.objects.update(version=0, state="not readable today")

    assert saved_learners([maya.pk])[maya.pk].to_json() == saved
