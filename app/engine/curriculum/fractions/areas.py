"""The area of a rectangle whose sides are fractions, by tiling it and by multiplying."""

from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.fractions.mistakes import ADDED_FOR_TIMES
from app.engine.curriculum.fractions.products import HALF_DONE, SAME_BOTTOM_KEPT, SMALL, product
from app.engine.curriculum.fractions.writing import any_form, equation, proper
from app.engine.measures.units import FT, YD, M, squared
from app.engine.messages import _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures import outlines
from app.engine.quiz.figures.polygons import PolygonFigure
from app.engine.quiz.figures.regions import UnitSquares
from app.engine.quiz.kinds.number import mixed
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.fractions import APART, CROSSED

TILES_COUNTED = Mistake(
    "tiles-as-units",
    _("Each tile counted as a whole square unit"),
    _("A tile is only a fraction of a square unit. Find its area first."),
)
SIDE_FOR_AREA = Mistake(
    "tile-side-for-area",
    _("A tile's side taken for its area"),
    _("The area of a tile is its side times its side."),
)
AROUND = Mistake(
    "perimeter-of-fractions",
    _("The distance around found"),
    _("Area is the space inside. Multiply the length by the width."),
)
UNITS = (M, FT, YD)


def draw_tiles(level: int, rng: Random) -> list[Any]:
    """Draw a unit, the tiles along it, and the tiles across and down. Easy sides are under 1."""
    parts = rng.randint(3, 6) if level == EASY else rng.randint(2, 4)
    counts = [n for n in range(2, parts if level == EASY else 8) if n % parts]
    return [rng.randrange(len(UNITS)), parts, *sorted(rng.choices(counts, k=2), reverse=True)]


def tiled(unit: int, parts: int, across: int, down: int) -> Exercise:
    count, tile, side = across * down, f"1/{parts**2}", f"1/{parts}"
    area = any_form(Fraction(count, parts**2))
    sides = equation(f"{across}/{parts} × {down}/{parts}", f"{count}/{parts**2}", area.right)
    ask = _("Each tile is a square with sides of {length}. What is the area of the rectangle?")
    return Exercise(
        ask=ask.format(length=UNITS[unit].of(side)),
        figure=UnitSquares(["#" * across] * down),
        answer=Quantity(area, squared(UNITS[unit])),
        steps=[
            _("Find the area of one tile: {sum}", sum=f"{side} × {side} = {tile}"),
            _(
                "There are {tiles} tiles: {sum}",
                tiles=count,
                sum=f"{count} × {tile} = {count}/{parts**2}",
            ),
            _("Multiplying the sides gives the same area: {sum}", sum=sides),
        ],
        slips={
            TILES_COUNTED: count,
            SIDE_FOR_AREA: Fraction(count, parts),
            AROUND: Fraction(2 * (across + down), parts),
        },
    )


def draw_sides(level: int, rng: Random) -> list[Any]:
    """Draw a unit, a width and a length. From level to level, one more of them is over 1."""

    def draw() -> list[Any]:
        wholes = rng.randint(1, 2) * (level == HARD), rng.randint(1, 3) * (level != EASY)
        return proper(rng, SMALL[:4], wholes[0]) + proper(rng, SMALL[:4], wholes[1])

    return [rng.randrange(len(UNITS)), *drawn(draw, lambda a, b, c, d: a * d < c * b <= 4 * a * d)]


def by_sides(unit: int, a: int, b: int, c: int, d: int) -> Exercise:
    width, length, worked = Fraction(a, b), Fraction(c, d), product(a, b, c, d)
    sides = [mixed(length), mixed(width), None, None]
    return replace(
        worked,
        ask=_("What is the area of the rectangle?"),
        given="",
        figure=PolygonFigure(outlines.oblong(length, width), sides=sides, unit=UNITS[unit].symbol),
        answer=Quantity(worked.answer, squared(UNITS[unit])),
        steps=[_("Multiply the two sides: {sum}", sum=worked.given), *worked.steps],
        slips={**worked.every_slip, AROUND: 2 * (width + length)},
    )


SKILLS = (
    leveled(
        "5.NF.B.4b",
        "fractions/rectangle-areas",
        _("Area with fractional sides"),
        [
            TILES_COUNTED,
            SIDE_FOR_AREA,
            AROUND,
            ADDED_FOR_TIMES,
            CROSSED,
            SAME_BOTTOM_KEPT,
            HALF_DONE,
            APART,
        ],
        tiles=Variant(draw_tiles, tiled, levels=(EASY, MIDDLE)),
        sides=Variant(draw_sides, by_sides),
    ),
)
