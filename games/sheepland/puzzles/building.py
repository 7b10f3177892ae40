"""Short ways to write a puzzle down, for the course and the generators. Lists of names are spaced words."""

from collections.abc import Mapping, Sequence

from games.sheepland.island import EDGES, REGIONS, SPACES, TERRAINS, TOWN, Terrain
from games.sheepland.luck import FACES
from games.sheepland.puzzles.clues import deals_allowed
from games.sheepland.puzzles.goals import Earn, FenceIn, Gather, Reach
from games.sheepland.puzzles.parts import Part, around, spaces_in
from games.sheepland.puzzles.puzzle import MovePuzzle, QuestionPuzzle
from games.sheepland.puzzles.questions import Question, Secret
from games.sheepland.state import ACTIONS_PER_TURN, ORDINARY_FENCES, Action, Edition, Position

Counts = Mapping[str, int]

_WALK, _WALK_AND_HERD = (Action.WALK,), (Action.WALK, Action.HERD)


def position(
    part: Part,
    *,
    shepherd: str = "",
    white: Counts | None = None,
    black: str = "",
    fences: str = "",
    coins: int = 0,
    tiles: str = "",
    prices: Counts | None = None,
) -> Position:
    """One seat. The publisher's edition is used because there a tile is worth just its sheep."""
    return Position(
        edition=Edition.PUBLISHER,
        shepherds=(tuple(shepherd.split()),),
        coins=(coins,),
        tiles=(tuple(map(Terrain, tiles.split())),),
        white=tuple((white or {}).get(region, 0) for region in REGIONS),
        black=black or _out_of_sight(part),
        fences=frozenset(fences.split()),
        prices=tuple((prices or {}).get(terrain, 0) for terrain in TERRAINS),
    )


def ask(
    name: str,
    part: Part,
    question: Question,
    white: Counts | None = None,
    *,
    black: str = "",
    fences: str = "",
    shepherd: str = "",
    coins: int = 0,
    prices: Counts | None = None,
) -> QuestionPuzzle:
    start = position(
        part, shepherd=shepherd, white=white, black=black, fences=fences, coins=coins, prices=prices
    )
    return QuestionPuzzle(name, start, part, question)


def secret(name: str, seats: int, tiles: str, about: str, *clues: str) -> QuestionPuzzle:
    """A game just dealt, in one of the ways that the clues allow. No island is shown."""
    deal = deals_allowed(seats, tiles.split(), clues)[0]
    start = position(frozenset(), black=TOWN)._replace(
        shepherds=((),) * seats, coins=(0,) * seats, tiles=tuple((Terrain(tile),) for tile in deal)
    )
    return QuestionPuzzle(name, start, frozenset(), Secret(tuple(tiles.split()), clues, about))


def route(
    name: str, part: Part, shepherd: str, flag: str, apples: str = "", *, fences: str = "", coins: int = 0
) -> MovePuzzle:
    start = position(part, shepherd=shepherd, fences=fences, coins=coins)
    # The fences end a try before this limit does.
    most = len(spaces_in(part) - start.blocked)
    goal = Reach(flag, tuple(apples.split()))
    return MovePuzzle(name, start, part, goal, _idle_dice(start, most), most, _WALK, jumps=coins > 0)


def herding(
    name: str, shepherd: str, goal: Gather, white: Counts, *, turns: int = 2, fences: str = ""
) -> MovePuzzle:
    part, most = around(goal.region), turns * ACTIONS_PER_TURN
    start = position(part, shepherd=shepherd, white=white, fences=fences)
    return MovePuzzle(name, start, part, goal, _idle_dice(start, most), most, _WALK_AND_HERD)


def fencing(
    name: str,
    part: Part,
    shepherd: str,
    black: str,
    dice: Sequence[int],
    *,
    fences: str = "",
    herds: bool = False,
    coins: int = 0,
) -> MovePuzzle:
    start = position(part, shepherd=shepherd, black=black, fences=fences, coins=coins)
    actions, most = _WALK_AND_HERD if herds else _WALK, len(dice) * ACTIONS_PER_TURN
    return MovePuzzle(name, start, part, FenceIn(), tuple(dice), most, actions, jumps=coins > 0)


def last_turn(
    name: str,
    part: Part,
    shepherd: str,
    tiles: str,
    white: Counts,
    *,
    points: int,
    black: str = "",
    fences: str = "",
    coins: int = 0,
    prices: Counts | None = None,
    jumps: bool = False,
) -> MovePuzzle:
    """With `prices`, tiles may be bought. Fences out of sight make it truly the game's last turn."""
    start = position(
        part,
        shepherd=shepherd,
        white=white,
        black=black,
        fences=fences,
        coins=coins,
        tiles=tiles,
        prices=prices,
    )
    outside = sorted(
        SPACES.keys() - spaces_in(part), key=lambda space: (len(part & set(SPACES[space].regions)), space)
    )
    start = start._replace(fences=start.fences.union(outside[: ORDINARY_FENCES - 1 - len(start.fences)]))
    actions = tuple(Action) if prices else _WALK_AND_HERD
    return MovePuzzle(name, start, part, Earn(points), (), ACTIONS_PER_TURN, actions, jumps)


def _out_of_sight(part: Part) -> str:
    """A coastal region for the black sheep, on a terrain that is not shown if there is one."""
    shown = {REGIONS[region].terrain for region in part}
    coast = [region for region in REGIONS if region not in part and len(EDGES[region]) < len(FACES)]
    return min(coast, key=lambda region: REGIONS[region].terrain in shown, default=TOWN)


def _idle_dice(start: Position, moves: int) -> tuple[int, ...]:
    """Rolls of a number that no road round the black sheep bears."""
    idle = next(number for number in FACES if number not in EDGES[start.black])
    return (idle,) * (moves // ACTIONS_PER_TURN)
