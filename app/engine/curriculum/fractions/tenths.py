"""Tenths and hundredths, as fractions and as decimals."""

from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.fractions.mistakes import ADDED, TICKS_COUNTED, TOP_KEPT
from app.engine.curriculum.fractions.writing import (
    AS_FRACTION,
    AS_MIXED,
    SO,
    TAKE_AWAY,
    WHAT_NUMBER,
    counted,
    equation,
    gap_in,
)
from app.engine.formatting import plain
from app.engine.messages import Math, _, ngettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.number_line import Jump, NumberLine
from app.engine.quiz.figures.parts import Parts, PartsCompared
from app.engine.quiz.kinds.notations import IMPROPER, MIXED_ONLY, shown_as
from app.engine.quiz.kinds.number import DECIMAL, Number
from app.engine.quiz.kinds.on_line import OnLine
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled
from app.engine.skills.fractions import BOTTOMS_ADDED

PLACES_MIXED = Mistake(
    "tenths-for-hundredths",
    _("Tenths and hundredths mixed up"),
    _("Tenths have one decimal place, and hundredths have two."),
)
TENTHS_KEPT = Mistake(
    "tenths-not-renamed",
    _("Tenths counted as hundredths"),
    _("Each tenth is 10 hundredths. Change the tenths first."),
)
BAR_AS_MARK = Mistake(
    "fraction-bar-as-mark",
    _("The top and the bottom written side by side"),
    _("The denominator is not written in a decimal. It tells you the place of the last digit."),
)
DIGITS_AS_BOTTOM = Mistake(
    "digits-as-denominator",
    _("The digits used as the denominator"),
    _("The digits count the parts. The last place tells the denominator: 10 or 100."),
)
TEN_EACH = _("Each tenth is 10 hundredths: {sum}")
PLACES = {10: _("Tenths have one decimal place."), 100: _("Hundredths have two decimal places.")}


def draw_renamed(level: int, rng: Random) -> list[Any]:
    return [rng.randint(1, 9), rng.random() < 0.6, level == EASY]


def rename(tenths: int, is_finer: bool, has_picture: bool) -> Exercise:
    few, many = f"{tenths}/10", f"{10 * tenths}/100"
    grids = [Parts(tenths, 10, "grid", rows=1), Parts(10 * tenths, 100, "grid")]
    counting = f"{tenths} × 10 = {10 * tenths}" if is_finer else f"{10 * tenths} ÷ 10 = {tenths}"
    known, gap, found = (few, "?/100", many) if is_finer else (many, "?/10", few)
    return Exercise(
        ask=WHAT_NUMBER,
        given=f"{known} = {gap}",
        figure=grids[not is_finer] if has_picture else None,
        answer=gap_in(gap, 10 * tenths if is_finer else tenths),
        steps=[TEN_EACH.format(sum=counting), SO.format(sum=f"{known} = {found}")],
        step_figures=[PartsCompared(grids)],
        slips={TOP_KEPT: tenths if is_finer else 10 * tenths},
    )


def draw_sum(level: int, rng: Random) -> list[Any]:
    """Draw tenths and hundredths, and their order. Only a hard sum is more than 1."""
    tenths = rng.randint(1, 8)
    least, most = ((1, 9), (1, 99 - 10 * tenths), (101 - 10 * tenths, 99))[level]
    return [tenths, rng.randint(least, most), level == EASY or rng.random() < 0.5, level == EASY]


def add(tenths: int, hundredths: int, is_tenths_first: bool, has_picture: bool) -> Exercise:
    total, way = 10 * tenths + hundredths, 1 if is_tenths_first else -1
    model = Parts(10 * tenths, 100, "grid", more=hundredths)
    sum_ = " + ".join([f"{10 * tenths}/100", f"{hundredths}/100"][::way])
    return Exercise(
        given=" + ".join([f"{tenths}/10", f"{hundredths}/100"][::way]),
        figure=model if has_picture else None,
        answer=Number(Fraction(total, 100), shown_as(f"{total}/100")),
        steps=[
            TEN_EACH.format(sum=f"{tenths}/10 = {10 * tenths}/100"),
            _("Add the hundredths: {sum}", sum=f"{sum_} = {total}/100"),
        ],
        step_figures=[model],
        slips={
            TENTHS_KEPT: Fraction(tenths + hundredths, 100),
            BOTTOMS_ADDED: Fraction(tenths + hundredths, 110),
        },
    )


def missing_hundredths(tenths: int, hundredths: int) -> Exercise:
    total, worked = 10 * tenths + hundredths, add(tenths, hundredths, True, False)
    rest = TAKE_AWAY.format(sum=f"{total} − {10 * tenths} = {hundredths}")
    return replace(
        worked,
        ask=WHAT_NUMBER,
        given=f"{tenths}/10 + ?/100 = {total}/100",
        answer=gap_in("?/100", hundredths),
        steps=[worked.steps[0], rest],
        slips={TENTHS_KEPT: total - tenths, ADDED: total + 10 * tenths},
    )


def draw_decimal(level: int, rng: Random) -> list[Any]:
    """Draw tenths or hundredths. No easy one needs a 0 in the tenths; a hard one is over 1."""
    bottom = rng.choice([10, 100] + [100] * level)
    top = rng.randint(1, 9)
    if bottom == 100 and (level == EASY or rng.random() < 0.6):
        top += 10 * rng.randint(1, 9)
    return [top + bottom * rng.randint(1, 5) * (level == HARD), bottom, level == EASY]


def in_places(top: int, bottom: int, has_picture: bool) -> dict[str, Any]:
    """Show a number below 1 on a grid, and a larger one on a line, as an exercise's figures."""
    value, grid = Fraction(top, bottom), Parts(top % bottom, bottom, "grid", rows=bottom // 10)
    ends = [top // bottom, top // bottom + 1]
    line = NumberLine(ends[0], ends[1], Fraction(1, 10), labeled=ends, points={plain(value): value})
    return {"figure": grid if has_picture else None, "step_figures": [line if value > 1 else grid]}


def to_decimal(top: int, bottom: int, has_picture: bool) -> Exercise:
    answer, (wholes, rest) = Number(Fraction(top, bottom), DECIMAL), divmod(top, bottom)
    slips = {PLACES_MIXED: wholes + Fraction(rest, 1000 // bottom)} if rest < 10 else {}
    return Exercise(
        ask=_("Write this as a decimal."),
        given=counted(top, bottom),
        answer=answer,
        steps=[PLACES[bottom], SO.format(sum=equation(counted(top, bottom), answer.right))],
        slips=slips | ({} if wholes else {BAR_AS_MARK: Fraction(f"{top}.{bottom}")}),
        **in_places(top, bottom, has_picture),
    )


def to_fraction(top: int, bottom: int, has_picture: bool) -> Exercise:
    value, (wholes, rest), written = (
        Fraction(top, bottom),
        divmod(top, bottom),
        counted(top, bottom),
    )
    return Exercise(
        ask=AS_MIXED if wholes else AS_FRACTION,
        given=plain(value),
        answer=Number(value, shown_as(written, MIXED_ONLY if wholes else IMPROPER)),
        steps=[PLACES[bottom], SO.format(sum=equation(plain(value), written))],
        slips={
            PLACES_MIXED: wholes + Fraction(rest, 1000 // bottom),
            DIGITS_AS_BOTTOM: wholes + Fraction(1, rest),
        },
        **in_places(top, bottom, has_picture),
    )


def draw_place(level: int, rng: Random) -> list[Any]:
    """Draw where a line of ten spaces starts, counted in spaces, and a place on it.

    A hard line has a tenth in its middle, which must be counted across.
    """
    start = 10 * rng.randint(0, (3, 9, 49)[level]) + 5 * (level == HARD)
    return [start, rng.randint(1, 9), 10 if level == EASY else 100]


def on_line(start: int, spaces: int, bottom: int) -> tuple[NumberLine, Fraction, dict[str, Any]]:
    """Make a line and find the place on it, with an exercise's steps and their figure."""
    step = Fraction(1, bottom)
    low, high, place = (step * (start + each) for each in (0, 10, spaces))
    line = NumberLine(low, high, step, labeled=[low, high])
    each = _("From {low} to {high} there are 10 equal spaces, so each is {step}.")
    reach = ngettext(
        "Count {count} space from {low} to reach {number}",
        "Count {count} spaces from {low} to reach {number}",
        spaces,
    )
    steps = [
        each.format(low=plain(low), high=plain(high), step=plain(step)),
        reach.format(low=plain(low), number=plain(place)),
    ]
    solved = replace(line, dots=[place], jumps=[Jump(low, place, Math(f"+{plain(place - low)}"))])
    return line, place, {"steps": steps, "step_figures": [solved]}


def read_place(start: int, spaces: int, bottom: int) -> Exercise:
    line, place, working = on_line(start, spaces, bottom)
    return Exercise(
        ask=_("What decimal is at point A?"),
        figure=replace(line, points={"A": place}),
        answer=Number(place, DECIMAL),
        slips={
            PLACES_MIXED: line.low + Fraction(spaces, 1000 // bottom),
            TICKS_COUNTED: place + line.step,
        },
        **working,
    )


def mark_place(start: int, spaces: int, bottom: int) -> Exercise:
    line, place, working = on_line(start, spaces, bottom)
    return Exercise(
        ask=_("Mark {number} on the number line.", number=plain(place)),
        answer=OnLine(place, line, is_given=True),
        slips={TICKS_COUNTED: place - line.step},
        **working,
    )


SKILLS = (
    leveled(
        "4.NF.C.5",
        "fractions/tenths-and-hundredths",
        _("Add tenths and hundredths"),
        [TOP_KEPT, TENTHS_KEPT, BOTTOMS_ADDED, ADDED],
        rename=Variant(draw_renamed, rename, levels=(EASY, MIDDLE)),
        add=Variant(draw_sum, add),
        missing=Variant(lambda level, rng: draw_sum(MIDDLE, rng)[:2], missing_hundredths, (HARD,)),
    ),
    leveled(
        "4.NF.C.6",
        "fractions/as-decimals",
        _("Tenths and hundredths as decimals"),
        [PLACES_MIXED, BAR_AS_MARK, DIGITS_AS_BOTTOM],
        decimal=Variant(draw_decimal, to_decimal),
        fraction=Variant(draw_decimal, to_fraction),
    ),
    leveled(
        "4.NF.C.6",
        "fractions/decimals-on-a-line",
        _("Tenths and hundredths on a line"),
        [PLACES_MIXED, TICKS_COUNTED],
        read=Variant(draw_place, read_place),
        mark=Variant(draw_place, mark_place),
    ),
)
