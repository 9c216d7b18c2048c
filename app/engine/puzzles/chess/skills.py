"""Two kinds of question for any piece: how many moves a trip takes, and where one stops."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from app.engine import answers
from app.engine.answers.units import HOPS
from app.engine.messages import Text, _, all_of, ngettext, pgettext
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
    _("Only the first move works"),
    _("The piece can get to that square, but not from there to the goal. Check both moves."),
)
SECOND_MOVE_ONLY = Mistake(
    "second-move-only",
    _("Only the second move works"),
    _("That square is one move from the goal, but not from the start. Check both moves."),
)

IMPOSSIBLE = Button("impossible", pgettext("answer", "impossible"))
UNITS = (HOPS, pgettext("typed: unit", "jump|jumps|step|steps"))
ONE_SQUARE = Entry(
    hint=_(
        "Name one square by its letter and number, or answer {impossible}.",
        impossible=IMPOSSIBLE.label,
    ),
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
    piece: Piece, start: str, end: str, line: Entry, reasons: Sequence[Text], slips: Slips
) -> Exercise:
    """Ask for a trip's moves. `reasons` say why none is shorter, or why there is none."""
    here, there = Square.named(start), Square.named(end)
    board = solved_board(piece, here, there)
    answer = move_count(board.distances.get(there), IMPOSSIBLE, line, UNITS)
    steps: list[Text]
    if here == there:
        steps = [_("It is on {square} already, which takes 0 moves.", square=end)]
    elif board.path:
        takes = ngettext(
            "{route} takes {count} move.", "{route} takes {count} moves.", len(board.path) - 1
        )
        steps = [*reasons, takes.format(route=route(board.path))]
    else:
        steps = [*reasons, _("So the trip is impossible.")]
    return Exercise(
        ask=piece.wording.how_many.format(start=start, end=end),
        figure=Board(piece, here, there, hops=True),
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
        ask=piece.wording.where_to_stop.format(start=start, end=end),
        figure=Board(piece, here, there, pick=True),
        answer=Parsed(
            answer if stops else IMPOSSIBLE.label,
            ONE_SQUARE,
            answers.square_or_none,
            stops or [None],
        ),
        steps=[
            _("From {start}, one move reaches {squares}.", start=start, squares=names(after)),
            _("It can get to {end} from {squares}.", end=end, squares=names(before)),
            _(
                "Both lists have {squares}, so it can stop on {stop}.",
                squares=all_of(stops),
                stop=answer,
            )
            if stops
            else _("No square is in both lists, so in two moves it is impossible."),
        ],
        step_figures=[solved_board(piece, here, there)],
        note=_("{square} works too.", square=others[0]) if others else "",
        slips={
            FIRST_MOVE_ONLY: lambda stop: stop and Square.named(stop) in after,
            SECOND_MOVE_ONLY: lambda stop: stop and Square.named(stop) in before,
        },
    )


def stop_skill(id: str, piece: Piece, lengths: Sequence[int]) -> Skill:
    draw, work = partial(draw_trip, piece, lengths), partial(stopping, piece)
    return Skill(
        id, _("Name the square on the way"), draw, work, [FIRST_MOVE_ONLY, SECOND_MOVE_ONLY]
    )


def workbench(
    piece: Piece, solve: Callable[..., Exercise], examples: dict[Text, tuple[Text, ...]]
) -> Workbench:
    return Workbench(
        intro=piece.wording.intro,
        boxes=(
            Box(name="start", label=pgettext("square", "From"), reader=read_square),
            Box(name="end", label=pgettext("square", "To"), reader=read_square),
        ),
        examples=examples,
        solve=solve,
        python=partial(python_call, piece.fewest),
    )
