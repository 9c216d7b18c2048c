"""What a fraction is: equal parts of a whole, and a place on a number line."""

from fractions import Fraction
from random import Random
from typing import Any, Literal

from app.engine.curriculum.fractions.mistakes import (
    OTHER_PARTS,
    PART_TO_PART,
    TICKS_COUNTED,
    UPSIDE_DOWN,
    WHOLES_JOINED,
)
from app.engine.messages import _, ngettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.number_line import Jump, NumberLine
from app.engine.quiz.figures.parts import Parts
from app.engine.quiz.kinds.notations import shown_as
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.kinds.on_line import OnLine
from app.engine.quiz.kinds.shade import Shade
from app.engine.quiz.skill import HARD, Exercise, Variant, leveled

BOTTOMS = ((2, 3, 4), (4, 6, 8), (3, 4, 6, 8))
"""The denominators of grade 3, by level."""
ONE_PART = _("One whole has {parts} equal parts, so each part is {unit}.")
STORIES = (
    (
        _("A pizza is cut into {parts} equal slices. You eat {some}. What fraction do you eat?"),
        _("A pizza is cut into {parts} equal slices. You eat {some}. What fraction is left?"),
    ),
    (
        _("A fence has {parts} equal boards. You paint {some}. What fraction do you paint?"),
        _("A fence has {parts} equal boards. You paint {some}. What fraction is not painted?"),
    ),
    (
        _("A garden has {parts} equal rows. You water {some}. What fraction do you water?"),
        _("A garden has {parts} equal rows. You water {some}. What fraction is still dry?"),
    ),
    (
        _("A ribbon is cut into {parts} equal pieces. You use {some}. What fraction do you use?"),
        _("A ribbon is cut into {parts} equal pieces. You use {some}. What fraction is left?"),
    ),
)
"""Each is asked about the parts that are taken, or about the rest. A story's place is stored."""
FOR_FEW_PARTS = (0, 3)
"""The places of the stories that make sense with only two or three parts."""


def draw_fraction(level: int, rng: Random) -> list[Any]:
    """Draw a numerator and a denominator. Only a hard one is more than 1."""
    bottom = rng.choice(BOTTOMS[level])
    return [rng.randint(1, bottom - 1) + bottom * (level == HARD), bottom]


def draw_picture(level: int, rng: Random) -> list[Any]:
    return [*draw_fraction(level, rng), rng.choice(["bar", "circle"])]


def as_parts(top: int, bottom: int) -> Number:
    """Ask for a fraction that is shown as it was counted, though any equal one is right."""
    return Number(Fraction(top, bottom), shown_as(f"{top}/{bottom}"))


def miscounts(top: int, bottom: int) -> dict[Mistake, Fraction]:
    if top > bottom:
        return {WHOLES_JOINED: Fraction(top, 2 * bottom), UPSIDE_DOWN: Fraction(bottom, top)}
    slips = {UPSIDE_DOWN: Fraction(bottom, top), PART_TO_PART: Fraction(top, bottom - top)}
    return slips if 2 * top == bottom else slips | {OTHER_PARTS: Fraction(bottom - top, bottom)}


def name_shaded(top: int, bottom: int, shape: Literal["bar", "circle"]) -> Exercise:
    counted = ngettext(
        "{count} part is shaded, which is {answer}",
        "{count} parts are shaded, which is {answer}",
        top,
    )
    return Exercise(
        ask=_("Each shape is one whole. What fraction is shaded?")
        if top > bottom
        else _("What fraction is shaded?"),
        figure=Parts(top, bottom, shape),
        answer=(answer := as_parts(top, bottom)),
        steps=[
            ONE_PART.format(parts=bottom, unit=f"1/{bottom}"),
            counted.format(answer=answer.right),
        ],
        slips=miscounts(top, bottom),
    )


def shade(top: int, bottom: int, shape: Literal["bar", "circle"]) -> Exercise:
    answer = Shade(Parts(top, bottom, shape), is_given=True)
    ask = (
        _("Each shape is one whole. Shade {fraction}.") if top > bottom else _("Shade {fraction}.")
    )
    return Exercise(
        ask=ask.format(fraction=f"{top}/{bottom}"),
        answer=answer,
        steps=[
            ONE_PART.format(parts=bottom, unit=f"1/{bottom}"),
            _("The numerator says how many parts to shade: {answer}", answer=answer.right),
        ],
        step_figures=[answer.solved],
        slips={OTHER_PARTS: -top % bottom} if 2 * top != bottom else {},
    )


def draw_story(level: int, rng: Random) -> list[Any]:
    """Draw a story. An easy one asks about the parts taken, and a hard one about the rest."""
    parts, is_rest = rng.choice(BOTTOMS[level]), rng.random() < level / HARD
    wording = rng.randrange(len(STORIES)) if parts > 3 else rng.choice(FOR_FEW_PARTS)
    some = rng.choice([n for n in range(1, parts) if not is_rest or 2 * n != parts])
    return [wording, some, parts, is_rest]


def story(wording: int, some: int, parts: int, is_rest: bool) -> Exercise:
    answer = as_parts(top := parts - some if is_rest else some, parts)
    rest = [_("Count the other parts: {sum}", sum=f"{parts} − {some} = {top}")] * is_rest
    return Exercise(
        ask=STORIES[wording][is_rest].format(parts=parts, some=some),
        answer=answer,
        steps=[
            ONE_PART.format(parts=parts, unit=f"1/{parts}"),
            *rest,
            _("So {some} out of {parts} is {answer}", some=top, parts=parts, answer=answer.right),
        ],
        step_figures=[Parts(top, parts, each=f"1/{parts}")],
        slips=miscounts(top, parts),
    )


def line_for(top: int, bottom: int, **marks: Any) -> NumberLine:
    wholes = range(top // bottom + 2)
    return NumberLine(0, wholes[-1], Fraction(1, bottom), labeled=wholes, **marks)


def counted_out(top: int, bottom: int) -> dict[str, Any]:
    """Work a fraction out on a number line, as an exercise's steps and their figure."""
    fraction, place = f"{top}/{bottom}", Fraction(top, bottom)
    from_zero = ngettext(
        "Count {count} space from 0 to reach {fraction}",
        "Count {count} spaces from 0 to reach {fraction}",
        top,
        fraction=fraction,
    )
    each = _("From 0 to 1 there are {parts} equal spaces, so each is {unit}.")
    return {
        "steps": [each.format(parts=bottom, unit=f"1/{bottom}"), from_zero],
        "step_figures": [line_for(top, bottom, jumps=[Jump(0, place, fraction)], dots=[place])],
    }


def read_point(top: int, bottom: int) -> Exercise:
    wholes = {WHOLES_JOINED: Fraction(top, 2 * bottom)} if top > bottom else {}
    return Exercise(
        ask=_("What fraction is at point A?"),
        figure=line_for(top, bottom, points={"A": Fraction(top, bottom)}),
        answer=as_parts(top, bottom),
        slips={
            TICKS_COUNTED: lambda given: given * (bottom + 1) in {top, top + 1},
            UPSIDE_DOWN: Fraction(bottom, top),
            **wholes,
        },
        **counted_out(top, bottom),
    )


def mark_point(top: int, bottom: int) -> Exercise:
    return Exercise(
        ask=_("Mark {number} on the number line.", number=f"{top}/{bottom}"),
        answer=OnLine(Fraction(top, bottom), line_for(top, bottom), is_given=True),
        slips={TICKS_COUNTED: Fraction(top - 1, bottom)},
        **counted_out(top, bottom),
    )


SKILLS = (
    leveled(
        "3.NF.A.1",
        "fractions/parts-of-a-whole",
        _("Name and shade fractions"),
        [OTHER_PARTS, PART_TO_PART, UPSIDE_DOWN, WHOLES_JOINED],
        named=Variant(draw_picture, name_shaded),
        shade=Variant(draw_picture, shade),
    ),
    leveled(
        "3.NF.A.1",
        "fractions/part-stories",
        _("Fractions in stories"),
        [OTHER_PARTS, PART_TO_PART, UPSIDE_DOWN],
        story=Variant(draw_story, story),
    ),
    leveled(
        "3.NF.A.2ab",
        "fractions/on-a-line",
        _("Fractions on a number line"),
        [TICKS_COUNTED, UPSIDE_DOWN, WHOLES_JOINED],
        read=Variant(draw_fraction, read_point),
        mark=Variant(draw_fraction, mark_point),
    ),
)
