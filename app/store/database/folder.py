"""Opening a data folder: its database and its secret key."""

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from app.store.database.base import Database
from app.store.database.postgres import Postgres
from app.store.database.sqlite import SQLite
from app.store.database.transfer import back_up_server
from app.store.database.upgrade import upgrade
from app.store.disk import commit_count, paths, recovery, sqlite_file
from app.store.disk.paths import DATABASE_NAME, KEY_NAME, DataFiles
from app.store.errors import StoreError, first_line

POSTGRES = {"postgres", "postgresql", "postgresql+psycopg"}


def locate(folder: Path, url: str | None) -> DataFiles | URL:
    """Find the database: an SQLite file, or a PostgreSQL server."""
    if not url:
        return DataFiles(folder, folder / DATABASE_NAME)
    with suppress(ArgumentError, ValueError):
        parts = make_url(url)
        if parts.drivername in POSTGRES:
            return parts
        if parts.drivername == "sqlite" and parts.database and parts.database != ":memory:":
            return DataFiles(folder, Path(parts.database).absolute())
    raise StoreError(
        "The database URL must name an SQLite file, like sqlite:///recess.sqlite3, "
        "or a PostgreSQL database, like postgresql://user@host/recess."
    )


def open_database(folder: Path, url: str | None = None, *, checked: bool = False) -> Database:
    """Open the database, and create or upgrade it. A file is checked first, unless `checked`."""
    place = locate(folder, url)
    if isinstance(place, DataFiles):
        return open_file(place, checked=checked)
    paths.make_folder(folder)
    with closing(Postgres(place)) as database:
        try:
            upgrade(database, before=partial(back_up_server, folder, database))
        except DBAPIError as error:
            cause = first_line(error.orig or error)
            raise StoreError(f"Recess can't set up {database.name} ({cause}).") from error
    return database


def open_file(files: DataFiles, *, checked: bool) -> SQLite:
    path = files.database
    with starting_on(files):
        if not (path.exists() and path.stat().st_size):
            if files.snapshots():
                raise recovery.gone(files)
            commit_count.forget(path)
        if commit_count.has_gone_back(path):
            raise recovery.overwritten(files)
        if path.exists() and not checked:
            refuse_damaged(path)
        sqlite_file.create(path)
        with closing(SQLite(path, files.folder)) as database:
            upgrade(database)
    return database


def refuse_damaged(path: Path) -> None:
    """Raise if the file is damaged. It opens it read-only, since even a close can change it."""
    is_cut_off = Path(f"{path}-journal").exists()  # while it was being made, and must be undone
    with sqlite_file.opened(path, "mode=rw" if is_cut_off else "mode=ro") as connection:
        connection.execute("PRAGMA cache_size=-65536")  # 64 MiB, since indexes are read at random
        if found := sqlite_file.damage(connection):
            raise sqlite3.DatabaseError(f"it is damaged: {found}")


@contextmanager
def starting_on(files: DataFiles) -> Iterator[None]:
    """Make the folders for a database, and turn any error with its files into advice."""
    paths.refuse_network_drive(files.database)
    paths.make_folder(files.folder)
    paths.make_folder(files.database.parent)
    try:
        with paths.writing_in(files.database.parent):
            yield
    except (DBAPIError, sqlite3.Error) as error:
        raise recovery.unopenable(files, getattr(error, "orig", error)) from error


def mark_as_served(folder: Path, url: str | None) -> ExitStack:
    """Keep any restore away from the database, until the result is closed or the process ends."""
    with ExitStack() as held:
        if isinstance(files := locate(folder, url), DataFiles):
            with starting_on(files):
                lock = sqlite_file.try_lock(files.serving_lock, sqlite_file.SHARED)
                is_held = held.enter_context(lock)
            if not is_held:
                raise StoreError("A backup is being restored, so start Recess once that is done.")
        return held.pop_all()


def secret_key(folder: Path, database: Database) -> str:
    """Return the key that signs cookies, which is made at the first start."""
    path = folder / KEY_NAME
    # In a write, so that two processes starting together agree on one key.
    with paths.writing_in(folder), database.write():
        if path.exists() and (stored := path.read_text("ascii", errors="ignore").strip()):
            return stored
        key = secrets.token_hex(32)
        path.touch(mode=0o600)
        with path.open("w", encoding="ascii") as file:
            file.write(key)
            file.flush()
            os.fsync(file.fileno())
        return key
