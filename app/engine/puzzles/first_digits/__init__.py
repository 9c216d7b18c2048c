"""First Digits: numbers grouped by how they start."""

from functools import partial

from app.engine.formatting import in_full
from app.engine.puzzles.first_digits import skills
from app.engine.puzzles.first_digits.task import TASK as TASK
from app.engine.puzzles.first_digits.worksheet import group_by_first
from app.engine.puzzles.shared.lists import MAX_ITEMS, read_numbers
from app.engine.puzzles.shared.python_call import python_call
from app.engine.quiz.levels import level_quiz
from app.engine.workbench import Box, Workbench

GAME = level_quiz(
    slug="first-digits",
    title="First Digits",
    tagline="Sort them by how they start.",
    how_to_play=(
        "Numbers that start with the same digit go in one group: 80 and 8 do, and 9 stands alone.",
        "A minus sign doesn't count, and 0.5 starts with 0. Any order is fine.",
    ),
    levels=skills.SKILLS,
    workbench=Workbench(
        intro="Sort a list into piles by first digit.",
        boxes=(
            Box(
                name="numbers",
                label="Numbers",
                hint=f"Up to {MAX_ITEMS:,}, with a comma and a space between them.",
                reader=read_numbers,
                long=True,
            ),
        ),
        examples={
            "Eight numbers": ("80, 9, 8, 107, 65, 601, 1009, 600019",),
            "Signs and decimals": ("-42, 4.2, 0.42, 7, -0.7",),
            "Why so many ones?": (in_full(2**n for n in range(20)),),
        },
        solve=skills.solve,
        python=partial(python_call, group_by_first),
    ),
)
