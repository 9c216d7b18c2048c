"""Dividing a unit fraction by a whole number, and a whole number by a unit fraction."""

from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.fractions.mistakes import MULTIPLIED, SWAPPED
from app.engine.curriculum.fractions.writing import ALL_PARTS, SO, USUAL, WHAT_NUMBER, any_form
from app.engine.messages import _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.parts import Parts
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

COUNTS_ADDED = Mistake(
    "pieces-added",
    _("The two numbers added"),
    _("Every part or whole is cut in the same way, so multiply to count the pieces."),
)
DIVIDED_AGAIN = Mistake(
    "quotient-divided-again",
    _("Divided a second time"),
    _("The missing number is the one that was divided. Multiply to get back to it."),
)
OF_UNIT_DIVISION = (MULTIPLIED, SWAPPED, COUNTS_ADDED)


def draw_numbers(level: int, rng: Random) -> list[Any]:
    """Draw a denominator and a whole number."""
    return [rng.choice(USUAL[: (5, 7, 8)[level]]), rng.randint(2, (4, 6, 8)[level])]


def draw_pictured(level: int, rng: Random) -> list[Any]:
    return [*draw_numbers(level, rng), level == EASY]


def unit_shared(bottom: int, shares: int, has_picture: bool = False) -> Exercise:
    pieces, given = bottom * shares, f"1/{bottom} ÷ {shares}"
    cut = _("Cut each of the {parts} parts of a whole into {shares} pieces: {sum}")
    return Exercise(
        given=given,
        figure=Parts(1, bottom, "grid", rows=1) if has_picture else None,
        answer=any_form(Fraction(1, pieces)),
        steps=[
            cut.format(parts=bottom, shares=shares, sum=f"{bottom} × {shares} = {pieces}"),
            _("One share is one of those pieces: {sum}", sum=f"{given} = 1/{pieces}"),
        ],
        step_figures=[Parts(1, pieces, "grid", rows=shares, more=shares - 1)],
        slips={
            MULTIPLIED: Fraction(shares, bottom),
            SWAPPED: pieces,
            COUNTS_ADDED: Fraction(1, bottom + shares),
        },
    )


def units_in(bottom: int, wholes: int, has_picture: bool = False) -> Exercise:
    pieces, given = bottom * wholes, f"{wholes} ÷ 1/{bottom}"
    return Exercise(
        given=given,
        figure=Parts(1, bottom, wholes=wholes) if has_picture else None,
        answer=any_form(pieces),
        steps=[
            _("One whole holds {parts} parts of size {unit}.", parts=bottom, unit=f"1/{bottom}"),
            ALL_PARTS.format(sum=f"{wholes} × {bottom} = {pieces}"),
            SO.format(sum=f"{given} = {pieces}"),
        ],
        step_figures=[Parts(pieces, bottom)],
        slips={
            MULTIPLIED: Fraction(wholes, bottom),
            SWAPPED: Fraction(1, pieces),
            COUNTS_ADDED: bottom + wholes,
        },
    )


def as_missing_factor(worked: Exercise, divisor: str, dividend: str) -> Exercise:
    """Ask for a quotient as the number that is missing from a product."""
    undo = _("Divide to find a missing factor: {sum}", sum=worked.given)
    return replace(
        worked,
        ask=WHAT_NUMBER,
        given=f"? × {divisor} = {dividend}",
        steps=[undo, *worked.steps],
    )


def factor_of_unit(bottom: int, shares: int) -> Exercise:
    return as_missing_factor(unit_shared(bottom, shares), str(shares), f"1/{bottom}")


def factor_of_whole(bottom: int, wholes: int) -> Exercise:
    return as_missing_factor(units_in(bottom, wholes), f"1/{bottom}", str(wholes))


def missing_dividend(worked: Exercise, divisor: Fraction, quotient: Fraction) -> Exercise:
    answer = any_form(divisor * quotient)
    undo = _("Multiply to undo the division: {sum}", sum=f"{quotient} × {divisor} = {answer.right}")
    return replace(
        worked,
        ask=WHAT_NUMBER,
        given=f"? ÷ {divisor} = {quotient}",
        answer=answer,
        steps=[undo, SO.format(sum=f"{worked.given} = {quotient}")],
        slips={DIVIDED_AGAIN: quotient / divisor},
    )


def missing_unit(bottom: int, shares: int) -> Exercise:
    quotient = Fraction(1, bottom * shares)
    return missing_dividend(unit_shared(bottom, shares), Fraction(shares), quotient)


def missing_whole(bottom: int, wholes: int) -> Exercise:
    quotient = Fraction(bottom * wholes)
    return missing_dividend(units_in(bottom, wholes), Fraction(1, bottom), quotient)


SKILLS = (
    leveled(
        "5.NF.B.7a",
        "fractions/divide-a-unit",
        _("Divide unit fractions by whole numbers"),
        [*OF_UNIT_DIVISION, DIVIDED_AGAIN],
        divide=Variant(draw_pictured, unit_shared, levels=(EASY, MIDDLE)),
        factor=Variant(draw_numbers, factor_of_unit, levels=(HARD,)),
        dividend=Variant(draw_numbers, missing_unit, levels=(HARD,)),
    ),
    leveled(
        "5.NF.B.7b",
        "fractions/divide-by-a-unit",
        _("Divide whole numbers by unit fractions"),
        [*OF_UNIT_DIVISION, DIVIDED_AGAIN],
        divide=Variant(draw_pictured, units_in, levels=(EASY, MIDDLE)),
        factor=Variant(draw_numbers, factor_of_whole, levels=(HARD,)),
        dividend=Variant(draw_numbers, missing_whole, levels=(HARD,)),
    ),
)
