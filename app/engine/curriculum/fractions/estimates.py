"""Estimating sums and differences by benchmarks, and judging an answer by the estimate."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.fractions.mistakes import ADDED, only_wrong
from app.engine.curriculum.fractions.writing import bars, proper
from app.engine.messages import Text, _, all_of
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.number_line import NumberLine
from app.engine.quiz.kinds.choose import Choose, sign_between
from app.engine.quiz.kinds.number import mixed
from app.engine.quiz.question import Figure
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.fractions import BOTTOMS_ADDED

NOT_CHECKED = Mistake(
    "size-not-checked",
    _("The size of the answer not checked"),
    _("Estimate first. A right answer is close to the estimate."),
)
VERDICTS = {"<": _("It is too small"), "=": _("It makes sense"), ">": _("It is too large")}
NEAR = Fraction(1, 8)
FAR = Fraction(2, 5)
"""How far a claim that makes no sense is, at least, from both the estimate and the true sum."""


def nearest_half(number: Fraction) -> Fraction:
    return Fraction(round(2 * number), 2)


def near_benchmark(rng: Random) -> Fraction:
    top, bottom = drawn(
        lambda: proper(rng, (5, 7, 8, 9, 10, 11, 12)),
        lambda top, bottom: abs((it := Fraction(top, bottom)) - nearest_half(it)) <= NEAR,
    )
    return Fraction(top, bottom)


def draw_sum(level: int, rng: Random) -> list[Any]:
    """Draw two numbers near benchmarks. An easy pair is added, and a hard pair has wholes."""
    sign = "+" if level == EASY else rng.choice("++−")

    def suits(one: Fraction, other: Fraction) -> bool:
        is_in_order = sign == "+" or one > other
        return is_in_order and one.denominator != other.denominator and max(one, other) > NEAR

    first, second = drawn(lambda: [near_benchmark(rng), near_benchmark(rng)], suits)
    if level == HARD:
        first, second = first + rng.randint(3, 5), second + rng.randint(1, 2)
    return [sign, *first.as_integer_ratio(), *second.as_integer_ratio(), level == EASY]


def estimated(sign: str, first: Fraction, second: Fraction) -> tuple[Fraction, list[Text]]:
    one, other = nearest_half(first), nearest_half(second)
    about = one + other if sign == "+" else one - other
    nears = all_of(f"{mixed(each)} ≈ {mixed(nearest_half(each))}" for each in (first, second))
    return about, [
        _("Use the nearest half or whole: {sums}", sums=nears),
        _("Estimate: {sum}", sum=f"{mixed(one)} {sign} {mixed(other)} = {mixed(about)}"),
    ]


def model(*numbers: Fraction) -> Figure:
    """Show numbers below 1 as bars beside a half, and larger ones on a line of halves."""
    if max(numbers) < 1:
        return bars(*(each.as_integer_ratio() for each in numbers), (1, 2))
    points = {mixed(each): each for each in numbers}
    low, high = int(min(numbers)), int(max(numbers)) + 1
    return NumberLine(low, high, Fraction(1, 2), notation="mixed", points=points)


def estimate(sign: str, a: int, b: int, c: int, d: int, has_picture: bool) -> Exercise:
    first, second = Fraction(a, b), Fraction(c, d)
    about, steps = estimated(sign, first, second)
    wholes = a // b + c // d if sign == "+" else a // b - c // d
    options = [mixed(wholes + Fraction(halves, 2)) for halves in range(5)]
    if sign == "+":
        slips = {BOTTOMS_ADDED: wholes + nearest_half(Fraction(a % b + c % d, b + d))}
    else:
        slips = {} if wholes else {ADDED: nearest_half(first) + nearest_half(second)}
    wrong = {made: mixed(each) for made, each in only_wrong(about, slips).items()}
    return Exercise(
        ask=_("Estimate. Which number is this closest to?"),
        given=f"{mixed(first)} {sign} {mixed(second)}",
        figure=model(first, second) if has_picture else None,
        answer=Choose(mixed(about), wrong).among(*options),
        steps=steps,
        step_figures=[model(first, second)],
    )


def draw_claim(level: int, rng: Random) -> list[Any]:
    """Draw a sum and an answer to it, which is right or comes of combining the denominators."""
    verdict = rng.choice(list(VERDICTS))

    def draw() -> list[Any]:
        sign, a, b, c, d, _has_picture = draw_sum(MIDDLE, rng)
        exact = Fraction(a, b) + Fraction(c if sign == "+" else -c, d)
        tops = a + c if sign == "+" else abs(a - c)
        claims = {
            "=": exact.as_integer_ratio(),
            "<": (tops, rng.choice([b + d, b * d]) if sign == "+" else b * d),
            ">": (tops, min(b, d) if sign == "+" else abs(b - d)),
        }
        return [sign, a, b, c, d, *claims[verdict]]

    def is_clear(sign: str, a: int, b: int, c: int, d: int, top: int, bottom: int) -> bool:
        exact, claim = Fraction(a, b) + Fraction(c if sign == "+" else -c, d), Fraction(top, bottom)
        gap = min(abs(claim - exact), abs(claim - nearest_half(exact)))
        is_plain = top > 0 and bottom > 1 and nearest_half(exact) > 0
        return is_plain and sign_between(claim, exact) == verdict and (claim == exact or gap >= FAR)

    return drawn(draw, is_clear)


def judge(sign: str, a: int, b: int, c: int, d: int, top: int, bottom: int) -> Exercise:
    first, second, claim = Fraction(a, b), Fraction(c, d), Fraction(top, bottom)
    about, steps = estimated(sign, first, second)
    verdict = "=" if abs(claim - about) < FAR else sign_between(claim, about)
    answer = Choose(VERDICTS[verdict], {} if verdict == "=" else {NOT_CHECKED: VERDICTS["="]})
    last = _("Compare {claim} with {estimate}: {answer}", answer=answer.right)
    ask = _("A student gets {claim} for this. Estimate to check that answer.")
    return Exercise(
        ask=ask.format(claim=f"{top}/{bottom}"),
        given=f"{first} {sign} {second}",
        answer=answer.among(*VERDICTS.values()),
        steps=[*steps, last.format(claim=f"{top}/{bottom}", estimate=mixed(about))],
        step_figures=[model(first, second)],
    )


SKILLS = (
    leveled(
        "5.NF.A.2",
        "fractions/estimate-sums",
        _("Estimate fraction sums and differences"),
        [BOTTOMS_ADDED, ADDED, NOT_CHECKED],
        estimate=Variant(draw_sum, estimate),
        judge=Variant(draw_claim, judge, levels=(MIDDLE, HARD)),
    ),
)
