"""A workbench's "In Python": the worksheet's function, called on the player's input."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import isclose
from typing import Any

from app.engine.grouping import flattened
from app.engine.messages import Text, _, joined, ngettext

MAX_LINE = 5000
IMPORT = ">>> from fractions import Fraction\n"
# Translators: a comment in Python code. "float" is the name of a type.
INEXACT = _("a float keeps only about 16 digits")
LARGEST_IN_HUNDREDTHS = 10**13  # past this, a float can't hold two decimals


def python_call(function: Callable[..., Any], *arguments: Any) -> Text:
    """Write the call and its result as Python's own prompt would show them.

    Decimals are written as floats, unless floats would change the input or the result.

    >>> str(python_call(max, Fraction(1, 2), Fraction(3))).splitlines()
    ['>>> max(0.5, 3)', '3']
    >>> str(python_call(max, Fraction(1, 3), Fraction(0))).splitlines()
    ['>>> from fractions import Fraction', '>>> max(Fraction(1, 3), 0)', 'Fraction(1, 3)']
    """
    exact = converted(list(arguments), simplest)
    answer = function(*exact)
    given, result = exact, answer
    fractions = [each for each in flattened(exact) if isinstance(each, Fraction)]
    if fractions and all(Fraction(repr(float(each))) == each for each in fractions):
        floats = converted(exact, float)
        if is_close(in_floats := function(*floats), answer):
            given, result = floats, in_floats
    imports = IMPORT if fractions and given is exact else ""
    comment: list[Text] = ["  # ", INEXACT] if loses_digits(result, answer) else []
    call = f"{function.__name__}({', '.join(map(repr, given))})"
    return joined([imports, ">>> ", shortened(call), *comment, "\n", shortened(repr(result))], "")


def shortened(line: str) -> Text:
    """Cut a line that would make the page heavy, and say how much is missing."""
    if (rest := len(line) - MAX_LINE) <= 0:
        return line
    return ngettext(
        "{code}… ({count} more character)",
        "{code}… ({count} more characters)",
        rest,
        code=line[:MAX_LINE],
    )


@lru_cache(1024)  # equal fractions become one object, which makes long lists quick to compare
def simplest(number: Fraction) -> int | Fraction:
    return int(number) if number.denominator == 1 else number


def converted(value: Any, convert: Callable[[Fraction], Any]) -> Any:
    """Convert each fraction in nested lists."""
    if isinstance(value, list):
        return [converted(each, convert) for each in value]
    return convert(value) if isinstance(value, Fraction) else value


def is_close(result: Any, answer: Any) -> bool:
    """Whether the result from floats differs from the exact answer only in its last digits."""
    return all(
        got == wanted or isclose(got, wanted, rel_tol=1e-13)
        for got, wanted in zip(flattened(result), flattened(answer), strict=True)
    )


def loses_digits(result: Any, answer: Any) -> bool:
    """Whether a float in the result shows other digits than the answer has."""
    return any(
        isinstance(got, float) and (got != float(wanted) or abs(got) > LARGEST_IN_HUNDREDTHS)
        for got, wanted in zip(flattened(result), flattened(answer), strict=True)
    )
