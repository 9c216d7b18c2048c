"""What the small tables share: a row is a frozen dataclass with the table's columns as fields."""

import hashlib
import secrets
from collections.abc import Callable
from typing import Any, TypeVar

from sqlalchemy import Column, Connection, Executable, Table, bindparam, select

from app.store.prepared import Prepared

Row = TypeVar("Row")


def new_id() -> str:
    return secrets.token_hex(8)


def id_from(*parts: object) -> str:
    """For what a form makes: sent again unchanged, it names the same thing."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def by(column: Column[Any]) -> Prepared:
    """The rows of its table that have the `key` in this column."""
    return Prepared(select(column.table).where(column == bindparam("key")))


def every(
    connection: Connection, kind: Callable[..., Row], query: Executable | Prepared, **values: Any
) -> list[Row]:
    if isinstance(query, Prepared):
        return [kind(**row) for row in query(connection, **values)]
    result = connection.execute(query, values)
    names = tuple(result.keys())
    if names == getattr(kind, "_fields", None):  # a named tuple, of which reports make thousands
        return [kind(*row) for row in result.all()]
    return [kind(**dict(zip(names, row, strict=True))) for row in result.all()]


def first(
    connection: Connection, kind: Callable[..., Row], query: Executable | Prepared, **values: Any
) -> Row | None:
    return next(iter(every(connection, kind, query, **values)), None)


def change(connection: Connection, table: Table, row_id: str, **values: Any) -> None:
    connection.execute(table.update().where(table.c.id == row_id).values(values))
