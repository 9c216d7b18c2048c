"""Factors: every number that divides another."""

from functools import partial

from app.engine import answers
from app.engine.formatting import plain, with_thousands
from app.engine.messages import Math, _, all_of
from app.engine.puzzles.factors import skills
from app.engine.puzzles.factors.task import TASK as TASK
from app.engine.puzzles.factors.worksheet import MAX_FACTORIZED, factorable, factorize
from app.engine.puzzles.shared.python_call import python_call
from app.engine.quiz.levels import level_quiz
from app.engine.workbench import Box, Workbench

GAME = level_quiz(
    slug="factors",
    title=_("Factors"),
    tagline=_("What goes in exactly?"),
    how_to_play=(
        _("A factor divides a number with nothing left over. 1 and the number itself always do."),
        _("They come in pairs: 12 is {pairs}.", pairs=all_of([Math("1 × 12, 2 × 6"), "3 × 4"])),
    ),
    levels=skills.SKILLS,
    workbench=Workbench(
        intro=_("Find every factor of a number, and see each pair as a rectangle."),
        boxes=(
            Box(
                name="n",
                label=_("Number"),
                hint=_("Up to {most}.", most=with_thousands(MAX_FACTORIZED)),
                reader=lambda typed, spelling: factorable(answers.whole_number(typed, spelling)),
                writer=plain,
            ),
        ),
        examples={
            _("A dozen"): ("12",),
            _("A square"): ("36",),
            _("Prime?"): ("91",),
            _("A day"): ("86400",),
        },
        solve=skills.listing,
        python=partial(python_call, factorize),
    ),
)
