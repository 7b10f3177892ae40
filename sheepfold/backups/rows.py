"""Copying every row of every model between two databases of one schema, whatever their kinds."""

from itertools import islice
from typing import Any

from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connections, models, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

ROWS_AT_ONCE = 2000
_SOURCE = "copied_from"


def copy_rows(source: BaseDatabaseWrapper, apps: Apps) -> None:
    """Make the default database hold exactly the rows of `source`, or leave it as it was."""
    target = connections[DEFAULT_DB_ALIAS]
    every_model = apps.get_models(include_auto_created=True)
    stored = [model for model in every_model if model._meta.managed and not model._meta.proxy]
    emptying = target.ops.sql_flush(no_style(), [model._meta.db_table for model in stored])
    connections[_SOURCE] = source
    try:
        # Foreign keys are checked at the commit, so the order of the tables does not matter.
        with transaction.atomic(_SOURCE), transaction.atomic(), target.cursor() as cursor:
            if source.vendor == "postgresql":
                source.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            for statement in emptying:
                cursor.execute(statement)
            for model in stored:
                _copy_table(model, target)
            for statement in target.ops.sequence_reset_sql(no_style(), stored):
                cursor.execute(statement)
    finally:
        del connections[_SOURCE]


def _copy_table(model: type[models.Model], target: BaseDatabaseWrapper) -> None:
    # Plain INSERTs, because saving a model would send signals and stamp new times on it.
    fields = [field for field in model._meta.local_fields if field.concrete and not field.generated]
    quote = target.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    insert = (
        f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
    )
    everything: models.QuerySet[models.Model] = models.QuerySet(model, using=_SOURCE).order_by()
    rows = everything.values_list(*(field.attname for field in fields)).iterator(ROWS_AT_ONCE)
    with target.cursor() as cursor:
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            values = [[_stored(*cell, target) for cell in zip(fields, row, strict=True)] for row in batch]
            cursor.executemany(insert, values)


def _stored(field: "models.Field[Any, Any]", value: Any, target: BaseDatabaseWrapper) -> Any:
    if value is None and not field.null:  # JSON's null, which reads the same as SQL's.
        return field.get_db_prep_value(value, target)
    return field.get_db_prep_save(value, target)
