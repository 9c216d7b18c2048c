"""Telling that an older copy has been written over the database file.

Each commit adds one to a count in the database's header. A checkpoint carries that count from the
write-ahead log into the file, where it never goes down. The count that the file has reached is
noted beside it, for other processes and for the next start, until Recess stops cleanly.
"""

import sqlite3
from contextlib import suppress
from pathlib import Path

from app.store.disk.sqlite_file import opened

NEVER = 2**31
"""A count that no file reaches. Noting it keeps a file refused, whatever is done to it later."""


def read(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def write(connection: sqlite3.Connection, count: int) -> None:
    connection.execute(f"PRAGMA user_version = {min(count, NEVER - 1)}")


def add_one(connection: sqlite3.Connection) -> None:
    """Count the commit that is about to be made."""
    write(connection, read(connection) + 1)


def in_file(database: Path) -> int | None:
    """Read the count in the file itself, without its log. None if it can't be read just now."""
    # Through SQLite, since closing the file in any other way would drop this process's locks.
    with suppress(sqlite3.Error), opened(database, "mode=ro&immutable=1") as connection:
        return read(connection)
    return None


def note_of(database: Path) -> Path:
    return Path(f"{database}-count")


def noted(database: Path) -> int:
    with suppress(OSError, ValueError):
        return int(note_of(database).read_bytes())
    return 0


def note(database: Path, count: int) -> None:
    """Note a count. On a full disk that may fail, and the process that saw it still knows it."""
    with suppress(OSError):
        note_of(database).touch(mode=0o600)
        note_of(database).write_bytes(b"%d" % count)


def forget(database: Path) -> None:
    note_of(database).unlink(missing_ok=True)


def has_gone_back(database: Path, seen: int = 0) -> bool:
    """Whether the file is older than it is noted, or was `seen`, to have been."""
    reached = max(noted(database), seen)  # read first, since a checkpoint may be raising both
    count = in_file(database)
    return count is not None and count < reached
