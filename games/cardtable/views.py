from uuid import UUID, uuid4

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render, resolve_url
from django.views.decorators.http import require_GET
from django_htmx.middleware import HtmxDetails

from games.blacksheep.moves import Pair, parse_move
from games.blacksheep.rules import Refusal
from games.cardtable import board, turns
from games.cardtable.replays import film_of
from games.cardtable.stored import current_round
from games.cardtable.taps import taps_for
from games.errors import MalformedError
from games.models import Table
from games.tables.game import Json
from games.tables.pages import LUCK, Action, table_action
from games.tables.visits import places_at
from games.tables.wording import refusal_words
from practice.devices import Device


@table_action
def move(action: Action) -> Json | None:
    wanted = parse_move(action.data.get("move", ""))
    try:
        answer_id = UUID(action.data.get("answer") or uuid4().hex)
    except ValueError as error:
        raise MalformedError("answer") from error
    if turns.make_move(_turn(action), wanted, answer_id, LUCK, with_baa=bool(action.data.get("baa"))):
        return None
    assert isinstance(wanted, Pair)
    return {"refusal": Refusal.WRONG_SUM, "notice": refusal_words(Refusal.WRONG_SUM), "slip": wanted}


@table_action
def hint(action: Action) -> Json:
    suggestion = turns.ask_for_hint(_turn(action))
    return {"taps": taps_for(suggestion, current_round(action.visit.table).threat)}


@require_GET
def replay(request: HttpRequest, table_id: UUID, seat: int) -> HttpResponse:
    device = Device.of(request)
    played = Table.objects.played_by(*(child.pk for child in device.players))
    table = get_object_or_404(played, pk=table_id, phase=Table.Phase.FINISHED)
    places = places_at(table_id, device)
    if seat >= len(places) or places[seat].child not in device.players:
        raise Http404
    film, is_cut_short = film_of(table, seat)
    if not film:
        return render(request, "games/cardtable/no_replay.html")
    asked = request.GET.get("step", "")[:6]
    step = min(int(asked), len(film) - 1) if asked.isdecimal() else 0
    frame = film[step]
    context = board.table_top(frame.view, places, frame.events, viewer=places[seat]) | {
        "table": table,
        "round_number": frame.round_number,
        "step": step,
        "last_step": len(film) - 1,
        "stops_here": is_cut_short and step == len(film) - 1,
        "home_url": resolve_url(settings.CHILD_HOME_URL),
    }
    if frame.shows_scores:
        context |= board.scores(table, places, frame.round_number, frame.view)
    return render(
        request, "games/cardtable/replay.html" + ("#frame" if HtmxDetails(request) else ""), context
    )


@require_GET
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "games/cardtable/rules.html", {"children": Device.of(request).children})


def _turn(action: Action) -> turns.Turn:
    visit = action.visit
    return turns.Turn(visit.table.id, action.place.number, action.sitting, action.number("turn"), visit.now)
