"""Numbers from the times tables, then primes and their look-alikes, then counting alone."""

from collections.abc import Sequence
from math import isqrt, prod

from app.engine.formatting import MAX_LISTED, counted, formula, in_full, listed
from app.engine.messages import pgettext
from app.engine.mistakes import Mistake
from app.engine.puzzles.factors.figure import rectangles
from app.engine.puzzles.factors.worksheet import factorize
from app.engine.quiz.kinds.lists import number_set
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.question import Entry
from app.engine.quiz.skill import Exercise, Skill, skill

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
TAKEN_FOR_PRIME = Mistake(
    "taken-for-prime",
    "Taken for a prime",
    "Try 2, 3, 5, 7, 11 and so on up to the square root before you call a number prime.",
)
PAIR_MISSED = Mistake(
    "pair-missed", "A pair missed", "Try 2, 3, 4 and so on in order, so that you skip none."
)
POWERS_NOT_RAISED = Mistake(
    "powers-not-raised",
    "1 not added to each power",
    "A factor can also use a prime no times at all, so a power of 3 gives 4 choices.",
)

PRIME = "That's a prime number!"
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
LINE = Entry(hint="In any order, with commas between them.", keys=",")
HINT = "Give one number. Splitting it into primes is quicker than listing them."
FAMILIAR = [n for n in range(6, 81) if len(factorize(n)) > 2 and (n % 2 == 0 or n < 50)]
LOOK_PRIME = [n for n in range(23, 170) if n % 2 and n % 5 and n not in FAMILIAR]
FRIENDLY = [
    n
    for a in range(6)
    for b in range(4)
    for c in range(3)
    for d in range(2)
    if 72 <= (n := 2**a * 3**b * 5**c * 7**d) <= 1000
]


def pairs(n: int, factors: Sequence[int]) -> list[tuple[int, int]]:
    return [(factor, n // factor) for factor in factors if factor * factor <= n]


def prime_powers(n: int) -> dict[int, int]:
    """Split a number into primes, each with its power.

    >>> prime_powers(360)
    {2: 3, 3: 2, 5: 1}
    """
    powers: dict[int, int] = {}
    for factor in factorize(n)[1:]:
        while n % factor == 0:  # only a prime can, once the smaller ones are divided out
            powers[factor] = powers.get(factor, 0) + 1
            n //= factor
    return powers


def listing(n: int) -> Exercise:
    factors, root = factorize(n), isqrt(n)
    found, every = pairs(n, factors), set(factors)
    steps = [
        f"Factors come in pairs. {root + 1} × {root + 1} is past {n}, so try only up to {root}.",
        f"These make {n}: {listed(formula(f'{a} × {b}') for a, b in found)}.",
    ]
    if root <= MAX_LISTED and (misses := [tried for tried in range(1, root + 1) if n % tried]):
        steps.append(f"These leave a remainder: {in_full(misses)}.")
    steps.append(f"So {n} has {counted(len(factors), 'factor')}: {listed(factors)}.")
    notes = {1: "1 is not prime: a prime has exactly two factors.", 2: PRIME}
    return Exercise(
        ask="List every factor of",
        given=str(n),
        answer=number_set(factors, LINE, whole=True),
        steps=steps,
        step_figures=[rectangles(n, found)],
        note=notes.get(len(factors), ""),
        slips={
            ENDS_LEFT_OUT: lambda given: given | {1, n} == every,
            HALF_OF_EACH_PAIR: {small for small, _ in found},
            PRIMES_ONLY: lambda given: (
                given == set(prime_powers(n)) and given not in (every - {1, n}, {n})
            ),
            TAKEN_FOR_PRIME: {1, n},
            PAIR_MISSED: lambda given: (
                len(given) > 2 and given in [every - set(pair) for pair in found[1:]]
            ),
        },
    )


@skill(
    "factors/counting-factors",
    "Count them without listing them",
    lambda rng: [rng.choice(FRIENDLY)],
    [ENDS_LEFT_OUT, HALF_OF_EACH_PAIR, PRIMES_ONLY, POWERS_NOT_RAISED],
)
def counting(n: int) -> Exercise:
    factors, powers = factorize(n), prime_powers(n)
    primes = (
        f"{p}{str(power).translate(RAISED) if power > 1 else ''}" for p, power in powers.items()
    )
    choices = " × ".join(str(power + 1) for power in powers.values())
    return Exercise(
        ask="How many factors does this number have?",
        given=str(n),
        answer=Number(
            len(factors),
            COUNT._replace(hint=HINT, units=[pgettext("typed: unit", "factor|factors")]),
        ),
        steps=[
            f"In primes, {n} is {' × '.join(primes)}.",
            *(
                f"A factor can have from 0 to {power} of the {prime}s: {power + 1} choices."
                for prime, power in powers.items()
            ),
            f"Every mix of choices is one factor: {choices} = {len(factors)}",
        ],
        step_figures=[rectangles(n, pairs(n, factors))],
        slips={
            ENDS_LEFT_OUT: len(factors) - 2,
            HALF_OF_EACH_PAIR: len(pairs(n, factors)),
            PRIMES_ONLY: lambda given: given in {len(powers), sum(powers.values())},
            POWERS_NOT_RAISED: prod(powers.values()),
        },
    )


def listing_skill(id: str, name: str, numbers: Sequence[int]) -> Skill:
    mistakes = [ENDS_LEFT_OUT, HALF_OF_EACH_PAIR, PRIMES_ONLY, TAKEN_FOR_PRIME, PAIR_MISSED]
    return Skill(id, name, lambda rng: [rng.choice(numbers)], listing, mistakes)


SKILLS = (
    listing_skill("factors/factor-pairs", "Factor pairs", FAMILIAR),
    listing_skill("factors/prime-or-not", "Primes, and numbers that only look it", LOOK_PRIME),
    counting,
)
