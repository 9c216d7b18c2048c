"""How the area of a circle follows from its circumference."""

from random import Random
from typing import Any

from app.engine.curriculum.geometry.circles import (
    AROUND_OR_INSIDE,
    FIND_RADIUS,
    PI_R_SQUARED,
    RADIUS_OR_DIAMETER,
    WHOLE_CIRCLE,
)
from app.engine.curriculum.geometry.named_shapes import ANSWER_IS
from app.engine.curriculum.geometry.working import AREA_OF_RECTANGLE, divided
from app.engine.measures.units import CM, CM2
from app.engine.messages import _, joined
from app.engine.quiz.figures.circles import Circle
from app.engine.quiz.figures.wedges import CircleInWedges
from app.engine.quiz.kinds.exact_forms import InPi, in_pi
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled


def draw_radius(level: int, rng: Random) -> list[Any]:
    """Draw a radius. It is not 5, since the hint's example is 5π."""
    return [rng.choice([3, 4, *range(6, 26)])]


def wedge_base(radius: int) -> Exercise:
    return Exercise(
        ask=_(
            "A circle has a radius of {radius}. Its wedges nearly make a rectangle."
            " How long is that rectangle?",
            radius=CM.of(radius),
        ),
        figure=CircleInWedges(radius, unit=CM.symbol),
        answer=Quantity(InPi(radius), CM),
        steps=[
            _(
                "The circumference is the diameter times π: {sum}",
                sum=f"2 × {radius} × π = {in_pi(2 * radius)}",
            ),
            _("Half of it lies along the top, and half along the bottom."),
            ANSWER_IS.format(answer=CM.of(in_pi(radius))),
        ],
        slips={WHOLE_CIRCLE: 2 * radius},
    )


def wedge_area(radius: int) -> Exercise:
    around, base = in_pi(2 * radius), in_pi(radius)
    return Exercise(
        ask=_(
            "A circle has a circumference of {length}. Its wedges nearly make a rectangle."
            " What is its area?",
            length=CM.of(around),
        ),
        figure=CircleInWedges(radius, unit=CM.symbol),
        answer=Quantity(InPi(radius**2), CM2),
        steps=[
            _(
                "The rectangle is half as long as the circumference: {sum}",
                sum=f"{around} ÷ 2 = {base}",
            ),
            _("Its height is the radius: {radius}", radius=radius),
            AREA_OF_RECTANGLE.format(
                sum=joined([f"{base} × {radius} =", CM2.of(in_pi(radius**2))])
            ),
        ],
        slips={WHOLE_CIRCLE: 2 * radius**2, AROUND_OR_INSIDE: 2 * radius},
    )


def area_from_girth(radius: int) -> Exercise:
    around = in_pi(2 * radius)
    return Exercise(
        ask=_("A circle has a circumference of {length}. What is its area?", length=CM.of(around)),
        answer=Quantity(InPi(radius**2), CM2),
        steps=[
            _(
                "The diameter is the circumference divided by π: {sum}",
                sum=f"{around} ÷ π = {2 * radius}",
            ),
            FIND_RADIUS.format(sum=divided(2 * radius, 2)),
            PI_R_SQUARED.format(sum=joined([f"π × {radius}^2 =", CM2.of(in_pi(radius**2))])),
        ],
        step_figures=[Circle(radius, unit=CM.symbol)],
        slips={RADIUS_OR_DIAMETER: 4 * radius**2, AROUND_OR_INSIDE: 2 * radius},
    )


SKILLS = (
    leveled(
        "7.G.B.4",
        "circles/circumference-to-area",
        _("From circumference to area"),
        [WHOLE_CIRCLE, AROUND_OR_INSIDE, RADIUS_OR_DIAMETER],
        base=Variant(draw_radius, wedge_base, levels=(EASY,)),
        wedges=Variant(draw_radius, wedge_area, levels=(MIDDLE,)),
        area=Variant(draw_radius, area_from_girth, levels=(HARD,)),
    ),
)
