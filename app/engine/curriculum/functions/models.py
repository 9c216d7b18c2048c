"""Linear functions that model a story, and what their numbers mean in it."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from app.engine.algebra import linear, sum_of
from app.engine.curriculum.functions.lines import Linear
from app.engine.curriculum.functions.mistakes import (
    FIRST_AS_START,
    RATE_OR_START,
    RATE_SIGN,
    RUN_IGNORED,
)
from app.engine.formatting import signed
from app.engine.measures.measure import Measure
from app.engine.measures.units import CM, DOLLAR, LITER, M
from app.engine.messages import Message, Text, _, joined
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.equation import Equation
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled


class LinearStory(NamedTuple):
    letters: Text
    """Says what x and y stand for."""
    told: Message
    rate_means: Text
    start_means: Text
    total_means: Text
    unit: Measure
    rates: Sequence[int]
    starts: Sequence[int]


STORIES = (
    LinearStory(
        _("Renting a bike for x hours costs y dollars."),
        _("There is a fee of {start}, plus {rate} for each hour."),
        _("The cost of each extra hour"),
        _("The fee before any riding"),
        _("The cost of the whole ride"),
        DOLLAR,
        range(3, 9),
        range(9, 16),
    ),
    LinearStory(
        _("After x weeks, a plant is y centimeters tall."),
        _("It grows {rate} each week, from a height of {start}."),
        _("How much it grows each week"),
        _("Its height at the start"),
        _("Its height at the end"),
        CM,
        range(2, 6),
        range(6, 21),
    ),
    LinearStory(
        _("After x minutes, a tank holds y liters."),
        _("It starts with {start}, and loses {rate} each minute."),
        _("The change in the water each minute"),
        _("The water in the tank at the start"),
        _("The minutes until the tank is empty"),
        LITER,
        range(-12, -3),
        range(120, 310, 20),
    ),
    LinearStory(
        _("After x seconds, an elevator is y meters above the ground."),
        _("It goes down {rate} each second, from a height of {start}."),
        _("The change in its height each second"),
        _("Its height at the start"),
        _("The seconds until it reaches the ground"),
        M,
        range(-4, -1),
        range(45, 125, 5),
    ),
)
"""A story's place is stored."""
WRITE = _("Write an equation for y.")


def draw_story(level: int, rng: Random) -> list[Any]:
    """Draw a story, its rate and its initial value. In an easy one, y rises."""
    at = rng.randrange(2 if level == EASY else len(STORIES))
    return [at, rng.choice(STORIES[at].rates), rng.choice(STORIES[at].starts)]


def from_words(at: int, rate: int, start: int) -> Exercise:
    story, line = STORIES[at], Linear(rate, 1, start)
    told = story.told.format(rate=story.unit.of(abs(rate)), start=story.unit.of(start))
    return Exercise(
        ask=joined([story.letters, told, WRITE]),
        answer=Equation(line.equation),
        steps=[
            _(
                "Each time x grows by 1, y changes by {rate}. That is the rate of change.",
                rate=signed(rate),
            ),
            _("When x is 0, y is {start}. That is the initial value.", start=start),
            _("So {sum}", sum=line.equation),
        ],
        slips={
            RATE_OR_START: f"y = {linear(start, rate)}",
            RATE_SIGN: f"y = {linear(-rate, start)}",
        },
        seconds=60,
    )


def draw_values(level: int, rng: Random) -> list[Any]:
    """Draw a story, and the first x and the step of its table. A hard table has two columns."""
    return [
        *draw_story(level, rng),
        rng.randint(1, 3),
        rng.randint(2, 3),
        2 if level == HARD else 3,
    ]


def from_values(at: int, rate: int, start: int, first: int, run: int, count: int) -> Exercise:
    line = Linear(rate * run, run, start)
    return Exercise(
        ask=joined([STORIES[at].letters, _("The rate of change is constant."), WRITE]),
        figure=line.table(first, count),
        answer=Equation(line.equation),
        steps=[line.rate_step(first), line.start_step(first), _("So {sum}", sum=line.equation)],
        slips={
            FIRST_AS_START: f"y = {linear(rate, line.at(first))}",
            RUN_IGNORED: f"y = {linear(line.rise, start)}",
            RATE_OR_START: f"y = {linear(start, rate)}",
            RATE_SIGN: f"y = {linear(-rate, start)}",
        },
        seconds=120,
    )


def draw_meaning(level: int, rng: Random) -> list[Any]:
    """Draw a story, whether its rate is asked about, and whether its equation is turned around."""
    return [*draw_story(level, rng), rng.random() < 0.5, level != EASY and rng.random() < 0.5]


def meaning(at: int, rate: int, start: int, is_rate: bool, is_turned: bool) -> Exercise:
    story, number = STORIES[at], signed(rate if is_rate else start)
    right, wrong = (story.rate_means, story.start_means)[:: 1 if is_rate else -1]
    role = (
        _("{number} multiplies x, so it is the rate of change.")
        if is_rate
        else _("{number} is y when x is 0, so it is the initial value.")
    )
    return Exercise(
        ask=joined([story.letters, _("What does {number} stand for?", number=number)]),
        given=f"y = {sum_of(start, (rate, 'x')) if is_turned else linear(rate, start)}",
        answer=Choose(right, {RATE_OR_START: wrong}, story.total_means),
        steps=[role.format(number=number), right],
    )


SKILLS = (
    leveled(
        "8.F.B.4",
        "functions/stories",
        _("Linear functions in stories"),
        [RATE_OR_START, RATE_SIGN, FIRST_AS_START, RUN_IGNORED],
        words=Variant(draw_story, from_words, (EASY, MIDDLE)),
        meaning=Variant(draw_meaning, meaning, (EASY, MIDDLE)),
        values=Variant(draw_values, from_values, (MIDDLE, HARD)),
    ),
)
