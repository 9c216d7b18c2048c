"""Making and accepting invitations: links with which one colleague makes a teacher's account."""

import hashlib
import secrets
import time
from datetime import timedelta

from sqlalchemy import Connection

from app.classroom.teachers import accounts
from app.engine.errors import BadInput
from app.store.database.base import Database
from app.store.queries import invitations
from app.store.queries.teachers import Teacher

LIFETIME = timedelta(days=7)
MAX_OPEN = 100


def token_hash(token: str) -> str:
    """Hash a link's token, so that the database and its backups hold no link that works."""
    return hashlib.sha256(token.encode()).hexdigest()


def invite(connection: Connection, owner: Teacher) -> str:
    """Store a new invitation, and return the token for its link."""
    token, now = secrets.token_hex(16), time.time()
    invitations.delete_expired(connection, now)
    if invitations.count_open(connection, now) >= MAX_OPEN:
        raise BadInput(f"Up to {MAX_OPEN} links can be unused at once, so cancel them first.")
    invitations.add(connection, token_hash(token), owner.id, now + LIFETIME.total_seconds())
    return token


def is_open(connection: Connection, token: str) -> bool:
    return invitations.is_open(connection, token_hash(token), time.time())


def accept(database: Database, token: str, name: str, password: str) -> Teacher | None:
    """Make the account and use up the invitation in one write. None if it is no longer open."""
    password_hash = accounts.hashed(password)
    with database.write() as connection:
        if not is_open(connection, token):
            return None
        invitations.delete(connection, token_hash(token))
        return accounts.create(connection, name, password_hash)
