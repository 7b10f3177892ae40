"""The second process of a `serve` with no Redis, as the first sees it.

Python runs one thread at a time, so whatever is slow is done there, on another core: tasks, bots' thinking
and the views in `settings.SLOW_VIEWS`. While it is away those views are answered here.
"""

import logging
import multiprocessing
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import count
from typing import Any

from django.conf import settings
from django.urls import Resolver404, resolve
from kombu.exceptions import OperationalError

from sheepfold import pulse
from sheepfold.live import hub
from sheepfold.middleware import is_bare_answer
from sheepfold.server import backroom_start
from sheepfold.server.replies import Environ, Reply

logger = logging.getLogger(__name__)

_RESTART_AFTER_SECONDS = 1
_LONGEST_RESTART_WAIT_SECONDS = 60


class Backroom:
    def __init__(self) -> None:
        """It starts loading at once, and touches no data until it is opened."""
        self._lock, self._turn = threading.Lock(), threading.Lock()
        self._post = ThreadPoolExecutor(1, thread_name_prefix="Backroom out")
        self._numbers = count()
        self._awaited: dict[int, tuple[Future[Reply | None], Reply]] = {}
        self._is_ready = self._is_closed = False
        self._cores: set[int] = set()
        self._room_port = 0
        self._spawn()

    def open(self, cores: set[int]) -> None:
        self._cores, has_tried = cores, threading.Event()
        threading.Thread(target=self._keep_going, args=[has_tried], name="Backroom in", daemon=True).start()
        has_tried.wait()

    def close(self) -> None:
        """Tasks are safe to repeat, and the sweep finds unfinished work."""
        with self._turn:
            self._is_closed = True
            self._kill()

    @contextmanager
    def away(self) -> Iterator[None]:
        with self._turn:
            self._kill()
            yield

    def follow_room(self, port: int) -> None:
        """0 when tablets are not allowed."""
        self._room_port = port
        if self._is_ready:
            self._send("room", port)

    def take(self, environ: Environ, under_way_here: int) -> Future[Reply | None] | None:
        """None if it is not taken. The future holds None if the process ended before it had answered."""
        if not (lane := _lane_of(environ["PATH_INFO"])):
            return None
        if lane == "overflow" and not (
            under_way_here >= max(1, len(self._awaited)) and _may_overflow(environ)
        ):
            return None
        with self._lock:
            if not self._is_ready:
                return None
            number, later = next(self._numbers), Future[Reply | None]()
            later.set_running_or_notify_cancel()
            self._awaited[number] = later, Reply()
        words = {name: value for name, value in environ.items() if isinstance(value, str)}
        self._send("request", number, lane, words, environ["wsgi.input"].read())
        return later

    def take_task(self, name: str, args: Any, kwargs: Any) -> None:
        if not self._is_ready:
            raise OperationalError("The worker is starting.")
        self._send("task", name, args, kwargs)

    def _spawn(self) -> None:
        # Never forked: Windows cannot, and elsewhere it would inherit our locks and sockets.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=backroom_start.main, args=[theirs], daemon=True)
        with theirs:
            self._process.start()

    def _kill(self) -> None:
        self._is_ready = False
        self._process.kill()
        self._process.join()

    def _send(self, *message: object) -> None:
        self._post.submit(self._pipe.send, message)  # A failure shows as the end of the pipe.

    def _keep_going(self, has_tried: threading.Event) -> None:
        wait = _RESTART_AFTER_SECONDS
        while True:
            self._send("open", self._cores)
            with suppress(EOFError, OSError):
                self._pipe.recv()
                wait, self._is_ready = _RESTART_AFTER_SECONDS, True
                self.follow_room(self._room_port)
                has_tried.set()
                while True:
                    self._hear(*self._pipe.recv())
            was_unexpected = self._is_ready or not has_tried.is_set()
            has_tried.set()
            self._give_up_on_replies()
            time.sleep(wait)
            wait = min(2 * wait, _LONGEST_RESTART_WAIT_SECONDS)
            with self._turn, suppress(OSError):
                if self._is_closed:
                    return
                if was_unexpected:
                    logger.warning("The process for reports and robots ended, and is being started again.")
                self._kill()
                self._pipe.close()
                self._spawn()

    def _hear(self, kind: str, *about: Any) -> None:
        match kind:
            case "changed":
                hub.wake(*about)
            case "pulse":
                pulse.beat()
            case "piece":
                number, piece, head = about
                later, reply = self._awaited[number]
                reply.body.write(piece)
                if head:
                    reply.head = head
                    del self._awaited[number]
                    later.set_result(reply)
            case _:
                raise ValueError(kind)

    def _give_up_on_replies(self) -> None:
        with self._lock:
            self._is_ready, unanswered, self._awaited = False, self._awaited, {}
        for later, half in unanswered.values():
            half.body.close()
            later.set_result(None)
        hub.wake_all()  # It may have died between a commit and its announcement.


def _may_overflow(environ: Environ) -> bool:
    """Who is present is kept here. Bare answers stay too, as they are quickest sharing a commit."""
    return not is_bare_answer(environ) and "HTTP_HEARTBEAT" not in environ


@lru_cache(maxsize=8192)
def _lane_of(path: str) -> str | None:
    try:
        view = resolve(path).func
    except Resolver404:
        return None
    name = f"{view.__module__}.{view.__name__}"
    return next((lane for lane, starts in settings.SLOW_VIEWS.items() if name.startswith(starts)), None)
