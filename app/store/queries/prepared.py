"""Statements that every request runs, compiled once and then handed straight to the driver.

SQLAlchemy still writes the SQL and converts the values. What this skips is its bookkeeping for each
call, which costs several times what a query by key does.
"""

from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import Connection, Delete, Dialect, Insert, Select, Update
from sqlalchemy.sql.compiler import SQLCompiler

Convert = Callable[[Any], Any]
Statement = Select[*tuple[Any, ...]] | Insert | Update | Delete


def driver(connection: Connection) -> Any:
    """Return the sqlite3 or psycopg connection under SQLAlchemy's."""
    return connection.connection.dbapi_connection


class Compiled:
    def __init__(self, statement: Statement, dialect: Dialect) -> None:
        compiled = statement.compile(dialect=dialect)
        assert isinstance(compiled, SQLCompiler), "it is no DDL"
        self.dialect, self.sql, self.order = dialect, compiled.string, compiled.positiontup
        self.constants = {n: b.value for b, n in compiled.bind_names.items() if not b.required}
        self.sending: dict[str, Convert] = {
            name: convert
            for bind, name in compiled.bind_names.items()
            if (convert := bind.type.dialect_impl(dialect).bind_processor(dialect))
        }
        self.columns = list(statement.selected_columns) if isinstance(statement, Select) else []
        self.receiving: dict[int, Convert] | None = None

    def send(self, values: dict[str, Any]) -> object:
        values = self.constants | values
        for name, convert in self.sending.items():
            values[name] = convert(values[name])
        return values if self.order is None else [values[name] for name in self.order]

    def receive(self, cursor: Any) -> Sequence[Sequence[Any]]:
        if self.receiving is None:  # PostgreSQL's conversions depend on the types that come back
            dialect, kinds = self.dialect, [each[1] for each in cursor.description]
            self.receiving = {
                place: reader
                for place, (column, kind) in enumerate(zip(self.columns, kinds, strict=True))
                if (reader := column.type.dialect_impl(dialect).result_processor(dialect, kind))
            }
        rows = list(map(list, cursor.fetchall()))
        for place, convert in self.receiving.items():
            for row in rows:
                row[place] = convert(row[place])
        return rows


class Prepared:
    def __init__(self, statement: Statement) -> None:
        self.statement = statement
        self.compiled: dict[str, Compiled] = {}

    def __call__(self, connection: Connection, **values: Any) -> Sequence[Sequence[Any]]:
        """Run it with its bound parameters by name, and return any rows."""
        dialect = connection.dialect
        if not (ready := self.compiled.get(dialect.name)):
            ready = self.compiled[dialect.name] = Compiled(self.statement, dialect)
        cursor = driver(connection).execute(ready.sql, ready.send(values))
        return ready.receive(cursor) if ready.columns else []
