"""Factors as a programming task."""

import re
from collections.abc import Callable
from random import Random

from app.engine.coding.results import CallResult, any_order, numbers, stated_numbers
from app.engine.coding.spec import Function, FunctionTask, fault, whole_numbers
from app.engine.messages import English, Text, _
from app.engine.puzzles.factors.worksheet import factorize

PRIME = "That's a prime number!"
QUOTED = f'"{PRIME}"'
LARGEST = 1_000_000
PRIME_WORD = re.compile(r"(?<![a-z])(?:is|a)?prime(?:s|numbers?)?(?![a-z])")
"""Not the Spanish primer or imprime, but English that has lost a space."""
NOT_PRIME = re.compile(r"(?:not|n't|n’t|non|\bno|neither)(?: considered| really)?[- a]{0,3}prime")
PRIMES = [n for n in range(100, 300) if len(factorize(n)) == 2]


def version(
    change: Callable[[list[int], int], list[int]] = lambda factors, n: factors,
    is_prime: Callable[[int], bool] = lambda count: count == 2,
) -> Callable[[int], CallResult]:
    def factorize_and_print(n: int) -> CallResult:
        factors = factorize(n)
        return CallResult(change(factors, n), PRIME if is_prime(len(factors)) else "")

    return factorize_and_print


def says_prime(printed: str) -> bool:
    text = printed.lower()
    return bool(PRIME_WORD.search(text)) and not NOT_PRIME.search(text)


def advice(given: CallResult, right: CallResult) -> Text:
    """Advise a function that gives the prime message in the wrong way."""
    if says_prime(str(given.value)):
        return _("Print the prime message, and return the list of factors, even for a prime.")
    if given.value is None and says_prime(given.printed) and not numbers(given.printed):
        return _(
            "It prints the prime message, and gives no factors. Return the list for a prime too."
        )
    if says_prime(given.printed) and not right.printed and len(right.value) > 2:
        return _("This number is not prime, so print nothing that has the word “prime” in it.")
    return ""


def draw(rng: Random) -> list[list[int]]:
    p, q, r = rng.sample(PRIMES, 3)
    edges = [6 * rng.choice([2, 3, 5, 7]), p, rng.randint(4, 30) ** 2, 1, 2, q * q, q * r]
    return [[n] for n in (*edges, *rng.sample(range(50, 20_000), 18))]


TASK = FunctionTask(
    functions=(
        Function(
            name="factorize",
            takes={"n": whole_numbers(1, LARGEST)},
            about=_(
                "Return a list of every factor of the positive whole number n, each once, in any "
                "order. A factor divides n with no remainder, and a prime has exactly two "
                "factors. If n is prime, also print {words} 1 is not prime.",
                words=English(QUOTED),
            ),
            right=version(),
            draw=draw,
            read=lambda answer: any_order(numbers(answer)),
            also_read=lambda answer: any_order(stated_numbers(answer)),
            advice=advice,
            message=says_prime,
        ),
    ),
    examples=("assert sorted(factorize(12)) == [1, 2, 3, 4, 6, 12]",),
    hints=(
        _(
            "How would you check by hand whether 5 is a factor of 12? Which numbers would you "
            "have to try to find them all?"
        ),
        _(
            "The % operator gives the remainder of a division, and a factor leaves none. Once you "
            "have all the factors, their number tells you whether n is prime."
        ),
        _(
            "Start with an empty list.\n"
            "Try every whole number from 1 up to n, including n itself.\n"
            "If it divides n with no remainder, add it to the list.\n"
            "After the loop, print the message if the list has exactly two factors.\n"
            "Return the list, whether or not n is prime."
        ),
    ),
    faults=(
        fault(
            "n-left-out",
            _("The number itself left out"),
            _("{code} stops before n. Go up to n + 1.", code=English("range(1, n)")),
            _("Check the whole list for any number."),
            factorize=version(lambda factors, n: factors[:-1]),
        ),
        fault(
            "root-twice",
            _("A square root listed twice"),
            _("When a factor is its own partner, add it only once."),
            _("Factors come in pairs, except for one kind of number."),
            factorize=version(lambda factors, n: factors + [f for f in factors if f * f == n]),
        ),
        fault(
            "no-prime-message",
            _("The prime message missing"),
            _("For a number with exactly two factors, print {words}", words=English(QUOTED)),
            _(
                "Check what it prints, as in {example}",
                example=English(f'prints(factorize, n) == "{PRIME}"'),
            ),
            factorize=version(is_prime=lambda count: False),
        ),
        fault(
            "one-is-prime",
            _("1 called a prime"),
            _("A prime has exactly two factors, and 1 has only one."),
            _("Check that it prints nothing for the smallest number, with {code}.", code='== ""'),
            factorize=version(is_prime=lambda count: count <= 2),
        ),
    ),
    shortcuts=("sympy.divisors", "sympy.factorint", "sympy.isprime", "sympy.ntheory.divisors"),
)
