"""Number lines, planes and parts, and the answers that are given on them."""

from fractions import Fraction as F  # noqa: N817
from itertools import permutations
from math import pi, sqrt

import pytest

from app.engine.errors import BadInput
from app.engine.number_style import NumberStyle
from app.engine.quiz.figures.drawing import Label
from app.engine.quiz.figures.graphs import BarGraph, Histogram
from app.engine.quiz.figures.number_line import Jump, NumberLine, SolutionRay
from app.engine.quiz.figures.on_plane import Curve, FullLine, Outline, Span
from app.engine.quiz.figures.open_line import OpenLine
from app.engine.quiz.figures.overlap import Overlap
from app.engine.quiz.figures.parts import Parts, PartsCompared
from app.engine.quiz.figures.plane import Plane
from app.engine.quiz.figures.plots import DotPlot
from app.engine.quiz.kinds.on_line import OnLine
from app.engine.quiz.kinds.order import InOrder
from app.engine.quiz.kinds.point import OnGrid, Point
from app.engine.quiz.kinds.raised import Raised
from app.engine.quiz.kinds.shade import Shade
from app.engine.spelling import Spelling
from tests.support.drawings import READERS, faults

POINT, COMMA = Spelling(), Spelling(NumberStyle.COMMA)
SIX = Span(-6, 6)
EIGHTHS = NumberLine(0, 2, F(1, 8), labeled=[0, 1, 2])
GIVEN = OnLine(F(3, 4), EIGHTHS, is_given=True)
WORKED_OUT = OnLine(F(9, 8), EIGHTHS, is_given=False)
INTEGER = OnLine(3, NumberLine(-5, 5), is_given=True)
PLOT = OnGrid((3, -2), Plane(SIX, SIX), is_given=True)
IMAGE = OnGrid((3, -2), Plane(SIX, SIX), is_given=False)
PAIR = Point((3, -2))
SHADE = Shade(Parts(6, 8), is_given=True)
SUM = Shade(Parts(6, 4, "circle"), is_given=False)
MIXED = InOrder({"1 1/2": F(3, 2), "1": 1, "1/2": F(1, 2), "0.75": F(3, 4)})
ROOTS = InOrder({"√10": sqrt(10), "π": pi, "2 × 10^2": 200, "-3": -3}, is_descending=True)
BARS = Raised(BarGraph({"A": 15, "B": 30}, step=5))
BINS = Raised(Histogram([0, 10, 20, 30], [2, 0, 5]))
DOTS = Raised(DotPlot([1, F(3, 2), 1], F(1, 4)))
LARGE = InOrder([12500, 125000, 1250])


@pytest.mark.parametrize(
    ("answer", "spelling", "typed", "value"),
    [
        (PAIR, POINT, "3,-2", (3, -2)),
        (PAIR, POINT, "A′ = ( 3 , −2 )", (3, -2)),
        (PAIR, POINT, "x = 3, y = -2", (3, -2)),
        (PAIR, POINT, "1 1/2 -2", (F(3, 2), -2)),
        (PAIR, POINT, "(2, 1,500)", (2, 1500)),
        (PAIR, COMMA, "(0,5; 2)", (F(1, 2), 2)),
        (PAIR, COMMA, "(3,2)", (3, 2)),
        (PAIR, COMMA, "0,5, 1,5", (F(1, 2), F(3, 2))),
        (PLOT, POINT, "2 down and 3 right", (3, -2)),
        (PLOT, POINT, "left 3", (-3, 0)),
        (PLOT, COMMA, "0,5 left; 2 up", (F(-1, 2), 2)),
        (GIVEN, POINT, "3", F(3, 8)),
        (GIVEN, POINT, "6 spaces", F(3, 4)),
        (INTEGER, POINT, "3 spaces", -2),
        (WORKED_OUT, POINT, "1 1/8", F(9, 8)),
        (SUM, POINT, "1 1/2", 6),
        (SHADE, POINT, "3 parts", 3),
        (MIXED, POINT, "1/2, .75, 1, 1 1/2", [F(1, 2), F(3, 4), 1, F(3, 2)]),
        (MIXED, COMMA, "1; 1/2; 1½; 0,75", [1, F(1, 2), F(3, 2), F(3, 4)]),
        (ROOTS, POINT, "2x10^2>sqrt(10)>pi>-3", [200, sqrt(10), pi, -3]),
        (BARS, COMMA, "3;6", [3, 6]),
        (BINS, POINT, "2 1 5", [2, 1, 5]),
        (DOTS, POINT, "2,0,1", [2, 0, 1]),
        (DOTS, POINT, "0, 7, 0", [0, 7, 0]),
        (LARGE, POINT, "1,250, 12500, 125,000", [1250, 12500, 125000]),
    ],
)
def test_what_is_typed_is_read(answer, spelling, typed, value):
    marked = answer.mark(typed, spelling)
    assert marked.value == value
    assert marked.is_right == answer.accepts(value)
    assert faults(answer.correction(marked.given)) == []


@pytest.mark.parametrize(
    ("answer", "typed", "advice"),
    [
        (GIVEN, "3/4", "how many spaces"),
        (GIVEN, "17", "how many spaces"),
        (INTEGER, "3", "how many spaces"),
        (PLOT, "(3, -2)", "moves from the origin"),
        (PLOT, "3 right, -2 up", "moves from the origin"),
        (PLOT, "3 right, 2 left", "moves from the origin"),
        (SHADE, "6/8", "how many to shade"),
        (BARS, "15, 30", "each from 0 to 10"),
        (DOTS, "2, 1", "Give 3 heights"),
        (DOTS, "², 0, 1", "Give 3 heights"),
        (DOTS, "0 0 0", "still empty"),
        (SUM, "1/3", "up to 8"),
        (PAIR, "3", "two coordinates"),
        (PAIR, "1, 2, 3", "two coordinates"),
        (PAIR, "y = -2, x = 3", "two coordinates"),
        (MIXED, "1/2, 0.75, 1", "each of these once"),
        (MIXED, "1/2, 1, 1, 1 1/2", "each of these once"),
        (MIXED, "1 1/2 > 1 > 0.75 > 1/2", "Start with the least"),
    ],
)
def test_a_copy_of_the_question_or_half_an_answer_is_sent_back(answer, typed, advice):
    with pytest.raises(BadInput) as refusal:
        answer.mark(typed, POINT)
    assert advice in str(refusal.value.message)


@pytest.mark.slow
@pytest.mark.parametrize("code", READERS)
def test_the_answer_that_is_shown_is_right_in_each_language(code):
    reader = READERS[code]
    spelling = Spelling(reader.number_style, lambda words: [words.english, reader.text(words)])
    for answer in (GIVEN, WORKED_OUT, INTEGER, PLOT, IMAGE, PAIR, SHADE, SUM, MIXED, ROOTS, LARGE):
        assert answer.mark(reader.text(answer.right), spelling).is_right


def test_a_pad_is_the_same_whatever_its_answer():
    assert GIVEN.entry == OnLine(2, EIGHTHS, is_given=True).entry
    assert IMAGE.entry == OnGrid((0, 5), IMAGE.plane, is_given=False).entry
    assert BARS.entry == Raised(BarGraph({"A": 50, "B": 0}, step=5)).entry
    assert SHADE.entry == Shade(Parts(1, 8, label="1/8"), is_given=True).entry


def test_tiles_never_start_in_order():
    for numbers in permutations(range(-3, 4), 3):
        shown = [int(each.replace("−", "-")) for each in InOrder(numbers).entry.tiles]
        assert sorted(shown) == sorted(numbers)
        assert shown not in (sorted(numbers), sorted(numbers, reverse=True))


@pytest.mark.parametrize(
    "make",
    [
        lambda: NumberLine(0, 1, F(2, 3)),
        lambda: NumberLine(0, 5, points={"A": 6}),
        lambda: Plane(Span(1, 5), SIX),
        lambda: Plane(SIX, SIX, dots=[(7, 0)]),
        lambda: OnLine(F(1, 3), EIGHTHS, is_given=True),
        lambda: OnLine(3, NumberLine(0, 50), is_given=True),
        lambda: InOrder({"1/2": F(1, 2), "0.5": F(1, 2), "1": 1}),
    ],
)
def test_a_question_that_cannot_be_drawn_or_answered_is_refused(make):
    with pytest.raises(ValueError, match=r"must|off|different"):
        make()


@pytest.mark.parametrize(
    "figure",
    [
        NumberLine(-2, 2, F(1, 3), notation="mixed", points={"A": 0, "B": F(1, 6)}),
        NumberLine(-10, 10, jumps=[Jump(0, 7, "+7"), Jump(7, -3, "−10")], points={"A": -3}),
        NumberLine(300_000, 400_000, 10_000, ray=SolutionRay("≥", 350_000)),
        NumberLine(-20, 20, 5, is_vertical=True, points={"A": -15}),
        OpenLine(["9:45", "10:00", "11:00", "11:20", "?"], ["15 min", "1 h", "20 min", "5 min"]),
        Plane(SIX, SIX, points={"A′": (-1, -1)}, polygons=[Outline([(-1, -1), (-4, -1), (0, 5)])]),
        Plane(Span(0, 8, 1, "t"), Span(0, 4000, 500, "d"), slopes=[((4, 2000), (6, 3000))]),
        Plane(
            SIX, SIX, lines=[FullLine.of(-2, 3, "y = −2x + 3")], curves=[Curve.of(abs, -9, 9, "f")]
        ),
        PartsCompared([Parts(11, 4, label="2 3/4"), Parts(23, 8, label="2 7/8", each="1/8")]),
        Parts(F(89, 10), 10, label="89%", each="10%"),
        Parts(23, 4, "circle"),
        Parts(137, 100, "grid"),
        Overlap((2, 3), (3, 4)),
    ],
)
def test_a_figure_fits_its_frame_with_no_labels_overlapping(figure):
    assert faults(figure) == faults(figure, READERS["fr"]) == []


def test_a_line_shows_only_the_numbers_that_it_is_told_to():
    assert [each.text for each in EIGHTHS.shapes() if isinstance(each, Label)] == ["0", "1", "2"]


def test_a_curve_is_cut_where_it_leaves_the_plane():
    plane = Plane(SIX, SIX, curves=[Curve([(-4, 0), (0, 12), (4, 0)])])
    [(_label, _pen, pieces)] = plane.graphs
    ends = [[(-4, 0), (-2, 6)], [(2, 6), (4, 0)]]
    assert pieces == [[*map(plane.spot, each)] for each in ends]
