"""Adding and subtracting fractions and mixed numbers that have one denominator."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.fractions.mistakes import ADDED, SUBTRACTED, TEN_PARTS
from app.engine.curriculum.fractions.writing import (
    GRADE_4,
    PUT_TOGETHER,
    SO,
    TAKE_AWAY,
    WHAT_NUMBER,
    WHOLE_IS,
    any_form,
    counted,
    equation,
)
from app.engine.messages import Text, _, all_of
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.parts import Parts
from app.engine.quiz.skill import EASY, HARD, Exercise, Variant, drawn, leveled
from app.engine.skills.fractions import BOTTOMS_ADDED, NOT_BORROWED

NEW_WHOLE_LOST = Mistake(
    "new-whole-lost",
    _("The new whole left out"),
    _("When the parts make a whole, add it to the other wholes."),
)
WHOLE_KEPT = Mistake(
    "broken-whole-kept",
    _("The broken whole still counted"),
    _("When you break a whole into parts, there is one whole fewer."),
)
OF_FRACTIONS = (BOTTOMS_ADDED, ADDED, SUBTRACTED)
OF_REGROUPING = (NEW_WHOLE_LOST, NOT_BORROWED, WHOLE_KEPT, TEN_PARTS)
COUNTING = {
    "+": _("The parts are the same size, so add the numerators: {sum}"),
    "−": _("The parts are the same size, so subtract the numerators: {sum}"),
}


def combined(sign: str, first: int, second: int) -> int:
    return first + second if sign == "+" else first - second


def like_steps(sign: str, first: int, second: int, bottom: int, answer: str) -> list[Text]:
    """Work out a sum of two counts of parts. Either both are more than 1, or neither is."""
    top = combined(sign, first, second)
    if first <= bottom:
        sum_ = f"{first}/{bottom} {sign} {second}/{bottom}"
        return [
            *([WHOLE_IS.format(fraction=f"{bottom}/{bottom}")] if first == bottom else []),
            COUNTING[sign].format(sum=f"{first} {sign} {second} = {top}"),
            SO.format(sum=equation(sum_, f"{top}/{bottom}", answer)),
        ]
    (whole, a), (other, c) = divmod(first, bottom), divmod(second, bottom)
    steps: list[Text] = []
    if sign == "−" and a < c:
        whole, a = whole - 1, a + bottom
        broken = f"{counted(first, bottom)} = {whole} {a}/{bottom}"
        steps.append(_("Break one whole into parts: {sum}", sum=broken))
    wholes, count = combined(sign, whole, other), combined(sign, a, c)
    parts = counted(count, bottom)
    sums = [
        f"{whole} {sign} {other} = {wholes}",
        equation(f"{a}/{bottom} {sign} {c}/{bottom}", f"{count}/{bottom}", parts),
    ]
    total = equation(f"{wholes} + {parts}", counted(top, bottom), answer)
    return [
        *steps,
        _("Work out the wholes, and then the parts: {sums}", sums=all_of(sums)),
        PUT_TOGETHER.format(sum=total),
    ]


def like_slips(sign: str, first: int, second: int, bottom: int) -> dict[Mistake, Fraction]:
    """Give the slips of the operation, and of making or breaking a whole."""
    (whole, a), (other, c) = divmod(first, bottom), divmod(second, bottom)
    total, difference = Fraction(first + second, bottom), Fraction(abs(first - second), bottom)
    if sign == "+":
        is_carried = whole and a + c >= bottom
        return {SUBTRACTED: difference} | ({NEW_WHOLE_LOST: total - 1} if is_carried else {})
    slips = {ADDED: total}
    if other and a < c:
        slips[NOT_BORROWED] = whole - other + Fraction(c - a, bottom)
        slips[WHOLE_KEPT] = difference + 1
        if bottom < 10:
            slips[TEN_PARTS] = difference + Fraction(10 - bottom, bottom)
    return slips


def like_sum(sign: str, first: int, second: int, bottom: int, has_picture: bool) -> Exercise:
    top = combined(sign, first, second)
    answer = any_form(Fraction(top, bottom), counted(top, bottom))
    model = Parts(
        first,
        bottom,
        "circle" if first > bottom else "bar",
        more=second * (sign == "+"),
        crossed=second * (sign == "−"),
    )
    slips = like_slips(sign, first, second, bottom)
    if sign == "+":
        (whole, a), (other, c) = divmod(first, bottom), divmod(second, bottom)
        slips[BOTTOMS_ADDED] = whole + other + Fraction(a + c, 2 * bottom)
    return Exercise(
        given=f"{counted(first, bottom)} {sign} {counted(second, bottom)}",
        figure=model if has_picture else None,
        answer=answer,
        steps=like_steps(sign, first, second, bottom, answer.right),
        step_figures=[model],
        slips=slips,
    )


def like_parts(sign: str, level: int, rng: Random) -> list[Any]:
    """Draw two numerators and their denominator. A hard sum passes 1, or takes away from 1."""
    bottom = rng.choice(GRADE_4[level])
    if sign == "−":
        second, first = sorted(rng.sample(range(1, bottom + (level != EASY)), 2))
        return [bottom if level == HARD else first, second, bottom]
    first, second = drawn(
        lambda: rng.choices(range(1, bottom), k=2),
        lambda a, c: (a + c < bottom, a + c <= bottom + 2, a + c > bottom)[level],
    )
    return [first, second, bottom]


def draw_like(level: int, rng: Random) -> list[Any]:
    sign = rng.choice("+−")
    return [sign, *like_parts(sign, level, rng), level == EASY]


def missing_part(first: int, second: int, bottom: int) -> Exercise:
    top, known = first + second, f"{first}/{bottom}"
    total = counted(top, bottom)
    answer = any_form(Fraction(second, bottom), f"{second}/{bottom}")
    return Exercise(
        ask=WHAT_NUMBER,
        given=f"{known} + ? = {total}",
        answer=answer,
        steps=[
            _("Count the parts in the total: {sum}", sum=equation(total, f"{top}/{bottom}")),
            TAKE_AWAY.format(sum=f"{top}/{bottom} − {known} = {answer.right}"),
        ],
        step_figures=[Parts(first, bottom, more=second)],
        slips={ADDED: Fraction(top + first, bottom)},
    )


def like_mixed(sign: str, level: int, rng: Random) -> list[Any]:
    """Draw two mixed numbers as counts of parts. No easy sum makes or breaks a whole."""
    bottom, is_regrouped = rng.choice(GRADE_4[level]), rng.random() < (0, 0.6, 1)[level]
    least = 0 if level == HARD and sign == "−" else 1
    a, c = drawn(
        lambda: [rng.randrange(least, bottom), rng.randrange(1, bottom)],
        lambda a, c: (parts := combined(sign, a, c)) and (0 < parts < bottom) != is_regrouped,
    )
    other = rng.randint(1, 2)
    whole = rng.randint(1, 3) if sign == "+" else other + is_regrouped + rng.randint(1, 2)
    return [whole * bottom + a, other * bottom + c, bottom]


def draw_mixed(level: int, rng: Random) -> list[Any]:
    sign = rng.choice("+−")
    return [sign, *like_mixed(sign, level, rng), level == EASY]


SKILLS = (
    leveled(
        "4.NF.B.3a",
        "fractions/add-like",
        _("Add and subtract like fractions"),
        OF_FRACTIONS,
        sum=Variant(draw_like, like_sum),
        missing=Variant(lambda level, rng: like_parts("+", level, rng), missing_part, (HARD,)),
    ),
    leveled(
        "4.NF.B.3c",
        "fractions/add-like-mixed",
        _("Mixed numbers with like denominators"),
        [*OF_FRACTIONS, *OF_REGROUPING],
        sum=Variant(draw_mixed, like_sum),
    ),
)
