"""Slips in grouping numbers by their first digit."""

from collections.abc import Callable, Sequence
from typing import Any

from app.engine.formatting import Exact, plain
from app.engine.mistakes import Mistake, Slip
from app.engine.puzzles.first_digits.solution import in_order

Key = Callable[[str], object]
"""From a number as it is written to what it is grouped by."""


def grouped_by(key: Key, numbers: Sequence[Any], write: Callable[[Any], str]) -> list[list[Any]]:
    groups: dict[object, list[Any]] = {}
    for number in numbers:
        groups.setdefault(key(write(number)), []).append(number)
    return list(groups.values())


LAST_DIGIT = Mistake(
    "last-digit", "Grouped by the last digit", "Look at the digit on the far left of each."
)
LENGTH = Mistake(
    "by-length", "Grouped by length", "Size doesn't matter: 8, 80 and 800 all start with 8."
)
MINUS_SIGN = Mistake(
    "minus-as-digit",
    "A minus sign taken for a digit",
    "Skip the sign: -42 starts with 4, and goes with 4.",
)
ZERO_SKIPPED = Mistake(
    "zero-skipped", "The 0 before the point skipped", "Here 0.5 starts with 0, and not with 5."
)
KEYS: dict[Mistake, Key] = {
    LAST_DIGIT: lambda text: text[-1],
    LENGTH: len,
    MINUS_SIGN: lambda text: text[0],
    ZERO_SKIPPED: lambda text: text.lstrip("-0.")[:1] or "0",
}
LEFT_OUT = Mistake(
    "number-left-out", "A number left out", "Every number goes in a group, even if it is alone."
)


def slips(numbers: Callable[..., Sequence[Exact]]) -> tuple[Slip, ...]:
    def groups(key: Key, these: Sequence[Exact]) -> list[list[Exact]]:
        return in_order(grouped_by(key, these, plain))

    def left_out(given: list[list[Exact]], *question: Any) -> bool:
        kept = [number for group in given for number in group]
        rightly = given == groups(lambda text: text.lstrip("-")[0], kept)
        return bool(kept) and set(kept) < set(numbers(*question)) and rightly

    def by(mistake: Mistake) -> Slip:
        return mistake.giving(lambda *question: groups(KEYS[mistake], numbers(*question)))

    return (*map(by, KEYS), LEFT_OUT.when(left_out))
