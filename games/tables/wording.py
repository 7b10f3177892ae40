"""What a child is told when a move is refused."""

from enum import StrEnum

from django.utils.translation import gettext_lazy as _

from games.tables.game import Game, TableRefusal

TRY_ANOTHER = _("That does not work here. Try another way!")
_WORDS = {
    TableRefusal.STALE: _("The game has moved on. Have another look!"),
    TableRefusal.MALFORMED: TRY_ANOTHER,
    TableRefusal.TOO_SOON: _("Wait a moment!"),
    TableRefusal.PAUSED: _("The game is paused."),
    TableRefusal.NO_ROOM: _("This table is full."),
    TableRefusal.FOLLOW_THE_HAND: _("Follow the pointing hand!"),
}


def refusal_words(code: StrEnum, game: Game) -> str:
    return str(_WORDS[code] if isinstance(code, TableRefusal) else game.refusals[code])
