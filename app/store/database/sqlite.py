"""The database as one SQLite file."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from sqlalchemy import URL, Connection

from app.store.database.base import Database, driver
from app.store.database.file_watch import FileState, FileWatch
from app.store.disk import commit_count, recovery, sqlite_file
from app.store.disk.paths import DataFiles
from app.store.errors import Damaged, DataMoved, StoreError, Unavailable

CHECKPOINT_TRIES = 200
FULL_LOG = 4 * 2**20  # bytes, at which SQLite too would fold the log into the main file

PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "fullfsync=ON",  # on macOS, a plain fsync leaves the data in the disk's own cache
    "foreign_keys=ON",
    "secure_delete=ON",
    "wal_autocheckpoint=0",  # SQLite's own checkpoints don't hold the write lock
    f"journal_size_limit={FULL_LOG}",  # so that only a full log is larger than that
)


def connect(path: Path) -> sqlite3.Connection:
    # Left to itself the driver begins a transaction only at the first write, and loses updates.
    connection = sqlite3.connect(
        path, sqlite_file.BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    try:
        for pragma in PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
        connection.execute("PRAGMA schema_version").fetchall()  # the first read opens the log
    except sqlite3.Error:
        connection.close()
        raise
    return connection


class SQLite(Database):
    BEGIN_READ = "BEGIN"
    # A plain BEGIN would fail at its first write if another process had written since.
    BEGIN_WRITE = "BEGIN IMMEDIATE"

    def __init__(self, path: Path, folder: Path | None = None) -> None:
        """`folder` is the data folder, if the file is somewhere else."""
        self.path, self.files = path, DataFiles(folder or path.parent, path)
        self._watch = FileWatch(self.files, partial(connect, path))
        super().__init__(str(path), URL.create("sqlite", database=str(path)), creator=self._connect)

    def _connect(self) -> sqlite3.Connection:
        self._watch.start()
        return connect(self.path)

    def _begin(self, connection: Connection, sql: str) -> None:
        if self._watch.loss:
            raise DataMoved(self._watch.loss)
        driver(connection).execute(sql)

    @contextmanager
    def _write_transaction(self) -> Iterator[Connection]:
        self._watch.check()
        with self._transaction(self.BEGIN_WRITE) as connection:
            changes = driver(connection).total_changes
            yield connection
            if driver(connection).total_changes != changes:
                commit_count.add_one(driver(connection))
        self._watch.check()  # again after the commit, and before anyone is told of it
        with suppress(Unavailable, sqlite3.Error):  # the commit stands, and the next tries again
            if FileState.of(self.files.log).size > FULL_LOG:
                self._fold_log()

    def check_files(self) -> None:
        self._watch.check()

    def close(self) -> None:
        super().close()
        self._watch.stop()

    def is_outage(self, error: BaseException) -> bool:
        return sqlite_file.error_code(error) not in {
            sqlite3.SQLITE_ERROR,
            sqlite3.SQLITE_CONSTRAINT,
        }

    def _unavailable(self, cause: BaseException) -> Unavailable:
        if not sqlite_file.is_damage(cause):
            return super()._unavailable(cause)
        advice = recovery.advice(self.files)
        return Damaged(f"{self.path} is damaged ({cause}), so restore a backup.{advice}")

    def checkpoint(self) -> None:
        """Fold the write-ahead log into the main file and empty it, so the file alone is whole.

        Each try is short, so that no move waits for a slow reader.
        """
        try:
            for _ in range(CHECKPOINT_TRIES):
                with self._writer.paused():
                    if self._fold_log() and self._restart_log():
                        return
                time.sleep(0.05)
        except sqlite3.Error as error:
            raise self._unavailable(error) from error

    def _fold_log(self) -> bool:
        """Copy the log into the main file, and return whether readers let all of it be copied.

        This holds the write lock against other processes too, since up to SQLite 3.51.2 a
        checkpoint that races a write can lose data.
        """
        with self._transaction(self.BEGIN_WRITE), closing(self._connect()) as folding:
            is_busy, frames, copied = folding.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            self._watch.note_count()
        return not is_busy and frames == copied

    def _restart_log(self) -> bool:
        """Cut a folded log down to the header's one page, and return whether that worked.

        The first commit after a checkpoint does that, unless somebody is reading the log. A
        TRUNCATE checkpoint would too, but if it can't get the write lock it goes on without.
        """
        with closing(self._connect()) as connection:
            connection.execute("PRAGMA journal_size_limit=0")
            connection.execute(self.BEGIN_WRITE)
            commit_count.add_one(connection)
            connection.commit()
            [page_size] = connection.execute("PRAGMA page_size").fetchone()
        return bool(FileState.of(self.files.log).size < 2 * page_size)

    def migrate(
        self, is_due: Callable[[Connection], bool], run: Callable[[Connection], None]
    ) -> None:
        backup = Path(f"{self.path}.before-upgrade")
        with self.engine.connect() as connection:
            # With foreign keys on, rebuilding a table would silently empty its cascading children.
            connection.detach()  # so the pool never lends this one again
            connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
            connection.exec_driver_sql(self.BEGIN_WRITE)
            is_behind = is_due(connection)
            backup.unlink(missing_ok=True)  # a kill just after an upgrade leaves it behind
            if not is_behind:
                return
            if connection.exec_driver_sql("SELECT 1 FROM sqlite_master").first():
                with sqlite_file.opened(self.path) as reader:
                    sqlite_file.copy(reader, backup)
            run(connection)
            commit_count.add_one(driver(connection))
            if not sqlite_file.is_consistent(driver(connection)):
                raise StoreError(
                    f"The upgrade of {self.path} failed its check, so the file was left as it was."
                )
            connection.commit()
        backup.unlink(missing_ok=True)
