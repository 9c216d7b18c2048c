"""Why the Pythagorean theorem holds, and its converse."""

from dataclasses import replace
from random import Random
from typing import Any

from app.engine.curriculum.geometry.mistakes import NOT_HALVED
from app.engine.curriculum.geometry.right_triangles import (
    SIDES_ADDED,
    THEOREM,
    WHOLE_TRIANGLES,
    WRONG_HYPOTENUSE,
)
from app.engine.formatting import in_full
from app.engine.messages import Math, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.circles import SquaresOnSides
from app.engine.quiz.figures.outlines import oblong
from app.engine.quiz.figures.polygons import Dashed, PolygonFigure
from app.engine.quiz.kinds.choose import Choose, yes_or_no
from app.engine.quiz.kinds.number import WHOLE, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

TRIANGLES_KEPT = Mistake(
    "triangles-not-removed",
    _("The four triangles not taken away"),
    _("The tilted square is what is left of the large square without the four triangles."),
)
WRONG_REASON = Mistake(
    "reason-for-another-step",
    _("The reason for another step chosen"),
    _("That is true, but it does not lead to this step. Check what the step is about."),
)
NEARLY_RIGHT = Mistake(
    "nearly-a-right-triangle",
    _("The squares not compared exactly"),
    _("Square all three sides. The two smaller squares must add up to exactly the largest."),
)
FOUR_TRIANGLES = _("Four copies of a right triangle lie in the corners of a large square.")
PROOF = (
    (
        _("Why is the area of the large square (a + b)²?"),
        _("Each of its sides is made of one short leg and one long leg."),
    ),
    (
        _("Why do the four triangles cover an area of 2ab?"),
        _("Each one is half of a rectangle that measures a by b."),
    ),
    (
        _("Why does the tilted shape have right angles?"),
        _("The two acute angles of a right triangle add up to 90°."),
    ),
    (
        _("Why does (a + b)² equal c² + 2ab?"),
        _("The area of a whole is the sum of the areas of its parts."),
    ),
    (
        _("Why does a² + 2ab + b² = c² + 2ab give a² + b² = c²?"),
        _("The same amount can be subtracted from both sides."),
    ),
)
"""Each step, and its reason. A step's place is stored."""


def draw_legs(level: int, rng: Random) -> list[Any]:
    return drawn(lambda: rng.sample(range(2, 13), 2), lambda a, b: 0.4 <= a / b <= 2.5)


def squares(a: int, b: int, is_leg: bool) -> Exercise:
    first, second, total = a * a, b * b, a * a + b * b
    work = f"{total} − {first} = {second}" if is_leg else f"{first} + {second} = {total}"
    return Exercise(
        ask=_("The numbers are the areas of the squares. What is the missing area?"),
        figure=SquaresOnSides(a, b, [first, "?", total] if is_leg else [first, second, "?"]),
        answer=Number(second if is_leg else total, WHOLE),
        steps=[THEOREM, _("So {sum}", sum=work)],
        slips={WRONG_HYPOTENUSE: total + first} if is_leg else {SIDES_ADDED: (a + b) ** 2},
    )


def tilted_square(a: int, b: int, labels: tuple[Any, Any]) -> PolygonFigure:
    side = a + b
    inner = PolygonFigure([(a, 0), (side, a), (b, side), (0, b)], sides=["c", None, None, None])
    told = _(
        "Their legs are {first} and {second}. Their hypotenuses, c, enclose a tilted shape."
    ).format(first=labels[0], second=labels[1])
    stops = [(0, 0), (a, 0), (side, 0), (side, a), (side, side)]
    return PolygonFigure(
        oblong(side, side),
        holes=[replace(inner, marks_right_angles=False)],
        cuts=list(map(Dashed, stops, stops[1:], labels * 2)),
        says=joined([FOUR_TRIANGLES, told]),
    )


def by_areas(a: int, b: int) -> Exercise:
    whole, corners = (a + b) ** 2, 2 * a * b
    left = f"c² = {whole} − {corners} = {whole - corners}"
    return Exercise(
        ask=joined(
            [FOUR_TRIANGLES, _("Subtract areas to find c², the area of the tilted square.")]
        ),
        figure=tilted_square(a, b, (a, b)),
        answer=Number(whole - corners, WHOLE),
        steps=[
            _("The large square: {sum}", sum=f"({a} + {b})² = {whole}"),
            _("The four triangles: {sum}", sum=f"4 × {a} × {b} ÷ 2 = {corners}"),
            _("What is left: {sum}", sum=left),
            _("It is just what the theorem says: {sum}", sum=f"{a}² + {b}² = {whole - corners}"),
        ],
        slips={TRIANGLES_KEPT: whole, NOT_HALVED: whole - 2 * corners},
        seconds=90,
    )


def draw_step(level: int, rng: Random) -> list[Any]:
    return [*draw_legs(level, rng), *rng.sample(range(len(PROOF)), 3)]


def give_reason(a: int, b: int, at: int, other: int, another: int) -> Exercise:
    ask, reason = PROOF[at]
    return Exercise(
        ask=joined([FOUR_TRIANGLES, ask]),
        figure=tilted_square(a, b, ("a", "b")),
        answer=Choose(reason, {WRONG_REASON: PROOF[other][1]}, PROOF[another][1]),
        steps=[
            _("The proof finds the large area in two ways: {sum}", sum="(a + b)² = c² + 2ab"),
            _("Expand, and subtract 2ab: {sum}", sum="a² + b² = c²"),
            joined([ask, reason]),
        ],
        seconds=60,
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
            "A right triangle with those two legs has this same third side. "
            "So the two are congruent, and this triangle has a right angle too."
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
        "pythagoras/proof",
        _("Why the Pythagorean theorem works"),
        [SIDES_ADDED, WRONG_HYPOTENUSE, TRIANGLES_KEPT, NOT_HALVED, WRONG_REASON],
        squares=Variant(
            lambda level, rng: [*draw_legs(level, rng), rng.random() < 0.5], squares, (EASY,)
        ),
        areas=Variant(draw_legs, by_areas, (MIDDLE,)),
        reason=Variant(draw_step, give_reason, (MIDDLE, HARD)),
    ),
    leveled(
        "8.G.B.6",
        "pythagoras/converse",
        _("Converse of the Pythagorean theorem"),
        [WRONG_HYPOTENUSE, NEARLY_RIGHT, SIDES_ADDED],
        decide=Variant(draw_three, is_it_right, (EASY, MIDDLE)),
        explain=Variant(draw_three, why_is_it_right, (MIDDLE, HARD)),
    ),
)
