"""Rectangles with the same perimeter and different areas, or the other way around."""

from random import Random
from typing import Any

from app.engine.curriculum.measurement.areas import by, rectangle
from app.engine.curriculum.measurement.mistakes import (
    AREA_FOR_PERIMETER,
    PERIMETER_FOR_AREA,
    TWO_SIDES_ONLY,
)
from app.engine.curriculum.measurement.perimeters import width_from_perimeter
from app.engine.curriculum.measurement.unit_squares import LENGTHS
from app.engine.curriculum.measurement.working import ANSWER_IS, step, worked
from app.engine.messages import Text, _, joined
from app.engine.quiz.figures.lineups import Lineup
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled


def draw_rivals(level: int, rng: Random) -> list[Any]:
    """Draw three rectangles: one, another with its perimeter, and another with its area."""
    sizes = [[a, b] for a in range(2, 9 + 2 * level) for b in range(1 + bool(level), a + 1)]

    def draw() -> list[Any]:
        a, b = first = rng.choice(sizes)
        others = [each for each in sizes if each != first]
        like_around = [[c, d] for c, d in others if c + d == a + b]
        like_inside = [[c, d] for c, d in others if c * d == a * b]
        return [first, rng.choice(like_around or [[]]), rng.choice(like_inside or [[]])]

    return [*drawn(draw, lambda *three: all(three)), rng.randrange(4), rng.random() < 0.5]


def area_or_perimeter(a: int, b: int, is_area: bool) -> Text:
    return worked("×", a, b) if is_area else worked("+", a, b, a, b)


def measure_first(a: int, b: int, is_area: bool) -> Text:
    wording = _("Find its area: {sum}") if is_area else _("Find its perimeter: {sum}")
    return wording.format(sum=area_or_perimeter(a, b, is_area))


def which_rival(
    first: list[int], like_around: list[int], like_inside: list[int], place: int, is_area: bool
) -> Exercise:
    (a, b), unit = first, LENGTHS[place]
    (c, d), (e, f) = (like_inside, like_around) if is_area else (like_around, like_inside)
    wrong = {PERIMETER_FOR_AREA if is_area else AREA_FOR_PERIMETER: by(e, f, unit)}
    look = _("Look for other sides that give the same: {sum}")
    return Exercise(
        ask=_("Which rectangle has the same area as this one, but a different perimeter?")
        if is_area
        else _("Which rectangle has the same perimeter as this one, but a different area?"),
        figure=rectangle(a, b, unit),
        answer=(answer := Choose(by(c, d, unit), wrong, by(a + 1, b + 1, unit))),
        steps=[
            measure_first(a, b, is_area),
            look.format(sum=area_or_perimeter(c, d, is_area)),
            _("So the rectangle is {answer}", answer=answer.right),
        ],
        step_figures=[Lineup([rectangle(a, b, unit), rectangle(c, d, unit)], same_scale=True)],
    )


def build_rival(
    first: list[int], like_around: list[int], like_inside: list[int], place: int, is_area: bool
) -> Exercise:
    (a, b), (c, d), unit = first, like_inside if is_area else like_around, LENGTHS[place]
    if is_area:
        ask = _("Another rectangle has the same area, and is {length} long. How wide is it?")
        steps, slips = [step("÷", a * b, c)], {PERIMETER_FOR_AREA: a + b - c} if a + b > c else {}
    else:
        ask = _("Another rectangle has the same perimeter, and is {length} long. How wide is it?")
        steps, slips = width_from_perimeter(c, d), {TWO_SIDES_ONLY: c + 2 * d}
    return Exercise(
        ask=joined([_("Look at this rectangle."), ask.format(length=unit.named(c))]),
        figure=rectangle(a, b, unit),
        answer=(answer := Quantity(d, unit)),
        steps=[measure_first(a, b, is_area), *steps, ANSWER_IS.format(answer=answer.right)],
        step_figures=[Lineup([rectangle(a, b, unit), rectangle(c, d, unit)], same_scale=True)],
        slips=slips,
    )


SKILLS = (
    leveled(
        "3.MD.D.8",
        "perimeter/or-area",
        _("Same perimeter or same area"),
        [PERIMETER_FOR_AREA, AREA_FOR_PERIMETER, TWO_SIDES_ONLY],
        which=Variant(draw_rivals, which_rival, levels=(EASY, MIDDLE)),
        build=Variant(draw_rivals, build_rival, levels=(MIDDLE, HARD)),
    ),
)
