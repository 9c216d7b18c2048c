"""Telling irrational numbers from rational ones."""

from fractions import Fraction
from math import isqrt
from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.number_system.expansions import ENDS, REPEATS, WHICH_FORM
from app.engine.messages import Math, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.choose import Choose, ChooseAll
from app.engine.quiz.kinds.exact_forms import repeating
from app.engine.quiz.skill import HARD, MIDDLE, Exercise, Variant, leveled

EVERY_ROOT = Mistake(
    "every-root-irrational",
    _("Every square root taken for irrational"),
    _("The square root of a perfect square is rational."),
)
ENDLESS = Mistake(
    "endless-for-irrational",
    _("Every endless decimal taken for irrational"),
    _("A decimal that repeats is equal to a fraction, so it is rational."),
)
APPROXIMATED = Mistake(
    "approximation-for-exact",
    _("An approximation taken for the exact number"),
    _("A calculator rounds. The decimal of an irrational number never ends or repeats."),
)
BAR_FOR_RATIONAL = Mistake(
    "any-quotient-rational",
    _("Any quotient taken for rational"),
    _("A rational number is a quotient of two integers."),
)
TAKEN_FOR_PI = Mistake(
    "taken-for-pi",
    _("A number close to π taken for π"),
    _("It is only close to π. It is a fraction of integers, so it is rational."),
)
NEVER = _("It never ends or repeats.")
NOT_SQUARES = [n for n in range(2, 100) if isqrt(n) ** 2 != n]


class Real(NamedTuple):
    """A number as it is shown, and the mistake of putting it in the wrong class."""

    text: Math
    exact: Fraction | None = None
    """Its value, if it is rational."""
    mistake: Mistake | None = None


def real(kind: str, n: int) -> Real:
    """Make a number of some kind from a digit that is 2 to 8."""
    root, near_pi = NOT_SQUARES[n * n - 3], "22/7" if n % 2 else "3.14"
    text, exact, mistake = {
        "integer": (f"−{n}", Fraction(-n), None),
        "decimal": (f"{n}.25", n + Fraction(1, 4), None),
        "fraction": (f"{n}/11", Fraction(n, 11), ENDLESS),
        "square": (f"√{n * n}", Fraction(n), EVERY_ROOT),
        "repeating": (repeating(Fraction(n, 9)), Fraction(n, 9), ENDLESS),
        "decimal-square": (f"√0.{n * n:02}", Fraction(n, 10), EVERY_ROOT),
        "near-pi": (near_pi, Fraction(near_pi), TAKEN_FOR_PI),
        "root": (f"√{root}", None, APPROXIMATED),
        "pi": (f"{n}π", None, APPROXIMATED),
        "shifted": (f"{n} + √{root}", None, APPROXIMATED),
        "divided": (f"π ÷ {n}", None, BAR_FOR_RATIONAL),
    }[kind]
    return Real(Math(text), exact, mistake)


RATIONAL_KINDS = (
    ("integer", "decimal", "fraction", "square"),
    ("decimal", "fraction", "square", "repeating", "near-pi"),
    ("fraction", "square", "repeating", "decimal-square", "near-pi"),
)
IRRATIONAL_KINDS = (("root", "root", "pi"), ("root", "root", "pi"), ("root", "shifted", "divided"))


def draw_numbers(level: int, rng: Random) -> list[Any]:
    """Draw five numbers, of which one to three are irrational, and which class is asked for."""
    count = rng.randint(1, 3)
    kinds = rng.sample(IRRATIONAL_KINDS[level], count)
    kinds += rng.sample(RATIONAL_KINDS[level], 5 - count)
    return [kinds, rng.sample(range(2, 9), 5), rng.random() < 0.5]


def as_fraction(number: Real) -> Math:
    fraction = str(number.exact).replace("-", "−")
    return Math(number.text if fraction == number.text else f"{number.text} = {fraction}")


def sort_out(kinds: list[str], digits: list[int], wants_rational: bool) -> Exercise:
    numbers = list(map(real, kinds, digits))
    rights = [each for each in numbers if bool(each.exact) == wants_rational]
    wrong = [each for each in numbers if each not in rights]
    answer = ChooseAll(
        [each.text for each in rights],
        *({each.mistake: each.text} if each.mistake else each.text for each in wrong),
        missed={each.mistake: each.text for each in rights if each.mistake},
    )
    rational = _("Rational, as an integer or a fraction of integers: {numbers}").format(
        numbers=joined((as_fraction(each) for each in numbers if each.exact), Math(", "))
    )
    irrational = _(
        "Irrational, with π or the root of a number that is not a perfect square: {numbers}"
    )
    irrational = irrational.format(
        numbers=joined((each.text for each in numbers if not each.exact), Math(", "))
    )
    asks = (_("Which numbers are irrational?"), _("Which numbers are rational?"))
    return Exercise(
        ask=asks[wants_rational],
        answer=answer,
        steps=[irrational, rational] if wants_rational else [rational, irrational],
    )


def draw_number(level: int, rng: Random) -> list[Any]:
    kinds = ["fraction", "square", "root", "pi", *["decimal-square", "divided"] * (level == HARD)]
    return [rng.choice(kinds), rng.randint(2, 8)]


def expansion(kind: str, digit: int) -> Exercise:
    text, exact, mistake = number = real(kind, digit)
    assert mistake
    if exact:
        right, wrong = REPEATS if kind == "fraction" else ENDS, NEVER
        sum_ = Math(as_fraction(number) + f" = {repeating(exact)}" * (exact.denominator > 1))
        why = _("It is rational: {sum}", sum=sum_)
    else:
        right, wrong = NEVER, ENDS if mistake is APPROXIMATED else REPEATS
        why = _("No fraction of integers is equal to {number}, so it is irrational.", number=text)
    return Exercise(
        ask=WHICH_FORM,
        given=text,
        answer=Choose(right, {mistake: wrong}).among(ENDS, REPEATS, NEVER),
        steps=[why, right],
    )


SKILLS = (
    leveled(
        "8.NS.A.1",
        "irrationals/recognize",
        _("Rational or irrational?"),
        [EVERY_ROOT, ENDLESS, APPROXIMATED, BAR_FOR_RATIONAL, TAKEN_FOR_PI],
        sort=Variant(draw_numbers, sort_out),
        decimal=Variant(draw_number, expansion, levels=(MIDDLE, HARD)),
    ),
)
