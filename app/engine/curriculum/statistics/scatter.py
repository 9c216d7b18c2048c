"""Making and reading scatter plots."""

from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.number_system.plane import COORDINATES_SWAPPED
from app.engine.curriculum.statistics import data
from app.engine.curriculum.statistics.mistakes import LIMIT_COUNTED
from app.engine.messages import Message, Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.on_plane import Span
from app.engine.quiz.figures.plane import Plane
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.figures.trends import ScatterPlot
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.kinds.point import OnGrid
from app.engine.quiz.skill import HARD, MIDDLE, Exercise, Variant, leveled

Points = list[tuple[int, int]]


class Trend(NamedTuple):
    across: Text
    up: Text
    step: int
    """Of the vertical axis, which has ten."""
    rises: bool
    counted: Message


OTHER_SIDE = Mistake(
    "other-side-counted",
    _("The points on the other side counted"),
    _("Greater values are higher up on the plot."),
)
TRENDS = (
    Trend(
        _("Time (weeks)"),
        data.HEIGHT,
        5,
        True,
        _("Each point is a plant. How many are taller than {number} centimeters?"),
    ),
    Trend(
        _("Study time (hours)"),
        _("Test score"),
        10,
        True,
        _("Each point is a student. How many scored more than {number}?"),
    ),
    Trend(
        data.AGE,
        _("Value (thousands of dollars)"),
        2,
        False,
        _("Each point is a car. How many are worth more than {number} thousand dollars?"),
    ),
    Trend(
        _("Time in use (hours)"),
        _("Charge (percent)"),
        10,
        False,
        _("Each point is a phone. How many have more than {number} percent of their charge?"),
    ),
)


def draw_on_grid(rng: Random, count: int) -> list[Any]:
    """Draw a trend, and points that follow it and lie where grid lines cross."""
    trend = TRENDS[place := rng.randrange(len(TRENDS))]
    xs = sorted(rng.sample(range(1, 10), count))
    lines = [2 + 2 * (x if trend.rises else 10 - x) // 3 + rng.randint(0, 1) for x in xs]
    return [place, [[x, trend.step * y] for x, y in zip(xs, lines, strict=True)]]


def draw_unplotted(level: int, rng: Random) -> list[Any]:
    """Draw a table's rows, and which is not plotted. A hard table is out of order."""
    place, points = draw_on_grid(rng, 5 + level)
    return [
        place,
        rng.sample(points, len(points)) if level == HARD else points,
        rng.randrange(len(points)),
    ]


def plot_point(place: int, points: Points, missing: int) -> Exercise:
    trend, (x, y) = TRENDS[place], points[missing]
    axes = Span(0, 10, 1, trend.across), Span(0, 10 * trend.step, trend.step, trend.up)
    answer = OnGrid((x, y), Plane(*axes, dots=[it for it in points if it[0] != x]), is_given=False)
    return Exercise(
        ask=_("One row of the table is missing from the scatter plot. Mark its point."),
        figure=DataTable(points, [trend.across, trend.up]),
        answer=answer,
        steps=[
            _("No point is plotted at {number} on the horizontal axis.", number=x),
            _("Go across to {x}, and up to {y}: {point}", x=x, y=y, point=answer.right),
        ],
        step_figures=[answer.solved],
        slips={COORDINATES_SWAPPED: (y, x)},
        seconds=60,
    )


def draw_above(level: int, rng: Random) -> list[Any]:
    place, points = draw_on_grid(rng, 7 + level)
    return [place, points, TRENDS[place].step * rng.randint(4, 6)]


def count_above(place: int, points: Points, limit: int) -> Exercise:
    trend, heights = TRENDS[place], [y for _x, y in points]
    count, level = sum(y > limit for y in heights), heights.count(limit)
    return Exercise(
        ask=trend.counted.format(number=limit),
        figure=ScatterPlot(points, trend.across, trend.up, steps=(1, trend.step)),
        answer=Number(count, COUNT),
        steps=[
            _("Find the grid line at {number} on the vertical axis.", number=limit),
            _("Count only the points above that line: {count}", count=count),
        ],
        step_figures=[ScatterPlot(points, trend.across, trend.up, (0, limit), (1, trend.step))],
        slips={OTHER_SIDE: len(points) - count - level}
        | ({LIMIT_COUNTED: count + level} if level else {}),
    )


SKILLS = (
    leveled(
        "8.SP.A.1",
        "statistics/scatter-plots",
        _("Make and read scatter plots"),
        [COORDINATES_SWAPPED, OTHER_SIDE, LIMIT_COUNTED],
        plot=Variant(draw_unplotted, plot_point),
        count=Variant(draw_above, count_above, levels=(MIDDLE, HARD)),
    ),
)
