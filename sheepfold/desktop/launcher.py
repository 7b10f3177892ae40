"""From a double-click to a page in the browser, and then until the server ends."""

import sqlite3
import threading
import time
import webbrowser
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from sheepfold.data_folder import FolderBusyError, locked
from sheepfold.desktop import data, ports, running, upgrading
from sheepfold.desktop.child import LOG, Child
from sheepfold.desktop.face import Face
from sheepfold.desktop.words import gettext as _


class ServerEndedError(Exception):
    pass


class Launcher:
    def __init__(self, folder: Path, face: Face, opens_browser: bool) -> None:
        self._folder, self._face, self._opens_browser = folder, face, opens_browser
        self._has_served, self._port = False, 0

    def run(self) -> bool:
        """False once she has been told what went wrong. No dialog is shown with a lock held."""
        try:
            return self._run()
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            fault = _("Cannot write %(file)s (%(cause)s).") % {"file": self._folder, "cause": cause}
        except data.DataError as error:
            fault = str(error)
        except Exception as error:
            self._tell_of_failure(repr(error))  # With no console, she would otherwise see nothing at all.
            raise
        self._tell_of_failure(fault)
        return False

    def _run(self) -> bool:
        if upgrading.is_due(self._folder):
            with suppress(upgrading.StillRunningError):
                upgrading.prepare(self._folder)
        # Damage that lets it start may still keep her from signing in to restore.
        if (self._folder / "trouble/damage").exists() and running.server_url(self._folder) is None:
            self._offer_backup()
        while True:
            try:
                self._open_or_serve()
            except ServerEndedError as ended:
                if not data.is_damaged():
                    log = _("There is more in %(file)s") % {"file": self._folder / LOG}
                    self._tell_of_failure(f"{ended}\n\n{log}")
                    return False
                if not self._offer_backup():
                    return False
            else:
                return True

    def _open_or_serve(self) -> None:
        while not self._face.stop_is_wanted.is_set():
            with ExitStack() as held:
                if (url := running.server_url(self._folder)) is None:
                    with suppress(FolderBusyError):  # Another double-click got there first.
                        held.enter_context(locked(self._folder, running.LAUNCHER, wait=False))
                        if self._serve():
                            return
                elif running.answers(url := url or self._likely_url()):
                    if self._opens_browser:
                        self._open_browser(url)
                    return
            time.sleep(running.LOOK_EVERY_SECONDS)

    def _serve(self) -> bool:
        """False if another program took the folder or the port first."""
        running.stop_request(self._folder).unlink(missing_ok=True)
        self._port = ports.choose(self._folder)
        child = Child(self._folder, self._port)
        try:
            is_stopped = self._watch(child)
        finally:
            status = child.stop()
        if is_stopped or status == 0:
            return True
        if running.server_url(self._folder) is not None or not (
            self._has_served or ports.is_free(self._port)
        ):
            return False
        raise ServerEndedError("" if self._has_served else child.last_words)

    def _watch(self, child: Child) -> bool:
        """Until it ends by itself, or (True) someone asks for it to be stopped."""
        self._has_served = False
        while child.is_alive():
            if self._face.stop_is_wanted.is_set() or running.stop_request(self._folder).exists():
                return True
            if not self._has_served and (url := running.server_url(self._folder)) is not None:
                self._greet_if_ready(url or self._likely_url(), child)
            time.sleep(running.LOOK_EVERY_SECONDS)
        return False

    def _greet_if_ready(self, url: str, child: Child) -> None:
        if not running.answers(url):
            return
        self._has_served = True
        ports.remember(self._folder, url)
        open_browser = partial(self._open_browser, url, may_be_new=child.has_invited)
        self._face.show_running(url, open_browser)
        if self._opens_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=open_browser, daemon=True).start()

    def _likely_url(self) -> str:
        """For a server that a full disk kept from saying where it is."""
        return f"http://127.0.0.1:{self._port or ports.in_order(self._folder)[0]}"

    def _open_browser(self, url: str, may_be_new: bool = True) -> None:
        # Asking the database loads Django, which would hold some 60 MB for as long as the window is open.
        page = data.first_page(url) if may_be_new else f"{url}/"
        if not webbrowser.open(page):
            self._face.tell(_("Sheepfold is running. Open a browser at this address:") + f"\n\n{page}")

    def _offer_backup(self) -> bool:
        """Whether damaged data was replaced."""
        if not data.is_damaged():
            return False
        fault = _("Sheepfold's data in %(folder)s is damaged or missing.") % {"folder": self._folder}
        if not (backup := data.newest_backup()):
            advice = _(
                "If you have a backup, copy it into the backups folder there and open Sheepfold again."
            )
            (self._folder / "backups").mkdir(mode=0o700, exist_ok=True)
            self._face.tell(f"{fault}\n\n{advice}")
            return False
        question = _("Restore the backup from %(time)s? Work done since then will be lost.")
        question %= {"time": f"{backup.made_at.astimezone():%Y-%m-%d %H:%M}"}
        if not self._face.ask(f"{fault}\n\n{question}"):
            return False
        data.restore(backup)
        return True

    def _tell_of_failure(self, why: str) -> None:
        if self._has_served:
            what = _("Sheepfold stopped unexpectedly. Open it again to carry on.")
        else:
            what = _("Sheepfold could not start.")
        self._face.tell(f"{what}\n\n{why.strip()}")
