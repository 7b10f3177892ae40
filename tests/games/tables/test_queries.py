import re

import pytest
from django.utils import timezone

from classroom.models import User
from games.blacksheep.table.game import BOT_PAUSE
from games.tables import matches, seating
from games.tables.pages import BETWEEN_WAKERS, LUCK
from tests.games.tables.screens import Clock, deal, seat


@pytest.fixture(params=[([1, 1], 0), ([2, 1, 1], 2)], ids=["two seats", "six seats"])
def ann(request, classroom):
    screens = seat(classroom, *request.param)
    screens[0].rig(*["1 2 3 4 7 8"] * screens[0].table.size, draw="1 2 3")
    return screens[0]


def test_the_board_costs_the_same_few_queries_at_any_table(ann, django_assert_num_queries):
    with django_assert_num_queries(6):
        assert ann.get().status_code == 200


@pytest.mark.parametrize(("move", "queries"), [("draw", 11), ("pair 6+1=7", 14)])
def test_a_move_costs_the_same_few_queries_at_any_table(ann, django_assert_num_queries, move, queries):
    with django_assert_num_queries(queries):
        ann.client.post(ann.url("move"), {"sitting": ann.sitting, "turn": 1, "move": move})

    assert ann.table.turn == 2


def test_one_device_wakes_a_bot_and_the_others_only_if_it_does_not(classroom, monkeypatch):
    Clock(monkeypatch)
    ann, ben = deal(classroom, "1 2", "3 4", "7 8", bots=1, draw="5 5 5")
    ann.play("draw")
    ben.play("draw")

    first, second = (int(re.search(r'data-wake-ms="(\d+)"', each.get().text)[1]) for each in (ann, ben))

    assert first <= BOT_PAUSE.total_seconds() * 1000
    assert second - first == pytest.approx(BETWEEN_WAKERS.total_seconds() * 1000, abs=1)


def test_a_part_that_is_drawn_once_still_follows_a_new_name_and_language(classroom):
    ann, ben = deal(classroom, "1 2", "3 4")
    assert "Ben" in ann.get().text

    User.objects.filter(pk=ben.child.pk).update(short_name="Benedict")
    assert ("Benedict" in ann.get().text, "2 cards" in ann.get().text) == (True, True)
    User.objects.filter(pk=ann.child.pk).update(language="zh-hans")
    assert "2 cards" not in ann.get().text


@pytest.mark.parametrize("shared", [False, True])
def test_the_reply_to_a_move_is_the_board_that_would_be_fetched(classroom, monkeypatch, shared):
    Clock(monkeypatch)
    ann, ben = deal(classroom, "6 1 7", "6 2", shared=shared)

    for screen, move in ((ann, "match 6"), (ben, "draw"), (ann, "pair 6+1=7")):
        reply = screen.play(move, baa="1")
        fetched = screen.look()
        assert (reply.tags, reply.words) == (fetched.tags, fetched.words)
    assert reply["phase"] == "finished"


def test_the_reply_shows_a_seat_that_was_left_while_the_move_waited(classroom, monkeypatch):
    Clock(monkeypatch)
    ann, ben, _ = deal(classroom, "1 2", "3 4", "7 8")
    share = matches.in_shared_commit

    def after_ben_has_gone(take):
        seating.step_away(ann.table, [ben.child.pk], timezone.now(), LUCK)
        return share(take)

    monkeypatch.setattr(matches, "in_shared_commit", after_ben_has_gone)
    before, reply, fetched = ann.look(), ann.play("draw"), ann.look()

    assert reply.tags == fetched.tags
    assert int(reply["wake-ms"]) < int(before["wake-ms"])  # A bot has Ben's turn.
