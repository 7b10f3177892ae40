from dataclasses import replace

import pytest

from games.errors import RuleError
from games.sheepland.legality import Refusal
from games.sheepland.puzzles import solver
from games.sheepland.puzzles.building import ask, route, secret
from games.sheepland.puzzles.goals import Failure, Flaw
from games.sheepland.puzzles.marking import GoBack, stars_for_moves, way_on
from games.sheepland.puzzles.parts import around
from games.sheepland.puzzles.puzzle import PuzzleRefusal
from games.sheepland.puzzles.questions import WhichMost
from games.sheepland.puzzles.solver import BadPuzzleError, best_solution, the_answer
from tests.games.sheepland.puzzles.searching import PUZZLES, moves, walk


@pytest.mark.parametrize(
    ("name", "played", "stars"),
    [
        ("to-the-flag", walk("s06", "s01", "s02"), 3),
        ("to-the-flag", walk("s06", "s05", "s04", "s03", "s02"), 2),
        ("to-the-flag", walk("s06", "s36", "s05", "s04", "s03", "s02"), 1),
        ("two-tiles", [*walk("s24", "s03", "s18"), *moves("herd s18 white marsh1")], 3),
        ("two-tiles", [*moves("herd s24 white marsh1"), *walk("s24", "s03", "s18")], 2),
    ],
)
def test_any_solution_is_accepted_and_starred_against_the_best(name, played, stars):
    puzzle = PUZZLES[name]

    assert puzzle.is_solved(puzzle.after(played)[0])
    assert stars_for_moves(puzzle, played) == stars


@pytest.mark.parametrize(
    ("name", "played", "failure"),
    [
        ("apple-first", walk("s08", "s02"), Failure(Flaw.FLAG_TOO_SOON, ("s17",))),
        ("no-way-back", walk("s35", "s36", "s05", "s30"), Failure(Flaw.CUT_OFF, ("s06",))),
        ("beat-the-die", walk("s01", "s02", "s03", "s04"), Failure(Flaw.ESCAPED, ("meadow1",))),
        ("three-gates", walk("s34", "s35", "s33", "s31"), Failure(Flaw.OUT_OF_MOVES, ("s31",))),
        ("not-the-middle", walk("s20", "s21", "s19"), Failure(Flaw.STUCK, ("s19",))),
        ("fetch-a-point", walk("s20", "s17", "s15", "s16"), Failure(Flaw.TOO_FEW_POINTS)),
    ],
)
def test_a_failed_try_says_why_and_takes_no_more_moves(name, played, failure):
    puzzle = PUZZLES[name]
    stage, _ = puzzle.after(played)

    assert puzzle.failure(puzzle.after(played[:-1])[0]) is None
    assert puzzle.failure(stage) == failure
    assert puzzle.moves(stage) == []


@pytest.mark.parametrize(
    ("name", "played", "refusal"),
    [
        ("three-gates", moves("herd s34 black forest3"), PuzzleRefusal.NOT_IN_THIS_PUZZLE),
        ("three-gates", walk("s34", "s35", "s36"), PuzzleRefusal.NOT_IN_THIS_PUZZLE),
        ("a-last-buy", walk("s06", "s39"), PuzzleRefusal.NOT_IN_THIS_PUZZLE),
        ("lead-it-round", moves("herd s10 white field2") * 2, Refusal.WALK_BETWEEN),
        ("round-the-fence", walk("s30", "s04"), Refusal.FENCED),
        ("to-the-flag", walk("s06", "s01", "s02", "s03"), PuzzleRefusal.TRY_IS_OVER),
    ],
)
def test_both_the_rules_and_the_puzzles_limits_refuse_moves(name, played, refusal):
    PUZZLES[name].after(played[:-1])

    with pytest.raises(RuleError) as raised:
        PUZZLES[name].after(played)
    assert raised.value.code is refusal


def test_a_hint_goes_on_from_where_the_child_is():
    assert list(way_on(PUZZLES["to-the-flag"], walk("s06", "s05"))) == walk("s05", "s04", "s03", "s02")


def test_a_hint_says_how_far_back_the_try_was_lost():
    puzzle = PUZZLES["no-way-back"]

    assert way_on(puzzle, walk("s35", "s36", "s05")) == GoBack(1)
    assert way_on(puzzle, walk("s35", "s36", "s05", "s30")) == GoBack(2)
    assert way_on(puzzle, walk("s35", "s34", "s33")) == GoBack(2)


def test_the_solver_turns_down_a_puzzle_with_no_solution():
    with pytest.raises(BadPuzzleError, match="cannot be solved"):
        best_solution(route("walled", around("town"), "s06", "s02", fences="s01 s08 s03 s18"))


def test_the_solver_gives_up_at_its_limit(monkeypatch):
    monkeypatch.setattr(solver, "MOST_STAGES", 50)

    with pytest.raises(BadPuzzleError, match="more than 50"):
        best_solution(PUZZLES["three-apples"])


def test_the_solver_turns_down_a_question_with_two_answers_or_none():
    tie = ask("tie", around("town"), WhichMost(("forest", "marsh")), {"forest1": 1, "marsh1": 1})
    vague = secret("vague", 1, "desert marsh forest", "red", "red not marsh")
    clashing = replace(vague, question=replace(vague.question, clues=("red marsh", "red not marsh")))

    for puzzle, count in [(tie, 2), (vague, 2), (clashing, 0)]:
        with pytest.raises(BadPuzzleError, match=f"has {count} answers"):
            the_answer(puzzle)


def test_a_wrong_tile_is_ruled_out_by_as_few_clues_as_will_do():
    puzzle = PUZZLES["either-way-round"]

    assert puzzle.question.clues_against(puzzle.start, "field") == ("yellow not field",)
    assert puzzle.question.clues_against(puzzle.start, "desert") == puzzle.question.clues[:2]
