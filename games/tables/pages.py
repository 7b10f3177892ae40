"""What every request to a table shares: finding the seat, and answering with the board as it now is."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import wraps
from typing import Any
from uuid import UUID, uuid5

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse_lazy
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST

from games.errors import MalformedError, RuleError
from games.models import Table
from games.tables.activity import game_of
from games.tables.game import Json, Turn
from games.tables.matches import Moved
from games.tables.places import Place, places_at
from games.tables.refusals import TableRefusal, refusal_words
from games.tables.scores import score_sheet
from games.tables.seating import PATIENCE, is_holding_up
from games.tables.visits import Visit
from practice.devices import Device
from practice.models import Sitting
from sheepfold import clock, plain_sql

# The system's generator has no seed that could leak or be worked out from the cards.
LUCK = random.SystemRandom()
BETWEEN_WAKERS = timedelta(seconds=0.7)
_MENU_URL = reverse_lazy(settings.MENU_URL)


@dataclass(frozen=True)
class Action:
    """One request by a child at a table."""

    visit: Visit
    place: Place
    sitting: Sitting
    data: Mapping[str, str]

    def number(self, name: str) -> int:
        try:
            return int(self.data.get(name, ""))
        except ValueError as error:
            raise MalformedError(name) from error

    @property
    def turn(self) -> Turn:
        return Turn(self.place.number, self.sitting, self.number("turn"), self.visit.now, self.data)


def visit_or_404(request: HttpRequest, table_id: UUID, named_sitting: str = "") -> Visit:
    """Only a device on which a child has a seat finds the table."""
    table = plain_sql.select_one(Table, "WHERE id = %s", table_id)
    places = places_at(table_id, Device.of(request)) if table else []
    if table is None or not any(place.is_local for place in places):
        raise Http404
    return _visit(request, table, places, named_sitting)


def _visit(request: HttpRequest, table: Table, places: list[Place], named_sitting: str) -> Visit:
    here, now = [place for place in places if place.is_local], table.held_at or clock.now()
    return Visit(
        table,
        now,
        places,
        locals=here,
        named=next((place for place in here if place.sitting_id == named_sitting), None),
        wanted=_wanted(table, here, now),
        holding_up=[each for each in places if not each.is_local and is_holding_up(table, each.seat, now)],
        wake_at=_wake_at(table, places, now),
        version_on_page=_version_on_page(request, table),
    )


def board_context(visit: Visit) -> Json:
    table = visit.table
    context = {"visit": visit, "table": table, "menu_url": _MENU_URL}
    if not table.position:
        return context
    if table.phase != Table.Phase.PLAYING:
        context |= score_sheet(table, visit.places, table.round_number)
        if visit.acting:  # A page keeps its place in the adding up under this name.
            context["tally_id"] = uuid5(table.id, f"{table.round_number}/{visit.acting.number}").hex
    return context | game_of(table).board(visit)


def render_board(request: HttpRequest, visit: Visit, **extra: Any) -> HttpResponse:
    if not extra and visit.stamp == request.headers.get("Board-Stamp"):
        return HttpResponse(status=204)
    return render(request, game_of(visit.table).template("board"), board_context(visit) | extra)


def table_action(act: Callable[[Action], Moved | Json | None]) -> Callable[[HttpRequest, UUID], HttpResponse]:
    """Make a view of `act`. It answers with the board, and with kind words if the action was refused."""

    @gzip_page
    @require_POST
    @wraps(act)
    def view(request: HttpRequest, table_id: UUID) -> HttpResponse:
        visit = visit_or_404(request, table_id, request.POST.get("sitting", ""))
        # A stale tab names a sitting that this device no longer holds, and so acts for nobody.
        if visit.named is None or visit.named.sitting is None:
            raise Http404
        try:
            outcome = act(Action(visit, visit.named, visit.named.sitting, request.POST.dict()))
        except (RuleError, MalformedError) as error:
            code = error.code if isinstance(error, RuleError) else TableRefusal.MALFORMED
            outcome = {"refusal": code, "notice": refusal_words(code, game_of(visit.table))}
        return _board_after(request, visit, outcome)

    return view


def _board_after(request: HttpRequest, before: Visit, outcome: Moved | Json | None) -> HttpResponse:
    showing = request.POST.get("showing", "")
    # A move changes no seat, and whatever else does raises the version.
    if isinstance(outcome, Moved) and outcome.from_version == before.table.version:
        visit = _visit(request, outcome.table, before.places, showing)
    else:
        visit = visit_or_404(request, before.table.id, showing)
    extra = outcome.slip if isinstance(outcome, Moved) else outcome
    return render_board(request, visit, **extra or {})


def _version_on_page(request: HttpRequest, table: Table) -> int:
    version = request.headers.get("Board-Stamp", "").partition("/")[0][:9]
    return int(version) if version.isdecimal() else table.version


def _wanted(table: Table, here: list[Place], now: datetime) -> Place | None:
    if table.phase == Table.Phase.PLAYING:
        seat = game_of(table).seat_to_act(table, now)
        return next((place for place in here if place.number == seat and not place.is_bot), None)
    untallied = (place for place in here if place.seat.tallied_round < table.round_number)
    return next((place for place in untallied if game_of(table).has_points_to_add(table, place.number)), None)


def _wake_at(table: Table, places: list[Place], now: datetime) -> datetime | None:
    if table.moved_at is None or table.phase == Table.Phase.FINISHED or table.hold:
        return None
    moments = [each for each in (table.moved_at + PATIENCE, table.ends_at) if each and each > now]
    if table.phase == Table.Phase.PLAYING:
        bot_seats = {place.number for place in places if place.is_bot}
        if (wait := game_of(table).next_change(table, bot_seats, now)) is not None:
            moments.append(table.moved_at + wait + _turn_to_wake_a_bot(table, places, now))
    return min(moments, default=None)


def _turn_to_wake_a_bot(table: Table, places: list[Place], now: datetime) -> timedelta:
    """One device asks. The others hear of the move before their own time comes, unless that one is away."""
    game = game_of(table)
    if game.seat_to_act(table, now) != game.whose_turn(table):
        return timedelta()
    in_order = sorted((place for place in places if place.sitting), key=lambda place: place.is_bot)
    return BETWEEN_WAKERS * [place.is_local for place in in_order].index(True)
