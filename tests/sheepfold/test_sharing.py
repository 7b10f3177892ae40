import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest
from django.db import DatabaseError, connection, transaction
from django.utils import translation

from practice.models import DirtyDay
from sheepfold import clock, counters
from sheepfold.models import Counter
from sheepfold.sqlite import sharing
from sheepfold.sqlite.sharing import in_shared_commit
from tests.services import needs_sqlite, wait_for

pytestmark = [needs_sqlite, pytest.mark.django_db(transaction=True)]


def together(*jobs, languages=None):
    """Each job's result or error, when they all arrive during another's commit."""
    has_begun, may_end = threading.Event(), threading.Event()

    def request(job, language="en"):
        with closing(connection), translation.override(language):
            return in_shared_commit(transaction.atomic(job))

    with ThreadPoolExecutor(len(jobs) + 1) as pool:
        pool.submit(request, lambda: (has_begun.set(), may_end.wait()))
        has_begun.wait()
        outcomes = []
        for job, language in zip(jobs, languages or ["en"] * len(jobs), strict=True):
            outcomes.append(pool.submit(request, job, language))
            wait_for(lambda: len(sharing._waiting) == len(outcomes), "the job to queue")
        may_end.set()
    return [each.exception() or each.result() for each in outcomes]


def writing(name, then=lambda: None):
    def job():
        counters.add([name], timedelta(hours=1))
        then()
        return name

    return job


def stored():
    return sorted(Counter.objects.values_list("name", flat=True))


def test_work_that_waits_is_announced_after_one_commit_for_all():
    seen = []

    def announce():
        transaction.on_commit(lambda: seen.append(stored()))

    assert together(writing("a", announce), writing("b", announce)) == ["a", "b"]
    assert seen == [["a", "b"]] * 2


def test_one_jobs_error_undoes_only_its_own_work():
    first, failed, last = together(writing("a"), writing("b", lambda: 1 / 0), writing("c"))

    assert (first, type(failed), last) == ("a", ZeroDivisionError, "c")
    assert stored() == ["a", "c"]


def fill_the_disk():
    with connection.cursor() as cursor:
        cursor.execute("ROLLBACK")  # As SQLite may, when it finds the disk full.
    raise DatabaseError("database or disk is full")


def spoil_the_commit():
    DirtyDay.objects.create(child_id=404, day=clock.now().date(), marked_at=clock.now())


@pytest.mark.parametrize("fault", [fill_the_disk, spoil_the_commit])
def test_nobody_is_acknowledged_when_the_whole_is_undone(fault):
    outcomes = together(writing("a"), writing("b", fault), writing("c"))

    assert [isinstance(each, DatabaseError) for each in outcomes] == [True] * 3
    assert stored() == []
    assert together(writing("a"), writing("c")) == stored() == ["a", "c"]


def test_each_job_speaks_its_own_requests_language():
    languages = ["zh-hans", "zh-hant"]

    assert together(translation.get_language, translation.get_language, languages=languages) == languages
