import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from practice.answers import wool_earned
from practice.facts import RANGES, Fact, Operation, facts_within
from practice.models import Answer, Sitting
from practice.questions import BATCH
from tests.cast import answer, make_sitting, tablet
from tests.classroom.browsing import browser


def sit(child, **settings):
    client = tablet(child)
    sitting = make_sitting(child, device=client.session["device"], **settings)
    return client, reverse("practice:questions", args=[sitting.id])


@pytest.mark.parametrize(("within", "count"), [(5, 42), (10, 132), (20, 462)])
def test_a_range_holds_every_sum_and_difference_that_stays_inside_it(within, count):
    assert len(set(facts_within(within))) == count


@pytest.mark.parametrize("within", RANGES)
def test_questions_come_from_the_sittings_range_with_none_twice(maya, within):
    client, url = sit(maya, within=within)

    asked = client.get(url).json()["questions"]

    facts = {Fact(each["left"], Operation(each["operation"]), each["right"]) for each in asked}
    assert len(facts) == BATCH
    assert facts <= set(facts_within(within))


def test_there_are_no_questions_when_the_teacher_has_switched_them_off(maya):
    client, url = sit(maya, asks_questions=False)

    assert client.get(url).json() == {"questions": []}


def test_questions_go_only_to_the_child_on_the_sittings_own_device(maya, classmate, teacher):
    client, url = sit(maya)
    assert client.get(url).status_code == 200

    strangers = [Client(), browser(teacher), tablet(maya), tablet(classmate, client=client)]

    assert {stranger.get(url).status_code for stranger in strangers} == {404}


def test_wool_comes_only_from_the_childs_own_right_counted_questions(maya, classmate):
    sitting, voided = make_sitting(maya), make_sitting(maya)
    for each in (sitting, voided, make_sitting(maya, kind=Sitting.Kind.PREVIEW), make_sitting(classmate)):
        answer(each, 2, "+", 3, 5)
    answer(sitting, 2, "+", 3, 6)
    answer(sitting, 2, "+", 3, 5, source=Answer.Source.CARDS)
    voided.voided_at = timezone.now()
    voided.save()

    assert wool_earned(maya.pk) == 1
