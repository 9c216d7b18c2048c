"""Rebuilding a play's state from its stored moves. Nothing is read or marked again.

A play that a class shares gets thousands of moves in a lesson, so its replay is cached, and only
newer moves are added to it. The cache is checked against the database each time.
"""

from functools import reduce
from threading import Lock
from typing import Any, NamedTuple

from cachetools import LRUCache
from sqlalchemy import Connection

from app.engine.asked import question_key
from app.engine.game import Game, Move
from app.store.queries import plays
from app.store.queries.plays import MoveRow, PlayRow


class Replayed(NamedTuple):
    moves: tuple[MoveRow, ...]
    state: Any


cache: LRUCache[tuple[str, int], Replayed] = LRUCache(128)
lock = Lock()


def replayed(connection: Connection, game: Game[Any], row: PlayRow) -> Replayed:
    """Return the play's moves, and the state that they lead to."""
    if not row.move_count:
        return Replayed((), game.start(row.deal))
    if row.player_id:
        return from_the_start(connection, game, row)
    found = from_the_cache(connection, game, row) or from_the_start(connection, game, row)
    with lock:
        cache[row.id, row.rewrites] = found
    return found


def from_the_start(connection: Connection, game: Game[Any], row: PlayRow) -> Replayed:
    return extended(game, Replayed((), game.start(row.deal)), plays.get_moves(connection, row.id))


def from_the_cache(connection: Connection, game: Game[Any], row: PlayRow) -> Replayed | None:
    """Extend the cached replay, unless this transaction does not have its last move.

    That happens when a reader is behind the cache, or when the move was rolled back.
    """
    with lock:
        earlier = cache.get((row.id, row.rewrites))
    if earlier:
        last = earlier.moves[-1]
        moves = plays.get_moves(connection, row.id, first=last.position)
        if moves[:1] == (last,):
            return extended(game, earlier, moves[1:])
    return None


def extended(game: Game[Any], earlier: Replayed, moves: tuple[MoveRow, ...]) -> Replayed:
    return Replayed(earlier.moves + moves, reduce(game.play, map(as_move, moves), earlier.state))


def as_move(m: MoveRow) -> Move:
    return Move(m.data, m.is_right, m.points, m.skill, m.level, m.mistake, m.player_id, m.typed)


def as_row(move: Move, position: int, turn: int, made_at: float) -> MoveRow:
    marked = move.data, move.right, move.points, move.skill, move.level, move.mistake
    return MoveRow(position, move.by, turn, question_key(move), move.typed, *marked, made_at)
