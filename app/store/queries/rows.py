"""Reading and writing rows by the values in their columns. A row comes back as a named tuple.

Most of a request's queries are of this kind, so each shape of them is prepared once.
"""

import hashlib
import secrets
from collections.abc import Callable, Sequence
from functools import cache
from itertools import starmap
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Executable,
    Select,
    Table,
    bindparam,
    select,
)

from app.store.queries.prepared import Prepared

Row = TypeVar("Row", bound=NamedTuple)
Made = TypeVar("Made")
Names = tuple[str, ...]


def new_id() -> str:
    return secrets.token_hex(8)


def id_from(*parts: object) -> str:
    """Derive an id from a form's values, so that sending the form twice is idempotent."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def select_fields(table: Table, fields: Sequence[str]) -> Select[*tuple[Any, ...]]:
    return select(*(table.c[name] for name in fields))


def fetch(
    connection: Connection, kind: Callable[..., Made], query: Executable | Prepared, /, **bound: Any
) -> list[Made]:
    """Run any query, and make a `kind` of each row."""
    if isinstance(query, Prepared):
        return list(starmap(kind, query(connection, **bound)))
    return list(starmap(kind, connection.execute(query, bound).all()))


def find(connection: Connection, table: Table, kind: type[Row], /, **match: Any) -> list[Row]:
    """Fetch the rows that have these values, in no order. A None matches nothing."""
    return list(starmap(kind, _select(table, kind._fields, tuple(match))(connection, **match)))


def get(connection: Connection, table: Table, kind: type[Row], /, **match: Any) -> Row | None:
    return next(iter(find(connection, table, kind, **match)), None)


def values(connection: Connection, column: Column[Any], /, **match: Any) -> list[Any]:
    """Fetch one column of the rows that have these values."""
    query = _select(column.table, (column.name,), tuple(match))
    return [each for [each] in query(connection, **match)]


def value(connection: Connection, column: Column[Any], /, **match: Any) -> Any | None:
    return next(iter(values(connection, column, **match)), None)


def add(connection: Connection, table: Table, /, **row: Any) -> None:
    _insert(table, tuple(row)).write(connection, row)


def change(connection: Connection, table: Table, /, *key: object, **new: Any) -> bool:
    """Change the row that has this primary key, and return whether there is one."""
    keys = {f"key_{place}": part for place, part in enumerate(key)}
    return _update(table, tuple(new)).write(connection, new | keys) > 0


def put(connection: Connection, table: Table, /, **row: Any) -> None:
    """Add a row, or change the one that has its primary key."""
    key = [row[column.name] for column in table.primary_key]
    others = {name: each for name, each in row.items() if not table.c[name].primary_key}
    if not change(connection, table, *key, **others):
        add(connection, table, **row)


def delete(connection: Connection, table: Table, /, **match: Any) -> None:
    _delete(table, tuple(match)).write(connection, match)


def _matching(table: Table, names: Names) -> list[ColumnElement[bool]]:
    return [table.c[name] == bindparam(name) for name in names]


@cache
def _select(table: Table, fields: Names, match: Names) -> Prepared:
    return Prepared(select_fields(table, fields).where(*_matching(table, match)))


@cache
def _insert(table: Table, names: Names) -> Prepared:
    return Prepared(table.insert().inline().values({name: bindparam(name) for name in names}))


@cache
def _update(table: Table, names: Names) -> Prepared:
    key = (column == bindparam(f"key_{place}") for place, column in enumerate(table.primary_key))
    return Prepared(table.update().where(*key).values({name: bindparam(name) for name in names}))


@cache
def _delete(table: Table, match: Names) -> Prepared:
    return Prepared(table.delete().where(*_matching(table, match)))
