"""A percent as a rate per 100: finding the part, the whole and the percent."""

from fractions import Fraction
from math import gcd
from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.number_system.writing import worked
from app.engine.formatting import Exact
from app.engine.measures.units import PERCENT
from app.engine.messages import Math, Message, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.cells import Cell
from app.engine.quiz.figures.relations import DoubleNumberLine
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.percents import DIVIDED, NOT_TIMES_100, OF_THE_PART, THE_REST, in_percent

NOT_PER_100 = Mistake(
    "not-per-100",
    _("The percent used as a whole number"),
    _("A percent is a number of hundredths, so divide it by 100."),
)
WHOLE_OVER_PART = Mistake(
    "whole-over-part",
    _("The whole divided by the part"),
    _("A percent compares the part with the whole, so divide the part by the whole."),
)


class PercentStory(NamedTuple):
    """The questions that ask for each of the three numbers."""

    part: Message
    whole: Message
    percent: Message


STORIES = (
    PercentStory(
        _("What is {percent} of {whole}?"),
        _("{percent} of a number is {part}. What is the number?"),
        _("What percent of {whole} is {part}?"),
    ),
    PercentStory(
        _("A school has {whole} students, and {percent} of them walk there. How many walk?"),
        _(
            "{part} students walk to school. That is {percent} of the school. "
            "How many students does it have?"
        ),
        _("A school has {whole} students, and {part} of them walk there. What percent walk?"),
    ),
    PercentStory(
        _("A book has {whole} pages. You have read {percent} of it. How many pages is that?"),
        _("You have read {part} pages. That is {percent} of a book. How many pages does it have?"),
        _("A book has {whole} pages. You have read {part}. What percent have you read?"),
    ),
    PercentStory(
        _("A tank holds {whole} liters. It is {percent} full. How many liters are in it?"),
        _("A tank has {part} liters in it, and is {percent} full. How many liters can it hold?"),
        _("A tank holds {whole} liters. It has {part} liters in it. What percent is filled?"),
    ),
    PercentStory(
        _("A theater has {whole} seats, and {percent} of them are taken. How many are taken?"),
        _("In a theater, {part} seats are taken: {percent} of them all. How many seats are there?"),
        _("A theater has {whole} seats, and {part} are taken. What percent are taken?"),
    ),
)
PERCENTS = (
    (20, 25, 30, 40, 50, 75),
    (5, 10, 15, 35, 45, 60, 65, 70, 80, 85, 90),
    (4, 8, 12, 18, 24, 36, 42, 56, 64, 72, 88, 120, 125, 150, 175),
)


def draw_share(level: int, rng: Random) -> list[Any]:
    """Draw a percent of a whole. One over 100 has no story, and only an easy one has a picture."""
    percent, whole = drawn(
        lambda: [rng.choice(PERCENTS[level]), rng.randrange(40, 401, 10)],
        lambda percent, whole: percent * whole % 100 == 0 and whole != 100,
    )
    return [0 if percent > 100 else rng.randrange(len(STORIES)), percent, whole, level == EASY]


def percent_line(percent: int, part: Cell, whole: Cell) -> DoubleNumberLine:
    ticks = sorted({0: 0, percent: part, 100: whole}.items())
    return DoubleNumberLine([f"{each}%" for each, _amount in ticks], [each[1] for each in ticks])


def find_part(wording: int, percent: int, whole: int, has_picture: bool) -> Exercise:
    part, rate = percent * whole // 100, f"{percent}/100"
    slips: dict[Mistake, Exact] = {DIVIDED: Fraction(whole, percent), THE_REST: whole - part}
    return Exercise(
        ask=STORIES[wording].part.format(percent=PERCENT.of(percent), whole=whole),
        figure=percent_line(percent, "?", whole) if has_picture else None,
        answer=Number(part),
        steps=[
            _("Percent means per 100: {sum}", sum=Math(f"{percent}% = {rate}")),
            _("Multiply the whole by that: {sum}", sum=f"{rate} × {whole} = {part}"),
        ],
        step_figures=[percent_line(percent, part, whole)],
        slips={NOT_PER_100: percent * whole}
        | {made: each for made, each in slips.items() if 0 < each != part},
    )


def find_whole(wording: int, percent: int, whole: int, has_picture: bool) -> Exercise:
    part, unit = percent * whole // 100, gcd(percent, 100)
    smaller = _("That is {times} times {percent}, so divide: {sum}", percent=PERCENT.of(unit))
    times = percent // unit
    reach = _("Multiply to reach {percent}: {sum}", percent=PERCENT.of(100))
    return Exercise(
        ask=STORIES[wording].whole.format(percent=PERCENT.of(percent), part=part),
        figure=percent_line(percent, part, "?") if has_picture else None,
        answer=Number(whole),
        steps=[
            _("You know {percent}, which is {part}.", percent=PERCENT.of(percent), part=part),
            *[smaller.format(times=times, sum=worked(part, "÷", times))] * (times > 1),
            reach.format(sum=worked(whole * unit // 100, "×", 100 // unit)),
        ],
        step_figures=[percent_line(percent, part, whole)],
        slips={NOT_PER_100: Fraction(part, percent)}
        | ({OF_THE_PART: Fraction(part * percent, 100)} if percent < 100 else {}),
    )


def find_percent(wording: int, percent: int, whole: int, has_picture: bool) -> Exercise:
    part, share = percent * whole // 100, Fraction(percent, 100)
    return Exercise(
        ask=STORIES[wording].percent.format(part=part, whole=whole),
        answer=Number(percent, in_percent(percent)),
        steps=[
            _("Divide the part by the whole: {sum}", sum=worked(part, "÷", whole)),
            _("Multiply by 100: {percent}%", percent=percent),
        ],
        step_figures=[percent_line(percent, part, whole)],
        slips={NOT_TIMES_100: share, WHOLE_OVER_PART: lambda given: given * share in {1, 100}},
    )


SKILLS = (
    leveled(
        "6.RP.A.3c",
        "percents/find-the-part",
        _("Find a percent of a quantity"),
        [DIVIDED, THE_REST, NOT_PER_100],
        part=Variant(draw_share, find_part),
    ),
    leveled(
        "6.RP.A.3c",
        "percents/find-the-whole",
        _("Find the whole or the percent"),
        [OF_THE_PART, NOT_PER_100, NOT_TIMES_100, WHOLE_OVER_PART],
        whole=Variant(draw_share, find_whole),
        percent=Variant(draw_share, find_percent, levels=(MIDDLE, HARD)),
    ),
)
