"""The data folder: the database and the secret key, readable by their owner alone."""

import os
import secrets
import sqlite3
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path

import platformdirs
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from app.store.database import commit_count, snapshot_files
from app.store.database.backup_format import DATABASE_NAME, KEY_NAME
from app.store.database.base import Database
from app.store.database.locks import SHARED, serving_lock, try_lock
from app.store.database.network_drives import refuse_network_drive
from app.store.database.postgres import Postgres
from app.store.database.recovery import Recovery
from app.store.database.scratch import scratch_folder
from app.store.database.sqlite import SQLite, check, error_code
from app.store.database.transfer import back_up_server
from app.store.database.upgrade import upgrade
from app.store.errors import StoreError, first_line

POSTGRES = {"postgres", "postgresql", "postgresql+psycopg"}


def data_folder(chosen: str | os.PathLike[str] | None) -> Path:
    if chosen:
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (never raises)
    return platformdirs.user_data_path("Recess", appauthor=False)


def unwritable(folder: Path, error: OSError) -> StoreError:
    cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
    return StoreError(
        f"Recess can't write in {folder} ({cause}), so choose another folder with --data-dir."
    )


def locate(folder: Path, url: str | None) -> Path | URL:
    """Find the database: an SQLite file, or a PostgreSQL server."""
    if not url:
        return folder / DATABASE_NAME
    with suppress(ArgumentError, ValueError):
        parts = make_url(url)
        if parts.drivername in POSTGRES:
            return parts
        if parts.drivername == "sqlite" and parts.database and parts.database != ":memory:":
            return Path(parts.database).absolute()
    raise StoreError(
        "The database URL must name an SQLite file, like sqlite:///recess.sqlite3, "
        "or a PostgreSQL database, like postgresql://user@host/recess."
    )


def make_folder(place: Path) -> None:
    """Make a folder if it is missing, and check that it can be written in."""
    try:
        place.mkdir(mode=0o700, parents=True, exist_ok=True)
        with scratch_folder(place):
            pass
    except OSError as error:
        raise unwritable(place, error) from error


def mark_as_served(folder: Path, url: str | None) -> ExitStack:
    """Keep any restore away from the database, until the result is closed or the process ends."""
    place = locate(folder, url)
    with ExitStack() as held:
        if isinstance(place, Path):
            refuse_network_drive(place)
            make_folder(place.parent)
            try:
                is_held = held.enter_context(try_lock(serving_lock(place), SHARED))
            except OSError as error:
                raise unwritable(place.parent, error) from error
            except sqlite3.Error as error:
                raise unopenable(Recovery(folder, place), error) from error
            if not is_held:
                raise StoreError("A backup is being restored, so start Recess once that is done.")
        return held.pop_all()


def open_database(folder: Path, url: str | None = None, *, checked: bool = False) -> Database:
    """Open the database, and create or upgrade it. A file is checked first, unless `checked`."""
    place = locate(folder, url)
    if isinstance(place, Path):
        refuse_network_drive(place)
        make_folder(folder)
        return open_file(place, folder, checked=checked)
    make_folder(folder)
    with closing(Postgres(place)) as database:
        try:
            upgrade(database, before=partial(back_up_server, folder, database))
        except DBAPIError as error:
            cause = first_line(error.orig or error)
            raise StoreError(f"Recess can't set up {database.name} ({cause}).") from error
    return database


def open_file(path: Path, folder: Path, *, checked: bool = False) -> SQLite:
    make_folder(path.parent)
    recovery = Recovery(folder, path)
    try:
        if not (path.exists() and path.stat().st_size):
            if snapshot_files.oldest_first(path):
                raise gone(recovery)
            commit_count.forget(path)
        if commit_count.has_gone_back(path):
            raise overwritten(recovery)
        if not path.exists():
            path.touch(mode=0o600)  # SQLite gives its other files the same mode
        elif not checked:
            check(path)
        with closing(SQLite(path, folder)) as database:
            upgrade(database)
    except OSError as error:
        raise unwritable(path.parent, error) from error
    except (DBAPIError, sqlite3.Error) as error:
        raise unopenable(recovery, getattr(error, "orig", error)) from error
    return database


def gone(recovery: Recovery) -> StoreError:
    """Say that a database which has snapshots is missing, and how to start without it."""
    advice = recovery.advice() or " None of its snapshots can be read, so restore a backup."
    return StoreError(
        f"{recovery.database} is missing or empty, so Recess has not started."
        f"{recovery.advice_on_rescue()}{advice}\n\nTo start afresh instead, with no teachers or "
        f"classes, move away the folder {snapshot_files.folder_of(recovery.database)}"
    )


def overwritten(recovery: Recovery) -> StoreError:
    """Say that the database is an older copy, and how to go on with it all the same."""
    return StoreError(
        f"{recovery.database} was replaced by an older copy while it was in use, so Recess has "
        f"left it as it was. Restore a backup.{recovery.advice_on_rescue()}{recovery.advice()}\n\n"
        "To try the file as it is instead, with recent work missing, delete "
        f"{commit_count.note_of(recovery.database)}"
    )


def unopenable(recovery: Recovery, cause: BaseException) -> StoreError:
    """Say what to do about SQLite's error. A backup helps only if the file's contents are bad."""
    path = recovery.database
    match error_code(cause):
        case sqlite3.SQLITE_FULL:
            advice = "make room on its disk"
        case sqlite3.SQLITE_IOERR | sqlite3.SQLITE_PROTOCOL | sqlite3.SQLITE_NOLFS:
            advice = "make room on its disk, or if that is a network drive, choose another folder"
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            advice = "close the other program that is using it"
        case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM:
            advice = "check that you may change it, or choose another folder with --data-dir"
        case _:
            snapshot = recovery.advice()
            what = f"it and the folder {snapshot_files.folder_of(path).name}" if snapshot else "it"
            return StoreError(
                f"Recess can't open {path} ({cause}) and has left it as it was, "
                f"so restore a backup, or move {what} away to start afresh.{snapshot}"
            )
    return StoreError(f"Recess can't use {path} ({cause}), so {advice}.")


def secret_key(folder: Path, database: Database) -> str:
    """Return the key that signs cookies, which is made at the first start."""
    path = folder / KEY_NAME
    try:
        with database.write():  # so that two processes starting together agree on one key
            if path.exists() and (stored := path.read_text("ascii", errors="ignore").strip()):
                return stored
            key = secrets.token_hex(32)
            path.touch(mode=0o600)
            with path.open("w", encoding="ascii") as file:
                file.write(key)
                file.flush()
                os.fsync(file.fileno())
            return key
    except OSError as error:
        raise unwritable(folder, error) from error
