"""Each figure is read as a student would read it, from its shapes alone."""

from collections import Counter
from fractions import Fraction
from math import atan2, degrees, dist
from random import Random

import pytest

from app.engine.number_style import NumberStyle
from app.engine.quiz.figures.arrays import DotArray, EqualGroups, GrowingPattern
from app.engine.quiz.figures.blocks import BaseTenBlocks
from app.engine.quiz.figures.chance import ShapeBag, Spinner, TreeDiagram
from app.engine.quiz.figures.columns import ColumnDifference, ColumnProduct, ColumnSum, LongDivision
from app.engine.quiz.figures.drawing import Fill, Label, Line, Oval, Pen, Polygon
from app.engine.quiz.figures.graphs import BarGraph, Histogram, PictureGraph
from app.engine.quiz.figures.instruments import ClockFace, DialScale, MeasuringJug, Ruler
from app.engine.quiz.figures.plots import BoxPlot, DotPlot
from app.engine.quiz.figures.relations import Balance, DoubleNumberLine
from app.engine.quiz.figures.tapes import Tape, TapeDiagram
from app.engine.quiz.figures.trends import ScatterPlot, StoryGraph
from app.web.drawings import bounds_of
from tests.support.drawings import READERS, faults
from tests.support.figures import SAMPLES

X, Y = 0, 1


def near(expected, within=0.05):
    return pytest.approx(expected, abs=within)


def drawn(figure, kind, **fields):
    shapes = (each for each in figure.shapes() if isinstance(each, kind))
    return [each for each in shapes if all(getattr(each, k) == v for k, v in fields.items())]


def boxes(figure, fill=Fill.FIRST):
    return [bounds_of(each) for each in drawn(figure, Polygon, fill=fill)]


def area(box):
    return (box.right - box.left) * (box.bottom - box.top)


def reader(figure, axis, **fields):
    """Read places along an axis by the first and the last of its printed numbers."""
    first, *_rest, last = (n for n in drawn(figure, Label, **fields) if str(n.text).isdigit())
    per_unit = (int(last.text) - int(first.text)) / (last.at[axis] - first.at[axis])
    return lambda place: int(first.text) + (place - first.at[axis]) * per_unit


def bearing(center, spot):
    return degrees(atan2(spot[X] - center[X], center[Y] - spot[Y])) % 360


def rows_of(figure):
    labels = sorted(drawn(figure, Label, pitch=22), key=lambda each: (each.at[Y], each.at[X]))
    return [each.text for each in labels]


@pytest.mark.parametrize("language", READERS)
def test_no_sample_has_a_fault(language):
    assert [fault for each in SAMPLES for fault in faults(each, READERS[language])] == []


def test_bars_reach_their_counts():
    upright = BarGraph({"A": 15, "B": None, "C": 40}, 10)
    sideways = BarGraph(dict(zip("ABCDE", [3, 8, 1, 0, 5], strict=True)))
    assert [reader(upright, Y)(each.top) for each in boxes(upright)] == near([15, 40])
    assert [reader(sideways, X)(each.right) for each in boxes(sideways)] == near([3, 8, 1, 0, 5])


def test_a_histograms_bars_span_their_bins():
    graph = Histogram([10, 20, 30], [7, 2])
    x, y = reader(graph, X, anchor="middle"), reader(graph, Y, anchor="end")
    found = [n for each in boxes(graph) for n in (x(each.left), x(each.right), y(each.top))]
    assert found == near([10, 20, 7, 20, 30, 2])


def test_a_picture_graph_has_whole_and_half_circles():
    *circles, _key = drawn(PictureGraph({"A": 10}, 4), Oval)
    assert [each.degrees[1] - each.degrees[0] for each in circles] == [360, 360, 180]


def test_dots_stand_above_their_values():
    plot = DotPlot([Fraction(n, 4) for n in (4, 5, 5, 11, 12)], Fraction(1, 4))
    assert [reader(plot, X)(n.center[X]) for n in drawn(plot, Oval)] == near(
        [1, 1.25, 1.25, 2.75, 3]
    )


def test_a_box_plot_marks_its_five_numbers():
    plot = BoxPlot([2, 5, 7, 10, 14])
    x, [box] = reader(plot, X), boxes(plot)
    uprights = [n.through for n in drawn(plot, Line, pen=Pen.PLAIN)]
    marks = [a[X] for a, b in uprights if a[X] == b[X]]
    assert sorted(map(x, [box.left, box.right, *marks])) == near([2, 5, 7, 10, 14])


@pytest.mark.parametrize(("slope", "intercept"), [(7, 15), (-9, 50), (20, -30), (0, 40)])
def test_a_scatter_plots_points_and_line_are_in_place(slope, intercept):
    plot = ScatterPlot([(1, 22), (8, 70)], line=(slope, intercept))
    x, y = reader(plot, X, anchor="middle"), reader(plot, Y, anchor="end")
    points = [n for each in drawn(plot, Oval) for n in (x(each.center[X]), y(each.center[Y]))]
    [line] = drawn(plot, Line, pen=Pen.BOLD)
    assert points == near([1, 22, 8, 70])
    assert [y(b) - slope * x(a) for a, b in line.through] == near([intercept] * 2, 0.2)
    assert faults(plot) == []


@pytest.mark.parametrize("corners", [[(0, 0), (10, 10)], [(0, 10), (10, 0)]])
def test_a_bowl_sags_below_the_straight_line_and_a_hill_rises_above_it(corners):
    curves = (drawn(StoryGraph(corners, bends=[n]), Line, pen=Pen.BOLD)[0] for n in (-1, 0, 1))
    hill, straight, bowl = (each.through[len(each.through) // 2][Y] for each in curves)
    assert hill < straight < bowl


def test_a_clocks_hands_point_at_the_time():
    clock = ClockFace(15, 40)
    [(center, tip)] = (each.through for each in drawn(clock, Line, pen=Pen.BOLD))
    hour_tip = max(drawn(clock, Polygon)[0].corners, key=lambda each: dist(center, each))
    assert [bearing(center, tip), bearing(center, hour_tip)] == near([240, 110])
    assert bearing(center, drawn(clock, Label, text="8")[0].at) == near(240)


def test_a_clock_is_described_by_its_hands():
    assert str(ClockFace(12, 3).alt) == (
        "A clock. The short hand: between the 12 and the 1. "
        "The long hand: 3 small marks past the 12."
    )


def test_a_pencil_lies_between_its_marks():
    ruler = Ruler(Fraction(27, 8), "in", 8, start=1)
    x, [body], [lead] = reader(ruler, X), boxes(ruler), boxes(ruler, Fill.SOLID)
    assert [x(body.left), x(lead.right)] == near([1, 3.375], 0.01)
    assert len(drawn(ruler, Line, pen=Pen.THIN)) == 4 * 8 + 1


def test_a_jug_and_a_dial_show_their_amounts():
    jug, dial = MeasuringJug(350, "mL", 500, 50, 100), DialScale(250, "g", 1000, 50, 200)
    assert reader(jug, Y)(boxes(jug)[0].top) == near(350, 0.5)
    [(center, tip)] = (each.through for each in drawn(dial, Line, pen=Pen.BOLD))
    marks = [bearing(center, each.through[0]) for each in drawn(dial, Line, pen=Pen.THIN)]
    assert (len(marks), bearing(center, tip)) == (21, near(marks[5]))


def test_every_ring_holds_its_dots():
    for each in range(1, 13):
        groups = EqualGroups(7, each, 2)
        rings, dots = drawn(groups, Oval, fill=Fill.NONE), drawn(groups, Oval, fill=Fill.FIRST)
        held = [sum(dist(r.center, d.center) + d.radius < r.radius for d in dots) for r in rings]
        assert (held, len(dots)) == ([each] * 7, 7 * each + 2)


def test_an_array_is_split_after_its_columns():
    assert Counter(n.fill for n in drawn(DotArray(6, 8, 5), Oval)) == {"first": 30, "third": 18}


def test_a_pattern_grows_by_the_same_number():
    assert list(map(sum, GrowingPattern.linear(7, 2, 4).figures)) == [7, 9, 11, 13]
    assert len(boxes(GrowingPattern.linear(7, 2, 4))) == 40


def test_blocks_are_of_three_sizes():
    assert Counter(area(n) / 25 for n in boxes(BaseTenBlocks(4, 13, 17))) == {100: 4, 10: 13, 1: 17}


@pytest.mark.parametrize(
    ("figure", "rows", "above"),
    [
        (ColumnSum([Fraction("47.8"), Fraction("2.56")]), "47.80 2.56 50.36", {2: 1, 3: 1}),
        (ColumnDifference(5003, 278), "5003 278 4725", {0: 13, 1: 9, 2: 9, 3: 4}),
        (ColumnProduct(346, 7), "346 7 2422", {1: 4, 2: 3}),
        (ColumnProduct(Fraction("3.5"), 24), "3.5 24 140 700 84.0", {}),
        (ColumnProduct(36, 27, by_place=True), "36 27 42 210 120 600 972", {}),
    ],
)
def test_columns_are_worked_as_at_school(figure, rows, above):
    assert (rows_of(figure), figure.above()) == (rows.split(), above)


def test_long_division_is_set_out_as_its_reader_does_it():
    division = LongDivision(1218, 6)
    assert rows_of(division) == ["203", "1218", "12", "18", "18", "0"]
    assert rows_of(division.in_style(NumberStyle.COMMA))[:4] == ["1218", "6", "12", "203"]


def test_tapes_share_one_scale():
    diagram = TapeDiagram([Tape([""] * 3, 12), Tape([8, "", ""], "?")])
    widths = [each.right - each.left for each in boxes(diagram)]
    assert [4 * each / widths[0] for each in widths] == near([4, 4, 4, 8, 4, 4])
    assert diagram.is_to_scale


@pytest.mark.parametrize(
    "figure",
    [
        TapeDiagram([Tape([480, "?"], 500)]),
        TapeDiagram([Tape([12, "?"])]),
        TapeDiagram([Tape(["a", "b"], 10)]),
        TapeDiagram([Tape(["?"], short_by=5), Tape([12])]),
        DoubleNumberLine([0, 1, 50], [0, 3, "?"]),
    ],
)
def test_what_is_not_to_scale_says_so(figure):
    assert not figure.is_to_scale


def test_a_double_number_line_places_an_unknown_by_its_partner():
    lines = DoubleNumberLine([0, 12, "?", 48], ["0%", "25%", "75%", "100%"])
    assert reader(lines, X)(drawn(lines, Label, text="?")[0].at[X]) == near(36)
    assert lines.is_to_scale


def test_the_heavier_pan_is_lower():
    ball, block = (drawn(Balance(["x"], [5], "left"), Label, text=n)[0] for n in "x5")
    assert ball.at[Y] > block.at[Y]


def test_a_spinners_angles_are_its_chances():
    *sectors, _pin = drawn(Spinner("ABC", [1, 2, 3]), Oval)
    assert [each.degrees[1] - each.degrees[0] for each in sectors] == near([60, 120, 180])


def test_a_bags_shapes_differ_by_more_than_color():
    bag = ShapeBag(5, 4, 3, 2)
    assert len(drawn(bag, Oval)) == 5
    assert Counter(len(each.corners) for each in drawn(bag, Polygon)[1:]) == {4: 4, 3: 3, 10: 2}


def test_a_tree_has_a_leaf_for_each_outcome():
    labels = drawn(TreeDiagram(["AB", [1, 2, 3]]), Label)
    assert "".join(each.text for each in labels) == "AB123123"


@pytest.mark.parametrize(
    "make",
    [
        lambda: PictureGraph({"A": 5}, 4),
        lambda: BoxPlot([1, 2, 3, 4, 5, 6]),
        lambda: Ruler(Fraction(1, 8), "in", 4),
        lambda: MeasuringJug(330, "mL", 500, 50, 100),
        lambda: ScatterPlot([(1, -1)]),
    ],
)
def test_what_could_not_be_read_is_refused(make):
    with pytest.raises(ValueError, match=r"\w"):
        make()


def within_limits(rng):
    n, step = rng.randint, rng.choice([1, 2, 5, 10, 25, 100, 1000])
    first, second = sorted(Fraction(n(1, 9999), 10 ** n(0, 2)) for _each in "ab")
    parts = rng.choice([2, 3, 4, 8])
    return [
        BarGraph({name: step * n(0, 11) for name in "ABCDEF"[: n(2, 6)]}, step, "T", "U"),
        DotPlot([Fraction(n(0, 19), parts) for _each in range(n(1, 20))], Fraction(1, parts), "T"),
        BoxPlot(sorted(step * n(0, 30) for _each in range(5)), step, "T"),
        ScatterPlot([(n(0, 9) * step, n(0, 99) * step) for _each in range(9)], "T", "U"),
        Ruler(Fraction(n(1, 56), parts), "in", parts),
        EqualGroups(n(1, 10), n(1, 12), n(0, 9)),
        DotArray(n(1, 12), n(2, 12), n(0, 1)),
        GrowingPattern.linear(n(1, 9), n(1, 6), n(3, 4)),
        BaseTenBlocks(n(0, 9), n(0, 19), n(0, 19)),
        ColumnSum([first, second]),
        ColumnDifference(second, first),
        ColumnProduct(second, n(2, 99)),
        LongDivision(second, n(2, 99), n(0, 2)),
        ShapeBag(n(1, 8), n(0, 8), n(0, 7), n(0, 7)),
        Spinner(range(n(2, 12))),
        TreeDiagram([range(n(2, 4)), range(n(2, 4))]),
        TapeDiagram([Tape([n(1, 99) for _part in range(n(1, 6))], "?") for _bar in range(n(1, 3))]),
    ]


@pytest.mark.slow
def test_no_figure_has_a_fault_within_its_limits():
    figures = [each for seed in range(60) for each in within_limits(Random(seed))]
    assert [(found, n) for n in figures if (found := faults(n, READERS["fr"]))] == []
