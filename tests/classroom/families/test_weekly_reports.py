from datetime import UTC, datetime, timedelta
from io import StringIO

import pytest
from django.core.management import call_command

from classroom.families import building
from classroom.models import WeeklyReport
from classroom.reports.aggregation import sweep
from classroom.reports.corrections import move_sitting, void_sitting
from tests.cast import make_sitting
from tests.classroom.browsing import url
from tests.classroom.families.school_days import (
    DAY,
    DOUBLES,
    NEXT_MONDAY,
    WEDNESDAY,
    WEEK,
    WEEK_ONE,
    add,
    sentences,
    week_url,
)
from tests.classroom.reading import figures, set_clock, words
from tests.classroom.reports.work import take_check

MINUTE = timedelta(minutes=1)


def stored():
    return list(WeeklyReport.objects.order_by("child", "week").values_list("child", "week", "summary"))


@pytest.mark.parametrize(
    ("zone", "midnight"),
    [
        ("Asia/Shanghai", datetime(2024, 3, 10, 16, tzinfo=UTC)),
        ("America/New_York", datetime(2024, 3, 11, 4, tzinfo=UTC)),  # Its clocks went forward that Sunday.
    ],
)
def test_a_week_ends_at_the_classs_midnight(read, classroom, maya, clock, zone, midnight):
    classroom.time_zone = zone
    classroom.save()
    add(maya, [(2, 2)], midnight - 2 * MINUTE, time_zone=zone)
    clock(midnight - MINUTE)
    assert read(week_url(maya)).status_code == 404
    assert maya.weekly_reports.get().summary is None

    add(maya, [(6, 2)], midnight, off_by=1, time_zone=zone)
    clock(midnight)

    page = read(week_url(maya))
    assert figures(page.text)["addition-accuracy"] == "100% 1 of 1"
    assert 'title="6 + 2: Not yet seen"' in page.text
    assert 'title="2 + 2: Not yet seen"' not in page.text


def test_an_earlier_week_shows_the_child_as_they_were(read, maya, clock):
    add(maya, DOUBLES, off_by=1)
    clock(NEXT_MONDAY)
    first = read(week_url(maya))
    add(maya, DOUBLES, times=4)
    take_check(maya, seconds_each=3, at=NEXT_MONDAY + DAY)
    clock(NEXT_MONDAY + WEEK)

    again, second = read(week_url(maya)), read(week_url(maya, WEEK_ONE + WEEK))

    assert (sentences(again), figures(again.text)) == (sentences(first), figures(first.text))
    assert "learning to add a number to itself" in sentences(again)["working-on"]
    assert "Maya can" in sentences(second)["can-do"]
    assert figures(second.text)["check-2"] == "36 of 36"
    assert "played on 2 days" in second.text
    assert week_url(maya) in second.text
    assert week_url(maya) in read(url("child-progress", maya)).text


def test_a_late_answer_reaches_its_own_week_and_those_after(read, maya, clock):
    add(maya, [(1, 1)])
    add(maya, [(1, 1)], WEDNESDAY + WEEK)
    clock(NEXT_MONDAY + WEEK)

    add(maya, [(6, 2)], WEDNESDAY + DAY, off_by=1)
    assert 'id="behind"' in read(week_url(maya)).text
    clock(NEXT_MONDAY + WEEK)

    for week in (WEEK_ONE, WEEK_ONE + WEEK):
        page = read(week_url(maya, week)).text
        assert 'title="6 + 2: Learning"' in page
        assert 'id="behind"' not in page


def test_reports_follow_a_moved_and_a_voided_sitting(read, maya, classmate, clock):
    add(maya, [(1, 1)])
    strayed = add(classmate, [(6, 2)], off_by=1)
    clock(NEXT_MONDAY)

    move_sitting(strayed, maya, NEXT_MONDAY)
    clock(NEXT_MONDAY)
    assert figures(read(week_url(maya)).text)["addition-accuracy"] == "50% 1 of 2"
    assert "6 + 2" in sentences(read(week_url(maya)))["working-on"]
    assert not classmate.weekly_reports.exists()

    void_sitting(strayed, NEXT_MONDAY)
    clock(NEXT_MONDAY)
    assert 'title="6 + 2: Not yet seen"' in read(week_url(maya)).text


def test_rebuilding_gives_the_same_reports_as_week_by_week(maya, classmate, clock):
    for weeks in range(3):
        add(maya, DOUBLES, WEDNESDAY + weeks * WEEK, off_by=weeks == 0, times=2)
        add(classmate, [(6, 2 + weeks)], WEDNESDAY + weeks * WEEK)
        clock(NEXT_MONDAY + weeks * WEEK)
    before = stored()
    maya.weekly_reports.all().delete()
    classmate.weekly_reports.update(summary={})
    classmate.weekly_reports.create(week=WEEK_ONE - WEEK, summary={})

    call_command("rebuild_reports", stdout=StringIO())

    assert stored() == before
    assert len(before) == 6
    assert len({str(summary) for _, _, summary in before}) > 2  # They differ by week, not only by child.


def test_a_report_that_changes_while_it_is_made_is_made_again(read, maya, clock, monkeypatch):
    add(maya, [(1, 1)])
    summary_of = building.summary_of

    def interrupted(*arguments):
        monkeypatch.setattr(building, "summary_of", summary_of)
        add(maya, [(6, 2)], WEDNESDAY + DAY, off_by=1)
        sweep()
        return summary_of(*arguments)

    monkeypatch.setattr(building, "summary_of", interrupted)
    clock(NEXT_MONDAY)
    assert 'id="behind"' in read(week_url(maya)).text

    building.build_due(NEXT_MONDAY)
    assert 'title="6 + 2: Learning"' in read(week_url(maya)).text


def test_a_bad_report_blocks_no_other_and_is_tried_again(maya, classmate, clock, monkeypatch):
    for child in (maya, classmate):
        add(child, [(1, 1)])
    class_of = building.class_of
    monkeypatch.setattr(building, "class_of", lambda child: None if child == maya else class_of(child))
    clock(NEXT_MONDAY)
    assert [bool(summary) for _, _, summary in stored()] == [False, True]

    monkeypatch.setattr(building, "class_of", class_of)
    clock(NEXT_MONDAY + building.RETRY_AFTER)
    assert [bool(summary) for _, _, summary in stored()] == [True, True]


def test_a_round_out_of_time_leaves_the_rest_for_the_next(maya, classmate, clock, monkeypatch):
    for child in (maya, classmate):
        add(child, [(1, 1)])
    monkeypatch.setattr(building, "SECONDS_A_ROUND", -1)

    for left in (1, 0):
        clock(NEXT_MONDAY)
        assert WeeklyReport.objects.filter(summary__isnull=True).count() == left


def test_a_week_of_sheepland_alone_has_a_report(read, maya, monkeypatch):
    make_sitting(maya, activity="sheepland")
    set_clock(monkeypatch, NEXT_MONDAY)

    assert week_url(maya) in read(url("child-progress", maya)).text
    assert "played on 1 day" in read(week_url(maya)).text
    assert len(sentences(read(week_url(maya)))) == 3


@pytest.mark.parametrize("week", ["2024-02-27", "2024-03-04", "0001-01-01", "9999-12-27", "soon"])
def test_only_a_finished_weeks_monday_is_an_address(read, maya, week):
    assert read(url("weekly-report", maya, "2024-02-26")).status_code == 200
    assert read(url("weekly-report", maya, week)).status_code == 404


def test_every_answer_can_be_read_page_by_page_or_by_week(read, maya, classmate, clock):
    add(maya, [(6, 2)], off_by=1)
    add(maya, DOUBLES, NEXT_MONDAY, times=25)
    add(classmate, [(7, 1)])
    clock(NEXT_MONDAY)

    newest = read(url("child-answers", maya)).text
    assert (newest.count('class="given"'), "6 + 2" in newest) == (100, False)
    for query in ({"page": 2}, {"week": WEEK_ONE}):
        page = read(url("child-answers", maya, **query)).text
        assert page.count('class="given"') == 1
        assert "6 + 2 = ? wrong 9" in words(page)
