"""Subtracting as adding the opposite, and a distance as the absolute value of a difference."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.number_system.adding import by_sizes
from app.engine.curriculum.number_system.distances import distance_slips
from app.engine.curriculum.number_system.mistakes import (
    NEGATIVE_DISTANCE,
    SAME_SIDE_ADDED,
    ZERO_NOT_CROSSED,
)
from app.engine.curriculum.number_system.writing import (
    DECIMALS,
    draw_signed,
    line_around,
    operation,
    rational,
    signed_amount,
    worked,
    writer_for,
    writer_in,
)
from app.engine.measures.units import CELSIUS, DOLLAR, FT, M
from app.engine.messages import Math, Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.number_line import Jump
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.skill import EASY, MIDDLE, Exercise, Variant, leveled

OPPOSITE_NOT_TAKEN = Mistake(
    "opposite-not-added",
    _("The number added, and not its opposite"),
    _("When subtracting turns into adding, the second number turns into its opposite."),
)
BACKWARD = Mistake(
    "subtracted-backward",
    _("Subtracted in the wrong order"),
    _("The first number is where you start. It keeps its place and its sign."),
)
FIRST_CHANGED = Mistake(
    "first-sign-changed",
    _("The first number's sign changed too"),
    _("Only the number that is subtracted turns into its opposite."),
)
GAPS = (
    (_("How far apart are {a} and {b} on a number line?"), None),
    (_("It is {a} in one town and {b} in another. How many degrees apart is that?"), CELSIUS),
    (_("A seabird goes from an elevation of {a} to {b}. How many meters apart are those?"), M),
    (_("A balance goes from {a} to {b}. What is the size of the change, in dollars?"), DOLLAR),
    (_("A river's level goes from {a} to {b}. How many feet does it move?"), FT),
)
"""Each story, with its unit. Only the first is told with fractions."""


def as_adding(*stored: str) -> Text:
    write, (a, b) = writer_for(*stored), map(Fraction, stored)
    same = f"{operation(a, '−', b, write)} = {operation(a, '+', -b, write)}"
    return _("To subtract a number, add its opposite: {sum}", sum=Math(same))


def draw_two(level: int, rng: Random) -> list[Any]:
    return draw_signed(level, rng, 2)


def rewrite(*stored: str) -> Exercise:
    write, (a, b) = writer_for(*stored), map(Fraction, stored)
    sums = [operation(x, "+", y, write) for x, y in [(a, -b), (a, b), (-a, -b), (-a, b)]]
    wrong = dict(zip([OPPOSITE_NOT_TAKEN, FIRST_CHANGED, BACKWARD], sums[1:], strict=True))
    return Exercise(
        ask=_("Which sum is equal to this?"),
        given=operation(a, "−", b, write),
        answer=Choose(sums[0], wrong),
        steps=[_("The opposite of {a} is {b}.", a=write(b), b=write(-b)), as_adding(*stored)],
    )


def subtract(*stored: str) -> Exercise:
    write, (a, b) = writer_for(*stored), map(Fraction, stored)
    return Exercise(
        given=operation(a, "−", b, write),
        answer=rational(a - b, write),
        steps=[as_adding(*stored), *by_sizes(a, -b, write)],
        step_figures=[line_around(a, a - b, dots=[a - b], jumps=[Jump(a, a - b)])],
        slips={OPPOSITE_NOT_TAKEN: a + b, BACKWARD: b - a, FIRST_CHANGED: -a - b},
    )


def draw_gap(level: int, rng: Random) -> list[Any]:
    wording = rng.randrange(len(GAPS))
    return [wording, *draw_signed(min(level, DECIMALS) if wording else level, rng, 2)]


def gap(wording: int, *stored: str) -> Exercise:
    (ask, unit), (a, b) = GAPS[wording], map(Fraction, stored)
    write = writer_in(unit) if unit else writer_for(*stored)
    first, second = (unit.of(each) if unit else write(each) for each in (a, b))
    size = Math(f"|{write(b - a)}| = {write(abs(b - a))}")
    return Exercise(
        ask=ask.format(a=first, b=second),
        answer=signed_amount(abs(a - b), unit) if unit else rational(abs(a - b), write),
        steps=[
            _("Find the difference: {sum}", sum=worked(b, "−", a, write)),
            _("The distance is its absolute value: {sum}", sum=size),
        ],
        step_figures=[line_around(a, b, dots=[a, b], jumps=[Jump(a, b, write(abs(a - b)))])],
        slips=distance_slips(a, b),
    )


SKILLS = (
    leveled(
        "7.NS.A.1c",
        "signed/subtract",
        _("Subtract signed numbers"),
        [
            OPPOSITE_NOT_TAKEN,
            BACKWARD,
            FIRST_CHANGED,
            NEGATIVE_DISTANCE,
            ZERO_NOT_CROSSED,
            SAME_SIDE_ADDED,
        ],
        rewrite=Variant(draw_two, rewrite, levels=(EASY, MIDDLE)),
        subtract=Variant(draw_two, subtract),
        gap=Variant(draw_gap, gap),
    ),
)
