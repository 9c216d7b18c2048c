"""Locks between processes. SQLite's own work on every system, and a kill frees them."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from app.store.database.sqlite import error_code

ALONE = "PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE"
SHARED = "BEGIN; SELECT 1 FROM sqlite_master"


@contextmanager
def try_lock(file: Path, how: str = ALONE) -> Iterator[bool]:
    """Yield whether this process got the lock, which it then holds until the block ends."""
    if not file.exists():
        file.touch(mode=0o600)
    with closing(sqlite3.connect(file, timeout=0, isolation_level=None)) as connection:
        try:
            connection.executescript(how)
        except sqlite3.OperationalError as error:
            if error_code(error) != sqlite3.SQLITE_BUSY:
                raise
            yield False
        else:
            yield True


def serving_lock(database: Path) -> Path:
    """Name the lock that a database's servers share, and that a restore needs for itself."""
    return Path(f"{database}-lock")
