from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from classroom.accounts.invitations import invite_parent
from classroom.models import AccessEvent, Consent, Invitation, School, SchoolRole, User
from classroom.privacy.retention import purge
from practice.models import Answer, Sitting
from sheepfold.celery import app
from tests.cast import answer, make_child, make_sitting
from tests.classroom.browsing import browser, url
from tests.games.tables.screens import Clock, deal


def left(child, days_ago):
    ended = timezone.now() - timedelta(days=days_ago)
    child.enrolments.update(started_at=ended - timedelta(days=1), ended_at=ended)


def children():
    return {child.name for child in User.objects.filter(is_child=True)}


def test_the_scheduled_purge_erases_those_who_left_longer_ago_than_their_school_keeps(
    maya, classmate, classroom, outsider
):
    other_class = outsider.staff_roles.get().classroom
    School.objects.filter(pk=other_class.school_id).update(retention_months=24)
    make_child(classroom, "Stays")
    for child, days in ((maya, 366), (classmate, 364), (make_child(other_class, "Fay"), 400)):
        left(child, days)

    app.tasks[settings.CELERY_BEAT_SCHEDULE["purge"]["task"]]()

    assert children() == {"Leo", "Stays", "Fay"}
    assert AccessEvent.objects.get(action="erased").by_server


def test_a_child_who_left_one_class_long_ago_and_is_in_another_stays(maya, classroom):
    left(maya, 400)
    maya.enrolments.create(classroom=classroom)

    purge(timezone.now())

    assert children() == {"Maya"}


def test_a_forgotten_class_empties_after_two_years_and_its_retention_starts_then(
    maya, classmate, monkeypatch
):
    clock = Clock(monkeypatch)
    clock.wait(days=731)
    make_sitting(classmate)

    purge(clock.now)
    assert (list(User.objects.in_no_class()), children()) == ([maya], {"Maya", "Leo"})

    clock.wait(days=366)
    purge(clock.now)
    assert children() == {"Leo"}


def test_a_guests_play_is_forgotten_after_the_lesson_but_not_during_it(classroom):
    guest, ben = deal(classroom, "1 2", "6")
    Consent.objects.filter(child=guest.child).delete()
    Sitting.objects.filter(child=guest.child).update(kind=Sitting.Kind.GUEST)
    answer(tutorial := make_sitting(guest.child, kind=Sitting.Kind.PREVIEW), 1, "+", 1, 2)

    purge(timezone.now() + timedelta(minutes=90))
    assert "Ann" in ben.look().words

    purge(timezone.now() + timedelta(minutes=121))
    assert "Ann" not in ben.look().words
    assert (list(guest.child.sittings.all()), Answer.objects.count()) == ([tutorial], 0)


def test_spent_invitations_and_old_log_entries_expire(teacher, classroom, maya):
    invite_parent(classroom, maya, 0, teacher)
    counts = []
    for days in (59, 61, 3 * 365 + 1):
        make_sitting(maya, started_at=(later := timezone.now() + timedelta(days=days)))
        purge(later)
        counts.append((Invitation.objects.count(), AccessEvent.objects.count()))

    assert counts == [(1, 1), (0, 1), (0, 0)]


def test_a_shorter_period_that_would_erase_someone_must_be_confirmed(school, teacher, maya):
    school.roles.update(role=SchoolRole.Role.ADMINISTRATOR)
    left(maya, 100)
    client, page = browser(teacher), url("school-privacy", school)

    assert "1 child left longer ago" in client.post(page, {"months": 3}).text
    assert client.post(page, {"months": 0}).context["form"].errors
    assert School.objects.get().retention_months == 12

    client.post(page, {"months": 3, "agreed": "3/1"})
    assert School.objects.get().retention_months == 3
