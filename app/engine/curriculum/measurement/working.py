"""Sums written out with their results, and the steps that this strand's skills share."""

from fractions import Fraction
from functools import reduce
from operator import add, mul, sub, truediv
from typing import Any

from app.engine.curriculum.measurement import mistakes
from app.engine.formatting import Exact, in_digits
from app.engine.messages import Math, Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.cells import in_parts
from app.engine.quiz.figures.tapes import Tape, TapeDiagram

OPERATIONS = {"+": add, "−": sub, "×": mul, "÷": truediv}
STEPS = {
    "+": _("Add: {sum}"),
    "−": _("Subtract: {sum}"),
    "×": _("Multiply: {sum}"),
    "÷": _("Divide: {sum}"),
}
SO = _("So {sum}")
ANSWER_IS = _("So the answer is {answer}")
WHAT_NUMBER = _("What number is missing?")


def result(sign: str, *terms: Exact) -> Fraction:
    return Fraction(reduce(OPERATIONS[sign], map(Fraction, terms)))


def worked(sign: str, *terms: Exact, has_fractions: bool = False) -> Math:
    """Write numbers with a sign between them, and their result.

    >>> worked("+", 2, 3, 4), worked("−", 2, Fraction(1, 4), has_fractions=True)
    ('2 + 3 + 4 = 9', '2 − 1/4 = 1 3/4')
    """
    write = in_parts if has_fractions else in_digits
    return Math(f"{f' {sign} '.join(map(write, terms))} = {write(result(sign, *terms))}")


def step(sign: str, *terms: Exact) -> Text:
    """Write a step that is just one operation.

    >>> print(step("×", 3, 4))
    Multiply: 3 × 4 = 12
    """
    return STEPS[sign].format(sum=worked(sign, *terms))


def tape(sign: str, a: Exact, b: Exact) -> TapeDiagram:
    """Draw one operation as a bar. In a product or a quotient, `b` counts the equal parts."""
    found = result(sign, a, b)
    parts = [a, b] if sign == "+" else [b, found] if sign == "−" else [min(a, found)] * int(b)
    return TapeDiagram([Tape(parts, total=sum(parts))])


def wrong_operation(sign: str, a: Exact, b: Exact) -> dict[Mistake, Any]:
    """Give the slip of taking a story for another operation than its own."""
    mistake, value = {
        "+": (mistakes.SUBTRACTED_FOR_SUM, abs(a - b)),
        "−": (mistakes.ADDED_FOR_DIFFERENCE, a + b),
        "×": (mistakes.ADDED_FOR_PRODUCT, a + b),
        "÷": (mistakes.MULTIPLIED_FOR_QUOTIENT, a * b),
    }[sign]
    return {mistake: value}
