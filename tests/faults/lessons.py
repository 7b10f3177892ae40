"""A bounded load of simulated children, and the audit of what they were told against what is stored."""

import json
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from uuid import UUID

from benchmarks.http_child import HttpChild
from benchmarks.http_tablet import RequestFailedError, Stream, Tablet
from tests.services import wait_for

NAMES = ["Maya", "Leo", "Ada", "Bo", "Cy", "Dee"]
PAUSE_SECONDS = 0.25
LONGEST_SECONDS = 180


class Lesson:
    """Three tables of two. No bot plays, so every stored move must be one that a child sent."""

    def __init__(self, site):
        self.site, self.failures, self.children, self._threads = site, [], [], []
        self.cards = site.stage_class(NAMES, minutes=60, table_size=2)
        for card in self.cards.values():
            self.children.append(
                child := HttpChild(Tablet(site.address), card["id"], random.Random(card["id"]))
            )
            child.sign_in(card["link"])
            child.sit_down()

    def close(self):
        for child in self.children:
            child.leave()

    def move_to(self, site):
        """The same cookies, pages and tokens, as if the address now led to `site`."""
        self.close()
        self.site = site
        for child in self.children:
            cookies, child.tablet = child.tablet.cookies, Tablet(site.address)
            child.tablet.cookies = cookies
            child.stream = Stream(site.address, child.stream_path, child.news.set)

    @contextmanager
    def running(self):
        over, self.failures = threading.Event(), []
        with ThreadPoolExecutor(len(self.children)) as pool:
            self._threads = [pool.submit(self._keep_playing, child, over) for child in self.children]
            try:
                self.goes_on()
                yield
                self.goes_on()
            finally:
                over.set()
        for thread in self._threads:
            thread.result()

    def _keep_playing(self, child, over):
        ends = time.monotonic() + LONGEST_SECONDS
        while not over.wait(PAUSE_SECONDS) and time.monotonic() < ends:
            for step in (child.answer, child.keep_up, child.play):
                try:
                    step()
                except RequestFailedError as failure:
                    self.failures.append(failure)

    def acknowledged(self):
        """For each child, how many answers and how many moves."""
        return [
            (len(child.acknowledged_answers), sum(move.accepted is True for move in child.moves))
            for child in self.children
        ]

    def goes_on(self):
        """Two more moves each means that each has heard of the other's, which only a stream can tell them."""
        before = self.acknowledged()

        def all_have_played():
            for thread in self._threads:
                assert not thread.done(), thread.result()
            pairs = zip(before, self.acknowledged(), strict=True)
            return all(now[0] > then[0] and now[1] >= then[1] + 2 for then, now in pairs)

        wait_for(all_have_played, "every child to answer and move")

    def is_failing(self):
        enough = len(self.failures) + 2 * len(self.children)
        wait_for(lambda: len(self.failures) >= enough, "requests to fail")

    def audit(self):
        for child in self.children:
            child.send_answers()
        self._audit_answers()
        self._audit_moves()
        self._audit_reports()
        wait_for(lambda: not any(self.site.unwell_parts()), "/healthz to be well")

    def _audit_answers(self):
        stored = self.site.query(
            "SELECT a.id, s.child_id, a.given FROM practice_answer a"
            " JOIN practice_sitting s ON s.id = a.sitting_id WHERE a.source = 'question'"
        )
        assert Counter((UUID(str(key)), child, given) for key, child, given in stored) == Counter(
            (UUID(answer["id"]), child.child_id, answer["given"])
            for child in self.children
            for answer in child.acknowledged_answers
        )

    def _audit_moves(self):
        rows = self.site.query("SELECT table_id, number, notation FROM games_move WHERE notation <> 'baa'")
        stored = {(f"/tables/{UUID(str(table))}/move/", number, move) for table, number, move in rows}
        sent = {True: [], False: [], None: []}
        for child in self.children:
            for move in child.moves:
                sent[move.accepted].append((move.path, move.version_seen + 1, move.fields["move"]))
        assert len({move[:2] for move in sent[True]}) == len(sent[True]), "A turn was granted twice."
        assert set(sent[True]) <= stored <= {*sent[True], *sent[None]}

        # A move, the answer that it is, and the table's turn are written together or not at all.
        [(equations,)] = self.site.query("SELECT count(*) FROM practice_answer WHERE source = 'cards'")
        [(turns,)] = self.site.query("SELECT sum(turn - round_number) FROM games_table")
        assert (equations, turns) == (sum(move.startswith("pair") for *_, move in stored), len(stored))

    def _audit_reports(self):
        wait_for(lambda: not self.site.query("SELECT 1 FROM practice_dirtyday"), "the reports to catch up")
        reported = Counter()
        for child, sums in self.site.query("SELECT child_id, CAST(sums AS text) FROM classroom_dailytotal"):
            reported[child] += sum(tries for _, _, tries, *_ in json.loads(sums))
        logged = self.site.query(
            "SELECT s.child_id, count(*) FROM practice_answer a"
            " JOIN practice_sitting s ON s.id = a.sitting_id GROUP BY s.child_id"
        )
        assert reported == dict(logged)
