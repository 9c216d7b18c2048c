"""Taking snapshots: the backups of an SQLite database that Recess makes by itself."""

import shutil
import sqlite3
from datetime import date
from pathlib import Path

from app.store.backups.backup import back_up
from app.store.database import snapshot_files
from app.store.database.locks import try_lock
from app.store.database.sqlite import SQLite
from app.store.errors import Damaged, StoreError

SPARE_ROOM = 20 * 2**20  # bytes of the disk that a snapshot leaves for moves
MAX_SIZE_AT_STOP = 50 * 2**20  # a larger database would make stopping slow


def take_daily(folder: Path, database: SQLite) -> None:
    """Take today's snapshot, unless there is one."""
    database.check_files()
    take(folder, database.path, once_a_day=True)


def take_at_stop(folder: Path, database: SQLite) -> None:
    """Take one more, so that the day's work is in a snapshot before the next start."""
    database.check_files()
    if database.path.stat().st_size <= MAX_SIZE_AT_STOP:
        take(folder, database.path, once_a_day=False)


def take(folder: Path, database: Path, *, once_a_day: bool) -> None:
    """Write and check a snapshot, and only then delete those that have expired.

    It takes no lock on the database, so no move waits. It does nothing if another process is at it.
    """
    place, today = snapshot_files.folder_of(database), date.today()
    try:
        place.mkdir(mode=0o700, exist_ok=True)
        with try_lock(place / "lock") as is_ours:
            earlier = snapshot_files.oldest_first(database)
            if not is_ours or (once_a_day and earlier and earlier[-1].day == today):
                return
            for left_by_a_kill in place.glob("tmp-*"):
                shutil.rmtree(left_by_a_kill, ignore_errors=True)
            require_room(place, database)
            back_up(folder, database, snapshot_files.next_file(database, earlier, today))
            for each in snapshot_files.expired(snapshot_files.oldest_first(database), today):
                each.file.unlink(missing_ok=True)
    except Damaged:
        raise
    except (StoreError, OSError, sqlite3.Error) as error:
        raise StoreError(f"Recess could not finish a snapshot in {place}: {error}") from error


def require_room(place: Path, database: Path) -> None:
    """Raise if a copy of the database and its zip could fill the disk, and so stop moves."""
    size = sum(file.stat().st_size for file in (database, Path(f"{database}-wal")) if file.exists())
    if shutil.disk_usage(place).free < 2 * size + SPARE_ROOM:
        raise StoreError("The disk is nearly full, so make room on it.")
