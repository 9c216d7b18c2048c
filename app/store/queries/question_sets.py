"""Teachers' question sets, and the copies of them that activities keep."""

import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, exists, select

from app.store.queries import rows
from app.store.tables import plays, question_sets, rooms, set_copies

Content = Mapping[str, Any]


class ListedSet(NamedTuple):
    id: str
    title: str
    question_count: int
    updated_at: float


def listed(connection: Connection, teacher_id: str) -> list[ListedSet]:
    """List a teacher's sets, with the one that was changed last first."""
    found = rows.find(connection, question_sets, ListedSet, teacher_id=teacher_id)
    return sorted(found, key=lambda each: -each.updated_at)


def contents(connection: Connection, teacher_id: str) -> Iterator[tuple[str, Content]]:
    query = select(question_sets.c.id, question_sets.c.content)
    yield from connection.execute(query.where(question_sets.c.teacher_id == teacher_id))


def get(connection: Connection, teacher_id: str, set_id: str) -> Content | None:
    return rows.value(connection, question_sets.c.content, id=set_id, teacher_id=teacher_id)


def save(
    connection: Connection,
    teacher_id: str,
    set_id: str,
    content: Content,
    picture_ids: Sequence[str],
) -> None:
    """Store a set, and bring up to date its copies in the activities that nobody has started."""
    whole = {"content": content, "picture_ids": picture_ids}
    listing = ListedSet(set_id, content["title"], len(content["questions"]), time.time())
    rows.put(connection, question_sets, teacher_id=teacher_id, **listing._asdict(), **whole)
    is_started = exists().where(
        plays.c.activity_id == set_copies.c.activity_id, plays.c.player_id.is_not(None)
    )
    is_live = exists().where(rooms.c.id == set_copies.c.activity_id, rooms.c.phase != "lobby")
    if content["questions"]:
        copies = set_copies.update().where(set_copies.c.set_id == set_id, ~is_started, ~is_live)
        connection.execute(copies.values(whole))


def add_copy(
    connection: Connection,
    activity_id: str,
    set_id: str,
    content: Content,
    picture_ids: Sequence[str],
) -> None:
    whole = {"content": content, "picture_ids": picture_ids}
    rows.add(connection, set_copies, activity_id=activity_id, set_id=set_id, **whole)
