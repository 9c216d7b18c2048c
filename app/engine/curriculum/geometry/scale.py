"""Scale drawings: lengths, areas, and a change of scale."""

from fractions import Fraction
from functools import partial
from math import gcd
from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.geometry.working import (
    AREA_OF_RECTANGLE,
    divided,
    half,
    multiplied,
)
from app.engine.formatting import Exact
from app.engine.measures.measure import Measure
from app.engine.measures.units import CM, FT, IN, KM, MI, M, squared
from app.engine.messages import Message, Text, _, all_of, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures import outlines
from app.engine.quiz.figures.lineups import Lineup
from app.engine.quiz.figures.polygons import PolygonFigure
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

SCALE_REVERSED = Mistake(
    "scale-reversed",
    _("The scale used the wrong way"),
    _("Multiply to go from the drawing to real life. Divide to go back."),
)
SCALE_ADDED = Mistake(
    "scale-added",
    _("The same amount added to each length"),
    _("In a scale drawing, every length is multiplied by the same number."),
)
HALF_READ = Mistake(
    "scale-half-read",
    _("Only one number of the scale used"),
    _("First find what just 1 unit on the drawing stands for."),
)
SCALED_ONCE = Mistake(
    "area-scaled-once",
    _("The area multiplied by the scale only once"),
    _("Both the length and the width are scaled. Find them first."),
)
STOPPED_AT_REAL = Mistake(
    "stopped-at-real-length",
    _("Only the real length found"),
    _("Now use the new scale to find the length on the new drawing."),
)


class ScaleStory(NamedTuple):
    drawn: Measure
    real: Measure
    scales: tuple[int, ...]
    to_real: Message
    to_drawn: Message

    def scale(self, drawn: int, real: int) -> Text:
        said = _("Scale: {drawn} stands for {real}.")
        return said.format(drawn=self.drawn.of(drawn), real=self.real.of(real))

    def table(self, *columns: tuple[Exact, Exact]) -> DataTable:
        side = [
            _("Drawing ({unit})", unit=self.drawn.label),
            _("Real life ({unit})", unit=self.real.label),
        ]
        return DataTable([list(row) for row in zip(*columns, strict=True)], side=side)


STORIES = (
    ScaleStory(
        CM,
        KM,
        (4, 5, 15, 20, 25),
        _("On a map, two towns are {length} apart. How far apart are they really?"),
        _("Two towns are {length} apart. How far apart are they on the map?"),
    ),
    ScaleStory(
        IN,
        FT,
        (3, 4, 5, 6, 8),
        _("On a floor plan, a hall is {length} long. How long is the real hall?"),
        _("A hall is {length} long. How long is it on the floor plan?"),
    ),
    ScaleStory(
        CM,
        M,
        (3, 4, 5, 8, 10),
        _("In a drawing, a tower is {length} tall. How tall is the real tower?"),
        _("A tower is {length} tall. How tall should you draw it?"),
    ),
    ScaleStory(
        IN,
        MI,
        (2, 3, 4, 5),
        _("On a map, a bike trail is {length} long. How long is the real trail?"),
        _("A bike trail is {length} long. How long is it on the map?"),
    ),
)
PLANS = (
    (_("This is a scale drawing of a classroom. What is the real area?"), 1, (3, 4, 5)),
    (_("This is a scale drawing of a playground. What is the real area?"), 2, (4, 5, 6, 8)),
)
"""What is asked, the place of the story whose units it has, and its scales."""
TO_REAL = _("Multiply to find the real length: {sum}")
TO_DRAWN = _("Divide to find the length on the drawing: {sum}")


def draw_length(level: int, rng: Random) -> list[Any]:
    """Draw a story, its scale, and a drawn length in halves. A hard scale does not start with 1."""
    story = rng.randrange(len(STORIES))
    if level == HARD:
        real = rng.choice([each for each in STORIES[story].scales if each % 2])
        return [story, 2, real, 2 * rng.randint(7, 15)]
    return [story, 1, rng.choice(STORIES[story].scales), 2 * rng.randint(3, 9) + (level != EASY)]


def convert(place: int, per: int, real: int, halves: int, *, is_to_real: bool) -> Exercise:
    story, factor = STORIES[place], Fraction(real, per)
    short, long = half(halves), half(halves) * factor
    one = _(
        "Find what {one} stands for: {sum}",
        one=story.drawn.of(1),
        sum=divided(real, per, story.real),
    )
    if is_to_real:
        ask, answer = story.to_real.format(length=story.drawn.of(short)), Quantity(long, story.real)
        last = TO_REAL.format(sum=multiplied(short, factor, story.real))
        slips = {SCALE_REVERSED: short / factor, SCALE_ADDED: short + real - per}
    else:
        ask, answer = (
            story.to_drawn.format(length=story.real.of(long)),
            Quantity(short, story.drawn),
        )
        last = TO_DRAWN.format(sum=divided(long, factor, story.drawn))
        slips = {SCALE_REVERSED: long * factor, SCALE_ADDED: long - real + per}
    return Exercise(
        ask=joined([story.scale(per, real), ask]),
        answer=answer,
        steps=[one if per > 1 else story.scale(per, real), last],
        step_figures=[story.table((per, real), (short, long))],
        slips=slips | ({HALF_READ: short * real if is_to_real else long / real} if per > 1 else {}),
    )


def draw_copy(level: int, rng: Random) -> list[Any]:
    """Draw a triangle's legs, and twice the scale factor of its copy."""
    base, height = rng.sample(range(3, 9) if level == EASY else range(4, 13, 2), 2)
    return [base, height, rng.choice([4, 6] if level == EASY else [1, 3, 5])]


def scale_copy(base: int, height: int, halves: int) -> Exercise:
    factor, first = half(halves), outlines.triangle(base, height)
    figures = [
        PolygonFigure(first, sides=[base, None, height], unit=CM.symbol),
        PolygonFigure(
            outlines.scaled(first, factor), sides=[base * factor, None, "?"], unit=CM.symbol
        ),
    ]
    return Exercise(
        ask=_("Figure B is a scale drawing of figure A. What is the missing length?"),
        figure=Lineup(figures, same_scale=True),
        answer=Quantity(height * factor, CM),
        steps=[
            _("Matching sides give the scale factor: {sum}", sum=divided(base * factor, base)),
            _("Multiply the other side by it: {sum}", sum=multiplied(height, factor, CM)),
        ],
        slips={SCALE_ADDED: height + base * factor - base},
    )


def draw_plan(level: int, rng: Random) -> list[Any]:
    """Draw a plan, its scale, and its sides in halves. A hard one has a side that is not whole."""
    place = rng.randrange(len(PLANS))
    scale = rng.choice(PLANS[place][2])
    return [place, scale, 2 * rng.randint(5, 8), 2 * rng.randint(3, 4) + (level == HARD)]


def real_area(place: int, scale: int, *halves: int) -> Exercise:
    ask, story = PLANS[place][0], STORIES[PLANS[place][1]]
    (length, width), unit = map(half, halves), squared(story.real)
    sides = all_of(multiplied(each, scale, story.real) for each in (length, width))
    return Exercise(
        ask=joined([story.scale(1, scale), ask]),
        figure=PolygonFigure(
            outlines.oblong(length, width),
            sides=[length, width, None, None],
            unit=story.drawn.symbol,
        ),
        answer=Quantity(length * width * scale**2, unit),
        steps=[
            _("Find the real length and width: {sums}", sums=sides),
            AREA_OF_RECTANGLE.format(sum=multiplied(length * scale, width * scale, unit)),
        ],
        slips={SCALED_ONCE: length * width * scale},
    )


def draw_rescale(level: int, rng: Random) -> list[Any]:
    """Draw two scales and a length. Unless it is hard, one scale is a multiple of the other."""
    pairs = (
        [(2, 5), (4, 10), (4, 6), (8, 10)] if level == HARD else [(2, 4), (2, 6), (5, 10), (3, 9)]
    )
    old, new = rng.sample(rng.choice(pairs), 2)
    return [old, new, new // gcd(old, new) * rng.randint(2, 6)]


def rescale(old: int, new: int, length: int) -> Exercise:
    return Exercise(
        ask=_(
            "On a park's plan, {one} stands for {old}, and a path is {length} long."
            " You redraw the plan so that {one} stands for {new}. How long do you draw the path?",
            one=CM.of(1),
            old=M.of(old),
            new=M.of(new),
            length=CM.of(length),
        ),
        answer=Quantity(Fraction(length * old, new), CM),
        steps=[
            TO_REAL.format(sum=multiplied(length, old, M)),
            TO_DRAWN.format(sum=divided(length * old, new, CM)),
        ],
        slips={STOPPED_AT_REAL: length * old, SCALE_REVERSED: Fraction(length * new, old)},
        seconds=90,
    )


SKILLS = (
    leveled(
        "7.G.A.1",
        "scale-drawings/lengths",
        _("Lengths in scale drawings"),
        [SCALE_REVERSED, SCALE_ADDED, HALF_READ],
        real=Variant(draw_length, partial(convert, is_to_real=True)),
        drawn=Variant(draw_length, partial(convert, is_to_real=False), levels=(MIDDLE, HARD)),
        copy=Variant(draw_copy, scale_copy, levels=(EASY, MIDDLE)),
    ),
    leveled(
        "7.G.A.1",
        "scale-drawings/areas-and-new-scales",
        _("Real areas and new scales"),
        [SCALED_ONCE, STOPPED_AT_REAL, SCALE_REVERSED],
        area=Variant(draw_plan, real_area),
        rescale=Variant(draw_rescale, rescale, levels=(MIDDLE, HARD)),
    ),
)
