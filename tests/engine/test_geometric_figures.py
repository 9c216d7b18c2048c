"""The geometric figures are to scale or say that they aren't, and their labels can be read."""

from fractions import Fraction
from itertools import pairwise
from math import atan2, degrees, dist
from random import Random

import pytest

from app.engine.quiz.figures import outlines
from app.engine.quiz.figures.angles import Angles, Transversal, crossing
from app.engine.quiz.figures.circles import Circle, PartTurn, SquaresOnSides
from app.engine.quiz.figures.cubes import UnitCubes, box_of_cubes
from app.engine.quiz.figures.drawing import Label, Line, Oval, Pen, Polygon
from app.engine.quiz.figures.lines import LinePair, Straight
from app.engine.quiz.figures.lineups import Lineup
from app.engine.quiz.figures.nets import CuboidNet, PrismNet, PyramidNet
from app.engine.quiz.figures.outlines import l_shape, oblong, side_lengths, triangle
from app.engine.quiz.figures.polygons import Altitude, Exterior, PolygonFigure
from app.engine.quiz.figures.protractor import Protractor
from app.engine.quiz.figures.regions import UnitSquares
from app.engine.quiz.figures.round_solids import Cone, Cylinder, Sphere
from app.engine.quiz.figures.solids import Cuboid, Prism, Pyramid, two_boxes
from app.web.lettering import typeset
from tests.support.drawings import READERS, faults


def drawn(figure, kind):
    return [each for each in figure.shapes() if isinstance(each, kind)]


def sides_of(polygon):
    return list(pairwise([*polygon.corners, polygon.corners[0]]))


def lengths_of(polygon):
    return [dist(*side) for side in sides_of(polygon)]


def area_of(polygon):
    return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in sides_of(polygon))) / 2


def slope_of(line):
    (x, y), (far_x, far_y) = line.through
    return degrees(atan2(y - far_y, far_x - x)) % 360


def shares(numbers):
    return pytest.approx([each / numbers[0] for each in numbers])


def struck_labels(figure):
    """List the labels that a straight line passes through, by walking along each line."""
    lines = [each.through for each in drawn(figure, Line) if each.pen is not Pen.FAINT]
    edges = [edge for line in lines for edge in pairwise(line)]
    for each in drawn(figure, Polygon):
        edges += sides_of(each) if each.pen is not Pen.NONE else []
    spots = [
        (a[0] + (b[0] - a[0]) * step / 40, a[1] + (b[1] - a[1]) * step / 40)
        for a, b in edges
        for step in range(41)
    ]
    labels = [typeset(each, figure.height, READERS["en"]) for each in drawn(figure, Label)]
    return [
        label.text
        for label in labels
        for left, top, right, bottom in [label.bounds]
        if any(left < x < right and top < y < bottom for x, y in spots)
    ]


def awkward_figures(rng):
    """Make one of each labeled figure, with measures that may be far apart."""
    a, b, c = (rng.choice([1, 2, 3, 5, 8, 12.5, 40, 150]) for _each in range(3))
    first = rng.randint(5, 160)
    second = rng.randint(5, 175 - first)
    cm, notched = {"unit": "cm"}, l_shape(a + b, b + c, a, c)
    peaked = PolygonFigure(triangle(a, b, c), sides=[a, None, None], altitude=Altitude(b), **cm)
    pointed = outlines.triangle_of_angles(first, second)
    return [
        peaked,
        PolygonFigure(notched, sides=side_lengths(notched), **cm),
        PolygonFigure(pointed, angles=[first, second, "(2x + 10)°"], names="ABC"),
        PolygonFigure(pointed, angles=[first, None, "x"], exterior=Exterior(180 - second)),
        Angles([first, second], [first, "x"], whole=first + second, names="OABC"),
        crossing(first, [first, "(3x + 5)°", "y", None], turn=second),
        Transversal(first, {0: first, 3: "y", 5: "(3x + 5)°"}),
        Lineup([Straight("ray", turn=first), LinePair(first % 91, second, "mn"), peaked]),
        UnitSquares(["#" * (first % 20 + 1)] * (second % 10 + 1), **cm),
        Circle(a, rng.choice([90, 180, 360]), **cm),
        PartTurn(first % 12 + 1, 12, "?"),
        SquaresOnSides(a, b, [a * a, b * b, "?"]),
        Cuboid(a, b, c, diagonal="d", **cm),
        Prism(PolygonFigure(triangle(a, b), sides=[a, "x", b], **cm), c),
        two_boxes((a, b + c), (b, c), a, "cm"),
        Pyramid(a, b, c, slant="s", **cm),
        box_of_cubes(first % 10 + 1, second % 10 + 1, 3, "1/2", "cm"),
        Cylinder(a, b, across="diameter", **cm),
        Cone(a, b, "s", **cm),
        Sphere(a, **cm),
        CuboidNet(a, b, c, **cm),
        PrismNet(a + b, a + c, b + c, a, "h", **cm),
        PyramidNet(a, a + b, first % 4 + 3, **cm),
    ]


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 16))]
)
def test_labels_keep_clear_of_lines_of_each_other_and_of_the_frame(seed):
    for figure in awkward_figures(Random(seed)):
        assert faults(figure, READERS["fr"]) + struck_labels(figure) == [], figure


def test_a_triangle_is_drawn_with_the_sides_it_was_made_from():
    figure = PolygonFigure(outlines.triangle_of_sides(7, 5, 4), sides=[7, 5, 4])
    assert shares(lengths_of(drawn(figure, Polygon)[0])) == [1, 5 / 7, 4 / 7]
    assert figure.is_to_scale


def test_a_triangle_is_drawn_with_the_angles_it_was_made_from():
    figure = PolygonFigure(outlines.triangle_of_angles(35, 110), angles=[35, 110, "x"])
    slopes = [slope_of(Line(side)) for side in sides_of(drawn(figure, Polygon)[0])]
    assert slopes == pytest.approx([0, 180 - 110, 180 + 35])
    assert [each.text for each in drawn(figure, Label)] == ["35°", "110°", "x"]


@pytest.mark.parametrize(
    ("corners", "lengths"),
    [
        (outlines.regular(5, 3), [3] * 5),
        (outlines.rhombus(4, 50), [4] * 4),
        (outlines.kite(24, 9, 5), [15, 13, 13, 15]),
        (outlines.trapezoid(14, 6, 3), [14, 5, 6, 5]),
        (outlines.turned(outlines.parallelogram(7, 4, 3), 20), [7, 5, 7, 5]),
        (outlines.scaled(l_shape(9, 7, 4, 3), 2), [18, 8, 8, 6, 10, 14]),
    ],
)
def test_an_outline_has_the_sides_that_its_name_promises(corners, lengths):
    assert side_lengths(corners) == lengths


def test_rays_are_drawn_at_their_angles():
    def rays(figure):
        return [round(slope_of(each)) for each in drawn(figure, Line) if each.arrows]

    assert rays(Angles([25, 40], [25, "x"], turn=10)) == [10, 35, 75]
    assert rays(crossing(35, [35, None, "x", None])) == [0, 35, 180, 215]
    assert rays(Transversal(55, {0: 55})) == [0, 0, 55]
    assert rays(LinePair(90, 15)) == [15, 105]
    assert rays(Protractor(180, 65)) == [65, 180]


def test_a_protractors_inner_scale_starts_on_the_right():
    labels = sorted(drawn(Protractor(0, 65), Label), key=lambda each: each.at[0])
    level = [each.text for each in labels if each.at[1] == pytest.approx(labels[0].at[1])]
    assert level == ["0", "180", "0", "180"]


@pytest.mark.parametrize(
    ("net", "areas"),
    [
        (CuboidNet(5, 3, 4), [12, 20, 12, 20, 15, 15]),
        (PrismNet(3, 4, 5, 6), [18, 24, 30, 6, 6]),
        (PyramidNet(6, 5), [36, 15, 15, 15, 15]),
        (SquaresOnSides(4, 3, [16, 9, 25]), [16, 9, 25]),
    ],
)
def test_faces_have_their_true_areas(net, areas):
    assert shares(list(map(area_of, drawn(net, Polygon)))) == [each / areas[0] for each in areas]
    assert net.is_to_scale


def test_a_cylinder_is_as_high_as_its_radius_says():
    figure = Cylinder(3, 8)
    bottom, _front, top = drawn(figure, Oval)[:3]
    assert dist(bottom.center, top.center) / top.radius == pytest.approx(8 / 3)


def test_a_box_hides_three_edges_and_shows_only_its_outer_cubes():
    assert [each.pen for each in drawn(Cuboid(5, 3, 2), Line)] == [Pen.DASHED] * 3
    faces = [each for each in drawn(box_of_cubes(5, 3, 2), Polygon) if each.pen is not Pen.NONE]
    assert len(faces) == 5 * 3 + 5 * 2 + 3 * 2


def test_figures_at_the_same_scale_can_be_compared():
    pair = Lineup([PolygonFigure(triangle(4, 3)), PolygonFigure(triangle(8, 6))], same_scale=True)
    small, large = (area_of(each) for each in drawn(pair, Polygon) if each.pen is Pen.NONE)
    assert large / small == pytest.approx(4)


@pytest.mark.parametrize(
    "figure",
    [
        PolygonFigure(oblong(100, 2), sides=[100, 2, None, None]),
        PolygonFigure(oblong(4, 3), sides=[4, 4, None, None]),
        PolygonFigure(triangle(4, 3), angles=[None, 60, None]),
        PolygonFigure(triangle(4, 3), sides=[4, None, None], altitude=Altitude(5)),
        Angles([5, 175], [5, "x"]),
        Angles([40], [70]),
        Transversal(10, {0: 10}),
        Cuboid(40, 1, 2),
        Cuboid(4, 3, 2, labels=[4, 3, Fraction(5)]),
        Prism(PolygonFigure(triangle(4, 3), sides=[4, 5, 3]), 8, label=2),
        Cone(10, 2),
        Cone(3, 4, slant=9),
        SquaresOnSides(40, 9, [1600, 81, "?"]),
    ],
)
def test_a_figure_that_is_not_to_scale_says_so(figure):
    assert not figure.is_to_scale


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: outlines.triangle_of_sides(1, 2, 3), "no triangle"),
        (lambda: outlines.rectilinear(3, 2, -2, -2), "lead back"),
        (lambda: PolygonFigure(triangle(4, 3), sides=[4, 3]), "Give 3 labels"),
        (lambda: Angles([200, 200]), "360 at most"),
        (lambda: Cuboid(1, 0, 1), "above zero"),
        (lambda: UnitCubes([[1], [2]]), "may not hide"),
        (lambda: PyramidNet(6, 2), "must meet"),
    ],
)
def test_a_figure_that_cannot_exist_is_refused(make, complaint):
    with pytest.raises(ValueError, match=complaint):
        make()


def test_a_description_gives_the_labels_and_not_the_unknown():
    figure = PolygonFigure(triangle(12, 5), sides=[12, "x", 5], unit="m")
    assert str(figure.alt).replace("\u00a0", " ") == (
        "A polygon has these corners, in order: A, B and C. Side AB: 12 m. Side BC: x. "
        "Side CA: 5 m. Marked as right angles: A."
    )
    assert "50" not in str(Angles([130, 50], [130, "x"]).alt)
    assert "8" not in str(Cylinder(3, 8, labels=[3, "h"]).alt)


def test_a_description_says_which_sides_look_parallel():
    alt = str(PolygonFigure(outlines.trapezoid(14, 6, 3), sides=[14, 5, 6, 5]).alt)
    assert alt.endswith("Side DA: 5. AB looks parallel to CD.")


def test_two_figures_with_long_labels_go_one_above_the_other():
    wide = PolygonFigure(oblong(25, 12.5), sides=[25, 12.5, 25, 12.5], unit="cm")
    assert [len(row) for row in Lineup([wide, wide]).rows] == [1, 1]
    assert faults(Lineup([wide, wide])) == []


def test_a_lone_angle_that_must_be_judged_by_eye_is_described_so():
    assert "by eye: 250°" in str(Angles([250], ["?"]).alt)
