"""Why the Pythagorean theorem holds."""

from dataclasses import replace
from random import Random
from typing import Any

from app.engine.curriculum.geometry.mistakes import NOT_HALVED
from app.engine.curriculum.geometry.right_triangles import (
    NO_ROOT,
    SIDES_ADDED,
    THEOREM,
    WHOLE_TRIANGLES,
    WRONG_HYPOTENUSE,
)
from app.engine.messages import Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.circles import SquaresOnSides
from app.engine.quiz.figures.outlines import oblong
from app.engine.quiz.figures.polygons import Dashed, PolygonFigure
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.number import WHOLE, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

TRIANGLES_KEPT = Mistake(
    "triangles-not-removed",
    _("The four triangles not taken away"),
    _("The tilted square is what is left of the large square without the four triangles."),
)
BY_EYE = Mistake(
    "proof-by-eye",
    _("The picture trusted without a reason"),
    _("A proof must hold for every right triangle, however the picture looks."),
)
CIRCULAR = Mistake(
    "circular-proof",
    _("The theorem used to prove itself"),
    _("A proof can use only facts that are already known."),
)
FOUR_TRIANGLES = _("Four copies of a right triangle lie in the corners of a large square.")
PROOF: tuple[tuple[Text, Text, dict[Mistake, Text], Text], ...] = (
    (
        _("Why is the area of the large square (a + b)²?"),
        _("Each side is two different legs, end to end."),
        {SIDES_ADDED: _("Each side is as long as c, and c = a + b.")},
        _("Its area is a² + b², which is the same thing."),
    ),
    (
        _("Why do the four triangles cover an area of 2ab?"),
        _("Each one is half of a rectangle that measures a by b."),
        {BY_EYE: _("Together they seem to cover half of the large square.")},
        _("Each one has two legs, and each leg covers an area of ab."),
    ),
    (
        _("Why does the tilted shape have right angles?"),
        _("The two acute angles of a right triangle add up to 90°."),
        {BY_EYE: _("Its corners look just like those of the large square.")},
        _("Any shape with four equal sides has four right angles."),
    ),
    (
        _("Why does (a + b)² equal c² + 2ab?"),
        _("The area of a whole is the sum of the areas of its parts."),
        {CIRCULAR: _("The Pythagorean theorem says that a² + b² = c².")},
        _("The tilted square has the same area as the four triangles."),
    ),
    (
        _("Why does a² + 2ab + b² = c² + 2ab give a² + b² = c²?"),
        _("The same amount can be subtracted from both sides."),
        {CIRCULAR: _("The Pythagorean theorem says that a² + b² = c².")},
        _("Both sides can be divided by the same amount."),
    ),
)
"""Each step, its reason, and two that are not. A step's place is stored."""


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


def draw_whole(level: int, rng: Random) -> list[Any]:
    """Draw the legs and the hypotenuse of a right triangle with whole sides."""
    *legs, longest = rng.choice(WHOLE_TRIANGLES)
    return [*rng.sample(legs, 2), longest]


def from_areas(a: int, b: int, c: int) -> Exercise:
    whole, each = (a + b) ** 2, a * b // 2
    ask = _("The large square has an area of {whole}, and each triangle {each}. How long is c?")
    return Exercise(
        ask=joined([FOUR_TRIANGLES, ask.format(whole=whole, each=each)]),
        figure=tilted_square(a, b, ("a", "b")),
        answer=Number(c, WHOLE),
        steps=[
            _("The four triangles: {sum}", sum=f"4 × {each} = {4 * each}"),
            _("What is left: {sum}", sum=f"c² = {whole} − {4 * each} = {c * c}"),
            _("Take the square root: {sum}", sum=f"√{c * c} = {c}"),
        ],
        slips={TRIANGLES_KEPT: a + b, NO_ROOT: c * c},
        seconds=90,
    )


def draw_step(level: int, rng: Random) -> list[Any]:
    return [*draw_legs(level, rng), rng.randrange(len(PROOF))]


def give_reason(a: int, b: int, at: int) -> Exercise:
    ask, reason, named, other = PROOF[at]
    return Exercise(
        ask=joined([_("You are proving the Pythagorean theorem."), FOUR_TRIANGLES, ask]),
        figure=tilted_square(a, b, ("a", "b")),
        answer=Choose(reason, named, other),
        steps=[
            _("The proof finds the large area in two ways: {sum}", sum="(a + b)² = c² + 2ab"),
            _("Expand, and subtract 2ab: {sum}", sum="a² + b² = c²"),
            joined([ask, reason]),
        ],
        seconds=60,
    )


SKILLS = (
    leveled(
        "8.G.B.6",
        "pythagoras/proof",
        _("Why the Pythagorean theorem works"),
        [SIDES_ADDED, WRONG_HYPOTENUSE, TRIANGLES_KEPT, NOT_HALVED, NO_ROOT, BY_EYE, CIRCULAR],
        squares=Variant(
            lambda level, rng: [*draw_legs(level, rng), rng.random() < 0.5], squares, (EASY,)
        ),
        areas=Variant(draw_legs, by_areas, (MIDDLE,)),
        side=Variant(draw_whole, from_areas, (HARD,)),
        reason=Variant(draw_step, give_reason, (MIDDLE, HARD)),
    ),
)
