"""A play's state, rebuilt from its stored verdicts. Nothing is read or marked again.

A play that is going on keeps its replay, and only newer moves are added to it: a class that shares
one makes thousands in a lesson. The database says each time whether what is kept still holds.
"""

from functools import reduce
from typing import Any, NamedTuple

from sqlalchemy import Connection

from app.engine.game import Game, Move
from app.store import plays
from app.store.plays import MoveRow, PlayRow, Status

CACHE_SIZE = 2048
LARGEST_DEAL = 2000  # characters


class Replayed(NamedTuple):
    moves: tuple[MoveRow, ...]
    state: Any


cache: dict[tuple[str, int], Replayed] = {}


def as_move(m: MoveRow) -> Move:
    return Move(m.data, m.is_right, m.points, m.skill, m.level, m.mistake, m.player_id, m.typed)


def replayed(connection: Connection, game: Game[Any], row: PlayRow) -> Replayed:
    if earlier := cache.get((row.id, row.rewrites)):
        # Its last move is checked, since a reader can be behind, and a write can be undone.
        last = earlier.moves[-1]
        if (last.position, last.made_at) == (row.move_count, row.updated_at):
            return earlier
        moves = plays.get_moves(connection, row.id, first=last.position)
        if moves[:1] == (last,):
            return keep(game, row, carried_on(game, earlier, moves[1:]))
    moves = plays.get_moves(connection, row.id) if row.move_count else ()
    return keep(game, row, carried_on(game, Replayed((), game.start(row.deal)), moves))


def carried_on(game: Game[Any], earlier: Replayed, moves: tuple[MoveRow, ...]) -> Replayed:
    return Replayed(earlier.moves + moves, reduce(game.play, map(as_move, moves), earlier.state))


def keep(game: Game[Any], row: PlayRow, found: Replayed) -> Replayed:
    key = row.id, row.rewrites
    was_kept = cache.pop(key, None)
    if found.moves and row.status is Status.PLAYING and (was_kept or is_worth_keeping(game, row)):
        if len(cache) >= CACHE_SIZE:
            cache.clear()
        cache[key] = found
    return found


def is_worth_keeping(game: Game[Any], row: PlayRow) -> bool:
    """A state holds its deal, and a task's all that was pasted, so large ones would add up."""
    return row.player_id is None or not (game.homework or len(str(row.deal)) > LARGEST_DEAL)
