"""Areas that are found by adding parts, or by taking a part away."""

from dataclasses import replace
from random import Random
from typing import Any

from app.engine.curriculum.geometry.mistakes import NOT_HALVED
from app.engine.curriculum.geometry.named_shapes import house
from app.engine.curriculum.geometry.working import (
    ADD_PARTS,
    AREA_OF_RECTANGLE,
    added,
    comes_to,
    divided,
    half,
    multiplied,
    subtracted,
    triangle_area,
)
from app.engine.measures.units import CM, DOLLAR, FT, IN, IN2, M2, M, squared
from app.engine.messages import _, all_of
from app.engine.mistakes import Mistake
from app.engine.quiz.figures import outlines
from app.engine.quiz.figures.polygons import Altitude, Dashed, PolygonFigure
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

WHOLE_HEIGHT = Mistake(
    "whole-height",
    _("The whole height used for the triangle"),
    _("The triangle starts at the top of the rectangle. Subtract to find its height."),
)
GAP_KEPT = Mistake(
    "gap-kept",
    _("The missing part not taken away"),
    _("Find the area of the whole rectangle, then subtract the part that is not there."),
)
GAP_ADDED = Mistake("gap-added", _("The missing part added"), GAP_KEPT.advice)
ONE_BORDER = Mistake(
    "border-on-one-side",
    _("The border added on one side only"),
    _("A border goes all around, so it adds its width twice each way."),
)
TAKE_AWAY = _("Subtract the part that is not there: {sum}")
HOLES = (
    (_("The shaded part is a lawn around a pond. What is the area of the lawn?"), M),
    (_("The shaded part is a wall around a window. How much wall is there to paint?"), FT),
    (_("A hole is cut in a metal plate. What area of metal is left?"), CM),
)


def draw_wall(level: int, rng: Random) -> list[Any]:
    """Draw a barn's wall. An easy one is already cut in two, and shows its roof's own height."""
    return [rng.randint(6, 12), rng.randint(3, 6), rng.randint(3, 5), level == EASY]


def wall(width: int, side: int, roof: int, is_cut: bool) -> Exercise:
    whole = PolygonFigure(
        house(width, side, roof), sides=[width, side, None, None, side], unit=M.symbol
    )
    cuts = [Dashed((0, side), (width, side)), Dashed((width / 2, side), whole.corners[3], roof)]
    parts = width * side, half(width * roof)
    height = _("Height of the triangle: {sum}", sum=subtracted(side + roof, side))
    says = _(
        "A rectangle is {width} wide and {side} tall. On it is a triangle that is {roof} tall.",
        width=M.of(width),
        side=M.of(side),
        roof=M.of(roof),
    )
    cut = replace(whole, cuts=cuts, says=says)
    return Exercise(
        ask=_("You paint this end wall of a barn. What is its area?"),
        figure=cut if is_cut else replace(whole, altitude=Altitude(side + roof, 3)),
        answer=Quantity(parts[0] + parts[1], M2),
        steps=[
            AREA_OF_RECTANGLE.format(sum=multiplied(width, side)),
            *([] if is_cut else [height]),
            triangle_area(width, roof),
            ADD_PARTS.format(sum=added(*parts, unit=M2)),
        ],
        step_figures=[cut],
        slips={NOT_HALVED: width * (side + roof)}
        | ({} if is_cut else {WHOLE_HEIGHT: parts[0] + half(width * (side + roof))}),
    )


def draw_patio(level: int, rng: Random) -> list[Any]:
    return [rng.randint(9, 15), rng.randint(8, 12), rng.randint(3, 6), rng.randint(3, 5)]


def patio(width: int, depth: int, across: int, down: int) -> Exercise:
    top, side = (width - across, depth), (width, depth - down)
    figure = PolygonFigure(
        [(0, 0), (width, 0), side, top, (0, depth)],
        sides=[width, depth - down, None, width - across, depth],
        unit=FT.symbol,
    )
    whole, gap = width * depth, half(across * down)
    legs = all_of([subtracted(width, width - across), subtracted(depth, depth - down)])
    corner = [Dashed((width, depth), top, across), Dashed(side, (width, depth), down)]
    return Exercise(
        ask=_("A patio is a rectangle with one corner cut off. What is its area?"),
        figure=figure,
        answer=Quantity(whole - gap, squared(FT)),
        steps=[
            AREA_OF_RECTANGLE.format(sum=multiplied(width, depth)),
            _("Base and height of the missing triangle: {sums}", sums=legs),
            triangle_area(across, down),
            TAKE_AWAY.format(sum=subtracted(whole, gap, squared(FT))),
        ],
        step_figures=[replace(figure, cuts=corner)],
        slips={GAP_KEPT: whole, GAP_ADDED: whole + gap, NOT_HALVED: whole - 2 * gap},
    )


def draw_kite(level: int, rng: Random) -> list[Any]:
    return [rng.randrange(16, 27, 2), rng.randint(28, 40)]


def kite(width: int, length: int) -> Exercise:
    corners = outlines.kite(width, length * 0.7, length * 0.3)
    part = half(length * width // 2)
    return Exercise(
        ask=_(
            "A kite's sticks are {length} and {width} long. The long one crosses the middle of the"
            " short one at a right angle. How much cloth covers the kite?",
            length=IN.of(length),
            width=IN.of(width),
        ),
        figure=PolygonFigure(
            corners,
            cuts=[Dashed(corners[0], corners[2]), Dashed(corners[1], corners[3])],
            says=_("A kite, whose two sticks join its opposite corners."),
        ),
        answer=Quantity(2 * part, IN2),
        steps=[
            _("The long stick is the base of two equal triangles."),
            _("Height of the triangle: {sum}", sum=divided(width, 2)),
            triangle_area(length, width // 2),
            ADD_PARTS.format(sum=added(part, part, unit=IN2)),
        ],
        slips={NOT_HALVED: length * width},
    )


def oblong_at(left: float, bottom: float, width: int, height: int) -> outlines.Corners:
    return [(left + x, bottom + y) for x, y in outlines.oblong(width, height)]


def draw_hole(level: int, rng: Random) -> list[Any]:
    """Draw a rectangle with a hole, which is a rectangle too if it is easy."""
    across, up = rng.randint(4, 7), rng.randint(3, 5)
    size = [across + rng.randint(7, 10), up + rng.randint(4, 6)]
    return [rng.randrange(len(HOLES)), *size, across, up, level != EASY]


def holed(story: int, width: int, height: int, across: int, up: int, is_half: bool) -> Exercise:
    ask, unit = HOLES[story]
    corners = oblong_at((width - across) / 2, (height - up) / 2, across, up)
    hole = PolygonFigure(
        corners[: 4 - is_half], sides=[across, up, None, None][: 4 - is_half], unit=unit.symbol
    )
    whole, gap = width * height, half(across * up) if is_half else across * up
    inner = _("Area of the inner rectangle: {sum}", sum=multiplied(across, up))
    return Exercise(
        ask=ask,
        figure=PolygonFigure(
            outlines.oblong(width, height),
            sides=[width, None, None, height],
            holes=[hole],
            unit=unit.symbol,
        ),
        answer=Quantity(whole - gap, squared(unit)),
        steps=[
            AREA_OF_RECTANGLE.format(sum=multiplied(width, height)),
            triangle_area(across, up) if is_half else inner,
            TAKE_AWAY.format(sum=subtracted(whole, gap, squared(unit))),
        ],
        slips={GAP_KEPT: whole, GAP_ADDED: whole + gap}
        | ({NOT_HALVED: whole - 2 * gap} if is_half else {}),
    )


def draw_path(level: int, rng: Random) -> list[Any]:
    return [rng.randint(9, 14), rng.randint(5, 8), rng.randint(1, 2), rng.choice([20, 25, 30, 40])]


def path(length: int, width: int, border: int, price: int) -> Exercise:
    outer = length + 2 * border, width + 2 * border
    whole, pool = outer[0] * outer[1], length * width
    sides = all_of(added(border, each, border) for each in (length, width))
    return Exercise(
        ask=_(
            "A pool is {length} by {width}. A path {border} wide goes all around it."
            " Tiles cost {price} per square meter. What do the tiles for the path cost?",
            length=M.of(length),
            width=M.of(width),
            border=M.of(border),
            price=DOLLAR.of(price),
        ),
        figure=PolygonFigure(
            outlines.oblong(*outer),
            holes=[PolygonFigure(oblong_at(border, border, length, width))],
            says=_("A rectangular pool, with a shaded path of even width around it."),
        ),
        answer=Quantity((whole - pool) * price, DOLLAR),
        steps=[
            _("Sides of the outer rectangle: {sums}", sums=sides),
            _(
                "Area of the path: {sum}",
                sum=comes_to(f"{outer[0]} × {outer[1]} − {length} × {width}", whole - pool, M2),
            ),
            _("Multiply by the price: {sum}", sum=multiplied(whole - pool, price, DOLLAR)),
        ],
        slips={
            GAP_KEPT: whole * price,
            ONE_BORDER: ((length + border) * (width + border) - pool) * price,
        },
        seconds=120,
    )


SKILLS = (
    leveled(
        "6.G.A.1",
        "polygon-area/in-parts",
        _("Area of polygons, by parts"),
        [NOT_HALVED, WHOLE_HEIGHT, GAP_KEPT, GAP_ADDED],
        wall=Variant(draw_wall, wall, levels=(EASY, MIDDLE)),
        patio=Variant(draw_patio, patio, levels=(MIDDLE, HARD)),
        kite=Variant(draw_kite, kite, levels=(HARD,)),
    ),
    leveled(
        "7.G.B.6",
        "polygon-area/shaded",
        _("Area of a shaded region"),
        [GAP_KEPT, GAP_ADDED, NOT_HALVED, ONE_BORDER],
        hole=Variant(draw_hole, holed, levels=(EASY, MIDDLE)),
        path=Variant(draw_path, path, levels=(HARD,)),
    ),
)
