"""The least that a signed-in write can cost: all the middleware, the sign-in, and one inserted row."""

import uuid

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path
from django.utils import timezone

from practice.devices import Device
from sheepfold import urls
from sheepfold.models import Counter


def floor(request: HttpRequest) -> HttpResponse:
    if not Device.of(request).children:
        raise Http404
    Counter.objects.create(name=uuid.uuid4().hex, expires_at=timezone.now())
    return HttpResponse()


urlpatterns = [path("floor/", floor), *urls.urlpatterns]
