"""Working out a length by the Pythagorean theorem, and the mistakes that are made on the way."""

from collections.abc import Sequence
from math import isqrt, sqrt
from typing import Any

from app.engine.formatting import Exact, in_digits
from app.engine.measures.measure import Measure
from app.engine.measures.units import CM, FT, IN, M
from app.engine.messages import Math, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures import outlines
from app.engine.quiz.figures.polygons import PolygonFigure
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.kinds.rounded import Rounded

THEOREM = _("The squares of the two legs add up to the square of the hypotenuse.")
SIDES_ADDED = Mistake("sides-not-squared", _("The lengths used without squaring"), THEOREM)
NO_ROOT = Mistake(
    "square-root-left-out",
    _("The square root left out"),
    _("That is the square of the length. Take its square root."),
)
WRONG_HYPOTENUSE = Mistake(
    "wrong-hypotenuse",
    _("A leg and the hypotenuse mixed up"),
    _("The hypotenuse is the longest side, across from the right angle."),
)
MISTAKES = [SIDES_ADDED, NO_ROOT, WRONG_HYPOTENUSE]
WHOLE_TRIANGLES = (
    *((3 * n, 4 * n, 5 * n) for n in range(1, 6)),
    (5, 12, 13),
    (10, 24, 26),
    (8, 15, 17),
    (20, 21, 29),
    (18, 24, 30),
)
LENGTHS = (CM, M, IN, FT)
"""A unit's place is stored."""


def triangle(known: list[Exact], is_leg: bool, unit: Measure, turn: int = 0) -> PolygonFigure:
    first, second = known
    legs = (second, sqrt(first**2 - second**2)) if is_leg else (first, second)
    sides: list[Any] = [second, first, "x"] if is_leg else [first, "x", second]
    corners = outlines.turned(outlines.triangle(*legs), turn)
    return PolygonFigure(corners, sides=sides, unit=unit.symbol)


def root(
    square: Exact, unit: Measure, is_exact: bool = False, also: Sequence[float] = ()
) -> tuple[Quantity, Text]:
    """Ask for a square root, and write the step that takes it. `also` has other fair results."""
    answer = Quantity(isqrt(int(square)) if is_exact else Rounded(sqrt(square), 1, also), unit)
    sign = "=" if answer.value**2 == square else "≈"
    work = joined([Math(f"√{in_digits(square)} {sign}"), answer.right])
    return answer, _("Take the square root: {sum}", sum=work)


def by_pythagoras(
    known: Sequence[Exact],
    is_leg: bool,
    unit: Measure,
    *first: Text,
    is_exact: bool = False,
    letter: str = "x",
) -> dict[str, Any]:
    """Give an exercise's answer, steps and slips, after any `first` steps.

    For a leg, the hypotenuse is the first that is known.
    """
    (a, b), sign = known, -1 if is_leg else 1
    square, mark = a * a + sign * b * b, "−" if is_leg else "+"
    answer, last = root(square, unit, is_exact)
    left, right, left_square, right_square = map(in_digits, [a, b, a * a, b * b])
    work = f"{letter}² = {left}² {mark} {right}² = {left_square} {mark} {right_square}"
    other = abs(float(a * a - sign * b * b)) ** 0.5
    slips = {
        SIDES_ADDED: a + sign * b,
        NO_ROOT: square,
        WRONG_HYPOTENUSE: (lambda given: abs(given - other) < 0.1) if is_exact else other,
    }
    steps = [*first, THEOREM, Math(f"{work} = {in_digits(square)}"), last]
    return {"answer": answer, "steps": steps, "slips": slips, "seconds": 90}
