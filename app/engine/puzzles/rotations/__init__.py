"""Rotations: one list, turned into another."""

from functools import partial

from app.engine.puzzles.rotations import skills
from app.engine.puzzles.rotations.task import TASK as TASK
from app.engine.puzzles.rotations.worksheet import check_cyclic_equality
from app.engine.puzzles.shared.lists import MAX_ITEMS, read_items
from app.engine.puzzles.shared.python_call import python_call
from app.engine.quiz.levels import level_quiz
from app.engine.workbench import Box, Workbench

GAME = level_quiz(
    slug="rotations",
    title="Rotations",
    tagline="Front to back until they match.",
    how_to_play=(
        "One move takes the second list's first item and puts it at the end.",
        "Count the moves until it matches the first list. Sometimes it never does.",
    ),
    levels=skills.SKILLS,
    workbench=Workbench(
        intro="Turn the second list, one item at a time, until it matches the first.",
        boxes=(
            Box(
                name="first",
                label="First list",
                hint=f"Up to {MAX_ITEMS:,} words or numbers, with commas between them. "
                "Capitals matter.",
                reader=read_items,
                long=True,
            ),
            Box(name="second", label="Second list", reader=read_items, long=True),
        ),
        examples={
            "The farm": ("chicken, rabbit, 9, dog, 7", "dog, 7, chicken, rabbit, 9"),
            "Already equal": ("1, 2, 3", "1, 2, 3"),
            "Backward": ("1, 2, 3, 4", "4, 3, 2, 1"),
        },
        solve=skills.solve,
        python=partial(python_call, check_cyclic_equality),
    ),
)
