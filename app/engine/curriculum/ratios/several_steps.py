"""Percent change, percent error, and ratio stories that take a further step."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.number_system.writing import worked
from app.engine.curriculum.ratios.mistakes import NO_UNIT_RATE, STOPPED_EARLY
from app.engine.curriculum.ratios.money import cash
from app.engine.curriculum.ratios.percents import percent_line
from app.engine.measures.measure import Measure
from app.engine.measures.units import DOLLAR, LITER, G
from app.engine.messages import Message, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.percents import (
    BARE_CHANGE,
    FALL,
    NEW_AMOUNT,
    NOT_TIMES_100,
    RISE,
    in_percent,
)

NEW_AS_PERCENT = Mistake(
    "new-as-percent",
    _("The two amounts compared directly"),
    _("Subtract first. It is the difference that you write as a percent."),
)
OVER_ESTIMATE = Mistake(
    "over-estimate",
    _("The error divided by the wrong value"),
    _("Percent error compares the error with the true value."),
)
CHANGES = (
    _("A club had {old} members last year. Now it has {new}."),
    _("A bike cost {old} dollars. Now it costs {new} dollars."),
    _("A pond was {old} centimeters deep. Now it is {new} centimeters deep."),
    _("A bakery sold {old} loaves on Monday, and {new} on Tuesday."),
)
ERRORS = (
    _("You guess that a jar holds {new} beans. It really holds {old}."),
    _("A package weighs exactly {old} grams, but a scale shows {new} grams."),
    _("You measure a table as {new} centimeters long. Its true length is {old} centimeters."),
    _("You estimate that {new} people are at a concert. The true number is {old}."),
)
PERCENTS = ((10, 20, 25, 50), (5, 15, 20, 30, 35, 40, 60), (4, 8, 12, 16, 45, 120, 125, 150))


class Need(NamedTuple):
    """A story that needs an amount for each batch, and then either buys it or has some already."""

    ask: Message
    unit: Measure
    """That of the answer."""
    amounts: Sequence[int]
    batches: Sequence[int]
    extras: Sequence[int]
    """The unit prices in cents, or else the amounts that are there already."""


NEEDS = (
    Need(
        _(
            "A car uses {amount} liters of fuel for {batch} kilometers. A liter costs {extra}. "
            "What does the fuel for {wanted} kilometers cost?"
        ),
        DOLLAR,
        (4, 6, 8),
        (80, 100),
        range(120, 200, 10),
    ),
    Need(
        _(
            "You need {amount} kilograms of seed for {batch} square meters of lawn. A kilogram "
            "costs {extra}. What does the seed for {wanted} square meters cost?"
        ),
        DOLLAR,
        (2, 4, 6),
        (80, 120, 160),
        range(400, 901, 100),
    ),
    Need(
        _(
            "A recipe for {batch} people uses {amount} grams of rice. You have {extra}. "
            "How much more do you need for {wanted} people?"
        ),
        G,
        (240, 280, 320, 360),
        (4,),
        range(100, 171, 10),
    ),
    Need(
        _(
            "A camp packs {amount} liters of water for every {batch} hikers. It has {extra}. "
            "How much more does it need for {wanted} hikers?"
        ),
        LITER,
        (20, 24, 28),
        (8, 12),
        range(5, 13),
    ),
)
QUARTERS = ((8, 12, 16), (6, 10, 14), (3, 5, 7, 9))
"""How many quarters of a batch are wanted, by level."""


def draw_change(percents: Sequence[int], rng: Random) -> list[Any]:
    numbers = drawn(
        lambda: [rng.randrange(40, 251, 5), rng.choice([-1, 1]) * rng.choice(percents)],
        lambda old, percent: old * percent % 100 == 0 and old != 100 and percent > -100,
    )
    return [rng.randrange(len(CHANGES)), *numbers]


def difference_as_percent(old: int, percent: int, divide: Message) -> dict[str, Any]:
    new, size = old + old * percent // 100, abs(percent)
    return {
        "answer": Number(size, in_percent(size, RISE if percent > 0 else FALL)),
        "steps": [
            _("Find the difference: {sum}", sum=worked(max(old, new), "−", min(old, new))),
            divide.format(sum=worked(abs(new - old), "÷", old)),
            _("Multiply by 100: {percent}%", percent=size),
        ],
        "step_figures": [percent_line(100 + percent, new, old)],
    }


def change(wording: int, old: int, percent: int) -> Exercise:
    new = old + old * percent // 100
    up, down = _("What is the percent increase?"), _("What is the percent decrease?")
    return Exercise(
        ask=joined([CHANGES[wording].format(old=old, new=new), up if percent > 0 else down]),
        slips={
            NEW_AMOUNT: Fraction(100 * abs(new - old), new),
            BARE_CHANGE: abs(new - old),
            NOT_TIMES_100: Fraction(abs(percent), 100),
        }
        | ({NEW_AS_PERCENT: 100 + percent} if percent != -50 else {}),
        **difference_as_percent(old, percent, _("Divide by the starting amount: {sum}")),
    )


def error(wording: int, true: int, percent: int) -> Exercise:
    guess = true + true * percent // 100
    return Exercise(
        ask=joined([ERRORS[wording].format(old=true, new=guess), _("What is the percent error?")]),
        slips={
            OVER_ESTIMATE: Fraction(100 * abs(guess - true), guess),
            STOPPED_EARLY: abs(guess - true),
            NEW_AS_PERCENT: 100 + percent,
        },
        **difference_as_percent(true, percent, _("Divide by the true value: {sum}")),
    )


def draw_need(level: int, rng: Random) -> list[Any]:
    need = NEEDS[wording := rng.randrange(len(NEEDS))]
    return [wording, *map(rng.choice, [need.amounts, need.batches, QUARTERS[level], need.extras])]


def needed(wording: int, amount: int, batch: int, quarters: int, stored: int) -> Exercise:
    (ask, unit, *_choices), times = NEEDS[wording], Fraction(quarters, 4)
    wanted, total = batch * quarters // 4, amount * times
    if unit is DOLLAR:
        extra = Fraction(stored, 100)
        right, unscaled = total * extra, amount * wanted * extra
        last = _("Multiply by the price: {sum}", sum=cash(total, "×", extra))
    else:
        extra = Fraction(stored)
        right, unscaled = total - extra, amount * wanted - extra
        last = _("Subtract what is there already: {sum}", sum=worked(total, "−", extra))
    return Exercise(
        ask=ask.format(amount=amount, batch=batch, wanted=wanted, extra=unit.of(extra)),
        answer=Quantity(right, unit),
        steps=[
            _("Find how many times as much is needed: {sum}", sum=worked(wanted, "÷", batch)),
            _("Do the same to the other amount: {sum}", sum=worked(amount, "×", times)),
            last,
        ],
        slips={STOPPED_EARLY: total, NO_UNIT_RATE: unscaled},
        seconds=90,
    )


SKILLS = (
    leveled(
        "7.RP.A.3",
        "percents/change-and-error",
        _("Percent change and percent error"),
        [NEW_AMOUNT, BARE_CHANGE, NOT_TIMES_100, NEW_AS_PERCENT, OVER_ESTIMATE, STOPPED_EARLY],
        change=Variant(lambda level, rng: draw_change(PERCENTS[level], rng), change),
        error=Variant(
            lambda level, rng: draw_change((5, 10) if level == MIDDLE else (2, 4, 6, 8), rng),
            error,
            levels=(MIDDLE, HARD),
        ),
    ),
    leveled(
        "7.RP.A.3",
        "proportions/several-steps",
        _("Ratio stories with several steps"),
        [STOPPED_EARLY, NO_UNIT_RATE],
        story=Variant(draw_need, needed),
    ),
)
