"""Who looks after the installation itself: the administrators of its first school."""

from functools import wraps

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from classroom.common.access import adult_required, signed_in_adult
from classroom.models import School, SchoolRole, User
from sheepfold.middleware import View
from sheepfold.server.whereabouts import is_at_this_computer


def _first_school() -> QuerySet[School]:
    return School.objects.order_by("pk")[:1]


def owned_school(adult: User) -> School | None:
    """The first school, if it is no family and this adult administers it."""
    return School.objects.run_by(adult).filter(pk__in=_first_school(), is_family=False).first()


def owners() -> QuerySet[User]:
    heads = SchoolRole.objects.filter(school__in=_first_school(), role=SchoolRole.Role.ADMINISTRATOR)
    return User.objects.filter(pk__in=heads.values("adult"), is_active=True)


def is_owner(request: HttpRequest) -> bool:
    """A backup holds every school. So where others share the server, she must also be sitting at it."""
    adult = signed_in_adult(request)
    if adult is None or not owners().filter(pk=adult.pk).exists():
        return False
    return (
        is_at_this_computer(request)
        or not School.objects.exclude(pk__in=School.objects.run_by(adult)).exists()
    )


def owner_required(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        if not is_owner(request):
            raise Http404
        return view(request)

    return adult_required(guarded)


def only_at_this_computer(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        if is_at_this_computer(request):
            return view(request)
        return render(request, "classroom/upkeep/elsewhere.html", status=403)

    return guarded
