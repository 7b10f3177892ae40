"""The web server: sync views on a small fixed pool of threads, behind uvicorn."""

import socket
from typing import Any

import uvicorn
from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

from sheepfold.live.streams import Streams

# Django's own ASGI handler starts a thread per request, which starves SQLite's single writer.
VIEW_THREADS = 4


class WebServer(uvicorn.Server):
    def __init__(self) -> None:
        django: Any = get_wsgi_application()
        self.streams = Streams(WSGIMiddleware(django, workers=VIEW_THREADS))
        config = uvicorn.Config(
            self.streams,
            interface="asgi3",
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,  # Addresses can hold sign-in codes.
            timeout_keep_alive=30,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.streams.close()
        await super().shutdown(sockets)
