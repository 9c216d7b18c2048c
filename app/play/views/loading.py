"""Loading the play that a request names, for whoever may have it."""

import time
from collections.abc import Callable
from typing import Any

from flask import abort, current_app
from sqlalchemy import Connection

from app.engine.game import Game
from app.engine.messages import _
from app.extensions import database
from app.play import flow
from app.play.access import Access, AccessRule
from app.play.dealing import FORMAT
from app.play.screen import Screen, screen
from app.store.queries import clocks, plays
from app.store.queries.plays import PlayRow

ScreenMaker = Callable[[Connection, flow.Play], Screen]
"""`screen`, or a function that adds to it what one family's pages need."""


def find(
    connection: Connection, game: Game[Any], play_id: str, *, to_move: bool
) -> tuple[PlayRow, Access]:
    """Fetch a play's row, or answer 404 if this browser may not see it, or move in it."""
    rule: AccessRule = current_app.extensions["play_access"]
    row = plays.get_play(connection, play_id)
    access = rule(connection, row) if row and row.game == game.slug else None
    if row is None or access is None or (to_move and access.watching):
        abort(404)
    if row.version > FORMAT:
        abort(409, _("This game was saved by a newer Recess. Update Recess to open it."))
    return row, access


def load(connection: Connection, game: Game[Any], play_id: str, *, to_move: bool) -> flow.Play:
    """Find a play, and replay it."""
    return flow.replay(connection, game, *find(connection, game, play_id, to_move=to_move))


def look_at(game: Game[Any], play_id: str, gather: ScreenMaker = screen) -> Screen:
    """Gather a play's screen. Time is up only once that is stored, as an outage is given back."""
    with database().read() as connection:
        row, access = find(connection, game, play_id, to_move=False)
        if flow.as_of_now(row).status is row.status:
            return gather(connection, flow.replay(connection, game, row, access))
    with database().write() as connection:
        clocks.time_out(connection, time.time())
        return gather(connection, load(connection, game, play_id, to_move=False))
