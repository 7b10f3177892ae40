"""Reading a table's rows back as the rules' own values."""

from games.blacksheep.events import Event
from games.blacksheep.records import load_options, load_position
from games.blacksheep.rules import Round
from games.models import Table


def current_round(table: Table) -> Round:
    # One page asks several times, and checking a stored position costs more than playing a move.
    position, round_ = table.__dict__.get("_loaded", (None, None))
    if round_ is None or position is not table.position:
        round_ = load_position(load_options(table.options), table.position)
        table.__dict__["_loaded"] = table.position, round_
    assert isinstance(round_, Round)
    return round_


def round_history(table: Table, last: int | None = None) -> list[Event]:
    """What everyone has seen of this round, oldest first."""
    moves = table.moves.filter(round_number=table.round_number, number__lte=table.version)
    newest_first = moves.order_by("-number").values_list("event", flat=True)[:last]
    return [Event.from_json(event) for event in newest_first][::-1]
