"""Slips in listing and counting factors."""

from fractions import Fraction
from math import prod

from app.engine.mistakes import Mistake
from app.engine.puzzles.factors.solution import pairs, prime_powers
from app.engine.puzzles.factors.worksheet import factorize


def pair_missed(given: set[Fraction], n: int) -> bool:
    """Whether just one pair of factors is missing, from a list with more than 1 and n in it."""
    factors = factorize(n)
    return len(given) > 2 and any(given == set(factors) - {*pair} for pair in pairs(factors)[1:])


ENDS_LEFT_OUT = Mistake(
    "ends-left-out",
    "1 or the number itself left out",
    "Every number has 1 and itself among its factors.",
)
HALF_OF_EACH_PAIR = Mistake(
    "half-of-each-pair",
    "Only one of each pair",
    "Each small factor has a large partner, and both are factors.",
)
PRIMES_ONLY = Mistake(
    "primes-only",
    "Only the prime factors",
    "A factor need not be prime. Any number that goes in exactly counts.",
)

LISTING = (
    ENDS_LEFT_OUT.when(lambda given, n: given | {1, n} == set(factorize(n))),
    HALF_OF_EACH_PAIR.giving(lambda n: {small for small, _ in pairs(factorize(n))}),
    PRIMES_ONLY.when(
        lambda given, n: (
            given == set(prime_powers(n)) != set(factorize(n)) - {1, n} and given != {n}
        )
    ),
    Mistake(
        "taken-for-prime",
        "Taken for a prime",
        "Try 2, 3, 5, 7, 11 and so on up to the square root before you call a number prime.",
    ).giving(lambda n: {1, n}),
    Mistake(
        "pair-missed", "A pair missed", "Try 2, 3, 4 and so on in order, so that you skip none."
    ).when(pair_missed),
)
COUNTING = (
    ENDS_LEFT_OUT.giving(lambda n: len(factorize(n)) - 2),
    HALF_OF_EACH_PAIR.giving(lambda n: len(pairs(factorize(n)))),
    PRIMES_ONLY.when(
        lambda given, n: given in {len(prime_powers(n)), sum(prime_powers(n).values())}
    ),
    Mistake(
        "powers-not-raised",
        "1 not added to each power",
        "A factor can also use a prime no times at all, so a power of 3 gives 4 choices.",
    ).giving(lambda n: prod(prime_powers(n).values())),
)
