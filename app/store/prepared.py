"""Statements that every request runs, compiled once and then handed straight to the driver.

SQLAlchemy still writes the SQL and converts the values. What this skips is its bookkeeping for each
call, which costs several times what a query by key does.
"""

from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, Dialect, Insert, Select, Update
from sqlalchemy.sql.compiler import SQLCompiler

from app.store.database import driver

Convert = Callable[[Any], Any]


class Compiled:
    def __init__(
        self, statement: Select[*tuple[Any, ...]] | Insert | Update, dialect: Dialect
    ) -> None:
        compiled = statement.compile(dialect=dialect)
        assert isinstance(compiled, SQLCompiler), "it is no DDL"
        self.sql, self.order = compiled.string, compiled.positiontup
        self.constants = {n: b.value for b, n in compiled.bind_names.items() if not b.required}
        self.sending: dict[str, Convert] = {
            name: convert
            for bind, name in compiled.bind_names.items()
            if (convert := bind.type.dialect_impl(dialect).bind_processor(dialect))
        }
        self.columns = list(statement.selected_columns) if isinstance(statement, Select) else []
        self.receiving: dict[str, Convert] | None = None


class Prepared:
    def __init__(self, statement: Select[*tuple[Any, ...]] | Insert | Update) -> None:
        self.statement = statement
        self.compiled: dict[str, Compiled] = {}

    def __call__(self, connection: Connection, **values: Any) -> list[dict[str, Any]]:
        """Run it with its bound parameters by name, and return any rows."""
        dialect = connection.dialect
        if not (ready := self.compiled.get(dialect.name)):
            ready = self.compiled[dialect.name] = Compiled(self.statement, dialect)
        values = ready.constants | values
        for name, convert in ready.sending.items():
            values[name] = convert(values[name])
        sent = values if ready.order is None else [values[name] for name in ready.order]
        cursor = driver(connection).execute(ready.sql, sent)
        if not (described := cursor.description):
            return []
        names = [each[0] for each in described]
        if ready.receiving is None:  # PostgreSQL's conversions depend on the types that come back
            ready.receiving = {
                name: reader
                for column, (name, kind, *_) in zip(ready.columns, described, strict=True)
                if (reader := column.type.dialect_impl(dialect).result_processor(dialect, kind))
            }
        rows = [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]
        for name, convert in ready.receiving.items():
            for row in rows:
                row[name] = convert(row[name])
        return rows
