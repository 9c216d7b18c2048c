"""Adding and subtracting fractions and mixed numbers that have different denominators."""

from fractions import Fraction
from math import lcm
from random import Random
from typing import Any

from app.engine.curriculum.fractions.like_sums import (
    OF_FRACTIONS,
    OF_REGROUPING,
    combined,
    like_slips,
    like_steps,
)
from app.engine.curriculum.fractions.mistakes import SAME_ADDED
from app.engine.curriculum.fractions.writing import (
    BOTH_TIMES,
    THE_ANSWER,
    USE_BOTTOM,
    any_form,
    bars,
    counted,
    proper,
)
from app.engine.messages import _, all_of
from app.engine.quiz.kinds.lists import NumberRow
from app.engine.quiz.kinds.number import mixed
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.fractions import (
    BOTTOMS,
    BOTTOMS_ADDED,
    BOTTOMS_SUBTRACTED,
    TOPS_KEPT,
    renamed,
)

OF_UNLIKE = (*OF_FRACTIONS, BOTTOMS_SUBTRACTED, TOPS_KEPT)


def unlike_parts(sign: str, level: int, rng: Random) -> list[Any]:
    """Draw two fractions. If easy, one denominator divides the other, and if not, neither does."""

    def suits(a: int, b: int, c: int, d: int) -> bool:
        common = lcm(b, d)
        fits = (common in {b, d}, max(b, d) < common <= 20, 20 < common <= 40)
        return b != d and fits[level] and (sign == "+" or a * d > c * b)

    return drawn(lambda: proper(rng, BOTTOMS) + proper(rng, BOTTOMS), suits)


def draw_unlike(level: int, rng: Random) -> list[Any]:
    sign = rng.choice("+−")
    return [sign, *unlike_parts(sign, level, rng), level == EASY]


def unlike_sum(sign: str, a: int, b: int, c: int, d: int, has_picture: bool) -> Exercise:
    """Work out a/b and c/d, which are both less than 1 or both shown as mixed numbers."""
    common, numbers = lcm(b, d), (Fraction(a, b), Fraction(c, d))
    first, second = (int(each * common) for each in numbers)
    answer = any_form(Fraction(combined(sign, first, second), common))
    changes = all_of(
        f"{mixed(each)} = {counted(int(each * common), common)}"
        for each in numbers
        if each.denominator != common
    )
    wholes, tops = combined(sign, a // b, c // d), abs(combined(sign, a % b, c % d))
    across = BOTTOMS_ADDED if sign == "+" else BOTTOMS_SUBTRACTED
    return Exercise(
        given=f" {sign} ".join(map(mixed, numbers)),
        figure=bars((a, b), (c, d)) if has_picture else None,
        answer=answer,
        steps=[
            USE_BOTTOM.format(n=common, sums=changes),
            *like_steps(sign, first, second, common, answer.right),
        ],
        step_figures=[
            bars(
                *dict.fromkeys(
                    [(a % b, b), (first % common, common), (c % d, d), (second % common, common)]
                )
            )
        ],
        slips={
            across: wholes + Fraction(tops, abs(combined(sign, b, d))),
            TOPS_KEPT: wholes + Fraction(tops, common),
            **like_slips(sign, first, second, common),
        },
    )


def draw_renaming(level: int, rng: Random) -> list[Any]:
    sign = rng.choice("+−")
    return [sign, *unlike_parts(sign, MIDDLE, rng)]


def rename(sign: str, a: int, b: int, c: int, d: int) -> Exercise:
    first, second, common, _step = renamed(a, b, c, d)
    return Exercise(
        ask=_("Rename each fraction. What are the two new numerators?"),
        given=f"{a}/{b} {sign} {c}/{d} = ?/{common} {sign} ?/{common}",
        answer=(answer := NumberRow([first, second])),
        steps=[
            BOTH_TIMES.format(times=common // b, sum=f"{a}/{b} = {first}/{common}"),
            BOTH_TIMES.format(times=common // d, sum=f"{c}/{d} = {second}/{common}"),
            THE_ANSWER.format(answer=answer.right),
        ],
        step_figures=[bars((a, b), (first, common), (c, d), (second, common))],
        slips={TOPS_KEPT: [a, c], SAME_ADDED: [a + common - b, c + common - d]},
    )


def unlike_mixed(sign: str, level: int, rng: Random) -> list[Any]:
    """Draw two mixed numbers. No easy sum makes or breaks a whole, and every hard one does."""
    is_regrouped = rng.random() < level / HARD
    a, b, c, d = drawn(
        lambda: unlike_parts("+", rng.randint(level // HARD, min(level, MIDDLE)), rng),
        lambda a, b, c, d: (0 < combined(sign, a * d, c * b) < b * d) != is_regrouped,
    )
    other = rng.randint(1, 2)
    whole = rng.randint(1, 4) if sign == "+" else other + is_regrouped + rng.randint(1, 2)
    return [whole * b + a, b, other * d + c, d]


def draw_mixed(level: int, rng: Random) -> list[Any]:
    sign = rng.choice("+−")
    return [sign, *unlike_mixed(sign, level, rng), False]


SKILLS = (
    leveled(
        "5.NF.A.1",
        "fractions/add-unlike",
        _("Add and subtract unlike fractions"),
        [*OF_UNLIKE, SAME_ADDED],
        sum=Variant(draw_unlike, unlike_sum),
        rename=Variant(draw_renaming, rename, levels=(EASY,)),
    ),
    leveled(
        "5.NF.A.1",
        "fractions/add-unlike-mixed",
        _("Mixed numbers with unlike denominators"),
        [*OF_UNLIKE, *OF_REGROUPING],
        sum=Variant(draw_mixed, unlike_sum),
    ),
)
