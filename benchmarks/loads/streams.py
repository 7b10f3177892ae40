"""What open event streams cost the server. It reads /proc, so it needs Linux."""

import resource
from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

from benchmarks.http_tablet import Address
from tests.journeys.server import Server


class Footprint(NamedTuple):
    threads: int
    connections: int
    megabytes: float


def footprint_with_streams(web: Server, paths: Sequence[str], count: int) -> Footprint:
    """Taken once each of them has had its first event."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 4 * count)), hard))
    with ExitStack() as streams:
        for number in range(count):
            connection = streams.enter_context(closing(Address(web.port).connect()))
            connection.request("GET", paths[number % len(paths)])
            events = streams.enter_context(connection.getresponse())
            assert b"data: changed\n" in (events.readline(), events.readline())
        return _footprint(Path("/proc", str(web.process.pid)))


def _footprint(process: Path) -> Footprint:
    status = dict(line.split(":", 1) for line in (process / "status").read_text().splitlines())
    files = [each.resolve().name for each in (process / "fd").iterdir()]
    kilobytes = int(status["VmRSS"].split()[0])
    # SQLite keeps a closed connection's handle on the database for reuse, but not its handle on the log.
    return Footprint(int(status["Threads"]), files.count("sheepfold.sqlite3-wal"), kilobytes * 1024 / 1e6)
