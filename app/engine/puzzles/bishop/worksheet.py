"""The fewest moves for a bishop on an empty board."""

from app.engine.puzzles.chess.board import Square


def minmoves(start: str, end: str) -> int:
    """Count a bishop's fewest moves from one square to another, or return -1 if there is no way.

    >>> minmoves("a8", "a6"), minmoves("a7", "a6")
    (2, -1)
    """
    here, there = Square.named(start), Square.named(end)
    if here == there:
        return 0
    if here.color != there.color:
        return -1  # a diagonal is all one color
    if abs(here.file - there.file) == abs(here.rank - there.rank):
        return 1
    return 2  # a diagonal from each square meets the other's on the board
