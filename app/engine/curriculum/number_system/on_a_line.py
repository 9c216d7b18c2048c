"""Signed numbers and their opposites on a number line."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, floor
from random import Random
from typing import Any

from app.engine.curriculum.number_system.meaning import ABOVE, BELOW
from app.engine.curriculum.number_system.mistakes import WRONG_SIDE
from app.engine.curriculum.number_system.writing import (
    draw_signed,
    line_around,
    rational,
    writer_for,
)
from app.engine.messages import Math, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.number_line import Jump, NumberLine
from app.engine.quiz.kinds.on_line import OnLine
from app.engine.quiz.skill import EASY, HARD, MIDDLE, WORK_OUT, Exercise, Variant, leveled

NOT_TURNED = Mistake(
    "opposite-missed",
    _("One opposite too few"),
    _("Each “opposite of” takes you across to the other side of 0."),
)
RECIPROCAL = Mistake(
    "reciprocal-for-opposite",
    _("The reciprocal taken for the opposite"),
    _("An opposite is the same distance from 0. Only the sign changes."),
)
COUNTED_BACKWARD = Mistake(
    "counted-as-if-positive",
    _("Counted in the positive direction"),
    _("Start at 0 and count away from it, on the negative side too."),
)
ONE_PER_SPACE = Mistake(
    "one-per-space",
    _("Each space counted as 1"),
    _("Use the labels to find what a space is worth."),
)
SCALES = (
    (("1", 3, 6), ("1", 4, 8), ("2", 3, 6), ("5", 2, 6)),
    (("0.5", 2, 6), ("0.25", 4, 8), ("0.2", 5, 10)),
    (("1/3", 3, 6), ("1/4", 4, 8), ("1/5", 5, 10)),
)
"""By level: a line's step, the spaces from one label to the next, and those on each side of 0."""


def draw_tick(level: int, rng: Random) -> list[Any]:
    """Draw a scale, a tick with no label that is mostly negative, and whether it is upright."""
    _step, between, half = scale = rng.choice(SCALES[level])
    tick = rng.choice([n for n in range(2, half) if n % between])
    return [list(scale), -tick if rng.random() < 0.9 else tick, rng.random() < 0.3]


def scaled_line(scale: Sequence[Any], is_vertical: bool, **marks: Any) -> NumberLine:
    stored, between, half = scale
    step = Fraction(stored)
    return NumberLine(
        -half * step,
        half * step,
        step,
        labeled=[n * step for n in range(-half, half + 1, between)],
        notation="mixed" if "/" in stored else "decimal",
        is_vertical=is_vertical,
        **marks,
    )


def counted(scale: Sequence[Any], tick: int, is_vertical: bool) -> dict[str, Any]:
    """Count from 0 to a tick, as an exercise's steps and their figure."""
    write, number = writer_for(scale[0]), tick * Fraction(scale[0])
    step = ABOVE if tick > 0 else BELOW
    return {
        "steps": [
            _("Each space is {step}. Count the spaces from 0: {spaces}").format(
                step=Math(scale[0]), spaces=abs(tick)
            ),
            step.format(size=write(abs(number)), answer=write(number)),
        ],
        "step_figures": [scaled_line(scale, is_vertical, dots=[number], jumps=[Jump(0, number)])],
    }


def read_point(scale: list[Any], tick: int, is_vertical: bool) -> Exercise:
    step, between = Fraction(scale[0]), scale[1]
    slips = {WRONG_SIDE: -tick * step} | ({ONE_PER_SPACE: Fraction(tick)} if step != 1 else {})
    if tick < 0:
        slips[COUNTED_BACKWARD] = (2 * between * floor(tick / between) - tick) * step
    return Exercise(
        ask=_("What number is at point A?"),
        figure=scaled_line(scale, is_vertical, points={"A": tick * step}),
        answer=rational(tick * step, writer_for(scale[0])),
        slips=slips,
        **counted(scale, tick, is_vertical),
    )


def mark_point(scale: list[Any], tick: int, is_vertical: bool) -> Exercise:
    step, between = Fraction(scale[0]), scale[1]
    slips = {WRONG_SIDE: -tick * step}
    if tick < -between:
        slips[COUNTED_BACKWARD] = (2 * between * ceil(tick / between) - tick) * step
    working = counted(scale, tick, is_vertical)
    answer = OnLine(tick * step, scaled_line(scale, is_vertical), is_given=True)
    working["steps"].append(_("From the first tick: {spaces}", spaces=answer.right))
    return Exercise(
        ask=_("Mark {number} on the number line.", number=writer_for(scale[0])(tick * step)),
        answer=answer,
        slips=slips,
        **working,
    )


def mark_opposite(scale: list[Any], tick: int, is_vertical: bool) -> Exercise:
    write, number = writer_for(scale[0]), tick * Fraction(scale[0])
    line = scaled_line(scale, is_vertical, points={"A": number})
    answer = OnLine(-number, line, is_given=False)
    return Exercise(
        ask=_("Mark the opposite of the number at point A."),
        answer=answer,
        steps=[
            _("Point A is at {number}.", number=write(number)),
            _("Its opposite is as far from 0, on the other side: {answer}", answer=answer.right),
        ],
        step_figures=[answer.solved],
        slips={NOT_TURNED: number},
    )


def draw_opposites(level: int, rng: Random) -> list[Any]:
    """Draw a number, which may be 0, and how many times its opposite is taken."""
    stored = "0" if rng.random() < 0.08 else draw_signed(level, rng, 2)[0]
    return [stored, 1 if level == EASY else rng.randint(1, 2)]


def draw_signs(level: int, rng: Random) -> list[Any]:
    """Draw a negative number, before which the level puts one or two more minus signs."""
    return [*draw_signed(rng.randint(0, level), rng, 1), level, True]


def opposite(stored: str, times: int, is_in_signs: bool = False) -> Exercise:
    write, number = writer_for(stored), Fraction(stored)
    once = _("What is the opposite of {number}?")
    twice = _("What is the opposite of the opposite of {number}?")
    right, starts = number * (-1) ** times, [number, -number][:times]
    turn = _("The opposite of {number} is as far from 0, on the other side: {sum}")
    steps = [
        turn.format(number=write(each), sum=Math(f"−({write(each)}) = {write(-each)}"))
        for each in starts
    ]
    slips = {NOT_TURNED: -right, RECIPROCAL: 1 / number} if number else {}
    return Exercise(
        ask=WORK_OUT if is_in_signs else (once, twice)[times - 1].format(number=write(number)),
        given=f"{'−(' * times}{write(number)}{')' * times}" if is_in_signs else "",
        answer=rational(right, write),
        steps=steps if number else [_("0 is on neither side, so it is its own opposite.")],
        step_figures=[line_around(number, -number, dots=[number, -number])],
        slips=slips,
    )


SKILLS = (
    leveled(
        "6.NS.C.6c",
        "signed/on-a-line",
        _("Negative numbers on a number line"),
        [WRONG_SIDE, ONE_PER_SPACE, COUNTED_BACKWARD],
        read=Variant(draw_tick, read_point),
        mark=Variant(draw_tick, mark_point),
    ),
    leveled(
        "6.NS.C.6a",
        "signed/opposites",
        _("Find opposites"),
        [NOT_TURNED, RECIPROCAL],
        mark=Variant(draw_tick, mark_opposite, levels=(EASY, MIDDLE)),
        words=Variant(draw_opposites, opposite),
        signs=Variant(draw_signs, opposite, levels=(MIDDLE, HARD)),
    ),
)
