"""The best bot: it searches the rest of its turn for the biggest lead over what it guesses the others hold.

A turn is at most three actions with one chosen jump, which bounds the search without a clock.
"""

import random
from collections.abc import Sequence

from games.sheepland.bots.guessing import guess_starting_tiles
from games.sheepland.events import Event
from games.sheepland.island import REGIONS, SPACES, TERRAINS, Terrain
from games.sheepland.legality import cost_of, legal_moves
from games.sheepland.moves import Buy, Colour, Herd, Move, Place, Walk
from games.sheepland.rules import advance
from games.sheepland.scoring import BLACK_SHEEP_WORTH, TILE_BONUS, tile_worth
from games.sheepland.seat_view import SeatView
from games.sheepland.state import ACTIONS_PER_TURN, Position

# Each applies in full at the start and fades to nothing by the last fence.
COIN_PREMIUM = 0.5  # A coin can still become a tile.
TILE_PREMIUM = 1.0  # Sheep can still be herded to a tile.
BLACK_SHEEP_DOUBT = 0.7  # The die can still take it away.


def choose_move(view: SeatView, history: Sequence[Event], rng: random.Random) -> Move:
    moves = rng.sample(view.legal, len(view.legal))  # Breaks ties, so that games differ.
    if view.board.placing:
        return max(moves, key=lambda move: _appeal_of_start(view, move.space))
    search = _TurnSearch(view, history)
    return max(moves, key=lambda move: search.value_of(view.board, move, may_jump=True))


def _appeal_of_start(view: SeatView, space: str) -> int:
    """Best is a border of its own terrain, with room to walk on."""
    terrains = SPACES[space].terrains
    ways_on = sum(to not in view.board.blocked for to in SPACES[space].adjacent)
    return 2 * (view.starting_tile in terrains) + 2 * len(terrains) + ways_on


class _TurnSearch:
    def __init__(self, view: SeatView, history: Sequence[Event]) -> None:
        board = view.board
        game_left = max(0.0, 1 - len(board.fences) / board.last_fence)
        self._coin = 1 + COIN_PREMIUM * game_left
        self._tile_extra = TILE_BONUS[board.edition] + TILE_PREMIUM * game_left
        self._black = BLACK_SHEEP_WORTH * (1 - BLACK_SHEEP_DOUBT * game_left)

        # What a sheep on each terrain adds to its lead over the average rival, before its own purchases.
        guesses = guess_starting_tiles(view, history)
        self._stakes = {
            terrain: (terrain is view.starting_tile)
            - sum(board.tiles[seat].count(terrain) + guesses[seat][terrain] for seat in guesses)
            / max(1, len(guesses))
            for terrain in TERRAINS
        }

    def value_of(self, board: Position, move: Move, may_jump: bool) -> float:
        """What `move` and the best rest of the turn add to its lead."""
        gain = self._gain(board, move)
        actions_left = ACTIONS_PER_TURN - len(board.done) - 1
        if not actions_left:
            return gain
        after = advance(board, move)
        may_jump = may_jump and not (isinstance(move, Walk) and move.to not in SPACES[move.space].adjacent)
        # A last action is a jump only if it has to be, and then any one stands for the rest.
        moves = legal_moves(after, after.turn, jumps=may_jump and actions_left > 1)
        moves = moves or legal_moves(after, after.turn)[:1]
        return gain + max((self.value_of(after, reply, may_jump) for reply in moves), default=0.0)

    def _gain(self, board: Position, move: Move) -> float:
        match move:
            case Walk() | Place():
                return -self._coin * cost_of(board, move)
            case Buy():
                terrain = Terrain(move.terrain)
                worth = tile_worth(board, terrain) + self._tile_extra
                if REGIONS[board.black].terrain is terrain:
                    worth -= BLACK_SHEEP_WORTH - self._black
                return worth - self._coin * board.price_of(terrain)
            case Herd():
                to = SPACES[move.space].across(move.region)
                sheep = self._black if move.colour is Colour.BLACK else 1
                return sheep * (self._stake_in(board, to) - self._stake_in(board, move.region))

    def _stake_in(self, board: Position, region: str) -> float:
        terrain = REGIONS[region].terrain
        return self._stakes[terrain] + board.tiles[board.turn].count(terrain) if terrain else 0.0
