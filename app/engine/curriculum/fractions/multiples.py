"""A whole number times a fraction, as a count of unit fractions."""

from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.fractions.meaning import line_for
from app.engine.curriculum.fractions.mistakes import (
    ADDED_FOR_TIMES,
    BOTTOM_COPIED,
    UPSIDE_DOWN,
)
from app.engine.curriculum.fractions.writing import (
    ALL_PARTS,
    GRADE_4,
    SO,
    WHAT_NUMBER,
    any_form,
    counted,
    equation,
    proper,
)
from app.engine.messages import _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.number_line import Jump, NumberLine
from app.engine.quiz.figures.parts import Parts
from app.engine.quiz.figures.tapes import Tape, TapeDiagram
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

BOTH_MULTIPLIED = Mistake(
    "both-multiplied",
    _("The top and the bottom both multiplied"),
    _("That gives an equal fraction. Multiply only the numerator."),
)
BOTTOM_MULTIPLIED = Mistake(
    "denominator-multiplied",
    _("The denominator multiplied"),
    _("There are more parts, but they keep their size. Multiply only the numerator."),
)
WHOLES_MISSED = Mistake(
    "wholes-missed", _("The wholes left out"), _("Count the parts in the wholes too.")
)
ONE_GROUP = Mistake(
    "one-fraction-counted",
    _("The parts of only one group counted"),
    _("The whole number says how many groups of those parts there are."),
)
OF_MULTIPLES = (BOTH_MULTIPLIED, BOTTOM_MULTIPLIED, ADDED_FOR_TIMES)
COPIES = _("That is {count} parts of size {unit}.")


def draw_units(level: int, rng: Random) -> list[Any]:
    """Draw a fraction that is no whole number. A hard one is written as a mixed number."""
    bottom = rng.choice(GRADE_4[level])
    tops = range(bottom if level == HARD else 2, bottom * (2 if level == EASY or bottom > 8 else 3))
    return [rng.choice([top for top in tops if top % bottom]), bottom, level]


def how_many_units(top: int, bottom: int, level: int) -> Exercise:
    fraction = counted(top, bottom) if level == HARD else f"{top}/{bottom}"
    wholes, rest = divmod(top, bottom)
    parts = f"{wholes} × {bottom} + {rest}" if wholes > 1 else f"{bottom} + {rest}"
    return Exercise(
        ask=WHAT_NUMBER,
        given=f"{fraction} = ? × 1/{bottom}",
        figure=Parts(top, bottom) if level == EASY else None,
        answer=Number(top, COUNT),
        steps=[
            *([ALL_PARTS.format(sum=f"{parts} = {top}")] if level == HARD else []),
            COPIES.format(count=top, unit=f"1/{bottom}"),
            SO.format(sum=equation(fraction, f"{top}/{bottom}", f"{top} × 1/{bottom}")),
        ],
        step_figures=[Parts(top, bottom, each=f"1/{bottom}")],
        slips={BOTTOM_COPIED: bottom} | ({WHOLES_MISSED: top % bottom} if level == HARD else {}),
    )


def which_product(top: int, bottom: int, level: int) -> Exercise:
    answer = Choose(
        f"{top} × 1/{bottom}",
        {UPSIDE_DOWN: f"{bottom} × 1/{top}", ADDED_FOR_TIMES: f"{top} + 1/{bottom}"},
        f"{bottom} + 1/{top}",
    )
    line = line_for(top, bottom, jumps=[Jump(0, Fraction(top, bottom))])
    return Exercise(
        ask=_("Which of these does the model show?"),
        figure=line if level == HARD else Parts(top, bottom, "circle"),
        answer=answer,
        steps=[
            COPIES.format(count=top, unit=f"1/{bottom}"),
            SO.format(sum=f"{top}/{bottom} = {answer.right}"),
        ],
    )


def draw_multiple(level: int, rng: Random) -> list[Any]:
    """Draw a count and a fraction that is no unit fraction. A hard one may be more than 1."""
    wholes = int(level == HARD and rng.random() < 0.5)
    bottoms = GRADE_4[EASY if wholes else level]
    top, bottom = drawn(lambda: proper(rng, bottoms, wholes), lambda top, bottom: top > 1)
    return [rng.randint(2 + level, 4 + 2 * level), top, bottom]


def in_jumps(count: int, top: int, bottom: int) -> NumberLine:
    size = Fraction(top, bottom)
    jumps = [Jump(n * size, (n + 1) * size, f"{top}/{bottom}") for n in range(count)]
    return line_for(count * top, bottom, jumps=jumps)


def multiple(count: int, top: int, bottom: int) -> Exercise:
    size, parts, given = Fraction(top, bottom), count * top, f"{count} × {top}/{bottom}"
    answer = any_form(count * size, counted(parts, bottom))
    counting = _("Count the parts of size {unit}: {sum}", unit=f"1/{bottom}")
    return Exercise(
        given=given,
        answer=answer,
        steps=[
            counting.format(sum=f"{count} × {top} = {parts}")
            if top > 1
            else COPIES.format(count=count, unit=f"1/{bottom}"),
            SO.format(sum=equation(given, f"{parts}/{bottom}", answer.right)),
        ],
        step_figures=[TapeDiagram([Tape([f"{top}/{bottom}"] * count, f"{parts}/{bottom}")])],
        slips={
            BOTH_MULTIPLIED: size,
            BOTTOM_MULTIPLIED: size / count,
            ADDED_FOR_TIMES: lambda typed: typed in {count + size, Fraction(count + top, bottom)},
        },
    )


def multiple_on_a_line(count: int, top: int, bottom: int) -> Exercise:
    return replace(
        multiple(count, top, bottom), figure=in_jumps(count, top, bottom), step_figures=[]
    )


def as_units(count: int, top: int, bottom: int) -> Exercise:
    worked = multiple(count, top, bottom)
    return replace(
        worked,
        ask=WHAT_NUMBER,
        given=f"{worked.given} = ? × 1/{bottom}",
        answer=Number(count * top, COUNT),
        steps=[worked.steps[0], SO.format(sum=f"{worked.given} = {count * top} × 1/{bottom}")],
        slips={ADDED_FOR_TIMES: count + top, ONE_GROUP: top},
    )


SKILLS = (
    leveled(
        "4.NF.B.4a",
        "fractions/unit-multiples",
        _("Multiples of unit fractions"),
        [BOTTOM_COPIED, WHOLES_MISSED, UPSIDE_DOWN, ADDED_FOR_TIMES],
        missing=Variant(draw_units, how_many_units),
        model=Variant(draw_units, which_product),
    ),
    leveled(
        "4.NF.B.4b",
        "fractions/times-a-whole",
        _("Multiply fractions by whole numbers"),
        [*OF_MULTIPLES, ONE_GROUP],
        line=Variant(draw_multiple, multiple_on_a_line, levels=(EASY,)),
        product=Variant(draw_multiple, multiple, levels=(MIDDLE, HARD)),
        units=Variant(draw_multiple, as_units, levels=(MIDDLE, HARD)),
    ),
)
