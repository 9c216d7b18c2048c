"""The volume and surface area of prisms whose bases are not rectangles."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.geometry.boxes import BASE_TAKEN
from app.engine.curriculum.geometry.mistakes import (
    BASE_ONLY,
    FACES_MISSED,
    NOT_HALVED,
    VOLUME_FOUND,
)
from app.engine.curriculum.geometry.named_shapes import house
from app.engine.curriculum.geometry.working import (
    ADD_PARTS,
    AREA_OF_BASE,
    DIVIDE_VOLUME,
    added,
    comes_to,
    divided,
    multiplied,
)
from app.engine.measures.measure import Measure
from app.engine.measures.units import CM, FT, cubed, squared
from app.engine.messages import Message, Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures import outlines
from app.engine.quiz.figures.polygons import Altitude, PolygonFigure
from app.engine.quiz.figures.solids import Prism
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import HARD, MIDDLE, Exercise, Variant, leveled

FLOOR_COUNTED = Mistake(
    "floor-counted",
    _("A face counted that is not covered"),
    _("Read again which faces the question asks about."),
)


class PrismEnd(NamedTuple):
    """A prism's base, and how its area is found."""

    figure: PolygonFigure
    work: str
    area: int
    unhalved: int
    sides: list[int]
    """Those whose rectangles are to be covered."""
    bare: int = 0
    """A side whose rectangle is not."""


def wedge(run: int, rise: int, slope: int, _more: int) -> PrismEnd:
    sides = [run, slope, rise]
    figure = PolygonFigure(outlines.triangle(run, rise), sides=sides)
    return PrismEnd(figure, f"{run} × {rise} ÷ 2", run * rise // 2, run * rise, sides)


def tent(run: int, rise: int, slope: int, _more: int) -> PrismEnd:
    sides = [2 * run, slope, slope]
    figure = PolygonFigure(
        outlines.triangle(2 * run, rise, run),
        sides=[2 * run, slope, None],
        ticks=[0, 1, 1],
        altitude=Altitude(rise),
    )
    return PrismEnd(figure, f"{2 * run} × {rise} ÷ 2", run * rise, 2 * run * rise, sides)


def bar(run: int, rise: int, slope: int, top: int) -> PrismEnd:
    base, area = top + 2 * run, (top + run) * rise
    sides = [base, slope, top, slope]
    figure = PolygonFigure(
        outlines.trapezoid(base, top, rise), sides=sides, altitude=Altitude(rise)
    )
    return PrismEnd(figure, f"({base} + {top}) × {rise} ÷ 2", area, 2 * area, sides)


def shed(run: int, rise: int, slope: int, more: int) -> PrismEnd:
    wall = more + 4
    width, sides = 2 * run, [wall, slope, slope, wall]
    figure = PolygonFigure(house(width, wall, rise), sides=[width, *sides])
    work = f"{width} × {wall} + {width} × ({wall + rise} − {wall}) ÷ 2"
    return PrismEnd(figure, work, width * wall + run * rise, width * (wall + rise), sides, width)


class PrismStory(NamedTuple):
    end: Callable[[int, int, int, int], PrismEnd]
    unit: Measure
    slopes: list[tuple[int, int, int]]
    """None rises to the right at 3 in 4, which would hide a face behind its edge."""
    depths: range
    volume: Message
    surface: Message
    """Either may tell the {height}, where the figure has no room for it."""

    def height(self, end: PrismEnd) -> Text:
        return self.unit.of(int(max(y for _x, y in end.figure.corners)))

    def prism(self, end: PrismEnd, depth: int) -> Prism:
        return Prism(replace(end.figure, unit=self.unit.symbol), depth)


STORIES = {
    "cheese": PrismStory(
        wedge,
        CM,
        [(4, 3, 5), (8, 6, 10), (6, 8, 10), (12, 5, 13), (12, 9, 15)],
        range(4, 12),
        _("What is the volume of this wedge of cheese?"),
        _("Wax covers every face of this wedge of cheese. What area does it cover?"),
    ),
    "doorstop": PrismStory(
        wedge,
        CM,
        [(8, 6, 10), (12, 5, 13)],
        range(4, 8),
        _("How much wood is in this doorstop?"),
        _("You paint every face of this doorstop. What area do you paint?"),
    ),
    "tent": PrismStory(
        tent,
        FT,
        [(6, 8, 10)],
        range(7, 13),
        _("How much space is inside this tent?"),
        _("How much cloth makes this tent, with its floor and both ends?"),
    ),
    "gold": PrismStory(
        bar,
        CM,
        [(3, 4, 5)],
        range(10, 17),
        _("What is the volume of this gold bar?"),
        _("What is the surface area of this gold bar?"),
    ),
    "greenhouse": PrismStory(
        shed,
        FT,
        [(12, 5, 13)],
        range(15, 31, 5),
        _("This greenhouse is {height} tall in the middle. How much air is inside?"),
        _(
            "This greenhouse is {height} tall in the middle."
            " Glass covers it all, but not its floor. How much glass is that?"
        ),
    ),
}
BY_LEVEL = (["cheese", "cheese", "doorstop"], ["cheese", "tent", "gold"], ["gold", "greenhouse"])


def draw_prism(level: int, rng: Random) -> list[Any]:
    """Draw a story, the measures of its base, and its depth."""
    story = STORIES[key := rng.choice(BY_LEVEL[level])]
    return [key, [*rng.choice(story.slopes), rng.randint(4, 7)], rng.choice(story.depths)]


def volume(key: str, measures: list[int], depth: int) -> Exercise:
    story = STORIES[key]
    end, unit = story.end(*measures), cubed(story.unit)
    return Exercise(
        ask=story.volume.format(height=story.height(end)),
        figure=story.prism(end, depth),
        answer=Quantity(end.area * depth, unit),
        steps=[
            _("The base of this prism is the face at the front."),
            AREA_OF_BASE.format(sum=comes_to(end.work, end.area)),
            _(
                "Multiply by the distance between the bases: {sum}",
                sum=multiplied(end.area, depth, unit),
            ),
        ],
        slips={NOT_HALVED: end.unhalved * depth, BASE_ONLY: end.area},
        seconds=90,
    )


def draw_to_undo(level: int, rng: Random) -> list[Any]:
    return draw_prism(MIDDLE, rng)


def find_depth(key: str, measures: list[int], depth: int) -> Exercise:
    story = STORIES[key]
    end, unit = story.end(*measures), story.unit
    whole = end.area * depth
    return Exercise(
        ask=_(
            "This prism has a volume of {volume}. What is the missing length?",
            volume=cubed(unit).of(whole),
        ),
        figure=replace(story.prism(end, depth), label="?"),
        answer=Quantity(depth, unit),
        steps=[
            AREA_OF_BASE.format(sum=comes_to(end.work, end.area)),
            DIVIDE_VOLUME.format(sum=divided(whole, end.area, unit)),
        ],
        slips={NOT_HALVED: Fraction(whole, end.unhalved), BASE_TAKEN: whole - end.area},
        seconds=90,
    )


def surface(key: str, measures: list[int], depth: int) -> Exercise:
    story = STORIES[key]
    end, unit = story.end(*measures), squared(story.unit)
    walls = sum(end.sides) * depth
    total = 2 * end.area + walls
    around = comes_to(f"({' + '.join(map(str, end.sides))}) × {depth}", walls)
    faces = [end.area, 2 * end.area, *(each * depth for each in end.sides)]
    return Exercise(
        ask=story.surface.format(height=story.height(end)),
        figure=story.prism(end, depth),
        answer=Quantity(total, unit),
        steps=[
            _("Area of each end: {sum}", sum=comes_to(end.work, end.area)),
            _("Area of the rectangles between the ends: {sum}", sum=around),
            ADD_PARTS.format(sum=added(end.area, end.area, walls, unit=unit)),
        ],
        slips={
            NOT_HALVED: 2 * end.unhalved + walls,
            VOLUME_FOUND: end.area * depth,
            FACES_MISSED: lambda given: total - given in faces,
        }
        | ({FLOOR_COUNTED: total + end.bare * depth} if end.bare else {}),
        seconds=120,
    )


SKILLS = (
    leveled(
        "7.G.B.6",
        "solids/prism-volume",
        _("Volume of any prism"),
        [NOT_HALVED, BASE_ONLY, BASE_TAKEN],
        volume=Variant(draw_prism, volume),
        depth=Variant(draw_to_undo, find_depth, levels=(HARD,)),
    ),
    leveled(
        "7.G.B.6",
        "solids/prism-surface",
        _("Surface area of a prism"),
        [NOT_HALVED, VOLUME_FOUND, FACES_MISSED, FLOOR_COUNTED],
        surface=Variant(draw_prism, surface),
    ),
)
