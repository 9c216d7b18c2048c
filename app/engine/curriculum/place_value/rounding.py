"""Rounding whole numbers and decimals, by where they lie between two round numbers."""

from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from app.engine.curriculum.place_value.places import digit_at, draw_whole, one_of, unit
from app.engine.formatting import Exact, fixed, in_digits, plain, rounded
from app.engine.messages import Math, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.number_line import NumberLine
from app.engine.quiz.kinds.choose import ChooseAll
from app.engine.quiz.kinds.notations import LARGE
from app.engine.quiz.kinds.number import NUMBER, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills import decimals
from app.engine.skills.decimals import CUT_OFF

ROUNDED_UP = Mistake(
    "rounded-up-too-soon",
    _("Rounded up from below halfway"),
    _("If the next digit is less than 5, round down."),
)
ROUNDED_TWICE = Mistake(
    "rounded-twice",
    _("Rounded one digit after another"),
    _("Round just once. Only the digit to the right of the place decides."),
)
OTHER_PLACE = Mistake(
    "rounded-to-other-place",
    _("Rounded to another place"),
    _("First find the place that is asked for. Then look at the digit to its right."),
)
ONE_TOO_LOW = Mistake(
    "rounded-too-far-down",
    _("The digit lowered to round down"),
    _("To round down, keep the digit in that place as it is."),
)
REST_KEPT = Mistake(
    "rounded-rest-kept",
    _("The digits to the right kept"),
    _("After you round, no digit but 0 is left to the right of that place."),
)
MISTAKES = (CUT_OFF, ROUNDED_UP, OTHER_PLACE, ONE_TOO_LOW, REST_KEPT, ROUNDED_TWICE)
ROUND_TO = {
    5: _("Round to the nearest hundred thousand."),
    4: _("Round to the nearest ten thousand."),
    3: _("Round to the nearest thousand."),
    2: _("Round to the nearest hundred."),
    1: _("Round to the nearest ten."),
    **{-places: ask for places, ask in enumerate(decimals.ROUND_TO)},
}
Sizes = tuple[tuple[tuple[int, int, int], ...], ...]
"""By level: how many digits a number has, the place of its last, and the place to round to."""
GRADE_3: Sizes = (((2, 0, 1), (3, 0, 2)), ((3, 0, 1), (3, 0, 2)), ((3, 0, 1), (3, 0, 2)))
GRADE_4: Sizes = (
    ((4, 0, 3), (5, 0, 4), (4, 0, 2)),
    ((5, 0, 3), (5, 0, 2), (6, 0, 5), (6, 0, 4)),
    ((5, 0, 1), (5, 0, 2), (6, 0, 3), (6, 0, 4)),
)
GRADE_5: Sizes = (
    ((2, -1, 0), (3, -2, -1), (3, -3, -2)),
    ((4, -2, 0), (4, -3, -1), (4, -3, -2)),
    ((5, -3, 0), (4, -3, -1), (5, -3, -2)),
)


def nearest(number: Exact, place: int) -> Fraction:
    return rounded(number / unit(place), 0) * unit(place)


def is_tricky(number: Exact, place: int) -> bool:
    """Whether rounding carries into the next place, or the number is close to halfway."""
    after = digit_at(number, place - 1)
    return after in {4, 5} or (after > 5 and digit_at(number, place) == 9)


def draw_number(sizes: Sizes, level: int, rng: Random) -> list[Any]:
    """Draw a number, a place, and whether a number line is shown."""
    digits, last, place = rng.choice(sizes[level])
    [number] = drawn(
        lambda: [draw_whole(rng, digits) * unit(last)],
        lambda number: level != HARD or is_tricky(number, place),
    )
    return [plain(number), place, level == EASY]


def between(low: Exact, place: int, **marks: Any) -> NumberLine:
    size = unit(place)
    labeled = [low, low + size / 2, low + size]
    return NumberLine(low, low + size, size / 10, labeled=labeled, places=max(-place, 0), **marks)


def round_off(text: str, place: int, has_line: bool) -> Exercise:
    number, size = Fraction(text), unit(place)
    low, right = number // size * size, nearest(number, place)
    write = partial(fixed, places=-place) if place < 0 else in_digits
    slips: dict[Mistake, Any] = {
        OTHER_PLACE: one_of({nearest(number, place + n) for n in (-1, 1)} - {low, low + size}),
    }
    if right > low:
        why = _("Halfway is {middle}. From there on, round up: {answer}")
        slips |= {CUT_OFF: low, REST_KEPT: number + size}
    else:
        why = _("Halfway is {middle}. Below that, round down: {answer}")
        is_chain = nearest(nearest(number, place - 1), place) > low
        slips |= {ROUNDED_TWICE if is_chain else ROUNDED_UP: low + size, ONE_TOO_LOW: low - size}
    ends = _("{number} is between {a} and {b}.", a=write(low), b=write(low + size))
    return Exercise(
        ask=ROUND_TO[place],
        given=in_digits(number),
        figure=between(low, place) if has_line else None,
        answer=Number(right, (NUMBER if number % 1 else LARGE)._replace(write=write)),
        steps=[
            ends.format(number=in_digits(number)),
            why.format(middle=in_digits(low + size / 2), answer=write(right)),
        ],
        step_figures=[between(low, place, points={in_digits(number): number})],
        slips=slips,
    )


def draw_near(sizes: Sizes, level: int, rng: Random) -> list[Any]:
    """Draw a round number, its place, and five numbers near it, of which some round to it.

    If it is hard, one of them is just halfway.
    """
    digits, last, place = rng.choice(sizes[level])
    kept = digits + last - place
    target, size = rng.randint(10 ** (kept - 1) + 1, 10**kept - 1), 10 ** (place - last)

    def draw() -> list[int]:
        gaps = rng.sample(range(1, size), 5)
        if level == HARD and size // 2 not in gaps:
            gaps[0] = size // 2
        return [rng.choice([-1, 1]) * each for each in gaps]

    offsets = drawn(
        draw,
        lambda *offsets: 0 < sum(-size <= 2 * each < size for each in offsets) < 5,
    )
    near = [plain((target * size + each) * unit(last)) for each in offsets]
    return [plain(target * unit(place)), place, *near]


def which_round(text: str, place: int, *near: str) -> Exercise:
    target, half, numbers = Fraction(text), unit(place) / 2, list(map(Fraction, near))
    answer = ChooseAll(
        [in_digits(each) for each in numbers if nearest(each, place) == target],
        *({ROUNDED_UP: in_digits(each)} for each in numbers if each < target - half),
        *({CUT_OFF: in_digits(each)} for each in numbers if each >= target + half),
    )
    shown: Math = fixed(target, -place) if place < 0 else in_digits(target)
    has_room = len(shown) < 6
    labeled = [target - half, *[target] * has_room, target + half]
    line = NumberLine(target - 2 * half, target + 2 * half, half, labeled=labeled, dots=numbers)
    return Exercise(
        ask=joined([ROUND_TO[place], _("Which of these numbers round to {number}?", number=shown)]),
        answer=answer,
        steps=[
            _(
                "Numbers round to {number} from {low} up to just below {high}.",
                number=shown,
                low=in_digits(target - half),
                high=in_digits(target + half),
            ),
            _("These are in that range: {answer}", answer=answer.right),
        ],
        step_figures=[line],
    )


def variants(sizes: Sizes) -> dict[str, Variant]:
    return {
        "round": Variant(partial(draw_number, sizes), round_off),
        "which": Variant(partial(draw_near, sizes), which_round, levels=(MIDDLE, HARD)),
    }


SKILLS = (
    leveled(
        "3.NBT.A.1",
        "rounding/tens-and-hundreds",
        _("Round to tens and hundreds"),
        MISTAKES,
        **variants(GRADE_3),
    ),
    leveled(
        "4.NBT.A.3", "rounding/any-place", _("Round large numbers"), MISTAKES, **variants(GRADE_4)
    ),
    leveled(
        "5.NBT.A.4",
        "rounding/decimals",
        _("Round decimals to any place"),
        MISTAKES,
        **variants(GRADE_5),
    ),
)
