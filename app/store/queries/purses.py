"""What a player keeps: their coins, the parts that they have bought, and their character."""

import time

from sqlalchemy import Connection

from app.store.queries import changes, plays, rows
from app.store.queries.changes import Topic
from app.store.tables import players, purchases, purses


def balance(connection: Connection, player: str | None) -> int:
    earned = rows.value(connection, purses.c.earned, player_id=player) or 0
    return int(earned - sum(rows.values(connection, purchases.c.price, player_id=player)))


def owned(connection: Connection, player: str | None) -> set[str]:
    """Fetch the ids of the parts that a player has bought."""
    return set(rows.values(connection, purchases.c.part, player_id=player))


def buy(connection: Connection, player: str, part: str, price: int) -> bool:
    """Buy a part if there are coins enough, and return whether it is owned. This is idempotent."""
    if part in owned(connection, player):
        return True
    if price > balance(connection, player):
        return False
    plays.ensure_player(connection, player, time.time())
    rows.add(connection, purchases, player_id=player, part=part, price=price)
    changes.announce(connection, Topic.PLAYER.of(player))
    return True


def character_of(connection: Connection, player: str | None) -> str | None:
    return rows.value(connection, players.c.character, id=player)


def set_character(connection: Connection, player: str, character: str | None) -> None:
    plays.ensure_player(connection, player, time.time())
    rows.change(connection, players, player, character=character)
    changes.announce(connection, Topic.PLAYER.of(player))
