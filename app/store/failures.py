"""Wrong passwords and PINs."""

from sqlalchemy import Connection, func, select

from app.store.tables import failures


def count(connection: Connection, account: str, *, since: float, until: float) -> int:
    """It also drops those that no longer count, and any from before the clock was set back."""
    connection.execute(failures.delete().where(~failures.c.failed_at.between(since, until)))
    return connection.execute(
        select(func.count()).where(failures.c.account == account)
    ).scalar_one()


def reached(connection: Connection, most: int, *, since: float, until: float) -> set[str]:
    """The accounts that have so many."""
    recent = select(failures.c.account).where(failures.c.failed_at.between(since, until))
    return set(connection.scalars(recent.group_by(failures.c.account).having(func.count() >= most)))


def add(connection: Connection, account: str, now: float) -> None:
    connection.execute(failures.insert(), {"account": account, "failed_at": now})


def forgive(connection: Connection, account: str) -> None:
    connection.execute(failures.delete().where(failures.c.account == account))
