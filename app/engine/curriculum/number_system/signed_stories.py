"""Order and size in stories about temperatures, elevations, balances and times."""

from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.number_system.mistakes import SIGNS_IGNORED, WRONG_SIDE
from app.engine.curriculum.number_system.writing import (
    DECIMALS,
    INTEGERS,
    draw_signed,
    line_around,
    writer_in,
)
from app.engine.formatting import plain, signed
from app.engine.measures.measure import Measure
from app.engine.measures.units import CELSIUS, DOLLAR, SECOND, M
from app.engine.messages import Math, Message, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.number_line import NumberLine
from app.engine.quiz.kinds.choose import Choose, ChooseAll, sign_between
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

MEANING_TURNED = Mistake(
    "meaning-turned",
    _("The inequality read the wrong way"),
    _("The lesser number is the colder, lower, poorer or earlier one."),
)
ORDER_FOR_SIZE = Mistake(
    "order-for-size",
    _("The order of the numbers taken for their size"),
    _("A negative number that is less is farther from 0, so its size is greater."),
)


class Setting(NamedTuple):
    unit: Measure
    facts: Message
    lesser: Message
    """Says what it means that the number of A or of B is the lesser."""
    magnitude: Message
    beyond: Message
    within: Message


SETTINGS = (
    Setting(
        CELSIUS,
        _("It is {a} in town A, and {b} in town B."),
        _("{sum}, so it is colder in town {name}."),
        _("The temperature is {number}. How many degrees from zero is that?"),
        _("Which temperatures are below zero by more than {size}?"),
        _("Which temperatures are below zero by less than {size}?"),
    ),
    Setting(
        M,
        _("Penguin A is at an elevation of {a}, and penguin B is at {b}."),
        _("{sum}, so penguin {name} is lower."),
        _("A diver is at an elevation of {number}. How many meters from sea level is that?"),
        _("Which elevations are under water, at a depth of more than {size}?"),
        _("Which elevations are under water, at a depth of less than {size}?"),
    ),
    Setting(
        DOLLAR,
        _("Account A has a balance of {a}, and account B has {b}."),
        _("{sum}, so account {name} has the lower balance."),
        _("An account has a balance of {number}. How many dollars is the debt?"),
        _("Which balances show a debt of more than {size}?"),
        _("Which balances show a debt of less than {size}?"),
    ),
    Setting(
        SECOND,
        _("A rocket lifts off at time 0. Signal A is sent at {a}, and signal B at {b}."),
        _("{sum}, so signal {name} is sent first."),
        _("A rocket's clock shows {number}. How many seconds are left until liftoff?"),
        _("A rocket lifts off at time 0. Which times are more than {size} before that?"),
        _("A rocket lifts off at time 0. Which times are less than {size} before that?"),
    ),
)


def draw_pair(level: int, rng: Random) -> list[Any]:
    """Draw two numbers, of which the one that is farther from 0 is negative."""
    pair = drawn(
        lambda: draw_signed(DECIMALS if level == HARD else INTEGERS, rng, 2),
        lambda *it: sum(map(Fraction, it)) < 0 and (max(map(Fraction, it)) > 0) == (level == EASY),
    )
    return [rng.randrange(len(SETTINGS)), *pair]


def inequality(wording: int, *stored: str) -> Exercise:
    story, (a, b) = SETTINGS[wording], map(Fraction, stored)
    write = writer_in(story.unit)
    true, false = (
        Math(f"{write(a)} {sign} {write(b)}") for sign in (sign_between(a, b), sign_between(b, a))
    )
    (low, high), say = "AB" if a < b else "BA", story.lesser.format
    wrong = {SIGNS_IGNORED: say(sum=false, name=high), MEANING_TURNED: say(sum=true, name=high)}
    facts = story.facts.format(a=story.unit.of(a), b=story.unit.of(b))
    return Exercise(
        ask=joined([facts, _("Which sentence is true?")]),
        answer=(answer := Choose(say(sum=true, name=low), wrong, say(sum=false, name=low))),
        steps=[
            _("{a} is to the left of {b}.", a=write(min(a, b)), b=write(max(a, b))),
            answer.right,
        ],
        step_figures=[line_around(a, b, points={"A": a, "B": b})],
    )


def draw_sizes(level: int, rng: Random) -> list[Any]:
    """Draw a bound, and five numbers: negative ones on both sides of it, and a positive one.

    Hard ones are decimals, and close to the bound.
    """
    bound, is_beyond = rng.choice([10, 15, 20, 25]), rng.random() < 0.5
    gaps = rng.sample([Fraction(3 * n, 10) if level == HARD else n for n in range(1, 10)], 4)
    sides = [-1, 1, *rng.choices([-1, 1], k=2)]
    numbers = [-bound + side * gap for side, gap in zip(sides, gaps, strict=True)]
    stored = [str(plain(each)) for each in sorted(numbers)]
    positive = bound + rng.randint(1, 9) * (1 if is_beyond else -1)
    return [rng.randrange(len(SETTINGS)), bound, is_beyond, stored, positive]


def by_size(
    wording: int, bound: int, is_beyond: bool, stored: list[str], positive: int
) -> Exercise:
    story, numbers = SETTINGS[wording], [*map(Fraction, stored)]
    write, reach = writer_in(story.unit), 3 if any(each % 1 for each in numbers) else 10
    rights = [each for each in numbers if (each < -bound) == is_beyond]
    wrong = [{ORDER_FOR_SIZE: write(each)} for each in numbers if each not in rights]
    answer = ChooseAll([*map(write, rights)], *wrong, {WRONG_SIDE: signed(positive)})
    less = _("Those are the numbers that are less than {number}.")
    nearer = _("Those are the numbers between {number} and 0.")
    return Exercise(
        ask=(story.beyond if is_beyond else story.within).format(size=story.unit.of(bound)),
        answer=answer,
        steps=[(less if is_beyond else nearer).format(number=signed(-bound)), answer.right],
        step_figures=[NumberLine(-bound - reach, -bound + reach, dots=rights)],
    )


SKILLS = (
    leveled(
        "6.NS.C.7bd",
        "signed/order-stories",
        _("Colder, deeper and more in debt"),
        [SIGNS_IGNORED, MEANING_TURNED, ORDER_FOR_SIZE, WRONG_SIDE],
        inequality=Variant(draw_pair, inequality),
        size=Variant(draw_sizes, by_size, levels=(MIDDLE, HARD)),
    ),
)
