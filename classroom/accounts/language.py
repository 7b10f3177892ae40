from django.http import HttpRequest, HttpResponse
from django.utils import translation

from classroom.models import Classroom, User
from practice.devices import Device
from sheepfold.middleware import View


def viewers_language(get_response: View) -> View:
    """A person's own language, else a child's class's, else the browser's as already chosen."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if language := _chosen_language(request):
            translation.activate(language)
        return get_response(request)

    return middleware


def _chosen_language(request: HttpRequest) -> str | None:
    if isinstance(request.user, User):
        return request.user.language
    if children := Device.of(request).children:
        classes = Classroom.objects.attended_by(children[0])
        return children[0].language or classes.values_list("language", flat=True).first()
    return None
