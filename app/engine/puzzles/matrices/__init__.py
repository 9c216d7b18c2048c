"""Matrices: the product of two square matrices."""

from fractions import Fraction
from functools import partial

from app.engine import answers
from app.engine.errors import BadInput
from app.engine.puzzles.matrices import skills
from app.engine.puzzles.matrices.task import TASK as TASK
from app.engine.puzzles.matrices.worksheet import mmult, side
from app.engine.puzzles.shared.lists import MAX_LIST_TEXT
from app.engine.puzzles.shared.python_call import python_call
from app.engine.quiz.levels import level_quiz
from app.engine.spelling import Spelling
from app.engine.workbench import Box, Workbench

MAX_SIDE = 10


def read_matrix(typed: str, spelling: Spelling) -> list[Fraction]:
    """Read rows, or one flat list."""
    too_big = BadInput(f"A matrix can be up to {MAX_SIDE}×{MAX_SIDE} here.")
    if len(typed) > MAX_LIST_TEXT:
        raise too_big
    rows = answers.groups(typed, spelling, whole=False, longest=MAX_LIST_TEXT)
    entries = [entry for row in rows for entry in row]
    if len(entries) > MAX_SIDE**2:
        raise too_big
    if len(rows) > 1 and any(len(row) != len(rows) for row in rows):
        raise BadInput(f"A square matrix with {len(rows)} rows needs {len(rows)} numbers in each.")
    side(entries)
    return entries


GAME = level_quiz(
    slug="matrices",
    title="Matrices",
    tagline="Rows meet columns.",
    how_to_play=(
        "Each entry of a product comes from one row of the first matrix and one column of the "
        "second.",
        "Multiply their numbers in pairs and add: the row 1, 2 and the column 5, 7 give "
        "1 × 5 + 2 × 7 = 19.",
    ),
    levels=skills.SKILLS,
    workbench=Workbench(
        intro=f"Multiply two square matrices of up to {MAX_SIDE}×{MAX_SIDE}.",
        boxes=(
            Box(
                name="a",
                label="First matrix",
                hint="One row on each line, or all the numbers on one.",
                reader=read_matrix,
                long=True,
            ),
            Box(name="b", label="Second matrix", reader=read_matrix, long=True),
        ),
        examples={
            "Two by two": ("1 2\n3 4", "5 6\n7 8"),
            "The other way around": ("5 6\n7 8", "1 2\n3 4"),
            "Three by three": ("1 2 3\n4 5 6\n7 8 9", "9 8 7\n6 5 4\n3 2 1"),
            "The identity": ("2 -1\n0.5 7", "1 0\n0 1"),
        },
        solve=skills.solve,
        python=partial(python_call, mmult),
    ),
)
