"""The fast path: a statement that is compiled once, and then handed straight to the driver.

SQLAlchemy still writes the SQL and converts the values. What this skips is its bookkeeping for each
call, which makes a query by key take 38 µs in place of 6. It is for `rows.py`, and for the few
other statements that students' moves and pages run. Any other query is plain SQLAlchemy.
"""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Delete, Dialect, Insert, Select, Update
from sqlalchemy.sql.compiler import SQLCompiler

from app.store.database.base import driver

Statement = Select[*tuple[Any, ...]] | Insert | Update | Delete


class Compiled:
    """A statement's SQL in one dialect, with the functions that convert its values both ways."""

    def __init__(self, statement: Statement, dialect: Dialect) -> None:
        compiled = statement.compile(dialect=dialect)
        assert isinstance(compiled, SQLCompiler), "it is no DDL"
        self.sql, self.order, binds = compiled.string, compiled.positiontup, compiled.bind_names
        self.constants = {name: bind.value for bind, name in binds.items() if not bind.required}
        self.encoders = {
            name: encode
            for bind, name in binds.items()
            if (encode := bind.type.dialect_impl(dialect).bind_processor(dialect))
        }
        self.decoders: dict[int, Any] | None = None


class Prepared:
    def __init__(self, statement: Statement) -> None:
        self.statement = statement
        self.compiled: dict[str, Compiled] = {}

    def __call__(self, connection: Connection, /, **bound: Any) -> Sequence[Sequence[Any]]:
        """Run a query with its bound parameters by name, and return its rows."""
        cursor, dialect = self._execute(connection, bound), connection.dialect
        assert isinstance(self.statement, Select), "any other statement is a write"
        ready = self.compiled[dialect.name]
        if ready.decoders is None:  # PostgreSQL's conversions depend on the types that come back
            columns = zip(self.statement.selected_columns, cursor.description, strict=True)
            ready.decoders = {
                place: decode
                for place, (column, sent) in enumerate(columns)
                if (decode := column.type.dialect_impl(dialect).result_processor(dialect, sent[1]))
            }
        rows = list(map(list, cursor.fetchall()))
        for place, decode in ready.decoders.items():
            for row in rows:
                row[place] = decode(row[place])
        return rows

    def write(self, connection: Connection, bound: dict[str, Any]) -> int:
        """Run an insert, update or delete, and return how many rows it changed."""
        return int(self._execute(connection, bound).rowcount)

    def _execute(self, connection: Connection, bound: dict[str, Any]) -> Any:
        dialect = connection.dialect
        if not (ready := self.compiled.get(dialect.name)):
            ready = self.compiled[dialect.name] = Compiled(self.statement, dialect)
        bound = ready.constants | bound
        for name, encode in ready.encoders.items():
            bound[name] = encode(bound[name])
        sent = bound if ready.order is None else [bound[name] for name in ready.order]
        return driver(connection).execute(ready.sql, sent)
