from practice.models import ChildSettings, Sitting
from tests.cast import tablet
from tests.classroom.browsing import browser, url


def start_drill(child):
    tablet(child).post(url("drill"), {"child": child.pk})
    return Sitting.objects.filter(child=child).latest("started_at")


def test_a_childs_settings_reach_their_next_sitting_and_nobody_elses(teacher, classroom, maya, classmate):
    earlier = start_drill(maya)

    browser(teacher).post(url("child-supports", classroom, maya), {"counters": "on", "limit_ms": "3000"})

    earlier.refresh_from_db()
    sittings = [earlier, start_drill(maya), start_drill(classmate)]
    assert [(each.supports, each.limit_ms) for each in sittings] == [
        ([], 6000),
        (["counters"], 3000),
        ([], 6000),
    ]


def test_settings_can_be_cleared_and_then_the_classs_limit_holds(teacher, classroom, maya):
    ChildSettings.objects.create(child=maya, supports=["untimed"], limit_ms=6000)
    classroom.limit_ms = 3000
    classroom.save()

    browser(teacher).post(url("child-supports", classroom, maya))

    sitting = start_drill(maya)
    assert (sitting.supports, sitting.limit_ms) == ([], 3000)


def test_a_limit_that_is_not_offered_is_refused(teacher, classroom, maya):
    page = browser(teacher).post(url("child-supports", classroom, maya), {"limit_ms": "1"})

    assert "limit_ms" in page.context["form"].errors
    assert not ChildSettings.objects.exists()
