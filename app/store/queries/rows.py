"""What the tables share: a row is a named tuple of the table's columns."""

import hashlib
import secrets
from collections.abc import Callable, Sequence
from itertools import starmap
from typing import Any, TypeVar

from sqlalchemy import Column, Connection, Executable, Select, Table, bindparam, select

from app.store.queries.prepared import Prepared

Row = TypeVar("Row")


def new_id() -> str:
    return secrets.token_hex(8)


def id_from(*parts: object) -> str:
    """Derive an id from a form's values, so that sending the form twice is idempotent."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def select_fields(table: Table, fields: Sequence[str]) -> Select[*tuple[Any, ...]]:
    return select(*(table.c[name] for name in fields))


def prepare_lookup(query: Select[*tuple[Any, ...]], column: Column[Any]) -> Prepared:
    """Prepare a query for the rows that have the parameter `key` in this column."""
    return Prepared(query.where(column == bindparam("key")))


def fetch_all(
    connection: Connection, kind: Callable[..., Row], query: Executable | Prepared, **values: Any
) -> list[Row]:
    if isinstance(query, Prepared):
        return list(starmap(kind, query(connection, **values)))
    return list(starmap(kind, connection.execute(query, values).all()))


def fetch_first(
    connection: Connection, kind: Callable[..., Row], query: Executable | Prepared, **values: Any
) -> Row | None:
    return next(iter(fetch_all(connection, kind, query, **values)), None)


def change(connection: Connection, table: Table, row_id: str, **values: Any) -> None:
    connection.execute(table.update().where(table.c.id == row_id).values(values))
