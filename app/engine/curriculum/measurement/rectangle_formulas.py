"""The formulas for a rectangle's area and perimeter, used forward and backward."""

from random import Random
from typing import Any

from app.engine.curriculum.measurement.areas import LENGTH_BY_WIDTH, rectangle
from app.engine.curriculum.measurement.mistakes import (
    AREA_FOR_PERIMETER,
    PERIMETER_FOR_AREA,
    SIDES_ADDED,
    STOPPED_EARLY,
    TWO_SIDES_ONLY,
)
from app.engine.curriculum.measurement.perimeters import width_from_perimeter
from app.engine.curriculum.measurement.unit_squares import LENGTHS
from app.engine.curriculum.measurement.working import ANSWER_IS, worked
from app.engine.measures.measure import Measure
from app.engine.measures.units import CM, FT, IN, YD, M, squared
from app.engine.messages import Message, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import Exercise, Variant, leveled

SIDE_SUBTRACTED = Mistake(
    "side-taken-from-area",
    _("A side subtracted from the area"),
    _("The area is length times width, so divide to find a side."),
)
KINDS = (
    (("width", "area"), ("width", "perimeter")),
    (("width", "area"), ("width", "perimeter"), ("area", "width"), ("perimeter", "width")),
    (("perimeter", "width"), ("area", "perimeter"), ("perimeter", "area")),
)
"""By level: what is known besides the length, and what is asked."""
KNOWN = {
    "area": _("This rectangle has an area of {area}."),
    "perimeter": _("This rectangle has a perimeter of {perimeter}."),
}
ASKED = {
    "width": _("How long is the side with the question mark?"),
    "area": _("What is the area of this rectangle?"),
    "perimeter": _("What is the perimeter of this rectangle?"),
}
STORIES = {
    ("width", "area"): (
        (FT, _("A hallway is {length} long and {width} wide. How much carpet covers its floor?")),
        (M, _("A lawn is {length} long and {width} wide. What area is there to mow?")),
    ),
    ("width", "perimeter"): (
        (M, _("A pool is {length} by {width}. You walk once around its edge. How far is that?")),
        (IN, _("A sign is {length} by {width}. How much tape goes along all its edges?")),
    ),
    ("area", "width"): (
        (M, _("A rectangular stage has an area of {area}. It is {length} long. How wide is it?")),
        (CM, _("A label covers {area}. It is a rectangle {length} long. How wide is it?")),
    ),
    ("perimeter", "width"): (
        (CM, _("A bookmark is {perimeter} around and {length} long. How wide is it?")),
    ),
    ("area", "perimeter"): (
        (YD, _("A rectangular garden covers {area} and is {length} long. How long is its fence?")),
    ),
    ("perimeter", "area"): (
        (M, _("A rectangular yard is {perimeter} around and {length} long. What is its area?")),
    ),
}


def draw_problem(level: int, rng: Random) -> list[Any]:
    """Draw what is known and asked, the sides, and a number that picks the unit or the story."""
    known, asked = rng.choice(KINDS[level])
    length = rng.randint(10, 12) if known == "area" else rng.randint(11, 16 + 4 * level)
    return [known, asked, length, rng.randint(4 + level, 9), rng.randrange(4)]


def solve(
    known: str, asked: str, length: int, width: int, unit: Measure, ask: list[Message]
) -> dict[str, Any]:
    """Work a problem out through its width, as all of an exercise but its figure."""
    area, half = length * width, length + width
    steps: list[Text] = []
    slips = {}
    if known == "area":
        steps = [_("Divide the area by the length: {sum}", sum=worked("÷", area, length))]
        slips = {SIDE_SUBTRACTED: area - length}
    elif known == "perimeter":
        steps = width_from_perimeter(length, width)
        slips = {TWO_SIDES_ONLY: half + width, STOPPED_EARLY: 2 * width}
    if asked == "area":
        steps.append(LENGTH_BY_WIDTH.format(sum=worked("×", length, width)))
        slips = {PERIMETER_FOR_AREA: 2 * half, SIDES_ADDED: half}
    elif asked == "perimeter":
        formula = f"2 × ({length} + {width}) = {2 * half}"
        steps.append(_("Double the sum of the length and the width: {sum}", sum=formula))
        slips = {AREA_FOR_PERIMETER: area, TWO_SIDES_ONLY: half}
    if "width" not in {known, asked}:
        slips = {STOPPED_EARLY: width} | ({TWO_SIDES_ONLY: half} if known == "area" else {})
    amounts = {"length": length, "width": width, "area": area, "perimeter": 2 * half}
    units = {name: squared(unit) if name == "area" else unit for name in amounts}
    named = {name: units[name].named(amount) for name, amount in amounts.items()}
    return {
        "ask": joined(each.format(**named) for each in ask),
        "answer": (answer := Quantity(amounts[asked], units[asked])),
        "steps": [*steps, ANSWER_IS.format(answer=answer.right)],
        "step_figures": [rectangle(length, width, unit)],
        "slips": slips,
        "seconds": 60,
    }


def from_figure(known: str, asked: str, length: int, width: int, place: int) -> Exercise:
    unit, ask = LENGTHS[place], [*([KNOWN[known]] if known in KNOWN else []), ASKED[asked]]
    label = width if known == "width" else "?" if asked == "width" else None
    return Exercise(
        figure=rectangle(length, width, unit, length, label),
        **solve(known, asked, length, width, unit, ask),
    )


def from_story(known: str, asked: str, length: int, width: int, place: int) -> Exercise:
    stories = STORIES[known, asked]
    unit, wording = stories[place % len(stories)]
    return Exercise(**solve(known, asked, length, width, unit, [wording]))


MIX_UPS = (
    PERIMETER_FOR_AREA,
    AREA_FOR_PERIMETER,
    SIDES_ADDED,
    TWO_SIDES_ONLY,
    SIDE_SUBTRACTED,
    STOPPED_EARLY,
)
SKILLS = (
    leveled(
        "4.MD.A.3",
        "rectangles/formulas",
        _("Use area and perimeter formulas"),
        MIX_UPS,
        figure=Variant(draw_problem, from_figure),
    ),
    leveled(
        "4.MD.A.3",
        "rectangles/formula-stories",
        _("Area and perimeter word problems"),
        MIX_UPS,
        story=Variant(draw_problem, from_story),
    ),
)
