import pytest
from django.utils import timezone

from classroom.home.play import Group
from classroom.models import Consent
from games.models import Occupancy
from games.tables import seating
from practice.models import Answer, Sitting
from practice.sittings import start_sitting
from tests.cast import answer, make_child, tablet
from tests.classroom.browsing import browser, children_on, url
from tests.games.tables.screens import deal


@pytest.fixture
def guest(classroom):
    return make_child(classroom, "Gus", has_consent=False)


def test_only_the_work_of_a_child_with_consent_is_stored(classroom, maya, guest):
    group = Group([maya, guest], classroom, "tablet")
    for child in group.children:
        answer(
            start_sitting(child.pk, "tablet", group.plan_for(child, "drill"), timezone.now()), 1, "+", 1, 2
        )

    assert [each.sitting.child for each in Answer.objects.all()] == [maya]
    assert group.plan_for(guest, "drill", kind=Sitting.Kind.COUNTED).kind == Sitting.Kind.GUEST
    assert group.plan_for(guest, "drill", kind=Sitting.Kind.PREVIEW).kind == Sitting.Kind.PREVIEW


def test_the_class_pages_say_who_is_a_guest_until_consent_is_recorded(teacher, classroom, maya, guest):
    client, pages = browser(teacher), [url("dashboard", classroom), url("class-children", classroom)]
    assert all("1 child plays as a guest" in client.get(page).text for page in pages)

    client.post(url("class-privacy", classroom), {"child": [guest.pk]})

    assert all("as a guest" not in client.get(page).text for page in pages)
    assert Consent.objects.get(child=guest).recorded_by == teacher


def test_consent_is_recorded_only_for_ticked_children_of_the_class(teacher, classroom, guest, outsider):
    foreign = make_child(outsider.staff_roles.get().classroom, "Fay", has_consent=False)
    client, page = browser(teacher), url("class-privacy", classroom)

    assert "Tick the children" in client.post(page, follow=True).text
    client.post(page, {"child": [foreign.pk, "x"]})

    assert not Consent.objects.exists()


def test_withdrawing_consent_keeps_old_work_and_stops_a_game_under_way_from_counting(teacher, classroom):
    ann, _ = deal(classroom, "1 2", "6")
    answer(Sitting.objects.get(pk=ann.sitting), 1, "+", 1, 2)

    browser(teacher).post(url("child-data", ann.child), {"change": "withdraw"})
    assert children_on(ann.client) == []
    seating.come_back(ann.table, [ann.child.pk], tablet(ann.child).session["device"], timezone.now())
    answer(Occupancy.objects.current().get(sitting__child=ann.child).sitting, 2, "+", 2, 4)

    assert [each.given for each in Answer.objects.all()] == [2]


def test_the_notice_states_the_schools_own_retention_period(school, mayas_parent):
    school.retention_months = 24
    school.save()

    assert (
        "erased 24 months after"
        in browser(mayas_parent).get(url("privacy-notice", school, language="?")).text
    )
