"""Comparing two populations by the centers and spreads of their samples."""

from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.statistics import data
from app.engine.curriculum.statistics.mistakes import CENTER_OR_SPREAD
from app.engine.measures.measure import Measure
from app.engine.measures.units import CM, MINUTE, YEAR
from app.engine.messages import Message, Text, _, joined, pgettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.plots import BoxPlot
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.settings import LABELED


class Pair(NamedTuple):
    told: Text
    axis: Text
    unit: Measure
    name: Message
    greater: Text
    varied: Text

    @property
    def names(self) -> list[Text]:
        return [self.name.format(letter=each) for each in "AB"]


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
        MINUTE,
        _("School {letter}"),
        _("At which school do trips tend to take longer?"),
        _("At which school do the times vary more?"),
    ),
    Pair(
        _("Random samples of plants from two fields were measured, in centimeters."),
        data.HEIGHT,
        CM,
        pgettext("on a farm", "Field {letter}"),
        _("In which field do plants tend to be taller?"),
        _("In which field do the heights vary more?"),
    ),
    Pair(
        _("Random samples of fish from two lakes were measured, in centimeters."),
        _("Length (centimeters)"),
        CM,
        _("Lake {letter}"),
        _("In which lake do fish tend to be longer?"),
        _("In which lake do the lengths vary more?"),
    ),
    Pair(
        _("Random samples of members of two clubs gave their ages, in years."),
        data.AGE,
        YEAR,
        _("Club {letter}"),
        _("In which club do members tend to be older?"),
        _("In which club do the ages vary more?"),
    ),
)
TOO_CLOSE = _("Too close to tell")
MEANS_APART = _("Subtract the means: {sum}")
MEDIANS_APART = _("Subtract the medians: {sum}")


def draw_five(rng: Random, median: int, spread: int) -> list[int]:
    lower = median - rng.randint(max(1, spread // 2 - 1), min(spread - 1, spread // 2 + 1))
    whiskers = [spread // 2 + rng.randint(0, 1) for _side in range(2)]
    return [lower - whiskers[0], lower, median, lower + spread, lower + spread + whiskers[1]]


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
        answer=Quantity(high - low, pair.unit),
        steps=[
            _("Find the mean of each sample."),
            *(
                LABELED.format(label=name, value=data.averaged(each))
                for name, each in zip(pair.names, (first, second), strict=True)
            ),
            MEANS_APART.format(sum=data.taken(high, low)),
        ],
        slips={TOTALS_COMPARED: abs(sum(first) - sum(second))},
        seconds=120,
    )


SKILLS = (
    leveled(
        "7.SP.B.4",
        "statistics/compare-populations",
        _("Compare populations from samples"),
        [CENTER_OR_SPREAD, SMALL_GAP, TOTALS_COMPARED],
        compare=Variant(draw_compared, compare),
        gap=Variant(draw_raw, estimate_gap, levels=(MIDDLE, HARD)),
    ),
)
