"""The angles inside and outside a triangle."""

from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from app.engine.algebra import linear
from app.engine.curriculum.geometry.angle_pairs import ANGLE_FOR_X, ANGLE_MISSED, FACTS, FIND_X
from app.engine.curriculum.geometry.transversals import EQUAL_PAIRS, in_degrees
from app.engine.measures.units import DEGREE
from app.engine.messages import Math, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.angle_sum import UnderParallel
from app.engine.quiz.figures.outlines import triangle_of_angles
from app.engine.quiz.figures.polygons import Exterior, PolygonFigure
from app.engine.quiz.kinds.number import WHOLE, Number
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

ANGLE_SUM = _("A triangle's angles add up to 180°.")
EXTERIOR = _("An exterior angle equals the sum of the two interior angles away from it.")
FULL_TURN = Mistake("triangle-of-360", _("360° used for a triangle"), ANGLE_SUM)
NOT_TAKEN_AWAY = Mistake(
    "known-angles-added",
    _("The known angles only added"),
    _("Subtract their sum from 180° to find what is left."),
)
INSIDE_OR_OUTSIDE = Mistake(
    "interior-or-exterior",
    _("Interior and exterior angles mixed up"),
    _("An exterior angle and the interior angle beside it add up to 180°."),
)


def draw_angles(rng: Random) -> list[int]:
    """Draw the three different angles of a triangle that is neither right nor thin."""
    first, second = drawn(
        lambda: rng.sample(range(35, 86), 2),
        lambda a, b: 80 <= a + b <= 140 and 180 - a - b not in {a, b, 90},
    )
    return [first, second, 180 - first - second]


def draw_triangle(level: int, rng: Random) -> list[Any]:
    """Draw three angles, and which is asked. Easy ones are multiples of 5."""
    sizes = drawn(lambda: draw_angles(rng), lambda a, b, c: level != EASY or a % 5 == b % 5 == 0)
    return [sizes, rng.randrange(3)]


def third_angle(sizes: list[int], at: int) -> Exercise:
    a, b = (each for n, each in enumerate(sizes) if n != at)
    labels: list[Any] = ["x" if n == at else each for n, each in enumerate(sizes)]
    return Exercise(
        ask=FIND_X,
        figure=PolygonFigure(triangle_of_angles(*sizes[:2]), angles=labels),
        answer=Quantity(sizes[at], DEGREE),
        steps=[ANGLE_SUM, Math(f"x = 180° − {a}° − {b}° = {sizes[at]}°")],
        slips={
            FULL_TURN: 360 - a - b,
            NOT_TAKEN_AWAY: a + b,
            ANGLE_MISSED: lambda given: 180 - given in {a, b},
        },
    )


def under_parallel(sizes: list[int], at: int) -> Exercise:
    left, right, top = sizes
    labels: list[list[Any]] = [
        [left, None, None, "x", right],
        [None, right, left, "x", None],
        [left, right, "a", "x", "b"],
    ]
    return Exercise(
        ask=_("The line at the top is parallel to the base. How large is angle x?"),
        figure=UnderParallel(left, right, labels[at]),
        answer=Quantity(top, DEGREE),
        steps=[
            EQUAL_PAIRS["interior"],
            _("So the triangle's three angles fit together along the line, and make 180°."),
            Math(f"x = 180° − {left}° − {right}° = {top}°"),
        ],
        step_figures=[UnderParallel(left, right, [left, right, left, "x", right])],
        slips={NOT_TAKEN_AWAY: left + right, FULL_TURN: 360 - left - right},
    )


def draw_terms(level: int, rng: Random) -> list[Any]:
    """Draw x, how many times x the first angle is, and what is added to x in the second."""
    return drawn(
        lambda: [rng.randint(20, 45), rng.choice([2, 3]), rng.randint(5, 30)],
        lambda x, times, more: (
            times * x < 90 and x + more >= 40 and 95 < (times + 1) * x + more < 140
        ),
    )


def in_terms_of_x(is_outside: bool, x: int, times: int, more: int) -> Exercise:
    """Ask for x, given the third angle of the triangle or the exterior angle beside it."""
    first, second = times * x, x + more
    total, terms = first + second, f"{times}x + x + {more}"
    known = total if is_outside else 180 - total
    figure = PolygonFigure(
        triangle_of_angles(second, 180 - total),
        angles=[in_degrees(1, more), None if is_outside else known, in_degrees(times, 0)],
        exterior=Exterior(known) if is_outside else None,
    )
    mistake, mistaken = (INSIDE_OR_OUTSIDE, 180) if is_outside else (FULL_TURN, 360)
    return Exercise(
        ask=_("Find the value of x."),
        figure=figure,
        answer=Number(x, WHOLE),
        steps=[
            EXTERIOR if is_outside else ANGLE_SUM,
            Math(f"{terms} = {known}" if is_outside else f"{terms} + {known} = 180"),
            Math(f"{linear(times + 1)} = {total - more}"),
            Math(f"x = {total - more} ÷ {times + 1} = {x}"),
        ],
        slips={mistake: Fraction(mistaken - known - more, times + 1), ANGLE_FOR_X: first},
        seconds=90,
    )


def exterior_angle(sizes: list[int], at: int) -> Exercise:
    left, beside, top = sizes
    return Exercise(
        ask=FIND_X,
        figure=PolygonFigure(
            triangle_of_angles(left, beside), angles=[left, None, top], exterior=Exterior("x")
        ),
        answer=Quantity(left + top, DEGREE),
        steps=[
            _("The third angle of the triangle: {sum}", sum=f"180° − {left}° − {top}° = {beside}°"),
            FACTS[180],
            Math(f"x = 180° − {beside}° = {left}° + {top}° = {left + top}°"),
        ],
        slips={INSIDE_OR_OUTSIDE: beside},
    )


def remote_angle(sizes: list[int], at: int) -> Exercise:
    left, beside, top = sizes
    known, size = (left, top) if at else (top, left)
    return Exercise(
        ask=FIND_X,
        figure=PolygonFigure(
            triangle_of_angles(left, beside),
            angles=[left, None, "x"] if at else ["x", None, top],
            exterior=Exterior(left + top),
        ),
        answer=Quantity(size, DEGREE),
        steps=[EXTERIOR, Math(f"x + {known}° = {left + top}°"), Math(f"x = {size}°")],
        slips={INSIDE_OR_OUTSIDE: abs(beside - known), ANGLE_MISSED: beside},
    )


SKILLS = (
    leveled(
        "8.G.A.5",
        "angle-facts/triangle-sum",
        _("The angle sum of a triangle"),
        [FULL_TURN, NOT_TAKEN_AWAY, ANGLE_MISSED, ANGLE_FOR_X],
        third=Variant(draw_triangle, third_angle, (EASY, MIDDLE)),
        why=Variant(draw_triangle, under_parallel, (MIDDLE, HARD)),
        terms=Variant(draw_terms, partial(in_terms_of_x, False), (HARD,)),
    ),
    leveled(
        "8.G.A.5",
        "angle-facts/exterior",
        _("Exterior angles of a triangle"),
        [INSIDE_OR_OUTSIDE, ANGLE_MISSED, ANGLE_FOR_X],
        outside=Variant(draw_triangle, exterior_angle, (EASY, MIDDLE)),
        inside=Variant(draw_triangle, remote_angle, (MIDDLE,)),
        terms=Variant(draw_terms, partial(in_terms_of_x, True), (HARD,)),
    ),
)
