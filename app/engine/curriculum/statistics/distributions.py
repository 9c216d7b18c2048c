"""How data are distributed: their shape, peaks, outliers and range."""

from random import Random
from typing import Any

from app.engine.curriculum.statistics import data
from app.engine.curriculum.statistics.mistakes import (
    END_FOR_OUTLIER,
    GREATEST_FOR_RANGE,
    HEIGHT_FOR_VALUE,
)
from app.engine.formatting import Exact, plain
from app.engine.messages import Message, Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.graphs import Histogram
from app.engine.quiz.kinds.choose import Choose, ChooseAll
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

SKEW_BY_PEAK = Mistake(
    "skew-by-peak", _("The skew named for the peak"), _("A skew is named for its long, low tail.")
)
MIDDLE_OF_LINE = Mistake(
    "middle-of-the-axis",
    _("The middle of the number line taken for the center"),
    _("The median is the middle dot, wherever it lies on the line."),
)
SHAPES = {
    "symmetric": (_("Symmetric, with one peak"), _("The two sides of the peak nearly match.")),
    "left": (_("Skewed left"), _("A long, low tail stretches to the left of the peak.")),
    "right": (_("Skewed right"), _("A long, low tail stretches to the right of the peak.")),
    "two": (_("Two separate peaks"), _("The frequencies rise, fall, and then rise again.")),
}


def draw_stacks(shape: str, rng: Random) -> list[int]:
    """Draw the seven frequencies of a shape."""
    low, middle, high, peak = sorted(rng.sample(range(1, 8), 4))
    if shape == "symmetric":
        return [low, middle, high, peak, high, middle, low]
    if shape == "two":
        return [low, peak, middle, rng.randint(0, 1), middle, high + 1, low]
    tailed = [high, peak + 1, high, min(middle, 3), min(low, 2), 1, 1]
    return tailed if shape == "right" else tailed[::-1]


def draw_shape(level: int, rng: Random) -> list[Any]:
    shape, form = rng.choice(list(SHAPES)), ("dots", "histogram", "table")[level]
    counts = draw_stacks(shape, rng)
    if shape == "symmetric" and level != EASY:
        counts[rng.choice([1, 5])] += 1
    return [*data.draw_start(rng), counts, shape, form]


def name_shape(topic: int, low: int, counts: list[int], shape: str, form: str) -> Exercise:
    edges, axis = range(low - low % 5, low + 36, 5)[:8], data.TOPICS[topic].axis
    figures: dict[str, Any] = {
        "dots": data.dot_plot(topic, data.stacked(low, counts)),
        "histogram": Histogram(edges, counts, axis, data.FREQUENCY),
        "table": data.frequency_table(topic, low, counts),
    }
    (name, why), turned = SHAPES[shape], {"left": "right", "right": "left"}.get(shape)
    wrong = {SKEW_BY_PEAK: SHAPES[turned][0]} if turned else {}
    return Exercise(
        ask=data.about(topic, _("Which best describes the shape of the data?")),
        figure=figures[form],
        answer=Choose(name, wrong).among(*(each for each, _why in SHAPES.values())),
        steps=[why, _("So the answer is: {answer}", answer=name)],
        step_figures=[figures["dots" if form == "table" else form]],
    )


def draw_outlier(level: int, rng: Random) -> list[Any]:
    """Draw a cluster with one peak, and an outlier, which is the last value."""
    (topic, low), far = data.draw_start(rng), rng.randint(6, 8)
    counts = [1, rng.randint(2, 3), rng.randint(4, 5), rng.randint(1, 3), rng.randint(1, 2)]
    if rng.random() < 0.5:
        return [topic, [*data.stacked(low, counts), low + 4 + far]]
    return [topic, [*data.stacked(low + far, counts), low]]


def draw_feature(level: int, rng: Random) -> list[Any]:
    asked = ["peak", "outlier"] if level == EASY else ["peak", "outlier", "range", "range"]
    return [*draw_outlier(level, rng), rng.choice(asked)]


def other_end(values: list[int]) -> int:
    """Find the least or the greatest value, whichever is not the outlier."""
    return min(values) + max(values) - values[-1]


def findings(values: list[int]) -> dict[str, Text]:
    """Work out each feature of a cluster with an outlier."""
    peak, spread = max(values, key=values.count), data.taken(max(values), min(values))
    return {
        "peak": _("The tallest stack is above {value}", value=peak),
        "outlier": _("One dot lies beyond a wide gap, at {value}", value=values[-1]),
        "range": _("The range is the greatest value minus the least: {sum}", sum=spread),
        "median": _(
            "The middle of the ordered dots is at {value}", value=plain(data.median(values))
        ),
    }


def read_feature(topic: int, values: list[int], asked: str) -> Exercise:
    peak, cluster = max(values, key=values.count), values[:-1]
    question, right, slips = {
        "peak": (_("At what value is the peak?"), peak, {HEIGHT_FOR_VALUE: values.count(peak)}),
        "outlier": (
            _("What value is an outlier?"),
            values[-1],
            {END_FOR_OUTLIER: other_end(values)},
        ),
        "range": (
            _("What is the range?"),
            max(values) - min(values),
            {GREATEST_FOR_RANGE: max(values)},
        ),
    }[asked]
    most = _("Most values form a cluster from {low} to {high}.", low=cluster[0], high=cluster[-1])
    return Exercise(
        **data.presented(topic, values, question, is_plot=True),
        answer=data.measure(topic, right),
        steps=[most, findings(values)[asked]],
        slips=slips,
    )


def draw_claims(level: int, rng: Random) -> list[Any]:
    return [*draw_outlier(level, rng), rng.sample(range(4), rng.randint(1, 3))]


def describe(topic: int, values: list[int], true: list[int]) -> Exercise:
    peak, least, most = max(values, key=values.count), min(values), max(values)
    claims: list[tuple[Message, Exact, Mistake, int]] = [
        (_("The peak is at {value}."), peak, HEIGHT_FOR_VALUE, values.count(peak)),
        (_("The median is {value}."), data.median(values), MIDDLE_OF_LINE, (least + most) // 2),
        (_("The range is {value}."), most - least, GREATEST_FOR_RANGE, most),
        (_("The outlier is {value}."), values[-1], END_FOR_OUTLIER, other_end(values)),
    ]
    rights = [claims[n][0].format(value=plain(claims[n][1])) for n in true]
    wrong = [
        {mistake: claim.format(value=slipped)}
        for n, (claim, right, mistake, slipped) in enumerate(claims)
        if n not in true and slipped != right
    ]
    return Exercise(
        **data.presented(topic, values, _("Which statements are true?"), is_plot=True),
        answer=ChooseAll(rights, *wrong),
        steps=list(findings(values).values()),
    )


SKILLS = (
    leveled(
        "6.SP.A.2",
        "statistics/shape",
        _("Symmetric or skewed data"),
        [SKEW_BY_PEAK],
        shape=Variant(draw_shape, name_shape),
    ),
    leveled(
        "6.SP.A.2",
        "statistics/peaks-and-outliers",
        _("Peaks, outliers and range"),
        [HEIGHT_FOR_VALUE, GREATEST_FOR_RANGE, MIDDLE_OF_LINE, END_FOR_OUTLIER],
        read=Variant(draw_feature, read_feature, levels=(EASY, MIDDLE)),
        describe=Variant(draw_claims, describe, levels=(HARD,)),
    ),
)
