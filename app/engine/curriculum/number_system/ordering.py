"""The order of signed numbers, and their absolute values."""

from fractions import Fraction
from math import ceil, floor, lcm
from random import Random
from typing import Any

from app.engine.curriculum.number_system.mistakes import NEGATIVE_DISTANCE, SIGNS_IGNORED
from app.engine.curriculum.number_system.signed_stories import SETTINGS
from app.engine.curriculum.number_system.writing import (
    DECIMALS,
    INTEGERS,
    Writer,
    draw_signed,
    line_around,
    rational,
    signed_amount,
    writer_for,
    writer_in,
)
from app.engine.messages import Math, Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.number_line import Jump, NumberLine
from app.engine.quiz.kinds.choose import ChooseAll, comparison, sign_between
from app.engine.quiz.kinds.order import InOrder
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

NEGATIVES_BACKWARD = Mistake(
    "negatives-backward",
    _("The negatives in backward order"),
    _("Of two negative numbers, the one farther from 0 is less."),
)
SIDES_MIXED = Mistake(
    "left-and-right-mixed",
    _("Left and right mixed up"),
    _("On a number line, the greater number is always on the right."),
)
AS_OPPOSITE = Mistake(
    "absolute-as-opposite",
    _("Absolute value taken for the opposite"),
    _("Absolute value is the distance from 0, so a positive number stays positive."),
)
BARS_IGNORED = Mistake(
    "bars-ignored",
    _("The absolute value bars ignored"),
    _("Find each distance from 0 first, and then compare."),
)
LEFT_OF, RIGHT_OF = _("{a} is to the left of {b}."), _("{a} is to the right of {b}.")
FROM_ZERO = _("The distance from 0 to {number} is {size}.")
WHICH_SIGN = _("Which sign makes this true?")


def draw_two(level: int, rng: Random) -> list[Any]:
    """Draw two numbers. Unless they are easy, both are negative, and they are close."""
    return drawn(
        lambda: draw_signed(level, rng, 2),
        lambda *pair: (
            level == EASY
            or (max(numbers := [*map(Fraction, pair)]) < 0 and max(numbers) - min(numbers) < 1)
        ),
    )


def placed(*stored: str) -> tuple[Text, NumberLine]:
    """Say which side of the second number the first is on, and draw that."""
    write, (a, b) = writer_for(*stored), map(Fraction, stored)
    said = (LEFT_OF if a < b else RIGHT_OF).format(a=write(a), b=write(b))
    points = {write(a): a, write(b): b}
    if abs(a - b) >= 1:
        return said, line_around(a, b, points=points)
    wholes = range(floor(min(a, b)), ceil(max(a, b)) + 1)
    step = Fraction(1, lcm(a.denominator, b.denominator))
    return said, NumberLine(wholes[0], wholes[-1], step, labeled=wholes, points=points)


def unsigned(a: Fraction, b: Fraction) -> dict[Mistake, str]:
    sign = sign_between(abs(a), abs(b))
    return {} if sign == sign_between(a, b) else {SIGNS_IGNORED: sign}


def compare(*stored: str) -> Exercise:
    write, (a, b), (said, line) = writer_for(*stored), map(Fraction, stored), placed(*stored)
    return Exercise(
        ask=WHICH_SIGN,
        given=f"{write(a)} ? {write(b)}",
        answer=comparison(a, b, unsigned(a, b)),
        steps=[said, _("So {sum}", sum=Math(f"{write(a)} {sign_between(a, b)} {write(b)}"))],
        step_figures=[line],
    )


def position(*stored: str) -> Exercise:
    write, (a, b), (said, line) = writer_for(*stored), map(Fraction, stored), placed(*stored)
    left, right = _("To the left of {number}"), _("To the right of {number}")
    nearer, farther = _("Closer to 0 than {number}"), _("Farther from 0 than {number}")
    sides = (left, right) if a < b else (right, left)
    sizes = (nearer, farther) if abs(a) < abs(b) else (farther, nearer)
    side, other_side, size, other_size = (each.format(number=write(b)) for each in sides + sizes)
    untrue = {SIGNS_IGNORED: other_size} if unsigned(a, b) else other_size
    return Exercise(
        ask=_("This inequality is true. Where is {number} on a number line?", number=write(a)),
        given=f"{write(a)} {sign_between(a, b)} {write(b)}",
        answer=ChooseAll([side, size], {SIDES_MIXED: other_side}, untrue),
        steps=[
            _("Numbers get greater from left to right."),
            said,
            _("Now compare their distances from 0: {sum}").format(
                sum=Math(f"{write(abs(a))} {sign_between(abs(a), abs(b))} {write(abs(b))}")
            ),
        ],
        step_figures=[line],
    )


def draw_several(level: int, rng: Random) -> list[Any]:
    """Draw four numbers, two or three of them negative. Hard ones mix fractions and decimals."""

    def draw() -> list[str]:
        numbers = draw_signed(level, rng, 4)
        return (
            [*numbers[:3], f"-{rng.randint(0, 2)}.{rng.choice('379')}"]
            if level == HARD
            else numbers
        )

    def is_good(*stored: str) -> bool:
        numbers = [*map(Fraction, stored)]
        return len({*map(abs, numbers)}) == 4 and sum(each < 0 for each in numbers) in {2, 3}

    return drawn(draw, is_good)


def put_in_order(*stored: str) -> Exercise:
    items = {writer_for(each)(Fraction(each)): Fraction(each) for each in stored}
    numbers = sorted(items.values())
    count = sum(each < 0 for each in numbers)
    answer = InOrder(items)
    negatives = answer.written([*answer.values][:count])
    return Exercise(
        ask=_("Put these in order, from least to greatest."),
        answer=answer,
        steps=[
            _("Start with the negative number that is farthest from 0: {sum}", sum=negatives),
            _("Every positive number is greater than those: {sum}", sum=answer.right),
        ],
        step_figures=[line_around(*numbers, dots=numbers)],
        slips={
            SIGNS_IGNORED: sorted(numbers, key=abs),
            NEGATIVES_BACKWARD: [*numbers[:count][::-1], *numbers[count:]],
        },
    )


def from_zero(number: Fraction, write: Writer) -> dict[str, Any]:
    """Find an absolute value, as an exercise's working."""
    return {
        "steps": [
            FROM_ZERO.format(number=write(number), size=write(abs(number))),
            _("So {sum}", sum=Math(f"|{write(number)}| = {write(abs(number))}")),
        ],
        "step_figures": [line_around(number, jumps=[Jump(0, number, write(abs(number)))])],
        "slips": {NEGATIVE_DISTANCE if number < 0 else AS_OPPOSITE: -abs(number)},
    }


def absolute(stored: str) -> Exercise:
    write, number = writer_for(stored), Fraction(stored)
    answer = rational(abs(number), write)
    return Exercise(given=f"|{write(number)}|", answer=answer, **from_zero(number, write))


def draw_magnitude(level: int, rng: Random) -> list[Any]:
    form = INTEGERS if level == EASY else DECIMALS
    return [rng.randrange(len(SETTINGS)), *draw_signed(form, rng, 1)]


def magnitude(wording: int, stored: str) -> Exercise:
    story, number = SETTINGS[wording], Fraction(stored)
    return Exercise(
        ask=story.magnitude.format(number=story.unit.of(number)),
        answer=signed_amount(abs(number), story.unit),
        **from_zero(number, writer_in(story.unit)),
    )


def compare_sizes(first: str, second: str, has_two: bool) -> Exercise:
    write, a, b = writer_for(first, second), Fraction(first), Fraction(second)
    other, right = (abs(b), f"|{write(b)}|") if has_two else (b, write(b))
    sign, bare = sign_between(abs(a), other), sign_between(a, b)
    measured = [
        FROM_ZERO.format(number=write(n), size=write(abs(n))) for n in [a, b][: 1 + has_two]
    ]
    return Exercise(
        ask=WHICH_SIGN,
        given=f"|{write(a)}| ? {right}",
        answer=comparison(abs(a), other, {BARS_IGNORED: bare} if bare != sign else {}),
        steps=[*measured, _("So {sum}", sum=Math(f"|{write(a)}| {sign} {right}"))],
        step_figures=[line_around(a, b, points={write(a): a, write(b): b})],
    )


def draw_sizes(level: int, rng: Random) -> list[Any]:
    """Draw a negative number and another, well apart on a line. It may be the opposite."""
    first, second = drawn(
        lambda: sorted(draw_signed(level, rng, 2), key=Fraction),
        lambda a, b: Fraction(a) <= -1 and Fraction(b) - Fraction(a) >= 1,
    )
    return [first, first[1:] if rng.random() < 0.2 else second, rng.random() < 0.7]


SKILLS = (
    leveled(
        "6.NS.C.7a",
        "signed/order",
        _("Compare and order signed numbers"),
        [SIGNS_IGNORED, NEGATIVES_BACKWARD, SIDES_MIXED],
        compare=Variant(draw_two, compare),
        position=Variant(draw_two, position, levels=(EASY, MIDDLE)),
        order=Variant(draw_several, put_in_order),
    ),
    leveled(
        "6.NS.C.7cd",
        "signed/absolute-value",
        _("Absolute value"),
        [NEGATIVE_DISTANCE, AS_OPPOSITE, BARS_IGNORED],
        value=Variant(lambda level, rng: draw_signed(level, rng, 2)[:1], absolute),
        story=Variant(draw_magnitude, magnitude, levels=(EASY, MIDDLE)),
        compare=Variant(draw_sizes, compare_sizes, levels=(MIDDLE, HARD)),
    ),
)
