"""Numbers from the times tables, then primes and their look-alikes, then counting alone."""

from collections.abc import Sequence
from math import isqrt, prod

from app.engine.formatting import MAX_LISTED, formula, in_full, listed
from app.engine.messages import Text, _, ngettext, pgettext
from app.engine.mistakes import Mistake
from app.engine.puzzles.factors.figure import rectangles
from app.engine.puzzles.factors.worksheet import factorize
from app.engine.quiz.kinds.lists import number_set
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.question import Entry
from app.engine.quiz.skill import Exercise, Skill, skill

ENDS_LEFT_OUT = Mistake(
    "ends-left-out",
    _("1 or the number itself left out"),
    _("Every number has 1 and itself among its factors."),
)
HALF_OF_EACH_PAIR = Mistake(
    "half-of-each-pair",
    _("Only one of each pair"),
    _("Each small factor has a large partner, and both are factors."),
)
PRIMES_ONLY = Mistake(
    "primes-only",
    _("Only the prime factors"),
    _("A factor need not be prime. Any number that goes in exactly counts."),
)
TAKEN_FOR_PRIME = Mistake(
    "taken-for-prime",
    _("Taken for a prime"),
    _(
        "Try {primes} and so on up to the square root before you call a number prime.",
        primes=in_full([2, 3, 5, 7, 11]),
    ),
)
PAIR_MISSED = Mistake(
    "pair-missed",
    _("A pair missed"),
    _("Try {numbers} and so on in order, so that you skip none.", numbers=in_full([2, 3, 4])),
)
POWERS_NOT_RAISED = Mistake(
    "powers-not-raised",
    _("1 not added to each power"),
    _("A factor can also use a prime no times at all, so a power of 3 gives 4 choices."),
)

NOTES = {1: _("1 is not prime: a prime has exactly two factors."), 2: _("That's a prime number!")}
"""By the count of factors."""
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
LINE = Entry(hint=_("In any order, like {example}.", example=in_full([4, 1, 2])), keys=",")
HINT = _("Give one number. Splitting it into primes is quicker than listing them.")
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
        _(
            "Factors come in pairs. {square} is past {number}, so try only up to {root}.",
            square=f"{root + 1} × {root + 1}",
            number=n,
            root=root,
        ),
        _(
            "These make {number}: {pairs}.",
            number=n,
            pairs=listed(formula(f"{a} × {b}") for a, b in found),
        ),
    ]
    if root <= MAX_LISTED and (misses := [tried for tried in range(1, root + 1) if n % tried]):
        steps.append(_("These leave a remainder: {numbers}.", numbers=in_full(misses)))
    in_all = ngettext(
        "So {number} has {count} factor: {factors}.",
        "So {number} has {count} factors: {factors}.",
        len(factors),
    )
    steps.append(in_all.format(number=n, factors=listed(factors)))
    return Exercise(
        ask=_("List every factor of"),
        given=str(n),
        answer=number_set(factors, LINE, whole=True),
        steps=steps,
        step_figures=[rectangles(n, found)],
        note=NOTES.get(len(factors), ""),
        slips={
            ENDS_LEFT_OUT: lambda given: given | {1, n} == every,
            HALF_OF_EACH_PAIR: {small for small, large in found},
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
    _("Count them without listing them"),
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
        ask=_("How many factors does this number have?"),
        given=str(n),
        answer=Number(
            len(factors),
            COUNT._replace(hint=HINT, units=[pgettext("typed: unit", "factor|factors")]),
        ),
        steps=[
            _("In primes, {number} is {product}.", number=n, product=" × ".join(primes)),
            *(
                _(
                    "A factor can have from 0 to {power} of the {prime}s: {choices} choices.",
                    power=power,
                    prime=prime,
                    choices=power + 1,
                )
                for prime, power in powers.items()
            ),
            _("Every mix of choices is one factor: {sum}", sum=f"{choices} = {len(factors)}"),
        ],
        step_figures=[rectangles(n, pairs(n, factors))],
        slips={
            ENDS_LEFT_OUT: len(factors) - 2,
            HALF_OF_EACH_PAIR: len(pairs(n, factors)),
            PRIMES_ONLY: lambda given: given in {len(powers), sum(powers.values())},
            POWERS_NOT_RAISED: prod(powers.values()),
        },
    )


def listing_skill(id: str, name: Text, numbers: Sequence[int]) -> Skill:
    mistakes = [ENDS_LEFT_OUT, HALF_OF_EACH_PAIR, PRIMES_ONLY, TAKEN_FOR_PRIME, PAIR_MISSED]
    return Skill(id, name, lambda rng: [rng.choice(numbers)], listing, mistakes)


SKILLS = (
    listing_skill("factors/factor-pairs", _("Factor pairs"), FAMILIAR),
    listing_skill("factors/prime-or-not", _("Primes, and numbers that only look it"), LOOK_PRIME),
    counting,
)
