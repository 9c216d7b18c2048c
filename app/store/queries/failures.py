"""Wrong passwords and PINs."""

from sqlalchemy import Connection

from app.store.tables import failures


def shift(connection: Connection, seconds: float) -> None:
    """Move the time of every failure, as the clock has been moved."""
    connection.execute(failures.update().values(failed_at=failures.c.failed_at + seconds))
