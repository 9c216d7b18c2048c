"""Multiplying and dividing signed numbers, and why the rules for their signs hold."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.number_system.writing import (
    Writer,
    draw_signed,
    either_sign,
    in_brackets,
    one_fraction,
    operation,
    rational,
    worked,
)
from app.engine.formatting import signed
from app.engine.messages import Math, Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.choose import Choose, ChooseAll
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.fractions import NOT_FLIPPED
from app.engine.skills.negatives import ALIKE, UNLIKE, WRONG_SIGN

ZERO_DIVIDED = Mistake(
    "zero-divided",
    _("Dividing 0 taken for dividing by 0"),
    _("0 divided by any other number is 0. Only dividing by 0 has no answer."),
)
NOT_WHOLE = Mistake(
    "quotient-not-whole",
    _("Only whole quotients accepted"),
    _("A quotient can be a fraction, and it can be negative."),
)
TWO_SIGNS = Mistake(
    "two-signs-as-one",
    _("Two minus signs counted as one"),
    _("In a quotient, two minus signs make a positive number."),
)
SIGN_FIXED = Mistake(
    "sign-in-one-place",
    _("The minus sign accepted in only one place"),
    _("One minus sign has the same effect in front, on the dividend or on the divisor."),
)


def style(*stored: str) -> Writer:
    return one_fraction if any("/" in each for each in stored) else signed


def draw_factors(level: int, rng: Random) -> list[Any]:
    """Draw integers, a decimal and an integer, or fractions."""
    if level != MIDDLE:
        return drawn(lambda: draw_signed(level, rng, 2), are_small)
    a, b = draw_signed(level, rng, 2)
    return [a, str(rng.randint(2, 9) * (-1 if b[0] == "-" else 1))]


def are_small(*stored: str) -> bool:
    return all(abs(Fraction(each).numerator) <= 12 for each in stored)


def signs_last(a: Fraction, sign: str, b: Fraction, write: Writer) -> list[Text]:
    """Multiply or divide the sizes, and then find the sign."""
    result = a * b if sign == "×" else a / b
    sizes = worked(abs(a), sign, abs(b), write)
    if sign == "÷" and write is one_fraction:
        sizes = Math(f"{abs(a)} ÷ {abs(b)} = {worked(abs(a), '×', 1 / abs(b), write)}")
    return [
        _("Without the signs, {sum}", sum=sizes),
        (ALIKE if result > 0 else UNLIKE).format(answer=write(result)),
    ]


def product(*stored: str) -> Exercise:
    write, (a, b) = style(*stored), map(Fraction, stored)
    return Exercise(
        given=operation(a, "×", b, write),
        answer=rational(a * b, write),
        steps=signs_last(a, "×", b, write),
        slips={WRONG_SIGN: -a * b},
    )


def draw_reason(level: int, rng: Random) -> list[Any]:
    return [either_sign(rng.randint(2, 9), rng), rng.randint(2, 9)]


def reason(a: int, b: int) -> Exercise:
    start = Math(f"{signed(a)} × ({b} + (−{b})) = 0")
    ask = _("Since {sum}, the distributive property gives this. So what is {product}?")
    return Exercise(
        ask=ask.format(sum=start, product=operation(a, "×", -b)),
        given=f"{operation(a, '×', b)} + {in_brackets(a)} × (−{b}) = 0",
        answer=rational(-a * b),
        steps=[
            _("The first product is {sum}", sum=worked(a, "×", b)),
            _("The two add up to 0, so the other is its opposite: {sum}", sum=worked(a, "×", -b)),
        ],
        slips={WRONG_SIGN: a * b},
    )


def quotient(*stored: str) -> Exercise:
    """Divide two fractions, or else divide the product of two numbers by the second."""
    write, (a, b) = style(*stored), map(Fraction, stored)
    dividend = a if write is one_fraction else a * b
    return Exercise(
        given=operation(dividend, "÷", b, write),
        answer=rational(dividend / b, write),
        steps=signs_last(dividend, "÷", b, write),
        slips={WRONG_SIGN: -dividend / b} | ({NOT_FLIPPED: a * b} if write is one_fraction else {}),
    )


def draw_terms(level: int, rng: Random) -> list[Any]:
    return drawn(lambda: rng.sample(range(2, 13), 2), lambda p, q: Fraction(p, q).denominator == q)


def no_value(p: int, q: int) -> Exercise:
    wrong = {ZERO_DIVIDED: f"0 ÷ (−{p})", NOT_WHOLE: f"−{p} ÷ {q}"}
    return Exercise(
        ask=_("Which quotient has no value?"),
        answer=Choose(f"−{p} ÷ 0", wrong, f"−{q} ÷ (−{p})"),
        steps=[
            _("No number times 0 gives {number}.", number=signed(-p)),
            _("So you can't divide by 0: {answer}", answer=f"−{p} ÷ 0"),
        ],
    )


def draw_forms(level: int, rng: Random) -> list[Any]:
    """Draw a fraction, its sign, and five of the ways to put minus signs on a quotient."""
    return [*draw_terms(level, rng), rng.random() < 0.7, rng.sample(range(1, 8), 5)]


def equal_forms(p: int, q: int, is_negative: bool, forms: list[int]) -> Exercise:
    def written(form: int) -> str:
        """Each bit of the form is a minus sign: on the divisor, on the dividend, or in front."""
        inside = operation(-p if form & 2 else p, "÷", -q if form & 1 else q)
        return f"−({inside})" if form & 4 else inside

    rights = [written(each) for each in forms if each.bit_count() % 2 == is_negative]
    wrong = [each for each in map(written, forms) if each not in rights]
    answer = ChooseAll(
        rights,
        *({TWO_SIGNS if is_negative else WRONG_SIGN: each} for each in wrong),
        missed={SIGN_FIXED: written(1)} if written(1) in rights else None,
    )
    return Exercise(
        ask=_("Which are equal to {number}?", number=f"{'−' * is_negative}{p}/{q}"),
        answer=answer,
        steps=[
            _("Count the minus signs. An odd count gives a negative, and an even one a positive."),
            answer.right,
        ],
    )


SKILLS = (
    leveled(
        "7.NS.A.2a",
        "signed/multiply",
        _("Multiply signed numbers"),
        [WRONG_SIGN],
        product=Variant(draw_factors, product),
        reason=Variant(draw_reason, reason, levels=(MIDDLE,)),
    ),
    leveled(
        "7.NS.A.2b",
        "signed/divide",
        _("Divide signed numbers"),
        [WRONG_SIGN, NOT_FLIPPED, ZERO_DIVIDED, NOT_WHOLE, TWO_SIGNS, SIGN_FIXED],
        quotient=Variant(draw_factors, quotient),
        zero=Variant(draw_terms, no_value, levels=(EASY,)),
        forms=Variant(draw_forms, equal_forms, levels=(MIDDLE, HARD)),
    ),
)
