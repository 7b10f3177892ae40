"""Work that arrives while one commit waits for the disk shares the next."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from django.db import DatabaseError, connection, transaction
from django.utils import translation

T = TypeVar("T")
_Job = tuple[Callable[[], Any], str, Future[Any]]

_waiting: deque[_Job] = deque()
_turn = threading.Lock()


def in_shared_commit(work: Callable[[], T]) -> T:
    """Returns once it is committed. `work` writes in an `atomic()` of its own, and may run on another thread.

    PostgreSQL's writers do not wait for each other, and sharing would upset the order of their locks.
    """
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        return work()
    outcome = Future[T]()
    _waiting.append((work, translation.get_language(), outcome))
    with _turn:
        if not outcome.done():
            jobs = [_waiting.popleft() for _ in range(len(_waiting))]
            if len(jobs) == 1:
                return work()
            _commit_together(jobs)
    return outcome.result()


def _commit_together(jobs: list[_Job]) -> None:
    results, errors = {}, dict[Future[Any], BaseException]()
    try:
        with transaction.atomic():
            for work, language, outcome in jobs:
                try:
                    with translation.override(language):
                        results[outcome] = work()
                except Exception as error:
                    errors[outcome] = error
            # After some faults, such as a full disk, SQLite undoes everyone's work.
            if transaction.get_rollback():
                raise DatabaseError("The transaction was rolled back.")
    except BaseException as error:
        errors = {outcome: errors.get(outcome, error) for *_, outcome in jobs}
    for *_, outcome in jobs:
        if outcome in errors:
            outcome.set_exception(errors[outcome])
        else:
            outcome.set_result(results[outcome])
