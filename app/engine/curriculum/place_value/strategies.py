"""Calculating by place value in grade 3: jumps, round numbers, inverses, and multiples of ten."""

from itertools import accumulate
from random import Random
from typing import Any

from app.engine.curriculum.place_value.adding import GRADE_3, SMALLER_FROM_LARGER, draw_sum
from app.engine.curriculum.place_value.column_slips import smaller_from_larger
from app.engine.curriculum.place_value.places import (
    WHAT_NUMBER,
    draw_with_zeros,
    expanded,
    in_units,
    only_wrong,
    so,
    that_is,
    written,
)
from app.engine.messages import _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.blocks import BaseTenBlocks
from app.engine.quiz.figures.open_line import OpenLine
from app.engine.quiz.figures.tapes import Tape, TapeDiagram
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.expressions import OPERATIONS

JUMP_MISSED = Mistake(
    "jump-missed", _("A jump left out"), _("Make one jump for each place of the second number.")
)
ADJUSTED_WRONGLY = Mistake(
    "adjusted-wrongly",
    _("The extra not undone"),
    _("If you added too much, take the extra away. If you took too much, give it back."),
)
SIGN_FOLLOWED = Mistake(
    "sign-followed-for-missing",
    _("The wrong operation for the missing number"),
    _("Add to find the whole, and subtract to find a part. Then try your number in the gap."),
)
TENS_AS_ONES = Mistake(
    "tens-as-ones",
    _("The tens taken for ones"),
    _("The times table tells how many tens there are. Each of them is worth 10."),
)
EXTRA_ZERO = Mistake(
    "extra-zero", _("One zero too many"), _("Count in tens, and check by multiplying.")
)
ADDED_TO_TENS = Mistake(
    "added-for-times-tens",
    _("Added, and not multiplied"),
    _("The sign × means equal groups. Count the tens in all the groups."),
)


def draw_jumps(level: int, rng: Random) -> list[Any]:
    return drawn(
        lambda: [rng.randint(120, 880), rng.choice("+−"), draw_with_zeros(rng, 2 + level, 0)],
        lambda a, sign, b: 20 < OPERATIONS[sign](a, b) < 1000,
    )


def line_of(stops: list[object], sign: str, jumps: list[int]) -> OpenLine:
    way = 1 if sign == "+" else -1
    labels = [f"{sign}{each}" for each in jumps]
    return OpenLine(list(map(str, stops))[::way], labels[::way], is_backward=way < 0)


def jump(start: int, sign: str, change: int) -> Exercise:
    jumps, way = list(map(int, expanded(change))), 1 if sign == "+" else -1
    stops = list(accumulate((way * each for each in jumps), initial=start))
    return Exercise(
        ask=_("Work this out in jumps."),
        given=f"{start} {sign} {change}",
        figure=line_of([start, *["?"] * len(jumps)], sign, jumps),
        answer=Number(stops[-1], COUNT),
        steps=[f"{stops[n]} {sign} {each} = {stops[n + 1]}" for n, each in enumerate(jumps)],
        step_figures=[line_of([*stops], sign, jumps)],
        slips={JUMP_MISSED: lambda given: way * (stops[-1] - given) in jumps},
    )


def draw_nearly_round(level: int, rng: Random) -> list[Any]:
    size = 100 if level == HARD else 10
    return drawn(
        lambda: [
            rng.randint(120, 880),
            rng.choice("+−"),
            size * rng.randint(2, 7),
            rng.randint(1, 2),
        ],
        lambda a, sign, near, _extra: a % 10 and 20 < OPERATIONS[sign](a, near) < 1000,
    )


def adjust(start: int, sign: str, near: int, extra: int) -> Exercise:
    way, undo = (1, "−") if sign == "+" else (-1, "+")
    rough = start + way * near
    right = rough - way * extra
    return Exercise(
        ask=_("Use the round number {number} to work this out.", number=near),
        given=f"{start} {sign} {near - extra}",
        answer=Number(right, COUNT),
        steps=[
            _("Start with the round number: {sum}", sum=f"{start} {sign} {near} = {rough}"),
            _(
                "That was {extra} too many, so undo the extra: {sum}",
                extra=extra,
                sum=f"{rough} {undo} {extra} = {right}",
            ),
        ],
        slips={ADJUSTED_WRONGLY: lambda given: given in {rough, rough + way * extra}},
    )


def draw_missing(level: int, rng: Random) -> list[Any]:
    return [*draw_sum(GRADE_3, level, rng), rng.randrange(2 * level)]


def missing(known: int, other: int, form: int) -> Exercise:
    whole = known + other
    forms = (
        f"{known} + ? = {whole}",
        f"? + {known} = {whole}",
        f"{whole} − ? = {known}",
        f"? − {known} = {other}",
    )
    if forms[form].startswith("? −"):
        right, tape = whole, Tape([known, other], total="?")
        step = _(
            "The whole is missing, so add the parts: {sum}", sum=f"{known} + {other} = {whole}"
        )
        slips = {SIGN_FOLLOWED: abs(known - other)}
    else:
        right, tape = other, Tape([known, "?"], total=whole)
        step = _("A part is missing, so subtract: {sum}", sum=f"{whole} − {known} = {other}")
        slips = {
            SIGN_FOLLOWED: whole + known,
            SMALLER_FROM_LARGER: smaller_from_larger(whole, known),
        }
    return Exercise(
        ask=WHAT_NUMBER,
        given=forms[form],
        answer=Number(right, COUNT),
        steps=[step, so(forms[form].replace("?", str(right)))],
        step_figures=[TapeDiagram([tape])],
        slips=only_wrong(right, slips),
        seconds=60,
    )


def draw_tens(level: int, rng: Random) -> list[Any]:
    """Draw a digit, a count of tens, whether the tens come first, and whether they are drawn."""
    most = 5 if level == EASY else 9
    is_swapped = level != EASY and rng.random() < 0.5
    return [rng.randint(2, most), rng.randint(2, most), is_swapped, level == EASY]


def times_tens(digit: int, tens: int, is_swapped: bool, has_blocks: bool) -> Exercise:
    factors, count = [digit, 10 * tens][:: -1 if is_swapped else 1], digit * tens
    groups = _("Here is one group. How much is in {groups} of these groups?", groups=digit)
    return Exercise(
        ask=groups if has_blocks else WHAT_NUMBER,
        given=written(factors[0], "×", factors[1], "= ?"),
        figure=BaseTenBlocks(0, tens, 0) if has_blocks else None,
        answer=Number(10 * count, COUNT),
        steps=[
            in_units(10 * tens, 1),
            _("Multiply the tens: {sum}", sum=f"{digit} × {tens} = {count}"),
            that_is(count, 1),
        ],
        slips={TENS_AS_ONES: count, EXTRA_ZERO: 100 * count, ADDED_TO_TENS: digit + 10 * tens},
    )


def missing_tens(digit: int, tens: int, is_swapped: bool, _has_blocks: bool) -> Exercise:
    count = digit * tens
    return Exercise(
        ask=WHAT_NUMBER,
        given=f"? × {digit} = {10 * count}" if is_swapped else f"{digit} × ? = {10 * count}",
        answer=Number(10 * tens, COUNT),
        steps=[
            in_units(10 * count, 1),
            _("Find the tens in each group: {sum}", sum=f"{digit} × {tens} = {count}"),
            that_is(tens, 1),
        ],
        slips={TENS_AS_ONES: tens, EXTRA_ZERO: 100 * tens},
    )


SKILLS = (
    leveled(
        "3.NBT.A.2",
        "place-value/strategies",
        _("Strategies to add and subtract"),
        [JUMP_MISSED, ADJUSTED_WRONGLY, SIGN_FOLLOWED, SMALLER_FROM_LARGER],
        jumps=Variant(draw_jumps, jump, levels=(EASY, MIDDLE)),
        adjust=Variant(draw_nearly_round, adjust),
        missing=Variant(draw_missing, missing, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "3.NBT.A.3",
        "place-value/times-tens",
        _("Multiply by multiples of 10"),
        [TENS_AS_ONES, EXTRA_ZERO, ADDED_TO_TENS],
        product=Variant(draw_tens, times_tens, levels=(EASY, MIDDLE)),
        factor=Variant(draw_tens, missing_tens, levels=(HARD,)),
    ),
)
