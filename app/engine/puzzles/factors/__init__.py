"""Factors: every number that divides another."""

from functools import partial

from app.engine import answers
from app.engine.puzzles.factors import skills
from app.engine.puzzles.factors.task import TASK as TASK
from app.engine.puzzles.factors.worksheet import MAX_FACTORIZED, factorable, factorize
from app.engine.puzzles.shared.python_call import python_call
from app.engine.quiz.levels import level_quiz
from app.engine.workbench import Box, Workbench

GAME = level_quiz(
    slug="factors",
    title="Factors",
    tagline="What goes in exactly?",
    how_to_play=(
        "A factor divides a number with nothing left over. 1 and the number itself always do.",
        "They come in pairs: 12 is 1 × 12, 2 × 6 and 3 × 4.",
    ),
    levels=skills.SKILLS,
    workbench=Workbench(
        intro="Find every factor of a number, and see each pair as a rectangle.",
        boxes=(
            Box(
                name="n",
                label="Number",
                hint=f"Up to {MAX_FACTORIZED:,}.",
                reader=lambda typed, spelling: factorable(answers.whole_number(typed, spelling)),
            ),
        ),
        examples={"A dozen": ("12",), "A square": ("36",), "Prime?": ("91",), "A day": ("86400",)},
        solve=skills.listing,
        python=partial(python_call, factorize),
    ),
)
