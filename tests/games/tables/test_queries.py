import pytest

from tests.games.tables.screens import seat


@pytest.fixture(params=[([1, 1], 0), ([2, 1, 1], 2)], ids=["two seats", "six seats"])
def ann(request, classroom):
    screens = seat(classroom, *request.param)
    screens[0].rig(*["1 2 3 4 7 8"] * screens[0].table.size, draw="1 2 3")
    return screens[0]


def test_the_board_costs_the_same_few_queries_at_any_table(ann, django_assert_num_queries):
    with django_assert_num_queries(7):
        assert ann.get().status_code == 200


@pytest.mark.parametrize(("move", "queries"), [("draw", 15), ("pair 6+1=7", 18)])
def test_a_move_costs_the_same_few_queries_at_any_table(ann, django_assert_num_queries, move, queries):
    with django_assert_num_queries(queries):
        ann.client.post(ann.url("move"), {"sitting": ann.sitting, "turn": 1, "move": move})

    assert ann.table.turn == 2
