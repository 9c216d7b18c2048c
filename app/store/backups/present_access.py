"""Keeping a restore from letting anyone back in.

A backup holds the passwords, PINs, class codes, sign-ins and invitations of its day. Some have
been changed or ended since, on purpose, so these are taken from the data that it replaces.
"""

from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, select

from app.store.database.sqlite import SQLite
from app.store.tables import classes, invitations, join_requests, sign_ins, students, teachers

CREDENTIALS = {
    teachers: ("password_hash", "stamp", "is_owner"),
    students: ("pin", "stamp", "claimed", "newcomer", "has_card"),
    classes: ("code", "locked"),
}


def keep_present_access(backup: Path, present: Path | None) -> None:
    """Change an unpacked backup, so that it lets in only those whom the present data does.

    With no present data to ask, any invitation may have been used, so none is kept.
    """
    with closing(SQLite(backup)) as restored:
        with restored.write() as writing:
            writing.execute(invitations.delete())
            writing.execute(join_requests.delete())
        if present:
            with (
                closing(SQLite(present)) as replaced,
                replaced.read() as reading,
                restored.write() as writing,
            ):
                copy_access(reading, writing)


def copy_access(reading: Connection, writing: Connection) -> None:
    accounts = set(writing.scalars(select(teachers.c.id).union(select(students.c.id))))
    if accounts.isdisjoint(reading.scalars(select(teachers.c.id))):
        return  # the backup is from another Recess
    for table, names in CREDENTIALS.items():
        for row_id, *values in reading.execute(select(table.c.id, *table.c[names])):
            changes = dict(zip(names, values, strict=True))
            writing.execute(table.update().where(table.c.id == row_id), changes)
    writing.execute(sign_ins.delete())
    for table in (sign_ins, invitations):
        for row in reading.execute(select(table)).mappings():
            if (row["teacher_id"] or row["student_id"]) in accounts:
                writing.execute(table.insert(), dict(row))
