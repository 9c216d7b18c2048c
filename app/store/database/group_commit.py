"""Group commit: writes that are waiting at the same moment share one flush to disk.

A disk that takes 10 ms to flush allows 100 commits a second, and a school makes more moves than
that. A caller can't tell whether its write was shared: it runs alone, it is undone alone if it
raises, and it returns only once it is on disk.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from contextvars import ContextVar

from sqlalchemy import Connection

MAX_WRITES = 32  # in one transaction, so that the first does not wait without end

before_waiting = ContextVar[Callable[[], object]]("before_waiting", default=lambda: None)
"""Called when this thread is about to wait for the write lock or for the disk."""


class SharedTransaction:
    """An open transaction that several threads write in, one after another."""

    def __init__(self, transaction: AbstractContextManager[Connection]) -> None:
        self._transaction = ExitStack()
        self.connection = self._transaction.enter_context(transaction)
        self.writes = 0
        self.failure: BaseException | None = None
        self.ended = threading.Event()

    def run(self, sql: str) -> None:
        """Run a savepoint command. If that fails, the whole transaction has failed."""
        try:
            self.connection.connection.execute(sql)  # `begin_nested` takes 0.1 ms for each move
        except Exception as error:
            self.failure = error
            raise

    def end(self) -> None:
        """Commit, or roll back after a failure, and wake the writers."""
        try:
            with self._transaction:
                if self.failure:
                    raise self.failure
        except BaseException as error:
            self.failure = error
        self.ended.set()

    def wait(self) -> None:
        """Wait for the commit, and raise what stopped it, if anything did."""
        self.ended.wait()
        if self.failure:
            raise self.failure


class GroupCommit:
    """This process's write lock. The last writer in line commits for all those before it."""

    def __init__(
        self,
        begin: Callable[[], AbstractContextManager[Connection]],
        is_outage: Callable[[BaseException], bool],
    ) -> None:
        self._begin, self._is_outage = begin, is_outage
        self._lock = threading.Lock()
        self._holder: int | None = None
        self._waiting: set[int] = set()
        self._open: SharedTransaction | None = None

    @contextmanager
    def write(self) -> Iterator[Connection]:
        shared = None
        try:
            with self._locked():
                shared = self._open = self._open or SharedTransaction(self._begin())
                try:
                    with self._savepoint(shared):
                        yield shared.connection
                finally:
                    shared.writes += 1
                    before_waiting.get()()
                    if shared.failure or shared.writes >= MAX_WRITES or not self._waiting:
                        self._end()
        finally:
            # Even a refusal waits, since it may rest on an earlier write that is not yet saved.
            if shared:
                shared.wait()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Hold the write lock with no transaction open."""
        with self._locked():
            self._end()
            yield

    @contextmanager
    def _locked(self) -> Iterator[None]:
        thread = threading.get_ident()
        if self._holder == thread:
            raise RuntimeError("A write can't be nested in another. Pass its connection down.")
        if self._lock.locked():
            before_waiting.get()()
        self._waiting.add(thread)
        with self._lock:
            self._waiting.remove(thread)
            self._holder = thread
            try:
                yield
            finally:
                self._holder = None

    @contextmanager
    def _savepoint(self, shared: SharedTransaction) -> Iterator[None]:
        shared.run("SAVEPOINT one_write")  # the commit releases it
        try:
            yield
        except BaseException as error:
            if self._is_outage(error):  # the database may have undone the earlier writes too
                shared.failure = error
            else:
                shared.run("ROLLBACK TO one_write")
            raise

    def _end(self) -> None:
        shared, self._open = self._open, None
        if shared:
            shared.end()
