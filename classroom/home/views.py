"""A child's home: one big button, and a few small ones."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_GET, require_http_methods, require_POST
from django_htmx.middleware import HtmxDetails

from classroom.home import play, waiting
from classroom.home.play import Group
from classroom.home.practising import start_own_drill
from classroom.models import User
from games.blacksheep.bots import Level
from games.models import Table
from games.tables.pages import LUCK
from practice.devices import MOST_CHILDREN, Device
from sheepfold.middleware import View

_OFFERS_TUTORIAL = "offers_tutorial"


def children_required(view: Callable[[HttpRequest, Group], HttpResponse]) -> View:
    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        group = waiting.group_on(Device.of(request))
        if group is None:
            return redirect("classroom:choose-child")
        # A form names the children that it was shown to, so a stale tab cannot act for the next child.
        if request.method == "POST" and request.POST.getlist("child") != list(map(str, group.child_ids)):
            return redirect("classroom:child-home")
        return view(request, group)

    return guarded


def one_child_required(view: Callable[[HttpRequest, Group, User], HttpResponse]) -> View:
    """For what a child does alone. Friends who share the tablet are first asked whose turn it is."""

    @require_POST
    @children_required
    @wraps(view)
    def guarded(request: HttpRequest, group: Group) -> HttpResponse:
        who = request.POST.get("who")
        chosen = [child for child in group.children if who in (None, str(child.pk))]
        if len(chosen) != 1:
            return render(request, "classroom/home/whose_turn.html", {"group": group})
        return view(request, group, chosen[0])

    return guarded


@require_GET
@children_required
def home(request: HttpRequest, group: Group) -> HttpResponse:
    now = timezone.now()
    # Opening the tutorial ends the need for it, so a second tap on this same page would skip it.
    is_new = waiting.needs_tutorial(group)
    if not HtmxDetails(request) and request.session.get(_OFFERS_TUTORIAL, False) != is_new:
        request.session[_OFFERS_TUTORIAL] = is_new
    context = {
        "group": group,
        "step": waiting.waiting_step(group, now),
        "unfinished": waiting.unfinished_table(group, now),
        "last_game": waiting.last_finished_seat(group.children[0]),
        "has_room": len(Device.of(request).children) < MOST_CHILDREN,
    }
    return render(request, "classroom/home/home.html", context)


@require_POST
@children_required
def big_button(request: HttpRequest, group: Group) -> HttpResponse:
    now = timezone.now()
    if request.session.get(_OFFERS_TUTORIAL) or waiting.needs_tutorial(group):
        return _to(play.play_tutorial(group, now, LUCK))
    if step := waiting.waiting_step(group, now):
        return _to(play.play_step(group, step, now, LUCK))
    if table := waiting.unfinished_table(group, now):
        return _to(play.resume(group, table, now))
    return redirect("classroom:play-bots")


@require_http_methods(["GET", "POST"])
@children_required
def bots(request: HttpRequest, group: Group) -> HttpResponse:
    levels = {str(level.value): level.value for level in Level}
    now = timezone.now()
    if level := levels.get(request.POST.get("level", "")):
        return _to(play.play_bots(group, level, now, LUCK))
    unfinished = waiting.unfinished_table(group, now)
    if unfinished and "resume" in request.POST:
        return _to(play.resume(group, unfinished, now))
    context = {"group": group, "levels": levels.values(), "unfinished": unfinished}
    return render(request, "classroom/home/bots.html", context)


@require_POST
@children_required
def tutorial(request: HttpRequest, group: Group) -> HttpResponse:
    return _to(play.play_tutorial(group, timezone.now(), LUCK))


@one_child_required
def drill(request: HttpRequest, group: Group, child: User) -> HttpResponse:
    return redirect("practice:sitting", start_own_drill(group, child, timezone.now()).id)


def _to(table: Table) -> HttpResponse:
    return redirect("games:table", table.id)
