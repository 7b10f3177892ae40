"""Restoring a backup. It is checked and migrated on the side, then replaces the data in one transaction."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError, call_command
from django.core.management.commands import migrate
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections
from django.utils.translation import gettext as _

from sheepfold import database, trouble
from sheepfold.backups import archive, automatic, checking, erasures
from sheepfold.backups.making import make_backup
from sheepfold.backups.rows import copy_rows
from sheepfold.backups.scratch import scratch_connection, standing_in
from sheepfold.backups.signals import after_restore, before_restore
from sheepfold.data_folder import FolderBusyError, locked, secret_key
from sheepfold.models import Secret
from sheepfold.variables import PROCESS_NAME


class Restored(NamedTuple):
    kept: Path | None  # The copy of what was replaced, if there was anything.
    knows_erasures: bool


def restore_backup(file: Path, erased: Path | None = None) -> Restored:
    """`erased` is another data folder's record of erasures."""
    digests = erasures.read_another(erased) if erased else None
    with _alone(), archive.workbench("unpacking") as restored:
        archive.unpack(file, restored)
        with standing_in(restored):
            if database.is_newer_than_code():
                raise archive.too_new(file)
            _migrate()
            key = _key()
        kept = _keep_old_data()
        if digests:
            erasures.append(digests)
        knows_erasures = digests is not None or _knows_erasures(key)
        with standing_in(restored) as scratch:
            after_restore.send(sender=None)
            scratch.cursor().execute("VACUUM")  # Whatever the receivers deleted leaves the file too.
        _put_in_place(restored)
        database.agree_on_secret_key()
        trouble.DAMAGE.clear()
        trouble.BACKUP_FAILED.clear()
    return Restored(kept, knows_erasures)


def _knows_erasures(key: str | None) -> bool:
    """That nobody was erased here means something only if this is where the backup was made."""
    if erasures.read():
        return True
    return key in (None, _key()) or (erasures.file().exists() and key == secret_key(settings.DATA_FOLDER))


def _key() -> str | None:
    if Secret._meta.db_table not in connection.introspection.table_names():
        return None
    return Secret.objects.values_list("key", flat=True).first()


@contextmanager
def _alone() -> Iterator[None]:
    """A running server would go on acknowledging work to data that is about to go, under the old key."""
    try:
        with locked(settings.DATA_FOLDER, "serving", wait=False), database.schema_lock():
            if connection.vendor == "postgresql" and _others_are_connected():
                raise FolderBusyError
            yield
    except FolderBusyError as error:
        raise CommandError(_("Sheepfold is running. Stop it, then restore. Nothing was changed.")) from error


def _others_are_connected() -> bool:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
            " AND application_name LIKE 'sheepfold %%' AND application_name <> %s",
            [PROCESS_NAME],
        )
        return cursor.fetchone() is not None


def _keep_old_data() -> Path | None:
    log = Path(f"{connection.settings_dict['NAME']}-wal")
    if connection.vendor == "sqlite" and checking.is_gone() and log.exists():
        return _set_damaged_file_aside()
    try:
        if not database.applied_migrations():
            return None
        if connection.vendor == "sqlite" and not checking.is_sound():
            return _set_damaged_file_aside()
        make_backup(kept := automatic.new_file(automatic.Reason.RESTORE))
    except DatabaseError as error:
        if not database.is_damage(error):
            raise
        return _set_damaged_file_aside()
    if not database.is_newer_than_code():
        _migrate()
    before_restore.send(sender=None)
    return kept


def _set_damaged_file_aside() -> Path:
    connection.close()
    file, kept = connection.settings_dict["NAME"], automatic.new_file(automatic.Reason.RESTORE, ".damaged")
    for suffix in ("-wal", ""):
        if Path(f"{file}{suffix}").exists():
            shutil.move(f"{file}{suffix}", f"{kept}{suffix}")
    Path(f"{file}-shm").unlink(missing_ok=True)
    return kept


def _put_in_place(restored: Path) -> None:
    """Ids go on from where they were, or a link that was handed out since would open something else."""
    live = connections[DEFAULT_DB_ALIAS]
    if live.vendor == "sqlite":
        live.ensure_connection()
        with closing(sqlite3.connect(restored)) as source:
            _carry_ids_over(live.connection, source)
            source.backup(live.connection)
        return
    _migrate()
    with closing(scratch_connection(restored)) as scratch, live.cursor() as cursor:
        used = "SELECT sequencename, last_value FROM pg_sequences WHERE schemaname = current_schema()"
        sequences = cursor.execute(f"{used} AND last_value > 0").fetchall()
        copy_rows(scratch, apps)
        for name, last in sequences:
            cursor.execute("SELECT setval(%s, greatest(%s, nextval(%s)))", [name, last, name])


def _carry_ids_over(live: sqlite3.Connection, restored: sqlite3.Connection) -> None:
    if not live.execute("SELECT 1 FROM sqlite_master WHERE name = 'sqlite_sequence'").fetchone():
        return
    raising = "UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?"
    with restored:
        for table, last in live.execute("SELECT name, seq FROM sqlite_sequence"):
            if not restored.execute(raising, [last, table]).rowcount:
                restored.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", [table, last])


def _migrate() -> None:
    # Django's own command: ours would wait for the lock that we hold, and make another backup.
    call_command(migrate.Command(), interactive=False, verbosity=0)
