"""Making a backup: one moment of the database, taken without holding up any writer."""

from pathlib import Path

from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext as _

from sheepfold.backups import archive
from sheepfold.backups.rows import copy_rows
from sheepfold.backups.scratch import standing_in
from sheepfold.database import applied_migrations, is_newer_than_code


def make_backup(file: Path) -> None:
    """The schema lock must be held."""
    with archive.workbench("packing") as copy:
        _copy_database(copy)
        try:
            archive.pack(copy, file)
        except OSError as error:
            raise cannot_write(file, error) from error


def cannot_write(file: Path, error: OSError) -> CommandError:
    return CommandError(_("Cannot write %(file)s (%(cause)s).") % {"file": file, "cause": error.strerror})


def _copy_database(copy: Path) -> None:
    live = connections[DEFAULT_DB_ALIAS]
    if live.vendor == "sqlite":
        # Unlike a copy of the file, this leaves behind the free pages, where erased rows linger.
        with live.cursor() as cursor:
            cursor.execute("VACUUM INTO %s", [str(copy)])
        return
    if is_newer_than_code():
        raise CommandError(_("Only the newer Sheepfold that last used this database can copy it."))
    # The copy gets the schema that the database has, which before an upgrade is not today's.
    applied = applied_migrations()
    with standing_in(copy) as scratch:
        executor = MigrationExecutor(scratch)
        whole_plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
        plan = [step for step in whole_plan if (step[0].app_label, step[0].name) in applied]
        copy_rows(live, executor.migrate(None, plan).apps)
