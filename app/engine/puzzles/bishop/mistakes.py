"""Slips in counting a bishop's moves."""

from app.engine.mistakes import Mistake
from app.engine.puzzles.bishop.worksheet import minmoves
from app.engine.puzzles.chess.board import Square


def squares_apart(start: str, end: str) -> int:
    here, there = Square.named(start), Square.named(end)
    return max(abs(here.file - there.file), abs(here.rank - there.rank))


def in_line(start: str, end: str) -> bool:
    return start != end and (start[0] == end[0] or start[1] == end[1])


COLORS_IGNORED = Mistake(
    "colors-ignored",
    "The colors ignored",
    "A bishop stays on one color, so it never reaches a square of the other.",
)
ONE_DIAGONAL = Mistake(
    "one-diagonal-only",
    "Only one diagonal tried",
    "A bishop can turn. Any square of its own color is at most two moves away.",
)
SQUARES_COUNTED = Mistake(
    "squares-counted",
    "Squares counted instead of moves",
    "A whole slide along one diagonal is one move, however long it is.",
)

SLIPS = (
    COLORS_IGNORED.when(lambda given, start, end: given == 2 and minmoves(start, end) == -1),
    ONE_DIAGONAL.when(lambda given, start, end: given is None and minmoves(start, end) == 2),
    SQUARES_COUNTED.when(
        lambda given, start, end: minmoves(start, end) > 0 and given == squares_apart(start, end)
    ),
    Mistake(
        "moved-like-a-rook",
        "Moved like a rook",
        "A bishop can't go along a row or a column. It moves only on diagonals.",
    ).when(lambda given, start, end: given == 1 and in_line(start, end)),
)
