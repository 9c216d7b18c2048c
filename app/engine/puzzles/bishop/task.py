"""Bishop as a programming task."""

from app.engine.coding.spec import FunctionTask, fault, fault_of
from app.engine.messages import _
from app.engine.puzzles.bishop.skills import (
    BISHOP,
    COLORS_IGNORED,
    ONE_DIAGONAL,
    SQUARES_COUNTED,
    squares_apart,
)
from app.engine.puzzles.bishop.worksheet import minmoves
from app.engine.puzzles.chess.task import function, never_stays

ABOUT = _(
    "Return the fewest moves that take a bishop from start to end on an empty board, or -1 if "
    "there is no way. A bishop moves any number of squares along a diagonal."
)


def rising_only(start: str, end: str) -> int:
    falling = (start[0] < end[0]) != (start[1] < end[1])
    return 2 if minmoves(start, end) == 1 and falling else minmoves(start, end)


TASK = FunctionTask(
    functions=(function(BISHOP, ABOUT, [2, -1, 1, 0], ["a1", "h8"], ["h1", "a8"]),),
    examples=("assert minmoves('a8', 'a6') == 2", "assert minmoves('a7', 'a6') == -1"),
    hints=(
        _(
            "Draw a board, put a bishop on it, and write in every square how many moves it takes "
            "to get there. How many different answers do you see?"
        ),
        _(
            "A bishop stays on one color, and reaches any square of that color in at most two "
            "moves. So you need no search, only how many columns and how many rows apart the "
            "squares are. ord() turns a letter into a number."
        ),
        _(
            "Turn each square into a column number and a row number.\n"
            "Find how many columns apart and how many rows apart they are, ignoring minus signs.\n"
            "If both gaps are 0, no move is needed.\n"
            "If the gaps are equal, the squares share a diagonal.\n"
            "If the gaps add up to an odd number, the colors differ.\n"
            "Any other trip needs one turn."
        ),
    ),
    faults=(
        fault_of(
            COLORS_IGNORED,
            _("Some trips can't be made."),
            minmoves=lambda start, end: 2 if minmoves(start, end) == -1 else minmoves(start, end),
        ),
        fault_of(
            ONE_DIAGONAL,
            _("Try a trip that needs a turn."),
            minmoves=lambda start, end: -1 if minmoves(start, end) == 2 else minmoves(start, end),
        ),
        fault_of(
            SQUARES_COUNTED,
            _("Try a long trip."),
            minmoves=lambda start, end: (
                squares_apart(start, end) if minmoves(start, end) > 0 else minmoves(start, end)
            ),
        ),
        fault(
            "rising-only",
            _("Only one direction of diagonal"),
            _("On the other diagonal one difference is negative. Compare them with abs()."),
            _("Diagonals run two ways. Try one move along each."),
            minmoves=rising_only,
        ),
        never_stays(BISHOP, 1),
    ),
)
