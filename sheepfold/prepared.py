"""Querysets that are turned into SQL once, for the few reads that every tablet repeats.

Building and compiling a queryset costs several times what the database takes to answer it. No row is kept.
"""

import threading
from collections.abc import Callable
from datetime import date, datetime
from functools import wraps
from itertools import count
from typing import Any, ParamSpec, TypeVar
from uuid import UUID

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connections, models

P = ParamSpec("P")
Row = TypeVar("Row")

_FIELDS: dict[type, "models.Field[Any, Any]"] = {
    int: models.BigIntegerField(),
    str: models.TextField(),
    UUID: models.UUIDField(),
    date: models.DateField(),
    datetime: models.DateTimeField(),
}


def prepared(build: Callable[P, "models.QuerySet[Any, Row]"]) -> Callable[P, list[Row]]:
    """Makes a function that returns a queryset return its rows instead.

    `build` is run once, with stand-ins for its arguments, so it can only hand them to lookups and must read
    nothing else that changes. Arguments are positional: ints, strings, UUIDs, dates, times, or lists of them.
    Django refuses such a list for a foreign key.
    """
    threads = threading.local()

    @wraps(build)
    def rows(*arguments: P.args, **never: P.kwargs) -> list[Row]:
        connection = connections[DEFAULT_DB_ALIAS]
        shape = tuple(tuple(map(type, each)) if isinstance(each, list) else type(each) for each in arguments)
        if getattr(threads, "connection", None) is not connection:
            threads.connection, threads.statements = connection, {}
        if shape not in threads.statements:
            queryset = build(*_stand_ins(shape), **never)
            threads.statements[shape] = _Statement(queryset, connection)
        values = [value for each in arguments for value in (each if isinstance(each, list) else [each])]
        found: list[Row] = threads.statements[shape].run(values)
        return found

    return rows


def first(rows: list[Row]) -> Row | None:
    return rows[0] if rows else None


class _StandIn(models.Expression):
    def __init__(self, place: int, kind: type) -> None:
        super().__init__(_FIELDS[kind])
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


def _stand_ins(shape: tuple[type | tuple[type, ...], ...]) -> list[Any]:
    places = count()
    return [
        [_StandIn(next(places), kind) for kind in each]
        if isinstance(each, tuple)
        else _StandIn(next(places), each)
        for each in shape
    ]


class _Statement:
    """For one thread. Django still runs the SQL and makes the rows, with a compiler whose work is done."""

    def __init__(self, queryset: Any, connection: Any) -> None:
        self._queryset, self._connection = queryset, connection
        self._compiler = compiler = queryset.query.get_compiler(connection=connection)
        try:
            self._sql, self._parameters = compiler.as_sql()
        except EmptyResultSet:
            self._sql, self._parameters = "", ()
        if any(map(_is_a_moment, self._parameters)):
            raise TypeError("A prepared queryset must be given the time, or its clock would stand still.")
        converters = compiler.get_converters([each[0] for each in compiler.select[: compiler.col_count]])
        compiler.get_converters = lambda columns: converters
        queryset.query.get_compiler = lambda *arguments, **options: compiler

    def run(self, values: list[Any]) -> list[Any]:
        parameters = [
            each.output_field.get_db_prep_value(values[each.place], self._connection)
            if isinstance(each, _StandIn)
            else each
            for each in self._parameters
        ]
        self._compiler.as_sql = lambda: (self._sql, parameters)
        return list(self._queryset._iterable_class(self._queryset))


def _is_a_moment(parameter: object) -> bool:
    """SQLite is given dates and times as text."""
    try:
        return isinstance(parameter, date) or bool(datetime.fromisoformat(str(parameter)))
    except ValueError:
        return False
