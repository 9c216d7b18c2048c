"""Sublists: every list that some items can make."""

from functools import partial

from app.engine.messages import Math, _, pgettext
from app.engine.puzzles.shared.lists import items_hint, read_items, write_items
from app.engine.puzzles.shared.python_call import python_call
from app.engine.puzzles.sublists import skills
from app.engine.puzzles.sublists.task import TASK as TASK
from app.engine.puzzles.sublists.worksheet import make_sublists
from app.engine.quiz.levels import level_quiz
from app.engine.workbench import Box, Workbench

MAX_ON_WORKBENCH = 6

GAME = level_quiz(
    slug="sublists",
    title=_("Sublists"),
    tagline=_("Line them up every way."),
    how_to_play=(
        _("Pick one or more of the items and put them in a row. Each item can be used once."),
        _(
            "Order matters, so {one} and {other} differ. Lists that look the same count once.",
            **skills.TWO_ORDERS,
        ),
    ),
    levels=skills.SKILLS,
    workbench=Workbench(
        intro=_("Make every list that some items can make."),
        boxes=(
            Box(
                name="items",
                label=pgettext("of a list", "Items"),
                hint=items_hint(MAX_ON_WORKBENCH),
                reader=partial(read_items, most=MAX_ON_WORKBENCH),
                writer=write_items,
            ),
        ),
        examples={
            _("With a repeat"): (Math("1, 2, 1"),),
            _("All different"): (Math("a, b, c"),),
            _("Banana"): (Math("b, a, n, a, n, a"),),
        },
        solve=skills.list_all,
        python=partial(python_call, make_sublists),
    ),
)
