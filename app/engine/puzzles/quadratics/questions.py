"""Whole roots, then a double root or none, then roots to round."""

from fractions import Fraction
from functools import partial
from random import Random

from app.engine import answers
from app.engine.formatting import rounded
from app.engine.puzzles.quadratics import mistakes, solution
from app.engine.puzzles.quadratics.worksheet import rounded_roots
from app.engine.puzzles.shared.levels import AnswerForm, Level, Question
from app.engine.puzzles.shared.lists import NO_THOUSANDS


def draw_whole(rng: Random) -> list[int]:
    p, q = rng.sample(range(-9, 10), 2)
    return [1, -(p + q), p * q]


def draw_double_or_none(rng: Random) -> list[int]:
    """k(mx - n)², which a third of the time is lifted just clear of the axis."""
    k, m = rng.choice([(1, 1), (1, 1), (2, 1), (-1, 1), (1, 2)])
    n = rng.choice([1, -1]) * rng.randint(1, 9 if k * m < 2 else 5)
    lift = rng.choice([0, 0, 0, 0, 0, 0, 1, 2, 3])
    return [k * m * m, -2 * k * m * n, k * (n * n + lift)]


def draw_to_round(rng: Random) -> list[int]:
    """Also the first of three numbers whose square roots are given. One is the discriminant."""
    while True:
        a, b, c = rng.choice([1, 1, 2]), rng.randint(-7, 7), rng.randint(-7, 7)
        discriminant = b * b - 4 * a * c
        first = discriminant - 4 * rng.randrange(3)
        if first < 2:
            continue
        given = rounded(solution.fine_root(discriminant), solution.PLACES)
        by_hand = [(-b - given) / (2 * a), (-b + given) / (2 * a)]
        # The root as given must lead to the same answer, and not by way of a half.
        clear = all((100 * root) % 1 != Fraction(1, 2) for root in by_hand)
        agrees = [rounded(root, 2) for root in by_hand] == rounded_roots(a, b, c)
        if given.denominator > 1 and clear and agrees:
            return [a, b, c, first]


def pose(ask: str, hint: str, form: AnswerForm, a: int, b: int, c: int) -> Question:
    return Question(ask=ask, given=f"{solution.polynomial(a, b, c)} = 0", hint=hint, form=form)


def pose_to_round(a: int, b: int, c: int, first: int) -> Question:
    table = ", ".join(solution.root_of(first + 4 * n) for n in range(3))
    hint = f"Give both, with a comma and a space between them. You may need one of {table}."
    return pose("Find both roots, to the nearest hundredth.", hint, AnswerForm("-.,"), a, b, c)


def read(typed: str, *_: int, whole: bool = False) -> set[Fraction]:
    return set(answers.number_list(typed, whole=whole, largest=NO_THOUSANDS))


def is_right(given: set[Fraction], a: int, b: int, c: int, *_: int) -> bool:
    return given == set(rounded_roots(a, b, c))


LEVELS = (
    Level(
        id="whole-roots",
        name="Two whole roots",
        draw=draw_whole,
        pose=partial(
            pose,
            "Find both roots.",
            "Give two integers, with a comma between them.",
            AnswerForm("-,"),
        ),
        solve=solution.solve,
        read=partial(read, whole=True),
        is_right=is_right,
        slips=mistakes.SLIPS,
    ),
    Level(
        id="double-or-none",
        name="A double root, or none",
        draw=draw_double_or_none,
        pose=partial(
            pose,
            "Find every real root.",
            "Give the roots with commas between them, or none if there are none.",
            AnswerForm("-./,", choices=("none",)),
        ),
        solve=solution.solve,
        read=read,
        is_right=is_right,
        slips=mistakes.SLIPS,
    ),
    Level(
        id="rounded-roots",
        name="Roots to round",
        draw=draw_to_round,
        pose=pose_to_round,
        identity=lambda a, b, c, _: [a, b, c],  # the last only picks the hint
        solve=lambda a, b, c, _: solution.solve(a, b, c),
        read=read,
        is_right=is_right,
        slips=(*mistakes.SLIPS, *mistakes.ROUNDING),
    ),
)
