import json
from dataclasses import replace
from statistics import mean

import pytest

from games.sheepland.puzzles.generators import GENERATORS, LEVELS, generate, level_after
from games.sheepland.puzzles.solver import MOST_STAGES, BadPuzzleError, best_solution, the_answer
from games.sheepland.puzzles.stored import dump_puzzle, dump_solved, load_puzzle
from games.sheepland.records import replay
from tests.games.sheepland.puzzles.searching import every_stage

SEEDS = range(8)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("chapter", GENERATORS)
def test_generated_puzzles_vary_and_can_be_solved_stored_and_replayed(chapter, level):
    puzzles = [generate(chapter, level, seed) for seed in SEEDS]

    assert len({replace(puzzle, name="") for puzzle in puzzles}) >= len(SEEDS) - 1
    assert generate(chapter, level, 0) == puzzles[0]
    for puzzle in puzzles:
        assert replay(dump_solved(puzzle))["refused"] is None
        assert load_puzzle(json.loads(json.dumps(dump_puzzle(puzzle)))) == puzzle


@pytest.mark.parametrize(
    ("chapter", "size"),
    [
        ("counting", lambda puzzle: sum(puzzle.start.white)),
        ("routes", lambda puzzle: len(best_solution(puzzle))),
        ("secrets", lambda puzzle: len(puzzle.start.seats) * len(puzzle.question.tiles)),
    ],
)
def test_each_level_is_bigger_than_the_last(chapter, size):
    sizes = [mean(size(generate(chapter, level, seed)) for seed in SEEDS) for level in LEVELS]

    assert sizes == sorted(set(sizes))


def test_the_largest_routes_fit_in_a_search():
    assert max(len(every_stage(generate("routes", LEVELS[-1], seed))) for seed in SEEDS) <= MOST_STAGES


@pytest.mark.parametrize("level", LEVELS)
def test_every_generated_clue_is_needed(level):
    for seed in SEEDS:
        puzzle = generate("secrets", level, seed)
        clues = puzzle.question.clues
        for spare in clues:
            fewer = replace(puzzle.question, clues=tuple(clue for clue in clues if clue != spare))
            with pytest.raises(BadPuzzleError):
                the_answer(replace(puzzle, question=fewer))


@pytest.mark.parametrize(
    ("stars", "level"),
    [([], 1), ([3, 3, 3], 2), ([2] * 9, 1), ([1] * 9 + [3] * 3, 2), ([3] * 40, 5), ([3] * 40 + [1] * 3, 4)],
)
def test_the_level_follows_the_stars(stars, level):
    assert level_after(stars) == level
