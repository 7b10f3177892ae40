"""The launcher's few errands in the database. Django is loaded for the first of them."""

import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import django
from django.core.management import CommandError, call_command
from django.db import connection


class Backup(NamedTuple):
    file: Path
    made_at: datetime


class DataError(Exception):
    """It has a sentence in the computer's language."""


def _load() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "sheepfold.settings")
    try:
        django.setup()
    except SystemExit as bad_setting:
        raise DataError(bad_setting) from None


def first_page(url: str) -> str:
    """The first account's page until that account exists."""
    said = io.StringIO()
    with suppress(DataError), _errand():
        call_command("invite_first_teacher", url=url, stdout=said)
    link = re.search(rf"{re.escape(url)}\S+", said.getvalue())
    return link[0] if link else f"{url}/"


def is_damaged() -> bool:
    with _errand():
        from sheepfold.backups import advice, checking

        if connection.vendor != "sqlite":
            return False
        try:
            advice.refuse_a_lost_database()
        except CommandError:
            return True
        return not checking.is_gone() and not checking.is_sound()


def newest_backup() -> Backup | None:
    with _errand():
        from sheepfold.backups import advice, archive

        return next((Backup(file, archive.made_at(file)) for file in advice.restorable(1)), None)


def restore(backup: Backup) -> None:
    with _errand():
        call_command("restore", backup.file, stdout=io.StringIO())


def back_up() -> None:
    """Not a damaged database, whose copy would pass for the newest good one."""
    if is_damaged():
        return
    with _errand():
        from sheepfold import database
        from sheepfold.backups import automatic, checking
        from sheepfold.backups.making import make_backup

        with database.schema_lock():
            if connection.vendor == "sqlite" and not checking.is_gone() and database.applied_migrations():
                make_backup(automatic.new_file(automatic.Reason.MIGRATION))


@contextmanager
def _errand() -> Iterator[None]:
    """It leaves no connection open, since Windows cannot replace a file that has one."""
    _load()
    from sheepfold.database import explaining_failures

    try:
        with explaining_failures():
            yield
    except CommandError as error:
        raise DataError(error) from error
    finally:
        connection.close()
