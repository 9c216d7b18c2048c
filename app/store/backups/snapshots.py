"""Taking snapshots: the backups of an SQLite database that Recess makes by itself."""

import shutil
import sqlite3
from collections.abc import Sequence
from datetime import date
from itertools import groupby

from app.store.backups.backup import back_up
from app.store.database.sqlite import SQLite
from app.store.disk.paths import DataFiles, Snapshot
from app.store.disk.sqlite_file import try_lock
from app.store.errors import Damaged, StoreError

KEPT_DAYS = 7
SPARE_ROOM = 20 * 2**20  # bytes of the disk that a snapshot leaves for moves
MAX_SIZE_AT_STOP = 50 * 2**20  # a larger database would make stopping slow


def take_daily(database: SQLite) -> None:
    """Take today's snapshot, unless there is one."""
    database.check_files()
    take(database.files, once_a_day=True)


def take_at_stop(database: SQLite) -> None:
    """Take one more, so that the day's work is in a snapshot before the next start."""
    database.check_files()
    if database.path.stat().st_size <= MAX_SIZE_AT_STOP:
        take(database.files, once_a_day=False)


def take(files: DataFiles, *, once_a_day: bool) -> None:
    """Write and check a snapshot, and only then delete those that have expired.

    It takes no lock on the database, so no move waits. It does nothing if another process is at it.
    """
    place, today = files.snapshot_folder, date.today()
    try:
        place.mkdir(mode=0o700, exist_ok=True)
        with try_lock(place / "lock") as is_ours:
            earlier = files.snapshots()
            if not is_ours or (once_a_day and earlier and earlier[-1].day == today):
                return
            for left_by_a_kill in place.glob("tmp-*"):
                shutil.rmtree(left_by_a_kill, ignore_errors=True)
            require_space(files)
            number = earlier[-1].number + 1 if earlier else 1
            back_up(files, place / f"snapshot-{number:04}-{today}.zip")
            for each in expired(files.snapshots(), today):
                each.file.unlink(missing_ok=True)
    except Damaged:
        raise
    except (StoreError, OSError, sqlite3.Error) as error:
        raise StoreError(f"Recess could not finish a snapshot in {place}: {error}") from error


def require_space(files: DataFiles) -> None:
    """Raise if a copy of the database and its zip could fill the disk, and so stop moves."""
    size = sum(file.stat().st_size for file in (files.database, files.log) if file.exists())
    if shutil.disk_usage(files.snapshot_folder).free < 2 * size + SPARE_ROOM:
        raise StoreError("The disk is nearly full, so make room on it.")


def expired(snapshots: Sequence[Snapshot], today: date) -> list[Snapshot]:
    """List all but the newest snapshot and the first of each of the last seven days.

    One that is dated in the future stays until seven days' snapshots have followed it.
    """
    daily = [next(same_day) for _, same_day in groupby(snapshots, lambda each: each.day)]
    recent = [each for each in daily[-KEPT_DAYS:] if (today - each.day).days < KEPT_DAYS]
    return [each for each in snapshots[:-1] if each not in recent]
