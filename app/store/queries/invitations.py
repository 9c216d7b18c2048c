"""Invitations: one row for each link that has not been used, under a hash of its token."""

from sqlalchemy import Connection, func, select

from app.store.tables import invitations


def add(connection: Connection, token_hash: str, teacher_id: str, expires_at: float) -> None:
    values = {"token_hash": token_hash, "teacher_id": teacher_id, "expires_at": expires_at}
    connection.execute(invitations.insert(), values)


def is_open(connection: Connection, token_hash: str, now: float) -> bool:
    query = select(invitations.c.token_hash).where(
        invitations.c.token_hash == token_hash, invitations.c.expires_at > now
    )
    return connection.scalar(query) is not None


def count_open(connection: Connection, now: float) -> int:
    return connection.scalar(select(func.count()).where(invitations.c.expires_at > now)) or 0


def delete(connection: Connection, token_hash: str) -> None:
    connection.execute(invitations.delete().where(invitations.c.token_hash == token_hash))


def delete_expired(connection: Connection, now: float) -> None:
    connection.execute(invitations.delete().where(invitations.c.expires_at <= now))


def delete_made_by(connection: Connection, teacher_id: str) -> None:
    connection.execute(invitations.delete().where(invitations.c.teacher_id == teacher_id))


def delete_all_but(connection: Connection, teacher_id: str) -> None:
    """Delete the invitations that any other teacher made."""
    connection.execute(invitations.delete().where(invitations.c.teacher_id != teacher_id))
