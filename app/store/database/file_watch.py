"""Noticing that SQLite's files were deleted, moved or replaced while Recess had them open.

On Linux and macOS, SQLite would go on writing to the old files, which no restart can find. On any
system it would go on with an older copy that was written over the file, and mix the two.
"""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from app.store.disk import archive, commit_count, recovery, sqlite_file
from app.store.disk.paths import DataFiles
from app.store.errors import DataMoved, Unavailable


class FileState(NamedTuple):
    identity: tuple[int, int] | None
    size: int
    modified: int

    @classmethod
    def of(cls, path: Path) -> "FileState":
        try:
            found = path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return cls(None, 0, 0)
        except OSError as error:  # the file may well be there, so this is no loss
            raise Unavailable(f"Recess can't use {path} ({error.strerror}).") from error
        return cls((found.st_dev, found.st_ino), found.st_size, found.st_mtime_ns)


class FileWatch:
    """Compares the files at the database's path with those that this process opened."""

    def __init__(self, files: DataFiles, connect: Callable[[], sqlite3.Connection]) -> None:
        self.files, self.path, self.log = files, files.database, files.log
        self.loss = ""
        """What happened and what to do, once the files have changed. It stays so."""
        self._connect = connect
        self._key = b""
        """Kept for a rescue, since its file may go with the database."""
        self._lock = threading.Lock()
        self._database: FileState | None = None
        self._log: FileState | None = None
        self._count = 0
        """The count of commits that the file has been seen to reach."""
        # While any connection is open, SQLite itself never removes the log.
        self._anchor: sqlite3.Connection | None = None

    def start(self) -> None:
        """Check the files before a new connection is made, and begin watching at the first."""
        self.check()
        with self._lock:
            if self._anchor is None:
                self._refuse_older_copy()
                self._key, self._anchor = archive.key_in(self.files.folder), self._connect()
                self._database, self._log = FileState.of(self.path), FileState.of(self.log)
                self.note_count()

    def note_count(self) -> None:
        """Remember how far the file has got, as after a checkpoint."""
        self._count = commit_count.in_file(self.path) or self._count
        if self._count > commit_count.noted(self.path):
            commit_count.note(self.path, self._count)

    def stop(self) -> None:
        with self._lock:
            if not self._anchor:
                return
            with suppress(DataMoved):  # before closing folds the log into whatever is there
                self._refuse_older_copy()
            self._anchor.close()
            self._anchor = self._log = None
            self._count = 0
            with suppress(OSError):
                if not (self.loss or self.log.exists()):  # so no other process has it open
                    commit_count.forget(self.path)

    def check(self) -> None:
        """Raise `DataMoved` if the files have changed. The first time, save what can be saved."""
        with self._lock:
            if self._database and not self.loss:
                before, now = self._database, FileState.of(self.path)
                self._database = now
                if now.identity != before.identity:
                    self.loss = self._database_is_gone()
                elif self._anchor and now.size < before.size:  # which it never does by itself
                    self.loss = self._database_is_overwritten()
                elif self._log and FileState.of(self.log).identity != self._log.identity:
                    self.loss = self._log_is_gone()
                elif now != before:
                    self._refuse_older_copy()
        if self.loss:
            raise DataMoved(self.loss)

    def _refuse_older_copy(self) -> None:
        if not self.loss and commit_count.has_gone_back(self.path, self._count):
            self.loss = self._database_is_overwritten()
        if self.loss:
            raise DataMoved(self.loss)

    def _database_is_overwritten(self) -> str:
        commit_count.note(self.path, commit_count.NEVER)
        return (
            f"{self.path} was overwritten while Recess was running, so nothing more is saved. "
            f"Stop Recess, restore a backup, and start it again.{recovery.advice(self.files)}"
        )

    def _database_is_gone(self) -> str:
        """Rescue what the old files hold if it can be, in a backup beside the data folder."""
        news = f"{self.path} was deleted, moved or replaced while Recess was running."
        advice = recovery.advice(self.files)
        if self._anchor:
            file = Path(f"{self.files.folder}-rescued-{archive.unique_time()}.zip")
            with suppress(OSError, sqlite3.Error):
                with archive.packing(file, self._key) as copy:
                    sqlite_file.copy(self._anchor, copy)
                return (
                    f"{news} All that it held is saved in a backup, which is newer than any "
                    "snapshot. Stop Recess, run this to bring that back, and start Recess again:"
                    f"\n\n    {recovery.restore_command(self.files, file)}{advice}"
                )
        remedy = "Stop Recess, put the data back or restore a backup, and start it again."
        return f"{news} {remedy}{advice}"

    def _log_is_gone(self) -> str:
        assert self._anchor, "the log is watched only while it is open"
        with suppress(sqlite3.Error):
            [is_blocked, *_] = self._anchor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if not is_blocked:
                return (
                    f"{self.log} was deleted or replaced while Recess was running. What it held "
                    "is now saved in the database. Stop Recess, and start it again."
                )
        return self._database_is_gone()
