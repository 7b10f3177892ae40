"""Every kind of page in every language, and both games by keyboard alone. See docs/accessibility.md."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.journeys.accessibility import tours
from tests.journeys.accessibility.inspector import AXE_SIZES, Inspector
from tests.journeys.server import HOST, ROOT, Server

STAGE = "import django; django.setup(); from tests.journeys.accessibility.stage import main; main()"
NAMES = """select name || ' ' || username from classroom_user
    union select name from classroom_school
    union select name from classroom_classroom
    union select name from classroom_savedgroup"""


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    """With a public address, so that it offers play at home."""
    server = Server(tmp_path_factory.mktemp("server"))
    server.environment["SHEEPFOLD_PUBLIC_URL"] = f"http://{HOST}"
    server.start()
    yield server
    server.kill()
    assert "Traceback" not in server.output, server.output


@pytest.fixture(scope="module")
def staged(server):
    environment = server.environment | {"DJANGO_SETTINGS_MODULE": "sheepfold.settings"}
    run = subprocess.run([sys.executable, "-c", STAGE], cwd=ROOT, env=environment, capture_output=True)
    assert run.returncode == 0, run.stderr.decode()
    with closing(sqlite3.connect(":memory:")) as copy:
        with closing(sqlite3.connect(server.folder / "home" / "sheepfold.sqlite3")) as live:
            live.backup(copy)
        yield json.loads(run.stdout), copy


@pytest.fixture
def places(server, staged):
    """Each viewer's cookies and address, with the database as it was staged."""
    places, copy = staged
    with closing(sqlite3.connect(server.folder / "home" / "sheepfold.sqlite3", timeout=20)) as live:
        copy.backup(live)
    return places


@pytest.mark.parametrize("language", AXE_SIZES)
def test_every_kind_of_page_is_accessible(server, places, new_page, language):
    server.query("update classroom_user set language = ? where not is_child", language)
    server.query("update classroom_classroom set language = ?", language)
    server.query("update practice_sitting set language = ?", language)
    names = [name for (name,) in server.query(NAMES)]
    tab = Inspector(new_page(AXE_SIZES[language], reduced_motion="reduce"), server, places, language, names)

    for tour in tours.TOURS:
        tour(tab)

    assert not tab.faults, "\n".join(tab.faults)
