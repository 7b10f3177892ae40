"""New puzzles at five levels. A generator makes a limited number of drafts, and the solver checks them."""

import random
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import combinations, permutations

from games.sheepland.island import EDGES, REGIONS, REGIONS_OF, SPACES, TERRAINS, TOWN
from games.sheepland.luck import FACES
from games.sheepland.puzzles.building import ask, route, secret
from games.sheepland.puzzles.clues import SHEPHERDS, Deal, read_clue
from games.sheepland.puzzles.parts import WHOLE, around, spaces_in
from games.sheepland.puzzles.puzzle import MovePuzzle, Puzzle, QuestionPuzzle
from games.sheepland.puzzles.questions import HowMany, WhichMost
from games.sheepland.puzzles.skills import Chapter
from games.sheepland.puzzles.solver import best_solution, the_answer

LEVELS = range(1, 6)
STEPS_A_LEVEL = 3
MOST_DRAFTS = 12
MOST_IN_A_REGION = 4

_INLAND = [region for region in REGIONS if len(EDGES[region]) == len(FACES)]
_WIDE_PARTS = [around(*pair) for pair in combinations(_INLAND, 2) if pair[0] in around(pair[1])]


def generate(chapter: str, level: int, seed: int) -> Puzzle:
    return GENERATORS[chapter](f"{chapter}-{level}-{seed}", level, random.Random(seed))


def level_after(stars: Iterable[int]) -> int:
    """From the stars of a chapter's puzzles, oldest first. Three stars is a step up, and one a step down."""
    steps = 0
    for won in stars:
        steps = min(max(steps + won - 2, 0), STEPS_A_LEVEL * len(LEVELS) - 1)
    return LEVELS[steps // STEPS_A_LEVEL]


def _counting(name: str, level: int, rng: random.Random) -> QuestionPuzzle:
    """The flock grows with the level. From level 3 it may hold the black sheep, and from 4 be compared."""
    terrain, *others = rng.sample(TERRAINS, len(TERRAINS))
    homes = [region.id for region in REGIONS_OF[terrain]]
    part = around(homes[1], homes[2]) if level < 3 else WHOLE
    total = rng.randint(level + 1, 2 * level if level > 1 else 4)
    black = rng.choice(homes) if level >= 3 and rng.random() < 0.6 else ""
    white = _scattered(total - 2 * bool(black), homes, rng)
    if level >= 4 and rng.random() < 0.5:
        rivals = others[: level - 2]
        for rival in rivals:
            white += _scattered(total - rng.randint(1, 2), [each.id for each in REGIONS_OF[rival]], rng)
        choices = tuple(each.value for each in TERRAINS if each in (terrain, *rivals))
        puzzle = ask(name, part, WhichMost(choices), white, black=black)
    else:
        elsewhere = sorted(part - {TOWN, *homes})
        white += _scattered(2 * level, elsewhere, rng)
        black = black or (rng.choice(elsewhere) if part == WHOLE else "")
        puzzle = ask(name, part, HowMany(terrain.value), white, black=black)
    the_answer(puzzle)
    return puzzle


def _scattered(sheep: int, regions: list[str], rng: random.Random) -> Counter[str]:
    return Counter(rng.sample(regions * MOST_IN_A_REGION, sheep))


def _route(name: str, level: int, rng: random.Random) -> MovePuzzle:
    """Apples and the flag are laid along a random walk, so there is a way. A short cut spoils a draft."""
    wanted, drafts = level + 3, []
    for _ in range(MOST_DRAFTS):
        part = around(rng.choice(_INLAND)) if level < 3 else rng.choice(_WIDE_PARTS)
        spaces = spaces_in(part)
        walk = max((_wander(spaces, wanted + 1, rng) for _ in range(MOST_DRAFTS)), key=len)
        between, aside = walk[1:-1], sorted(spaces.difference(walk))
        apples = rng.sample(between, min((0, 1, 2, 2, 3)[level - 1], len(between)))
        fences = rng.sample(aside, 1 if level < 3 else 2)
        puzzle = route(name, part, walk[0], walk[-1], " ".join(apples), fences=" ".join(fences))
        drafts.append((abs(len(best_solution(puzzle)) - wanted), puzzle))
        if not drafts[-1][0]:
            break
    return min(drafts, key=lambda draft: draft[0])[1]


def _wander(spaces: frozenset[str], steps: int, rng: random.Random) -> list[str]:
    walk = [rng.choice(sorted(spaces))]
    while len(walk) <= steps and (onward := spaces.intersection(SPACES[walk[-1]].adjacent) - set(walk)):
        walk.append(rng.choice(sorted(onward)))
    return walk


def _secret(name: str, level: int, rng: random.Random) -> QuestionPuzzle:
    """True clues are added until one answer is left, and then any that is not needed is dropped."""
    seats, tile_count, wanted = ((1, 3, 2), (2, 3, 2), (3, 3, 2), (3, 4, 3), (4, 4, 3))[level - 1]
    tiles = [terrain.value for terrain in rng.sample(TERRAINS, tile_count)]
    deals, drafts = list(permutations(tiles, seats)), []
    for _ in range(MOST_DRAFTS):
        deal, seat = rng.choice(deals), rng.randrange(seats)
        pool = _true_clues(deal, tiles, seat, level)
        rng.shuffle(pool)
        others = [other for other in deals if other[seat] != deal[seat]]
        drafts.append((seat, _enough_clues(pool, others)))
        if len(drafts[-1][1]) == wanted:
            break
    seat, clues = min(drafts, key=lambda draft: abs(len(draft[1]) - wanted))
    puzzle = secret(name, seats, " ".join(tiles), SHEPHERDS[seat], *sorted(clues))
    the_answer(puzzle)
    return puzzle


def _true_clues(deal: Deal, tiles: list[str], asked: int, level: int) -> list[str]:
    clues = []
    for seat, (who, held) in enumerate(zip(SHEPHERDS, deal, strict=False)):
        lacks = [tile for tile in tiles if tile != held]
        clues += [f"{who} not {tile}" for tile in lacks]
        if seat != asked and level < 4:
            clues.append(f"{who} {held}")
        if level >= 2:
            pairs = (pair for pair in combinations(tiles, 2) if held in pair)
            clues += [f"{who} {first} or {second}" for first, second in pairs]
        if level >= 3 and seat != asked:
            clues += [f"{who} not {first} and not {second}" for first, second in combinations(lacks, 2)]
    return clues


def _enough_clues(pool: list[str], deals: list[Deal]) -> list[str]:
    """Clues from `pool` that rule out all the `deals`, with none to spare."""
    ruled_out: dict[str, set[Deal]] = {}

    def suffice(clues: list[str]) -> bool:
        return len(set().union(*(ruled_out[clue] for clue in clues))) == len(deals)

    for clue in pool:
        is_true_of = read_clue(clue).is_true_of
        ruled_out[clue] = {deal for deal in deals if not is_true_of(deal)}
        if suffice(list(ruled_out)):
            break
    kept = list(ruled_out)
    for clue in ruled_out:
        if suffice(fewer := [other for other in kept if other != clue]):
            kept = fewer
    return kept


GENERATORS: dict[str, Callable[[str, int, random.Random], Puzzle]] = {
    Chapter.COUNTING: _counting,
    Chapter.ROUTES: _route,
    Chapter.SECRETS: _secret,
}
