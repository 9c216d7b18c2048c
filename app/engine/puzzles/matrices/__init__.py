"""Matrices: the product of two square matrices."""

from fractions import Fraction
from functools import partial

from app.engine import answers
from app.engine.errors import BadInput
from app.engine.formatting import in_full
from app.engine.messages import Math, _
from app.engine.puzzles.matrices import skills
from app.engine.puzzles.matrices.task import TASK as TASK
from app.engine.puzzles.matrices.worksheet import mmult, side
from app.engine.puzzles.shared.lists import MAX_LIST_TEXT, write_number
from app.engine.puzzles.shared.python_call import python_call
from app.engine.quiz.levels import level_quiz
from app.engine.spelling import Spelling
from app.engine.workbench import Box, Workbench

MAX_SIDE = 10


def read_matrix(typed: str, spelling: Spelling) -> list[Fraction]:
    """Read rows, or one flat list."""
    too_big = BadInput(_("A matrix can be up to {size} here.", size=skills.size(MAX_SIDE)))
    if len(typed) > MAX_LIST_TEXT:
        raise too_big
    rows = answers.groups(typed, spelling, whole=False, longest=MAX_LIST_TEXT)
    entries = [entry for row in rows for entry in row]
    if len(entries) > MAX_SIDE**2:
        raise too_big
    if len(rows) > 1 and any(len(row) != len(rows) for row in rows):
        raise BadInput(
            _("A square matrix with {side} rows needs {side} numbers in each.", side=len(rows))
        )
    side(entries)
    return entries


def write_matrix(entries: list[Fraction]) -> Math:
    n = side(entries)
    rows = [list(map(write_number, entries[start : start + n])) for start in range(0, n * n, n)]
    return Math("\n".join(in_full([row]) for row in rows))


GAME = level_quiz(
    slug="matrices",
    title=_("Matrices"),
    tagline=_("Rows meet columns."),
    how_to_play=(
        _(
            "Each entry of a product comes from one row of the first matrix and one column of the "
            "second."
        ),
        _(
            "Multiply their numbers in pairs and add: the row {row} and the column {column} give "
            "{sum}.",
            row=in_full([1, 2]),
            column=in_full([5, 7]),
            sum="1 × 5 + 2 × 7 = 19",
        ),
    ),
    levels=skills.SKILLS,
    workbench=Workbench(
        intro=_("Multiply two square matrices of up to {size}.", size=skills.size(MAX_SIDE)),
        boxes=(
            Box(
                name="a",
                label=_("First matrix"),
                hint=_("One row on each line, or all the numbers on one."),
                reader=read_matrix,
                writer=write_matrix,
                long=True,
            ),
            Box(
                name="b",
                label=_("Second matrix"),
                reader=read_matrix,
                writer=write_matrix,
                long=True,
            ),
        ),
        examples={
            _("Two by two"): ("1 2\n3 4", "5 6\n7 8"),
            _("The other way around"): ("5 6\n7 8", "1 2\n3 4"),
            _("Three by three"): ("1 2 3\n4 5 6\n7 8 9", "9 8 7\n6 5 4\n3 2 1"),
            _("The identity"): (Math("2 -1\n0.5 7"), "1 0\n0 1"),
        },
        solve=skills.solve,
        python=partial(python_call, mmult),
    ),
)
