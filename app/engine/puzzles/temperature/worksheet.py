"""Convert between degrees Fahrenheit and Celsius."""

from app.engine.puzzles.shared import require
from app.engine.puzzles.shared.require import Number


def F_to_C(f: Number) -> Number:
    """Convert Fahrenheit to Celsius, without rounding.

    >>> F_to_C(212), F_to_C(-40)
    (100.0, -40.0)
    """
    require.float_sized(f)
    return 5 * (f - 32) / 9


def C_to_F(c: Number) -> Number:
    """Convert Celsius to Fahrenheit, without rounding.

    >>> C_to_F(100), C_to_F(37)
    (212.0, 98.6)
    """
    require.float_sized(c)
    return 9 * c / 5 + 32
