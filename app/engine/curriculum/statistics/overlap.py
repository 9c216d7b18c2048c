"""How far apart two data sets are, as a multiple of their spread."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.statistics import data
from app.engine.curriculum.statistics.populations import (
    MEANS_APART,
    MEDIANS_APART,
    PAIRS,
    draw_five,
)
from app.engine.formatting import Exact, plain
from app.engine.messages import _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.plots import BoxPlot, DotPlot
from app.engine.quiz.kinds.number import NUMBER, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

GAP_ONLY = Mistake(
    "gap-not-divided",
    _("Only the difference found"),
    _("Divide the difference between the centers by the measure of spread."),
)
DIVIDED_BACKWARD = Mistake(
    "spread-divided-by-gap",
    _("The spread divided by the difference"),
    _("Ask how many times the spread fits into the difference."),
)


def in_spreads(gap: Exact, spread: Exact) -> dict[str, Any]:
    """Ask how many spreads make a gap, as an exercise's answer, slips and note."""
    times = Fraction(gap) / spread
    return {
        "answer": Number(times, NUMBER),
        "slips": {GAP_ONLY: gap} | ({DIVIDED_BACKWARD: 1 / times} if times != 1 else {}),
        "note": _("The larger this multiple is, the less the two data sets overlap."),
        "seconds": 90,
    }


def draw_dots(level: int, rng: Random) -> list[Any]:
    """Draw two symmetric sets with one mean absolute deviation. Easy ones have their means told."""
    total, gap = rng.choice([(6, 3), (6, 6), (6, 9), (8, 4), (8, 6), (8, 8), (10, 5), (10, 10)])
    if level != EASY and rng.random() < 0.4:
        total, gap = 8, rng.choice([1, 3, 5, 7])
    low, sets = rng.randint(14, 30), []
    for center in rng.sample([low, low + gap], 2):
        half = drawn(
            lambda: rng.choices(range(5), k=4), lambda *it: sum(it) == total and min(it) < 2
        )
        sets.append([center + side * each for each in half for side in (-1, 1)])
    return [rng.randrange(len(PAIRS)), *sets, level == EASY]


def means_apart(place: int, first: list[int], second: list[int], tells_means: bool) -> Exercise:
    pair, spread = PAIRS[place], data.mean(data.distances(first))
    low, high = sorted(map(data.mean, [first, second]))
    means = _("The means are {low} and {high}.", low=plain(low), high=plain(high))
    question = _(
        "Each sample has a mean absolute deviation (MAD) of {spread}. "
        "How many MADs apart are the means?",
        spread=plain(spread),
    )
    return Exercise(
        ask=joined([pair.told, means if tells_means else "", question]),
        figure=DotPlot(first, across=pair.axis, other=second, names=pair.names),
        steps=[
            means
            if tells_means
            else joined([_("A symmetric plot balances at its middle."), means]),
            MEANS_APART.format(sum=data.taken(high, low)),
            _("Divide by the spread: {sum}", sum=data.divided(high - low, spread)),
        ],
        **in_spreads(high - low, spread),
    )


def draw_boxes(level: int, rng: Random) -> list[Any]:
    spread, low = rng.choice([2, 4, 4, 6]), rng.randint(18, 30)
    medians = rng.sample([low, low + spread // 2 * rng.choice([1, 3, 4])], 2)
    return [rng.randrange(len(PAIRS)), *(draw_five(rng, each, spread) for each in medians)]


def medians_apart(place: int, first: list[int], second: list[int]) -> Exercise:
    pair, spread, (low, high) = PAIRS[place], first[3] - first[1], sorted([first[2], second[2]])
    return Exercise(
        ask=joined([pair.told, _("How many interquartile ranges apart are the medians?")]),
        figure=BoxPlot(first, across=pair.axis, other=second, names=pair.names),
        steps=[
            _("Both boxes have the same length: {sum}", sum=data.taken(first[3], first[1])),
            MEDIANS_APART.format(sum=data.taken(high, low)),
            _("Divide by the spread: {sum}", sum=data.divided(high - low, spread)),
        ],
        **in_spreads(high - low, spread),
    )


SKILLS = (
    leveled(
        "7.SP.B.3",
        "statistics/overlap",
        _("Measure the gap between data sets"),
        [GAP_ONLY, DIVIDED_BACKWARD],
        means=Variant(draw_dots, means_apart, levels=(EASY, MIDDLE)),
        medians=Variant(draw_boxes, medians_apart, levels=(HARD,)),
    ),
)
