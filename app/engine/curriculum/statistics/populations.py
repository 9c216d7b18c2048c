"""Comparing two populations by the centers and spreads of their samples."""

from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.statistics import data
from app.engine.curriculum.statistics.mistakes import CENTER_OR_SPREAD
from app.engine.formatting import Exact, plain
from app.engine.messages import Message, Text, _, joined, pgettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.plots import BoxPlot, DotPlot
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.number import NUMBER, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled


class Pair(NamedTuple):
    told: Text
    axis: Text
    name: Message
    greater: Text
    varied: Text

    @property
    def names(self) -> list[Text]:
        return [self.name.format(letter=each) for each in "AB"]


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
SMALL_GAP = Mistake(
    "small-gap-trusted",
    _("A small difference trusted"),
    _("Samples vary by chance. A gap much smaller than the spread tells little."),
)
TOTALS_COMPARED = Mistake(
    "totals-compared", _("Totals compared, not means"), _("Divide by how many values there are.")
)
PAIRS = (
    Pair(
        _("Random samples of students at two schools timed their trips, in minutes."),
        data.MINUTES,
        _("School {letter}"),
        _("At which school do trips tend to take longer?"),
        _("At which school do the times vary more?"),
    ),
    Pair(
        _("Random samples of plants from two fields were measured, in centimeters."),
        data.HEIGHT,
        pgettext("on a farm", "Field {letter}"),
        _("In which field do plants tend to be taller?"),
        _("In which field do the heights vary more?"),
    ),
    Pair(
        _("Random samples of fish from two lakes were measured, in centimeters."),
        _("Length (centimeters)"),
        _("Lake {letter}"),
        _("In which lake do fish tend to be longer?"),
        _("In which lake do the lengths vary more?"),
    ),
    Pair(
        _("Random samples of members of two clubs gave their ages, in years."),
        data.AGE,
        _("Club {letter}"),
        _("In which club do members tend to be older?"),
        _("In which club do the ages vary more?"),
    ),
)
TOO_CLOSE = _("Too close to tell")
MEANS_APART = _("Subtract the means: {sum}")
MEDIANS_APART = _("Subtract the medians: {sum}")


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
        "Each has a mean absolute deviation (MAD) of {spread}. How many MADs apart are the means?",
        spread=plain(spread),
    )
    return Exercise(
        ask=joined([pair.told, means if tells_means else "", question]),
        figure=DotPlot(first, across=pair.axis, other=second, names=pair.names),
        steps=[
            means,
            MEANS_APART.format(sum=data.taken(high, low)),
            _("Divide by the spread: {sum}", sum=data.divided(high - low, spread)),
        ],
        **in_spreads(high - low, spread),
    )


def draw_five(rng: Random, median: int, spread: int) -> list[int]:
    lower = median - rng.randint(max(1, spread // 2 - 1), min(spread - 1, spread // 2 + 1))
    whiskers = [spread // 2 + rng.randint(0, 1) for _side in range(2)]
    return [lower - whiskers[0], lower, median, lower + spread, lower + spread + whiskers[1]]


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


def draw_compared(level: int, rng: Random) -> list[Any]:
    """Draw two samples' five numbers. Their medians are far apart or, if hard, may nearly match."""
    is_close, narrow = level == HARD and rng.random() < 0.5, rng.randint(2, 4)
    spreads = rng.sample([6, 7] if is_close else [narrow, 2 * narrow], 2)
    low, gap = rng.randint(20, 30), 1 if is_close else max(spreads) + rng.randint(1, 2)
    fives = [
        draw_five(rng, *it) for it in zip(rng.sample([low, low + gap], 2), spreads, strict=True)
    ]
    return [rng.randrange(len(PAIRS)), fives, not is_close and rng.random() < 0.5, level == EASY]


def compare(place: int, fives: list[list[int]], asks_spread: bool, is_table: bool) -> Exercise:
    pair, medians, spreads = PAIRS[place], [it[2] for it in fives], [it[3] - it[1] for it in fives]
    higher, wider = (pair.names[it[1] > it[0]] for it in (medians, spreads))
    right, other = (wider, higher) if asks_spread else (higher, wider)
    wrong = {CENTER_OR_SPREAD: other} if other != right else {}
    if abs(medians[0] - medians[1]) == 1:
        right, wrong = TOO_CLOSE, {SMALL_GAP: higher}
        why = _("That gap is small beside the spread, so it could be just chance.")
    elif asks_spread:
        why = _("The greater interquartile range shows more variation: {name}", name=right)
    else:
        why = _("That gap is large beside the spread. The greater median: {name}", name=right)
    headings = [pgettext("statistics", "Median"), _("Interquartile range")]
    steps = [
        _(
            "The interquartile ranges are {first} and {second}.",
            first=spreads[0],
            second=spreads[1],
        ),
        *[MEDIANS_APART.format(sum=data.taken(max(medians), min(medians)))] * (not asks_spread),
    ]
    return Exercise(
        ask=joined([pair.told, pair.varied if asks_spread else pair.greater]),
        figure=DataTable([medians, spreads], pair.names, headings)
        if is_table
        else BoxPlot(fives[0], across=pair.axis, other=fives[1], names=pair.names),
        answer=Choose(right, wrong).among(*pair.names, TOO_CLOSE),
        steps=[*steps, why],
    )


def draw_raw(level: int, rng: Random) -> list[Any]:
    """Draw two samples of five. Unless they are hard, their means are whole."""

    def sample(low: int) -> list[Any]:
        return drawn(
            lambda: rng.sample(range(low, low + 9), 5),
            lambda *it: level == HARD or sum(it) % 5 == 0,
        )

    low = rng.randint(10, 25)
    return [rng.randrange(len(PAIRS)), *map(sample, rng.sample([low, low + rng.randint(5, 9)], 2))]


def estimate_gap(place: int, first: list[int], second: list[int]) -> Exercise:
    pair, (low, high) = PAIRS[place], sorted(map(data.mean, [first, second]))
    question = _("Use the samples' means to estimate how far apart the populations' means are.")
    return Exercise(
        ask=joined([pair.told, question]),
        figure=DataTable([[*row] for row in zip(first, second, strict=True)], pair.names),
        answer=Number(high - low, NUMBER),
        steps=[
            *(_("Find the mean: {sum}", sum=data.averaged(each)) for each in (first, second)),
            MEANS_APART.format(sum=data.taken(high, low)),
        ],
        slips={TOTALS_COMPARED: abs(sum(first) - sum(second))},
        seconds=120,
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
    leveled(
        "7.SP.B.4",
        "statistics/compare-populations",
        _("Compare populations from samples"),
        [CENTER_OR_SPREAD, SMALL_GAP, TOTALS_COMPARED],
        compare=Variant(draw_compared, compare),
        gap=Variant(draw_raw, estimate_gap, levels=(MIDDLE, HARD)),
    ),
)
