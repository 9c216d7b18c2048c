"""Comparing and ordering whole numbers and decimals, place by place."""

from collections.abc import Callable
from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.fractions.comparing_decimals import SHORTER
from app.engine.curriculum.place_value.places import (
    PLACES,
    added,
    chart,
    digit_at,
    draw_whole,
    draw_with_zeros,
    expanded,
    only_wrong,
    so,
    written,
)
from app.engine.formatting import Exact, formula, in_digits
from app.engine.messages import Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.choose import comparison, sign_between
from app.engine.quiz.kinds.order import InOrder
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.decimals import LONGER, places_of

FIRST_DIGITS = Mistake(
    "first-digits-compared",
    _("Digits in different places compared"),
    _("Line up the places first. A whole number with more digits is greater."),
)
FROM_THE_RIGHT = Mistake(
    "compared-from-the-right",
    _("Compared from the right"),
    _("Start at the greatest place. The first place that differs decides."),
)
Rule = Callable[[str], Any]
"""What a student who makes some mistake sorts numbers by."""
WHOLE_RULES: dict[Mistake, Rule] = {
    FIRST_DIGITS: str,
    FROM_THE_RIGHT: lambda text: (len(text), text[::-1]),
}
DECIMAL_RULES: dict[Mistake, Rule] = {
    LONGER: lambda text: [int(each) for each in text.split(".")],
    SHORTER: lambda text: (int(Fraction(text)), -places_of(text), Fraction(text)),
}


def rules_for(text: str) -> dict[Mistake, Rule]:
    return DECIMAL_RULES if "." in text else WHOLE_RULES


def shown(text: str) -> str:
    """Write a number with its thousands marked, or with any zeros that end its decimals."""
    return text if "." in text else in_digits(int(text))


def deciding_place(a: Exact, b: Exact) -> Text:
    for place, name in PLACES.items():
        x, y = digit_at(a, place), digit_at(b, place)
        if x != y:
            step = _("From the left, find the first place that differs. {place}: {sum}")
            return step.format(place=name, sum=formula(f"{x} {sign_between(x, y)} {y}"))
    return _("Each place has the same digit in both numbers.")


def draw_wholes(level: int, rng: Random, count: int) -> list[str]:
    """Draw numbers that start alike, and differ in the order of their digits. One may be short."""
    digits, same = str(draw_with_zeros(rng, 4 + level, level != EASY)), 1 + (level != EASY)
    texts = [
        digits[:same] + "".join(rng.sample(digits[same:], 3 + level // 2)) for _n in range(count)
    ]
    if rng.random() < 0.3:
        texts[0] = str(draw_whole(rng, 3 + level))
    return rng.sample(texts, count)


def draw_decimals(level: int, rng: Random, count: int) -> list[str]:
    """Draw decimals made of the same few digits. Easy ones are equally long."""
    whole, digits = rng.randrange(10 + 10 * level), [0, *rng.sample(range(1, 10), 2)]
    start = str(digits[1]) * (level == HARD)
    lengths = [3 if level == EASY else rng.randint(1, 3) - len(start) for _n in range(count)]
    return [f"{whole}.{start}{''.join(map(str, rng.sample(digits, n)))}" for n in lengths]


def draw_whole_pair(level: int, rng: Random) -> list[Any]:
    """Draw two numbers, and whether the first is shown in expanded form."""
    texts = drawn(lambda: draw_wholes(level, rng, 2), lambda a, b: a != b or level == HARD)
    return [*texts, level == HARD]


def draw_decimal_pair(level: int, rng: Random) -> list[Any]:
    texts = drawn(
        lambda: draw_decimals(level, rng, 2),
        lambda a, b: a != b and Fraction(a) * Fraction(b) and (level == EASY or len(a) != len(b)),
    )
    return [*texts, False]


def compare(first: str, second: str, is_expanded: bool) -> Exercise:
    a, b = Fraction(first), Fraction(second)
    left, sign = added(expanded(a)) if is_expanded else shown(first), sign_between(a, b)
    signs = {made: sign_between(by(first), by(second)) for made, by in rules_for(first).items()}
    return Exercise(
        ask=_("Which sign makes this true?"),
        given=written(left, "?", shown(second)),
        answer=comparison(a, b, only_wrong(sign, signs)),
        steps=[
            *[written(left, "=", a)] * is_expanded,
            deciding_place(a, b),
            so(shown(first), sign, shown(second)),
        ],
        step_figures=[chart(a, b)],
    )


def all_differ(*texts: str) -> bool:
    return len(set(map(Fraction, texts)) - {0}) == len(texts)


def draw_whole_row(level: int, rng: Random) -> list[Any]:
    return drawn(lambda: draw_wholes(level, rng, 2 + level), all_differ)


def draw_decimal_row(level: int, rng: Random) -> list[Any]:
    return drawn(lambda: draw_decimals(level, rng, 2 + level), all_differ)


def order(*texts: str) -> Exercise:
    numbers = sorted(map(Fraction, texts))
    answer = InOrder({each: Fraction(each) for each in texts} if "." in texts[0] else numbers)
    orders = {
        made: [Fraction(each) for each in sorted(texts, key=by)]
        for made, by in rules_for(texts[0]).items()
    }
    return Exercise(
        ask=_("Put these in order, from least to greatest."),
        answer=answer,
        steps=[
            _("Line up the places, and compare them from the left."),
            so(answer.right),
        ],
        step_figures=[chart(*numbers)],
        slips=only_wrong(numbers, orders),
    )


SKILLS = (
    leveled(
        "4.NBT.A.2",
        "place-value/compare",
        _("Compare and order large numbers"),
        list(WHOLE_RULES),
        sign=Variant(draw_whole_pair, compare),
        order=Variant(draw_whole_row, order, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "5.NBT.A.3b",
        "place-value/compare-thousandths",
        _("Compare decimals to thousandths"),
        list(DECIMAL_RULES),
        sign=Variant(draw_decimal_pair, compare),
        order=Variant(draw_decimal_row, order, levels=(MIDDLE, HARD)),
    ),
)
