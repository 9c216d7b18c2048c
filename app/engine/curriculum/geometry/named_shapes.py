"""The polygons that are sorted, named and folded in grades 3 to 5, and what is true of each."""

from collections.abc import Callable, Sequence
from random import Random
from string import ascii_uppercase
from typing import Any, NamedTuple

from app.engine.messages import Text, _, joined, pgettext
from app.engine.quiz.figures import outlines
from app.engine.quiz.figures.lineups import Lineup
from app.engine.quiz.figures.outlines import Corners, regular, trapezoid, triangle_of_angles
from app.engine.quiz.figures.polygons import PolygonFigure
from app.engine.quiz.figures.sketch import caption

Posed = Sequence[Any]
"""A shape as it is stored: its key in `SHAPES`, one of three builds, and how far it is turned."""
LETTERS = "ABCD"
TURNS = ([0], [0, 45, 90, 180], range(15, 360, 15))
"""By level."""
ANSWER_IS = _("So the answer is: {answer}")
SAME_MARKS = _("Sides with the same marks are equal.")
NAMES = {
    "triangle": pgettext("shape", "Triangle"),
    "quadrilateral": pgettext("shape", "Quadrilateral"),
    "trapezoid": pgettext("shape", "Trapezoid"),
    "parallelogram": pgettext("shape", "Parallelogram"),
    "rectangle": pgettext("shape", "Rectangle"),
    "rhombus": pgettext("shape", "Rhombus"),
    "square": pgettext("shape", "Square"),
}
MEANINGS = {
    "triangle": _("A triangle has 3 straight sides."),
    "quadrilateral": _("A quadrilateral has 4 straight sides."),
    "parallelogram": _("A parallelogram is a quadrilateral with 2 pairs of parallel sides."),
    "rectangle": _("A rectangle is a quadrilateral with 4 right angles."),
    "rhombus": _("A rhombus is a quadrilateral with 4 equal sides."),
    "square": _("A square has 4 equal sides and 4 right angles."),
}


class ShapeFacts(NamedTuple):
    outline: Callable[[int], Corners]
    angles: str
    """A letter for each corner: acute, right, obtuse, or "x" where it points inward."""
    ticks: str = ""
    """Sides with the same digit are equal, unless it is 0."""
    parallels: int = 0
    """How many pairs of parallel sides it has, if it is convex."""
    mirrors: Sequence[int] = ()
    """Where each line of symmetry starts, in half sides from the first corner."""

    @property
    def sides(self) -> int:
        return len(self.angles)

    @property
    def equal_sides(self) -> int:
        return self.ticks.count("1")


def house(width: float, wall: float, roof: float) -> Corners:
    return (0, 0), (width, 0), (width, wall), (width / 2, wall + roof), (0, wall)


def arrow(tail: int) -> Corners:
    return (-tail, 1), (0, 1), (0, 0), (3, 2), (0, 4), (0, 3), (-tail, 3)


SHAPES = {
    "square": ShapeFacts(lambda n: outlines.oblong(3 + n, 3 + n), "rrrr", "1111", 2, range(4)),
    "rectangle": ShapeFacts(lambda n: outlines.oblong(5 + n, 3), "rrrr", "1212", 2, [1, 3]),
    "rhombus": ShapeFacts(lambda n: outlines.rhombus(4, 50 + 8 * n), "aoao", "1111", 2, [0, 2]),
    "parallelogram": ShapeFacts(lambda n: outlines.parallelogram(6 + n, 3, 2), "aoao", "1212", 2),
    "trapezoid": ShapeFacts(lambda n: trapezoid(7 + n, 3, 4), "aaoo", "0101", 1, [1]),
    "right-trapezoid": ShapeFacts(lambda n: trapezoid(7 + n, 4, 3, 0), "raor", "", 1),
    "kite": ShapeFacts(lambda n: outlines.kite(5, 6 + n, 3.5), "aoao", "1221", 0, [0]),
    "uneven": ShapeFacts(lambda n: [(0, 0), (9 + n, 0), (5, 4), (0.7, 2)], "aaoo"),
    "right": ShapeFacts(lambda n: outlines.triangle(5 + n, 3), "raa"),
    "half-square": ShapeFacts(lambda n: outlines.triangle(3 + n, 3 + n), "raa", "101", 0, [0]),
    "equilateral": ShapeFacts(lambda n: regular(3, 3 + n), "aaa", "111", 0, range(3)),
    "isosceles": ShapeFacts(lambda n: outlines.triangle(4, 5 + n, 2), "aaa", "011", 0, [1]),
    "acute": ShapeFacts(lambda n: triangle_of_angles(44 + 2 * n, 74), "aaa"),
    "obtuse": ShapeFacts(lambda n: triangle_of_angles(20 + 2 * n, 115), "aoa"),
    "roof": ShapeFacts(lambda n: outlines.triangle(12, 3 + n / 2, 6), "aao", "011", 0, [1]),
    "pentagon": ShapeFacts(lambda n: regular(5, 2 + n), "o" * 5, "1" * 5, 0, range(5)),
    "house": ShapeFacts(lambda n: house(6 + n, 4, 2), "rrooo", "01221", 1, [1]),
    "hexagon": ShapeFacts(lambda n: regular(6, 2 + n), "o" * 6, "1" * 6, 3, range(6)),
    "arrow": ShapeFacts(lambda n: arrow(3 + n), "rxaaaxr", mirrors=[6]),
    "corner": ShapeFacts(lambda n: outlines.l_shape(5, 5, 2 + n, 2 + n), "rrrxrr", mirrors=[0]),
    "boot": ShapeFacts(lambda n: outlines.l_shape(6 + n, 4, 4, 2), "rrrxrr"),
}
TRIANGLES = [key for key, each in SHAPES.items() if each.sides == 3]
QUADRILATERALS = [key for key, each in SHAPES.items() if each.sides == 4]
CONVEX = [key for key, each in SHAPES.items() if "x" not in each.angles]


def draw_shape(key: str, level: int, rng: Random) -> list[Any]:
    """Draw a build and a turn for a shape. Only an easy one always stands on its base."""
    return [key, rng.randrange(3), rng.choice(TURNS[level])]


def draw_shapes(keys: Sequence[str], count: int, level: int, rng: Random) -> list[Any]:
    return [draw_shape(key, level, rng) for key in rng.sample(keys, count)]


def pictured(shape: Posed, *, is_named: bool = False, **marks: Any) -> PolygonFigure:
    """Make a shape's figure, with its equal sides and right angles marked."""
    key, build, turn = shape
    facts = SHAPES[key]
    names = ascii_uppercase[: facts.sides] if is_named else ""
    marks = {"ticks": [*map(int, facts.ticks)], "names": names} | marks
    return PolygonFigure(outlines.turned(facts.outline(build), turn), **marks)


def lined_up(shapes: Sequence[Posed]) -> Lineup:
    return Lineup([pictured(each) for each in shapes])


def tally(heading: Text, values: Sequence[Text | int]) -> Text:
    """Write a step that says one thing of each lettered figure."""
    texts = [str(each) if isinstance(each, int) else each for each in values]
    return joined([heading, *map(caption, LETTERS, texts)])
