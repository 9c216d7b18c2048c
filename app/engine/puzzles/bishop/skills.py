"""A bishop's trips, worked out by colors first and then by diagonals."""

from dataclasses import replace
from functools import partial

from app.engine.mistakes import Mistake
from app.engine.puzzles.bishop.worksheet import minmoves
from app.engine.puzzles.chess.board import SQUARES, Square
from app.engine.puzzles.chess.skills import IMPOSSIBLE, counting, draw_trip, same_trip, stop_skill
from app.engine.puzzles.chess.trips import Piece
from app.engine.quiz.question import Entry, number_buttons
from app.engine.quiz.skill import Exercise, skill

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
LIKE_A_ROOK = Mistake(
    "moved-like-a-rook",
    "Moved like a rook",
    "A bishop can't go along a row or a column. It moves only on diagonals.",
)
MISTAKES = (COLORS_IGNORED, ONE_DIAGONAL, SQUARES_COUNTED, LIKE_A_ROOK)
# Buttons take less room than a keypad, which a board would push off a phone's screen.
LINE = Entry(
    template="hops",
    hint=f"Give a number, or answer {IMPOSSIBLE.label}.",
    buttons=(*number_buttons(0, 1, 2), IMPOSSIBLE),
)


def slides(here: Square) -> list[Square]:
    return [
        each for each in SQUARES if abs(each.file - here.file) == abs(each.rank - here.rank) > 0
    ]


BISHOP = Piece("bishop", minmoves, slides)


def squares_apart(start: str, end: str) -> int:
    here, there = Square.named(start), Square.named(end)
    return max(abs(here.file - there.file), abs(here.rank - there.rank))


@skill(
    "bishop/on-the-board",
    "Count moves on the board",
    partial(draw_trip, BISHOP, [1, 2, -1]),
    MISTAKES,
    identity=same_trip,
)
def on_the_board(start: str, end: str) -> Exercise:
    here, there, fewest = Square.named(start), Square.named(end), minmoves(start, end)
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
    slips = {
        COLORS_IGNORED: lambda given: given == 2 and fewest == -1,
        ONE_DIAGONAL: lambda given: given is None and fewest == 2,
        SQUARES_COUNTED: lambda given: given == squares_apart(start, end) and fewest > 0,
        LIKE_A_ROOK: lambda given: given == 1 and here != there and 0 in {across, up},
    }
    return counting(BISHOP, start, end, LINE, reasons, slips)


@skill(
    "bishop/blindfold",
    "Blindfold, with no board",
    partial(draw_trip, BISHOP, [0, *[1, 2, -1] * 5]),
    MISTAKES,
    identity=same_trip,
)
def blindfold(start: str, end: str) -> Exercise:
    return replace(on_the_board.work(start, end), figure=None)


SKILLS = (on_the_board, stop_skill("bishop/the-stop", BISHOP, [2, 2, 2, 2, -1]), blindfold)
