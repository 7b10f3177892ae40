from datetime import timedelta
from io import StringIO

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from django.utils import timezone

from classroom.models import DailyTotal
from classroom.reports import aggregation
from classroom.tasks import sweep
from practice.models import DirtyDay, Sitting
from tests.cast import answer, make_sitting


def totals():
    columns = ("child__name", "first_tries", "right", "helped", "times_ms")
    return list(DailyTotal.objects.order_by("child__name", "day").values_list(*columns))


@pytest.fixture
def sevens_cannot_be_counted(monkeypatch):
    count = aggregation._count
    monkeypatch.setattr(aggregation, "_complained_at", None)
    monkeypatch.setattr(
        aggregation, "_count", lambda answers: 1 / 0 if answers[0].given == 7 else count(answers)
    )


def test_beat_names_the_sweep():
    assert settings.CELERY_BEAT_SCHEDULE["sweep"]["task"] == sweep.name


def test_a_sweep_counts_first_tries_and_is_safe_to_repeat(maya):
    sitting = make_sitting(maya)
    answer(sitting, 2, "+", 3, 5, submit_ms=2000)
    answer(sitting, 2, "+", 4, 6)
    answer(sitting, 2, "+", 5, 8, submit_ms=900)
    answer(sitting, 2, "+", 5, 7, submit_ms=800, first_try=False)
    answer(sitting, 2, "+", 6, 8, submit_ms=700, helped=True)

    sweep()
    sweep()

    assert totals() == [("Maya", 3, 2, 1, [2000])]
    assert not DirtyDay.objects.exists()


def test_previews_are_not_counted(maya):
    answer(make_sitting(maya, kind=Sitting.Kind.PREVIEW), 2, "+", 3, 4)
    answer(make_sitting(maya), 2, "+", 3, 5)

    sweep()

    assert totals() == [("Maya", 1, 1, 0, [])]


def test_an_answer_that_arrives_during_a_sweep_is_counted_by_the_next(maya, monkeypatch):
    sitting = make_sitting(maya)
    answer(sitting, 2, "+", 3, 5)
    count = aggregation._count

    def count_while_another_arrives(answers):
        answer(sitting, 1, "+", 1, 2)
        return count(answers)

    with monkeypatch.context() as patch:
        patch.setattr(aggregation, "_count", count_while_another_arrives)
        sweep()
    assert totals() == [("Maya", 1, 1, 0, [])]

    sweep()
    assert totals() == [("Maya", 2, 2, 0, [])]


def test_a_bad_day_keeps_its_mark_and_blocks_no_other(maya, classmate, sevens_cannot_be_counted, caplog):
    answer(make_sitting(maya), 3, "+", 4, 7)
    answer(make_sitting(classmate), 2, "+", 3, 5)

    sweep()
    sweep()

    assert totals() == [("Leo", 1, 1, 0, [])]
    assert DirtyDay.objects.get().child == maya
    assert len(caplog.records) == 1


def test_one_sweep_clears_more_days_than_fit_a_transaction(maya):
    sitting, days = make_sitting(maya), 2 * aggregation.DAYS_PER_TRANSACTION + 1
    for ago in range(days):
        answer(sitting, 2, "+", 3, 5, at=timezone.now().replace(hour=12) - timedelta(days=ago))

    sweep()

    assert DailyTotal.objects.count() == days


def test_rebuilding_mends_wrong_totals_and_drops_voided_work(maya, classmate):
    answer(make_sitting(maya), 2, "+", 3, 5)
    answer(make_sitting(classmate), 2, "+", 3, 5)
    sweep()
    DailyTotal.objects.update(right=99)
    classmate.sittings.update(voided_at=timezone.now())

    call_command("rebuild_reports", stdout=StringIO())

    assert totals() == [("Maya", 1, 1, 0, [])]


def test_rebuilding_says_when_a_day_could_not_be_counted(maya, sevens_cannot_be_counted):
    answer(make_sitting(maya), 3, "+", 4, 7)

    with pytest.raises(CommandError, match="1 of 1 days"):
        call_command("rebuild_reports")
