"""A usual one of each figure, and one at the limits that its docstring gives."""

from fractions import Fraction

from app.engine.messages import _
from app.engine.quiz.figures.arrays import AreaModel, DotArray, EqualGroups, GrowingPattern
from app.engine.quiz.figures.blocks import BaseTenBlocks
from app.engine.quiz.figures.chance import ShapeBag, Spinner, TreeDiagram
from app.engine.quiz.figures.columns import (
    ColumnDifference,
    ColumnProduct,
    ColumnSum,
    LongDivision,
    SetOut,
)
from app.engine.quiz.figures.graphs import BarGraph, Histogram, PictureGraph
from app.engine.quiz.figures.instruments import ClockFace, DialScale, MeasuringJug, Ruler
from app.engine.quiz.figures.panels import Panels
from app.engine.quiz.figures.plots import BoxPlot, DotPlot
from app.engine.quiz.figures.relations import Balance, DoubleNumberLine
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.figures.tapes import Tape, TapeDiagram
from app.engine.quiz.figures.trends import ScatterPlot, StoryGraph

NAMES = [_("Fractions"), _("Score"), _("Students"), _("My progress"), _("Lives"), _("Name")]
TWO, COUNTED, LONG = NAMES[:2], _("Students"), _("Question by question")
POINTS = [(1, 22), (2, 30), (3, 31), (4, 45), (5, 48), (6, 61), (8, 70), (9, 20)]

SAMPLES = [
    BarGraph(dict(zip(NAMES, [15, 40, None, 25], strict=False)), 10, LONG, COUNTED),
    BarGraph(dict(zip(NAMES, [150, 400, 900, 250, 50, 0], strict=True)), 100, "", COUNTED),
    Histogram(range(100, 190, 10), [2, 5, 9, 14, 7, 0, 3, 1], LONG, COUNTED),
    PictureGraph(dict(zip(NAMES, [10, 32, 2, 20], strict=False)), 4, LONG),
    ScatterPlot(POINTS, LONG, COUNTED, line=(7, 15)),
    StoryGraph([(0, 0), (3, 6), (5, 6), (7, 10), (10, 0)], LONG, COUNTED, [1, 0, 0, -1]),
    DotPlot(
        [10 + Fraction(n, 8) for n in (0, 1, 1, 3, 4, 4, 4, 7, 8)],
        Fraction(1, 8),
        LONG,
        has_crosses=True,
    ),
    DotPlot([3, 4, 4, 5, 5, 5, 9], 1, LONG, [8, 10, 10, 11, 12, 12, 22], TWO),
    BoxPlot([2, 5, 7, 10, 14], across=LONG),
    BoxPlot([60, 75, 90, 100, 135], 5, LONG, [80, 110, 115, 150, 200], TWO),
    Ruler(Fraction(27, 8), "in", 8),
    Ruler(13, "cm", start=2),
    ClockFace(3, 42),
    MeasuringJug(350, "mL", 1000, 50, 100),
    DialScale(360, "g", 1000, 20, 100),
    EqualGroups(10, 12, 5),
    EqualGroups(3, 5),
    DotArray(6, 8, 5),
    AreaModel([3000, 400, 20, 6], [8], [[24000, 3200, "?", 48]]),
    AreaModel(["x", "3/4"], ["2x", -3], [["2x^2", ""], ["−3x", "?"]]),
    AreaModel(TWO, [COUNTED]),
    GrowingPattern.linear(4, 3, 4),
    BaseTenBlocks(4, 13, 17),
    ColumnSum([Fraction("47.8"), Fraction("2.56")]),
    SetOut(303149, "+", 56855),
    ColumnDifference(5003, 278),
    ColumnProduct(Fraction("3.46"), 27),
    ColumnProduct(346, 7),
    LongDivision(Fraction("73.8"), 12, 2),
    TapeDiagram([Tape(["x", "x", "x", 5], 26)]),
    TapeDiagram([Tape([""] * 3, "?", NAMES[0], short_by=8), Tape([""] * 5, name=NAMES[1])], 32),
    TapeDiagram([Tape([480, "?"], 500), Tape(["", "", ""], "3/4", shaded=2)]),
    DoubleNumberLine([0, 12, "?", 48], ["0%", "25%", "75%", "100%"], TWO),
    Balance(["x", "x", "x", "x", 3], [100, "1/2"]),
    Balance(["x"], [5], "left"),
    Spinner(["A", "B", "C", "A", "D", "B"]),
    Spinner(range(1, 13)),
    ShapeBag(5, 4, 3, 2),
    TreeDiagram([TWO, ["A", "B", "C"], [1, 2]]),
    Panels(
        [DataTable([[1, 2, 3], ["1/2", Fraction(5, 2), "?"]], side=TWO), DotArray(2, 3)], ["A", "B"]
    ),
    DataTable([[12, 8, 20], [5, "?", 19]], NAMES[:3], NAMES[3:5], LONG),
]
