import pytest

from classroom.models import Note, ParentLink
from classroom.models.families import LONGEST_NOTE
from tests.cast import make_child
from tests.classroom.browsing import browser, url
from tests.classroom.families.school_days import DAY, NEXT_MONDAY, WEDNESDAY, WEEK, WEEK_ONE, week_url


@pytest.fixture
def write(teacher, classroom):
    return lambda texts: browser(teacher).post(url("class-families", classroom, week=WEEK_ONE), texts)


def test_a_family_reads_its_own_note_and_the_classs_as_text(write, read, maya, classmate):
    write({"everyone": "Trip on\r\nFriday", f"child_{maya.pk}": "<b>Ace", f"child_{classmate.pk}": "Private"})

    page = read(url("child-progress", maya)).text

    assert page.index("&lt;b&gt;Ace") < page.index("Trip on Friday")
    assert "Private" not in page


def test_a_note_leaves_the_page_after_the_next_week_and_stays_in_its_report(write, read, maya, clock):
    write({"everyone": "Trip on Friday"})
    clock(NEXT_MONDAY + 6 * DAY)
    assert "Trip on Friday" in read(url("child-progress", maya)).text

    clock(NEXT_MONDAY + WEEK)
    assert "Trip on Friday" not in (page := read(url("child-progress", maya)).text)
    assert week_url(maya) in page
    assert "Trip on Friday" in read(week_url(maya)).text
    assert "Trip on Friday" not in read(week_url(maya, WEEK_ONE + WEEK)).text


def test_a_class_note_is_only_for_those_who_were_in_the_class(
    write, read, classroom, maya, mayas_parent, clock
):
    maya.enrolments.update(ended_at=WEDNESDAY - DAY)
    write({"everyone": "Trip on Friday"})
    clock(NEXT_MONDAY)
    newcomer = make_child(classroom, "Noor")
    newcomer.enrolments.update(started_at=NEXT_MONDAY)
    ParentLink.objects.create(parent=mayas_parent, child=newcomer)

    assert Note.objects.exists()
    for child in (maya, newcomer):
        assert "Trip on Friday" not in read(url("child-progress", child)).text


def test_saving_changes_only_the_notes_that_were_edited(write, maya):
    own = f"child_{maya.pk}"
    write({"everyone": "Old", own: "A co-teacher's"})

    write({"everyone": "", "initial-everyone": "Old", own: "", f"initial-{own}": ""})

    assert list(Note.objects.values_list("text", flat=True)) == ["A co-teacher's"]


def test_too_long_a_note_saves_nothing_and_loses_nothing(write, maya):
    page = write({"everyone": "Kept in the form", f"child_{maya.pk}": "x" * (LONGEST_NOTE + 1)}).text

    assert "Nothing was saved" in page
    assert "Kept in the form" in page
    assert not Note.objects.exists()
