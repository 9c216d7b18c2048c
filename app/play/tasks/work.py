"""Storing a student's work on a task: each try, and the source that they hand in."""

import time

from sqlalchemy import Connection

from app.engine.coding.coding_task import CHECK, SOURCE
from app.engine.errors import BadInput
from app.engine.game import Move
from app.play import flow
from app.store.queries import hand_ins
from app.store.queries.hand_ins import Source
from app.store.queries.quotas import Quota

MAX_VERSIONS = 100
DAY = 24 * 60 * 60
PLAYERS_TRIES = Quota("tries by a player", 2_000_000, DAY)
VISITORS_TRIES = Quota("tries from an address", 20_000_000, DAY)
"""For those who are in no class, since a new cookie makes a new player."""


class TooMuchPasted(Exception):
    """The day's tries take all the room that they may."""


def status_of(refusal: BadInput | TooMuchPasted) -> int:
    return 422 if isinstance(refusal, BadInput) else 429


def count_size(connection: Connection, player: str, address: str | None, size: int) -> None:
    """Count text that is about to be stored against the day's limits."""
    for quota, who in [(PLAYERS_TRIES, player), (VISITORS_TRIES, address)]:
        if who is not None and not quota.spend(connection, who, size):
            raise TooMuchPasted(
                f"Recess saves up to {quota.limit:,} characters of tries a day, and that is used "
                "up. Keep your work in your own file, and send it tomorrow."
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
    count_size(connection, sent.player, address, size)
    made = flow.make_move(connection, play, sent, move).moves[-1]
    if move.skill in {SOURCE, CHECK}:
        hand_ins.add_source(connection, play.row.id, Source(made.made_at, notes, sent.typed))


def hand_in(
    connection: Connection, play: flow.Play, source: str, notes: list[str], address: str | None
) -> None:
    """Store a version of the source. It is no move, so it can follow the last one."""
    if play.access.paused:
        raise BadInput("This is paused, so your source was not handed in.")
    if source == hand_ins.get(connection, play.row.id).source:
        return
    if hand_ins.count_earlier(connection, play.row.id) + 1 >= MAX_VERSIONS:
        raise BadInput(f"You can hand in up to {MAX_VERSIONS} versions, and this is one more.")
    count_size(connection, str(play.row.player_id), address, len(source))
    hand_ins.add_source(connection, play.row.id, Source(time.time(), notes, source))
