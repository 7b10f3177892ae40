"""Running a WSGI application to the end of its reply, so that no thread waits while that is sent."""

from collections.abc import Callable
from tempfile import SpooledTemporaryFile
from typing import Any

from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils import translation

Environ = dict[str, Any]
Head = dict[str, Any]
PIECE_BYTES = 2**19


class Reply:
    """What does not fit in one piece waits on the disk."""

    def __init__(self) -> None:
        self.head: Head = {}
        self.body = SpooledTemporaryFile(PIECE_BYTES)  # noqa: SIM115 - whoever sends it closes it.


def respond(application: Any, environ: Environ, write: Callable[[bytes], object]) -> Head:
    head: Head = {}

    def start_response(status: str, headers: list[tuple[str, str]], exc_info: object = None) -> None:
        encoded = [(name.lower().encode(), value.strip().encode("latin1")) for name, value in headers]
        head.update(status=int(status[:3]), headers=encoded)

    response = application(environ, start_response)
    try:
        for chunk in response:
            write(chunk)
    finally:
        response.close()
    return head


def apologise(environ: Environ, start_response: Callable[..., object]) -> HttpResponse:
    """A WSGI application, for a request whose own reply was lost."""
    with translation.override(translation.get_language_from_request(WSGIRequest(environ))):
        page = render_to_string("500.html")
    start_response("503 Service Unavailable", [("Content-Type", "text/html; charset=utf-8")])
    return HttpResponse(page)
