"""The database as one SQLite file."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, create_engine, event

from app.store.database import BUSY_SECONDS, Database, StoreError, driver

CHECKPOINT_TRIES = 200


def configure(connection: sqlite3.Connection, _record: object) -> None:
    # Left to itself the driver begins a transaction only at the first write, and loses updates.
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


class SQLite(Database):
    BEGIN_READ = "BEGIN"
    # A plain BEGIN would fail at its first write if another process had written since.
    BEGIN_WRITE = "BEGIN IMMEDIATE"

    def __init__(self, path: Path) -> None:
        engine = create_engine(
            URL.create("sqlite", database=str(path)),
            connect_args={"timeout": BUSY_SECONDS, "check_same_thread": False},
            poolclass=NullPool,
            hide_parameters=True,  # what students type stays out of the logs
        )
        event.listen(engine, "connect", configure)
        super().__init__(engine, str(path))
        self.path = path

    def is_outage(self, error: BaseException) -> bool:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
        return code not in {sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT}

    def checkpoint(self) -> None:
        """Fold the write-ahead log into the main file, so that a copy of it alone is whole.

        No move can be saved while a try waits for a reader, so it makes many short ones.
        """
        with self.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA busy_timeout=20")
            for _ in range(CHECKPOINT_TRIES):
                if not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                    return
                time.sleep(0.05)

    def migrate(
        self, is_due: Callable[[Connection], bool], run: Callable[[Connection], None]
    ) -> None:
        backup = self.path.with_name(f"{self.path.name}.before-upgrade")
        with self.engine.connect() as connection:
            # With foreign keys on, rebuilding a table would silently empty its cascading children.
            connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
            connection.exec_driver_sql(self.BEGIN_WRITE)
            if not is_due(connection):
                return
            backup.unlink(missing_ok=True)
            if connection.exec_driver_sql("SELECT 1 FROM sqlite_master").first():
                copy_database(self.path, backup)
            run(connection)
            orphans = connection.exec_driver_sql("PRAGMA foreign_key_check").all()
            if orphans or damage(driver(connection)):
                raise StoreError(
                    f"The upgrade of {self.path} failed its check, so the file was left as it was."
                )
            connection.commit()
        backup.unlink(missing_ok=True)


def damage(connection: sqlite3.Connection) -> str:
    """The first fault in the file's structure, if it has one."""
    [found] = connection.execute("PRAGMA quick_check(1)").fetchone()
    return "" if found == "ok" else str(found).splitlines()[-1]


def check(path: Path) -> None:
    """It only reads, since even closing a connection that could write may change the file."""
    is_cut_off = Path(f"{path}-journal").exists()  # while it was being made, and must be undone
    url = f"{path.as_uri()}?mode={'rw' if is_cut_off else 'ro'}"
    with closing(sqlite3.connect(url, timeout=BUSY_SECONDS, uri=True)) as connection:
        if found := damage(connection):
            raise sqlite3.DatabaseError(f"it is damaged: {found}")


def copy_database(source: Path, target: Path) -> None:
    """In one transaction, so either file may be in use."""
    if not target.exists():
        target.touch(mode=0o600)
    with closing(sqlite3.connect(source)) as reader, closing(sqlite3.connect(target)) as writer:
        reader.backup(writer)
