"""The requests that are the same at every game's table."""

from uuid import UUID

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render, resolve_url
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_GET, require_POST

from games.errors import RuleError
from games.tables import explanations, matches, seating
from games.tables.activity import TableActivity, game_of
from games.tables.game import Json
from games.tables.pages import LUCK, Action, board_context, render_board, table_action, visit_or_404
from games.tables.refusals import TableRefusal
from games.tables.visits import Visit
from practice.devices import Device
from practice.questions import pad_setup


@gzip_page
@require_GET
def page(request: HttpRequest, table_id: UUID) -> HttpResponse:
    visit = visit_or_404(request, table_id)
    activity = TableActivity.named(visit.table.game)
    context = board_context(visit) | {
        "board_template": activity.game.template("board"),
        "game_name": activity.name,
        "topics": [visit.table.topic],
        "unexplained": explanations.unexplained(visit),
        "play_again_url": resolve_url(settings.PLAY_AGAIN_URL, table_id),
        "pad_setups": [pad_setup(place.sitting, visit.now, LUCK) for place in visit.locals if place.sitting],
    }
    return render(request, activity.game.template("table"), context)


@gzip_page
@require_GET
def board(request: HttpRequest, table_id: UUID) -> HttpResponse:
    visit = visit_or_404(request, table_id, request.GET.get("showing", ""))
    _turn_away_stale_tab(visit, request.GET)
    return render_board(request, visit)


@require_POST
def leave(request: HttpRequest, table_id: UUID) -> HttpResponse:
    visit = visit_or_404(request, table_id)
    _turn_away_stale_tab(visit, request.POST)
    players = [place.child.pk for place in visit.locals]
    seating.stand_up(visit.table, players)
    if not Device.of(request).children:  # An adult who leaves must not keep a child waiting.
        seating.step_away(visit.table, players, visit.now, LUCK)
    return redirect(settings.MENU_URL)


@table_action
def start(action: Action) -> None:
    seating.start_with_bots(action.visit.table, action.visit.now, LUCK)


@table_action
def move(action: Action) -> matches.Moved:
    return matches.take_move(action.visit.table, action.turn, LUCK)


@table_action
def hint(action: Action) -> Json:
    if not game_of(action.visit.table).gives_hints:
        raise Http404
    return matches.give_hint(action.visit.table, action.turn)


@table_action
def explained(action: Action) -> None:
    explanations.note_explained(action.visit.table, action.sitting, action.data.get("thing", ""))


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
    seat = action.number("seat")
    if seat not in (place.number for place in action.visit.holding_up):
        raise RuleError(TableRefusal.STALE)
    seating.stand_in(action.visit.table, seat, action.visit.now, LUCK)


@table_action
def come_back(action: Action) -> None:
    children = [place.child.pk for place in action.visit.locals]
    seating.come_back(action.visit.table, children, action.sitting.device, action.visit.now)


def _turn_away_stale_tab(visit: Visit, data: QueryDict) -> None:
    """The next child on this device may sit at the same table. The last one's tab is not theirs."""
    if not set(data.getlist("sitting")) <= {place.sitting_id for place in visit.locals}:
        raise Http404
