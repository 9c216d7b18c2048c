"""Wrong passwords and PINs."""

from sqlalchemy import Connection, func, select

from app.store.tables import failures


def count(connection: Connection, account: str, *, since: float) -> int:
    """Count an account's failures since a time, and delete every failure before it."""
    connection.execute(failures.delete().where(failures.c.failed_at < since))
    return connection.execute(
        select(func.count()).where(failures.c.account == account)
    ).scalar_one()


def recent(connection: Connection, *, since: float) -> list[tuple[str, float]]:
    """Fetch the account and time of each failure since a time, oldest first."""
    query = select(failures.c.account, failures.c.failed_at).order_by(failures.c.failed_at)
    found = connection.execute(query.where(failures.c.failed_at >= since))
    return [(account, failed_at) for account, failed_at in found]


def add(connection: Connection, account: str, now: float) -> None:
    connection.execute(failures.insert(), {"account": account, "failed_at": now})


def forgive(connection: Connection, account: str) -> None:
    connection.execute(failures.delete().where(failures.c.account == account))


def shift(connection: Connection, seconds: float) -> None:
    """Move the time of every failure, as the clock has been moved."""
    connection.execute(failures.update().values(failed_at=failures.c.failed_at + seconds))
