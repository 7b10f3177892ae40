"""Runs a WSGI application on a fixed pool of threads, none of which ever waits for the network.

The event loop takes in the whole request first, and sends the whole reply afterwards. Otherwise a few tablets
that lost the Wi-Fi halfway through a request would hold every thread.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from a2wsgi.wsgi import build_environ

from sheepfold.live.streams import Receive, Send

BYTES_IN_MEMORY = 1_000_000
# Far above any page's own limit, so that the page can say what was wrong.
MOST_BYTES = 200_000_000
STALLED_SECONDS = 60


class _UnfinishedError(Exception):
    def __init__(self, status: int) -> None:
        self.status = status


class ViewPool:
    def __init__(self, application: Any, threads: int) -> None:
        self._application = application
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="View")

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        with SpooledTemporaryFile(BYTES_IN_MEMORY) as body:
            try:
                await _take_in(receive, body)
            except _UnfinishedError as error:
                start, content = {"status": error.status, "headers": [(b"connection", b"close")]}, b""
            else:
                loop = asyncio.get_running_loop()
                start, content = await loop.run_in_executor(self._threads, self._respond, scope, body)
        await send({"type": "http.response.start", **start})
        await send({"type": "http.response.body", "body": content})

    def _respond(self, scope: Any, body: Any) -> tuple[dict[str, Any], bytes]:
        start: dict[str, Any] = {}

        def start_response(status: str, headers: list[tuple[str, str]], exc_info: object = None) -> None:
            encoded = [(name.lower().encode(), value.strip().encode("latin1")) for name, value in headers]
            start.update(status=int(status[:3]), headers=encoded)

        response = self._application(build_environ(scope, body), start_response)
        try:
            return start, b"".join(response)
        finally:
            response.close()


async def _take_in(receive: Receive, body: IO[bytes]) -> None:
    while True:
        try:
            async with asyncio.timeout(STALLED_SECONDS):
                message = await receive()
        except TimeoutError:
            raise _UnfinishedError(408) from None
        if message["type"] == "http.disconnect":
            raise _UnfinishedError(400)
        body.write(message.get("body", b""))
        if body.tell() > MOST_BYTES:
            raise _UnfinishedError(413)
        if not message.get("more_body"):
            body.seek(0)
            return
