"""The quadratic formula, step by step."""

from fractions import Fraction
from functools import partial
from math import isqrt

from app.engine.errors import BadSetting
from app.engine.formatting import MAX_PLACES, Exact, equals, fixed, formula, plain, rounded, term
from app.engine.messages import Math, Text, _, all_of
from app.engine.puzzles.quadratics.figure import parabola
from app.engine.puzzles.quadratics.worksheet import NOT_QUADRATIC, rounded_roots
from app.engine.quiz.kinds.lists import NONE, number_set
from app.engine.quiz.question import Entry
from app.engine.quiz.skill import Exercise

PLACES = 3
FINE = 10**60
FORMULA = f"{formula('x = (-b ± √(b² - 4ac))')} {formula('÷ (2a)')}"
TWO_ROOTS = Math("10, -12")
"""An example that answers no question."""
ANY_ROOTS = Entry(
    hint=_(
        "Give the roots, like {example}. If there are none, answer {none}.",
        example=TWO_ROOTS,
        none=NONE.label,
    ),
    keys="-./,",
    buttons=(NONE,),
)


def polynomial(a: Exact, b: Exact, c: Exact) -> Math:
    """Write ax² + bx + c.

    >>> polynomial(1, 4, -5), polynomial(-2, -1, 0)
    ('x² + 4x - 5', '-2x² - x')
    """
    terms = [
        f"{'-' if size < 0 else '+'} {'' if abs(size) == 1 and x else term(abs(Fraction(size)))}{x}"
        for size, x in ((a, "x²"), (b, "x"), (c, ""))
        if size
    ]
    return Math(("-" if a < 0 else "") + " ".join(terms)[2:])


def fine_root(square: Exact) -> Fraction:
    """Find the square root to far more places than are shown."""
    top, bottom = square.numerator, square.denominator
    return Fraction(isqrt(top * bottom * FINE**2), bottom * FINE)


def root_of(square: Exact, places: int = PLACES) -> Math:
    return Math(f"√{term(square)} {equals(fine_root(square), places)}")


def roots_by_hand(a: Exact, b: Exact, spread: Fraction) -> list[Fraction]:
    """Work out the formula's two results, rounded, with `spread` for its square root."""
    return sorted(rounded((-b + sign * spread) / (2 * a), 2) for sign in (-1, 1))


def places_needed(a: Exact, b: Exact, spread: Fraction) -> int:
    """Count the decimals of the square root that give the right roots, and show it is not 0."""
    for places in range(PLACES, MAX_PLACES):
        near = rounded(spread, places)
        if near and roots_by_hand(a, b, near) == roots_by_hand(a, b, spread):
            return places
    return MAX_PLACES


def solve(a: Exact, b: Exact, c: Exact, line: Entry = ANY_ROOTS, whole: bool = False) -> Exercise:
    if a == 0:
        raise BadSetting("a", NOT_QUADRATIC)
    written, discriminant, roots = polynomial(a, b, c), b * b - 4 * a * c, rounded_roots(a, b, c)
    equation = Math(f"{written} = 0")
    steps: list[Text] = [
        _(
            "In {equation}, a is {a}, b is {b} and c is {c}.",
            equation=equation,
            a=plain(a),
            b=plain(b),
            c=plain(c),
        ),
        f"b² - 4ac = {term(b)}² - 4 × {term(a)} × {term(c)} = {plain(discriminant)}",
    ]
    spread = fine_root(max(discriminant, 0))
    exact = sorted({(-b - spread) / (2 * a), (-b + spread) / (2 * a)})
    is_exact = not roots or exact == roots
    write = plain if is_exact else partial(fixed, places=2)
    answer = number_set(roots, line, whole, write)
    if discriminant < 0:
        steps.append(
            _(
                "A number below zero has no real square root, so the answer is {none}.",
                none=NONE.label,
            )
        )
    elif discriminant == 0:
        so = (
            _("So the one root is {root}.")
            if is_exact
            else _("To the nearest hundredth, the one root is {root}.")
        )
        steps += [
            _("That is zero, so both roots are the same."),
            f"x = -b ÷ (2a) = {plain(-b)} ÷ {term(2 * a)} {equals(exact[0], PLACES, then=2)}",
            so.format(root=answer.right),
        ]
    else:
        if spread**2 == discriminant:
            shown, root = term(spread), Math(f"√{term(discriminant)} = {plain(spread)}")
        else:  # a rounded square root would make the lines below false, so they keep its sign
            shown = Math(f"√{term(discriminant)}")
            root = root_of(discriminant, places_needed(a, b, spread))
        steps.append(
            _("That is above zero, so there are two roots, and {square_root}.", square_root=root)
        )
        steps.append(_("The formula is {formula}.", formula=FORMULA))
        for sign, top in (("-", -b - spread), ("+", -b + spread)):
            result = equals(top / (2 * a), PLACES, then=2)
            steps.append(f"x = ({plain(-b)} {sign} {shown}) ÷ {term(2 * a)} {result}")
        so = (
            _("So the roots are {roots}.")
            if is_exact
            else _("To the nearest hundredth, the roots are {roots}.")
        )
        steps.append(so.format(roots=all_of(map(write, roots))))
    crossings = list(zip(exact, roots, strict=True)) if roots else []
    figure = parabola(written, a, b, c, crossings)
    return Exercise(given=equation, answer=answer, steps=steps, step_figures=[figure])
