"""Two kinds of question for any piece: how many moves a trip takes, and where one stops."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from app.engine import answers
from app.engine.answers.units import HOPS
from app.engine.messages import Text, pgettext
from app.engine.mistakes import Mistake
from app.engine.puzzles.chess.board import SQUARES, Square
from app.engine.puzzles.chess.trips import Board, Piece, distances, names, ring, route, solved_board
from app.engine.puzzles.shared.python_call import python_call
from app.engine.quiz.kinds.parsed import Parsed, move_count
from app.engine.quiz.question import Button, Entry
from app.engine.quiz.skill import Exercise, Skill, Slips
from app.engine.spelling import Spelling
from app.engine.workbench import Box, Workbench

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

IMPOSSIBLE = Button("impossible", pgettext("answer", "impossible"))
UNITS = (HOPS, pgettext("typed: unit", "jump|jumps|step|steps"))
ONE_SQUARE = Entry(
    hint=f"Name one square by its letter and number, or answer {IMPOSSIBLE.label}.",
    buttons=(IMPOSSIBLE,),
)


def read_square(typed: str, spelling: Spelling) -> str:
    return answers.square(typed)


def draw_trip(piece: Piece, lengths: Sequence[int], rng: Random) -> list[str]:
    """Draw a trip whose count of moves is one of `lengths`, where -1 is no way."""
    length = rng.choice(lengths)  # first, since most pairs of squares share one or two lengths
    while True:
        start = rng.choice(SQUARES)
        away = distances(piece, start)
        if ends := [end for end in SQUARES if away.get(end, -1) == length]:
            return [start.name, rng.choice(ends).name]


def counting(
    piece: Piece, start: str, end: str, line: Entry, reasons: Sequence[str], slips: Slips
) -> Exercise:
    """Ask for a trip's moves. `reasons` say why none is shorter, or why there is none."""
    here, there = Square.named(start), Square.named(end)
    board = solved_board(piece, here, there)
    answer = move_count(board.distances.get(there), IMPOSSIBLE, line, UNITS)
    if here == there:
        steps = [f"It is on {end} already, which takes {answer.right}."]
    elif board.path:
        steps = [*reasons, f"{route(board.path)} takes {answer.right}."]
    else:
        steps = [*reasons, f"So the trip is {IMPOSSIBLE.label}."]
    return Exercise(
        ask=f"What is the smallest number of moves for a {piece.name} from {start} to {end}?",
        figure=Board(piece.name, here, there, hops=True),
        answer=answer,
        steps=steps,
        step_figures=[board],
        slips=slips,
    )


def same_trip(start: str, end: str) -> list[str]:
    """Tell counting questions apart by their squares alone, since two skills can draw the same."""
    return [start, end]


def stopping(piece: Piece, start: str, end: str) -> Exercise:
    here, there = Square.named(start), Square.named(end)
    after, before = ring(piece, here, 1), ring(piece, there, 1)
    stops = [square.name for square in after if square in before]
    answer, *others = stops or [IMPOSSIBLE.value]
    return Exercise(
        ask=f"A {piece.name} must go from {start} to {end} in two moves. "
        "Where can it stop on the way?",
        figure=Board(piece.name, here, there, pick=True),
        answer=Parsed(
            answer if stops else IMPOSSIBLE.label,
            ONE_SQUARE,
            answers.square_or_none,
            stops or [None],
        ),
        steps=[
            f"From {start}, one move reaches {names(after)}.",
            f"It can get to {end} from {names(before)}.",
            f"Both lists have {' and '.join(stops)}, so it can stop on {answer}."
            if stops
            else f"No square is in both lists, so in two moves it is {answer}.",
        ],
        step_figures=[solved_board(piece, here, there)],
        note=f"{others[0]} works too." if others else "",
        slips={
            FIRST_MOVE_ONLY: lambda stop: stop and Square.named(stop) in after,
            SECOND_MOVE_ONLY: lambda stop: stop and Square.named(stop) in before,
        },
    )


def stop_skill(id: str, piece: Piece, lengths: Sequence[int]) -> Skill:
    draw, work = partial(draw_trip, piece, lengths), partial(stopping, piece)
    return Skill(id, "Name the square on the way", draw, work, [FIRST_MOVE_ONLY, SECOND_MOVE_ONLY])


def workbench(
    piece: Piece, solve: Callable[..., Exercise], examples: dict[Text, tuple[Text, ...]]
) -> Workbench:
    return Workbench(
        intro=f"Find a {piece.name}'s shortest path, and its distance to every square.",
        boxes=(
            Box(name="start", label="From", reader=read_square),
            Box(name="end", label="To", reader=read_square),
        ),
        examples=examples,
        solve=solve,
        python=partial(python_call, piece.fewest),
    )
