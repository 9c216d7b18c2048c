"""Making a backup of an SQLite database, even during play."""

import sqlite3
from pathlib import Path

from app.store.disk import archive, commit_count, recovery, sqlite_file
from app.store.disk.paths import DataFiles, scratch_folder
from app.store.errors import Damaged, StoreError


def back_up(files: DataFiles, file: Path) -> None:
    """Write a backup, in place of an earlier one but of no other file."""
    if not files.database.exists():
        raise StoreError(f"There is no database at {files.database}, so check --data-dir.")
    if commit_count.has_gone_back(files.database):
        raise recovery.overwritten(files)
    try:
        if file.exists() and file.stat().st_size and not archive.is_backup(file):
            raise StoreError(f"{file} exists and is not a backup, so choose another name.")
        with archive.packing(file, archive.key_in(files.folder)) as copy:
            with sqlite_file.opened(files.database) as source:
                sqlite_file.copy(source, copy)
            if not sqlite_file.is_sound(copy):
                raise damaged(files)
    except OSError as error:
        raise StoreError(f"Recess can't write {file} ({error.strerror}).") from error
    except sqlite3.Error as error:
        if sqlite_file.is_damage(error):
            raise damaged(files) from error
        raise StoreError(f"Recess can't copy {files.database} ({error}).") from error


def damaged(files: DataFiles) -> Damaged:
    advice = recovery.advice(files)
    return Damaged(f"{files.database} is damaged, so no backup or snapshot was made.{advice}")


def as_bytes(files: DataFiles) -> bytes:
    """Make a backup, and return it without leaving a file behind."""
    try:
        with scratch_folder(files.folder) as scratch:
            back_up(files, file := scratch / "backup.zip")
            return file.read_bytes()
    except OSError as error:
        raise StoreError(f"Recess can't write in {files.folder} ({error.strerror}).") from error
