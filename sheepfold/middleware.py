from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]

CONTENT_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"


def private_pages(get_response: View) -> View:
    """Keep pages out of a shared tablet's cache, and everything but our own files out of the pages."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Cache-Control", "no-store")
        response.headers.setdefault("Content-Security-Policy", CONTENT_POLICY)
        return response

    return middleware


def is_bare_answer(environ: dict[str, Any]) -> bool:
    """Whether it sends answers, and asks for nothing along with them."""
    return (
        environ["PATH_INFO"] == "/answers/" and not {"HTTP_HEARTBEAT", "HTTP_NEXT_QUESTIONS"} & environ.keys()
    )


def leave_bare_answers_anonymous(get_response: View) -> View:
    """Each answer has its own token, so who is signed in need not be looked up."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if is_bare_answer(request.META):
            request.COOKIES = {}
        return get_response(request)

    return middleware
