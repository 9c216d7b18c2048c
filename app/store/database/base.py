"""Connections and transactions, the same on SQLite and PostgreSQL.

There is one writer at a time on both, so that whatever a write reads stays true until it commits.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import ClassVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from app.store.database.group_commit import GroupCommit
from app.store.errors import Unavailable, first_line
from app.store.queries.prepared import driver

BUSY_SECONDS = 30
MAX_IDLE = 8


class Database(ABC):
    BEGIN_READ: ClassVar[str]
    BEGIN_WRITE: ClassVar[str]

    def __init__(self, engine: Engine, name: str) -> None:
        self.engine, self.name = engine, name
        # A pool of whole Connections: making one around a pooled driver costs more than a query.
        self._idle: list[Connection] = []
        self._errors = (DBAPIError, engine.dialect.loaded_dbapi.Error)
        self._writer = GroupCommit(self._write_transaction, self._is_outage)

    def read(self) -> AbstractContextManager[Connection]:
        """Open a transaction that sees one consistent view of the database."""
        return self._transaction(self.BEGIN_READ)

    def write(self) -> AbstractContextManager[Connection]:
        """Take the write lock. When the block ends, all that it wrote is on disk, or none of it.

        Every other write waits meanwhile, so do slow work first. Writes can't be nested.
        """
        return self._writer.write()

    def _write_transaction(self) -> AbstractContextManager[Connection]:
        return self._transaction(self.BEGIN_WRITE)

    def _is_outage(self, error: BaseException) -> bool:
        return isinstance(error, self._errors) and self.is_outage(getattr(error, "orig", error))

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        try:
            connection = self._begun(begin)
            try:
                yield connection
                driver(connection).commit()
            except BaseException:
                self._undo(connection)
                raise
            self._put_back(connection)
        except self._errors as error:
            if self._is_outage(error):
                raise self._unavailable(getattr(error, "orig", error)) from error
            raise

    def _unavailable(self, cause: BaseException) -> Unavailable:
        return Unavailable(f"Recess can't use {self.name} ({first_line(cause)}).")

    def _undo(self, connection: Connection) -> None:
        """Roll back, and reuse the connection if it can be: on a full disk a new one can't read."""
        try:
            driver(connection).rollback()
        except (SQLAlchemyError, self.engine.dialect.loaded_dbapi.Error):
            discard(connection)
        else:
            self._put_back(connection)

    def _put_back(self, connection: Connection) -> None:
        if len(self._idle) < MAX_IDLE:
            self._idle.append(connection)
        else:
            discard(connection)

    def _begun(self, begin: str) -> Connection:
        """Begin a transaction on an idle connection that still works, or else on a new one."""
        while True:
            try:
                connection, is_new = self._idle.pop(), False
            except IndexError:
                connection, is_new = self.engine.connect(), True
            try:
                driver(connection).execute(begin)
            except self.engine.dialect.loaded_dbapi.Error:
                was_lost = getattr(driver(connection), "broken", False)
                discard(connection)
                if is_new or not was_lost:
                    raise
            else:
                return connection

    def close(self) -> None:
        """Close the idle connections. The database connects again when it is next used."""
        idle, self._idle = self._idle, []
        for connection in idle:
            discard(connection)

    @abstractmethod
    def is_outage(self, error: BaseException) -> bool:
        """Whether the driver's error is the database's trouble, and not a fault in Recess."""

    @abstractmethod
    def check_files(self) -> None:
        """Raise `DataMoved` if what is written now would not be found by a restart."""

    @abstractmethod
    def checkpoint(self) -> None:
        """Empty the write-ahead log, so that deleted rows can't be read from it."""

    @abstractmethod
    def migrate(
        self, is_due: Callable[[Connection], bool], run: Callable[[Connection], None]
    ) -> None:
        """Run the migrations if `is_due` says so, in the same write: all of them, or none."""


def discard(connection: Connection) -> None:
    connection.invalidate()
    connection.close()
