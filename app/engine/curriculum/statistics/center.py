"""The mean and the median."""

from random import Random
from typing import Any

from app.engine.curriculum.statistics import data
from app.engine.curriculum.statistics.mistakes import MEAN_OR_MEDIAN, NOT_ORDERED, REPEATS_ONCE
from app.engine.formatting import in_full, plain
from app.engine.messages import _
from app.engine.mistakes import Mistake
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

NOT_DIVIDED = Mistake(
    "total-not-shared", _("The total not divided"), _("Divide by how many values there are.")
)
MEAN_COPIED = Mistake(
    "mean-for-missing-value",
    _("The mean taken for the missing value"),
    _("Use the mean to find the total of all the values first."),
)
ONE_MIDDLE = Mistake(
    "one-middle-value",
    _("Only one of the two middle values taken"),
    _("With an even number of values, the median is halfway between the middle two."),
)


def draw_whole_mean(rng: Random, count: int, width: int) -> list[Any]:
    return drawn(lambda: data.draw_values(rng, count, width), lambda _t, it: sum(it) % count == 0)


def draw_mean(level: int, rng: Random) -> list[Any]:
    """Draw values, and whether they are plotted. An easy mean is whole."""
    if level == EASY:
        return [*draw_whole_mean(rng, rng.randint(4, 5), 12), False]
    if level == MIDDLE:
        return [*data.draw_values(rng, rng.choice([4, 5, 5]), 20), False]
    return [*data.draw_values(rng, 10, 6), True]


def find_mean(topic: int, values: list[int], is_plot: bool) -> Exercise:
    total, once = sum(values), {REPEATS_ONCE: data.mean([*{*values}])} if is_plot else {}
    return Exercise(
        **data.presented(topic, values, _("What is the mean?"), is_plot),
        answer=data.measure(topic, data.mean(values)),
        steps=[
            _("Add all the values: {sum}", sum=data.added(sorted(values) if is_plot else values)),
            _("Divide by how many there are: {sum}", sum=data.divided(total, len(values))),
        ],
        slips={NOT_DIVIDED: total, MEAN_OR_MEDIAN: data.median(values), **once},
        seconds=90,
    )


def draw_missing(level: int, rng: Random) -> list[Any]:
    return draw_whole_mean(rng, rng.randint(4, 6), 14)


def missing_value(topic: int, values: list[int]) -> Exercise:
    *known, missing = values
    mean, total = sum(values) // len(values), sum(values)
    question = _("The mean of all {count} values is {mean}. What is the missing value?")
    return Exercise(
        ask=data.about(topic, question.format(count=len(values), mean=mean)),
        given=in_full([*known, "?"]),
        answer=data.measure(topic, missing),
        steps=[
            _("The mean gives the total: {sum}", sum=f"{len(values)} × {mean} = {total}"),
            _("Add the known values: {sum}", sum=data.added(known)),
            _("The missing value makes up the rest: {sum}", sum=data.taken(total, sum(known))),
        ],
        slips={MEAN_COPIED: mean},
        seconds=90,
    )


def draw_median(level: int, rng: Random) -> list[Any]:
    count = rng.choice([(5, 7), (6, 8), (12, 13, 14, 15)][level])
    return [*data.draw_values(rng, count, 7 if level == HARD else 20), level == HARD]


def find_median(topic: int, values: list[int], is_plot: bool) -> Exercise:
    ordered, median = sorted(values), data.median(values)
    middle = slice((len(values) - 1) // 2, len(values) // 2 + 1)
    slips: dict[Mistake, Any] = {
        MEAN_OR_MEDIAN: data.mean(values),
        ONE_MIDDLE: lambda given: given in ordered[middle],
    }
    if is_plot:
        slips[REPEATS_ONCE] = data.median([*{*values}])
    else:
        slips[NOT_ORDERED] = data.mean(values[middle])
    return Exercise(
        **data.presented(topic, values, _("What is the median?"), is_plot),
        answer=data.measure(topic, median),
        steps=[
            data.IN_ORDER.format(values=in_full(ordered)),
            _(
                "The middle one of the {count} values is {median}",
                count=len(values),
                median=plain(median),
            )
            if len(values) % 2
            else _("Go halfway between the middle two: {sum}", sum=data.averaged(ordered[middle])),
        ],
        slips=slips,
        seconds=60,
    )


SKILLS = (
    leveled(
        "6.SP.B.5c",
        "statistics/mean",
        _("Find the mean"),
        [NOT_DIVIDED, MEAN_OR_MEDIAN, REPEATS_ONCE, MEAN_COPIED],
        find=Variant(draw_mean, find_mean),
        missing=Variant(draw_missing, missing_value, levels=(HARD,)),
    ),
    leveled(
        "6.SP.B.5c",
        "statistics/median",
        _("Find the median"),
        [NOT_ORDERED, MEAN_OR_MEDIAN, ONE_MIDDLE, REPEATS_ONCE],
        find=Variant(draw_median, find_median),
    ),
)
