"""All that one seat may know. Pages and bots are given this and never the position."""

from dataclasses import dataclass

from games.sheepland.island import Terrain
from games.sheepland.legality import legal_moves
from games.sheepland.moves import Move
from games.sheepland.scoring import Tally, final_scores, tally
from games.sheepland.state import Position


@dataclass(frozen=True)
class SeatView:
    seat: int
    board: Position  # As in `public_board`.
    starting_tile: Terrain | None  # A puzzle may deal none.
    tally: Tally  # This seat's points if the game stopped here.
    scores: tuple[int, ...] | None  # Everyone's, once it has ended.
    legal: tuple[Move, ...]

    @property
    def tiles(self) -> tuple[Terrain, ...]:
        """This seat's own, the starting tile first."""
        bought = self.board.tiles[self.seat]
        return (self.starting_tile, *bought) if self.starting_tile else bought


def public_board(position: Position) -> Position:
    """What an onlooker knows. Its `tiles` are only those seen being bought, even once the game has ended."""
    # Listed one by one, so that a secret added to `Position` does not slip through.
    return Position(
        edition=position.edition,
        shepherds=position.shepherds,
        coins=position.coins,
        tiles=tuple(tiles[1:] for tiles in position.tiles),
        white=position.white,
        black=position.black,
        fences=position.fences,
        prices=position.prices,
        turn=position.turn,
        done=position.done,
        acting=position.acting,
        ended=position.ended,
    )


def view_for(position: Position, seat: int) -> SeatView:
    # Indexing alone would answer seat -1 with the last player's tile.
    if seat not in position.seats:
        raise ValueError(f"there is no seat {seat} at a table of {len(position.seats)}")
    return SeatView(
        seat=seat,
        board=public_board(position),
        starting_tile=next(iter(position.tiles[seat]), None),
        tally=tally(position, seat),
        scores=final_scores(position),
        legal=tuple(legal_moves(position, seat)),
    )
