"""A pile for each first digit."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from app.engine.formatting import MAX_LISTED, Exact, counted, in_full, listed, plain
from app.engine.puzzles.first_digits.worksheet import first_digit, group_by_first
from app.engine.puzzles.shared.charts import Pile, Piles
from app.engine.workbench import Solution


def grouped(numbers: Sequence[Exact]) -> list[list[Fraction]]:
    return [[Fraction(number) for number in group] for group in group_by_first(numbers)]


def in_order(groups: Iterable[Iterable[Exact]]) -> list[list[Exact]]:
    """Sort groups and their members, so that two ways of writing the same groups are equal."""
    return sorted(map(sorted, groups))


def solve(numbers: Sequence[Exact], *reasons: str) -> Solution:
    groups, steps = grouped(numbers), list(reasons)
    if min(numbers) < 0:
        steps.append("A minus sign is not a digit, so skip it.")
    if any(number and -1 < number < 1 for number in numbers):
        steps.append("A number between -1 and 1, such as 0.5, starts with 0.")
    steps += [f"Starting with {first_digit(group[0])}: {listed(group)}" for group in groups]
    answer = in_full(groups)
    ending = f": {answer}" if len(numbers) <= MAX_LISTED else "."
    steps.append(f"That makes {counted(len(groups), 'group')}{ending}")
    piles = (Pile(f"{first_digit(group[0])}…", list(map(plain, group))) for group in groups)
    return Solution(answer, tuple(steps), (Piles(tuple(piles)),))
