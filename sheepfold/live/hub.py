"""Tells open pages that something changed. An event never says what: the page fetches what it may see."""

import asyncio
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db import transaction

_Listener = tuple[asyncio.AbstractEventLoop, asyncio.Event]
_listeners: defaultdict[str, set[_Listener]] = defaultdict(set)
_lock = threading.Lock()


def announce(topic: str) -> None:
    """Wake the topic's listeners once the current transaction has committed."""
    transaction.on_commit(lambda: _wake(topic))


@contextmanager
def listening(topics: Iterable[str], changed: asyncio.Event) -> Iterator[None]:
    listener, wanted = (asyncio.get_running_loop(), changed), set(topics)
    with _lock:
        for topic in wanted:
            _listeners[topic].add(listener)
    try:
        yield
    finally:
        with _lock:
            for topic in wanted:
                _listeners[topic].discard(listener)
                if not _listeners[topic]:
                    del _listeners[topic]


def _wake(topic: str) -> None:
    with _lock:
        listeners = list(_listeners.get(topic, ()))
    for loop, changed in listeners:
        loop.call_soon_threadsafe(changed.set)
