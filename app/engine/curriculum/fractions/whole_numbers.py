"""Whole numbers written as fractions, and fractions that are whole numbers."""

from dataclasses import replace
from random import Random
from typing import Any

from app.engine.curriculum.fractions.meaning import BOTTOMS, line_for
from app.engine.curriculum.fractions.mistakes import BOTTOM_COPIED
from app.engine.curriculum.fractions.writing import (
    ALL_PARTS,
    MOST_WHOLES,
    SO,
    WHAT_NUMBER,
    WHOLE_IS,
    gap_in,
)
from app.engine.messages import _, ngettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.parts import Parts
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.skill import EASY, MIDDLE, Exercise, Variant, leveled

ADDED_OR_TAKEN = Mistake(
    "added-or-subtracted",
    _("The two numbers added or subtracted"),
    _("Each whole is a group of equal parts. Think in groups."),
)


def draw_wholes(level: int, rng: Random) -> list[Any]:
    return [rng.randint(1 + level // 2, 3 + level), rng.choice([1, *BOTTOMS[level]]), level == EASY]


def to_fraction(wholes: int, bottom: int, has_picture: bool) -> Exercise:
    top = wholes * bottom
    model = Parts(top, bottom, "circle")
    counting = ALL_PARTS.format(sum=f"{wholes} × {bottom} = {top}")
    total = ngettext("So {count} whole is {fraction}", "So {count} wholes are {fraction}", wholes)
    return Exercise(
        ask=WHAT_NUMBER,
        given=f"{wholes} = ?/{bottom}",
        figure=model if has_picture else None,
        answer=gap_in(f"?/{bottom}", top),
        steps=[
            WHOLE_IS.format(fraction=f"{bottom}/{bottom}"),
            *([counting] if min(wholes, bottom) > 1 else []),
            total.format(fraction=f"{top}/{bottom}"),
        ],
        step_figures=[model],
        slips={ADDED_OR_TAKEN: wholes + bottom} | ({BOTTOM_COPIED: bottom} if wholes > 1 else {}),
    )


def to_wholes(wholes: int, bottom: int, has_picture: bool) -> Exercise:
    top = wholes * bottom
    model = Parts(top, bottom, "circle")
    return Exercise(
        ask=_("What whole number is this equal to?"),
        given=f"{top}/{bottom}",
        figure=model if has_picture else None,
        answer=Number(wholes),
        steps=[
            WHOLE_IS.format(fraction=f"{bottom}/{bottom}"),
            *([MOST_WHOLES.format(sum=f"{top} ÷ {bottom} = {wholes}")] if wholes > 1 else []),
            SO.format(sum=f"{top}/{bottom} = {wholes}"),
        ],
        step_figures=[model],
        slips={BOTTOM_COPIED: bottom, ADDED_OR_TAKEN: top - bottom},
    )


def draw_point(level: int, rng: Random) -> list[Any]:
    return [rng.randint(1, 2 + level), rng.choice([2, 3, 4])]


def on_a_line(wholes: int, bottom: int) -> Exercise:
    line = line_for(wholes * bottom, bottom, dots=[wholes])
    return replace(to_fraction(wholes, bottom, False), figure=line, step_figures=[])


SKILLS = (
    leveled(
        "3.NF.A.3c",
        "fractions/whole-numbers",
        _("Whole numbers as fractions"),
        [BOTTOM_COPIED, ADDED_OR_TAKEN],
        fraction=Variant(draw_wholes, to_fraction),
        whole=Variant(draw_wholes, to_wholes),
        line=Variant(draw_point, on_a_line, levels=(EASY, MIDDLE)),
    ),
)
