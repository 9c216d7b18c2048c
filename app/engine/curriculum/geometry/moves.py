"""Translations, reflections, rotations and dilations of a triangle on the coordinate plane."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from app.engine.algebra import linear
from app.engine.formatting import signed
from app.engine.messages import Math, Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.on_plane import Outline, Pair, Span
from app.engine.quiz.figures.plane import Plane, route
from app.engine.quiz.skill import drawn

SLID_BACK = Mistake(
    "translated-backward",
    _("Moved the opposite way"),
    _("Right and up add to a coordinate. Left and down subtract from it."),
)
SLIDES_SWAPPED = Mistake(
    "translation-swapped",
    _("The two distances swapped"),
    _("Moving left or right changes x. Moving up or down changes y."),
)
OTHER_MIRROR = Mistake(
    "other-mirror-line",
    _("Reflected across the wrong line"),
    _("A horizontal line, like the x-axis, changes y. A vertical line changes x."),
)
AXIS_AS_MIRROR = Mistake(
    "axis-as-mirror",
    _("Reflected across an axis, and not the line"),
    _("Count from the point to the line. Then go just as far on its other side."),
)
FLIP_OR_TURN = Mistake(
    "reflection-or-rotation",
    _("A reflection and a rotation mixed up"),
    _("A reflection makes a mirror image. A rotation only turns the figure."),
)
TURNED_BACK = Mistake(
    "rotated-backward",
    _("Rotated the opposite way"),
    _("Clockwise is the way that a clock's hands go: from the top toward the right."),
)
FACTOR_INVERTED = Mistake(
    "scale-factor-inverted",
    _("The scale factor upside down"),
    _("The scale factor is a length in the image divided by that length in the original."),
)
FACTOR_ADDED = Mistake(
    "dilation-added",
    _("Added, and not multiplied by the scale factor"),
    _("A dilation multiplies every length by the same number."),
)
REACH = 6
AXIS = Span(-REACH, REACH)
SHAPES = ((3, 0, 2), (4, 0, 2), (4, 0, 3), (4, 1, 2), (3, 1, 3))
SMALL_SHAPES = ((2, 0, 1), (3, 0, 1), (3, 0, 2))
"""Each is a base, and how far across and up the top is. No two sides are equal, so that only one
transformation fits a triangle and its image."""
ROTATIONS = {
    90: (_("Rotate 90° counterclockwise about the origin."), "−y, x"),
    180: (_("Rotate 180° about the origin."), "−x, −y"),
    270: (_("Rotate 90° clockwise about the origin."), "y, −x"),
}
Triangle = Sequence[Any]


class Transformation(NamedTuple):
    """One transformation, which is stored as a list.

    A "slide" goes `a` right and `b` up. A "turn" is `a` degrees counterclockwise. A "dilation" has
    the scale factor a/b. The kinds "x" and "y" reflect across the line x = a or y = a.

    >>> Transformation("turn", 90).image((3, 1)), Transformation("x", 1).image((3, 1))
    ((-1, 3), (-1, 1))
    """

    kind: str
    a: int = 0
    b: int = 0

    def image(self, point: Sequence[Any]) -> Pair:
        (x, y), (kind, a, b) = point, self
        if kind == "slide":
            return x + a, y + b
        if kind == "turn":
            return {90: (-y, x), 180: (-x, -y), 270: (y, -x)}[a]
        if kind == "dilation":
            return Fraction(x * a, b), Fraction(y * a, b)
        return (2 * a - x, y) if kind == "x" else (x, 2 * a - y)

    @property
    def told(self) -> Text:
        kind, a, b = self
        if kind == "slide":
            return _("Translate: {moves}.", moves=route((a, b)))
        if kind == "turn":
            return ROTATIONS[a][0]
        if kind == "dilation":
            told = _("Dilate from the origin by a scale factor of {factor}.")
            return told.format(factor=Math(Fraction(a, b)))
        if a:
            return _("Reflect across the line {line}.", line=Math(f"{kind} = {signed(a)}"))
        return _("Reflect across the y-axis.") if kind == "x" else _("Reflect across the x-axis.")

    @property
    def rule(self) -> Math:
        kind, a, b = self
        if kind == "slide":
            pair = f"{linear(1, a)}, {linear(1, b, 'y')}"
        elif kind == "turn":
            pair = ROTATIONS[a][1]
        elif kind == "dilation":
            pair = f"{linear(Fraction(a, b))}, {linear(Fraction(a, b), 0, 'y')}"
        else:
            pair = f"{linear(-1, 2 * a)}, y" if kind == "x" else f"x, {linear(-1, 2 * a, 'y')}"
        return Math(f"(x, y) → ({pair})")

    @property
    def mistaken(self) -> dict[Mistake, "Transformation"]:
        """What each mistake does in its place, the most usual first."""
        kind, a, b = self
        if kind == "slide":
            return {
                SLID_BACK: Transformation(kind, -a, -b),
                SLIDES_SWAPPED: Transformation(kind, b, a),
            }
        if kind == "turn":
            back = {} if a == 180 else {TURNED_BACK: Transformation(kind, 360 - a)}
            return back | {FLIP_OR_TURN: Transformation("y" if a == 270 else "x")}
        if kind == "dilation":
            added = {FACTOR_ADDED: Transformation("slide", a, a)} if b == 1 else {}
            return {FACTOR_INVERTED: Transformation(kind, b, a), **added}
        other = (
            {AXIS_AS_MIRROR: Transformation(kind)}
            if a
            else {FLIP_OR_TURN: Transformation("turn", 180)}
        )
        return {OTHER_MIRROR: Transformation("y" if kind == "x" else "x", a), **other}


def moved(corners: Triangle, *moves: Sequence[Any]) -> list[Pair]:
    points = [(x, y) for x, y in corners]
    for move in moves:
        points = list(map(Transformation(*move).image, points))
    return points


def draw_rigid(kind: str, rng: Random) -> Transformation:
    """Draw a "slide", a "turn" about the origin, or a "flip" across an axis."""
    if kind == "slide":
        across, up = (size * rng.choice([-1, 1]) for size in rng.sample(range(1, 8), 2))
        return Transformation(kind, across, up)
    return (
        Transformation(kind, rng.choice(list(ROTATIONS)))
        if kind == "turn"
        else Transformation(rng.choice("xy"))
    )


def are_apart(first: Triangle, second: Triangle) -> bool:
    spans = zip(zip(*first, strict=True), zip(*second, strict=True), strict=True)
    return any(min(a) > max(b) + 1 or min(b) > max(a) + 1 for a, b in spans)


def draw_scene(draw_moves: Callable[[], list[Transformation]], rng: Random) -> list[Any]:
    """Draw a triangle and then its moves, such that every stage is on the plane.

    Unless it is dilated, it keeps clear of its last image, and their corners are off the axes.
    Point A is off the diagonals, where different moves would take it to the same place.
    """

    def draw() -> list[Any]:
        moves = draw_moves()
        kind, top, bottom = moves[0]
        is_dilated = kind == "dilation"
        base, shift, height = rng.choice(SMALL_SHAPES if is_dilated and moves[1:] else SHAPES)
        reach, size = (REACH // max(top, bottom), bottom) if is_dilated else (REACH - 1, 1)
        x, y = rng.randint(-reach, reach - base), rng.randint(-reach, reach - height)
        corners = [(x, y), (x + base, y), (x + shift, y + height)]
        across, up, order = (rng.choice([-1, 1]) for _each in range(3))
        placed = [[a * across * size, b * up * size][::order] for a, b in corners]
        return [rng.sample(placed, 3), *map(list, moves)]

    def is_good(corners: Triangle, *moves: list[Any]) -> bool:
        stages = [moved(corners, *moves[: done + 1]) for done in range(len(moves))]
        is_only_dilated = [each[0] for each in moves] == ["dilation"]
        return (
            all(corners[0])
            and abs(corners[0][0]) != abs(corners[0][1])
            and [0, 0] not in corners
            and all(-REACH <= n <= REACH for stage in stages for point in stage for n in point)
            and (is_only_dilated or are_apart(corners, stages[-1]))
            and (moves[0][0] == "dilation" or all(map(all, [*corners, *stages[-1]])))
        )

    return drawn(draw, is_good)


def scene(corners: Triangle, image: Triangle = (), **more: Any) -> Plane:
    """Show triangle ABC, and its image if there is one."""
    points = dict(zip(["A", "B", "C", "A′", "B′", "C′"], moved([*corners, *image]), strict=False))
    outlines = [Outline(moved(corners)), *([Outline(image, is_image=True)] if image else [])]
    # The larger goes first, since it could hide the other.
    outlines.sort(key=lambda each: min(each.corners)[0] - max(each.corners)[0])
    return Plane(AXIS, AXIS, points=points, polygons=outlines, **more)
