"""Colors first, and then diagonals."""

from app.engine.puzzles.bishop.worksheet import minmoves
from app.engine.puzzles.chess.board import SQUARES, Square
from app.engine.puzzles.chess.trips import Piece, trip
from app.engine.workbench import Solution


def slides(here: Square) -> list[Square]:
    return [
        each for each in SQUARES if abs(each.file - here.file) == abs(each.rank - here.rank) > 0
    ]


BISHOP = Piece("bishop", minmoves, slides)


def solve(start: str, end: str) -> Solution:
    here, there = Square.named(start), Square.named(end)
    across, up = abs(here.file - there.file), abs(here.rank - there.rank)
    apart = f"They are {across} across and {up} up or down from each other"
    if here.color != there.color:
        reasons = [
            f"{start} is a {here.color} square, and {end} is a {there.color} one.",
            "A diagonal is all one color, so a bishop never leaves its own.",
        ]
    else:
        reasons = [
            f"{start} and {end} are both {here.color} squares, so there is a way.",
            f"{apart}. Those are equal, so one diagonal joins them."
            if across == up
            else f"{apart}. Those differ, so it must turn where their diagonals cross.",
        ]
    return trip(BISHOP, here, there, reasons)
