"""Restoring a backup, without letting anyone back in.

A backup holds the passwords, PINs, class codes, sign-ins and invitations of its day. Some have
been changed or ended since, on purpose, so these are taken from the data that it replaces.
"""

import shutil
import sqlite3
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, select

from app.store.backups.backup import back_up
from app.store.database.base import Database
from app.store.database.folder import open_file
from app.store.database.sqlite import SQLite
from app.store.database.transfer import copy_rows
from app.store.database.upgrade import TooNew
from app.store.disk import archive, commit_count, paths, sqlite_file
from app.store.disk.paths import DATABASE_NAME, KEY_NAME, DataFiles
from app.store.errors import StoreError
from app.store.tables import classes, invitations, join_requests, sign_ins, students, teachers

CREDENTIALS = {
    teachers: ("password_hash", "stamp", "is_owner"),
    students: ("pin", "stamp", "claimed", "newcomer", "has_card"),
    classes: ("code", "locked"),
}


def restore(files: DataFiles, file: Path) -> Path | None:
    """Put a backup in place, and return where the data that it replaced was saved."""
    database, replaced, stem = files.database, None, f"before-restore-{archive.unique_time()}"
    paths.refuse_network_drive(database)
    with unpacked(files.folder, file) as saved, while_stopped(files):
        is_usable = database.exists() and not commit_count.has_gone_back(database)
        if is_usable and sqlite_file.is_sound(database):
            back_up(files, replaced := files.folder / f"{stem}.zip")
            carry_over(files, replaced, saved)
        elif database.exists():
            move_aside(database, replaced := files.folder / f"{stem}.damaged")
        commit_count.forget(database)
        with sqlite_file.opened(saved) as source:
            sqlite_file.copy(source, database)
    return replaced


def move_in(folder: Path, server: Database, file: Path) -> None:
    """Fill an empty PostgreSQL database from a laptop's backup."""
    with unpacked(folder, file) as saved, closing(SQLite(saved)) as laptop:
        copy_rows(laptop, server)


def unpack(file: Path, scratch: Path) -> SQLite:
    """Open a backup's database in `scratch`, checked and in this release's format."""
    refusal = f"{file} is damaged or is not a Recess backup, so nothing was changed."
    try:
        with zipfile.ZipFile(file) as zipped:
            zipped.extractall(scratch, [DATABASE_NAME, KEY_NAME])
    except archive.NOT_A_ZIP_OF_OURS as error:
        raise StoreError(refusal) from error
    if not sqlite_file.is_sound(scratch / DATABASE_NAME):
        raise StoreError(refusal)
    try:
        return open_file(DataFiles(scratch, scratch / DATABASE_NAME), checked=True)
    except TooNew as error:
        raise StoreError(f"{file} was saved by a newer Recess, so update Recess first.") from error


@contextmanager
def unpacked(folder: Path, file: Path) -> Iterator[Path]:
    """Yield the backup's database. Once the block has put that in place, its key follows."""
    try:
        paths.make_folder(folder)
        with paths.scratch_folder(folder) as scratch:
            with closing(unpack(file, scratch)) as saved, saved.write() as writing:
                writing.execute(invitations.delete())  # since any may have been used
                writing.execute(join_requests.delete())
            yield saved.path
            if (key := scratch / KEY_NAME).stat().st_size:
                key.chmod(0o600)
                key.replace(folder / KEY_NAME)
    except OSError as error:
        raise StoreError(f"Recess can't restore {file} ({error.strerror}).") from error
    except sqlite3.Error as error:
        raise StoreError(f"Recess can't restore {file} ({error}).") from error


@contextmanager
def while_stopped(files: DataFiles) -> Iterator[None]:
    """Raise if Recess is serving the database, and else keep it from starting to."""
    files.database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with sqlite_file.try_lock(files.serving_lock) as is_stopped:
        if not is_stopped:
            raise StoreError(
                f"Recess is running on {files.database}, so nothing was changed. "
                "Stop it with Ctrl+C in its window, and then run this again."
            )
        yield


def move_aside(database: Path, target: Path) -> None:
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{database}{suffix}")).exists():
            shutil.move(part, f"{target}{suffix}")


def carry_over(files: DataFiles, replaced: Path, saved: Path) -> None:
    """Give an unpacked backup the access and the commit count of the data that it will replace.

    The access is read from `replaced`, a backup of that data, which can be upgraded for it.
    """
    with paths.scratch_folder(files.folder) as scratch:
        present = None
        with suppress(StoreError):  # a newer Recess may have saved it
            present = unpack(replaced, scratch)
        if present:
            with (
                closing(present),
                closing(SQLite(saved)) as restored,
                present.read() as reading,
                restored.write() as writing,
            ):
                copy_access(reading, writing)
    with sqlite_file.opened(files.database) as old, sqlite_file.opened(saved) as new:
        commit_count.write(new, commit_count.read(old) + 1)


def copy_access(reading: Connection, writing: Connection) -> None:
    accounts = set(writing.scalars(select(teachers.c.id).union(select(students.c.id))))
    if accounts.isdisjoint(reading.scalars(select(teachers.c.id))):
        return  # the backup is from another Recess
    for table, names in CREDENTIALS.items():
        for row_id, *values in reading.execute(select(table.c.id, *table.c[names])):
            changes = dict(zip(names, values, strict=True))
            writing.execute(table.update().where(table.c.id == row_id), changes)
    writing.execute(sign_ins.delete())
    for table in (sign_ins, invitations):
        for row in reading.execute(select(table)).mappings():
            if (row["teacher_id"] or row["student_id"]) in accounts:
                writing.execute(table.insert(), dict(row))
