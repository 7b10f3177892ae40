"""Tells open pages that something changed. An event never says what: the page fetches what it may see."""

import asyncio
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.db import transaction
from redis import RedisError

from sheepfold.live.relay import Relay, publish

_Listener = tuple[asyncio.AbstractEventLoop, asyncio.Event]
_listeners: defaultdict[str, set[_Listener]] = defaultdict(set)
_lock = threading.Lock()
_relay: Relay | None = None


def announce(topic: str) -> None:
    """Wake the topic's listeners, in every process, once the current transaction has committed."""
    transaction.on_commit(lambda: _tell_everyone(topic))


def join_other_processes() -> None:
    global _relay
    _relay = Relay(_wake, _wake_all)
    _relay.start()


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


def _tell_everyone(topic: str) -> None:
    _wake(topic)
    if _relay:
        _relay.send(topic)
    elif settings.REDIS_URL:  # A worker or a command. Without Redis, the web processes are polling.
        with suppress(RedisError):
            publish([topic])


def _wake_all() -> None:
    with _lock:
        topics = list(_listeners)
    for topic in topics:
        _wake(topic)


def _wake(topic: str) -> None:
    with _lock:
        listeners = list(_listeners.get(topic, ()))
    for loop, changed in listeners:
        loop.call_soon_threadsafe(changed.set)
