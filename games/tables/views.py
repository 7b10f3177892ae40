"""The requests that are the same at every game's table."""

from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET, require_POST

from games.tables import matches, seating
from games.tables.game import game_of
from games.tables.pages import LUCK, Action, board_context, render_board, table_action, visit_or_404
from practice.questions import pad_setup
from sheepfold.live.tickets import stream_url


@require_GET
def page(request: HttpRequest, table_id: UUID) -> HttpResponse:
    visit = visit_or_404(request, table_id, "")
    context = board_context(visit) | {
        "stream_url": stream_url(visit.table.topic),
        "pad_setups": [pad_setup(place.sitting, LUCK) for place in visit.locals if place.sitting],
    }
    return render(request, game_of(visit.table).page_template, context)


@require_GET
def board(request: HttpRequest, table_id: UUID) -> HttpResponse:
    return render_board(request, visit_or_404(request, table_id, request.GET.get("showing", "")))


@require_POST
def leave(request: HttpRequest, table_id: UUID) -> HttpResponse:
    visit = visit_or_404(request, table_id, "")
    seating.stand_up(visit.table, [place.number for place in visit.locals])
    return redirect(settings.CHILD_HOME_URL)


@table_action
def start(action: Action) -> None:
    seating.start_with_bots(action.visit.table, action.visit.now, LUCK)


@table_action
def advance(action: Action) -> None:
    matches.advance(action.visit.table, action.visit.now, LUCK)


@table_action
def tallied(action: Action) -> None:
    matches.mark_tallied(action.visit.table, action.place.number, action.number("round"))


@table_action
def ready(action: Action) -> None:
    seats = [place.number for place in action.visit.locals]
    matches.mark_ready(action.visit.table, seats, action.number("round"), action.visit.now, LUCK)


@table_action
def stand_in(action: Action) -> None:
    seating.stand_in(action.visit.table, action.number("seat"), action.visit.now, LUCK)


@table_action
def come_back(action: Action) -> None:
    children = [place.child.pk for place in action.visit.locals]
    seating.come_back(action.visit.table, children, action.sitting.device, action.visit.now)
