"""The database on a PostgreSQL server, which several workers or servers can share."""

from collections.abc import Callable

from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError

from app.store.database.base import Database
from app.store.disk.sqlite_file import BUSY_SECONDS
from app.store.errors import StoreError

WRITERS_LOCK = int.from_bytes(b"recess")
# A server that has vanished, or hangs while it is the writer, must not stop the rest for good.
CONNECTING = {"connect_timeout": "5", "keepalives_idle": "10", "tcp_user_timeout": "15000"}


class Postgres(Database):
    BEGIN_READ = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
    # Read committed, so that it sees what the writer before it wrote while it waited.
    BEGIN_WRITE = (
        "BEGIN ISOLATION LEVEL READ COMMITTED; "
        f"SET LOCAL lock_timeout = '{BUSY_SECONDS}s'; "
        f"SET LOCAL idle_in_transaction_session_timeout = '{BUSY_SECONDS}s'; "
        f"SELECT pg_advisory_xact_lock({WRITERS_LOCK})"
    )

    def __init__(self, url: URL) -> None:
        try:
            super().__init__(
                f"the PostgreSQL database {url.database or ''}".strip(),
                url.set(drivername="postgresql+psycopg", query={**CONNECTING, **url.query}),
                isolation_level="AUTOCOMMIT",  # transactions are begun by hand, as on SQLite
                client_encoding="utf8",
            )
        except ImportError as error:
            raise StoreError(
                "PostgreSQL needs psycopg, so install Recess with its extra: "
                'pip install ".[postgres]".'
            ) from error

    def _begin(self, connection: Connection, sql: str) -> None:
        """Begin, on a new connection if the server has restarted. A pre-ping would be slower."""
        try:
            connection.exec_driver_sql(sql)
        except DBAPIError as error:
            if not error.connection_invalidated:
                raise
            connection.rollback()
            connection.exec_driver_sql(sql)

    def is_outage(self, error: BaseException) -> bool:
        # 25006 is a write to a server that has become a read-only standby, and 25P03 the timeout.
        passing = getattr(error, "sqlstate", None) in {"25006", "25P03"}
        return passing or isinstance(error, self.engine.dialect.loaded_dbapi.OperationalError)

    def check_files(self) -> None:
        """Do nothing, since the server looks after its own files."""

    def checkpoint(self) -> None:
        """Do nothing, since the server's own vacuum reuses the space of deleted rows."""

    def migrate(
        self, is_due: Callable[[Connection], bool], run: Callable[[Connection], None]
    ) -> None:
        with self.write() as connection:
            if is_due(connection):
                # To the server, writing the backup looks like hanging.
                connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
                run(connection)
