"""What plays have paid, the badges that were earned, and each class's goal."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, Table, select

from app.store.queries import rows
from app.store.tables import badges, class_goals, classes, earnings, purses, room_members, students


class PurseRow(NamedTuple):
    earned: int = 0
    record: Any = None


class Earning(NamedTuple):
    position: int = 0
    coins: int = 0
    latest: int = 0


class BadgeRow(NamedTuple):
    badge: str
    play_id: str
    is_seen: bool


class GoalRow(NamedTuple):
    coins: int = 0
    next_step: int = 0
    reached_by: int = 0


def purse_of(connection: Connection, player: str | None) -> PurseRow:
    return rows.get(connection, purses, PurseRow, player_id=player) or PurseRow(record={})


def earning(connection: Connection, player: str | None, play_id: str) -> Earning:
    return rows.get(connection, earnings, Earning, player_id=player, play_id=play_id) or Earning()


def coins_in_room(connection: Connection, room_id: str) -> dict[str, int]:
    """Fetch what each student's latest play in a room has paid, if their class shows rewards."""
    is_theirs = (earnings.c.player_id == room_members.c.player_id) & (
        earnings.c.play_id == room_members.c.play_id
    )
    query = (
        select(earnings.c.player_id, earnings.c.coins)
        .join_from(room_members, earnings, is_theirs)
        .join(students, students.c.id == earnings.c.player_id)
        .join(classes)
        .where(room_members.c.room_id == room_id, classes.c.has_rewards)
    )
    return dict(connection.execute(query).all())


def badges_of(connection: Connection, player: str | None) -> list[BadgeRow]:
    return rows.find(connection, badges, BadgeRow, player_id=player)


def award(connection: Connection, player: str, badge: str, play_id: str) -> None:
    """Give a player a badge, unless they have it."""
    if not rows.value(connection, badges.c.badge, player_id=player, badge=badge):
        rows.add(connection, badges, player_id=player, badge=badge, play_id=play_id, is_seen=False)


def note_badges_seen(connection: Connection, player: str) -> None:
    connection.execute(badges.update().where(badges.c.player_id == player).values(is_seen=True))


def goal_in(connection: Connection, class_id: str, week: str) -> GoalRow:
    return rows.get(connection, class_goals, GoalRow, class_id=class_id, week=week) or GoalRow()


def count_joined(connection: Connection, class_id: str) -> int:
    """Count a class's students, less the names on its roster that nobody has used."""
    return len(rows.values(connection, students.c.id, class_id=class_id, claimed=True))


def move_rows(connection: Connection, source: str, target: str, *tables: Table) -> None:
    """Give one player's rows in some tables to another, and drop those that the other has too."""
    for table in tables:
        _player, key = table.primary_key
        taken = select(table.alias("theirs").c[key.name]).filter_by(player_id=target)
        moving = table.update().where(table.c.player_id == source, key.not_in(taken))
        connection.execute(moving.values(player_id=target))
        rows.delete(connection, table, player_id=source)
