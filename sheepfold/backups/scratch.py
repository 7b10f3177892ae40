"""Working on an SQLite file as if it were the site's database."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.contrib.contenttypes.models import ContentType
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.sqlite3.base import DatabaseWrapper


def scratch_connection(file: Path) -> DatabaseWrapper:
    own = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": file,
        "OPTIONS": {"init_command": "PRAGMA synchronous=OFF;"},
    }
    return DatabaseWrapper(connections[DEFAULT_DB_ALIAS].settings_dict | own)


@contextmanager
def standing_in(file: Path) -> Iterator[DatabaseWrapper]:
    """Make `file` this thread's default database, so that migrations and receivers need no alias."""
    real = connections[DEFAULT_DB_ALIAS]
    connections[DEFAULT_DB_ALIAS] = scratch = scratch_connection(file)
    ContentType.objects.clear_cache()
    try:
        with closing(scratch):
            yield scratch
    finally:
        connections[DEFAULT_DB_ALIAS] = real
        ContentType.objects.clear_cache()
