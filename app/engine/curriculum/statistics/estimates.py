"""Estimates about a population, from one random sample or from many."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.statistics import data
from app.engine.curriculum.statistics.samples import SAMPLE_OR_POPULATION
from app.engine.formatting import in_digits
from app.engine.messages import Math, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.plots import DotPlot
from app.engine.quiz.kinds.notations import LARGE
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.kinds.rounded import Estimate
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

OTHERS_ESTIMATED = Mistake(
    "others-estimated",
    _("The rest of the population estimated"),
    _("Read again which group the question asks about."),
)
ONE_SAMPLE = Mistake(
    "extreme-sample",
    _("Only the most extreme sample used"),
    _("Samples vary by chance. Use what all of them show together."),
)
SURVEYS = (
    (
        _("A school has {whole} students. Of {size} picked at random, {some} walk to school."),
        _("Use the sample to estimate how many of all the students walk."),
        _("Use the sample to estimate how many of all the students do not walk."),
    ),
    (
        _("A farm picked {whole} apples. In a random sample of {size} apples, {some} are bruised."),
        _("Use the sample to estimate how many of all the apples are bruised."),
        _("Use the sample to estimate how many of all the apples are not bruised."),
    ),
    (
        _(
            "You pick {size} library books at random, and {some} are novels. "
            "The library has {whole} books."
        ),
        _("Use the sample to estimate how many of all the books are novels."),
        _("Use the sample to estimate how many of all the books are not novels."),
    ),
    (
        _(
            "In a random poll, {some} of {size} voters want a new park. "
            "The town has {whole} voters."
        ),
        _("Use the sample to estimate how many of all the voters want the park."),
        _("Use the sample to estimate how many of all the voters do not want the park."),
    ),
)
SCALE_UP = _("Expect the same share of the population: {sum}")


def draw_survey(level: int, rng: Random) -> list[Any]:
    """Draw a survey. Only an easy population is sure to be a multiple of its sample."""

    def draw() -> list[Any]:
        size = rng.choice([20, 50] if level == EASY else [25, 40, 50, 60, 80])
        whole = size * rng.choice([10, 20, 30]) if level == EASY else rng.randrange(400, 2000, 50)
        return [whole, size, rng.randint(3, size * 2 // 5)]

    numbers = drawn(draw, lambda whole, size, some: whole * some % size == 0)
    return [rng.randrange(len(SURVEYS)), *numbers, level == HARD]


def scaled(some: int, size: int, whole: int) -> Math:
    return Math(f"{some}/{size} × {in_digits(whole)} = {in_digits(Fraction(some * whole, size))}")


def estimate(story: int, whole: int, size: int, some: int, asks_rest: bool) -> Exercise:
    told, counted = SURVEYS[story][0], size - some if asks_rest else some
    right, question = whole * counted // size, SURVEYS[story][1 + asks_rest]
    return Exercise(
        ask=joined([told.format(whole=in_digits(whole), size=size, some=some), question]),
        answer=Number(right, LARGE),
        steps=[
            *[_("Count the rest of the sample: {sum}", sum=data.taken(size, some))] * asks_rest,
            _("The share in the sample is {fraction}.", fraction=f"{counted}/{size}"),
            SCALE_UP.format(sum=scaled(counted, size, whole)),
        ],
        slips={SAMPLE_OR_POPULATION: counted, OTHERS_ESTIMATED: whole - right},
        seconds=75,
    )


def draw_samples(level: int, rng: Random) -> list[Any]:
    """Draw what some samples found, which is symmetric, their size and that of the population."""
    size, near, far = rng.choice([20, 25, 50]), rng.randint(2, 3), rng.randint(1, 2)
    found = data.stacked(rng.randint(3, size // 2 - 3), [1, far, near, 4, near, far, 1])
    return [found, size, rng.randrange(400, 1000, 100), level == HARD and rng.random() < 0.7]


def many_samples(found: list[int], size: int, whole: int, asks_spread: bool) -> Exercise:
    told = _(
        "A jar holds {whole} beads. Each student takes {size} at random, "
        "counts the red ones, and puts them back."
    )
    each, least, middle, most = whole // size, found[0], found[len(found) // 2], found[-1]
    shown = DotPlot(found, across=_("Red beads in a sample"))
    told = told.format(whole=whole, size=size)
    if asks_spread:
        question = _(
            "Each uses their sample to estimate the red beads in the jar. "
            "How far apart are the highest and lowest estimates?"
        )
        return Exercise(
            ask=joined([told, question]),
            figure=shown,
            answer=Number((most - least) * each, LARGE),
            steps=[
                _("The highest estimate: {sum}", sum=scaled(most, size, whole)),
                _("The lowest estimate: {sum}", sum=scaled(least, size, whole)),
                data.taken(most * each, least * each),
            ],
            slips={SAMPLE_OR_POPULATION: most - least},
            seconds=90,
        )
    return Exercise(
        ask=joined([told, _("Estimate how many red beads are in the jar.")]),
        figure=shown,
        answer=Estimate(middle * each, (middle - 1) * each, (middle + 1) * each),
        steps=[
            _("The samples vary, but their center is {value}.", value=middle),
            SCALE_UP.format(sum=scaled(middle, size, whole)),
        ],
        slips={SAMPLE_OR_POPULATION: middle, ONE_SAMPLE: most * each},
        seconds=90,
    )


SKILLS = (
    leveled(
        "7.SP.A.2",
        "statistics/estimate-from-samples",
        _("Estimate from random samples"),
        [SAMPLE_OR_POPULATION, OTHERS_ESTIMATED, ONE_SAMPLE],
        one=Variant(draw_survey, estimate),
        many=Variant(draw_samples, many_samples, levels=(MIDDLE, HARD)),
    ),
)
