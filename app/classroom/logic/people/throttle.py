"""Slowing down guesses at a password or a PIN.

Guesses are counted by account and not by address, since a whole school can share one.
"""

from sqlalchemy import Connection

from app.engine.errors import BadInput
from app.engine.messages import Text, _, joined
from app.store.queries.quotas import Quota

MAX_FAILURES = 5
MINUTES = 5
WRONG_TRIES = Quota("wrong passwords or PINs for an account", MAX_FAILURES, 60 * MINUTES)


class TooManyTries(BadInput):
    """No more is taken for now, not even a right guess."""


def count_try(connection: Connection, account: str, advice: Text = "") -> None:
    """Count a guess as wrong until it proves right, so that many sent at once can't all pass."""
    if not WRONG_TRIES.spend(connection, account):
        wait = _(
            "That was {tries} wrong tries. Wait {minutes} minutes, then try again.",
            tries=MAX_FAILURES,
            minutes=MINUTES,
        )
        raise TooManyTries(joined([wait, advice]))
