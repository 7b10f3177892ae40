"""The manual's three sizes of Sheepfold, as real processes that a test may hurt."""

import json
import os
import resource
import signal
import sqlite3
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import psycopg

from benchmarks.http_tablet import Address
from tests.faults import manual
from tests.faults.proxy import Proxy
from tests.journeys.server import ROOT, Server, children_of
from tests.services import Postgres, Redis, free_port, wait_for


class Process:
    def __init__(self, command, environment, log, port=None):
        self.command, self.environment, self.log, self.port = command, environment, log, port

    def start(self):
        with self.log.open("w") as log:
            options = {"cwd": ROOT, "env": self.environment, "stdout": log, "stderr": log}
            self.running = subprocess.Popen(self.command, start_new_session=True, **options)
        return self

    def wait_until_serving(self):
        wait_for(
            lambda: "running at" in self.log.read_text() or self.running.poll() is not None, "serve", 120
        )
        assert self.running.poll() is None, self.log.read_text()

    def kill(self):
        """With its children, such as a worker's pool."""
        if self.running.poll() is None:
            os.killpg(self.running.pid, signal.SIGKILL)
        self.running.wait()

    def health(self):
        try:
            response = build_opener(ProxyHandler({})).open(
                f"http://127.0.0.1:{self.port}/healthz", timeout=60
            )
        except HTTPError as unwell:
            response = unwell
        with response:
            report = json.load(response)
        assert response.status == (200 if report["ok"] else 503)
        return report


class Laptop:
    HEADING = "A laptop"

    def __init__(self, folder):
        self.folder, self.home, self.cleanups = folder, folder / "home", ExitStack()
        self._stage = Server(folder)
        self.environment, self.webs, self.others = self._stage.environment, [], {}
        self.stage_class, self.commands = self._stage.stage_class, []
        self.lay_cards = self._stage.lay_cards

    def prepare(self):
        """Everything but Sheepfold itself."""
        names, self.commands = manual.read_commands(self.HEADING)
        values = self.start_services()
        self.environment |= {name: values[name] for name in names}

    def start(self):
        if not self.commands:
            self.prepare()
        ports = {}
        for number, command in enumerate(self.commands):
            process = Process(command, self.environment, self.folder / f"{number}.log")
            if "check" in command:
                assert process.start().running.wait() == 0, process.log.read_text()
                continue
            if "serve" in command:
                documented = command[command.index("--port") + 1] if "--port" in command else None
                process.port = ports[documented] = free_port()
                command += ["--port", str(process.port)]
                self.webs.append(process)
            else:
                self.others["beat" if "beat" in command else "worker"] = process
            self.cleanups.callback(process.start().kill)
        self.address = self.open_to_tablets(ports)
        for web in self.webs:
            web.wait_until_serving()
        return self

    def start_services(self):
        return {}

    def open_to_tablets(self, ports):
        return Address(self.webs[0].port)

    def close(self):
        self.cleanups.close()

    def run(self, *arguments, **variables):
        command, environment = [*manual.MANAGE, *map(str, arguments)], self.environment | variables
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)

    def unwell_parts(self):
        """For each web process."""
        reports = [web.health() for web in self.webs]
        return [{part for part in report if part != "ok" and not report[part]["ok"]} for report in reports]

    def query(self, sql):
        return self._stage.query(sql)

    def is_writing(self, web):
        with closing(sqlite3.connect(self.home / "sheepfold.sqlite3", timeout=0)) as db:
            with suppress(sqlite3.OperationalError):
                db.execute("BEGIN IMMEDIATE")
            return not db.in_transaction

    @contextmanager
    def lining_up_two_moves(self, table_id):
        """Keeps writers out for a moment, so that the moves sent in the block are both under way."""
        with closing(sqlite3.connect(self.home / "sheepfold.sqlite3", timeout=60)) as db:
            db.execute("BEGIN IMMEDIATE")
            yield
            time.sleep(0.5)

    @contextmanager
    def full_disk(self):
        """The system refuses each of the server's processes every write to a file."""
        first = self.webs[0].running.pid
        with ExitStack() as limits:
            for pid in (*children_of(first), first):
                usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
                resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, usual[1]))
                limits.callback(resource.prlimit, pid, resource.RLIMIT_FSIZE, usual)
            yield


class SchoolServer(Laptop):
    HEADING = "A school server"

    def start_services(self):
        self.proxy = self.cleanups.enter_context(closing(Proxy()))
        public_url = f"https://127.0.0.1:{self.proxy.port}"
        return {"SHEEPFOLD_HOME": str(self.home), "SHEEPFOLD_PUBLIC_URL": public_url}

    def open_to_tablets(self, ports):
        return self.proxy.configure(self.HEADING, ports).start().address


class District(SchoolServer):
    HEADING = "A district"

    def start_services(self):
        self.postgres = self.cleanups.enter_context(closing(Postgres())).start()
        self.redis = self.cleanups.enter_context(closing(Redis())).start()
        return super().start_services() | {"DATABASE_URL": self.postgres.url(), "REDIS_URL": self.redis.url()}

    def query(self, sql):
        with psycopg.connect(self.postgres.url(), autocommit=True) as db:
            cursor = db.execute(sql)
            return cursor.fetchall() if cursor.description else None

    def is_writing(self, web):
        return self.has_connection(web, "backend_xid IS NOT NULL AND state = 'idle in transaction'")

    def has_connection(self, process, condition):
        own = f"application_name LIKE 'sheepfold {process.running.pid}@%'"
        return bool(self.query(f"SELECT 1 FROM pg_stat_activity WHERE {own} AND {condition}"))

    @contextmanager
    def lining_up_two_moves(self, table_id):
        waiting = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
        with psycopg.connect(self.postgres.url()) as db:
            db.execute("SELECT 1 FROM games_table WHERE id = %s FOR UPDATE", [table_id])
            yield
            wait_for(lambda: len(self.query(waiting)) >= 2, "both moves to reach the database")

    @contextmanager
    def full_disk(self):
        """Commits of answers and moves fail with PostgreSQL's own error. Smaller tables still have room."""
        self.query(
            "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql"
            " AS $$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$"
        )
        for table in ("practice_answer", "games_move"):
            self.query(
                f"CREATE CONSTRAINT TRIGGER no_room AFTER INSERT ON {table}"
                " INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION no_room()"
            )
        try:
            yield
        finally:
            self.query(
                "CREATE OR REPLACE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql"
                " AS 'BEGIN RETURN NULL; END'"
            )
