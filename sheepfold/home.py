"""The data folder. Nothing is written there until a command needs it."""

import os
import secrets
from functools import cache
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    chosen = os.environ.get("SHEEPFOLD_HOME")
    return Path(chosen).expanduser().resolve() if chosen else platformdirs.user_data_path("sheepfold", False)


def make_private_folder(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


@cache
def secret_key(folder: Path) -> str:
    file = folder / "secret-key"
    if not file.exists():
        make_private_folder(folder)
        # Renamed into place, so that a crash cannot leave an empty key behind.
        draft = file.with_suffix(".new")
        draft.touch(mode=0o600)
        draft.write_text(secrets.token_urlsafe(48))
        draft.replace(file)
    return file.read_text().strip()
