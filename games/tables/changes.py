"""The one way in which a table is changed: lock, check, write, then tell the others."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction

from games.models import Table
from sheepfold import plain_sql
from sheepfold.live.hub import announce

_CHANGING = [field.name for field in Table._meta.fields if field.name not in ("id", "created_at")]


@contextmanager
def changing(table_id: UUID) -> Iterator[Table]:
    """The table, locked. It is saved and announced if the block raised its version."""
    with transaction.atomic():
        if (table := plain_sql.select_one(Table, "WHERE id = %s", table_id, locks=True)) is None:
            raise Table.DoesNotExist
        before = {name: getattr(table, name) for name in _CHANGING}
        yield table
        if table.version != before["version"]:
            # Naming a column rewrites its indexes, even if it is as it was.
            plain_sql.update(
                table, *(name for name in _CHANGING if _may_differ(getattr(table, name), before[name]))
            )
            announce(table.topic, table.version)


def _may_differ(value: object, before: object) -> bool:
    return isinstance(value, dict | list) or value != before  # JSON can be changed in place.
