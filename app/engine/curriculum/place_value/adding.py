"""Adding and subtracting in columns: whole numbers in grades 3 and 4, and decimals in grade 6."""

from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from app.engine.curriculum.place_value.column_slips import (
    carries,
    columns,
    loans,
    side_by_side,
    smaller_from_larger,
    some_of,
)
from app.engine.curriculum.place_value.mistakes import CARRY_LOST, NOT_CARRIED
from app.engine.curriculum.place_value.places import (
    PLACES,
    Stored,
    answer_for,
    digit_at,
    draw_decimal,
    draw_whole,
    draw_with_zeros,
    one_of,
    only_wrong,
    so,
    unit,
    written,
)
from app.engine.formatting import Exact
from app.engine.messages import Message, Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.columns import ColumnDifference, ColumnSum, SetOut
from app.engine.quiz.figures.digits import aligned, places_in
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.decimals import RIGHT_ALIGNED, digits_of

SMALLER_FROM_LARGER = Mistake(
    "smaller-from-larger",
    _("The smaller digit taken from the larger"),
    _("Take the bottom digit from the top one. If the top one is too small, regroup first."),
)
NOT_REDUCED = Mistake(
    "regrouped-not-reduced",
    _("A place not lowered after regrouping"),
    _("When you regroup, the place that you take from has 1 less."),
)
ACROSS_ZERO = Mistake(
    "regrouped-across-zero",
    _("A slip in regrouping across a zero"),
    _("Take 1 from the first digit to the left that is not 0. Each 0 on the way becomes 9."),
)
ADDING, SUBTRACTING = (CARRY_LOST, NOT_CARRIED), (SMALLER_FROM_LARGER, NOT_REDUCED, ACROSS_ZERO)
COLUMN = _("{place}: {sum}")
Sizes = tuple[tuple[int, int, int], ...]
"""By level: the digits of each number, and the fewest times that they regroup."""
GRADE_3: Sizes = ((3, 2, 1), (3, 3, 1), (3, 3, 2))
GRADE_4: Sizes = ((4, 4, 1), (5, 4, 2), (6, 5, 3))


def draw_sum(sizes: Sizes, level: int, rng: Random) -> list[Any]:
    longer, shorter, fewest = sizes[level]
    return drawn(
        lambda: [draw_whole(rng, longer), draw_whole(rng, shorter)],
        lambda a, b: a + b <= 10**longer and fewest <= len(carries(a, b)) <= fewest + level,
    )


def draw_difference(sizes: Sizes, level: int, rng: Random) -> list[Any]:
    """Draw a subtraction. Only a hard one regroups across zeros."""
    longer, shorter, fewest = sizes[level]
    zeros = rng.randint(1, longer - 2) if level == HARD else 0
    return drawn(
        lambda: [draw_with_zeros(rng, longer, zeros), draw_whole(rng, shorter)],
        lambda a, b: a > b + 10 and fewest <= len(loans(a, b)) <= fewest + level,
    )


def as_wholes(first: Exact, second: Exact) -> tuple[int, int, int]:
    """Count two numbers in the last place that either has, and give that place."""
    last = -max(places_in(first), places_in(second))
    return int(first / unit(last)), int(second / unit(last)), last


def framed(steps: list[Text], first: Exact, sign: str, second: Exact, result: Exact) -> list[Text]:
    """Keep the steps of the first few columns, and add those that come before and after."""
    if first % 1 or second % 1:
        top, bottom = aligned([first, second])
        lined_up = _("Line up the places, and fill any gaps with zeros: {sum}")
        steps = [lined_up.format(sum=written(top, sign, bottom)), *steps]
    if len(steps) <= 3:
        return [*steps, so(first, sign, second, "=", result)]
    whole = written(first, sign, second, "=", result)
    return [*steps[:3], _("Go on in the same way: {sum}", sum=whole)]


def set_out(first: Exact, sign: str, second: Exact) -> SetOut | None:
    """Draw a question in columns, unless lining up its places is a part of the task."""
    return SetOut(first, sign, second) if places_in(first) == places_in(second) else None


def add(first: Stored, second: Stored) -> Exercise:
    x, y = Fraction(first), Fraction(second)
    a, b, last = as_wholes(x, y)
    carried, steps = carries(a, b), list[Text]()
    for column, digits in enumerate(columns(a, b)):
        terms = [1] * (10**column in carried) + list(digits)
        step = _("{place}: {sum}. Write {digit} and carry 1.") if sum(terms) > 9 else COLUMN
        total = f"{' + '.join(map(str, terms))} = {sum(terms)}"
        steps.append(step.format(place=PLACES[last + column], sum=total, digit=sum(terms) % 10))
    slips = {NOT_CARRIED: side_by_side(list(map(sum, columns(a, b)))) * unit(last)}
    slips[RIGHT_ALIGNED] = (digits_of(str(first)) + digits_of(str(second))) * unit(last)
    return Exercise(
        given=written(x, "+", y),
        figure=set_out(x, "+", y),
        answer=answer_for(x + y, x, y),
        steps=framed(steps, x, "+", y, x + y),
        step_figures=[ColumnSum([x, y])],
        slips={
            CARRY_LOST: one_of((a + b - lost) * unit(last) for lost in some_of(carried)),
            **only_wrong(x + y, slips),
        },
        seconds=60,
    )


def regrouping(top: int, gives: bool, takes: bool) -> Message:
    """Pick the step for a column, which may give 1 to the right and take 10 from the left."""
    if not gives:
        return _("{place}: regroup from the left to get 10 more: {sum}") if takes else COLUMN
    if not takes:
        return _("{place}, after regrouping: {sum}")
    if top:
        return _("{place}: there is 1 less now. Regroup to get 10 more: {sum}")
    return _("{place}: regrouping turned the 0 into 10, and then into 9. So {sum}")


def subtract(first: Stored, second: Stored) -> Exercise:
    x, y = Fraction(first), Fraction(second)
    a, b, last = as_wholes(x, y)
    lent, steps = loans(a, b), list[Text]()
    for column, (top, bottom) in enumerate(columns(a, b)):
        gives, takes = 10**column in lent, 10 ** (column + 1) in lent
        step = regrouping(top, gives, takes)
        now = top - gives + 10 * takes
        steps.append(
            step.format(place=PLACES[last + column], sum=f"{now} − {bottom} = {now - bottom}")
        )
    crosses_zero = any(digit_at(a // size, 0) == 0 for size in lent)
    slips = {SMALLER_FROM_LARGER: smaller_from_larger(a, b) * unit(last)}
    if (lined_up := digits_of(str(first)) - digits_of(str(second))) > 0:
        slips[RIGHT_ALIGNED] = lined_up * unit(last)
    kept = {(a - b + each) * unit(last) for each in some_of(lent)} - {*slips.values()}
    return Exercise(
        given=written(x, "−", y),
        figure=set_out(x, "−", y),
        answer=answer_for(x - y, x, y),
        steps=framed(steps, x, "−", y, x - y),
        step_figures=[ColumnDifference(x, y)],
        slips={
            ACROSS_ZERO if crosses_zero else NOT_REDUCED: one_of(kept),
            **only_wrong(x - y, slips),
        },
        seconds=60,
    )


def draw_decimals(level: int, rng: Random) -> list[Any]:
    """Draw a decimal and a smaller one. Easy ones are equally long, and a hard first is shorter."""
    shapes = (
        [((4, 2), (3, 2)), ((4, 3), (4, 3))],
        [((5, 3), (3, 2)), ((4, 2), (2, 1)), ((4, 2), (4, 3))],
        [((3, 1), (4, 3)), ((2, 0), (4, 3)), ((3, 0), (4, 2))],
    )
    shape = rng.choice(shapes[level])
    return drawn(
        lambda: [draw_decimal(rng, *each) for each in shape], lambda a, b: Fraction(a) > Fraction(b)
    )


SKILLS = (
    leveled(
        "3.NBT.A.2",
        "columns/add-hundreds",
        _("Add three-digit numbers"),
        ADDING,
        add=Variant(partial(draw_sum, GRADE_3), add),
    ),
    leveled(
        "3.NBT.A.2",
        "columns/subtract-hundreds",
        _("Subtract three-digit numbers"),
        SUBTRACTING,
        subtract=Variant(partial(draw_difference, GRADE_3), subtract),
    ),
    leveled(
        "4.NBT.B.4",
        "columns/add",
        _("Add large numbers"),
        ADDING,
        add=Variant(partial(draw_sum, GRADE_4), add),
    ),
    leveled(
        "4.NBT.B.4",
        "columns/subtract",
        _("Subtract large numbers"),
        SUBTRACTING,
        subtract=Variant(partial(draw_difference, GRADE_4), subtract),
    ),
    leveled(
        "6.NS.B.3",
        "columns/add-subtract-decimals",
        _("Add and subtract decimals in columns"),
        [*ADDING, *SUBTRACTING, RIGHT_ALIGNED],
        add=Variant(draw_decimals, add, levels=(EASY, MIDDLE)),
        subtract=Variant(draw_decimals, subtract),
    ),
)
