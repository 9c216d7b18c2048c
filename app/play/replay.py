"""A play's state, rebuilt from its stored verdicts. Nothing is read or marked again.

A class that shares a play makes thousands of moves in a lesson, so its replay is kept, and only
newer moves are added to it. The database says each time whether what is kept still holds.
"""

from functools import reduce
from typing import Any, NamedTuple

from sqlalchemy import Connection

from app.engine.game import Game, Move
from app.store import plays
from app.store.plays import MoveRow, PlayRow

MOST_KEPT = 64


class Replayed(NamedTuple):
    moves: tuple[MoveRow, ...]
    state: Any


kept: dict[tuple[str, int], Replayed] = {}


def as_move(m: MoveRow) -> Move:
    return Move(m.data, m.is_right, m.points, m.skill, m.level, m.mistake, m.player_id, m.typed)


def replayed(connection: Connection, game: Game[Any], row: PlayRow) -> Replayed:
    key = row.id, row.rewrites
    if earlier := kept.get(key):
        # Its last move is read again, since a reader can be behind, and a write can be undone.
        moves = plays.get_moves(connection, row.id, first=len(earlier.moves))
        if moves[:1] == earlier.moves[-1:]:
            return keep(key, carried_on(game, earlier, moves[1:]))
    found = carried_on(
        game, Replayed((), game.start(row.deal)), plays.get_moves(connection, row.id)
    )
    return keep(key, found) if row.player_id is None and found.moves else found


def carried_on(game: Game[Any], earlier: Replayed, moves: tuple[MoveRow, ...]) -> Replayed:
    return Replayed(earlier.moves + moves, reduce(game.play, map(as_move, moves), earlier.state))


def keep(key: tuple[str, int], found: Replayed) -> Replayed:
    if key not in kept and len(kept) >= MOST_KEPT:
        kept.clear()
    kept[key] = found
    return found
