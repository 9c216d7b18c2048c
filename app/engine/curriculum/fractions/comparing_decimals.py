"""Comparing decimals to hundredths. They are dealt as text, since 0.5 and 0.50 are both asked."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.fractions.mistakes import SIGN_TURNED, WHOLES_IGNORED, only_wrong
from app.engine.curriculum.fractions.two_wholes import LENGTHS, of_two_ropes
from app.engine.curriculum.fractions.writing import LEAST_FIRST, SO, WHICH_SIGN, counted, equation
from app.engine.messages import Math, Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.cells import in_a_row
from app.engine.quiz.figures.number_line import NumberLine
from app.engine.quiz.figures.parts import Parts, PartsCompared
from app.engine.quiz.kinds.choose import comparison, sign_between
from app.engine.quiz.kinds.order import InOrder
from app.engine.quiz.question import Figure
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.decimals import LONGER

SHORTER = Mistake(
    "shorter-for-larger",
    _("Shorter taken for larger"),
    _("Hundredths are small, but many of them can be more than a few tenths."),
)


def draw_decimals(level: int, rng: Random) -> list[Any]:
    """Draw two that are easily confused. Only hard ones have wholes, and easy ones a picture."""
    whole, (a, b) = rng.randint(1, 9) * (level == HARD), rng.sample(range(1, 10), 2)
    pairs = [(f"{a}", f"{b}{a}"), (f"{a}", f"{a}{b}"), (f"{a}{b}", f"{b}{a}"), (f"{a}", f"{a}0")]
    pairs += [(f"{a}", f"{b}")] if level == EASY else [(f"{a}", f"0{a}"), (f"{a}", f"0{b}")]
    return [*(f"{whole}.{each}" for each in rng.sample(rng.choice(pairs), 2)), level == EASY]


def digits(decimal: str) -> int:
    """Read the decimal places as a whole number, as a child does who takes 0.45 for over 0.5."""
    return int(decimal.partition(".")[2])


def in_hundredths(*decimals: str) -> Text:
    sums = (equation(each, counted(int(Fraction(each) * 100), 100)) for each in decimals)
    return _("Write them as hundredths: {sums}", sums=in_a_row(sums))


def model(*decimals: str) -> Figure:
    """Show two decimals below 1 as grids, and any others on a line."""
    points: dict[str, Fraction] = {Math(each): Fraction(each) for each in decimals}
    if (whole := int(Fraction(decimals[0]))) or decimals[2:]:
        ends = [whole, whole + 1]
        return NumberLine(whole, whole + 1, Fraction(1, 10), labeled=ends, points=points)
    sizes = {each: 10 ** len(each.removeprefix("0.")) for each in points}
    return PartsCompared(
        [
            Parts(digits(each), size, "grid", rows=size // 10, label=each)
            for each, size in sizes.items()
        ]
    )


def compare(first: str, second: str, has_picture: bool) -> Exercise:
    left, right = Fraction(first), Fraction(second)
    sign = sign_between(left, right)
    slips = {
        LONGER: sign_between(len(first), len(second)),
        SHORTER: sign_between(len(second), len(first)),
    }
    if len(first) == len(second):
        slips = {SIGN_TURNED: sign_between(right, left)}
    return Exercise(
        ask=WHICH_SIGN,
        given=f"{first} ? {second}",
        figure=model(first, second) if has_picture else None,
        answer=comparison(left, right, only_wrong(sign, slips)),
        steps=[in_hundredths(first, second), SO.format(sum=Math(f"{first} {sign} {second}"))],
        step_figures=[model(first, second)],
    )


def draw_several(level: int, rng: Random) -> list[Any]:
    """Draw three decimals or, if hard, four. Some are tenths and some hundredths."""
    whole = rng.randint(1, 9) * (level == HARD)
    a, b = rng.sample(range(1, 10), 2)
    pool = [f"{whole}.{each}" for each in (a, b, f"{a}{b}", f"{b}{a}", f"0{a}", f"0{b}")]
    chosen = drawn(lambda: rng.sample(pool, 2 + level), lambda *it: len(set(map(len, it))) > 1)
    return sorted(chosen)


def order(*decimals: str) -> Exercise:
    answer = InOrder({each: Fraction(each) for each in decimals})
    by_digits = sorted(decimals, key=digits)
    by_length = sorted(decimals, key=lambda each: -len(each))
    slips = {LONGER: [*map(Fraction, by_digits)], SHORTER: [*map(Fraction, by_length)]}
    return Exercise(
        ask=LEAST_FIRST,
        answer=answer,
        steps=[in_hundredths(*decimals), SO.format(sum=answer.right)],
        step_figures=[model(*decimals)],
        slips=only_wrong(sorted(map(Fraction, decimals)), slips),
    )


def draw_ropes(level: int, rng: Random) -> list[Any]:
    return [rng.choice(LENGTHS), *draw_decimals(MIDDLE, rng)[:2]]


def ropes(lengths: str, first: str, second: str) -> Exercise:
    return of_two_ropes(lengths, first, second, compare(first, second, False))


SKILLS = (
    leveled(
        "4.NF.C.7",
        "fractions/compare-hundredths",
        _("Compare decimals to hundredths"),
        [LONGER, SHORTER, SIGN_TURNED, WHOLES_IGNORED],
        compare=Variant(draw_decimals, compare),
        order=Variant(draw_several, order, levels=(MIDDLE, HARD)),
        ropes=Variant(draw_ropes, ropes, levels=(HARD,)),
    ),
)
