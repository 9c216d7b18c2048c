"""Slowing down guesses at a password or a PIN.

They are counted by account and not by address, since a whole school can share one.
"""

import time

from sqlalchemy import Connection

from app.store import failures
from app.store.database import Database

MAX_FAILURES = 5
MINUTES = 5


class TooManyTries(Exception):
    """The account takes no more guesses for now, not even a right one."""


def count_try(database: Database, account: str, advice: str = "") -> None:
    """Call it before checking, so that guesses sent together can't all slip under the limit."""
    with database.write() as connection:
        now = time.time()
        if failures.count(connection, account, since=now - 60 * MINUTES, until=now) >= MAX_FAILURES:
            wait = f"That was {MAX_FAILURES} wrong tries. Wait {MINUTES} minutes, then try again."
            raise TooManyTries(f"{wait} {advice}".strip())
        failures.add(connection, account, now)


def locked_out(connection: Connection) -> set[str]:
    now = time.time()
    return failures.reached(connection, MAX_FAILURES, since=now - 60 * MINUTES, until=now)


def forgive(database: Database, account: str) -> None:
    with database.write() as connection:
        failures.forgive(connection, account)
