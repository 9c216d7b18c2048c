"""What a figure holds in a cell, on a part or beside a side: a number, or any text."""

import re
from collections.abc import Iterable
from fractions import Fraction

from app.engine.formatting import Exact, signed, with_thousands
from app.engine.messages import Math, Text, _, as_math, joined

Cell = Exact | Text
UNKNOWN = "?"
"""Stands for what the student is to find."""
NUMBER = re.compile(r"(?:(\d+) )?(\d+/[1-9]\d*|\d+(?:\.\d+)?)%?")


def written(cell: Cell) -> Text:
    """Write a number as a decimal if it has one that ends. For a fraction, give a text like "3/4".

    >>> written(-3), written(Fraction(5, 2)), written(25000), written("3/4")
    ('−3', '2.5', '25,000', '3/4')
    """
    if not isinstance(cell, int | Fraction):
        return as_math(cell)
    return with_thousands(int(cell)) if cell >= 10_000 and cell % 1 == 0 else signed(cell)


def in_parts(number: Exact, parts: int = 0) -> Math:
    """Write a number as a mixed number, in its simplest form or with this denominator.

    >>> in_parts(Fraction(3, 2)), in_parts(Fraction(1, 2), 8), in_parts(2)
    ('1 1/2', '4/8', '2')
    """
    whole, rest = divmod(abs(Fraction(number)), 1)
    fraction = f"{rest * parts}/{parts}" if parts else str(rest)
    text = f"{whole or ''} {fraction}".strip() if rest else str(whole)
    return Math("−" * (number < 0) + text)


def value_of(cell: Cell) -> Fraction | None:
    """Read the number that a cell shows, if it shows just a number.

    >>> [str(value_of(each)) for each in (3, "1 1/2", "25%", "x")]
    ['3', '3/2', '25', 'None']
    """
    if isinstance(cell, int | Fraction):
        return Fraction(cell)
    found = NUMBER.fullmatch(cell) if isinstance(cell, str) else None
    return int(found[1] or 0) + Fraction(found[2]) if found else None


def length_of(cell: Cell) -> int:
    """Count a cell's characters. Words have one length, so that a layout suits every language."""
    text = written(cell)
    return len(text) if isinstance(text, str) else 7


def spoken(cell: Cell) -> Cell:
    """Give an empty or unknown cell words for a description, since a voice skips a lone "?"."""
    if cell == UNKNOWN:
        return _("a question mark")
    return _("empty") if cell == "" else cell


def in_a_row(cells: Iterable[Cell]) -> Text:
    """List cells for a description, with commas between."""
    return joined(map(written, cells), Math(", "))
