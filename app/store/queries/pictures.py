"""The pictures in teachers' questions. A picture never changes, so sets and copies share it."""

import hashlib
import time
from collections.abc import Collection
from itertools import chain

from sqlalchemy import Connection, func, select

from app.store.queries import rows
from app.store.queries.activities import DAY
from app.store.tables import activities, classes, pictures, question_sets, set_copies

KEPT_FOR_DRAFTS = 30 * DAY


def add(connection: Connection, teacher_id: str, data: bytes) -> str:
    """Store a picture, unless this teacher has it already, and return its id."""
    picture_id, now = rows.id_from(teacher_id, hashlib.sha256(data).digest()), time.time()
    update = pictures.update().where(pictures.c.id == picture_id).values(added_at=now)
    if not connection.execute(update).rowcount:
        values = {"id": picture_id, "teacher_id": teacher_id, "added_at": now, "data": data}
        connection.execute(pictures.insert(), values)
    return picture_id


def get(connection: Connection, picture_id: str, teacher_id: str | None = None) -> bytes | None:
    """Fetch a picture. If a teacher is named, it must be theirs."""
    query = select(pictures.c.data).where(pictures.c.id == picture_id)
    query = query.where(pictures.c.teacher_id == teacher_id) if teacher_id else query
    data: bytes | None = connection.scalar(query)
    return data


def sizes(connection: Connection, teacher_id: str, ids: Collection[str]) -> dict[str, int]:
    """Find the size in bytes of each of these pictures that the teacher has."""
    query = select(pictures.c.id, func.length(pictures.c.data)).where(
        pictures.c.teacher_id == teacher_id, pictures.c.id.in_(ids)
    )
    return dict(connection.execute(query).all())


def delete_unused(connection: Connection, teacher_id: str, dropped: Collection[str] = ()) -> None:
    """Delete a teacher's pictures that no set or activity has.

    A recent one may be waiting in a browser's draft, and so stays unless it was `dropped`.
    """
    in_sets = select(question_sets.c.picture_ids).where(question_sets.c.teacher_id == teacher_id)
    in_copies = select(set_copies.c.picture_ids).select_from(
        set_copies.join(activities).join(classes)
    )
    in_copies = in_copies.where(classes.c.teacher_id == teacher_id)
    used = set(chain(*connection.scalars(in_sets), *connection.scalars(in_copies)))
    old = select(pictures.c.id).where(
        pictures.c.teacher_id == teacher_id, pictures.c.added_at < time.time() - KEPT_FOR_DRAFTS
    )
    if unused := {*connection.scalars(old), *dropped} - used:
        connection.execute(pictures.delete().where(pictures.c.id.in_(unused)))
