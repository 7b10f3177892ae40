"""An owner who never opens a terminal: from the first page to a tablet playing, a backup and a restore."""

import re
import shutil
import socket
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.journeys.accessibility.inspector import SIZES, Inspector
from tests.journeys.mailbox import Mailbox
from tests.journeys.server import Server
from tests.journeys.tablets import Tablet
from tests.journeys.test_first_lesson import PASSWORD, make_account
from tests.services import Service, find_program, is_listening, wait_for

# Answered only by a server that listens on every network, and not from the address that is asked for.
ANOTHER_DEVICE = "127.0.0.2"
ONLY_HERE = ("/computer/restore/", "/computer/second-copy/", "/computer/password/")
POST = """async (path) => {
  const token = document.querySelector("[name=csrfmiddlewaretoken]").value;
  return (await fetch(path, { method: "POST", headers: { "X-CSRFToken": token } })).status;
}"""


class BareProxy(Service):
    """nginx with one line, so that it adds no header and the host that it names is the server's own."""

    def __init__(self, target):
        super().__init__()
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {self.folder / kind};" for kind in kinds)
        site = f"server {{ listen 127.0.0.1:{self.port}; location / {{ proxy_pass {target}; }} }}"
        whole = f"daemon off; pid {self.folder}/pid; events {{}} http {{ access_log off; {paths} {site} }}"
        (self.folder / "nginx.conf").write_text(whole)
        (self.folder / "nginx.conf").chmod(0o644)

    def command(self):
        return [find_program("nginx"), "-e", "stderr", "-c", self.folder / "nginx.conf"]

    def answers(self):
        return is_listening(self.port)


@pytest.fixture
def server(browser, ready_folder):
    with Server(ready_folder()).running() as server:
        yield server


def here(server, path=""):
    return f"http://127.0.0.1:{server.port}{path}"


def on_the_network(server, address):
    return f"http://{ANOTHER_DEVICE}:{server.port}{urlsplit(address).path}"


def is_reachable(server):
    with socket.socket() as caller:
        return caller.connect_ex((ANOTHER_DEVICE, server.port)) == 0


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).or_(
            page.get_by_role("link", name=name, exact=True)
        ).first.click()


def sign_in(page, address, name="okafor", password=PASSWORD):
    page.goto(f"{address}/sign-in/")
    page.fill("[name=username]", name)
    page.fill("[name=password]", password)
    press(page, "Sign in")


@pytest.fixture
def owner(server, new_page):
    page = new_page()
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(re.search(r"http://\S+/join/\S+", server.output)[0])
    make_account(page, "Okafor", school_name="Hill School")
    page.wait_for_selector(".account-bar >> text=This computer")
    return page


def add_children(page, names):
    page.fill("textarea", names)
    page.get_by_role("button", name="Check the list").click()
    page.get_by_label("the school has consent").check()
    press(page, "Add these children")


def play_a_move(tablet):
    tablet.tap("#roundup")
    tablet.tap("[data-against=turtle]")
    tablet.answer_until("#gate button")
    tablet.tap("#gate button")
    tablet.answer()


def count(server, rows):
    return server.query(f"select count(*) from {rows}")[0][0]


def test_from_the_first_page_to_a_tablet_playing_a_backup_and_a_restore(server, owner, new_page, tmp_path):
    press(owner, "Make a class")
    owner.fill("[name=name]", "Lambs")
    press(owner, "Make the class")
    adding = owner.url
    add_children(owner, "Maya Ito\nLeo Park")
    press(owner, "Next: print cards")
    assert not is_reachable(server)
    press(owner, "Allow tablets")
    expect(owner.locator("#loopback")).to_have_count(0)
    card = owner.locator(".sign-in-card", has_text="Maya").get_attribute("data-link")
    press(owner, "This computer")
    expect(owner.locator("#health")).to_contain_text("all is well")
    assert card.startswith(owner.inner_text("#address"))
    expect(owner.locator("#visitors")).to_contain_text("No device")

    maya = Tablet(new_page()).sign_in({"link": on_the_network(server, card)})
    play_a_move(maya)
    expect(owner.locator("#visitors")).to_contain_text("1 device has got through")
    wait_for(lambda: count(server, "practice_answer"), "the answer")
    maya.page.goto(on_the_network(server, "/home/"))

    (stick := tmp_path / "优盘 & co").mkdir()
    press(owner, "Choose a stick or folder")
    owner.fill("#folder", f'"{tmp_path}"')
    press(owner, "Open")
    press(owner, stick.name)
    press(owner, "Keep the copy here")
    expect(owner.locator("#second-copy")).to_contain_text("Its newest backup is from")
    answers = count(server, "practice_answer")
    with owner.expect_download() as download:
        owner.get_by_role("button", name="Download a backup").click()
    with (
        zipfile.ZipFile(download.value.path()) as backup,
        closing(sqlite3.connect(backup.extract("sheepfold.sqlite3", tmp_path))) as copy,
    ):
        assert copy.execute("select count(*) from practice_answer").fetchone() == (answers,)

    owner.goto(adding)
    add_children(owner, "Zoe Diaz")
    shutil.rmtree(server.folder / "home" / "backups")
    press(owner, "This computer")
    press(owner, "Restore a backup")
    press(owner, "A second copy")
    owner.locator("#offers a").first.click()
    expect(owner.locator("#lost")).to_contain_text("Zoe Diaz")
    expect(owner.locator("#preview tr", has_text="Children")).to_have_text(re.compile("3 *2"))
    assert count(server, "classroom_user where is_child") == 3
    press(owner, "Replace everything with this backup")
    expect(owner.get_by_role("status")).to_contain_text("The backup is restored")
    assert (count(server, "classroom_user where is_child"), count(server, "practice_answer")) == (2, answers)

    maya.sign_in({"link": on_the_network(server, card)}).ask_for_a_drill()
    maya.tap("#begin")
    maya.answer()
    wait_for(lambda: count(server, "practice_answer") > answers, "an answer after the restore")
    wait_for(lambda: not count(server, "practice_dirtyday"), "the worker to go on")
    maya.page.close()

    sign_in(owner, here(server))
    press(owner, "This computer")
    press(owner, "Stop Sheepfold")
    expect(owner.locator("h1")).to_have_text("Sheepfold has stopped")
    assert server.process.wait(60) == 0
    server.start()
    assert is_reachable(server)
    owner.goto(here(server, "/computer/"))
    press(owner, "Stop allowing tablets")
    assert not is_reachable(server)
    expect(owner.get_by_role("button", name="Allow tablets")).to_be_visible()


def test_another_teacher_another_device_and_a_proxy_are_each_refused(server, owner, new_page):
    owner.goto(here(server, "/computer/"))
    press(owner, "Allow tablets")
    assert [owner.goto(here(server, path)).status for path in ONLY_HERE] == [200, 200, 200]

    away = new_page()
    sign_in(away, on_the_network(server, ""))
    assert [away.goto(on_the_network(server, path)).status for path in ONLY_HERE] == [403, 403, 403]
    press(away, "This computer")
    expect(away.locator("#elsewhere")).to_be_visible()
    assert [away.evaluate(POST, path) for path in ("/computer/stop/", "/computer/backup/")] == [403, 200]

    with closing(BareProxy(here(server)).start()) as proxy:
        through = f"http://127.0.0.1:{proxy.port}"
        assert owner.goto(f"{through}/computer/").status == 200
        expect(owner.locator("#elsewhere")).to_be_visible()
        assert [owner.goto(through + path).status for path in ONLY_HERE] == [403, 403, 403]

    server.query("update classroom_schoolrole set role = 'teacher'")
    owner.goto(here(server))
    expect(owner.get_by_role("link", name="This computer")).to_have_count(0)
    changes = ("stop", "backup", "backup/download", "tablets", "restore", "second-copy", "mail")
    assert {owner.evaluate(POST, f"/computer/{path}/") for path in changes} == {404}
    assert owner.goto(here(server, "/computer/")).status == 404
    assert server.process.poll() is None


def test_a_flag_wins_and_the_page_says_so(server, owner):
    server.kill()
    server.start("--lan")
    owner.goto(here(server, "/computer/"))

    expect(owner.locator("#tablets")).to_contain_text("when Sheepfold was started")
    assert owner.evaluate(POST, "/computer/tablets/") == 200
    assert is_reachable(server)


def test_damaged_data_is_replaced_under_the_running_server(server, owner):
    press(owner, "This computer")
    press(owner, "Back up now")
    [(page, size)] = server.query(
        "select rootpage, page_size from sqlite_master, pragma_page_size where name = 'practice_answer'"
    )
    server.query("pragma wal_checkpoint(truncate)")
    with (server.folder / "home" / "sheepfold.sqlite3").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"x" * size)
    server.query("update classroom_school set name = 'Since the backup'")

    press(owner, "Back up now")
    with owner.expect_navigation():
        owner.locator("#damage-warning").get_by_role("link").click()
    owner.locator("#offers a").first.click()
    press(owner, "Replace everything with this backup")
    sign_in(owner, here(server))

    for _ in range(8):  # So that each thread of the server is asked.
        owner.goto(here(server))
        expect(owner.get_by_role("link", name="Manage")).to_contain_text("Hill School")
    press(owner, "This computer")
    expect(owner.locator("#health")).to_contain_text("all is well")
    server.log.write_text("")  # The damage is rightly in it.


def test_a_backup_that_was_not_copied_to_its_end_is_named(server, owner, tmp_path):
    press(owner, "This computer")
    press(owner, "Back up now")
    whole = next((server.folder / "home/backups").glob("*-asked-for.zip")).read_bytes()
    (tmp_path / "whole.zip").write_bytes(whole)
    (tmp_path / "half.zip").write_bytes(whole[: len(whole) // 2])

    press(owner, "Restore a backup")
    owner.goto(f"{owner.url}?in={tmp_path}")

    expect(owner.locator("#offers li")).to_contain_text(["whole.zip"])
    expect(owner.locator("#unusable span")).to_have_text("half.zip")


def test_mail_is_set_up_and_a_password_is_reset_without_it(server, owner, new_page):
    mailbox = Mailbox()
    press(owner, "This computer")
    press(owner, "Mail settings")
    typed = {
        "host": "127.0.0.1",
        "port": mailbox.controller.port,
        "sender": "sheep@hill.example",
        "to": "o@hill.example",
    }
    for name, value in typed.items():
        owner.fill(f"[name={name}]", str(value))
    owner.select_option("[name=scheme]", "smtp")
    press(owner, "Test and save")
    expect(owner.get_by_role("alert")).to_contain_text("did not answer")
    mailbox.controller.start()
    try:
        press(owner, "Test and save")
        expect(owner.locator("#mail")).to_contain_text("sheep@hill.example")
        assert mailbox.next_letter()[0] == ["o@hill.example"]
        press(owner, "Allow tablets")
        server.query("update classroom_user set email = 'o@hill.example'")
        press(owner, "Sign out")
        owner.goto(here(server, "/password/"))
        owner.fill("[name=who]", "okafor")
        press(owner, "Mail me a link")
        assert mailbox.next_letter()[1]["From"] == "sheep@hill.example"
    finally:
        mailbox.controller.stop()

    press(owner, "Forgotten your password?")
    press(owner, "This computer is mine")
    press(owner, "Write the code")
    file = Path(owner.inner_text("#code-file"))
    owner.fill("#code", "CCCC-CCCC-CCCC")
    press(owner, "Choose a new password")
    expect(owner.get_by_role("status")).to_contain_text("not the code")
    owner.fill("#code", file.read_text().lower())
    press(owner, "Choose a new password")
    for field in owner.locator("[type=password]").all():
        field.fill("another long walk")
    owner.locator("main .go").click()
    expect(owner.get_by_role("status")).to_contain_text("Your password is changed")
    assert not file.exists()
    sign_in(later := new_page(), here(server), password="another long walk")
    expect(later.get_by_role("link", name="This computer")).to_be_visible()


@pytest.mark.slow
def test_its_pages_are_accessible_in_every_language(server, owner, new_page, tmp_path):
    press(owner, "This computer")
    press(owner, "Allow tablets")
    faults = []
    for language in SIZES:
        server.query("update classroom_user set language = ?", language)
        page = new_page(SIZES[language][0], storage_state=owner.context.storage_state())
        names = [
            "Hill School Okafor",
            str(server.folder),
            str(tmp_path),
            "home backups daily asked for zip password-code.txt",
        ]
        tab = Inspector(page, SimpleNamespace(url=here(server)), {}, language, names)
        page.goto(here(server, f"/computer/second-copy/?in={tmp_path}"))
        tab.inspect("second copy")
        tab.submit("main .go")
        tab.inspect("this computer")
        page.goto(here(server, "/computer/restore/"))
        tab.inspect("restore")
        tab.submit("#offers a")
        tab.inspect("preview")
        page.goto(here(server, "/computer/mail/"))
        tab.inspect("mail")
        page.goto(here(server, "/computer/password/"))
        tab.submit("[name=ask]")
        tab.inspect("owner's password")
        faults += tab.faults
        page.close()

    assert not faults, "\n".join(faults)
