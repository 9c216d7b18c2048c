"""Slips in telling odd from even."""

from collections.abc import Sequence

from app.engine.mistakes import Mistake
from app.engine.puzzles.odds_evens.worksheet import odd_even_counter


def by_totals(numbers: Sequence[int]) -> str:
    lead = sum(n if n % 2 else -n for n in numbers)
    return odd_even_counter([1 if lead > 0 else 0] if lead else [])


def zero_not_even(given: str, numbers: Sequence[int]) -> bool:
    """Left out, or counted as odd."""
    others = [n for n in numbers if n]
    return given in {odd_even_counter(others), odd_even_counter([n or 1 for n in numbers])}


TOTALS = Mistake(
    "totals-compared", "Sizes compared", "It is how many there are that counts, not how big."
)
ZERO = Mistake("zero-not-even", "Zero not counted as even", "Zero is even: it is 2 × 0.")
NEGATIVES = Mistake(
    "negatives-left-out",
    "Negative numbers left out",
    "A minus sign changes nothing: -3 is odd, and -4 is even.",
)

NUMBERS = (
    TOTALS.when(lambda given, numbers: min(numbers) > 0 and given == by_totals(numbers)),
    ZERO.when(zero_not_even),
    NEGATIVES.giving(lambda numbers: odd_even_counter([n for n in numbers if n >= 0])),
)
SUMS = (
    Mistake(
        "product-as-sum",
        "A product judged like a sum",
        "A product is odd only when both numbers are. One even number makes it even.",
    ).giving(lambda sums: odd_even_counter([a + b for a, _, b in sums])),
    Mistake(
        "two-odds",
        "Two odds taken to make an odd",
        "Adding or subtracting two odd numbers gives an even one, as 3 + 5 gives 8.",
    ).giving(
        lambda sums: odd_even_counter([a * b if sign == "×" else a | b for a, sign, b in sums])
    ),
)
