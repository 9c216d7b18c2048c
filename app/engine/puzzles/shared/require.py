"""The checks that the worksheet functions begin with. Each raises a `ValueError` that says why."""

import reprlib
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real
from typing import Any

from app.engine.errors import BadInput
from app.engine.messages import _

Number = int | float | Fraction
LARGEST = 10**300  # leaves a float some room


def number(value: Any) -> Fraction:
    """Return a number's exact value, where a float counts as the decimal that it prints as.

    >>> number(0.1)
    Fraction(1, 10)
    """
    if isinstance(value, bool) or not isinstance(value, Real | Decimal):
        raise BadInput(_("Expected a number, not {value}.", value=reprlib.repr(value)))
    if isinstance(value, Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    try:
        return Fraction(str(value))
    except ValueError:
        raise BadInput(_("Expected a finite number, not {value}.", value=str(value))) from None


def float_sized(value: Any) -> None:
    if abs(number(value)) > LARGEST:
        raise BadInput(_("That is too large to work out as a float."))


def whole_number(value: Any) -> int:
    exact = number(value)
    if exact.denominator != 1:
        raise BadInput(_("Expected a whole number, not {value}.", value=str(value)))
    return int(exact)


def a_list(value: Any) -> list[Any]:
    """Check for a list, and return a copy, so that the caller's own is never changed."""
    if isinstance(value, str | bytes) or not isinstance(value, Sequence):
        raise BadInput(_("Expected a list, not {value}.", value=reprlib.repr(value)))
    return list(value)


def text(value: Any) -> str:
    if not isinstance(value, str):
        raise BadInput(_("Expected text, not {value}.", value=reprlib.repr(value)))
    return value
