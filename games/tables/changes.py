"""The one way in which a table is changed: lock, check, write, then tell the others."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from games.models import Table
from sheepfold.live.hub import announce
from sheepfold.prepared import first, prepared


@prepared
def _locked(table_id: UUID) -> QuerySet[Table]:
    return Table.objects.select_for_update().filter(pk=table_id)


@contextmanager
def changing(table_id: UUID) -> Iterator[Table]:
    """The table, locked. It is saved and announced if the block raised its version."""
    with transaction.atomic():
        if (table := first(_locked(table_id))) is None:
            raise Table.DoesNotExist
        version = table.version
        yield table
        if table.version != version:
            table.save()
            announce(table.topic)
