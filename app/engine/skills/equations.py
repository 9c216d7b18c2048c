"""Linear equations: one step, two steps, and x on both sides."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.formatting import signed
from app.engine.messages import _
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.number import INTEGER, Number
from app.engine.quiz.levels import level_quiz
from app.engine.quiz.skill import Exercise, Variant, varied

SIGN_KEPT = Mistake(
    "sign-kept",
    _("The sign kept when a term moves"),
    _("Do the opposite to both sides: subtract what was added, and add what was subtracted."),
)
X_SIGN_KEPT = Mistake(
    "x-sign-kept", _("The x terms added"), _("To clear x from one side, subtract it from both.")
)
SUBTRACTED = Mistake(
    "subtracted", _("Subtracted, and not divided"), _("3x means 3 times x, so divide to undo it.")
)
DIVIDED_AGAIN = Mistake("divided-again", _("Divided again"), _("To undo a division, multiply."))
NOT_DIVIDED = Mistake(
    "not-divided", _("Stopped one step early"), _("That is several times x. Divide to find one x.")
)
PARTLY_DIVIDED = Mistake(
    "partly-divided",
    _("Only some of it divided"),
    _("If you divide first, divide every term. It is easier to move the number first."),
)
SUBTRACT = _("Subtract {term} from both sides: {sum}")
ADD = _("Add {term} to both sides: {sum}")
TERMS = [*range(-15, 0), *range(1, 16)]


def side(times: int, plus: int = 0) -> str:
    """Write one side of an equation.

    >>> side(1, -4), side(3)
    ('x − 4', '3x')
    """
    term = f" {'+' if plus > 0 else '−'} {abs(plus)}" if plus else ""
    return f"{times if times != 1 else ''}x{term}"


def linear(a: int, b: int, c: int, x: int) -> Exercise:
    """Solve ax + b = cx + d, where d is what makes x the solution."""
    d, left = (a - c) * x + b, a - c
    steps, alone = [], f"{side(left)} = {signed(left * x)}"
    if c:
        steps.append(SUBTRACT.format(term=side(c), sum=f"{side(left, b)} = {signed(d)}"))
    if b:
        steps.append((SUBTRACT if b > 0 else ADD).format(term=abs(b), sum=alone))
    if left != 1:
        steps.append(_("Divide both sides by {n}: {sum}", n=left, sum=f"x = {signed(x)}"))
    equation = f"{side(a, b)} = {side(c, d) if c else signed(d)}"
    slips = {SIGN_KEPT: Fraction(d + b, left)} if b else {SUBTRACTED: Fraction(d - a)}
    if b and left != 1:
        slips[NOT_DIVIDED] = Fraction(d - b)
    if c:
        slips[X_SIGN_KEPT] = Fraction(d - b, a + c)
    elif b and a != 1:
        slips[PARTLY_DIVIDED] = Fraction(d, a) - b
    return Exercise(
        ask=_("Solve for x."), given=equation, answer=Number(x, INTEGER), steps=steps, slips=slips
    )


def divided(by: int, result: int) -> Exercise:
    return Exercise(
        ask=_("Solve for x."),
        given=f"x ÷ {by} = {result}",
        answer=Number(by * result, INTEGER),
        steps=[
            _("Multiply both sides by {n}: {sum}", n=by, sum=f"x = {result} × {by} = {by * result}")
        ],
        slips={DIVIDED_AGAIN: Fraction(result, by)},
    )


def draw_both_sides(rng: Random) -> list[Any]:
    c, x = rng.randint(1, 5), rng.choice([*range(-6, 0), *range(1, 11)])
    return [c + rng.randint(1, 5), rng.choice(TERMS), c, x]


def draw_added(rng: Random) -> list[Any]:
    term = rng.choice(TERMS)
    return [1, term, 0, rng.randint(1, 20) + max(-term, 0)]


GAME = level_quiz(
    slug="equations",
    title=_("Equations"),
    tagline=_("Keep the balance, and find x."),
    how_to_play=(_("Find the number that x stands for. Do the same to both sides at every step."),),
    levels=(
        varied(
            "equations/one-step",
            _("One step"),
            [SIGN_KEPT, SUBTRACTED, DIVIDED_AGAIN],
            add=Variant(draw_added, linear),
            multiply=Variant(lambda rng: [rng.randint(2, 12), 0, 0, rng.randint(2, 12)], linear),
            divide=Variant(lambda rng: [rng.randint(2, 9), rng.randint(2, 12)], divided),
        ),
        varied(
            "equations/two-steps",
            _("Two steps"),
            [SIGN_KEPT, NOT_DIVIDED, PARTLY_DIVIDED],
            linear=Variant(
                lambda r: [r.randint(2, 9), r.choice(TERMS), 0, r.randint(2, 12)], linear
            ),
        ),
        varied(
            "equations/both-sides",
            _("x on both sides"),
            [SIGN_KEPT, X_SIGN_KEPT, NOT_DIVIDED],
            linear=Variant(draw_both_sides, linear),
        ),
    ),
)
