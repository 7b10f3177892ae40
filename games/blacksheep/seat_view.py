"""All that one seat may know. Pages, hints and bots are given this and never the round."""

from dataclasses import dataclass

from games.blacksheep.cards import Card, Laid, Options, Special
from games.blacksheep.legality import legal_moves
from games.blacksheep.moves import Farmer, Fox, Match, Move, Pair, Swap, is_turn
from games.blacksheep.state import Ending, Round


@dataclass(frozen=True)
class SeatView:
    options: Options
    seat: int
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    pen: tuple[Laid, ...]
    draw_size: int
    turn: int
    turns: int
    threat: Special | None
    quiet: int | None
    ended: Ending | None
    scores: tuple[int, ...] | None
    legal: tuple[Move, ...]

    @property
    def legal_turns(self) -> tuple[Move, ...]:
        """The legal moves other than "baa" and "catch"; none unless this seat is to play."""
        return tuple(filter(is_turn, self.legal))

    def shed_by(self, move: Move) -> tuple[Card, ...]:
        """The cards that a legal move takes out of this hand."""
        match move:
            case Match():
                return (move.card.card,)
            case Pair():
                return (move.first.card, move.second.card)
            case Farmer():
                return (Special.FARMER,)
            case Fox():
                return (Special.FOX,)
            case Swap(to=int(to)):
                return (self.hand_sizes[to], Special.BLACK)
            case _:
                return ()


def view_for(round_: Round, seat: int) -> SeatView:
    # Indexing alone would answer seat -1 with the last player's cards.
    if seat not in round_.seats:
        raise ValueError(f"there is no seat {seat} at a table of {len(round_.hands)}")
    return SeatView(
        options=round_.options,
        seat=seat,
        hand=round_.hands[seat],
        hand_sizes=tuple(map(len, round_.hands)),
        pen=round_.pen,
        draw_size=len(round_.draw),
        turn=round_.turn,
        turns=round_.turns,
        threat=round_.threat,
        quiet=round_.quiet,
        ended=round_.ended,
        scores=round_.scores,
        legal=tuple(legal_moves(round_, seat)),
    )
