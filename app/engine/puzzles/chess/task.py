"""What the two chess tasks share."""

from collections.abc import Sequence
from functools import partial
from random import Random

from app.engine.coding.results import one_number
from app.engine.coding.spec import Domain, Fault, Function, fault
from app.engine.messages import Text, _, joined
from app.engine.puzzles.chess.board import SQUARES, Square
from app.engine.puzzles.chess.skills import draw_trip
from app.engine.puzzles.chess.trips import Piece, distances

NAMES = [square.name for square in SQUARES]
A_SQUARE = Domain(
    _("In this task {name} is a square such as {example}.", example="'a8'"),
    lambda value: value in NAMES,
)
THE_BOARD = _(
    "The board is 8 by 8. A square is named by its column, a to h, and its row, 1 to 8, like "
    "{example}. From a square to itself is 0.",
    example="'a8'",
)


def fewest(piece: Piece, start: str, end: str) -> int:
    """Count the fewest moves from cached distances, which is quick enough for hundreds of tests."""
    return distances(piece, Square.named(start)).get(Square.named(end), -1)


def function(piece: Piece, about: Text, lengths: Sequence[int], *edges: list[str]) -> Function:
    """Describe a piece's function. Its inputs have trips of these lengths, and these edge cases."""

    def draw(rng: Random) -> list[list[str]]:
        trips = [draw_trip(piece, [length], rng) for length in lengths]
        return [
            *trips,
            *edges,
            *(rng.sample(NAMES, 2) for _ in range(40 - len(trips) - len(edges))),
        ]

    return Function(
        name=piece.fewest.__name__,
        takes={"start": A_SQUARE, "end": A_SQUARE},
        about=joined([about, THE_BOARD]),
        right=partial(fewest, piece),
        draw=draw,
        read=one_number,
    )


def never_stays(piece: Piece, moves: int) -> Fault:
    return fault(
        "same-square",
        _("The same square not handled"),
        _("If start is end, no move is needed. Check that first."),
        _("What is the shortest trip of all?"),
        **{piece.fewest.__name__: lambda start, end: fewest(piece, start, end) or moves},
    )
