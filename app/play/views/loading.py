"""Loading the play that a request names, for whoever may have it."""

from typing import Any

from flask import abort, current_app, request
from sqlalchemy import Connection

from app.engine.game import Game
from app.extensions import database
from app.play import flow
from app.play.access import Access, AccessRule
from app.play.screen import Screen, screen
from app.store import plays
from app.store.plays import PlayRow


def find(
    connection: Connection, game: Game[Any], play_id: str, *, to_move: bool
) -> tuple[PlayRow, Access]:
    rule: AccessRule = current_app.extensions["play_access"]
    row = plays.get_play(connection, play_id)
    access = rule(connection, row) if row and row.game == game.slug else None
    if row is None or access is None or (to_move and access.watching):
        abort(404)
    if row.version > game.version:
        abort(409, "This game was saved by a newer Recess. Update Recess to open it.")
    return row, access


def opened(connection: Connection, game: Game[Any], row: PlayRow, access: Access) -> flow.Play:
    part = request.values.get("part") if game.homework else None
    return flow.replay(connection, game, row, access, part)


def load(connection: Connection, game: Game[Any], play_id: str, *, to_move: bool) -> flow.Play:
    return opened(connection, game, *find(connection, game, play_id, to_move=to_move))


def look_at(game: Game[Any], play_id: str, loaded: flow.Play | None = None) -> Screen:
    with database().read() as connection:
        play = loaded or load(connection, game, play_id, to_move=False)
        return screen(connection, play)
