"""Wrong passwords and PINs."""

from sqlalchemy import Connection, func, select

from app.store.tables import failures


def count(connection: Connection, account: str, *, since: float, until: float) -> int:
    """Count an account's failures in a period, and delete every failure outside it."""
    connection.execute(failures.delete().where(~failures.c.failed_at.between(since, until)))
    return connection.execute(
        select(func.count()).where(failures.c.account == account)
    ).scalar_one()


def recent(connection: Connection, *, since: float, until: float) -> list[tuple[str, float]]:
    """Fetch the account and time of each failure in a period, oldest first."""
    query = select(failures.c.account, failures.c.failed_at).order_by(failures.c.failed_at)
    found = connection.execute(query.where(failures.c.failed_at.between(since, until)))
    return [(account, failed_at) for account, failed_at in found]


def add(connection: Connection, account: str, now: float) -> None:
    connection.execute(failures.insert(), {"account": account, "failed_at": now})


def forgive(connection: Connection, account: str) -> None:
    connection.execute(failures.delete().where(failures.c.account == account))
