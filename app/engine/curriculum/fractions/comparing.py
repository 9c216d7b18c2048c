"""Comparing fractions that differ in both numerator and denominator."""

from fractions import Fraction
from math import lcm
from random import Random
from typing import Any

from app.engine.curriculum.fractions.mistakes import TOPS_COMPARED, WHOLES_IGNORED, only_wrong
from app.engine.curriculum.fractions.two_wholes import LENGTHS, of_two_ropes
from app.engine.curriculum.fractions.writing import (
    LEAST_FIRST,
    SAME_SIZE,
    SO,
    THE_ANSWER,
    USE_BOTTOM,
    USUAL,
    WHICH_SIGN,
    bars,
    proper,
)
from app.engine.messages import Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.cells import in_a_row
from app.engine.quiz.figures.number_line import NumberLine
from app.engine.quiz.kinds.choose import Choose, ChooseAll, comparison, sign_between
from app.engine.quiz.kinds.number import mixed
from app.engine.quiz.kinds.order import InOrder
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.fractions import BIGGER_BOTTOM, renamed

GAPS_COMPARED = Mistake(
    "gaps-compared",
    _("Only the missing parts counted"),
    _("The parts that are missing from each whole have different sizes."),
)
HALF_INCLUDED = Mistake(
    "half-included",
    _("Exactly one half chosen too"),
    _("If the numerator is half of the denominator, the fraction is equal to one half."),
)
HALF = Fraction(1, 2)


def any_part(rng: Random, wholes: int = 1) -> list[int]:
    """Draw a fraction that may not be in lowest terms."""
    bottom = rng.choice(USUAL)
    return [rng.randint(1, wholes * bottom - 1), bottom]


def draw_unlike(level: int, rng: Random) -> list[Any]:
    """Draw two fractions. If easy, one denominator divides the other. If hard, they are close."""

    def suits(a: int, b: int, c: int, d: int) -> bool:
        gap, common = abs(Fraction(a, b) - Fraction(c, d)), lcm(b, d)
        fits = (common in {b, d}, common <= 24, max(b, d) < common <= 40 and gap < Fraction(1, 7))
        return a != c and b != d and gap < Fraction(1, 3) and fits[level]

    return [*drawn(lambda: any_part(rng) + any_part(rng), suits), level == EASY]


def which_sign(a: int, b: int, c: int, d: int) -> Choose:
    left, right = Fraction(a, b), Fraction(c, d)
    slips = {TOPS_COMPARED: sign_between(a, c), BIGGER_BOTTOM: sign_between(b, d)}
    if b - a == d - c:
        slips[GAPS_COMPARED] = sign_between(0, 0)
    return comparison(left, right, only_wrong(sign_between(left, right), slips))


def compare(a: int, b: int, c: int, d: int, has_picture: bool) -> Exercise:
    first, second, _common, step = renamed(a, b, c, d)
    answer = which_sign(a, b, c, d)
    return Exercise(
        ask=WHICH_SIGN,
        given=f"{a}/{b} ? {c}/{d}",
        figure=bars((a, b), (c, d)) if has_picture else None,
        answer=answer,
        steps=[
            step,
            SAME_SIZE.format(sum=f"{first} {answer.right} {second}"),
            SO.format(sum=f"{a}/{b} {answer.right} {c}/{d}"),
        ],
        step_figures=[bars((a, b), (c, d))],
    )


def draw_three(level: int, rng: Random) -> list[Any]:
    def suits(*fractions: list[int]) -> bool:
        tops, bottoms = zip(*fractions, strict=True)
        differ = all(len(set(it)) == 3 for it in (tops, bottoms, map(Fraction, tops, bottoms)))
        return differ and lcm(*bottoms) <= 12 * level

    return drawn(lambda: [proper(rng) for _each in range(3)], suits)


def order(*fractions: list[int]) -> Exercise:
    values, common = sorted(Fraction(*each) for each in fractions), lcm(*(b for a, b in fractions))
    answer = InOrder({str(each): each for each in values})
    sums = [f"{each} = {each * common}/{common}" for each in values if each.denominator != common]
    slips = {
        TOPS_COMPARED: sorted(values, key=lambda each: each.numerator),
        BIGGER_BOTTOM: sorted(values, key=lambda each: each.denominator),
    }
    return Exercise(
        ask=LEAST_FIRST,
        answer=answer,
        steps=[
            USE_BOTTOM.format(n=common, sums=in_a_row(sums)),
            SO.format(sum=answer.right),
        ],
        step_figures=[bars(*(each.as_integer_ratio() for each in values))],
        slips=only_wrong(values, slips),
    )


def draw_ropes(level: int, rng: Random) -> list[Any]:
    return [rng.choice(LENGTHS), *draw_unlike(MIDDLE, rng)[:4]]


def ropes(lengths: str, a: int, b: int, c: int, d: int) -> Exercise:
    return of_two_ropes(lengths, f"{a}/{b}", f"{c}/{d}", compare(a, b, c, d, False))


def beside(top: int, bottom: int, mark: Fraction) -> str:
    return f"{top}/{bottom} {sign_between(Fraction(top, bottom), mark)} {mark}"


def draw_either_side(level: int, rng: Random) -> list[Any]:
    """Draw fractions on either side of 1/2 or, if hard, of 1. One of an easy pair is 1/2 itself."""
    halves = rng.randint(1, 2) if level == HARD else 1
    mark = HALF * halves

    def draw() -> list[Any]:
        pair = [any_part(rng, halves), [1, 2] if level == EASY else any_part(rng, halves)]
        first, second = rng.sample(pair, 2)
        return first + second

    def suits(a: int, b: int, c: int, d: int) -> bool:
        low, high = sorted([Fraction(a, b), Fraction(c, d)])
        is_close = level != HARD or high - low < HALF
        is_plain = b % 2 == d % 2 == 0 if level == EASY else low < mark < high
        return a != c and b != d and is_close and is_plain

    return [*drawn(draw, suits), halves]


def by_benchmark(a: int, b: int, c: int, d: int, halves: int) -> Exercise:
    def placed(top: int, bottom: int) -> Text:
        step = (
            _("Half of {parts} is {half}, so {sum}", parts=bottom, half=mixed(bottom * HALF))
            if mark == HALF
            else _("One whole is {fraction}, so {sum}", fraction=f"{bottom}/{bottom}")
        )
        return step.format(sum=beside(top, bottom, mark))

    mark, answer = HALF * halves, which_sign(a, b, c, d)
    others = [each for each in ((a, b), (c, d)) if each != (1, 2)]
    points = {f"{top}/{bottom}": Fraction(top, bottom) for top, bottom in others}
    return Exercise(
        ask=_(
            "Compare each fraction with {number} first. Which sign makes this true?",
            number=str(mark),
        )
        if others[1:]
        else WHICH_SIGN,
        given=f"{a}/{b} ? {c}/{d}",
        answer=answer,
        steps=[
            *(placed(*each) for each in others),
            *([] if (c, d) == (1, 2) else [SO.format(sum=f"{a}/{b} {answer.right} {c}/{d}")]),
        ],
        step_figures=[NumberLine(0, halves, mark, notation="fraction", points=points)],
    )


def draw_sorting(level: int, rng: Random) -> list[Any]:
    """Draw a side of 1/2, and fractions to sort. Only hard ones may have odd denominators."""
    bottoms = rng.sample([4, 6, 8, 10, 12, *([3, 5, 100] if level == HARD else [])], 4)
    sign = rng.choice("<>")
    fractions = drawn(
        lambda: [[b // 2 + rng.randint(-(b // 4), b // 3), b] for b in sorted(bottoms)],
        lambda *it: sign in {sign_between(2 * a, b) for a, b in it},
    )
    return [sign, fractions]


def sort_by_half(sign: str, fractions: list[list[int]]) -> Exercise:
    sides = {f"{a}/{b}": sign_between(2 * a, b) for a, b in fractions}
    answer = ChooseAll(
        [each for each, side in sides.items() if side == sign],
        *({HALF_INCLUDED: it} if side == "=" else it for it, side in sides.items() if side != sign),
    )
    compared = in_a_row(beside(a, b, HALF) for a, b in fractions)
    return Exercise(
        ask=_("Which fractions are more than {number}?", number="1/2")
        if sign == ">"
        else _("Which fractions are less than {number}?", number="1/2"),
        answer=answer,
        steps=[
            _("Compare each numerator with half of its denominator: {sums}", sums=compared),
            THE_ANSWER.format(answer=answer.right),
        ],
        step_figures=[bars((1, 2), *((a, b) for a, b in fractions if b < 100))],
    )


SKILLS = (
    leveled(
        "4.NF.A.2",
        "fractions/benchmarks",
        _("Compare with benchmark fractions"),
        [TOPS_COMPARED, BIGGER_BOTTOM, GAPS_COMPARED, HALF_INCLUDED],
        compare=Variant(draw_either_side, by_benchmark),
        sort=Variant(draw_sorting, sort_by_half, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "4.NF.A.2",
        "fractions/compare-unlike",
        _("Compare and order fractions"),
        [TOPS_COMPARED, BIGGER_BOTTOM, GAPS_COMPARED, WHOLES_IGNORED],
        compare=Variant(draw_unlike, compare),
        order=Variant(draw_three, order, levels=(MIDDLE, HARD)),
        ropes=Variant(draw_ropes, ropes, levels=(HARD,)),
    ),
)
