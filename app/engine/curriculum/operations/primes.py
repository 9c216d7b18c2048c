"""Prime and composite numbers, up to 100."""

from random import Random
from typing import Any

from app.engine.formatting import formula, in_full, listed
from app.engine.messages import _, pgettext
from app.engine.mistakes import Mistake
from app.engine.puzzles.factors.figure import rectangles
from app.engine.puzzles.factors.skills import pairs
from app.engine.puzzles.factors.worksheet import factorize
from app.engine.quiz.kinds.choose import Choose, ChooseAll
from app.engine.quiz.skill import HARD, MIDDLE, Exercise, Variant, leveled

ODD_AS_PRIME = Mistake(
    "odd-as-prime",
    _("An odd number taken for a prime"),
    _(
        "An odd number can have other factors. Try each of these: {numbers}.",
        numbers=in_full([3, 5, 7]),
    ),
)
ONE_AS_PRIME = Mistake(
    "one-as-prime", _("1 taken for a prime"), _("1 is not prime: a prime has exactly two factors.")
)
PRIME, COMPOSITE = pgettext("a kind of number", "Prime"), pgettext("a kind of number", "Composite")


def is_prime(n: int) -> bool:
    return len(factorize(n)) == 2


def as_product(n: int) -> str:
    small = factorize(n)[1]
    return formula(f"{n} = {small} × {n // small}")


def pools(level: int) -> tuple[list[int], list[int]]:
    """List a level's primes and its other numbers. Hard ones are all odd."""
    numbers = [range(2, 26), range(11, 61), range(41, 100, 2)][level]
    return [n for n in numbers if is_prime(n)], [n for n in numbers if not is_prime(n)]


def draw_number(level: int, rng: Random) -> list[Any]:
    return [rng.choice(rng.choice(pools(level)))]


def prime_or_composite(n: int) -> Exercise:
    if is_prime(n):
        answer = Choose(PRIME)
        tried = in_full(each for each in (2, 3, 5, 7) if each < n)
        steps = [
            *[_("Try dividing by each of these. None goes in exactly: {numbers}", numbers=tried)]
            * (n > 3),
            _("The only way to make it is this: {sum}", sum=f"{n} = 1 × {n}"),
            _("{number} has exactly two factors, so it is prime.", number=n),
        ]
    else:
        answer = Choose(COMPOSITE, {ODD_AS_PRIME: PRIME} if n % 2 else {})
        steps = [
            _("Look for a factor besides 1 and itself: {sum}", sum=as_product(n)),
            _("{number} has more than two factors, so it is composite.", number=n),
        ]
    return Exercise(
        ask=_("Is {number} prime or composite?", number=n),
        answer=answer.among(PRIME, COMPOSITE),
        steps=steps,
        step_figures=[rectangles(n, pairs(n, factorize(n)))],
    )


def draw_list(level: int, rng: Random) -> list[Any]:
    (primes, others), count = pools(level), rng.randint(1, 3)
    one = [1] * (rng.random() < 0.25)
    return [sorted([*one, *rng.sample(primes, count), *rng.sample(others, 5 - count - len(one))])]


def which_primes(numbers: list[int]) -> Exercise:
    primes = [n for n in numbers if is_prime(n)]
    others = [n for n in numbers if n not in primes]
    wrong = [{ONE_AS_PRIME if n == 1 else ODD_AS_PRIME: n} if n % 2 else n for n in others]
    return Exercise(
        ask=_("Which of these numbers are prime?"),
        answer=ChooseAll(primes, *wrong).among(*numbers),
        steps=[
            *[ONE_AS_PRIME.advice] * (1 in others),
            _(
                "These have more than two factors: {sums}",
                sums=listed(as_product(n) for n in others if n > 1),
            ),
            _("These have only 1 and themselves: {numbers}", numbers=in_full(primes)),
        ],
    )


SKILLS = (
    leveled(
        "4.OA.B.4",
        "multiples/primes",
        _("Prime or composite?"),
        [ODD_AS_PRIME, ONE_AS_PRIME],
        one=Variant(draw_number, prime_or_composite),
        choose=Variant(draw_list, which_primes, levels=(MIDDLE, HARD)),
    ),
)
