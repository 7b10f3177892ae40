"""Setting up a game and playing a move."""

import random
from typing import TypeVar, assert_never

from games.errors import RuleError
from games.sheepland.events import Event, Hop, Roll
from games.sheepland.island import EDGES, REGIONS, SPACES, TERRAINS, TOWN, Terrain
from games.sheepland.legality import cost_of, refusal_of
from games.sheepland.luck import Die
from games.sheepland.moves import Buy, Colour, Herd, Move, Place, Walk
from games.sheepland.state import (
    ACTIONS_PER_TURN,
    ALL_FENCES,
    MAX_SEATS,
    MIN_SEATS,
    ORDINARY_FENCES,
    Action,
    Edition,
    Ending,
    Position,
    shepherds_each,
)

T = TypeVar("T")

STARTING_COINS = 20
TWO_PLAYER_COINS = 30


def set_up(edition: Edition, seats: int, rng: random.Random) -> Position:
    """A new game for `seats` players, with the shepherds still to be placed."""
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise ValueError(f"Sheepland is for {MIN_SEATS} to {MAX_SEATS} players, not {seats}")
    return Position(
        edition=Edition(edition),
        shepherds=((),) * seats,
        coins=(TWO_PLAYER_COINS if seats == 2 else STARTING_COINS,) * seats,
        tiles=tuple((terrain,) for terrain in rng.sample(TERRAINS, seats)),
        white=tuple(0 if region == TOWN else 1 for region in REGIONS),
        black=TOWN,
    )


def play(position: Position, seat: int, move: Move, die: Die) -> tuple[Position, Event]:
    """The position after `move`, and what the table saw. `die` is called only if a new turn opens."""
    if refusal := refusal_of(position, seat, move):
        raise RuleError(refusal)
    after = advance(position, move)
    roll = None
    if roll_is_due(after):
        roll = roll_of(after, die())
        after = after._replace(black=roll.to)
    laid_fence = len(after.fences) > len(position.fences)
    return after, Event(
        seat=seat,
        move=move,
        paid=cost_of(position, move),
        fence=move.space if laid_fence else None,
        final_fence=laid_fence and len(after.fences) > ORDINARY_FENCES,
        herded_to=SPACES[move.space].across(move.region) if isinstance(move, Herd) else None,
        ends_turn=not after.done,
        roll=roll,
        ended=after.ended,
    )


def advance(position: Position, move: Move) -> Position:
    """For searches: `play` for a move known to be legal, with no event, stopping short of the die."""
    match move:
        case Walk():
            after = _walk(position, move)
        case Herd():
            after = _herd(position, move)
        case Buy():
            after = _buy(position, move)
        case Place():
            return _place(position, move)
        case _:
            assert_never(move)
    return _end_turn(after) if len(after.done) == ACTIONS_PER_TURN else after


def roll_is_due(advanced: Position) -> bool:
    """Whether the move that `advance` has just made is followed by a roll."""
    return not (advanced.done or advanced.ended or advanced.placing)


def roll_of(position: Position, number: int) -> Roll:
    """What the black sheep would do if `number` were rolled now."""
    region = position.black
    space = EDGES[region].get(number)
    if space is None:
        return Roll(number, Hop.NO_ROAD, region, None, region)
    if space.id in position.blocked:
        return Roll(
            number, Hop.FENCE if space.id in position.fences else Hop.SHEPHERD, region, space.id, region
        )
    return Roll(number, Hop.CROSSED, region, space.id, space.across(region))


def walk_lays_fence(position: Position) -> bool:
    return (
        position.edition is Edition.PUBLISHER
        or len(position.fences) < ORDINARY_FENCES
        or Action.WALK not in position.done
    )


def _place(position: Position, move: Place) -> Position:
    seat, seats = position.turn, len(position.shepherds)
    shepherds = _with(position.shepherds, seat, (*position.shepherds[seat], move.space))
    clockwise = ((seat + step) % seats for step in range(1, seats + 1))
    waiting = (other for other in clockwise if len(shepherds[other]) < shepherds_each(seats))
    return position._replace(shepherds=shepherds, turn=next(waiting, 0))


def _walk(position: Position, move: Walk) -> Position:
    own = position.shepherds[position.turn]
    return position._replace(
        shepherds=_with(position.shepherds, position.turn, _with(own, own.index(move.space), move.to)),
        coins=_coins_after(position, move),
        fences=position.fences | {move.space} if walk_lays_fence(position) else position.fences,
        done=(*position.done, Action.WALK),
        acting=move.to,
    )


def _herd(position: Position, move: Herd) -> Position:
    to = SPACES[move.space].across(move.region)
    white, black = list(position.white), position.black
    if move.colour is Colour.BLACK:
        black = to
    else:
        white[REGIONS[move.region].index] -= 1
        white[REGIONS[to].index] += 1
    return position._replace(
        white=tuple(white), black=black, done=(*position.done, Action.HERD), acting=move.space
    )


def _buy(position: Position, move: Buy) -> Position:
    terrain = Terrain(move.terrain)
    return position._replace(
        coins=_coins_after(position, move),
        tiles=_with(position.tiles, position.turn, (*position.tiles[position.turn], terrain)),
        prices=_with(position.prices, TERRAINS.index(terrain), position.price_of(terrain) + 1),
        done=(*position.done, Action.BUY),
        acting=move.space,
    )


def _end_turn(position: Position) -> Position:
    next_seat = (position.turn + 1) % len(position.shepherds)
    if position.edition is Edition.LONG:
        is_over = len(position.fences) >= ALL_FENCES
    else:
        is_over = len(position.fences) >= ORDINARY_FENCES and next_seat == 0
    return position._replace(turn=next_seat, done=(), acting=None, ended=Ending.FENCES if is_over else None)


def _coins_after(position: Position, move: Move) -> tuple[int, ...]:
    return _with(position.coins, position.turn, position.coins[position.turn] - cost_of(position, move))


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
