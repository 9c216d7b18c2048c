"""Connections and transactions, the same on SQLite and PostgreSQL.

There is one writer at a time on both, so that whatever a write reads stays true until it commits.
"""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, ClassVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

BUSY_SECONDS = 30
MAX_IDLE = 8


class StoreError(Exception):
    """The store cannot be used. The text is a sentence for whoever started Recess."""


class Unavailable(StoreError):
    """The disk is full, or the connection is lost. It may work the next time."""


def driver(connection: Connection) -> Any:
    return connection.connection.dbapi_connection


@dataclass
class Joint:
    """One write that several transactions share."""

    connection: Connection
    failure: Unavailable | None = None

    def check(self) -> None:
        if self.failure:
            raise self.failure


class Database(ABC):
    BEGIN_READ: ClassVar[str]
    BEGIN_WRITE: ClassVar[str]

    def __init__(self, engine: Engine, name: str) -> None:
        self.engine, self.name = engine, name
        # Kept whole: making a Connection around a pooled one costs more than most queries.
        self._idle: list[Connection] = []
        # SQLite makes a waiting writer sleep and try again; this wakes it as soon as it may go.
        self._writer = threading.Lock()
        self._joint: ContextVar[Joint | None] = ContextVar("joint", default=None)
        self._errors = (DBAPIError, engine.dialect.loaded_dbapi.Error)

    def read(self) -> AbstractContextManager[Connection]:
        """One consistent view of the database."""
        if joint := self._joint.get():
            return self._part_of(joint)
        return self._transaction(self.BEGIN_READ)

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """The only writer, until the block ends and all of it is on disk, or none."""
        if joint := self._joint.get():
            with self._part_of(joint) as connection, savepoint(connection):
                yield connection
        else:
            with self._writer, self._transaction(self.BEGIN_WRITE) as connection:
                yield connection

    @contextmanager
    def together(self) -> Iterator[None]:
        """This thread's writes reach the disk at once, as the block ends, and not before.

        If the database fails in any of them it raises `Unavailable`, and none is saved.
        """
        with self.write() as connection:
            token = self._joint.set(joint := Joint(connection))
            try:
                yield
            finally:
                self._joint.reset(token)
            joint.check()

    @contextmanager
    def _part_of(self, joint: Joint) -> Iterator[Connection]:
        joint.check()
        try:
            yield joint.connection
        except self._errors as error:  # SQLite may have undone the earlier parts too
            joint.failure = self._outage(error)
            raise joint.failure from error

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
            if self.is_outage(getattr(error, "orig", error)):
                raise self._outage(error) from error
            raise

    def _outage(self, error: BaseException) -> Unavailable:
        cause = first_line(getattr(error, "orig", error))
        return Unavailable(f"Recess can't use {self.name} ({cause}).")

    def _undo(self, connection: Connection) -> None:
        """The connection is kept if it can be, since on a full disk no new one could even read."""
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
        """An idle connection may have been lost meanwhile, and then the next one is tried."""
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
        """It connects again when it is next used."""
        idle, self._idle = self._idle, []
        for connection in idle:
            discard(connection)

    @abstractmethod
    def is_outage(self, error: BaseException) -> bool:
        """Whether the driver's error is the database's trouble, and not a fault in Recess."""

    @abstractmethod
    def checkpoint(self) -> None:
        """Leave what was deleted in no log, as far as Recess can."""

    @abstractmethod
    def migrate(
        self, is_due: Callable[[Connection], bool], run: Callable[[Connection], None]
    ) -> None:
        """In one write, ask whether migrations are due, and if so run them: all, or none."""


@contextmanager
def savepoint(connection: Connection) -> Iterator[None]:
    run = driver(connection).execute
    run("SAVEPOINT part")
    try:
        yield
    except BaseException:
        run("ROLLBACK TO part")
        raise
    finally:
        run("RELEASE part")


def discard(connection: Connection) -> None:
    connection.invalidate()
    connection.close()


def first_line(error: BaseException) -> str:
    return str(error).partition("\n")[0].strip()
