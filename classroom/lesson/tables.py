"""The games that a class's children are at in school: those in play, and those kept for another day."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime, timedelta

from django.db.models import Q
from django.db.models.functions import Coalesce

from classroom.models import Classroom
from games.models import Occupancy, OccupancyQuerySet, Table
from games.models.tables import TableQuerySet
from practice.devices import AT_HOME

# A game untouched for longer was left behind in some earlier lesson.
IN_PLAY_FOR = timedelta(hours=2)
KEPT_FOR = timedelta(days=7)


def tables_open_to(classroom: Classroom) -> TableQuerySet:
    """A child who has changed class may still have a seat at a game that the old class was set."""
    return Table.objects.filter(Q(assigned=None) | Q(assigned__step__assignment__classroom=classroom))


def seats_in_play(classroom: Classroom, now: datetime) -> dict[int, Occupancy]:
    """By child, their seat at the last table that they played at, if that game is still on."""
    seats = _recent_seats(classroom, now).select_related("seat__table", "sitting")
    latest = {each.sitting.child_id: each for each in seats.order_by("touched", "pk")}
    return {pk: each for pk, each in latest.items() if each.seat.table.phase != Table.Phase.FINISHED}


def tables_in_play(
    classroom: Classroom, now: datetime, child_ids: Collection[int] | None = None
) -> list[Table]:
    """In one order always, so that two teachers cannot each hold a lock that the other needs."""
    seats = _recent_seats(classroom, now)
    if child_ids is not None:
        seats = seats.filter(sitting__child__in=child_ids)
    return list(
        tables_open_to(classroom).unfinished().filter(pk__in=seats.values("seat__table")).order_by("pk")
    )


def kept_tables(classroom: Classroom, now: datetime) -> TableQuerySet:
    """The latest first. One stays here after it is taken up again, for its other children to find."""
    kept = Table.objects.filter(
        assigned__kept_at__gt=now - KEPT_FOR,
        assigned__step__assignment__classroom=classroom,
        assigned__step__assignment__withdrawn_at=None,
    )
    return kept.unfinished().order_by("-assigned__kept_at", "-moved_at")


def kept_together(classroom: Classroom, child_ids: Collection[int], now: datetime) -> list[list[int]]:
    """Those of these children who have a kept game, by the game that their button will open."""
    table_ids = list(kept_tables(classroom, now).values_list("pk", flat=True))
    seats = Occupancy.objects.current().filter(seat__table__in=table_ids, sitting__child__in=child_ids)
    theirs = defaultdict(list)
    for child_id, table_id in seats.values_list("sitting__child", "seat__table"):
        theirs[child_id].append(table_ids.index(table_id))
    groups = defaultdict(list)
    for child_id, places in theirs.items():
        groups[min(places)].append(child_id)
    return [groups[place] for place in sorted(groups)]


def _recent_seats(classroom: Classroom, now: datetime) -> OccupancyQuerySet:
    return (
        Occupancy.objects.current()
        .filter(sitting__child__in=classroom.enrolments.current().values("child"))
        .exclude(sitting__device__startswith=AT_HOME)
        .alias(touched=Coalesce("seat__table__moved_at", "seat__table__created_at"))
        .filter(touched__gt=now - IN_PLAY_FOR)
    )
