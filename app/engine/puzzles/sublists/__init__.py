"""Sublists: every list that some items can make."""

from functools import partial

from app.engine.puzzles.shared.lists import read_items
from app.engine.puzzles.shared.python_call import python_call
from app.engine.puzzles.sublists import skills
from app.engine.puzzles.sublists.task import TASK as TASK
from app.engine.puzzles.sublists.worksheet import make_sublists
from app.engine.quiz.levels import level_quiz
from app.engine.workbench import Box, Workbench

MAX_ON_WORKBENCH = 6

GAME = level_quiz(
    slug="sublists",
    title="Sublists",
    tagline="Line them up every way.",
    how_to_play=(
        "Pick one or more of the items and put them in a row. Each item can be used once.",
        "Order matters, so [1, 2] and [2, 1] differ. Lists that look the same count once.",
    ),
    levels=skills.SKILLS,
    workbench=Workbench(
        intro="Make every list that some items can make.",
        boxes=(
            Box(
                name="items",
                label="Items",
                hint=f"Up to {MAX_ON_WORKBENCH} words or numbers, with commas between them. "
                "Capitals matter.",
                reader=partial(read_items, most=MAX_ON_WORKBENCH),
            ),
        ),
        examples={
            "With a repeat": ("1, 2, 1",),
            "All different": ("a, b, c",),
            "Banana": ("b, a, n, a, n, a",),
        },
        solve=skills.list_all,
        python=partial(python_call, make_sublists),
    ),
)
