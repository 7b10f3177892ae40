import random
import re
import statistics
from datetime import UTC, datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from classroom.assignments.services import Plan, assign_session
from classroom.reports.figures import Figure
from classroom.tasks import sweep
from practice.facts import facts_within
from practice.models import Answer, DirtyDay
from tests.cast import answer, make_child, make_sitting, tablet
from tests.classroom.reading import class_row, row, set_clock, stages, words

POLL = {"HX-Request": "true"}
NOTHING = {
    "addition-accuracy": "not yet",
    "addition-speed": "not yet",
    "subtraction-accuracy": "not yet",
    "subtraction-speed": "not yet",
    "cards-accuracy": "not yet",
    "hints": "0",
}


@pytest.fixture
def url(classroom):
    return reverse("classroom:dashboard", args=[classroom.pk])


@pytest.fixture
def look(client, teacher, url):
    def get(**query):
        client.force_login(teacher)
        return client.get(url, query)

    return get


def open_a_session(classroom, teacher):
    assign_session(classroom, teacher, Plan.usual_for(classroom), None, timezone.now())


def poll_address(response):
    return unescape(re.search(r'hx-get="(.*?)"', response.text)[1])


def recount(answers):
    def accuracy(tries):
        right = sum(each.correct for each in tries)
        return f"{int(100 * right / len(tries) + 0.5)}% {right} of {len(tries)}" if tries else "not yet"

    def speed(tries):
        times = [Decimal(each.submit_ms) for each in tries if each.correct and each.submit_ms is not None]
        if not times:
            return "not yet"
        seconds = (statistics.median(times) / 1000).quantize(Decimal("0.1"), ROUND_HALF_UP)
        return f"{seconds} s {len(times)} timed"

    first = [each for each in answers if each.first_try and each.source != "tally"]
    plain = [each for each in first if not each.helped]
    sums, differences = (
        [each for each in plain if (each.source, each.operation) == ("question", sign)] for sign in "+-"
    )
    return {
        "addition-accuracy": accuracy(sums),
        "addition-speed": speed(sums),
        "subtraction-accuracy": accuracy(differences),
        "subtraction-speed": speed(differences),
        "cards-accuracy": accuracy([each for each in plain if each.source == "cards"]),
        "hints": str(len(first) - len(plain)),
    }


def test_the_dashboard_leads_with_the_next_step(look, classroom, teacher):
    assert "First, add your children" in look().text

    make_child(classroom, "Maya")
    assert "Next, print the sign-in cards" in look().text

    classroom.cards_opened = True
    classroom.save()
    assert "Now assign the first session" in look().text

    open_a_session(classroom, teacher)
    assert stages(look())["not-started"] == ["Maya"]

    classroom.assignments.update(withdrawn_at=timezone.now())
    assert "No session is open" in look().text


def test_no_data_reads_not_yet_and_all_wrong_reads_zero(look, maya, classmate):
    answer(make_sitting(maya), 2, "+", 3, 6, submit_ms=1000)
    sweep()

    assert row(look(), classmate) == NOTHING
    assert row(look(), maya) == NOTHING | {"addition-accuracy": "0% 0 of 1"}


def test_cards_stand_apart_and_adding_up_points_is_in_no_figure(look, maya):
    sitting = make_sitting(maya)
    answer(sitting, 2, "+", 3, 5, source=Answer.Source.CARDS, submit_ms=9000)
    answer(sitting, 5, "-", 3, 1, source=Answer.Source.CARDS)
    answer(sitting, 5, "-", 3, 2, source=Answer.Source.CARDS, helped=True)
    answer(sitting, 4, "+", 4, 8, source=Answer.Source.TALLY, submit_ms=1000)
    sweep()

    assert row(look(), maya) == NOTHING | {"cards-accuracy": "50% 1 of 2", "hints": "1"}


def test_speed_is_the_median_of_the_pooled_times(look, maya, classmate):
    for ms in (1000, 2000, 3200, 4000):
        answer(make_sitting(maya), 2, "+", 3, 5, submit_ms=ms)
    answer(make_sitting(maya), 2, "+", 3, 5, submit_ms=20000, at=timezone.now() - timedelta(days=2))
    answer(make_sitting(classmate), 2, "+", 3, 5, submit_ms=30000)
    sweep()

    assert row(look(), maya)["addition-speed"] == "3.2 s 5 timed"
    assert class_row(look())["addition-speed"] == "3.6 s 6 timed"


@pytest.mark.parametrize(
    ("right", "tries", "percent"), [(5, 8, 63), (299, 300, 99), (1, 300, 1), (3, 3, 100)]
)
def test_rounding_never_hides_a_mistake_or_a_success(right, tries, percent):
    assert Figure(first_tries=tries, right=right).percent == percent


@pytest.mark.parametrize("seed", range(3))
def test_every_figure_equals_a_plain_recount(look, classroom, outsider, monkeypatch, seed):
    rng, now = random.Random(seed), timezone.now()
    set_clock(monkeypatch, now)
    children = [make_child(classroom, name) for name in ("Ada", "Bo", "Cy")]
    stranger = make_child(outsider.staff_roles.get().classroom, "Stranger")
    sittings = [make_sitting(child) for child in (*children, stranger)]
    for _ in range(400):
        fact = rng.choice(facts_within(10))
        answer(
            rng.choice(sittings),
            fact.left,
            fact.operation,
            fact.right,
            fact.result + (rng.random() < 0.25),
            at=now - timedelta(hours=rng.uniform(0, 240)),
            source=rng.choice([*Answer.Source, Answer.Source.QUESTION]),
            first_try=rng.random() < 0.8,
            helped=rng.random() < 0.15,
            submit_ms=rng.randrange(800, 9000) if rng.random() < 0.9 else None,
        )
        if rng.random() < 0.01:
            sweep()
    sweep()

    today, log = timezone.localdate(now, classroom.zone), Answer.objects.select_related("sitting")
    for period, days in {"today": 1, "week": 7, "all": 99}.items():
        page = look(period=period)
        within = [a for a in log if (today - timezone.localdate(a.answered_at, classroom.zone)).days < days]
        for child in children:
            assert row(page, child) == recount([a for a in within if a.sitting.child_id == child.pk])
        assert class_row(page) == recount([a for a in within if a.sitting.child_id != stranger.pk])


def test_days_turn_at_midnight_in_shanghai(look, classroom, maya, monkeypatch):
    classroom.time_zone = "Asia/Shanghai"
    classroom.save()
    midnight, second = datetime(2052, 3, 6, 16, tzinfo=UTC), timedelta(seconds=1)
    week_began = midnight - timedelta(days=6)
    sitting = make_sitting(maya, time_zone="Asia/Shanghai")
    for moment in (week_began - second, week_began, midnight - second, midnight):
        answer(sitting, 2, "+", 3, 5, at=moment)
    sweep()
    set_clock(monkeypatch, midnight + second)

    assert row(look(period="today"), maya)["addition-accuracy"] == "100% 1 of 1"
    assert row(look(), maya)["addition-accuracy"] == "100% 3 of 3"
    assert row(look(period="nonsense"), maya)["addition-accuracy"] == "100% 3 of 3"
    assert row(look(period="all"), maya)["addition-accuracy"] == "100% 4 of 4"
    assert "Updated at 00:00:01" in look().text


def test_the_dashboard_says_when_answers_are_waiting(look, maya):
    answer(make_sitting(maya), 2, "+", 3, 5)
    assert "New answers are being counted" in look().text
    assert row(look(), maya) == NOTHING

    DirtyDay.objects.update(marked_at=timezone.now() - timedelta(minutes=5))
    assert "saved but not counted yet" in look().text

    sweep()
    assert "Every answer received is counted" in look().text


@pytest.mark.parametrize("size", [5, 40])
def test_the_queries_do_not_grow_with_the_class_or_read_the_log(client, url, classroom, teacher, size):
    open_a_session(classroom, teacher)
    for number in range(size):
        answer(make_sitting(make_child(classroom, f"Child {number}")), 2, "+", 3, 5)
    sweep()
    client.force_login(teacher)

    with CaptureQueriesContext(connection) as queries:
        page = client.get(url)

    assert class_row(page)["addition-accuracy"] == f"100% {size} of {size}"
    assert len(queries) == 14
    assert not any(Answer._meta.db_table in query["sql"] for query in queries)


def test_a_poll_brings_the_table_only_when_it_has_changed(client, look, maya):
    address = poll_address(look(period="today"))
    unchanged = client.get(address, headers=POLL)
    assert "Updated at" in unchanged.text
    assert "<table" not in unchanged.text

    answer(make_sitting(maya), 2, "+", 3, 5)
    answer(make_sitting(maya), 2, "+", 3, 6, at=timezone.now() - timedelta(days=2))
    sweep()
    changed = client.get(address, headers=POLL)
    assert row(changed, maya)["addition-accuracy"] == "100% 1 of 1"
    assert "<table" not in client.get(poll_address(changed), headers=POLL).text


def test_a_poll_after_signing_out_reloads_the_page(client, look, maya):
    address = poll_address(look())
    client.logout()

    response = client.get(address, headers=POLL)

    assert (response.headers["HX-Refresh"], response.text) == ("true", "")


def test_names_stay_text_and_simulated_children_are_labelled(look, classroom, maya):
    make_child(classroom, "<script>x</script>")
    assert "<script>x" not in look().text
    assert "simulated" not in look().text

    maya.is_simulated = True
    maya.save()
    assert "Maya simulated" in words(look().text)


def test_only_the_class_teacher_sees_results(client, url, teacher, outsider, mayas_parent, maya):
    for address in (url, reverse("classroom:child-results", args=[maya.pk])):
        for adult, status in ((teacher, 200), (outsider, 404), (mayas_parent, 404)):
            client.force_login(adult)
            assert client.get(address).status_code == status
            assert client.get(address, headers=POLL).status_code == status
        assert tablet(maya).get(address).url.startswith(reverse("classroom:sign-in"))
