"""Using the equation of a fitted line: what its numbers mean, and what it predicts."""

from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from app.engine.algebra import linear
from app.engine.curriculum.statistics import data
from app.engine.curriculum.statistics.scatter import TRENDS
from app.engine.formatting import plain, signed, term
from app.engine.measures.measure import Measure
from app.engine.measures.units import CM, HOUR, PERCENT, WEEK, YEAR
from app.engine.messages import Math, Message, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.trends import ScatterPlot
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled


class Model(NamedTuple):
    told: Text
    rate: Message
    start: Message
    find_y: Message
    find_x: Message
    slopes: tuple[int, ...]
    """In halves."""
    intercepts: range
    x_unit: Measure
    y_unit: Measure | None = None


SLOPE_OR_INTERCEPT = Mistake(
    "model-slope-or-intercept",
    _("Slope and intercept mixed up"),
    _("The slope multiplies x, and is a rate. The intercept is the value when x is 0."),
)
START_LEFT_OUT = Mistake(
    "model-intercept-left-out",
    _("The intercept left out"),
    _("The value starts at the intercept, and changes from there."),
)
X_OR_Y = Mistake(
    "model-x-or-y",
    _("The number put in for the wrong letter"),
    _("Check which quantity is x and which is y."),
)
MODELS = (
    Model(
        _("This model gives a plant's height y, in centimeters, after x weeks."),
        _("It grows about {number} centimeters each week."),
        _("It was about {number} centimeters tall at the start."),
        _("Predict its height after {number} weeks."),
        _("After how many weeks does the model predict {number} centimeters?"),
        (4, 5, 6, 7, 8),
        range(5, 13),
        WEEK,
        CM,
    ),
    Model(
        _("This model gives a student's test score y after x hours of study."),
        _("Each extra hour goes with about {number} more points."),
        _("With no study, the score is about {number} points."),
        _("Predict the score after {number} hours of study."),
        _("For how many hours does the model predict a score of {number}?"),
        (5, 6, 7, 8, 9),
        range(38, 52),
        HOUR,
    ),
    Model(
        _("This model gives a car's value y, in thousands of dollars, when it is x years old."),
        _("It loses about {number} thousand dollars each year."),
        _("It was worth about {number} thousand dollars when new."),
        _("Predict its value after {number} years, in thousands of dollars."),
        _("At what age does the model predict a value of {number} thousand dollars?"),
        (-3, -4, -5),
        range(27, 36),
        YEAR,
    ),
    Model(
        _("This model gives a phone's charge y, in percent, after x hours of use."),
        _("The charge drops about {number} percentage points each hour."),
        _("The charge was about {number} percent at the start."),
        _("Predict the charge after {number} hours."),
        _("After how many hours does the model predict a charge of {number} percent?"),
        (-12, -13, -14, -15, -16),
        range(85, 96),
        HOUR,
        PERCENT,
    ),
)
"""One for each of the scatter plots' trends."""


def draw_model(level: int, rng: Random) -> list[Any]:
    """Draw a story, its slope in halves, its intercept, and how far its points are off the line."""
    model = MODELS[place := rng.randrange(len(MODELS))]
    halves = rng.choice([n for n in model.slopes if level != EASY or n % 2 == 0])
    reach = max(2, abs(halves) // 3)
    off = rng.sample([-reach, -reach, -1, -1, 0, 1, 1, reach, reach], 9)
    return [place, halves, rng.choice(model.intercepts), off]


def modeled(question: Text, place: int, halves: int, start: int, off: list[int]) -> dict[str, Any]:
    """Show a model with its data, as an exercise's first arguments."""
    slope, trend = Fraction(halves, 2), TRENDS[place]
    points = [(x, start + halves * x // 2 + y) for x, y in enumerate(off, 1)]
    return {
        "ask": joined([MODELS[place].told, question]),
        "given": f"y = {linear(slope, start, decimal=True)}",
        "figure": ScatterPlot(points, trend.across, trend.up, (slope, start)),
        "seconds": 75,
    }


def draw_meaning(level: int, rng: Random) -> list[Any]:
    return [draw_model(level, rng), rng.random() < 0.5]


def meaning(numbers: list[Any], asks_slope: bool) -> Exercise:
    place, halves, start, _off = numbers
    model, rate = MODELS[place], plain(Fraction(abs(halves), 2))
    true = model.start.format(number=start), model.rate.format(number=rate)
    false = model.start.format(number=rate), model.rate.format(number=start)
    if asks_slope:
        question = _("What does the slope mean?")
        step = _(
            "The slope is {number}: the change in y when x goes up by 1.",
            number=signed(Fraction(halves, 2)),
        )
    else:
        question = _("What does the y-intercept mean?")
        step = _("The y-intercept is {number}: the value of y when x is 0.", number=start)
    return Exercise(
        **modeled(question, *numbers),
        answer=Choose(true[asks_slope], *true, *false),
        steps=[step, true[asks_slope]],
        slips={SLOPE_OR_INTERCEPT: lambda given: True},
    )


def draw_prediction(level: int, rng: Random) -> list[Any]:
    return [draw_model(level, rng), rng.randint(2, 9)]


def predict_y(numbers: list[Any], x: int) -> Exercise:
    place, halves, start, _off = numbers
    slope, change = Fraction(halves, 2), Fraction(halves * x, 2)
    return Exercise(
        **modeled(MODELS[place].find_y.format(number=x), *numbers),
        answer=data.amount(change + start, MODELS[place].y_unit),
        steps=[
            _(
                "Put {number} in for x: {sum}",
                number=x,
                sum=Math(f"y = {signed(slope)} × {x} + {start}"),
            ),
            f"{signed(change)} + {start} = {plain(change + start)}",
        ],
        slips={START_LEFT_OUT: abs(change), SLOPE_OR_INTERCEPT: start * x + slope},
    )


def predict_x(numbers: list[Any], x: int) -> Exercise:
    place, halves, start, _off = numbers
    slope, y = Fraction(halves, 2), Fraction(halves * x, 2) + start
    equation = Math(f"{plain(y)} = {linear(slope, start, decimal=True)}")
    return Exercise(
        **modeled(MODELS[place].find_x.format(number=plain(y)), *numbers),
        answer=data.amount(x, MODELS[place].x_unit),
        steps=[
            _("Put {number} in for y: {sum}", number=plain(y), sum=equation),
            _(
                "Subtract the intercept: {sum}",
                sum=Math(f"{plain(y)} − {start} = {signed(y - start)}"),
            ),
            _(
                "Divide by the slope: {sum}",
                sum=Math(f"{signed(y - start)} ÷ {term(slope).replace('-', '−')} = {x}"),
            ),
        ],
        slips={X_OR_Y: slope * y + start, START_LEFT_OUT: abs(y / slope)},
    )


SKILLS = (
    leveled(
        "8.SP.A.3",
        "statistics/linear-models",
        _("Predict with a line of fit"),
        [SLOPE_OR_INTERCEPT, START_LEFT_OUT, X_OR_Y],
        meaning=Variant(draw_meaning, meaning),
        y=Variant(draw_prediction, predict_y, levels=(EASY, MIDDLE)),
        x=Variant(draw_prediction, predict_x, levels=(HARD,)),
    ),
)
