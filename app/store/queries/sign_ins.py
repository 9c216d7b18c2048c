"""Sign-ins: one row for each browser that is signed in to an account."""

import time
from typing import NamedTuple

from sqlalchemy import Connection

from app.store.queries import changes, rows
from app.store.queries.changes import Topic
from app.store.tables import sign_ins

MAX_SIGN_INS = 50  # for one account, after which the oldest ends


class SignIn(NamedTuple):
    id: str
    started_at: float


def get(connection: Connection, sign_in_id: str) -> SignIn | None:
    return rows.get(connection, sign_ins, SignIn, id=sign_in_id)


def add(connection: Connection, role: str, account_id: str) -> str:
    """Store a sign-in to the account of a "student" or a "teacher", and return its id."""
    account = {f"{role}_id": account_id}
    earlier = rows.find(connection, sign_ins, SignIn, **account)
    for oldest in sorted(earlier, key=lambda each: -each.started_at)[MAX_SIGN_INS - 1 :]:
        rows.delete(connection, sign_ins, id=oldest.id)
    new = SignIn(rows.new_id(), time.time())
    rows.add(connection, sign_ins, **new._asdict(), **account)
    return new.id


def delete(connection: Connection, sign_in_id: str, account_id: str) -> None:
    rows.delete(connection, sign_ins, id=sign_in_id)
    changes.announce(connection, Topic.SIGN_OUT.of(account_id))
