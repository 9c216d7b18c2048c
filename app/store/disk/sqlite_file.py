"""Checking, copying and locking an SQLite file, through the driver alone."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

BUSY_SECONDS = 30
ALONE = "PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE"
SHARED = "BEGIN; SELECT 1 FROM sqlite_master"


def opened(file: Path, options: str = "mode=rw") -> closing[sqlite3.Connection]:
    # With its slashes escaped too, SQLite takes no part of the path for a host's name.
    uri = f"file:{quote(os.fsencode(file), safe='')}?{options}"
    return closing(sqlite3.connect(uri, BUSY_SECONDS, uri=True))


def create(file: Path) -> None:
    """Make an empty, private file if there is none. SQLite gives its other files the same mode."""
    if not file.exists():  # closing one that is open would drop this process's locks on it
        file.touch(mode=0o600)


def copy(source: sqlite3.Connection, target: Path) -> None:
    """Copy a database in one transaction, so either one may be in use."""
    create(target)
    with opened(target) as writer:
        source.backup(writer)


def error_code(error: BaseException) -> int:
    """Return the primary result code of SQLite's error."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF


def is_damage(error: BaseException) -> bool:
    return error_code(error) in {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}


def damage(connection: sqlite3.Connection) -> str:
    """Return the first fault in the file's structure or its indexes, if it has one."""
    [found] = connection.execute("PRAGMA integrity_check(1)").fetchone()
    return "" if found == "ok" else str(found).splitlines()[-1]


def is_consistent(connection: sqlite3.Connection) -> bool:
    """Whether a database is undamaged, and no row refers to one that is missing."""
    return not (damage(connection) or connection.execute("PRAGMA foreign_key_check").fetchall())


def is_sound(file: Path) -> bool:
    """Whether a file is a consistent database of Recess's. It raises if it can't tell."""
    try:
        with opened(file) as connection:
            has_format = connection.execute("SELECT 1 FROM alembic_version").fetchall()
            return bool(has_format) and is_consistent(connection)
    except sqlite3.DatabaseError as error:
        is_out_of_reach = isinstance(error, sqlite3.OperationalError)  # busy, or unreadable
        if is_out_of_reach and error_code(error) != sqlite3.SQLITE_ERROR:
            raise
        return False


@contextmanager
def try_lock(file: Path, how: str = ALONE) -> Iterator[bool]:
    """Yield whether this process got a lock, which it then holds until the block ends.

    SQLite's locks work between processes on every system, and a kill frees them.
    """
    create(file)
    with closing(sqlite3.connect(file, timeout=0, isolation_level=None)) as connection:
        try:
            connection.executescript(how)
        except sqlite3.OperationalError as error:
            if error_code(error) != sqlite3.SQLITE_BUSY:
                raise
            yield False
        else:
            yield True
