"""The launcher's `serve`: it has no console, and what it says goes to a log."""

import logging
import os
import re
import subprocess
import sys
import threading
from contextlib import ExitStack, closing, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from sheepfold.data_folder import locked
from sheepfold.desktop import autostart
from sheepfold.desktop.running import LEASH

LOG = "sheepfold.log"
LOG_BYTES = 500_000  # And as much again in sheepfold.log.1.


class Child:
    def __init__(self, folder: Path, port: int) -> None:
        self.last_words = ""
        self.has_invited = False  # It prints a link while there is no account.
        with ExitStack() as leash:
            leash.enter_context(locked(folder, LEASH))
            self._process = subprocess.Popen(
                [
                    sys.executable,
                    "-u",
                    "-X",
                    "utf8",
                    "-m",
                    "sheepfold.desktop.leashed",
                    "serve",
                    f"--port={port}",
                ],
                cwd=autostart.ROOT,
                env=os.environ | {autostart.LAUNCHED: "1"},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                start_new_session=True,  # Ctrl+C is for the launcher, which then lets go.
            )
            self._leash = leash.pop_all()
        self._listener = threading.Thread(target=self._keep_log, args=[folder / LOG], daemon=True)
        self._listener.start()

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def stop(self) -> int:
        """Waits for it, and gives its exit status."""
        self._leash.close()
        status = self._process.wait()
        self._listener.join()
        return status

    def _keep_log(self, file: Path) -> None:
        assert self._process.stdout
        log = RotatingFileHandler(file, maxBytes=LOG_BYTES, backupCount=1, encoding="utf-8", delay=True)
        with self._process.stdout as lines, suppress(OSError), closing(log):
            for line in filter(None, map(str.rstrip, lines)):
                self.last_words = line.removeprefix("CommandError: ")
                self.has_invited |= "/join/" in line
                # Someone may send the log off for help, and that link makes an owner.
                log.handle(logging.makeLogRecord({"msg": re.sub(r"/join/\S+", "/join/…", line)}))
