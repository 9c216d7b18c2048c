"""What a teacher is told when the database is damaged or gone: the command that brings it back."""

import re
import shlex
import shutil
import sqlite3
import sys
import sysconfig
from contextlib import suppress
from glob import escape
from pathlib import Path

from sqlalchemy import URL

from app.store.disk import archive, commit_count
from app.store.disk.paths import DATABASE_NAME, DataFiles, Snapshot
from app.store.disk.sqlite_file import error_code
from app.store.errors import StoreError

CHECKOUT = Path(__file__).resolve().parents[3]


def gone(files: DataFiles) -> StoreError:
    """Say that a database which has snapshots is missing, and how to start without it."""
    way_back = advice(files) or " None of its snapshots can be read, so restore a backup."
    return StoreError(
        f"{files.database} is missing or empty, so Recess has not started."
        f"{advice_on_rescue(files)}{way_back}\n\nTo start afresh instead, with no teachers or "
        f"classes, move away the folder {files.snapshot_folder}"
    )


def overwritten(files: DataFiles) -> StoreError:
    """Say that the database is an older copy, and how to go on with it all the same."""
    return StoreError(
        f"{files.database} was replaced by an older copy while it was in use, so Recess has "
        f"left it as it was. Restore a backup.{advice_on_rescue(files)}{advice(files)}\n\n"
        "To try the file as it is instead, with recent work missing, delete "
        f"{commit_count.note_of(files.database)}"
    )


def unopenable(files: DataFiles, cause: BaseException) -> StoreError:
    """Say what to do about SQLite's error. A backup helps only if the file's contents are bad."""
    path = files.database
    match error_code(cause):
        case sqlite3.SQLITE_FULL:
            remedy = "make room on its disk"
        case sqlite3.SQLITE_IOERR | sqlite3.SQLITE_PROTOCOL | sqlite3.SQLITE_NOLFS:
            remedy = "make room on its disk, or if that is a network drive, choose another folder"
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            remedy = "close the other program that is using it"
        case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM:
            remedy = "check that you may change it, or choose another folder with --data-dir"
        case _:
            snapshot = advice(files)
            what = f"it and the folder {files.snapshot_folder.name}" if snapshot else "it"
            return StoreError(
                f"Recess can't open {path} ({cause}) and has left it as it was, "
                f"so restore a backup, or move {what} away to start afresh.{snapshot}"
            )
    return StoreError(f"Recess can't use {path} ({cause}), so {remedy}.")


def advice(files: DataFiles) -> str:
    """Name the newest snapshot and the command that restores it, or "" if there is none."""
    if not (snapshot := newest_whole_snapshot(files)):
        return ""
    return (
        f"\n\nThe newest snapshot is {snapshot.file.name}, taken on {snapshot.day}. To restore "
        f"it, run this while Recess is stopped:\n\n    {restore_command(files, snapshot.file)}"
    )


def advice_on_rescue(files: DataFiles) -> str:
    """Name a backup that was rescued after the newest snapshot, or "" if there is none."""
    with suppress(OSError):
        rescued = files.folder.parent.glob(f"{escape(files.folder.name)}-rescued-*.zip")
        newest = max(rescued, key=lambda file: file.stat().st_mtime, default=None)
        snapshot = newest_whole_snapshot(files)
        if newest and snapshot and newest.stat().st_mtime >= snapshot.file.stat().st_mtime:
            return (
                "\n\nRecess rescued a backup that is newer than any snapshot, "
                f"so try this first:\n\n    {restore_command(files, newest)}"
            )
    return ""


def newest_whole_snapshot(files: DataFiles) -> Snapshot | None:
    """Find the newest one that can still be read, since what hit the database may hit it."""
    with suppress(OSError):
        return next((each for each in files.snapshots()[::-1] if archive.is_whole(each.file)), None)
    return None


def restore_command(files: DataFiles, backup: Path | str) -> str:
    """Write the command that restores a backup to this database, from any folder."""
    words = [program(), "restore", quoted(backup), "--data-dir", quoted(files.folder)]
    if files.database != files.folder / DATABASE_NAME:
        words += ["--database-url", quoted(URL.create("sqlite", database=str(files.database)))]
    return " ".join(words)


def program() -> str:
    """Return what to type for `recess` in this installation."""
    if Path(sys.prefix).resolve() == (CHECKOUT / ".venv").resolve():
        return f"{executable(sys.executable)} {quoted(CHECKOUT / 'scripts' / 'start.py')}"
    if installed := shutil.which("recess", path=sysconfig.get_path("scripts")):
        return "recess" if shutil.which("recess") == installed else executable(installed)
    return f"{executable(sys.executable)} -m app"


def executable(path: str) -> str:
    """Quote a program's path only if it needs it, since PowerShell takes a quoted one for text."""
    plain = r"[\w.:\\-]+" if sys.platform == "win32" else r"[\w./-]+"
    return path if re.fullmatch(plain, path) else quoted(path)


def quoted(argument: object) -> str:
    """Quote an argument for this system's shell."""
    text = str(argument)
    is_plain = sys.platform == "win32" or not re.search(r'["$`\\!]', text)
    return f'"{text}"' if is_plain else shlex.quote(text)
