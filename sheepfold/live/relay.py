"""Carries announcements between processes over Redis, and stands in for them while it cannot.

Each web process also sends a pulse. When its own stops coming back, Redis is out, and it wakes its pages at
intervals instead. When another's stops, that process may have died between a commit and its announcement.
"""

import json
import secrets
import threading
import time
from collections.abc import Callable, Collection
from contextlib import suppress

from redis import RedisError

from sheepfold import broker

PULSE_SECONDS = 0.5
SILENCE_SECONDS = 2
POLL_SECONDS = 1


def publish(topics: Collection[str], sender: str = "") -> None:
    broker.client().publish(_channel(), json.dumps({"sender": sender, "topics": list(topics)}))


def _channel() -> str:
    # Unlike keys, channels are shared by all of a Redis server's numbered databases.
    return f"sheepfold:live:{broker.client().get_connection_kwargs().get('db', 0)}"


class Relay:
    """A web process's two threads. A request only leaves a note for them, so it never waits for Redis."""

    def __init__(self, wake: Callable[[str], None], wake_all: Callable[[], None]) -> None:
        self._wake, self._wake_all = wake, wake_all
        self._name = secrets.token_hex(8)
        self._unsent: set[str] = set()
        self._has_news = threading.Condition()
        self._heard_at = {self._name: time.monotonic()}
        self._polled_at = 0.0

    def start(self) -> None:
        for name, work in (("Relay out", self._keep_sending), ("Relay in", self._keep_listening)):
            threading.Thread(target=work, name=name, daemon=True).start()

    def send(self, *topics: str) -> None:
        with self._has_news:
            self._unsent.update(topics)
            self._has_news.notify()

    def _keep_sending(self) -> None:
        while True:
            with self._has_news:
                self._has_news.wait_for(lambda: self._unsent, PULSE_SECONDS)
                topics, self._unsent = self._unsent, set()
            try:
                publish(topics, self._name)
            except RedisError:
                self.send(*topics)
                time.sleep(PULSE_SECONDS)

    def _keep_listening(self) -> None:
        while True:
            with suppress(RedisError):
                self._listen()
            self._poll()
            time.sleep(PULSE_SECONDS)

    def _listen(self) -> None:
        """Returns when the subscription has gone quiet, since a broken network closes no connection."""
        with broker.client().pubsub() as subscription:
            subscription.subscribe(_channel())
            self._heard_at[self._name] = time.monotonic()
            while True:
                message = subscription.get_message(timeout=PULSE_SECONDS)
                if message and message["type"] == "subscribe":
                    self._wake_all()  # Anything may have been missed until now.
                elif message and message["type"] == "message":
                    self._hear(**json.loads(message["data"]))
                if self._name in (silent := self._forget_the_silent()):
                    return
                if silent:
                    self._wake_all()

    def _hear(self, sender: str, topics: list[str]) -> None:
        if sender:
            self._heard_at[sender] = time.monotonic()
        if sender != self._name:
            for topic in topics:
                self._wake(topic)

    def _forget_the_silent(self) -> list[str]:
        silent = [name for name, at in self._heard_at.items() if time.monotonic() - at > SILENCE_SECONDS]
        for name in silent:
            del self._heard_at[name]
        return silent

    def _poll(self) -> None:
        if time.monotonic() - self._polled_at >= POLL_SECONDS:
            self._polled_at = time.monotonic()
            self._wake_all()
