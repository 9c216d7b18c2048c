"""The data folder: the database and the secret key, readable by their owner alone."""

import os
import secrets
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import platformdirs
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from app.store.database import Database
from app.store.errors import StoreError, first_line
from app.store.postgres import Postgres
from app.store.sqlite import SQLite, check
from app.store.upgrade import upgrade

DATABASE_NAME = "recess.sqlite3"
KEY_NAME = "secret-key"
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
    try:
        place.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=place).close()
    except OSError as error:
        raise unwritable(place, error) from error


def open_database(folder: Path, url: str | None = None, *, checked: bool = False) -> Database:
    """Open the database, and create or upgrade it. A file is checked first, unless `checked`."""
    place = locate(folder, url)
    make_folder(folder)
    if isinstance(place, Path):
        return open_file(place, checked=checked)
    with closing(Postgres(place)) as database:
        try:
            upgrade(database)
        except DBAPIError as error:
            cause = first_line(error.orig or error)
            raise StoreError(f"Recess can't set up {database.name} ({cause}).") from error
    return database


def open_file(path: Path, *, checked: bool = False) -> SQLite:
    make_folder(path.parent)
    try:
        if not path.exists():
            path.touch(mode=0o600)  # SQLite gives its other files the same mode
        elif not checked:
            check(path)
        with closing(SQLite(path)) as database:
            upgrade(database)
    except OSError as error:
        raise unwritable(path.parent, error) from error
    except (DBAPIError, sqlite3.Error) as error:
        cause = getattr(error, "orig", error)
        if getattr(cause, "sqlite_errorcode", 0) & 0xFF in {
            sqlite3.SQLITE_FULL,
            sqlite3.SQLITE_IOERR,
        }:
            raise StoreError(
                f"Recess can't use {path} ({cause}), so make room on its disk."
            ) from error
        raise StoreError(
            f"Recess can't open {path} ({cause}) and has left it as it was, "
            "so restore a backup, or move it away to start afresh."
        ) from error
    return database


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
