"""Lengths by the Pythagorean theorem: in triangles, in solids and on the plane."""

from dataclasses import replace
from fractions import Fraction
from math import hypot, sqrt
from random import Random
from typing import Any

from app.engine.curriculum.geometry.moves import AXIS
from app.engine.curriculum.geometry.right_triangles import (
    LENGTHS,
    MISTAKES,
    NO_ROOT,
    SIDES_ADDED,
    WHOLE_TRIANGLES,
    by_pythagoras,
    root,
    triangle,
)
from app.engine.formatting import Exact, signed, term
from app.engine.measures.units import CM, IN, UNIT
from app.engine.messages import Math, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.on_plane import coordinates
from app.engine.quiz.figures.plane import Plane
from app.engine.quiz.figures.round_solids import Cone
from app.engine.quiz.figures.solids import Cuboid
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

FACE_ONLY = Mistake(
    "face-diagonal-only",
    _("Only the diagonal of a face found"),
    _("That diagonal is a leg of a second right triangle. Use the theorem again."),
)
SIGNS_IGNORED = Mistake(
    "distance-signs-ignored",
    _("The signs of the coordinates ignored"),
    _("When the points are on opposite sides of an axis, add their distances from it."),
)
FIND_LENGTH = _("Find the length x.")


def draw_side(level: int, rng: Random) -> list[Any]:
    """Draw two sides in tenths. An easy answer is whole, and a hard triangle is tilted."""
    is_leg = rng.random() < (0.25, 0.5, 0.7)[level]
    if level == EASY:
        *legs, longest = (10 * each for each in rng.choice(WHOLE_TRIANGLES))
        known = [longest, rng.choice(legs)] if is_leg else rng.sample(legs, 2)
    else:
        sizes = range(30, 160, 5 if level == HARD else 10)
        known = drawn(lambda: rng.sample(sizes, 2), lambda a, b: 1.15 < a / b < 2.5)
    turn = rng.choice([[0], [0, 90, 180], [30, 140, 215]][level])
    return [known, is_leg, rng.randrange(len(LENGTHS)), turn, level == EASY]


def side(tenths: list[int], is_leg: bool, unit: int, turn: int, is_exact: bool) -> Exercise:
    known: list[Exact] = [Fraction(each, 10) for each in tenths]
    return Exercise(
        ask=FIND_LENGTH,
        figure=triangle(known, is_leg, LENGTHS[unit], turn),
        **by_pythagoras(known, is_leg, LENGTHS[unit], is_exact=is_exact),
    )


def draw_cone(level: int, rng: Random) -> list[Any]:
    radius = rng.randint(3, 9)
    return [radius, radius + rng.randint(3, 8), level != EASY, level == HARD]


def cone(radius: int, other: int, is_leg: bool, is_across: bool) -> Exercise:
    """Ask for a cone's slant height, or for its height, which is a leg."""
    figure = Cone(
        radius,
        sqrt(other**2 - radius**2) if is_leg else other,
        slant=other if is_leg else "x",
        labels=[radius * (1 + is_across), "x" if is_leg else other],
        across="diameter" if is_across else "radius",
        unit=CM.symbol,
    )
    start = _("The height, the slant height and the radius of {radius} make a right triangle.")
    worked = by_pythagoras([other, radius], is_leg, CM, start.format(radius=CM.of(radius)))
    return Exercise(ask=FIND_LENGTH, figure=figure, **worked)


def draw_box(level: int, rng: Random) -> list[Any]:
    return [rng.randint(8, 14), rng.randint(4, 8), rng.randint(5, 10), level == HARD]


def box(length: int, depth: int, height: int, is_story: bool) -> Exercise:
    base, figure = length**2 + depth**2, Cuboid(length, depth, height, diagonal="x", unit=IN.symbol)
    square, by_rounded_diagonal = base + height**2, hypot(round(sqrt(base), 1), height)
    answer, last = root(square, IN, also=[by_rounded_diagonal])
    told = _(
        "A box is {length} long, {width} wide and {height} high. "
        "How long is the longest thin stick that fits inside?"
    ).format(length=IN.of(length), width=IN.of(depth), height=IN.of(height))
    return Exercise(
        ask=told if is_story else FIND_LENGTH,
        figure=None if is_story else figure,
        answer=answer,
        steps=[
            _(
                "Start with the diagonal of the base: {sum}",
                sum=f"d² = {length}² + {depth}² = {base}",
            ),
            _(
                "It makes a right triangle with the height: {sum}",
                sum=f"x² = {base} + {height}² = {square}",
            ),
            last,
        ],
        step_figures=[figure],
        slips={FACE_ONLY: sqrt(base), NO_ROOT: square, SIDES_ADDED: length + depth + height},
        seconds=120,
    )


def draw_points(level: int, rng: Random) -> list[Any]:
    """Draw two points. Easy ones have their triangle drawn, and hard ones have no grid."""
    points = drawn(
        lambda: [[rng.randint(-5, 5), rng.randint(-5, 5)] for _each in range(2)],
        lambda a, b: min(abs(a[0] - b[0]), abs(a[1] - b[1])) >= 3 and all(a + b),
    )
    return [*points, level]


def distance(start: list[int], end: list[int], level: int) -> Exercise:
    a, b = (start[0], start[1]), (end[0], end[1])
    spans = [sorted(each) for each in zip(a, b, strict=True)]
    across, up = (
        Math(f"{signed(high)} − {term(low).replace('-', '−')} = {high - low}")
        for low, high in spans
    )
    legs = _("The legs of a right triangle: {across} across, and {up} up.", across=across, up=up)
    worked = by_pythagoras([high - low for low, high in spans], False, UNIT, legs, letter="AB")
    slips = {mistake: worked["slips"][mistake] for mistake in (SIDES_ADDED, NO_ROOT)}
    if any(low < 0 < high for low, high in spans):
        slips[SIGNS_IGNORED] = hypot(*(abs(high) - abs(low) for low, high in spans))
    worked["slips"] = slips
    plane = Plane(AXIS, AXIS, points={"A": a, "B": b}, segments=[(a, b)])
    helped = replace(plane, slopes=[(a, b)], labels_slopes=False)
    return Exercise(
        ask=_("How far apart are points A and B?"),
        given=joined([Math(f"A{coordinates(a)}"), Math(f"B{coordinates(b)}")], "; ")
        if level == HARD
        else "",
        figure=(helped, plane, None)[level],
        step_figures=[helped],
        **worked,
    )


SKILLS = (
    leveled(
        "8.G.B.7",
        "pythagoras/sides",
        _("Pythagorean theorem: find a side"),
        MISTAKES,
        side=Variant(draw_side, side),
    ),
    leveled(
        "8.G.B.7",
        "pythagoras/in-solids",
        _("Pythagorean theorem in solids"),
        [*MISTAKES, FACE_ONLY],
        cone=Variant(draw_cone, cone),
        box=Variant(draw_box, box, (MIDDLE, HARD)),
    ),
    leveled(
        "8.G.B.8",
        "pythagoras/distance",
        _("Distance between two points"),
        [SIDES_ADDED, NO_ROOT, SIGNS_IGNORED],
        distance=Variant(draw_points, distance),
    ),
)
