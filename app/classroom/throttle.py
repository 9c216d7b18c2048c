"""Slowing down guesses at a password or a PIN.

Guesses are counted by account and not by address, since a whole school can share one.
"""

import time
from collections.abc import Container
from operator import itemgetter

from sqlalchemy import Connection

from app.classroom.grouping import grouped
from app.store.queries import failures

MAX_FAILURES = 5
MINUTES = 5


class TooManyTries(Exception):
    """The account takes no more guesses for now, not even a right one."""


def count_try(connection: Connection, account: str, advice: str = "") -> None:
    """Count a guess as wrong until it proves right, so that many sent at once can't all pass."""
    now = time.time()
    if failures.count(connection, account, since=now - 60 * MINUTES) >= MAX_FAILURES:
        wait = f"That was {MAX_FAILURES} wrong tries. Wait {MINUTES} minutes, then try again."
        raise TooManyTries(f"{wait} {advice}".strip())
    failures.add(connection, account, now)


def locked_out(connection: Connection, accounts: Container[str]) -> dict[str, float]:
    """Find those of these accounts that are locked, each with the time when its lock lifts."""
    recent = failures.recent(connection, since=time.time() - 60 * MINUTES)
    return {
        account: tries[-MAX_FAILURES][1] + 60 * MINUTES
        for account, tries in grouped(recent, itemgetter(0)).items()
        if account in accounts and len(tries) >= MAX_FAILURES
    }
