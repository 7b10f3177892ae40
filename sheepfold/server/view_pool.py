"""Runs a WSGI application on a fixed pool of threads, none of which ever waits for the network.

The event loop takes in the whole request first, and sends the whole reply afterwards. Otherwise a few tablets
that lost the Wi-Fi halfway through a request would hold every thread.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any, TypeVar

from a2wsgi.wsgi import build_environ

from sheepfold.live.streams import Receive, Send
from sheepfold.server import large_bodies, limits, standstill
from sheepfold.server.backroom import Backroom
from sheepfold.server.replies import PIECE_BYTES, Environ, Reply, apologise, respond

T = TypeVar("T")
_CLOSE = (b"connection", b"close")
_SILENT_AFTER_REFUSAL_SECONDS = 5


class _UnfinishedError(Exception):
    def __init__(self, status: int) -> None:
        self.status = status


class _TooLargeError(Exception):
    def __init__(self, *, is_upload: bool, is_arriving: bool) -> None:
        self.is_upload, self.is_arriving = is_upload, is_arriving


class ViewPool:
    def __init__(self, application: Any, threads: int, backroom: Backroom | None = None) -> None:
        self._application, self._backroom = application, backroom
        self._under_way = 0
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="View")

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        try:
            with SpooledTemporaryFile(limits.MOST_BYTES) as body:
                await self._take_in(scope, receive, body)
                reply = await self._answer(_environ(scope, body))
        except _UnfinishedError as error:
            await send({"type": "http.response.start", "status": error.status, "headers": [_CLOSE]})
            await send({"type": "http.response.body", "body": b""})
        except _TooLargeError as error:
            await self._refuse(scope, receive, send, error)
        else:
            await _send(reply, send)

    async def _answer(self, environ: Environ) -> Reply:
        if self._backroom and (later := self._backroom.take(environ, self._under_way)):
            return await asyncio.wrap_future(later) or await self._on_thread(_reply_of, apologise, environ)
        self._under_way += 1
        try:
            return await self._on_thread(_reply_of, self._application, environ)
        finally:
            self._under_way -= 1

    async def _on_thread(self, work: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)

    async def _take_in(self, scope: Any, receive: Receive, body: IO[bytes]) -> None:
        declared = int(dict(scope.get("headers", ())).get(b"content-length", 0))
        clock = asyncio.get_running_loop().time
        began, is_upload, is_arriving, part = clock(), False, True, b""
        while True:
            size = max(declared, body.tell() + len(part))
            if size > limits.MOST_BYTES:
                is_upload = is_upload or await self._on_thread(large_bodies.may_upload, _environ(scope))
                if not is_upload or size > limits.MOST_UPLOADED_BYTES:
                    raise _TooLargeError(is_upload=is_upload, is_arriving=is_arriving)
            body.write(part)
            if not is_arriving:
                return
            due = min(clock(), began + body.tell() / limits.SLOWEST_BYTES_A_SECOND)
            try:
                async with asyncio.timeout_at(due + limits.STALLED_SECONDS):
                    message = await receive()
            except TimeoutError:
                raise _UnfinishedError(408) from None
            if message["type"] == "http.disconnect":
                raise _UnfinishedError(400)
            part, is_arriving = message.get("body", b""), message.get("more_body", False)

    async def _refuse(self, scope: Any, receive: Receive, send: Send, error: _TooLargeError) -> None:
        application, environ = large_bodies.refuse, _environ(scope)
        if error.is_upload:
            application, environ = self._application, large_bodies.without_upload(environ)
        reply = await self._on_thread(_reply_of, application, environ)
        with reply.body as body:
            body.seek(0)
            start, content = {"type": "http.response.start", **reply.head}, body.read()
        headers = [header for header in start["headers"] if header[0] != b"content-length"]
        start["headers"] = [*headers, (b"content-length", b"%d" % len(content)), _CLOSE]
        await send(start)
        await send({"type": "http.response.body", "body": content, "more_body": True})
        if error.is_arriving:
            await _throw_away(receive)
        await send({"type": "http.response.body"})


def _environ(scope: Any, body: Any = None) -> Environ:
    """`body` has just been written. Django reads only the stated length, and a chunked body states none."""
    body = body or BytesIO()
    environ = {**build_environ(scope, body), "CONTENT_LENGTH": str(body.tell())}
    body.seek(0)
    return environ


def _reply_of(application: Any, environ: Environ) -> Reply:
    reply = Reply()
    with standstill.at_work():
        reply.head = respond(application, environ, reply.body.write)
    return reply


async def _send(reply: Reply, send: Send) -> None:
    with reply.body as body:
        size = body.tell()
        body.seek(0)
        await send({"type": "http.response.start", **reply.head})
        while size - body.tell() > PIECE_BYTES:
            try:
                async with asyncio.timeout(limits.SENDING_SECONDS):
                    await send(
                        {"type": "http.response.body", "body": body.read(PIECE_BYTES), "more_body": True}
                    )
            except TimeoutError:
                return
            # To a quick reader, sending never waits, and nobody else would get a turn.
            await asyncio.sleep(0)
        await send({"type": "http.response.body", "body": body.read()})


async def _throw_away(receive: Receive) -> None:
    """A browser reads the reply only when it has sent everything, and shows its own error if cut off."""
    with suppress(TimeoutError):
        async with asyncio.timeout(limits.STALLED_SECONDS):
            while (await asyncio.wait_for(receive(), _SILENT_AFTER_REFUSAL_SECONDS)).get("more_body"):
                pass
