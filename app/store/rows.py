"""What the tables share: a row is a named tuple of the table's columns."""

import hashlib
import secrets
from collections.abc import Callable, Sequence
from itertools import starmap
from typing import Any, TypeVar

from sqlalchemy import Column, Connection, Executable, Select, Table, bindparam, select

from app.store.prepared import Prepared

Row = TypeVar("Row")


def new_id() -> str:
    return secrets.token_hex(8)


def id_from(*parts: object) -> str:
    """For what a form makes: sent again unchanged, it names the same thing."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def of(table: Table, fields: Sequence[str]) -> Select[*tuple[Any, ...]]:
    return select(*(table.c[name] for name in fields))


def by(query: Select[*tuple[Any, ...]], column: Column[Any]) -> Prepared:
    """Its rows that have the `key` in this column."""
    return Prepared(query.where(column == bindparam("key")))


def every(
    connection: Connection, kind: Callable[..., Row], query: Executable | Prepared, **values: Any
) -> list[Row]:
    if isinstance(query, Prepared):
        return list(starmap(kind, query(connection, **values)))
    return list(starmap(kind, connection.execute(query, values).all()))


def first(
    connection: Connection, kind: Callable[..., Row], query: Executable | Prepared, **values: Any
) -> Row | None:
    return next(iter(every(connection, kind, query, **values)), None)


def change(connection: Connection, table: Table, row_id: str, **values: Any) -> None:
    connection.execute(table.update().where(table.c.id == row_id).values(values))
