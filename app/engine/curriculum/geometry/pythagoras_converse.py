"""Telling from its three sides whether a triangle has a right angle."""

from random import Random
from typing import Any

from app.engine.curriculum.geometry.right_triangles import (
    SIDES_ADDED,
    WHOLE_TRIANGLES,
    WRONG_HYPOTENUSE,
)
from app.engine.formatting import in_full
from app.engine.messages import Math, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.choose import Choose, yes_or_no
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

NEARLY_RIGHT = Mistake(
    "nearly-a-right-triangle",
    _("The squares not compared exactly"),
    _("Square all three sides. The two smaller squares must add up to exactly the largest."),
)


def draw_three(level: int, rng: Random) -> list[Any]:
    """Draw three sides, which make a right angle half of the time. Easy ones are in order."""
    a, b, c = rng.choice(WHOLE_TRIANGLES)
    sides = [a, b, c]
    if rng.random() < 0.5:
        sides = rng.choice([[a, b, c + 1], [a + 1, b, c], [a - 1, b, c], [a, b + 1, c + 1]])
    return [sides if level == EASY else rng.sample(sides, 3)]


def compared(sides: list[int]) -> tuple[bool, Text, list[Text]]:
    """Tell whether a triangle is right, and write its sides and the steps that show it."""
    a, b, c = sorted(sides)
    is_right, legs = a * a + b * b == c * c, Math(f"{a}² + {b}² = {a * a + b * b}")
    steps: list[Text] = [
        _("The two shorter sides: {sum}", sum=legs),
        _("The longest side: {sum}", sum=f"{c}² = {c * c}"),
        _(
            "They are equal. So a right triangle with these two legs has the same three sides "
            "as this one, which must be a right triangle too."
        )
        if is_right
        else _("In a right triangle these would be equal. So this is not one."),
    ]
    lengths = _("A triangle has these sides: {lengths}.", lengths=in_full(sides))
    return is_right, joined([lengths, _("Is it a right triangle?")]), steps


def is_it_right(sides: list[int]) -> Exercise:
    is_right, ask, steps = compared(sides)
    misordered = WRONG_HYPOTENUSE if sides[-1] != max(sides) else None
    answer = yes_or_no(is_right, misordered if is_right else NEARLY_RIGHT)
    return Exercise(ask=ask, answer=answer, steps=steps, seconds=60)


def why_is_it_right(sides: list[int]) -> Exercise:
    (a, b, c), (is_right, ask, steps) = sorted(sides), compared(sides)
    because, since = _("Yes, because {sum}"), _("No, because {sum}")
    yes, no = because.format(sum=f"{a}² + {b}² = {c}²"), since.format(sum=f"{a}² + {b}² ≠ {c}²")
    wrong = {
        WRONG_HYPOTENUSE: since.format(sum=f"{a}² + {c}² ≠ {b}²"),
        SIDES_ADDED: because.format(sum=f"{a} + {b} > {c}"),
    }
    answer = Choose(yes, no, wrong) if is_right else Choose(no, {NEARLY_RIGHT: yes}, wrong)
    return Exercise(
        ask=joined([ask, _("Choose the reason that proves it.")]),
        answer=answer,
        steps=steps,
        seconds=60,
    )


SKILLS = (
    leveled(
        "8.G.B.6",
        "pythagoras/converse",
        _("Converse of the Pythagorean theorem"),
        [WRONG_HYPOTENUSE, NEARLY_RIGHT, SIDES_ADDED],
        decide=Variant(draw_three, is_it_right, (EASY, MIDDLE)),
        explain=Variant(draw_three, why_is_it_right, (MIDDLE, HARD)),
    ),
)
