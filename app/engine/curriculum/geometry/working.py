"""Writing the sums that find a length, an area or a volume."""

from fractions import Fraction

from app.engine.formatting import Exact, in_digits
from app.engine.measures.measure import Measure
from app.engine.messages import Math, Text, _, joined

TRIPLES = ((3, 4, 5), (4, 3, 5), (6, 8, 10), (8, 6, 10), (5, 12, 13), (9, 12, 15), (12, 9, 15))
"""The run, rise and length of slanted sides that need no rounding."""
ADD_PARTS = _("Add the parts: {sum}")
AREA_OF_RECTANGLE = _("Area of the rectangle: {sum}")
AREA_OF_BASE = _("Area of the base: {sum}")
DIVIDE_VOLUME = _("Divide the volume by the area of the base: {sum}")


def half(number: Exact) -> Fraction:
    return Fraction(number, 2)


def comes_to(work: str, result: Exact, unit: Measure | None = None) -> Text:
    """Write a sum and its result.

    >>> print(comes_to("5 × 3 ÷ 2", half(15)))
    5 × 3 ÷ 2 = 7.5
    """
    return joined([Math(f"{work} ="), unit.of(result) if unit else in_digits(result)])


def added(*terms: Exact, unit: Measure | None = None) -> Text:
    return comes_to(" + ".join(map(in_digits, terms)), sum(terms), unit)


def multiplied(first: Exact, second: Exact, unit: Measure | None = None) -> Text:
    return comes_to(f"{in_digits(first)} × {in_digits(second)}", first * second, unit)


def subtracted(first: Exact, second: Exact, unit: Measure | None = None) -> Text:
    return comes_to(f"{in_digits(first)} − {in_digits(second)}", first - second, unit)


def divided(first: Exact, second: Exact, unit: Measure | None = None) -> Text:
    return comes_to(f"{in_digits(first)} ÷ {in_digits(second)}", Fraction(first, second), unit)


def triangle_area(base: int, height: int) -> Text:
    work = comes_to(f"{base} × {height} ÷ 2", half(base * height))
    return _("Area of the triangle: {sum}", sum=work)
