import io
import json

import pytest
from django.core.management import call_command

from games.sheepland.island import REGIONS
from games.sheepland.puzzles.course import COURSE
from games.sheepland.puzzles.goals import Earn, points_of
from games.sheepland.puzzles.marking import points_after
from games.sheepland.puzzles.skills import Chapter
from games.sheepland.puzzles.solver import MOST_STAGES, best_solution, the_answer
from games.sheepland.puzzles.stored import dump_puzzle, load_puzzle
from games.sheepland.records import replay
from tests.games.sheepland.puzzles.searching import MOVE_PUZZLES, PUZZLES, QUESTIONS, every_stage

# In the course's order.
ANSWERS = {
    "counting": "2 3 5 desert 4 meadow 7 9 marsh",
    "dice": "marsh1 meadow1 5 meadow1 possible impossible certain desert1 possible certain",
    "prices": "forest keep field desert forest marsh meadow desert+forest mountain+field",
    "secrets": "desert marsh mountain forest field forest meadow blue marsh",
}


@pytest.fixture(scope="module")
def listed():
    printed = io.StringIO()
    call_command("list_puzzles", stdout=printed)
    return [json.loads(line) for line in printed.getvalue().splitlines()]


def test_each_chapter_lists_an_example_and_at_least_eight_puzzles(listed):
    chapters = [record["chapter"] for record in listed]

    assert list(dict.fromkeys(chapters)) == list(Chapter)
    assert min(map(chapters.count, Chapter)) >= 9


def test_no_two_puzzles_share_a_name_or_a_position(listed):
    assert len({record["name"] for record in listed}) == len(listed)
    assert len({json.dumps(record["position"]) for record in listed}) == len(listed)


def test_every_listed_solution_is_legal_under_the_full_rules_with_the_dice_written_down(listed):
    for record in listed:
        result = replay(record)

        assert result["refused"] is None
        assert bool(record["moves"]) == ("goal" in record) != ("answer" in record)
        assert result["ended"] or len(record["position"]["dice"]) >= len(record["moves"]) // 3
        assert bool(result["ended"]) == (record["chapter"] == Chapter.LAST_TURN)


@pytest.mark.parametrize("chapter", ANSWERS)
def test_questions_have_the_answers_intended(chapter):
    assert [the_answer(puzzle) for puzzle in COURSE[chapter]] == ANSWERS[chapter].split()


@pytest.mark.parametrize("name", MOVE_PUZZLES)
def test_nothing_beats_the_best_solution_and_no_search_can_outgrow_its_limit(name):
    puzzle = PUZZLES[name]
    stages, best = every_stage(puzzle), best_solution(puzzle)
    solved = [stage for stage in stages if puzzle.is_solved(stage)]

    assert len(stages) <= MOST_STAGES
    assert puzzle.is_solved(puzzle.after(best)[0])
    assert len(best) == min(stage.moves_made for stage in solved)
    if isinstance(puzzle.goal, Earn):
        assert points_after(puzzle, best) == max(points_of(stage.position) for stage in solved)
        assert points_of(puzzle.start) < puzzle.goal.points


@pytest.mark.parametrize("chapter", ["routes", "herding", "fencing"])
def test_later_puzzles_take_longer_and_can_go_wrong(chapter):
    puzzles = COURSE[chapter]
    lengths = [len(best_solution(puzzle)) for puzzle in puzzles]

    assert sum(lengths[-3:]) > sum(lengths[:3])
    for puzzle in puzzles[3:]:
        assert any(puzzle.failure(stage) for stage in every_stage(puzzle))


def test_every_white_sheep_is_in_view():
    for puzzle in PUZZLES.values():
        assert {region for region in REGIONS if puzzle.start.white_in(region)} <= puzzle.part


def test_a_black_sheep_out_of_view_adds_to_no_answer():
    for name in QUESTIONS:
        puzzle = PUZZLES[name]
        if puzzle.start.black not in puzzle.part:
            elsewhere = puzzle.start._replace(black="town")
            assert puzzle.question.allows(elsewhere, the_answer(puzzle)), name


def test_a_stored_puzzle_reads_back_the_same():
    for puzzle in PUZZLES.values():
        assert load_puzzle(json.loads(json.dumps(dump_puzzle(puzzle)))) == puzzle
