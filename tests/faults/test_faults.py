"""Each fault strikes a running lesson, which must go on, and is then audited."""

import os
import signal
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from uuid import UUID
from zipfile import ZipFile

import psycopg
import pytest
import redis

from benchmarks.http_child import Board, HttpChild
from benchmarks.http_tablet import Address, Stream, Tablet
from sheepfold import pulse
from tests.services import needs_services, wait_for


def freeze_in_mid_write(site, web):
    def caught():
        web.running.send_signal(signal.SIGSTOP)
        os.waitpid(web.running.pid, os.WUNTRACED)
        if site.is_writing(web):
            return True
        web.running.send_signal(signal.SIGCONT)
        return False

    wait_for(caught, "a write to be under way")


def everyone_reports(site, parts):
    wait_for(lambda: all(unwell == parts for unwell in site.unwell_parts()), f"/healthz to name {parts}")


def child_to_move(lesson):
    def find():
        for child in lesson.children:
            child.refetch()
            if child.board.is_my_turn:
                return child
            child.play()
        return None

    return wait_for(find, "a turn")


def test_an_undisturbed_lesson_has_no_failures(site, lesson):
    with lesson.running():
        assert not any(site.unwell_parts())

    assert lesson.failures == []
    lesson.audit()


def test_everything_is_sent_again(site, lesson):
    def resend(child):
        echo = HttpChild(Tablet(site.address), child.child_id, child.rng, child.acknowledged_answers[::-1])
        with closing(echo.tablet):
            echo.tablet.cookies.update(child.tablet.cookies)
            echo.send_answers()
            for move in [move for move in child.moves if move.accepted]:
                reply = echo.tablet.post(move.path, **move.fields)
                assert Board.read(reply.text).facts["refusal"] == "stale"

    with lesson.running(), ThreadPoolExecutor(len(lesson.children)) as pool:
        list(pool.map(resend, lesson.children))

    assert lesson.failures == []
    lesson.audit()


def test_the_server_is_killed_in_mid_write(site, lesson):
    web = site.webs[0]
    with lesson.running():
        freeze_in_mid_write(site, web)
        web.kill()
        if len(site.webs) > 1:
            lesson.goes_on()
        web.start().wait_until_serving()

    lesson.audit()


def test_two_moves_for_one_turn_arrive_at_once(site, lesson):
    def send(child, move):
        with closing(Tablet(site.address)) as tab:
            tab.cookies.update(child.tablet.cookies)
            move.accepted = "refusal" not in Board.read(tab.post(move.path, **move.fields).text).facts
        return move.accepted

    def race(child):
        if not child.board.is_my_turn:
            return type(child).play(child)
        moves = [child.plan_move(), child.plan_move("draw")]
        with ThreadPoolExecutor(2) as pool, site.lining_up_two_moves(child.table_path.split("/")[2]):
            accepted = pool.map(send, [child, child], moves)
        outcomes.append(sorted(accepted))
        return child.refetch()

    racer, outcomes = lesson.children[0], []
    racer.play = lambda: race(racer)
    try:
        with lesson.running():
            wait_for(lambda: len(outcomes) >= 2, "two races")
    finally:
        del racer.play

    assert lesson.failures == []
    assert all(outcome == [False, True] for outcome in outcomes)
    lesson.audit()


def test_the_disk_fills_up(site, lesson):
    with lesson.running(), site.full_disk():
        # Replies to earlier commits may still be on their way.
        wait_for(lambda: all(len(child.unsent_answers) > 1 for child in lesson.children), "answers to queue")
        before = lesson.acknowledged()
        lesson.is_failing()
        everyone_reports(site, {"database"})
        assert lesson.acknowledged() == before

    lesson.audit()


@needs_services
def test_a_worker_is_killed_in_mid_task(site, lesson):
    worker = site.others["worker"]
    with lesson.running():
        with psycopg.connect(site.postgres.url()) as obstacle:
            obstacle.execute("LOCK classroom_dailytotal IN EXCLUSIVE MODE")
            wait_for(
                lambda: site.has_connection(worker, "wait_event = 'relation'"), "a sweep to be under way"
            )
            worker.kill()
        lesson.goes_on()
        assert site.query("SELECT 1 FROM practice_dirtyday")
        site.query(
            "UPDATE practice_dirtyday SET marked_at = now() - interval '2 minutes'"
            " WHERE id = (SELECT min(id) FROM practice_dirtyday)"
        )
        everyone_reports(site, {"aggregation"})
        worker.start()

    assert lesson.failures == []
    lesson.audit()


@needs_services
def test_postgresql_restarts(site, lesson):
    with lesson.running():
        site.postgres.stop()
        everyone_reports(site, {"database", "aggregation"})
        wait_for(lambda: lesson.failures, "requests to fail")
        site.postgres.start()

    lesson.audit()


@needs_services
@pytest.mark.parametrize("fault", ["stops", "freezes"])
def test_children_play_on_when_redis(site, lesson, fault):
    with lesson.running():
        if fault == "stops":
            site.redis.stop()
        else:
            site.redis.process.send_signal(signal.SIGSTOP)
        everyone_reports(site, {"broker", "aggregation"})
        lesson.goes_on()
        if fault == "stops":
            site.redis.start()
        else:
            site.redis.process.send_signal(signal.SIGCONT)

    assert lesson.failures == []
    lesson.audit()
    assert_a_move_is_pushed_by_every_process(site, lesson)


def assert_a_move_is_pushed_by_every_process(site, lesson):
    """Pushed, not polled: the streams must first have gone quiet."""
    child, news = child_to_move(lesson), [threading.Event() for _ in site.webs]
    streams = [
        Stream(Address(web.port), child.stream_path, heard.set)
        for web, heard in zip(site.webs, news, strict=True)
    ]

    def is_quiet():
        for heard in news:
            heard.clear()
        return not any(heard.wait(1) for heard in news) and not any(heard.is_set() for heard in news)

    try:
        wait_for(lambda: all(heard.is_set() for heard in news), "the streams to open")
        wait_for(is_quiet, "the polling to end")
        child.play()
        wait_for(lambda: all(heard.is_set() for heard in news), "the move to be announced")
    finally:
        for stream in streams:
            stream.close()


@needs_services
def test_workers_leave_a_pulse_for_the_web_processes(site):
    with redis.Redis.from_url(site.redis.url()) as client:
        client.delete(pulse.KEY)
        wait_for(lambda: client.ttl(pulse.KEY) > 0, "a worker's pulse")


def test_a_backup_made_during_the_lesson_holds_it_together(site, lesson, tmp_path):
    with lesson.running():
        before = {UUID(answer["id"]) for child in lesson.children for answer in child.acknowledged_answers}
        made = site.run("backup", tmp_path / "lesson.zip")
        refused = site.run("restore", tmp_path / "lesson.zip")

    assert (made.returncode, made.stderr, lesson.failures) == (0, "", [])
    assert (refused.returncode, "Sheepfold is running" in refused.stderr) == (1, True)
    lesson.audit()
    with closing(
        sqlite3.connect(ZipFile(tmp_path / "lesson.zip").extract("sheepfold.sqlite3", tmp_path))
    ) as db:
        assert before <= {UUID(key) for (key,) in db.execute("SELECT id FROM practice_answer")}
        [(moves,)] = db.execute("SELECT count(*) FROM games_move WHERE notation <> 'baa'")
        assert db.execute("SELECT sum(turn - round_number) FROM games_table").fetchone() == (moves,)
