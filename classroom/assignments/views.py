from django.http import Http404, HttpRequest, HttpResponse


def sessions(request: HttpRequest, class_id: int) -> HttpResponse:
    raise Http404
