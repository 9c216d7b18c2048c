"""Rotations: one list, turned into another."""

from functools import partial

from app.engine.messages import Math, Text, _, joined, pgettext
from app.engine.puzzles.rotations import skills
from app.engine.puzzles.rotations.task import TASK as TASK
from app.engine.puzzles.rotations.worksheet import check_cyclic_equality
from app.engine.puzzles.shared.lists import MAX_ITEMS, items_hint, read_items, write_items
from app.engine.puzzles.shared.python_call import python_call
from app.engine.quiz.levels import level_quiz
from app.engine.workbench import Box, Workbench

FARM: list[Text] = [
    pgettext("animal", "chicken"),
    pgettext("animal", "rabbit"),
    "9",
    skills.ANIMAL_NAMES["dog"],
    "7",
]

GAME = level_quiz(
    slug="rotations",
    title=_("Rotations"),
    tagline=_("Front to back until they match."),
    how_to_play=(
        _("One move takes the second list's first item and puts it at the end."),
        _("Count the moves until it matches the first list. Sometimes it never does."),
    ),
    levels=skills.SKILLS,
    workbench=Workbench(
        intro=_("Turn the second list, one item at a time, until it matches the first."),
        boxes=(
            Box(
                name="first",
                label=_("First list"),
                hint=items_hint(MAX_ITEMS),
                reader=read_items,
                writer=write_items,
                long=True,
            ),
            Box(
                name="second",
                label=_("Second list"),
                reader=read_items,
                writer=write_items,
                long=True,
            ),
        ),
        examples={
            _("The farm"): (joined(FARM, Math(", ")), joined([*FARM[3:], *FARM[:3]], Math(", "))),
            _("Already equal"): (Math("1, 2, 3"), Math("1, 2, 3")),
            _("Backward"): (Math("1, 2, 3, 4"), Math("4, 3, 2, 1")),
        },
        solve=skills.solve,
        python=partial(python_call, check_cyclic_equality),
    ),
)
