"""Negative numbers: the four operations, and then several at once."""

from random import Random
from typing import Any

from app.engine.formatting import signed
from app.engine.messages import _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.number_line import Jump, NumberLine
from app.engine.quiz.kinds.number import INTEGER, Number
from app.engine.quiz.levels import level_quiz
from app.engine.quiz.skill import Exercise, Variant, drawn, varied
from app.engine.skills import expressions
from app.engine.skills.expressions import Token, written
from app.engine.skills.order_of_operations import LEFT_TO_RIGHT

TWO_MINUSES = Mistake(
    "two-minuses",
    _("Two minuses taken for a plus in a sum"),
    _("That rule is for multiplying. Below zero and going down, you end further below."),
)
MINUS_A_NEGATIVE = Mistake(
    "minus-a-negative",
    _("A negative taken away as if it were positive"),
    _("Taking away a negative is the same as adding."),
)
SIZES_ADDED = Mistake(
    "sizes-added", _("The sizes added"), _("One goes up and the other down, so they partly cancel.")
)
WRONG_SIGN = Mistake(
    "wrong-sign",
    _("The wrong sign"),
    _("Two signs that are alike give a plus, and two unlike a minus."),
)
SIGNS_DROPPED = Mistake(
    "signs-dropped",
    _("The negatives read as positives"),
    _("Carry each number's sign through every step."),
)
UP = _("Start at {start}, and go up to {end}")
DOWN = _("Start at {start}, and go down to {end}")
JUMPS = {
    ("+", True): (_("Adding {number} is going up {size}."), UP),
    ("+", False): (_("Adding {number} is going down {size}."), DOWN),
    ("−", True): (_("Taking away {number} is going up {size}."), UP),
    ("−", False): (_("Taking away {number} is going down {size}."), DOWN),
}
"""The two steps of a sum, by its sign and whether it goes up."""
ALIKE = _("The signs are alike, so it is positive: {answer}")
UNLIKE = _("The signs are unlike, so it is negative: {answer}")
NUMBERS = [*range(-12, -1), *range(2, 13)]
SHAPES = ["n + n × n", "n − n × n", "n × ( n + n )", "( n − n ) ÷ n", "n − n + n", "n ÷ n − n"]


def draw_pair(rng: Random) -> list[Any]:
    return drawn(lambda: rng.choices(NUMBERS, k=2), lambda a, b: min(a, b) < 0)


def add(sign: str, start: int, other: int) -> Exercise:
    jump = other if sign == "+" else -other
    end, (same, go) = start + jump, JUMPS[sign, jump > 0]
    slips = {TWO_MINUSES: -end} if max(start, jump) < 0 else {}
    if sign == "−" and other < 0:
        slips[MINUS_A_NEGATIVE] = start + other
    elif start * jump < 0:
        slips[SIZES_ADDED] = -abs(start) - abs(jump)
    low, high = min(start, end, 0) // 5 * 5, max(start, end, 0) // 5 * 5 + 5
    line = NumberLine(
        low, high, points={signed(n): n for n in (start, end)}, jumps=[Jump(start, end)]
    )
    return Exercise(
        given=written([start, sign, other]),
        answer=Number(end, INTEGER),
        steps=[
            same.format(number=signed(other), size=abs(jump)),
            go.format(start=signed(start), end=signed(end)),
        ],
        slips=slips,
        step_figures=[line],
    )


def multiply(sign: str, a: int, b: int) -> Exercise:
    first, result = (a, a * b) if sign == "×" else (a * b, a)
    return Exercise(
        given=written([first, sign, b]),
        answer=Number(result, INTEGER),
        steps=[
            _("Without the signs, {sum}", sum=f"{abs(first)} {sign} {abs(b)} = {abs(result)}"),
            (ALIKE if result > 0 else UNLIKE).format(answer=signed(result)),
        ],
        slips={WRONG_SIGN: -result},
    )


def several(*tokens: Token) -> Exercise:
    unsigned = [each if isinstance(each, str) else abs(each) for each in tokens]
    return Exercise(
        given=written(tokens),
        answer=Number(expressions.value(tokens), INTEGER),
        steps=expressions.steps(tokens),
        slips={
            LEFT_TO_RIGHT: expressions.value(tokens, expressions.LEFT_TO_RIGHT),
            SIGNS_DROPPED: expressions.value(unsigned),
        },
    )


GAME = level_quiz(
    slug="negatives",
    title=_("Negatives"),
    tagline=_("Go below zero, and find your way back."),
    how_to_play=(_("Calculate with numbers on both sides of zero. Type a negative as -3."),),
    levels=(
        varied(
            "negatives/add",
            _("Add and subtract"),
            [TWO_MINUSES, MINUS_A_NEGATIVE, SIZES_ADDED],
            add=Variant(lambda rng: [rng.choice("+−"), *draw_pair(rng)], add),
        ),
        varied(
            "negatives/multiply",
            _("Multiply and divide"),
            [WRONG_SIGN],
            multiply=Variant(lambda rng: [rng.choice("×÷"), *draw_pair(rng)], multiply),
        ),
        varied(
            "negatives/steps",
            _("Several steps"),
            [LEFT_TO_RIGHT, SIGNS_DROPPED],
            steps=Variant(lambda rng: expressions.draw(rng, SHAPES, NUMBERS), several),
        ),
    ),
)
