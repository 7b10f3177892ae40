import re
from datetime import UTC, datetime, timedelta
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from classroom.assignments.services import Plan, assign_practice, assign_session
from classroom.models import Classroom, DirtyLearner, Step, StepSitting
from classroom.reports import results
from classroom.reports.aggregation import mark_learners
from classroom.reports.figures import Figure
from classroom.reports.views.whole_class import COLUMNS
from classroom.tasks import sweep
from practice.models import Answer, ChildSettings, DirtyDay, LearnerState
from tests.cast import answer, make_child, make_sitting, tablet
from tests.classroom.reading import changes, class_row, row, set_clock, stages, words
from tests.classroom.reports.work import MAKING_TEN, add_up, take_check

POLL = {"HX-Request": "true"}
NOTHING = dict.fromkeys(COLUMNS, "not yet")
CLASS_PAGES = ("dashboard", "class-facts", "class-trends", "class-checks", "class-logic", "downloads")


@pytest.fixture
def url(classroom):
    return reverse("classroom:dashboard", args=[classroom.pk])


def open_a_session(classroom, teacher):
    assign_session(classroom, teacher, Plan.usual_for(classroom), None, timezone.now())


def poll_address(response):
    return unescape(re.search(r'hx-get="(.*?)"', response.text)[1])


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
    assert row(look(), maya) == NOTHING | {"addition-accuracy": "0% 0 of 1", "addition-mastered": "0 of 66"}


def test_cards_stand_apart_and_adding_up_points_is_in_no_figure(look, maya):
    sitting = make_sitting(maya)
    answer(sitting, 2, "+", 3, 5, source=Answer.Source.CARDS, submit_ms=9000)
    answer(sitting, 5, "-", 3, 1, source=Answer.Source.CARDS)
    answer(sitting, 5, "-", 3, 2, source=Answer.Source.CARDS, helped=True)
    answer(sitting, 4, "+", 4, 8, source=Answer.Source.TALLY, submit_ms=1000)
    sweep()

    shown = {name: text for name, text in row(look(), maya).items() if text != "not yet"}
    assert shown == {
        "cards-accuracy": "only 2 so far",
        "addition-mastered": "0 of 66",
        "subtraction-mastered": "0 of 66",
    }
    for _ in range(3):
        answer(sitting, 2, "+", 3, 5, source=Answer.Source.CARDS)
    sweep()
    assert row(look(), maya)["cards-accuracy"] == "80% 4 of 5"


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


def test_change_compares_the_same_facts_only(look, class_table, maya):
    easy = [(2, 1), (3, 1), (4, 1), (5, 1), (6, 1)]
    add_up(maya, easy[:4], days=(9,), ms=4000)
    add_up(maya, easy, ms=3000)
    add_up(maya, MAKING_TEN, off_by=1)
    sweep()
    assert changes(class_table(), maya)["addition"] == (4, None, None)

    add_up(maya, easy[4:], days=(9,), off_by=1)
    add_up(maya, easy[4:], days=(8,), ms=4000)
    sweep()
    assert row(look(), maya)["addition-accuracy"] == "56% 5 of 9"
    assert changes(class_table(), maya)["addition"] == (5, 10, -1)


def test_the_usual_stage_hides_no_answer_and_a_smaller_one_can_be_chosen(look, maya):
    add_up(maya, [(2, 3), (4, 4)])
    sweep()
    assert row(look(), maya)["addition-mastered"] == "0 of 66"

    add_up(maya, [(8, 5)])
    sweep()
    counts = [row(look(within=within), maya)["addition-accuracy"] for within in (5, 10, 20, "nonsense")]
    assert counts == [f"100% {count} of {count}" for count in (1, 2, 3, 3)]


def test_a_new_limit_changes_statuses_at_the_next_view_and_resets_nothing(look, classroom, maya):
    add_up(maya, [(2, 2), (3, 3)], days=(3, 2, 1, 0), ms=4500)
    sweep()
    assert row(look(), maya)["addition-mastered"] == "2 of 66"

    classroom.limit_ms = 3000
    classroom.save()
    assert row(look(), maya)["addition-mastered"] == "0 of 66"

    ChildSettings.objects.create(child=maya, limit_ms=6000)
    assert row(look(), maya)["addition-mastered"] == "2 of 66"


def test_an_untimed_child_masters_facts_without_a_speed(look, maya):
    ChildSettings.objects.create(child=maya, supports=["untimed"])
    add_up(maya, [(2, 2)], days=(1, 0), supports=["untimed"])
    add_up(maya, [(3, 3)], supports=["untimed"])
    sweep()

    assert [row(look(), maya)[f"addition-{each}"] for each in ("speed", "mastered")] == ["not yet", "1 of 66"]


def test_a_state_saved_by_an_older_model_is_made_again_by_the_sweep_and_not_the_page(look, maya):
    add_up(maya, [(2, 2)], days=(2, 1, 0))
    sweep()
    LearnerState.objects.update(version=0, state="{}")

    assert row(look(), maya)["addition-mastered"] == "not yet"
    assert LearnerState.objects.get().version == 0
    sweep()
    assert row(look(), maya)["addition-mastered"] == "1 of 66"


def test_the_table_sorts_either_way_with_not_yet_last(look, classroom, maya, classmate):
    make_child(classroom, "Ada")
    add_up(maya, [(2, 3)], ms=2000)
    add_up(classmate, [(2, 3)], ms=11000)
    sweep()

    def order(sort):
        return " ".join(re.findall(r'id="child-.*?<bdi[^>]*>(.*?)<', look(sort=sort).text))

    assert order("addition-speed") == "Maya Leo Ada"
    assert order("-addition-speed") == "Leo Maya Ada"
    assert order("-name") == "Maya Leo Ada"
    assert order("nonsense") == "Ada Leo Maya"
    assert "sort=-addition-speed" in look(sort="addition-speed").text


def test_a_fact_that_many_are_still_learning_is_marked_and_listed(look, maya, classmate):
    for child in (maya, classmate):
        add_up(child, [(4, 5)], off_by=1)
        add_up(child, [(1, 1)], days=(2, 1, 0))
    sweep()

    page = look("class-facts").text

    assert re.findall(r'hard" title="(.*?):', page) == ["4 + 5"]
    assert "4 + 5 Near doublesStill learning it: 2 of 2 who met it Leo Maya" in words(page)


def test_finished_sessions_are_counted_for_each_child(look, classroom, teacher, maya, classmate):
    assign_practice(classroom, teacher, [maya.pk, classmate.pk], "doubles", timezone.now())
    drill = add_up(classmate, [(2, 2)], activity="drill", minutes=2, finished_at=timezone.now())
    StepSitting.objects.create(step=Step.objects.get(), sitting=drill)

    assert stages(look()) == {"not-started": ["Maya"], "playing": [], "finished": ["Leo"]}
    assert "Maya 0 of 1 Leo 1 of 1" in words(look("class-trends").text)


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
    assert row(look(period="month"), maya)["addition-accuracy"] == "100% 4 of 4"
    assert "Updated at 00:00:01" in look().text


def test_the_dashboard_says_when_answers_are_waiting(look, maya):
    answer(make_sitting(maya), 2, "+", 3, 5)
    assert "New answers are being counted" in look().text
    assert row(look(), maya) == NOTHING

    DirtyDay.objects.update(marked_at=timezone.now() - timedelta(minutes=5))
    assert "saved but not counted yet" in look().text

    sweep()
    assert "Every answer received is counted" in look().text


@pytest.mark.parametrize(("seconds", "is_alarmed"), [(70, False), (130, True)])
def test_a_learner_state_that_waits_its_turn_raises_no_alarm(look, maya, seconds, is_alarmed):
    mark_learners([maya.pk])
    DirtyLearner.objects.update(marked_at=timezone.now() - timedelta(seconds=seconds))

    assert ("restart Sheepfold" in look().text) == is_alarmed


def test_the_queries_are_the_same_for_5_and_40_children(client, classroom, teacher):
    open_a_session(classroom, teacher)
    client.force_login(teacher)

    def queries_after_adding(count):
        for number in range(count):
            child = make_child(classroom, f"Child {number}")
            if number % 5:
                add_up(child, MAKING_TEN[:2], days=(8, 0), off_by=1)
            if number % 5 == 1:
                take_check(child, seconds_each=3, answered=1)
        sweep()
        queries = {}
        for name in ("dashboard", *CLASS_PAGES):  # The first view also notes that the teacher is active.
            with CaptureQueriesContext(connection) as captured:
                assert client.get(reverse(f"classroom:{name}", args=[classroom.pk])).status_code == 200
            queries[name] = [query["sql"] for query in captured]
        return queries

    few, many = queries_after_adding(5), queries_after_adding(35)

    assert [len(each) for each in few.values()] == [len(each) for each in many.values()]
    assert not any(Answer._meta.db_table in query for query in many["dashboard"])


def test_a_poll_brings_the_table_only_when_it_has_changed(client, look, maya):
    add_up(maya, MAKING_TEN, days=(4, 3), off_by=1)  # Brings a form, whose token differs every time.
    sweep()
    page = look(period="today")
    assert "assign-make_ten" in page.text
    address = poll_address(page)
    unchanged = client.get(address, headers=POLL)
    assert "Updated at" in unchanged.text
    assert "<table" not in unchanged.text

    answer(make_sitting(maya), 2, "+", 3, 5)
    answer(make_sitting(maya), 2, "+", 3, 6, at=timezone.now() - timedelta(days=2))
    sweep()
    changed = client.get(address, headers=POLL)
    assert row(changed, maya)["addition-accuracy"] == "100% 1 of 1"
    assert changed.text.count("seen=") == 1
    assert "<table" not in client.get(poll_address(changed), headers=POLL).text


def test_a_poll_works_nothing_out_until_something_has_changed(client, look, classroom, maya, monkeypatch):
    set_clock(monkeypatch, timezone.now())
    add_up(maya, MAKING_TEN)
    sweep()
    address, made, rows_of = poll_address(look()), [], results.rows_of
    monkeypatch.setattr(results, "rows_of", lambda *given: made.append(1) or rows_of(*given))

    assert "Updated at" in client.get(address, headers=POLL).text
    assert made == []
    Classroom.objects.update(limit_ms=5000)
    client.get(address, headers=POLL)
    assert made == [1]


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


def test_only_the_class_teacher_sees_results(client, classroom, teacher, outsider, mayas_parent, maya):
    pages = dict.fromkeys(CLASS_PAGES, classroom) | {
        "child-results": maya,
        "sitting-results": make_sitting(maya),
    }
    for name, subject in pages.items():
        address = reverse(f"classroom:{name}", args=[subject.pk])
        for adult, status in ((teacher, 200), (outsider, 404), (mayas_parent, 404)):
            client.force_login(adult)
            assert client.get(address).status_code == status
            poll = client.get(address, headers=POLL)
            is_refused = poll.status_code == 404 or (poll.has_header("HX-Refresh") and not poll.content)
            assert is_refused == (status == 404)
        assert tablet(maya).get(address).url.startswith(reverse("classroom:sign-in"))
