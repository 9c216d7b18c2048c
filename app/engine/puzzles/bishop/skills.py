"""A bishop's trips, worked out by colors first and then by diagonals."""

from dataclasses import replace
from functools import partial

from app.engine.messages import _
from app.engine.mistakes import Mistake
from app.engine.puzzles.bishop.worksheet import minmoves
from app.engine.puzzles.chess.board import SQUARES, Color, Square
from app.engine.puzzles.chess.skills import IMPOSSIBLE, counting, draw_trip, same_trip, stop_skill
from app.engine.puzzles.chess.trips import Piece, Wording
from app.engine.quiz.question import Entry, number_buttons
from app.engine.quiz.skill import Exercise, skill

COLORS_IGNORED = Mistake(
    "colors-ignored",
    _("The colors ignored"),
    _("A bishop stays on one color, so it never reaches a square of the other."),
)
ONE_DIAGONAL = Mistake(
    "one-diagonal-only",
    _("Only one diagonal tried"),
    _("A bishop can turn. Any square of its own color is at most two moves away."),
)
SQUARES_COUNTED = Mistake(
    "squares-counted",
    _("Squares counted instead of moves"),
    _("A whole slide along one diagonal is one move, however long it is."),
)
LIKE_A_ROOK = Mistake(
    "moved-like-a-rook",
    _("Moved like a rook"),
    _("A bishop can't go along a row or a column. It moves only on diagonals."),
)
MISTAKES = (COLORS_IGNORED, ONE_DIAGONAL, SQUARES_COUNTED, LIKE_A_ROOK)
# Buttons take less room than a keypad, which a board would push off a phone's screen.
LINE = Entry(
    template="hops",
    hint=_("Give a number, or answer {impossible}.", impossible=IMPOSSIBLE.label),
    buttons=(*number_buttons(0, 1, 2), IMPOSSIBLE),
)
COLORS = {
    (Color.DARK, Color.LIGHT): _("{start} is a dark square, and {end} is a light one."),
    (Color.LIGHT, Color.DARK): _("{start} is a light square, and {end} is a dark one."),
    (Color.DARK, Color.DARK): _("{start} and {end} are both dark squares, so there is a way."),
    (Color.LIGHT, Color.LIGHT): _("{start} and {end} are both light squares, so there is a way."),
}


def slides(here: Square) -> list[Square]:
    return [
        each for each in SQUARES if abs(each.file - here.file) == abs(each.rank - here.rank) > 0
    ]


BISHOP = Piece(
    "bishop",
    minmoves,
    slides,
    Wording(
        how_many=_("What is the smallest number of moves for a bishop from {start} to {end}?"),
        where_to_stop=_(
            "A bishop must go from {start} to {end} in two moves. Where can it stop on the way?"
        ),
        on_the_board=_("A chessboard with a bishop on {start} and a ring on {end}."),
        intro=_("Find a bishop's shortest path, and its distance to every square."),
        click_to_go=_("Click a square to go there, or click the bishop to move it."),
        click_to_stand=_("Now click where the bishop should stand."),
    ),
)


def squares_apart(start: str, end: str) -> int:
    here, there = Square.named(start), Square.named(end)
    return max(abs(here.file - there.file), abs(here.rank - there.rank))


@skill(
    "bishop/on-the-board",
    _("Count moves on the board"),
    partial(draw_trip, BISHOP, [1, 2, -1]),
    MISTAKES,
    identity=same_trip,
)
def on_the_board(start: str, end: str) -> Exercise:
    here, there, fewest = Square.named(start), Square.named(end), minmoves(start, end)
    across, up = abs(here.file - there.file), abs(here.rank - there.rank)
    if here.color != there.color:
        why = _("A diagonal is all one color, so a bishop never leaves its own.")
    elif across == up:
        why = _(
            "They are {across} across and {up} up or down from each other. "
            "Those are equal, so one diagonal joins them."
        )
    else:
        why = _(
            "They are {across} across and {up} up or down from each other. "
            "Those differ, so it must turn where their diagonals cross."
        )
    colors = COLORS[here.color, there.color]
    reasons = [colors.format(start=start, end=end), why.format(across=across, up=up)]
    slips = {
        COLORS_IGNORED: lambda given: given == 2 and fewest == -1,
        ONE_DIAGONAL: lambda given: given is None and fewest == 2,
        SQUARES_COUNTED: lambda given: given == squares_apart(start, end) and fewest > 0,
        LIKE_A_ROOK: lambda given: given == 1 and here != there and 0 in {across, up},
    }
    return counting(BISHOP, start, end, LINE, reasons, slips)


@skill(
    "bishop/blindfold",
    _("Blindfold, with no board"),
    partial(draw_trip, BISHOP, [0, *[1, 2, -1] * 5]),
    MISTAKES,
    identity=same_trip,
)
def blindfold(start: str, end: str) -> Exercise:
    return replace(on_the_board.work(start, end), figure=None)


SKILLS = (on_the_board, stop_skill("bishop/the-stop", BISHOP, [2, 2, 2, 2, -1]), blindfold)
