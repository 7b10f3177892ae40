"""A fixed week, and work in it."""

import re
from datetime import UTC, date, datetime, timedelta

from django.utils import timezone

from classroom.families.building import build_due
from classroom.reports.aggregation import sweep
from tests.cast import answer, make_sitting
from tests.classroom.browsing import url
from tests.classroom.reading import set_clock, words

WEEK_ONE = date(2024, 3, 4)
WEDNESDAY = datetime(2024, 3, 6, 10, tzinfo=UTC)
NEXT_MONDAY = datetime(2024, 3, 11, 9, tzinfo=UTC)
DAY, WEEK = timedelta(days=1), timedelta(days=7)
DOUBLES = [(2, 2), (3, 3), (4, 4), (5, 5)]


def turn_to(monkeypatch, moment):
    set_clock(monkeypatch, moment)
    sweep()
    build_due(moment)


def add(child, pairs, at=None, *, off_by=0, times=1, **sitting):
    at = at or timezone.now()
    sitting = make_sitting(child, started_at=at, **sitting)
    for place, (left, right) in enumerate(pairs * times):
        answer(
            sitting, left, "+", right, left + right + off_by, at + timedelta(seconds=place), submit_ms=1500
        )
    return sitting


def week_url(child, week=WEEK_ONE):
    return url("weekly-report", child, week.isoformat())


def sentences(response):
    return {name: words(text) for name, text in re.findall(r'data-sentence="(.*?)">(.*?)</p>', response.text)}
