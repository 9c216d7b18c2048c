"""A fraction as a sum of others, and as a mixed number."""

from fractions import Fraction
from itertools import pairwise
from random import Random
from typing import Any

from app.engine.curriculum.fractions.mistakes import TEN_PARTS
from app.engine.curriculum.fractions.writing import (
    ALL_PARTS,
    AS_FRACTION,
    AS_MIXED,
    GRADE_4,
    SO,
    TAKE_AWAY,
    THE_ANSWER,
    WHAT_NUMBER,
    WHOLE_IS,
    counted,
    equation,
    gap_in,
    wholes_made,
)
from app.engine.messages import Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.parts import Parts
from app.engine.quiz.figures.tapes import Tape, TapeDiagram
from app.engine.quiz.kinds.choose import ChooseAll
from app.engine.quiz.kinds.notations import IMPROPER, MIXED_ONLY, shown_as
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

BOTTOM_SPLIT = Mistake(
    "denominator-split",
    _("The denominator split too"),
    _("The parts keep their size, so the denominator stays the same."),
)
TERM_MISSED = Mistake(
    "term-missed",
    _("A part of the sum left out"),
    _("All the numerators together must make the total."),
)
WHOLE_AS_PART = Mistake(
    "whole-as-one-part",
    _("A whole counted as one part"),
    _("The denominator says how many parts make one whole."),
)
PARTS_LOST = Mistake(
    "extra-parts-lost",
    _("The extra parts left out"),
    _("Count the parts in the wholes, and then add the other parts."),
)
WHOLES_FOR_PARTS = Mistake(
    "wholes-and-parts-swapped",
    _("The wholes and the parts swapped"),
    _("The full groups are the wholes. What is left over is the numerator."),
)


def split(top: int, count: int, rng: Random) -> list[int]:
    cuts = [0, *sorted(rng.sample(range(1, top), count - 1)), top]
    return [end - start for start, end in pairwise(cuts)]


def sum_of(tops: list[int], bottom: int) -> str:
    return " + ".join(f"{top}/{bottom}" for top in tops)


def draw_total(level: int, rng: Random) -> tuple[int, int]:
    """Draw a fraction that splits in several ways. A hard one is a mixed number."""
    bottom = rng.choice(GRADE_4[HARD])
    return (
        bottom + rng.randrange(1, bottom) if level == HARD else rng.randrange(4, bottom)
    ), bottom


def in_parts_only(top: int, bottom: int) -> list[Text]:
    """Write the step that counts a mixed number's parts, if it is one."""
    total = equation(counted(top, bottom), f"{top}/{bottom}")
    return [_("Count the parts in the total: {sum}", sum=total)] if top > bottom else []


def draw_terms(level: int, rng: Random) -> list[Any]:
    top, bottom = draw_total(level, rng)
    return [split(top, 2 if level == EASY else 3, rng), bottom, level == EASY]


def last_term(tops: list[int], bottom: int, has_picture: bool) -> Exercise:
    (*known, last), top = tops, sum(tops)
    model = Parts(sum(known), bottom, more=last)
    slips = {TERM_MISSED: last + known[-1]}
    if top > bottom != 10:
        slips[TEN_PARTS] = last - bottom + 10
    taken = " − ".join(map(str, [top, *known]))
    return Exercise(
        ask=WHAT_NUMBER,
        given=f"{counted(top, bottom)} = {sum_of(known, bottom)} + ?/{bottom}",
        figure=Parts(top, bottom) if has_picture else None,
        answer=gap_in(f"?/{bottom}", last),
        steps=[
            *in_parts_only(top, bottom),
            TAKE_AWAY.format(sum=f"{taken} = {last}"),
            SO.format(sum=f"{counted(top, bottom)} = {sum_of(tops, bottom)}"),
        ],
        step_figures=[model],
        slips=slips,
    )


def draw_ways(level: int, rng: Random) -> list[Any]:
    """Draw a fraction, and three sums that may make it."""
    top, bottom = draw_total(level, rng)

    def way() -> list[int]:
        return sorted(split(top + rng.choice([0, 0, 0, -1, 1]), rng.randint(2, 3), rng))

    ways = drawn(
        lambda: [way(), way(), way()],
        lambda *it: len(set(map(tuple, it))) == 3 and top in map(sum, it),
    )
    return [top, bottom, sorted(ways)]


def all_ways(top: int, bottom: int, ways: list[list[int]]) -> Exercise:
    right = [each for each in ways if sum(each) == top]
    slip = (
        {WHOLE_AS_PART: sum_of([1, top - bottom], bottom)}
        if top > bottom
        else {BOTTOM_SPLIT: f"{top // 2}/{bottom // 2} + {top - top // 2}/{bottom - bottom // 2}"}
    )
    others = [sum_of(each, bottom) for each in ways if each not in right]
    answer = ChooseAll([sum_of(each, bottom) for each in right], slip, *others)
    first, *more = (Tape([f"{n}/{bottom}" for n in each]) for each in right)
    rule = _("Keep the denominator {bottom}. The numerators must add up to {top}.")
    return Exercise(
        ask=_("Which sums are equal to {fraction}?", fraction=counted(top, bottom)),
        answer=answer,
        steps=[
            *in_parts_only(top, bottom),
            rule.format(bottom=bottom, top=top),
            THE_ANSWER.format(answer=answer.right),
        ],
        step_figures=[TapeDiagram([first._replace(total=f"{top}/{bottom}"), *more])],
    )


def draw_mixed(level: int, rng: Random) -> list[Any]:
    bottom = rng.choice(GRADE_4[level])
    return [rng.randint(1 + level, 2 + 2 * level), rng.randrange(1, bottom), bottom, level == EASY]


def to_fraction(wholes: int, rest: int, bottom: int, has_picture: bool) -> Exercise:
    top = wholes * bottom + rest
    parts = f"{wholes} × {bottom} + {rest}" if wholes > 1 else f"{bottom} + {rest}"
    slips = {WHOLE_AS_PART: Fraction(wholes + rest, bottom), PARTS_LOST: Fraction(wholes)}
    return Exercise(
        ask=AS_FRACTION,
        given=counted(top, bottom),
        figure=Parts(top, bottom, "circle") if has_picture else None,
        answer=Number(Fraction(top, bottom), shown_as(f"{top}/{bottom}", IMPROPER)),
        steps=[
            WHOLE_IS.format(fraction=f"{bottom}/{bottom}"),
            ALL_PARTS.format(sum=f"{parts} = {top}"),
            SO.format(sum=f"{counted(top, bottom)} = {top}/{bottom}"),
        ],
        step_figures=[Parts(top, bottom, "circle")],
        slips=slips | ({TEN_PARTS: Fraction(10 * wholes + rest, bottom)} if bottom != 10 else {}),
    )


def to_mixed(wholes: int, rest: int, bottom: int, has_picture: bool) -> Exercise:
    top = wholes * bottom + rest
    answer = Number(Fraction(top, bottom), shown_as(counted(top, bottom), MIXED_ONLY))
    slips = {WHOLES_FOR_PARTS: rest + Fraction(wholes, bottom)} if wholes != rest else {}
    if top > 10 != bottom:
        slips[TEN_PARTS] = top // 10 + Fraction(top % 10, bottom)
    return Exercise(
        ask=AS_MIXED,
        given=f"{top}/{bottom}",
        figure=Parts(top, bottom, "circle") if has_picture else None,
        answer=answer,
        steps=[
            WHOLE_IS.format(fraction=f"{bottom}/{bottom}"),
            wholes_made(top, bottom),
            SO.format(sum=f"{top}/{bottom} = {answer.right}"),
        ],
        step_figures=[Parts(top, bottom, "circle")],
        slips=slips,
    )


SKILLS = (
    leveled(
        "4.NF.B.3b",
        "fractions/decompose",
        _("Decompose fractions into sums"),
        [TERM_MISSED, BOTTOM_SPLIT, WHOLE_AS_PART, TEN_PARTS],
        missing=Variant(draw_terms, last_term),
        ways=Variant(draw_ways, all_ways, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "4.NF.B.3bc",
        "fractions/mixed-and-improper",
        _("Mixed numbers and improper fractions"),
        [WHOLE_AS_PART, PARTS_LOST, WHOLES_FOR_PARTS, TEN_PARTS],
        fraction=Variant(draw_mixed, to_fraction),
        mixed=Variant(draw_mixed, to_mixed),
    ),
)
