"""Drawing and reading dot plots and histograms."""

from fractions import Fraction
from itertools import pairwise
from random import Random
from typing import Any

from app.engine.curriculum.statistics import data
from app.engine.curriculum.statistics.mistakes import REPEATS_ONCE
from app.engine.formatting import in_full
from app.engine.messages import _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.graphs import Histogram
from app.engine.quiz.figures.plots import DotPlot
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.kinds.raised import Raised
from app.engine.quiz.skill import EASY, HARD, Exercise, Variant, leveled

GAP_CLOSED = Mistake(
    "plot-gap-closed", _("No gap left"), _("A number that is not in the data gets no dots.")
)
EDGE_VALUE = Mistake(
    "edge-in-wrong-bar",
    _("A value on an edge put in the wrong bar"),
    _("A value on the edge between two bars belongs to the bar on the right."),
)
ONE_BAR = Mistake(
    "one-bar-read", _("Only one bar read"), _("Add the heights of all the bars that fit.")
)
BARS_COUNTED = Mistake(
    "bars-counted", _("The bars counted"), _("A bar's height tells how many values are in it.")
)
EDGE_RULE = _("A bar includes its left edge, but not its right edge.")


def draw_dots(level: int, rng: Random) -> list[Any]:
    """Draw values as counts of steps. Easy ones are in order, and hard ones go by halves."""
    counts = [rng.randint(1, 3) for _stack in range(5 + level)]
    counts[rng.randrange(1, len(counts) - 1)] = 0
    topic, low = (rng.randrange(3), rng.randint(12, 24)) if level == HARD else data.draw_start(rng)
    steps = data.stacked(low, counts)
    return [topic, steps if level == EASY else rng.sample(steps, len(steps)), 1 + (level == HARD)]


def make_dot_plot(topic: int, steps: list[int], per_whole: int) -> Exercise:
    values, axis = [Fraction(each, per_whole) for each in steps], data.TOPICS[topic].axis
    answer = Raised(DotPlot(values, Fraction(1, per_whole), axis, notation="decimal"))
    return Exercise(
        ask=data.about(topic, _("Make a dot plot of the data.")),
        given=in_full(values),
        answer=answer,
        steps=[
            data.IN_ORDER.format(values=in_full(sorted(values))),
            _("Stack one dot for each value. From left to right: {heights}", heights=answer.right),
        ],
        step_figures=[answer.solved],
        slips={
            REPEATS_ONCE: [min(each, 1) for each in answer.heights],
            GAP_CLOSED: [*filter(None, answer.heights), 0],
        },
        seconds=75,
    )


def draw_binned(level: int, rng: Random) -> list[Any]:
    """Draw values and the edges of four bars. Unless they are easy, a value lies on an edge."""
    topic, width = rng.randrange(len(data.TOPICS)), 5 if level == HARD else 10
    low = -data.TOPICS[topic].least // 10 * -10
    edges = [low + width * place for place in range(5)]
    starts = edges[:4] + rng.choices(edges[:4], k=4 + level)
    values = [each + rng.randint(1, width - 1) for each in starts] + rng.sample(edges[1:4], level)
    return [topic, sorted(values) if level == EASY else rng.sample(values, len(values)), edges]


def make_histogram(topic: int, values: list[int], edges: list[int]) -> Exercise:
    counts = [sum(a <= each < b for each in values) for a, b in pairwise(edges)]
    slipped = [sum(a < each <= b for each in values) for a, b in pairwise(edges)]
    answer = Raised(Histogram(edges, counts, data.TOPICS[topic].axis, data.FREQUENCY))
    return Exercise(
        ask=data.about(topic, joined([_("Make a histogram of the data."), EDGE_RULE])),
        given=in_full(values),
        answer=answer,
        steps=[
            data.IN_ORDER.format(values=in_full(sorted(values))),
            _("Count the values in each interval: {heights}", heights=answer.right),
        ],
        step_figures=[answer.solved],
        slips={EDGE_VALUE: slipped} if slipped != counts else {},
        seconds=90,
    )


def draw_bars(level: int, rng: Random) -> list[Any]:
    """Draw a histogram, and the first of the bars that are asked about and how many they are."""
    topic, count = rng.randrange(len(data.TOPICS)), 1 + level
    edges = [data.TOPICS[topic].least + 5 * place for place in range(7)]
    return [
        topic,
        edges,
        [rng.randint(1, 9) for _bar in range(6)],
        rng.randint(0, 6 - count),
        count,
    ]


def read_bars(topic: int, edges: list[int], counts: list[int], first: int, bars: int) -> Exercise:
    low, high, heights = edges[first], edges[first + bars], counts[first : first + bars]
    question = _("How many values are at least {low} but less than {high}?", low=low, high=high)
    return Exercise(
        ask=data.about(topic, joined([EDGE_RULE, question])),
        figure=Histogram(edges, counts, data.TOPICS[topic].axis, data.FREQUENCY),
        answer=Number(sum(heights), COUNT),
        steps=[
            _("Look between {low} and {high} on the number line.", low=low, high=high),
            _("Add the frequencies: {sum}", sum=data.added(heights))
            if bars > 1
            else _("The height of that bar is {count}", count=heights[0]),
        ],
        slips={BARS_COUNTED: bars, ONE_BAR: lambda given: given in heights},
    )


SKILLS = (
    leveled(
        "6.SP.B.4",
        "statistics/dot-plots",
        _("Make a dot plot"),
        [REPEATS_ONCE, GAP_CLOSED],
        make=Variant(draw_dots, make_dot_plot),
    ),
    leveled(
        "6.SP.B.4",
        "statistics/histograms",
        _("Make and read histograms"),
        [EDGE_VALUE, ONE_BAR, BARS_COUNTED],
        make=Variant(draw_binned, make_histogram),
        read=Variant(draw_bars, read_bars),
    ),
)
