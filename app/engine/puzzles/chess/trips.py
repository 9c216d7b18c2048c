"""A piece's trips across the board, and the figure of one."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import ClassVar, NamedTuple

from app.engine.messages import Message, Text, _, joined
from app.engine.puzzles.chess.board import SQUARES, Square
from app.engine.quiz.question import StandIn


class Wording(NamedTuple):
    """The sentences that name a piece."""

    how_many: Message
    where_to_stop: Message
    on_the_board: Message
    intro: Message
    click_to_go: Message
    click_to_stand: Message


@dataclass(frozen=True, eq=False)
class Piece:
    id: str
    """What the board's template and script know it by."""
    fewest: Callable[[str, str], int]
    """The worksheet's function."""
    moves: Callable[[Square], Iterable[Square]]
    """Where one move can land."""
    wording: Wording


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
    return ", ".join(square.name for square in squares)


def route(path: Iterable[Square]) -> str:
    return " → ".join(square.name for square in path)


@dataclass(frozen=True)
class Board(StandIn):
    kind: ClassVar[str] = "board"
    squares: ClassVar[tuple[Square, ...]] = SQUARES
    piece: Piece
    start: Square
    end: Square
    path: tuple[Square, ...] = ()
    distances: Mapping[Square, int] = field(default_factory=dict)
    pick: bool = False
    """Whether a square is the answer, so that tapping one should type it."""
    hops: bool = False
    """Whether the piece can be hopped to the ring, in place of typing a count."""

    @property
    def alt(self) -> Text:
        told = [self.piece.wording.on_the_board.format(start=self.start.name, end=self.end.name)]
        if self.distances:
            told.append(_("Each square that it can reach shows the fewest moves to get there."))
        if self.path:
            told.append(_("A shortest path is {route}.", route=route(self.path)))
        return joined(told)


def solved_board(piece: Piece, start: Square, end: Square) -> Board:
    return Board(piece, start, end, shortest_path(piece, start, end), distances(piece, start))
