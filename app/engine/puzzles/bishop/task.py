"""Bishop as a programming task."""

from app.engine.coding.task import Task, fault, fault_of
from app.engine.puzzles.bishop.mistakes import (
    COLORS_IGNORED,
    ONE_DIAGONAL,
    SQUARES_COUNTED,
    squares_apart,
)
from app.engine.puzzles.bishop.solution import BISHOP
from app.engine.puzzles.bishop.worksheet import minmoves
from app.engine.puzzles.chess.task import function, never_stays


def rising_only(start: str, end: str) -> int:
    falling = (start[0] < end[0]) != (start[1] < end[1])
    return 2 if minmoves(start, end) == 1 and falling else minmoves(start, end)


TASK = Task(
    functions=(
        function(BISHOP, ", or -1 if there is no way", [2, -1, 1, 0], ["a1", "h8"], ["h1", "a8"]),
    ),
    examples=("assert minmoves('a8', 'a6') == 2", "assert minmoves('a7', 'a6') == -1"),
    faults=(
        fault_of(
            COLORS_IGNORED,
            "Some trips can't be made.",
            minmoves=lambda start, end: 2 if minmoves(start, end) == -1 else minmoves(start, end),
        ),
        fault_of(
            ONE_DIAGONAL,
            "Try a trip that needs a turn.",
            minmoves=lambda start, end: -1 if minmoves(start, end) == 2 else minmoves(start, end),
        ),
        fault_of(
            SQUARES_COUNTED,
            "Try a long trip.",
            minmoves=lambda start, end: (
                squares_apart(start, end) if minmoves(start, end) > 0 else minmoves(start, end)
            ),
        ),
        fault(
            "rising-only",
            "Only one direction of diagonal",
            "On the other diagonal one difference is negative. Compare them with abs().",
            "Diagonals run two ways. Try one move along each.",
            minmoves=rising_only,
        ),
        never_stays(BISHOP, 1),
    ),
)
