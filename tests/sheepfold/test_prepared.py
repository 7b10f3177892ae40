"""`prepared` leans on Django's internals, so these are the first tests to read after an upgrade."""

from datetime import timedelta

import pytest
from django.utils import timezone

from classroom.models import User
from practice.models import Sitting
from sheepfold.prepared import prepared
from tests.cast import make_sitting


def sittings_of(names, activity, since):
    found = Sitting.objects.filter(child__name__in=names, activity=activity, started_at__gte=since)
    return found.select_related("child").order_by("started_at")


def whole(sittings):
    return [(each.pk, each.started_at, each.supports, each.child.name) for each in sittings]


def test_it_gives_what_the_queryset_would_for_each_new_set_of_arguments(maya, classmate):
    now, day, rows = timezone.now(), timedelta(days=1), prepared(sittings_of)
    for days, child, activity in [(3, maya, "drill"), (2, classmate, "drill"), (1, maya, "check")]:
        make_sitting(child, activity=activity, started_at=now - days * day)
    asked = [
        (["Maya", "Leo"], "drill", now - 4 * day),
        (["Maya", "Leo"], "drill", now - 2 * day),
        (["Maya"], "check", now - 4 * day),
        (["Leo"], "check", now - 4 * day),
        (["Maya"], "' or ''='", now - 4 * day),
        ([], "drill", now - 4 * day),
    ]

    assert [whole(rows(*each)) for each in asked] == [whole(sittings_of(*each)) for each in asked]
    assert [len(rows(*each)) for each in asked] == [2, 1, 1, 0, 0, 0]


def test_no_row_is_kept(maya):
    names = prepared(lambda pk: User.objects.filter(pk=pk).values_list("name", flat=True))
    assert names(maya.pk) == ["Maya"]

    User.objects.update(name="May")

    assert names(maya.pk) == ["May"]


def test_a_queryset_that_reads_the_clock_is_refused(db):
    begun = prepared(lambda: Sitting.objects.filter(started_at__lte=timezone.now()))

    with pytest.raises(TypeError, match="clock"):
        begun()
