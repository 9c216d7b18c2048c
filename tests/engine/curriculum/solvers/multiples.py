"""Factors, multiples and primes, from a table of all the products up to 100."""

from tests.engine.curriculum.solvers import solves
from tests.support.quiz import numbers

PRODUCTS = [(a, a * b) for a in range(1, 101) for b in range(1, 100 // a + 1)]


def factors(n):
    assert 1 <= n <= 100
    n = int(n)
    return {factor for factor, product in PRODUCTS if product == n}


@solves("multiples/factor-pairs")
def factors_not_shown(shown):
    listed = {cell for row in shown.figure.rows for cell in row} if shown.figure else set()
    return ", ".join(map(str, factors(*shown.numbers) - listed))


@solves("multiples/recognize", "test")
def in_the_table(shown):
    n, table = shown.numbers
    return "Yes" if table in factors(n) else "No"


@solves("multiples/recognize", "choose")
def each_in_the_table(shown):
    return lambda option: shown.numbers[0] in factors(int(option))


@solves("multiples/recognize", "words")
def true_sentence(shown):
    def is_true(option):
        first, second = numbers(option)
        return first in factors(second) if "factor" in option else second in factors(first)

    return is_true


@solves("multiples/primes", "one")
def count_the_factors(shown):
    return "Prime" if len(factors(*shown.numbers)) == 2 else "Composite"


@solves("multiples/primes", "choose")
def each_with_two_factors(shown):
    return lambda option: len(factors(int(option))) == 2
