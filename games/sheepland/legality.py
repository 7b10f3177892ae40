"""Which moves are allowed, what they cost, and why the others are refused."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from typing import assert_never

from games.sheepland.island import SPACES, TOWN, Terrain
from games.sheepland.moves import Buy, Colour, Herd, Move, Place, Walk
from games.sheepland.state import ACTIONS_PER_TURN, SOLD_OUT, Action, Position

JUMP_COST = 1


class Refusal(StrEnum):
    GAME_OVER = "game_over"
    NO_SUCH_SEAT = "no_such_seat"
    NOT_YOUR_TURN = "not_your_turn"
    PLACE_FIRST = "place_first"  # An action while shepherds are still being placed.
    ALL_PLACED = "all_placed"
    NOT_YOUR_SHEPHERD = "not_your_shepherd"
    SAME_SHEPHERD = "same_shepherd"  # The player's other shepherd began this turn, and must finish it.
    NO_SUCH_SPACE = "no_such_space"
    FENCED = "fenced"
    OCCUPIED = "occupied"
    MUST_WALK = "must_walk"  # The last action of a turn that has had no walk.
    WALK_BETWEEN = "walk_between"  # A second herd or buy with no walk since the first.
    NOT_BESIDE = "not_beside"  # The region or terrain does not touch the shepherd's space.
    NO_SUCH_SHEEP = "no_such_sheep"
    NO_TOWN_TILES = "no_town_tiles"
    SOLD_OUT = "sold_out"
    TOO_FEW_COINS = "too_few_coins"


# Made once, as listing moves is most of the work of a search.
_WALKS = {space: {to: Walk(space, to) for to in SPACES} for space in SPACES}
_HERDS = {
    space.id: [Herd(space.id, colour, region) for region in space.regions for colour in Colour]
    for space in SPACES.values()
}
_BUYS = {
    space.id: {terrain: Buy(space.id, terrain) for terrain in space.terrains} for space in SPACES.values()
}


def legal_moves(position: Position, seat: int, *, jumps: bool = True) -> list[Move]:
    """Every move that `seat` may make now, in a fixed order. A search can leave out the paid `jumps`."""
    if position.ended or seat != position.turn:
        return []
    blocked = position.blocked
    if position.placing:
        return [Place(space) for space in SPACES if space not in blocked]
    actions = allowed_actions(position.done)
    moves: list[Move] = []
    for space in (position.acting,) if position.acting else position.shepherds[seat]:
        if Action.HERD in actions:
            moves += [herd for herd in _HERDS[space] if _sheep_is_there(position, herd)]
        if Action.BUY in actions:
            moves += [buy for terrain, buy in _BUYS[space].items() if not _tile_refusal(position, terrain)]
        moves += _walks(space, blocked, position.coins[seat], jumps)
    return moves


def refusal_of(position: Position, seat: int, move: Move) -> Refusal | None:
    """Why `seat` may not make `move`, or None if it may."""
    if position.ended:
        return Refusal.GAME_OVER
    if seat not in position.seats:
        return Refusal.NO_SUCH_SEAT
    if seat != position.turn:
        return Refusal.NOT_YOUR_TURN
    if isinstance(move, Place):
        return _space_refusal(position, move.space) if position.placing else Refusal.ALL_PLACED
    if position.placing:
        return Refusal.PLACE_FIRST
    if move.space not in position.shepherds[seat]:
        return Refusal.NOT_YOUR_SHEPHERD
    if position.acting not in (None, move.space):
        return Refusal.SAME_SHEPHERD
    match move:
        case Walk():
            return _space_refusal(position, move.to) or _coin_refusal(position, cost_of(position, move))
        case Herd():
            return _order_refusal(position.done, Action.HERD) or _herd_refusal(position, move)
        case Buy():
            return _order_refusal(position.done, Action.BUY) or _buy_refusal(position, move)
        case _:
            assert_never(move)


@cache
def allowed_actions(done: tuple[Action, ...]) -> tuple[Action, ...]:
    """The kinds of action that may follow those `done` in one turn."""
    return tuple(action for action in Action if not _order_refusal(done, action))


def cost_of(position: Position, move: Move) -> int:
    """The coins that the seat to play would pay for a move that is otherwise legal."""
    if isinstance(move, Buy):
        return position.price_of(Terrain(move.terrain))
    if not isinstance(move, Walk) or move.to in SPACES[move.space].adjacent:
        return 0
    is_stranded = not position.coins[position.turn] and position.blocked.issuperset(
        SPACES[move.space].adjacent
    )
    return 0 if is_stranded else JUMP_COST


def _walks(space: str, blocked: frozenset[str], coins: int, jumps: bool) -> Iterator[Walk]:
    steps = [to for to in SPACES[space].adjacent if to not in blocked]
    may_jump = jumps if coins else not steps
    walks = _WALKS[space]
    return (walks[to] for to in (SPACES if may_jump else steps) if to not in blocked)


def _order_refusal(done: tuple[Action, ...], action: Action) -> Refusal | None:
    if action is Action.WALK:
        return None
    if len(done) == ACTIONS_PER_TURN - 1 and Action.WALK not in done:
        return Refusal.MUST_WALK
    return Refusal.WALK_BETWEEN if done[-1:] == (action,) else None


def _space_refusal(position: Position, space: str) -> Refusal | None:
    if space not in SPACES:
        return Refusal.NO_SUCH_SPACE
    if space in position.fences:
        return Refusal.FENCED
    return Refusal.OCCUPIED if space in position.blocked else None


def _herd_refusal(position: Position, move: Herd) -> Refusal | None:
    if move.region not in SPACES[move.space].regions:
        return Refusal.NOT_BESIDE
    return None if _sheep_is_there(position, move) else Refusal.NO_SUCH_SHEEP


def _sheep_is_there(position: Position, move: Herd) -> bool:
    return (
        position.black == move.region if move.colour is Colour.BLACK else position.white_in(move.region) > 0
    )


def _buy_refusal(position: Position, move: Buy) -> Refusal | None:
    if move.terrain == TOWN:
        return Refusal.NO_TOWN_TILES
    if move.terrain not in SPACES[move.space].terrains:
        return Refusal.NOT_BESIDE
    return _tile_refusal(position, Terrain(move.terrain))


def _tile_refusal(position: Position, terrain: Terrain) -> Refusal | None:
    price = position.price_of(terrain)
    return Refusal.SOLD_OUT if price == SOLD_OUT else _coin_refusal(position, price)


def _coin_refusal(position: Position, cost: int) -> Refusal | None:
    return Refusal.TOO_FEW_COINS if cost > position.coins[position.turn] else None
