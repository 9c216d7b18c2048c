"""Square roots and cube roots, and the equations that they solve."""

from fractions import Fraction
from math import isqrt
from random import Random
from typing import Any

from app.engine.algebra import power
from app.engine.algebra.writing import number
from app.engine.curriculum.equations.exponents import factors
from app.engine.curriculum.equations.terms import FRACTIONS, has_decimal, side_by_side, so
from app.engine.curriculum.number_system.irrational import EVERY_ROOT
from app.engine.messages import Math, Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.lists import number_set
from app.engine.quiz.kinds.notations import RATIONAL, shown_as
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.question import Entry
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

DIVIDED = Mistake(
    "root-as-division",
    _("Divided by 2 or 3"),
    _("A root is not a half or a third. Look for a number that is multiplied by itself."),
)
OTHER_ROOT = Mistake(
    "square-and-cube-mixed",
    _("Square roots and cube roots mixed up"),
    _("A square root undoes an exponent of 2, and a cube root undoes an exponent of 3."),
)
NEGATIVE_ROOT = Mistake(
    "negative-solution-misjudged",
    _("The negative number misjudged"),
    _("The square of a negative number is positive, but its cube is negative."),
)
SIGNS = {2: "√", 3: "∛"}
NOT_PERFECT = (2, 2, 3, 5, 6, 7, 10, 11, 12, 14, 15, 18, 20, 24, 30, 40, 42, 50, 60, 75, 90)
"""These are neither squares nor cubes."""
SOLVE = _("Solve for x.")


def raised(root: str, degree: int) -> Math:
    return number(Fraction(root) ** degree, decimal=has_decimal(root))


def radical(inside: object, degree: int) -> Math:
    return Math(SIGNS[degree] + (f"({inside})" if "/" in str(inside) else str(inside)))


def draw_root(level: int, rng: Random) -> list[Any]:
    """Draw a root and its degree. An easy one is a square root, and a hard one is not whole."""
    degree = 2 if level == EASY else rng.choice([2, 3])
    if level == HARD:
        decimals = ["0.1", "0.2", "0.3", "0.4", "0.5", *["0.7", "0.9", "1.2"] * (degree == 2)]
        return [rng.choice([*FRACTIONS, *decimals]), degree]
    roots = [2, 3, 4, 5, 6, 10] if degree == 3 else range(3, 16 if level == EASY else 21)
    return [str(rng.choice(roots)), degree]


def finding(root: str, degree: int) -> Text:
    line = Math(f"{factors(root, degree)} = {raised(root, degree)}")
    return _("Find {count} equal factors: {sum}", count=degree, sum=line)


def evaluate(root: str, degree: int) -> Exercise:
    given = radical(raised(root, degree), degree)
    return Exercise(
        given=given,
        answer=Number(Fraction(root), shown_as(root, RATIONAL)),
        steps=[finding(root, degree), so(f"{given} = {root}")],
        slips={DIVIDED: Fraction(root) ** degree / degree},
    )


def draw_irrational(level: int, rng: Random) -> list[Any]:
    return [
        rng.choice(NOT_PERFECT),
        *rng.sample(range(2, 11), 2),
        rng.randint(2, 5) * (level == HARD),
    ]


def which_irrational(inside: int, a: int, b: int, cubed: int) -> Exercise:
    roots = [(a, 2), (cubed, 3) if cubed else (b, 2)]
    exact = {radical(n**degree, degree): n for n, degree in roots}
    first, second = exact
    low = isqrt(inside)
    return Exercise(
        ask=_("Which number is irrational?"),
        answer=Choose(radical(inside, 2), {EVERY_ROOT: first}, second, f"{b}/{b + 1}"),
        steps=[
            _(
                "Fractions are rational, and so are these: {sum}",
                sum=side_by_side(f"{k} = {n}" for k, n in exact.items()),
            ),
            _(
                "{number} is not a perfect square: {sum}",
                number=inside,
                sum=f"{low}^2 < {inside} < {low + 1}^2",
            ),
            _("So this one is irrational: {answer}", answer=radical(inside, 2)),
        ],
    )


def signs_step(degree: int, solutions: str) -> Text:
    if degree == 2:
        return _("A number and its opposite have the same square: {sum}", sum=Math(solutions))
    return _(
        "A negative number has a negative cube, so there is one solution: {sum}",
        sum=Math(solutions),
    )


def solve_exactly(root: str, degree: int) -> Exercise:
    x, decimal = Fraction(root), has_decimal(root)
    right, wrong = ([x, -x], {x}) if degree == 2 else ([x], {x, -x})
    line = Entry(hint=_("Give every solution."), keys="-,./")
    part = x**degree / degree
    return Exercise(
        ask=SOLVE,
        given=f"{power('x', degree)} = {raised(root, degree)}",
        answer=number_set(right, line, False, lambda n: number(n, decimal=decimal)),
        steps=[
            finding(root, degree),
            signs_step(degree, side_by_side(f"x = {number(n, decimal=decimal)}" for n in right)),
        ],
        slips={NEGATIVE_ROOT: wrong, DIVIDED: lambda given: part in given},
    )


def draw_symbol(level: int, rng: Random) -> list[Any]:
    return [rng.choice(NOT_PERFECT[2:]), rng.choice([2, 3])]


def solve_in_symbols(inside: int, degree: int) -> Exercise:
    both, other = ("±", "") if degree == 2 else ("", "±")
    right = f"x = {both}{radical(inside, degree)}"
    wrong = {
        NEGATIVE_ROOT: f"x = {other}{radical(inside, degree)}",
        OTHER_ROOT: f"x = {both}{radical(inside, 5 - degree)}",
        DIVIDED: f"x = {other}{Fraction(inside, degree)}",
    }
    undone = f"({radical(inside, degree)})^{degree} = {inside}"
    return Exercise(
        ask=_("Which answer gives every solution, and no other number?"),
        given=f"{power('x', degree)} = {inside}",
        answer=Choose(right, wrong),
        steps=[_("A root undoes the power: {sum}", sum=undone), signs_step(degree, right)],
    )


SKILLS = (
    leveled(
        "8.EE.A.2",
        "roots/evaluate",
        _("Square roots and cube roots"),
        [DIVIDED, EVERY_ROOT],
        root=Variant(draw_root, evaluate),
        irrational=Variant(draw_irrational, which_irrational, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "8.EE.A.2",
        "roots/solve",
        _("Solve equations with roots"),
        [DIVIDED, NEGATIVE_ROOT, OTHER_ROOT],
        exact=Variant(draw_root, solve_exactly),
        symbols=Variant(draw_symbol, solve_in_symbols, levels=(MIDDLE, HARD)),
    ),
)
