"""Which measures of center and spread suit the shape of some data."""

from random import Random
from typing import Any

from app.engine.curriculum.statistics import data
from app.engine.curriculum.statistics.distributions import (
    SHAPES,
    draw_outlier,
    draw_stacks,
    findings,
)
from app.engine.formatting import equals, plain
from app.engine.messages import Math, Message, Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

WHICH_IS_PULLED = Mistake(
    "wrong-measure-pulled",
    _("The wrong measure thought to be pulled"),
    _("The mean uses the size of every value. The median and quartiles use only their order."),
)
SHAPE_MISREAD = Mistake(
    "symmetry-misjudged",
    _("The shape misread"),
    _("Fold the plot at its peak. Do the two sides nearly match?"),
)
PULLED_OTHER_WAY = Mistake(
    "pulled-other-way",
    _("The change in the wrong direction"),
    _("An outlier pulls the mean toward itself. Without it, the mean moves back."),
)
BEST_CENTER = (
    _("Mean or median: the data are nearly symmetric."),
    _("The median: a few far values pull the mean."),
    _("The mean: a few far values pull the median."),
)
BEST_SPREAD = (
    _("MAD or IQR: the data are nearly symmetric."),
    _("The IQR: a few far values raise the MAD."),
    _("The MAD: a few far values raise the IQR."),
)
"""Each has what suits symmetric data, what suits other data, and that reason turned around."""
MEAN_MOVES = (
    _("The mean rises. The median stays the same."),
    _("The mean falls. The median stays the same."),
)
MEDIAN_MOVES = (
    _("The median rises. The mean stays the same."),
    _("The median falls. The mean stays the same."),
)


def draw_suited(level: int, rng: Random) -> list[Any]:
    """Draw data that are symmetric, or else have an outlier or, unless they are easy, a skew."""
    uneven = "outlier" if level == EASY else rng.choice(["outlier", "left", "right"])
    shape = rng.choice(["symmetric", uneven])
    topic, values = draw_outlier(level, rng)
    if shape != "outlier":
        values = data.stacked(min(values), draw_stacks(shape, rng))
    return [topic, values, shape, level == HARD]


def suited(topic: int, values: list[int], shape: str, asks_spread: bool) -> Exercise:
    either, resistant, turned = options = BEST_SPREAD if asks_spread else BEST_CENTER
    right, other = (either, resistant) if shape == "symmetric" else (resistant, either)
    question = (
        _("Which suits these data: the mean absolute deviation (MAD) or interquartile range (IQR)?")
        if asks_spread
        else _("Which measure best describes a typical value, and why?")
    )
    return Exercise(
        **data.presented(topic, values, question, is_plot=True),
        answer=Choose(right, {SHAPE_MISREAD: other, WHICH_IS_PULLED: turned}).among(*options),
        steps=[findings(values)[shape] if shape == "outlier" else SHAPES[shape][1], right],
    )


def draw_unmoved(level: int, rng: Random) -> list[Any]:
    """Draw data whose median is the same without their outlier."""
    return drawn(
        lambda: draw_outlier(level, rng),
        lambda topic, values: data.median(values) == data.median(values[:-1]),
    )


def without_outlier(topic: int, values: list[int]) -> Exercise:
    def centers(step: Message, some: list[int]) -> Text:
        mean = Math(f"{sum(some)} ÷ {len(some)} {equals(data.mean(some), 1)}")
        return step.format(median=plain(data.median(some)), sum=mean)

    falls = values[-1] == max(values)
    wrong = {WHICH_IS_PULLED: MEDIAN_MOVES[falls], PULLED_OTHER_WAY: MEAN_MOVES[not falls]}
    return Exercise(
        **data.presented(
            topic, values, _("What happens if the outlier is left out?"), is_plot=True
        ),
        answer=Choose(MEAN_MOVES[falls], wrong).among(*MEAN_MOVES, *MEDIAN_MOVES),
        steps=[
            centers(_("With it, the median is {median} and the mean is: {sum}"), values),
            centers(_("Without it, the median is {median} and the mean is: {sum}"), values[:-1]),
            MEAN_MOVES[falls],
        ],
    )


SKILLS = (
    leveled(
        "6.SP.B.5d",
        "statistics/best-measure",
        _("Choose the best measure"),
        [SHAPE_MISREAD, WHICH_IS_PULLED, PULLED_OTHER_WAY],
        suited=Variant(draw_suited, suited),
        outlier=Variant(draw_unmoved, without_outlier, levels=(MIDDLE, HARD)),
    ),
)
