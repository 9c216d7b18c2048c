"""Making and restoring backups."""

import secrets
import shutil
import sqlite3
import time
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from app.store.backups.present_access import keep_present_access
from app.store.database import commit_count
from app.store.database.backup_format import (
    DATABASE_NAME,
    KEY_NAME,
    NOT_A_ZIP_OF_OURS,
    is_backup,
    key_in,
    pack,
)
from app.store.database.base import BUSY_SECONDS, Database
from app.store.database.file_watch import Rescue
from app.store.database.folder import make_folder, open_file, overwritten
from app.store.database.locks import serving_lock, try_lock
from app.store.database.network_drives import refuse_network_drive
from app.store.database.recovery import Recovery
from app.store.database.scratch import scratch_folder
from app.store.database.sqlite import SQLite, copy_database, is_damage
from app.store.database.transfer import copy_rows
from app.store.database.upgrade import TooNew
from app.store.errors import Damaged, StoreError


def is_sound(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as connection:
            return (
                connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
                and not connection.execute("PRAGMA foreign_key_check").fetchall()
                and bool(connection.execute("SELECT 1 FROM alembic_version").fetchall())
            )
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:  # busy or unreadable, but not damaged
            raise
        return False
    except sqlite3.DatabaseError:
        return False


def unique_time() -> str:
    return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(2)}"


def rescuer(folder: Path) -> Rescue:
    """Prepare to save a backup beside the data folder, should that be deleted while in use."""
    key = key_in(folder)

    def rescue(connection: sqlite3.Connection) -> Path:
        file = folder.with_name(f"{folder.name}-rescued-{unique_time()}.zip")
        with scratch_folder(file.parent) as scratch:
            with closing(sqlite3.connect(copy := scratch / DATABASE_NAME)) as writer:
                connection.backup(writer)
            pack(copy, key, file)
        return file

    return rescue


def back_up(folder: Path, database: Path, file: Path) -> None:
    """Write a backup, even during play. An earlier one is replaced only once this is whole."""
    if not database.exists():
        raise StoreError(f"There is no database at {database}, so check --data-dir.")
    if commit_count.has_gone_back(database):
        raise overwritten(Recovery(folder, database))
    try:
        if file.exists() and file.stat().st_size and not is_backup(file):
            raise StoreError(f"{file} exists and is not a backup, so choose another name.")
        with scratch_folder(file.parent) as scratch:
            copy_database(database, copy := scratch / DATABASE_NAME)
            if not is_sound(copy):
                raise damaged(folder, database)
            pack(copy, key_in(folder), file)
    except OSError as error:
        raise StoreError(f"Recess can't write {file} ({error.strerror}).") from error
    except sqlite3.Error as error:
        if is_damage(error):
            raise damaged(folder, database) from error
        raise StoreError(f"Recess can't copy {database} ({error}).") from error


def damaged(folder: Path, database: Path) -> Damaged:
    advice = Recovery(folder, database).advice()
    return Damaged(f"{database} is damaged, so no backup or snapshot was made.{advice}")


def backup_bytes(folder: Path, database: Path) -> bytes:
    """Make a backup, and return it without leaving a file behind."""
    try:
        with scratch_folder(folder) as scratch:
            back_up(folder, database, file := scratch / "backup.zip")
            return file.read_bytes()
    except OSError as error:
        raise StoreError(f"Recess can't write in {folder} ({error.strerror}).") from error


def unpack(file: Path, scratch: Path) -> None:
    """Leave a checked database, in this release's format, in `scratch`."""
    refusal = f"{file} is damaged or is not a Recess backup, so nothing was changed."
    try:
        with zipfile.ZipFile(file) as archive:
            for name in (DATABASE_NAME, KEY_NAME):
                archive.extract(name, scratch)
    except NOT_A_ZIP_OF_OURS as error:
        raise StoreError(refusal) from error
    if not is_sound(scratch / DATABASE_NAME):
        raise StoreError(refusal)
    try:
        open_file(scratch / DATABASE_NAME, scratch).close()
    except TooNew as error:
        raise StoreError(f"{file} was saved by a newer Recess, so update Recess first.") from error


def move_aside(database: Path, target: Path) -> None:
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{database}{suffix}")).exists():
            shutil.move(part, f"{target}{suffix}")


@contextmanager
def unpacked(folder: Path, file: Path) -> Iterator[Path]:
    """Yield the backup's database. Once the block has put that in place, its key follows."""
    try:
        make_folder(folder)
        with scratch_folder(folder) as scratch:
            unpack(file, scratch)
            yield scratch / DATABASE_NAME
            if (key := scratch / KEY_NAME).stat().st_size:
                key.chmod(0o600)
                key.replace(folder / KEY_NAME)
    except OSError as error:
        raise StoreError(f"Recess can't restore {file} ({error.strerror}).") from error
    except sqlite3.Error as error:
        raise StoreError(f"Recess can't restore {file} ({error}).") from error


def restore(folder: Path, database: Path, file: Path) -> Path | None:
    """Put a backup in place, and return where the data that it replaced was saved."""
    refuse_network_drive(database)
    replaced, stem = None, f"before-restore-{unique_time()}"
    with unpacked(folder, file) as saved, while_stopped(database):
        if database.exists() and not commit_count.has_gone_back(database) and is_sound(database):
            back_up(folder, database, replaced := folder / f"{stem}.zip")
            with scratch_folder(folder) as scratch:
                keep_present_access(saved, readable_copy(replaced, scratch))
            commit_count.carry_over(database, saved)
        else:
            keep_present_access(saved, None)
            if database.exists():
                move_aside(database, replaced := folder / f"{stem}.damaged")
        commit_count.forget(database)
        copy_database(saved, database)
    return replaced


def readable_copy(file: Path, scratch: Path) -> Path | None:
    """Unpack a backup's database in this release's format, unless that can't be done."""
    with suppress(StoreError):
        unpack(file, scratch)
        return scratch / DATABASE_NAME
    return None


@contextmanager
def while_stopped(database: Path) -> Iterator[None]:
    """Raise if Recess is serving the database, and else keep it from starting to."""
    database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with try_lock(serving_lock(database)) as is_stopped:
        if not is_stopped:
            raise StoreError(
                f"Recess is running on {database}, so nothing was changed. "
                "Stop it with Ctrl+C in its window, and then run this again."
            )
        yield


def move_in(folder: Path, server: Database, file: Path) -> None:
    """Fill an empty PostgreSQL database from a laptop's backup."""
    with unpacked(folder, file) as saved:
        keep_present_access(saved, None)
        with closing(SQLite(saved)) as laptop:
            copy_rows(laptop, server)
