"""First Digits: numbers grouped by how they start."""

from functools import partial

from app.engine.formatting import in_full, with_thousands
from app.engine.messages import Math, _
from app.engine.puzzles.first_digits import skills
from app.engine.puzzles.first_digits.task import TASK as TASK
from app.engine.puzzles.first_digits.worksheet import group_by_first
from app.engine.puzzles.shared.lists import MAX_ITEMS, read_numbers, write_items
from app.engine.puzzles.shared.python_call import python_call
from app.engine.quiz.levels import level_quiz
from app.engine.workbench import Box, Workbench

GAME = level_quiz(
    slug="first-digits",
    title=_("First Digits"),
    tagline=_("Sort them by how they start."),
    how_to_play=(
        _(
            "Numbers that start with the same digit go in one group: "
            "80 and 8 do, and 9 stands alone."
        ),
        _(
            "A minus sign doesn't count, and {example} starts with 0. Any order is fine.",
            example=skills.HALF,
        ),
    ),
    levels=skills.SKILLS,
    workbench=Workbench(
        intro=_("Sort a list into piles by first digit."),
        boxes=(
            Box(
                name="numbers",
                label=_("Numbers"),
                hint=_(
                    "Up to {most}, like {example}.",
                    most=with_thousands(MAX_ITEMS),
                    example=Math("80, -9, 0.5"),
                ),
                reader=read_numbers,
                writer=write_items,
                long=True,
            ),
        ),
        examples={
            _("Eight numbers"): (Math("80, 9, 8, 107, 65, 601, 1009, 600019"),),
            _("Signs and decimals"): (Math("-42, 4.2, 0.42, 7, -0.7"),),
            _("Why so many ones?"): (in_full(2**n for n in range(20)),),
        },
        solve=skills.solve,
        python=partial(python_call, group_by_first),
    ),
)
