"""The circumference and the area of a circle."""

from fractions import Fraction
from math import pi
from random import Random
from typing import Any

from app.engine.curriculum.geometry.named_shapes import ANSWER_IS
from app.engine.curriculum.geometry.working import divided, multiplied
from app.engine.formatting import Exact, equals, plain
from app.engine.measures.units import CM, FT, IN, M, squared
from app.engine.messages import Math, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.circles import Across, Circle
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.kinds.rounded import SCHOOL_PI, Rounded, TimesPi
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

RADIUS_OR_DIAMETER = Mistake(
    "radius-or-diameter",
    _("Radius and diameter mixed up"),
    _("The diameter goes all the way across. The radius is half of it."),
)
AROUND_OR_INSIDE = Mistake(
    "circumference-or-area",
    _("Circumference and area mixed up"),
    _("The distance around is π times the diameter. The area is π times the radius squared."),
)
PI_LEFT_OUT = Mistake(
    "circle-without-pi", _("π left out"), _("Both formulas for a circle multiply by π.")
)
DOUBLED = Mistake(
    "radius-doubled",
    _("The radius doubled, and not squared"),
    _("For the area, multiply the radius by itself. Doubling gives the circumference."),
)
WHOLE_CIRCLE = Mistake(
    "whole-circle", _("The whole circle used"), _("Only half of the circle counts here.")
)
PI_MULTIPLIED = Mistake(
    "times-pi-again",
    _("Multiplied by π, and not divided"),
    _("The circumference is the diameter times π, so divide to go back."),
)
AROUND = (
    (_("What is the circumference of this circle?"), CM, 2, 15),
    (_("How far does this wheel roll in one full turn?"), IN, 8, 15),
    (_("A fence goes around this pond. How long is the fence?"), M, 3, 12),
    (_("You run once around this circular track. How far do you run?"), M, 20, 40),
    (_("A ribbon goes once around this cake. How long is the ribbon?"), CM, 8, 16),
)
INSIDE = (
    (_("What is the area of this circle?"), CM, 3, 12),
    (_("A sprinkler waters this circle of grass. What area does it water?"), M, 3, 10),
    (_("Cheese covers the top of this pizza. What area does it cover?"), IN, 4, 9),
    (_("How much floor does this round rug cover?"), FT, 3, 6),
    (_("How much glass is in this round mirror?"), CM, 10, 20),
)
"""What is asked, its unit, and the least and greatest radius. A story's place is stored."""
FIND_RADIUS = _("The radius is half of the diameter: {sum}")
PI_R_SQUARED = _("The area is π times the radius squared: {sum}")
ROUNDS_TO = _("Rounded, that is {answer}")


def by_pi(work: str, multiplier: Exact) -> Math:
    return Math(f"{work} × {plain(SCHOOL_PI)} = {plain(multiplier * SCHOOL_PI)}")


def rounding(multiplier: Exact, answer: Quantity) -> Text:
    """Write the last step, which has nothing to round if the product is short."""
    is_short = multiplier * SCHOOL_PI * 10 % 1 == 0
    return (ANSWER_IS if is_short else ROUNDS_TO).format(answer=answer.right)


def no_pi(multiplier: Exact) -> dict[Mistake, Any]:
    return {PI_LEFT_OUT: lambda given: given == multiplier}


def draw_around(level: int, rng: Random) -> list[Any]:
    """Draw a story and a radius. An easy circle shows its diameter, which the formula needs."""
    story = rng.randrange(len(AROUND))
    across = "diameter" if level == EASY else rng.choice(["radius", "radius", "diameter"])
    return [story, rng.randint(*AROUND[story][2:]), across]


def circumference(story: int, radius: int, across: Across) -> Exercise:
    ask, unit, *_sizes = AROUND[story]
    answer = Quantity(TimesPi(2 * radius, 1), unit)
    double = _("The diameter is twice the radius: {sum}", sum=multiplied(2, radius))
    return Exercise(
        ask=ask,
        figure=Circle(radius, across=across, unit=unit.symbol),
        answer=answer,
        steps=[
            *([double] if across == "radius" else []),
            _(
                "The circumference is the diameter times π: {sum}",
                sum=by_pi(f"{2 * radius}", 2 * radius),
            ),
            rounding(2 * radius, answer),
        ],
        slips={
            RADIUS_OR_DIAMETER: radius if across == "radius" else 4 * radius,
            AROUND_OR_INSIDE: radius**2,
            **no_pi(2 * radius),
        },
    )


def draw_girth(level: int, rng: Random) -> list[Any]:
    return [rng.randint(70, 160), rng.choice(["radius", "diameter"])]


def from_girth(girth: int, across: Across) -> Exercise:
    parts = 2 if across == "radius" else 1
    diameter = girth / SCHOOL_PI
    answer = Quantity(Rounded(diameter / parts, 1, also=[girth / pi / parts]), CM)
    ask = (
        _("A tree trunk measures {length} around. What is its radius?")
        if across == "radius"
        else _("A round tray measures {length} around. What is its diameter?")
    )
    work = Math(f"{girth} ÷ {plain(SCHOOL_PI)} {equals(diameter, 3, then=1)}")
    halved = Math(f"{girth} ÷ {plain(SCHOOL_PI)} ÷ 2 {equals(diameter / 2, 3, then=1)}")
    return Exercise(
        ask=joined(
            [ask.format(length=CM.of(girth)), _("Use {number} for π.", number=plain(SCHOOL_PI))]
        ),
        figure=Circle(1, across=across, labels=[CM.of("?")]),
        answer=answer,
        steps=[
            _("The diameter is the circumference divided by π: {sum}", sum=work),
            *([FIND_RADIUS.format(sum=halved)] if across == "radius" else []),
            ROUNDS_TO.format(answer=answer.right),
        ],
        slips={
            RADIUS_OR_DIAMETER: diameter / (3 - parts),
            PI_MULTIPLIED: girth * SCHOOL_PI / parts,
        },
    )


def draw_inside(level: int, rng: Random) -> list[Any]:
    """Draw a story and a radius. An easy circle shows its radius, and a hard one may be a half."""
    if level == HARD and rng.random() < 0.6:
        return [0, rng.randint(3, 15), "diameter", True]
    story = rng.randrange(len(INSIDE))
    across = "radius" if level == EASY else rng.choice(["radius", "diameter", "diameter"])
    return [story, rng.randint(*INSIDE[story][2:]), across, False]


def area(story: int, radius: int, across: Across, is_half: bool) -> Exercise:
    ask, unit, *_sizes = INSIDE[story]
    share = Fraction(1, 1 + is_half)
    multiplier = radius**2 * share
    answer = Quantity(TimesPi(multiplier, 1), squared(unit))
    steps = [FIND_RADIUS.format(sum=divided(2 * radius, 2))] if across == "diameter" else []
    steps.append(PI_R_SQUARED.format(sum=by_pi(f"{radius}^2", radius**2)))
    if is_half:
        steps.append(_("Take half of the circle: {sum}", sum=divided(radius**2 * SCHOOL_PI, 2)))
    slips = {DOUBLED: 2 * radius * share} | ({WHOLE_CIRCLE: radius**2} if is_half else {})
    slips |= {RADIUS_OR_DIAMETER: 4 * multiplier} if across == "diameter" else {}
    return Exercise(
        ask=_("What is the area of this half circle?") if is_half else ask,
        figure=Circle(radius, 180 if is_half else 360, across=across, unit=unit.symbol),
        answer=answer,
        steps=[*steps, rounding(multiplier, answer)],
        slips=slips | no_pi(multiplier),
    )


SKILLS = (
    leveled(
        "7.G.B.4",
        "circles/circumference",
        _("Circumference of a circle"),
        [RADIUS_OR_DIAMETER, AROUND_OR_INSIDE, PI_LEFT_OUT, PI_MULTIPLIED],
        around=Variant(draw_around, circumference, levels=(EASY, MIDDLE)),
        back=Variant(draw_girth, from_girth, levels=(HARD,)),
    ),
    leveled(
        "7.G.B.4",
        "circles/area",
        _("Area of a circle"),
        [RADIUS_OR_DIAMETER, DOUBLED, PI_LEFT_OUT, WHOLE_CIRCLE],
        area=Variant(draw_inside, area),
    ),
)
