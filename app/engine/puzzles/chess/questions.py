"""Two kinds of question for any piece: how many moves a trip takes, and where one stops."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from random import Random

from app.engine import answers
from app.engine.mistakes import Slip
from app.engine.puzzles.chess import mistakes
from app.engine.puzzles.chess.board import SQUARES, Square
from app.engine.puzzles.chess.trips import (
    IMPOSSIBLE,
    Board,
    Piece,
    distances,
    names,
    ring,
    solved_board,
)
from app.engine.puzzles.shared.levels import AnswerForm, Level, Question
from app.engine.puzzles.shared.python_call import python_call
from app.engine.workbench import Box, Solution, Workbench

Solver = Callable[[str, str], Solution]
UNITS = ("moves", "jumps", "hops", "steps")


def draw_trip(piece: Piece, lengths: Sequence[int], rng: Random) -> list[str]:
    """Draw a trip, and its length first, since most pairs of squares share one or two lengths."""
    length = rng.choice(lengths)
    while True:
        start = rng.choice(SQUARES)
        away = distances(piece, start)
        if ends := [end for end in SQUARES if away.get(end, -1) == length]:
            return [start.name, rng.choice(ends).name]


def counting_level(
    piece: Piece,
    solve: Solver,
    slips: Sequence[Slip],
    *,
    skill: str,
    name: str,
    lengths: Sequence[int],
    board: bool,
) -> Level:
    """Build a level that asks for a count of moves, one of `lengths`, where -1 is no way."""
    may_fail = -1 in lengths
    # Buttons take less room than a keypad, which a board would push off a phone's screen.
    choices = ("0", "1", "2", IMPOSSIBLE) if may_fail else tuple("123456")

    def pose(start: str, end: str) -> Question:
        return Question(
            ask=f"What is the smallest number of moves for a {piece.name} from {start} to {end}?",
            hint=f"Give a number, or answer {IMPOSSIBLE}." if may_fail else "Give a number.",
            form=AnswerForm(None, choices=choices),
            sketch=Board(piece.name, Square.named(start), Square.named(end), hops=True)
            if board
            else None,
        )

    def is_right(given: Fraction | None, start: str, end: str) -> bool:
        return given == distances(piece, Square.named(start)).get(Square.named(end))

    return Level(
        id=skill,
        name=name,
        draw=partial(draw_trip, piece, lengths),
        pose=pose,
        identity=lambda start, end: [start, end],  # two levels can draw the same trip
        solve=solve,
        read=lambda typed, *_: answers.count_or_none(typed, units=UNITS),
        is_right=is_right,
        slips=slips,
    )


def stops(piece: Piece, start: str, end: str) -> list[str]:
    before = ring(piece, Square.named(end), 1)
    return [square.name for square in ring(piece, Square.named(start), 1) if square in before]


def pose_stop(piece: Piece, start: str, end: str) -> Question:
    return Question(
        ask=f"A {piece.name} must go from {start} to {end} in two moves. "
        "Where can it stop on the way?",
        hint=f"Name one square by its letter and number, or answer {IMPOSSIBLE}.",
        form=AnswerForm(None, choices=(IMPOSSIBLE,)),
        sketch=Board(piece.name, Square.named(start), Square.named(end), pick=True),
    )


def solve_stop(piece: Piece, start: str, end: str) -> Solution:
    first, last = Square.named(start), Square.named(end)
    answer, *others = stops(piece, start, end) or [IMPOSSIBLE]
    steps = (
        f"From {start}, one move reaches {names(ring(piece, first, 1))}.",
        f"It can get to {end} from {names(ring(piece, last, 1))}.",
        f"No square is in both lists, so in two moves it is {answer}."
        if answer == IMPOSSIBLE
        else f"Both lists have {' and '.join([answer, *others])}, so it can stop on {answer}.",
    )
    note = f"{others[0]} works too." if others else ""
    return Solution(answer, steps, (solved_board(piece, first, last),), note)


def stop_level(piece: Piece, *, lengths: Sequence[int]) -> Level:
    def is_right(square: str | None, start: str, end: str) -> bool:
        right = stops(piece, start, end)
        return square in right if right else square is None

    return Level(
        id="the-stop",
        name="Name the square on the way",
        draw=partial(draw_trip, piece, lengths),
        pose=partial(pose_stop, piece),
        solve=partial(solve_stop, piece),
        read=lambda typed, *_: answers.square_or_none(typed),
        is_right=is_right,
        slips=mistakes.stop_slips(piece),
    )


def workbench(piece: Piece, solve: Solver, examples: dict[str, tuple[str, ...]]) -> Workbench:
    return Workbench(
        intro=f"Find a {piece.name}'s shortest path, and its distance to every square.",
        boxes=(
            Box(name="start", label="From", reader=answers.square),
            Box(name="end", label="To", reader=answers.square),
        ),
        examples=examples,
        solve=solve,
        python=partial(python_call, piece.fewest),
    )
