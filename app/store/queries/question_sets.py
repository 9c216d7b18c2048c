"""Teachers' question sets, and the copies of them that activities keep."""

import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, exists, func, select

from app.store.queries import rows
from app.store.queries.prepared import Prepared
from app.store.tables import live_rounds, plays, question_sets, set_copies

Content = Mapping[str, Any]
COPY = Prepared(
    select(set_copies.c.content).where(
        set_copies.c.activity_id == bindparam("activity"), set_copies.c.set_id == bindparam("set")
    )
)


class Listed(NamedTuple):
    id: str
    title: str
    question_count: int
    updated_at: float


def listed(connection: Connection, teacher_id: str) -> list[Listed]:
    """List a teacher's sets, with the one that was changed last first."""
    query = rows.select_fields(question_sets, Listed._fields).where(
        question_sets.c.teacher_id == teacher_id
    )
    return rows.fetch_all(connection, Listed, query.order_by(question_sets.c.updated_at.desc()))


def count(connection: Connection, teacher_id: str) -> int:
    query = select(func.count()).where(question_sets.c.teacher_id == teacher_id)
    return connection.scalar(query) or 0


def contents(connection: Connection, teacher_id: str) -> Iterator[tuple[str, Content]]:
    query = select(question_sets.c.id, question_sets.c.content)
    yield from connection.execute(query.where(question_sets.c.teacher_id == teacher_id))


def get(connection: Connection, teacher_id: str, set_id: str) -> Content | None:
    query = select(question_sets.c.content).where(
        question_sets.c.id == set_id, question_sets.c.teacher_id == teacher_id
    )
    content: Content | None = connection.scalar(query)
    return content


def save(
    connection: Connection,
    teacher_id: str,
    set_id: str,
    content: Content,
    picture_ids: Sequence[str],
) -> None:
    """Store a set, and bring up to date its copies in the activities that nobody has started."""
    whole = {"content": content, "picture_ids": picture_ids}
    values = {
        "title": content["title"],
        "question_count": len(content["questions"]),
        "updated_at": time.time(),
        **whole,
    }
    update = question_sets.update().where(question_sets.c.id == set_id).values(values)
    if not connection.execute(update).rowcount:
        connection.execute(
            question_sets.insert(), values | {"id": set_id, "teacher_id": teacher_id}
        )
    is_started = exists().where(
        plays.c.activity_id == set_copies.c.activity_id, plays.c.player_id.is_not(None)
    )
    is_live = exists().where(
        live_rounds.c.activity_id == set_copies.c.activity_id, live_rounds.c.step > 0
    )
    if content["questions"]:
        copies = set_copies.update().where(set_copies.c.set_id == set_id, ~is_started, ~is_live)
        connection.execute(copies.values(whole))


def delete(connection: Connection, set_id: str) -> None:
    connection.execute(question_sets.delete().where(question_sets.c.id == set_id))


def add_copy(
    connection: Connection,
    activity_id: str,
    set_id: str,
    content: Content,
    picture_ids: Sequence[str],
) -> None:
    values = {"activity_id": activity_id, "set_id": set_id, "picture_ids": picture_ids}
    connection.execute(set_copies.insert(), values | {"content": content})


def delete_copies(connection: Connection, activity_id: str) -> None:
    """Delete an activity's copies. Its plays refer to them, so delete those first."""
    connection.execute(set_copies.delete().where(set_copies.c.activity_id == activity_id))


def copy_in(connection: Connection, activity_id: str, set_id: str) -> Content:
    content: Content = COPY(connection, activity=activity_id, set=set_id)[0][0]
    return content
