"""Sign-ins: one row for each browser that is signed in to an account."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from app.store.queries import changes, rows
from app.store.queries.changes import Topic
from app.store.queries.prepared import Prepared
from app.store.tables import sign_ins

MAX_SIGN_INS = 50  # for one account, after which the oldest ends


class SignIn(NamedTuple):
    id: str
    student_id: str | None
    teacher_id: str | None
    started_at: float
    ended: bool = False


BY_ID = rows.prepare_lookup(rows.select_fields(sign_ins, SignIn._fields), sign_ins.c.id)
ADD = Prepared(sign_ins.insert())
DELETE = Prepared(sign_ins.delete().where(sign_ins.c.id == bindparam("key")))
NEWEST_FIRST = Prepared(
    select(sign_ins.c.id)
    .where(~sign_ins.c.ended)
    .where((sign_ins.c.student_id == bindparam("id")) | (sign_ins.c.teacher_id == bindparam("id")))
    .order_by(sign_ins.c.started_at.desc())
)


def get(connection: Connection, sign_in_id: str) -> SignIn | None:
    return rows.fetch_first(connection, SignIn, BY_ID, key=sign_in_id)


def add(connection: Connection, sign_in: SignIn) -> None:
    earlier = NEWEST_FIRST(connection, id=sign_in.student_id or sign_in.teacher_id)
    for [oldest] in earlier[MAX_SIGN_INS - 1 :]:
        DELETE(connection, key=oldest)
    ADD(connection, **sign_in._asdict())


def delete(connection: Connection, sign_in_id: str, account_id: str) -> None:
    DELETE(connection, key=sign_in_id)
    changes.announce(connection, Topic.SIGN_OUT.of(account_id))
