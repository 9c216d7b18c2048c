"""Slips in naming the square that any piece stops on."""

from app.engine.mistakes import Mistake, Slip
from app.engine.puzzles.chess.trips import Piece

FIRST_MOVE_ONLY = Mistake(
    "first-move-only",
    "Only the first move works",
    "The piece can get to that square, but not from there to the goal. Check both moves.",
)
SECOND_MOVE_ONLY = Mistake(
    "second-move-only",
    "Only the second move works",
    "That square is one move from the goal, but not from the start. Check both moves.",
)


def stop_slips(piece: Piece) -> tuple[Slip, ...]:
    return (
        FIRST_MOVE_ONLY.when(lambda stop, start, end: stop and piece.fewest(start, stop) == 1),
        SECOND_MOVE_ONLY.when(lambda stop, start, end: stop and piece.fewest(stop, end) == 1),
    )
