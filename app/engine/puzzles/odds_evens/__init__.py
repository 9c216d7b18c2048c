"""Odds and Evens: which a list has more of."""

from functools import partial

from app.engine.formatting import with_thousands
from app.engine.messages import Math, _
from app.engine.puzzles.odds_evens import skills
from app.engine.puzzles.odds_evens.task import TASK as TASK
from app.engine.puzzles.odds_evens.worksheet import odd_even_counter
from app.engine.puzzles.shared.lists import MAX_ITEMS, read_numbers, write_items
from app.engine.puzzles.shared.python_call import python_call
from app.engine.quiz.levels import level_quiz
from app.engine.workbench import Box, Workbench

GAME = level_quiz(
    slug="odds-evens",
    title=_("Odds and Evens"),
    tagline=_("Two teams. Who wins?"),
    how_to_play=(
        _("Count the odd numbers and the even ones. The side with more wins, and it can be a tie."),
        _("It is how many there are that counts, not how big they are."),
    ),
    levels=skills.SKILLS,
    workbench=Workbench(
        intro=_("Sort a list into odds and evens, and see which pile is taller."),
        boxes=(
            Box(
                name="numbers",
                label=_("Whole numbers"),
                hint=_(
                    "Up to {most}, like {example}.",
                    most=with_thousands(MAX_ITEMS),
                    example=Math("3, -8, 21"),
                ),
                reader=partial(read_numbers, whole=True),
                writer=write_items,
                long=True,
            ),
        ),
        examples={
            _("Fibonacci"): (Math("1, 1, 2, 3, 5, 8, 13, 21, 34"),),
            _("Around zero"): (Math("-3, -2, -1, 0, 1, 2"),),
            _("Doubling"): (Math("1, 2, 4, 8, 16, 32"),),
        },
        solve=skills.solve,
        python=partial(python_call, odd_even_counter),
    ),
)
