from django.http import Http404, HttpRequest, HttpResponse


def dashboard(request: HttpRequest, class_id: int) -> HttpResponse:
    raise Http404


def child_results(request: HttpRequest, child_id: int) -> HttpResponse:
    raise Http404


def family(request: HttpRequest) -> HttpResponse:
    raise Http404


def child_progress(request: HttpRequest, child_id: int) -> HttpResponse:
    raise Http404
