"""Storing a student's work on a task: each try, and the source that they hand in."""

import time

from sqlalchemy import Connection

from app.engine.coding.coding_task import SOURCE
from app.engine.errors import BadInput
from app.engine.game import Move
from app.play import flow
from app.store import hand_ins
from app.store.quotas import Quota

DAY = 24 * 60 * 60
PLAYERS_TRIES = Quota("tries by a player", 2_000_000, DAY)
VISITORS_TRIES = Quota("tries from an address", 20_000_000, DAY)
"""For those who are in no class, since a new cookie makes a new player."""


class TooMuchPasted(Exception):
    """The day's tries take all the room that they may."""


def count_try(connection: Connection, quota: Quota, who: str, size: int) -> None:
    if not quota.spend(connection, who, size):
        raise TooMuchPasted(
            f"Recess saves up to {quota.limit:,} characters of tries a day, and that is used up. "
            "Keep your work in your own file, and send it tomorrow."
        )


def save_try(
    connection: Connection,
    play: flow.Play,
    sent: flow.Submission,
    move: Move,
    notes: list[str],
    address: str | None,
) -> None:
    """Store a try that has been judged, unless it was stored meanwhile.

    `address` is a visitor's. `notes` go with a try at a whole program, which is also handed in.
    """
    if not flow.is_new_move(play, sent):
        return
    size = len(sent.typed) + len(str(move.data))
    count_try(connection, PLAYERS_TRIES, sent.player, size)
    if address is not None:
        count_try(connection, VISITORS_TRIES, address, size)
    flow.make_move(connection, play, sent, move)
    if move.skill == SOURCE:
        hand_in(connection, play, sent.typed, notes)


def hand_in(connection: Connection, play: flow.Play, source: str, notes: list[str]) -> None:
    """Store source in place of any earlier. It is no move, so it can follow the last one."""
    if play.access.paused:
        raise BadInput("This is paused, so your source was not handed in.")
    hand_ins.change(connection, play.row.id, source=source, notes=notes, handed_at=time.time())
