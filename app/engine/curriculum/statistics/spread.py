"""Measures of variation, and how they differ from measures of center."""

from random import Random
from typing import Any

from app.engine.curriculum.statistics import data
from app.engine.curriculum.statistics.box_plots import draw_box
from app.engine.curriculum.statistics.center import NOT_DIVIDED, draw_whole_mean
from app.engine.curriculum.statistics.mistakes import CENTER_OR_SPREAD, NOT_ORDERED
from app.engine.formatting import in_full, plain
from app.engine.measures.units import YEAR
from app.engine.messages import Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.plots import BoxPlot, DotPlot
from app.engine.quiz.kinds.choose import Choose, ChooseAll
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

WHOLE_RANGE = Mistake(
    "range-for-iqr",
    _("The range of all the values found"),
    _("The interquartile range goes only from the first quartile to the third."),
)
SIGNS_KEPT = Mistake(
    "deviations-canceled",
    _("Values below the mean counted as negative"),
    _("A distance is never negative, so the distances can't cancel."),
)
ZERO_LEFT_OUT = Mistake(
    "zero-distance-left-out",
    _("A distance of 0 left out"),
    _("A value that equals the mean still counts as one of the values."),
)
FIND_IQR = _("What is the interquartile range?")
SUBTRACT_QUARTILES = _("Subtract the first quartile from the third: {sum}")
CENTERS_AND_SPREADS = (
    _("The mean and the median each give one typical value. They measure center."),
    _("The range, interquartile range and mean absolute deviation measure how values vary."),
)
DIFFERENCES = (
    _("Different centers, the same spread"),
    _("The same center, different spreads"),
    _("Different centers and different spreads"),
)


def draw_measures(level: int, rng: Random) -> list[Any]:
    """Draw data, the places of some measures of both kinds, and which kind is asked for."""
    topic, values = drawn(
        lambda: data.draw_for_quartiles(rng, 10, 14), lambda _topic, it: sum(it) % 5 == 0
    )
    centers = rng.sample(range(2), rng.randint(1, 2))
    shown = centers + rng.sample(range(2, 5), 3 + level - len(centers))
    return [topic, values, shown, rng.random() < 0.5]


def sort_measures(topic: int, values: list[int], shown: list[int], asks_spread: bool) -> Exercise:
    least, lower, median, upper, most = data.five_numbers(values)
    facts = [
        _("The mean is {value}.", value=plain(data.mean(values))),
        _("The median is {value}.", value=plain(median)),
        _("The range is {value}.", value=plain(most - least)),
        _("The interquartile range is {value}.", value=plain(upper - lower)),
        _(
            "The mean absolute deviation is {value}.",
            value=plain(data.mean(data.distances(values))),
        ),
    ]
    rights = [facts[n] for n in shown if (n >= 2) == asks_spread]
    wrong = [{CENTER_OR_SPREAD: facts[n]} for n in shown if facts[n] not in rights]
    question = (
        _("Which facts tell how much the values vary?")
        if asks_spread
        else _("Which facts tell what a typical value is?")
    )
    return Exercise(
        **data.presented(topic, values, question, is_plot=True),
        answer=(answer := ChooseAll(rights, *wrong)),
        steps=[*CENTERS_AND_SPREADS, _("So the answer is: {answer}", answer=answer.right)],
    )


def draw_two(level: int, rng: Random) -> list[Any]:
    """Draw two symmetric sets, and the place of what tells them apart."""
    (topic, low), differs = data.draw_start(rng), rng.randrange(3)
    centers = [low + 5, low + 5 + (differs != 1) * rng.randint(3, 5)]
    reaches = rng.sample([2, rng.randint(4, 5)], 2) if differs else [rng.randint(2, 4)] * 2
    sets = [
        [center + side * each for each in (0, 1, reach // 2, reach) for side in (-1, 1)]
        for center, reach in zip(rng.sample(centers, 2), reaches, strict=True)
    ]
    return [topic, *sets, differs]


def tell_apart(topic: int, first: list[int], second: list[int], differs: int) -> Exercise:
    def measured(letter: str, values: list[int]) -> Text:
        step = _("In plot {letter}, the median is {median} and the range is {range}.")
        median, spread = plain(data.median(values)), max(values) - min(values)
        return step.format(letter=letter, median=median, range=spread)

    wrong = {CENTER_OR_SPREAD: DIFFERENCES[1 - differs]} if differs < 2 else {}
    return Exercise(
        ask=_("How do the two data sets compare?"),
        figure=DotPlot(first, across=data.TOPICS[topic].axis, other=second, names=["A", "B"]),
        answer=(answer := Choose(DIFFERENCES[differs], wrong).among(*DIFFERENCES)),
        steps=[
            measured("A", first),
            measured("B", second),
            _("So the answer is: {answer}", answer=answer.right),
        ],
    )


def draw_shift(level: int, rng: Random) -> list[Any]:
    return [rng.randint(10, 14), rng.randint(3, 7), rng.randint(2, 6), rng.random() < 0.5]


def years_later(mean: int, spread: int, years: int, asks_spread: bool) -> Exercise:
    told = _("The ages of some cousins have a mean of {mean} years and a range of {range} years.")
    if asks_spread:
        question = _("What will the range be in {years} years?", years=years)
        right, wrong = spread, spread + years
        step = _("The gaps between them stay the same, so the range is still {range}", range=spread)
    else:
        question = _("What will the mean be in {years} years?", years=years)
        right, wrong = mean + years, mean
        step = _("The center moves with them: {sum}", sum=data.added([mean, years]))
    return Exercise(
        ask=joined([told.format(mean=mean, range=spread), question]),
        answer=Quantity(right, YEAR),
        steps=[_("Every age goes up by {years}.", years=years), step],
        slips={CENTER_OR_SPREAD: wrong},
    )


def iqr_of_box(topic: int, five: list[int]) -> Exercise:
    return Exercise(
        ask=data.about(topic, FIND_IQR),
        figure=BoxPlot(five, across=data.TOPICS[topic].axis),
        answer=data.measure(topic, five[3] - five[1]),
        steps=[
            _("The box starts at the first quartile: {value}", value=five[1]),
            _("It ends at the third quartile: {value}", value=five[3]),
            SUBTRACT_QUARTILES.format(sum=data.taken(five[3], five[1])),
        ],
        slips={WHOLE_RANGE: five[4] - five[0], CENTER_OR_SPREAD: five[2]},
    )


def draw_iqr(level: int, rng: Random) -> list[Any]:
    count = rng.choice([(6,), (7, 10), (11, 14)][level])
    topic, values = data.draw_for_quartiles(rng, count, 9 if count == 14 else 20)
    return [topic, sorted(values) if level == EASY else values, count == 14]


def find_iqr(topic: int, values: list[int], is_plot: bool) -> Exercise:
    least, lower, median, upper, most = data.five_numbers(values)
    slips = {WHOLE_RANGE: most - least, CENTER_OR_SPREAD: median}
    if not is_plot and values != sorted(values):
        slips[NOT_ORDERED] = abs(values[-(len(values) // 4) - 1] - values[len(values) // 4])
    return Exercise(
        **data.presented(topic, values, FIND_IQR, is_plot),
        answer=data.measure(topic, upper - lower),
        steps=[
            *data.quartile_steps(values),
            SUBTRACT_QUARTILES.format(sum=data.taken(upper, lower)),
        ],
        slips=slips,
        seconds=90,
    )


def draw_mad(level: int, rng: Random) -> list[Any]:
    """Draw values with a whole mean, which is told if they are easy. Hard ones are plotted."""
    count = rng.choice([(4,), (4, 5), (8, 10)][level])
    return [*draw_whole_mean(rng, count, 8 if level == HARD else 14), level == EASY, level == HARD]


def find_mad(topic: int, values: list[int], tells_mean: bool, is_plot: bool) -> Exercise:
    listed = sorted(values) if is_plot else values
    mean, apart = data.mean(values), data.distances(listed)
    told = _("The mean is {value}.", value=plain(mean)) if tells_mean else ""
    question = joined([told, _("What is the mean absolute deviation?")])
    no_zeros = {ZERO_LEFT_OUT: data.mean([*filter(None, apart)])} if 0 in apart else {}
    return Exercise(
        **data.presented(topic, values, question, is_plot),
        answer=data.measure(topic, data.mean(apart)),
        steps=[
            told or _("Find the mean: {sum}", sum=data.averaged(listed)),
            _("Find each value's distance from the mean: {distances}", distances=in_full(apart)),
            _("Find the mean of those distances: {sum}", sum=data.averaged(apart)),
        ],
        slips={SIGNS_KEPT: 0, NOT_DIVIDED: sum(apart), CENTER_OR_SPREAD: mean, **no_zeros},
        seconds=120,
    )


SKILLS = (
    leveled(
        "6.SP.B.5c",
        "statistics/interquartile-range",
        _("Find the interquartile range"),
        [WHOLE_RANGE, CENTER_OR_SPREAD, NOT_ORDERED],
        box=Variant(lambda level, rng: draw_box(level, rng)[:2], iqr_of_box, levels=(EASY,)),
        find=Variant(draw_iqr, find_iqr),
    ),
    leveled(
        "6.SP.B.5c",
        "statistics/mean-absolute-deviation",
        _("Find the mean absolute deviation"),
        [SIGNS_KEPT, NOT_DIVIDED, CENTER_OR_SPREAD, ZERO_LEFT_OUT],
        find=Variant(draw_mad, find_mad),
    ),
    leveled(
        "6.SP.A.3",
        "statistics/center-or-spread",
        _("Tell center from spread"),
        [CENTER_OR_SPREAD],
        sort=Variant(draw_measures, sort_measures, levels=(EASY, MIDDLE)),
        plots=Variant(draw_two, tell_apart, levels=(MIDDLE, HARD)),
        later=Variant(draw_shift, years_later, levels=(HARD,)),
    ),
)
