import json
import time
import uuid
from datetime import UTC, date, datetime, timedelta

import pytest
from django.test import Client
from django.urls import reverse

from practice.models import Answer, DirtyDay, Sitting
from practice.sittings import answer_token
from practice.views import MOST_AT_ONCE
from sheepfold.live.tickets import stream_url
from tests.cast import make_sitting, tablet
from tests.classroom.browsing import browser, url
from tests.classroom.reading import set_clock

NOW = datetime(2025, 3, 4, 16, 5, tzinfo=UTC)  # Five past midnight in Shanghai.
STARTED = NOW - timedelta(hours=1)
JUNK = [None, True, -1, 1.5, 10**40, 1e999, float("nan"), "", "x", "\0", "\ud800:a:b", [], [[1]], {"a": {}}]


@pytest.fixture
def sitting(maya, monkeypatch):
    set_clock(monkeypatch, NOW)
    return make_sitting(maya, started_at=STARTED, time_zone="Asia/Shanghai")


def queued(sitting, **changes):
    fact = {"left": 2, "operation": "+", "right": 3, "given": 5, "source": "question", "first_try": True}
    times = {"first_key_ms": 900, "submit_ms": 1400, "age_ms": 0}
    return {"id": str(uuid.uuid4()), "token": answer_token(sitting)} | fact | times | changes


def post(body, client=None):
    client = client or Client(enforce_csrf_checks=True)
    return client.post(reverse("practice:answers"), body, content_type="application/json")


def refused(*answers, client=None):
    return post(json.dumps(answers), client).json()["refused"]


def test_the_server_marks_each_answer_and_marks_the_day_for_the_reports(sitting):
    assert refused(queued(sitting), queued(sitting, given=6, correct=True, helped=True)) == []

    stored = Answer.objects.order_by("given").values_list("correct", "helped", "first_key_ms", "submit_ms")
    assert list(stored) == [(True, False, 900, 1400), (False, True, 900, 1400)]
    assert list(DirtyDay.objects.values_list("child", "day")) == [(sitting.child_id, date(2025, 3, 5))]


def test_a_resent_answer_is_acknowledged_and_counts_once_as_first_sent(sitting):
    answer = queued(sitting, given=6)

    assert refused(answer, answer) == refused(answer | {"given": 5}) == []
    assert Answer.objects.get().given == 6


def test_answers_land_for_their_own_child_whoever_holds_the_tablet_now(sitting, maya, classmate):
    answers = [queued(sitting, given=1), queued(make_sitting(classmate), given=2)]

    assert refused(*answers, client=tablet(classmate, client=tablet(maya))) == []
    assert dict(Answer.objects.values_list("given", "sitting__child")) == {1: maya.pk, 2: classmate.pk}


@pytest.mark.parametrize(("margin", "places"), [(timedelta(hours=1), []), (timedelta(hours=-1), [0])])
def test_a_token_lasts_a_year(sitting, monkeypatch, margin, places):
    age = timedelta(days=365) - margin
    issued = time.time() - age.total_seconds()
    with monkeypatch.context() as then:
        then.setattr(time, "time", lambda: issued)
        answer = queued(sitting)
    set_clock(monkeypatch, STARTED + age)

    assert refused(answer) == places
    assert Answer.objects.count() == 1 - len(places)


def test_a_forged_token_is_refused_without_holding_up_the_rest(sitting, classmate):
    other = make_sitting(classmate).id.hex
    forged = [other, answer_token(sitting).replace(sitting.id.hex, other), stream_url(other)[6:]]

    assert refused(*(queued(sitting, token=token) for token in forged), queued(sitting)) == [0, 1, 2]
    assert Answer.objects.get().sitting == sitting


def test_answers_of_erased_and_guest_sittings_are_acknowledged_and_dropped(sitting, maya):
    erased = make_sitting(maya)
    others = [erased, make_sitting(maya, kind=Sitting.Kind.GUEST)]
    answers = [queued(each) for each in [*others, sitting]]
    erased.delete()

    assert refused(*answers) == []
    assert Answer.objects.get().sitting == sitting


@pytest.mark.parametrize(
    ("age", "answered_at", "day"),
    [
        (timedelta(minutes=10), NOW - timedelta(minutes=10), 4),
        (timedelta(days=-400), NOW, 5),
        (timedelta(days=20000), STARTED, 4),
    ],
    ids=["queued before midnight", "clock put back", "clock put forward"],
)
def test_an_answer_is_dated_by_the_servers_clock_within_its_sitting(sitting, age, answered_at, day):
    refused(queued(sitting, age_ms=age // timedelta(milliseconds=1)))

    answer = Answer.objects.get()
    assert (answer.answered_at, answer.received_at, answer.day.day) == (answered_at, NOW, day)


@pytest.mark.parametrize("times", [{"submit_ms": None}, {"first_key_ms": None}, {"submit_ms": 10**12}])
def test_an_answer_without_believable_times_counts_but_is_not_timed(sitting, times):
    refused(queued(sitting, **times))

    assert list(Answer.objects.values_list("first_key_ms", "submit_ms")) == [(None, None)]


def test_only_facts_of_the_sittings_range_and_never_card_equations_are_taken(sitting):
    changes = [{"left": 8}, {"operation": "-"}, {"left": -1}, {"source": "cards"}, {"source": "tally"}]

    assert refused(*(queued(sitting, **change) for change in changes)) == [0, 1, 2, 3]
    assert Answer.objects.get().source == "tally"


def test_full_width_digits_are_numbers(sitting):
    refused(queued(sitting, left=7, given="１０"))

    assert Answer.objects.get().correct


@pytest.mark.parametrize(
    "field",
    [
        *["id", "token", "source", "left", "operation", "right", "given"],
        *["first_try", "helped", "first_key_ms", "submit_ms", "age_ms"],
    ],
)
def test_junk_in_any_field_is_stored_soundly_or_refused(sitting, field):
    places = refused(*(queued(sitting, **{field: junk}) for junk in JUNK), {}, queued(sitting))

    assert places[-1] == len(JUNK)
    assert Answer.objects.count() == len(JUNK) + 2 - len(places)


def test_a_body_that_is_not_a_short_list_of_answers_is_a_bad_request(sitting):
    texts = [b"", b"[", b"\xff\xfe\xfd", b"[" * 100_000, b"[" + b"9" * 5000 + b"]"]
    shapes = [None, 1, "x", {}, [1], [None], [[]], [{}, "x"], [{}] * (MOST_AT_ONCE + 1)]

    assert {post(body).status_code for body in [*texts, *map(json.dumps, shapes)]} == {400}
    assert refused() == []
    assert refused(*(queued(sitting) for _ in range(MOST_AT_ONCE))) == []
    assert Answer.objects.count() == MOST_AT_ONCE


def test_the_teacher_sees_how_many_answers_were_refused_and_whose(sitting, classmate, teacher, monkeypatch):
    def told():
        page = browser(teacher).get(url("dashboard", classmate.enrolments.get().classroom))
        return [(child.name, count) for child, count in page.context["refused"]], page.context["strays"]

    refused(queued(sitting))
    assert told() == ([], 0)

    gone, late = make_sitting(classmate), make_sitting(classmate, started_at=NOW - timedelta(days=400))
    unwanted = [queued(sitting, given=-1), queued(sitting, left=99), queued(late)]
    strays = [queued(gone), queued(sitting, token="signed:with:another key")]
    gone.delete()
    refused(*unwanted, *strays, {"token": "no answer at all"})
    refused(*unwanted)
    assert told() == ([("Leo", 1), ("Maya", 2)], 2)

    set_clock(monkeypatch, NOW + timedelta(days=15))
    assert told() == ([], 0)


def test_an_answer_alone_does_not_look_up_who_is_signed_in(sitting, maya, django_assert_max_num_queries):
    client = tablet(maya)

    with django_assert_max_num_queries(5):
        assert refused(queued(sitting), client=client) == []

    assert client.get(reverse("classroom:menu")).status_code == 200
