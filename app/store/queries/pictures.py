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
    rows.put(connection, pictures, id=picture_id, teacher_id=teacher_id, added_at=now, data=data)
    return picture_id


def get(connection: Connection, picture_id: str, teacher_id: str | None = None) -> bytes | None:
    """Fetch a picture. If a teacher is named, it must be theirs."""
    whose = {"teacher_id": teacher_id} if teacher_id else {}
    return rows.value(connection, pictures.c.data, id=picture_id, **whose)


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
    in_sets = rows.values(connection, question_sets.c.picture_ids, teacher_id=teacher_id)
    copies = select(set_copies.c.picture_ids).select_from(set_copies.join(activities).join(classes))
    in_copies = connection.scalars(copies.where(classes.c.teacher_id == teacher_id))
    used = set(chain(*in_sets, *in_copies))
    old = select(pictures.c.id).where(
        pictures.c.teacher_id == teacher_id, pictures.c.added_at < time.time() - KEPT_FOR_DRAFTS
    )
    if unused := {*connection.scalars(old), *dropped} - used:
        connection.execute(pictures.delete().where(pictures.c.id.in_(unused)))
