"""Connections and transactions, the same on SQLite and PostgreSQL.

There is one writer at a time on both, so that whatever a write reads stays true until it commits.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, ClassVar

from sqlalchemy import URL, Connection, create_engine
from sqlalchemy.exc import DBAPIError

from app.store.database.group_commit import GroupCommit
from app.store.errors import Unavailable, first_line


def driver(connection: Connection) -> Any:
    """Return the sqlite3 or psycopg connection under SQLAlchemy's."""
    return connection.connection.dbapi_connection


class Database(ABC):
    BEGIN_READ: ClassVar[str]
    BEGIN_WRITE: ClassVar[str]

    def __init__(self, name: str, url: URL, **options: Any) -> None:
        self.name = name
        self.engine = create_engine(
            url,
            max_overflow=-1,  # the server's threads are the limit
            pool_size=8,
            pool_use_lifo=True,  # the connection that was used last has the warmest cache
            hide_parameters=True,  # what students type stays out of the logs
            **options,
        )
        # A prepared statement's error is the driver's own, which SQLAlchemy has not wrapped.
        self._errors = (DBAPIError, self.engine.dialect.loaded_dbapi.Error)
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
            with self.engine.connect() as connection:  # which rolls back what is not committed
                self._begin(connection, begin)
                yield connection
                connection.connection.commit()
        except self._errors as error:
            if self._is_outage(error):
                raise self._unavailable(getattr(error, "orig", error)) from error
            raise

    def _unavailable(self, cause: BaseException) -> Unavailable:
        return Unavailable(f"Recess can't use {self.name} ({first_line(cause)}).")

    def close(self) -> None:
        """Close the idle connections. The database connects again when it is next used."""
        self.engine.dispose()

    @abstractmethod
    def _begin(self, connection: Connection, sql: str) -> None:
        """Begin a transaction, which neither driver is left to do by itself."""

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
