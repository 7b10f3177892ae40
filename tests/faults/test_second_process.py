"""A laptop's second process: what it does, and its being killed. And erasure from a large file."""

import os
import signal
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks.http_tablet import RequestFailedError, Stream
from benchmarks.loads.sites import Group, children_at, laptop
from sheepfold.sqlite.scrubbing import SMALL_FILE_BYTES
from tests.journeys.server import children_of, is_alive
from tests.services import needs_sqlite, wait_for

pytestmark = [needs_sqlite, pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")]


@pytest.fixture(scope="module")
def site():
    with laptop(
        lesson=Group([2]),
        alone=Group([1], step={"with_classmates": False, "table_size": 2}),
        crowd=Group([4] * 15),
        leaver=Group([1], weeks=2),
    ) as site:
        yield site


def second_process(site):
    named = (
        pid
        for pid in children_of(site.webs[0].process.pid)
        if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()
    )
    return next(named, None)


def counted(site):
    return wait_for(
        lambda: site.webs[0].query("select count(*) from practice_dirtyday") == [(0,)], "the sweep"
    )


def let_the_bot_move(child):
    def moved():
        if child.board.is_my_turn:
            child.play()
        child.keep_up()
        return int(child.board.facts["version"]) > version + 1

    version = int(child.board.facts["version"])
    wait_for(moved, "the bot")


def test_children_play_while_it_is_frozen_and_its_death_loses_nothing(site):
    [[child, _]], teacher, second = site.seat("lesson"), site.teacher("lesson"), second_process(site)
    # Outside a write, which would keep every other writer out.
    with closing(sqlite3.connect(site.webs[0].folder / "home/sheepfold.sqlite3", timeout=60)) as db:
        db.execute("BEGIN IMMEDIATE")
        os.kill(second, signal.SIGSTOP)
    pages = []
    teacher.tablet.on_reply = lambda reply, seconds: pages.append(reply.text)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(teacher.poll, "results")
        for _ in range(20):
            child.answer_as_planned()
        assert not waiting.done()

        os.kill(second, signal.SIGKILL)
        with pytest.raises(RequestFailedError, match="503"):
            waiting.result()

    assert "Please try again" in pages[0]
    assert "<table" in teacher.poll("results")
    counted(site)
    assert second_process(site) not in (None, second)
    assert site.webs[0].query("select count(*) from practice_answer where source = 'question'") == [(20,)]


def test_a_bots_move_there_is_heard_by_the_pages_here(site):
    [alone] = children_at(site.seat("alone"))
    let_the_bot_move(alone)
    [(version,)] = site.webs[0].query("select max(number) from games_move where seat = 1")
    heard = []

    with closing(Stream(alone.tablet.address, alone.stream_path, lambda: None, heard.append)):
        wait_for(lambda: heard, "the stream")
        let_the_bot_move(alone)
        [(later,)] = site.webs[0].query("select max(number) from games_move where seat = 1")
        wait_for(lambda: later in heard, "the bot's move")
    assert later > version


def test_a_name_leaves_a_large_file_at_once_and_the_last_trace_at_the_next_start(site):
    server, [[card]] = site.webs[0], site.cards["leaver"]
    server.query(f"create table ballast as select randomblob({SMALL_FILE_BYTES}) as bytes")
    server.query("update classroom_user set name = 'Zephyrine Quillfeather' where id = ?", card["id"])
    # Longer rows split the table's pages, which leaves copies behind.
    for length in range(5, 60, 5):
        server.query("update classroom_user set school_id_number = ? where is_child", "9" * length)
    [(username, key)] = server.query(
        "select username, key from classroom_user u, classroom_signincard where child_id = u.id and u.id = ?",
        card["id"],
    )
    ids = "select s.id, a.id from practice_sitting s, practice_answer a on sitting_id = s.id and child_id = ?"
    words, numbers = (
        ["Quillfeather", username, key],
        {each for row in server.query(ids, card["id"]) for each in row},
    )

    def found(traces):
        content = b"".join(file.read_bytes() for file in (server.folder / "home").glob("sheepfold.sqlite3*"))
        return [trace for trace in traces if trace.encode() in content]

    assert len(found([*words, *numbers])) == len(words) + len(numbers) > 400
    site.teacher("leaver").command(
        f"/children/{card['id']}/data/", change="erase", name="Zephyrine Quillfeather"
    )
    assert found(words) == []
    assert server.query("pragma foreign_key_check") == []
    assert server.query("select count(*) from classroom_user where is_child") == [(63,)]

    server.kill()
    server.start()
    assert found(numbers) == []


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
def test_stopping_or_killing_serve_leaves_no_process(site, how):
    server = site.webs[0]
    others = children_of(server.process.pid)
    assert second_process(site) in others

    server.process.send_signal(how)
    server.process.wait()

    wait_for(lambda: not any(map(is_alive, others)), "the other processes to end")
    assert "Traceback" not in server.output
    server.start()
