"""A piece's trips across the board, and the figure of one."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import ClassVar

from app.engine.formatting import in_full
from app.engine.puzzles.chess.board import SQUARES, Square


@dataclass(frozen=True)
class Piece:
    name: str
    fewest: Callable[[str, str], int]
    """The worksheet's function."""
    moves: Callable[[Square], Iterable[Square]]
    """Where one move can land."""


@cache
def distances(piece: Piece, start: Square) -> Mapping[Square, int]:
    """Find the fewest moves to every square that can be reached."""
    fewest, queue = {start: 0}, [start]
    for square in queue:
        for landing in piece.moves(square):
            if landing not in fewest:
                fewest[landing] = fewest[square] + 1
                queue.append(landing)
    return dict(sorted(fewest.items()))


def ring(piece: Piece, start: Square, moves: int) -> list[Square]:
    return [square for square, fewest in distances(piece, start).items() if fewest == moves]


def shortest_path(piece: Piece, start: Square, end: Square) -> tuple[Square, ...]:
    """Find a shortest path, with both its ends. It is empty if there is none."""
    left = distances(piece, end)
    if start not in left:
        return ()
    path = [start]
    while path[-1] != end:
        path.append(min(ring(piece, path[-1], 1), key=left.__getitem__))
    return tuple(path)


def names(squares: Iterable[Square]) -> str:
    return in_full(square.name for square in squares)


def route(path: Iterable[Square]) -> str:
    return " → ".join(square.name for square in path)


@dataclass(frozen=True)
class Board:
    kind: ClassVar[str] = "board"
    squares: ClassVar[tuple[Square, ...]] = SQUARES
    piece: str
    start: Square
    end: Square
    path: tuple[Square, ...] = ()
    distances: Mapping[Square, int] = field(default_factory=dict)
    pick: bool = False
    """Whether a square is the answer, so that tapping one should type it."""
    hops: bool = False
    """Whether the piece can be hopped to the ring, in place of typing a count."""

    @property
    def alt(self) -> str:
        alt = (
            f"A chessboard with a {self.piece} on {self.start.name} and a ring on {self.end.name}."
        )
        if self.distances:
            alt += " Each square that it can reach shows the fewest moves to get there."
        return alt + (f" A shortest path is {route(self.path)}." if self.path else "")


def solved_board(piece: Piece, start: Square, end: Square) -> Board:
    return Board(piece.name, start, end, shortest_path(piece, start, end), distances(piece, start))
