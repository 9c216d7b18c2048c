"""Two piles, and the taller one."""

from collections.abc import Sequence

from app.engine.formatting import Exact, listed
from app.engine.puzzles.odds_evens.worksheet import odd_even_counter
from app.engine.puzzles.shared.charts import Pile, Piles
from app.engine.workbench import Solution

PARITY = ("even", "odd")


def tally(labeled: Sequence[tuple[str, int]], reasons: Sequence[str]) -> Solution:
    """Build the solution from each item as it was written, and its value."""
    answer = odd_even_counter([value for _, value in labeled])
    odd, even = ([label for label, value in labeled if value % 2 == left] for left in (1, 0))
    steps = (
        *reasons,
        f"Odd: {listed(odd) or 'none'}.",
        f"Even: {listed(even) or 'none'}.",
        f"That is {len(odd):,} odd and {len(even):,} even, so {answer}",
    )
    piles = Piles((Pile(f"{len(odd):,} odd", odd), Pile(f"{len(even):,} even", even)))
    return Solution(answer, steps, (piles,))


def solve(numbers: Sequence[Exact]) -> Solution:
    reasons = ["Only the last digit matters: 0, 2, 4, 6 and 8 are even."]
    if min(numbers) <= 0:
        reasons.append("Zero is even, and a minus sign changes nothing.")
    return tally([(str(number), int(number)) for number in numbers], reasons)


def solve_sums(sums: Sequence[tuple[int, str, int]]) -> Solution:
    labeled, reasons = [], []
    for a, sign, b in sums:
        value = {"+": a + b, "-": a - b, "×": a * b}[sign]
        labeled.append((f"{a} {sign} {b}", value))
        reasons.append(
            f"{a} {sign} {b} is {PARITY[a % 2]} {sign} {PARITY[b % 2]}, "
            f"which is always {PARITY[value % 2]}."
        )
    return tally(labeled, reasons)
