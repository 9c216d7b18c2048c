"""Whole roots, then a double root or none, then roots to round."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from random import Random

from app.engine.formatting import in_full, rounded
from app.engine.messages import Math, _
from app.engine.mistakes import Mistake
from app.engine.puzzles.quadratics.solution import PLACES, TWO_ROOTS, fine_root, root_of, solve
from app.engine.puzzles.quadratics.worksheet import rounded_roots
from app.engine.puzzles.shared.rounding import rounding_mistakes, rounding_slips
from app.engine.quiz.question import Entry
from app.engine.quiz.skill import Exercise, Slips, skill

SIGN_OF_B = Mistake(
    "sign-of-b",
    _("The sign of b lost"),
    _("The formula starts with -b. In factors, (x - 3) gives the root 3, and (x + 3) gives -3."),
)
ONE_ROOT = Mistake(
    "one-root",
    _("One root left out"),
    _("The ± gives two roots: one with plus, and one with minus."),
)
SIGN_OF_4AC = Mistake(
    "sign-of-4ac",
    _("The sign of 4ac lost"),
    _("It is b² minus 4ac. If ac is below zero, taking it away makes the total bigger."),
)
NOT_2A = Mistake("not-over-2a", _("Not divided by 2a"), _("The whole top is divided by 2 times a."))
ZERO_AS_NONE = Mistake(
    "zero-as-none",
    _("A double root taken for none"),
    _("When b² - 4ac is exactly 0 there is still one root. There are none only below 0."),
)
CUT_OFF = Mistake(
    "cut-not-rounded",
    _("Cut off instead of rounded"),
    _("Look at the third decimal. If it is 5 or more, the second goes up."),
)


def unrounded(top: int, discriminant: int, bottom: int) -> set[Fraction]:
    """Work out (top ± √discriminant) ÷ bottom."""
    if discriminant < 0:
        return set()
    return {(top + sign * fine_root(discriminant)) / bottom for sign in (1, -1)}


def roots(top: int, discriminant: int, bottom: int) -> set[Fraction]:
    return {rounded(root, 2) for root in unrounded(top, discriminant, bottom)}


def slips(a: int, b: int, c: int) -> Slips:
    discriminant = b * b - 4 * a * c
    added = roots(-b, b * b + 4 * a * c, 2 * a)
    return {
        SIGN_OF_B: roots(b, discriminant, 2 * a),
        ONE_ROOT: lambda given: given and given < roots(-b, discriminant, 2 * a),
        SIGN_OF_4AC: lambda given: given == added and (added or discriminant),
        NOT_2A: lambda given: given in [roots(-b, discriminant, bottom) for bottom in (1, 2, a)],
        ZERO_AS_NONE: lambda given: not given and discriminant == 0,
    }


def slips_with_rounding(a: int, b: int, c: int) -> Slips:
    exact = unrounded(-b, b * b - 4 * a * c, 2 * a)
    cut_off = {Fraction(int(100 * root), 100) for root in exact}
    return {**slips(a, b, c), CUT_OFF: cut_off, **rounding_slips(2, exact)}


def draw_whole(rng: Random) -> list[int]:
    p, q = rng.sample(range(-9, 10), 2)
    return [1, -(p + q), p * q]


@skill(
    "quadratics/whole-roots",
    _("Two whole roots"),
    draw_whole,
    [SIGN_OF_B, ONE_ROOT, SIGN_OF_4AC, NOT_2A],
)
def whole_roots(a: int, b: int, c: int) -> Exercise:
    line = Entry(hint=_("Give two integers, like {example}.", example=TWO_ROOTS), keys="-,")
    return replace(
        solve(a, b, c, line, whole=True), ask=_("Find both roots."), slips=partial(slips, a, b, c)
    )


def draw_double_or_none(rng: Random) -> list[int]:
    """Draw k(mx - n)², which a third of the time is lifted just clear of the axis."""
    k, m = rng.choice([(1, 1), (1, 1), (2, 1), (-1, 1), (1, 2)])
    n = rng.choice([1, -1]) * rng.randint(1, 9 if k * m < 2 else 5)
    lift = rng.choice([0, 0, 0, 0, 0, 0, 1, 2, 3])
    return [k * m * m, -2 * k * m * n, k * (n * n + lift)]


@skill(
    "quadratics/double-or-none",
    _("A double root, or none"),
    draw_double_or_none,
    [SIGN_OF_B, SIGN_OF_4AC, NOT_2A, ZERO_AS_NONE],
)
def double_or_none(a: int, b: int, c: int) -> Exercise:
    return replace(solve(a, b, c), ask=_("Find every real root."), slips=partial(slips, a, b, c))


def draw_to_round(rng: Random) -> list[int]:
    """Draw a, b, c, and the first of three numbers whose square roots the hint gives."""
    while True:
        a, b, c = rng.choice([1, 1, 2]), rng.randint(-7, 7), rng.randint(-7, 7)
        discriminant = b * b - 4 * a * c
        first = discriminant - 4 * rng.randrange(3)  # so one of the three is the discriminant
        if first < 2:
            continue
        given = rounded(fine_root(discriminant), PLACES)
        by_hand = [(-b - given) / (2 * a), (-b + given) / (2 * a)]
        # The root as given must lead to the same answer, and not by way of a half.
        clear = all((100 * root) % 1 != Fraction(1, 2) for root in by_hand)
        agrees = [rounded(root, 2) for root in by_hand] == rounded_roots(a, b, c)
        if given.denominator > 1 and clear and agrees:
            return [a, b, c, first]


@skill(
    "quadratics/rounded-roots",
    _("Roots to round"),
    draw_to_round,
    [SIGN_OF_B, ONE_ROOT, SIGN_OF_4AC, NOT_2A, CUT_OFF, *rounding_mistakes(2)],
    identity=lambda a, b, c, _: [a, b, c],  # the last only picks the hint
)
def to_round(a: int, b: int, c: int, first: int) -> Exercise:
    hint = _(
        "Give both, like {example}. You may need one of {square_roots}.",
        example=Math("0.25, -1.75"),
        square_roots=in_full(root_of(first + 4 * n) for n in range(3)),
    )
    return replace(
        solve(a, b, c, Entry(hint=hint, keys="-.,")),
        ask=_("Find both roots, to the nearest hundredth."),
        slips=partial(slips_with_rounding, a, b, c),
    )


SKILLS = (whole_roots, double_or_none, to_round)
