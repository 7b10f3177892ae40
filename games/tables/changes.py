"""The one way in which a table is changed: lock, check, write, then tell the others."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction

from games.models import Table
from sheepfold.live.hub import announce


@contextmanager
def changing(table_id: UUID) -> Iterator[Table]:
    """The table, locked. It is saved and announced if the block raised its version."""
    with transaction.atomic():
        table = Table.objects.select_for_update().get(pk=table_id)
        version = table.version
        yield table
        if table.version != version:
            table.save()
            announce(table.topic)
