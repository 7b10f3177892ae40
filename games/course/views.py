from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse


def course_map(request: HttpRequest, sitting_id: UUID, chapter: str = "") -> HttpResponse:
    raise Http404
