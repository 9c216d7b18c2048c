"""Invitations: links with which one colleague makes a teacher's account. A row is an unused one."""

import hashlib
import secrets
import time
from datetime import timedelta

from sqlalchemy import Connection

from app.store.queries import rows
from app.store.tables import invitations

LIFETIME = timedelta(days=7)
MAX_OPEN = 100


def hashed(token: str) -> str:
    """Hash a link's token, so that the database and its backups hold no link that works."""
    return hashlib.sha256(token.encode()).hexdigest()


def add(connection: Connection, teacher_id: str) -> str:
    """Store an invitation, clear away those that have expired, and return its link's token."""
    token, now = secrets.token_hex(16), time.time()
    connection.execute(invitations.delete().where(invitations.c.expires_at <= now))
    row = {"token_hash": hashed(token), "expires_at": now + LIFETIME.total_seconds()}
    rows.add(connection, invitations, teacher_id=teacher_id, **row)
    return token


def is_open(connection: Connection, token: str) -> bool:
    expires_at = rows.value(connection, invitations.c.expires_at, token_hash=hashed(token))
    return expires_at is not None and time.time() < expires_at


def count_open(connection: Connection) -> int:
    return sum(time.time() < each for each in rows.values(connection, invitations.c.expires_at))


def use(connection: Connection, token: str) -> bool:
    """Use up an invitation, and return whether it was open."""
    was_open = is_open(connection, token)
    rows.delete(connection, invitations, token_hash=hashed(token))
    return was_open


def delete_made_by(connection: Connection, teacher_id: str) -> None:
    rows.delete(connection, invitations, teacher_id=teacher_id)
