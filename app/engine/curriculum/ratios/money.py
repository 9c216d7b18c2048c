"""Percents of money: discounts, tax, tips, markups, simple interest, commissions and fees."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.number_system.writing import worked
from app.engine.curriculum.ratios.mistakes import STOPPED_EARLY
from app.engine.curriculum.ratios.percents import NOT_PER_100, percent_line
from app.engine.formatting import Exact, plain
from app.engine.measures.measure import with_cents
from app.engine.measures.units import DOLLAR, MONTH, PERCENT, YEAR
from app.engine.messages import Math, Message, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

AS_DOLLARS = Mistake(
    "percent-as-dollars",
    _("The percent used as dollars"),
    _("First work out how much money that percent of the amount is."),
)
OTHER_WAY = Mistake(
    "changed-other-way",
    _("Adding and subtracting mixed up"),
    _("Ask yourself whether the amount should end up larger or smaller."),
)
COMBINED = Mistake(
    "percents-combined",
    _("The two percents combined into one"),
    _("The second percent is of the new price, so take one step at a time."),
)
OF_THE_NEW = Mistake(
    "percent-of-new-price",
    _("The percent taken of the new price"),
    _("The percent was of the original price. Undo it by dividing."),
)
ONE_YEAR = Mistake(
    "one-year", _("The time left out"), _("The rate is for one year. Multiply by the years.")
)
MONTHS_AS_YEARS = Mistake(
    "months-as-years", _("Months used as years"), _("Divide the months by 12 to get years.")
)
OFF, TAX = range(-40, -9, 5), (4, 5, 6, 8)


class ChangeStory(NamedTuple):
    """A story in which an amount changes by a percent, which is negative for a decrease."""

    ask: Message
    percents: Sequence[int]
    amounts: Sequence[int] = range(20, 97, 4)


PRICES = (
    ChangeStory(
        _("A jacket costs {amount}. It goes on sale at {percent} off. What do you pay?"), OFF
    ),
    ChangeStory(_("A game costs {amount}, plus {percent} sales tax. What do you pay?"), TAX),
    ChangeStory(
        _("A meal costs {amount}. You add a tip of {percent}. What do you pay?"), (10, 15, 18, 20)
    ),
    ChangeStory(
        _("A shop buys a lamp for {amount} and marks it up {percent}. What is its new price?"),
        (25, 30, 40, 60, 75),
    ),
)
FEES = (
    ChangeStory(
        _("A shop sells your bike for {amount}. Its commission is {percent}. What do you get?"),
        (-5, -8, -12, -15),
        range(80, 301, 20),
    ),
    ChangeStory(
        _("Tickets cost {amount}, plus a booking fee of {percent}. What do you pay?"), (3, 4, 6, 12)
    ),
)
CHANGES = (*PRICES, *FEES)
ORIGINALS = (
    _("After a discount of {percent}, a jacket costs {amount}. What was the original price?"),
    _("With {percent} sales tax, a game costs {amount}. What is the price before tax?"),
    _("With a tip of {percent}, you pay {amount} for a meal. What was the bill without it?"),
    _("After a markup of {percent}, a lamp costs {amount}. What did the shop pay for it?"),
)
"""Each of `PRICES`, told backward."""
TWICE = (
    (_("Shoes cost {amount}. They are {first} off, and then {second} tax is added."), OFF, TAX),
    (_("A coat costs {amount}. It is {first} off. A coupon takes {second} off that."), OFF, OFF),
    (
        _("A bag costs {amount}. Its price goes up {first}. Later it is sold at {second} off."),
        (10, 20, 25, 50),
        OFF,
    ),
)
LOANS = (
    (
        _("You put {amount} in a bank for {time}, at {percent} simple interest per year."),
        _("How much is in the account at the end?"),
    ),
    (
        _("A baker borrows {amount} for {time}, at {percent} simple interest per year."),
        _("How much must be paid back in all?"),
    ),
)
"""Each story, and its question about the total."""


def cash(a: Exact, sign: str, b: Exact) -> Math:
    return worked(a, sign, b, with_cents)


def factor(percent: int) -> Fraction:
    return 1 + Fraction(percent, 100)


def share_of(percent: int, amount: Exact) -> Text:
    step = _("Find {percent} of {amount}: {sum}", percent=PERCENT.of(percent))
    return step.format(amount=DOLLAR.of(amount), sum=cash(Fraction(percent, 100), "×", amount))


def draw_price(level: int, rng: Random, stories: Sequence[ChangeStory] = PRICES) -> list[Any]:
    """Draw a price that changes once. An easy one changes by whole dollars."""

    def draw() -> list[Any]:
        story = rng.choice(stories)
        return [CHANGES.index(story), rng.choice(story.amounts), rng.choice(story.percents)]

    return drawn(draw, lambda _story, n, percent: (n * percent % 100 == 0) == (level == EASY))


def changed(wording: int, amount: int, percent: int) -> Exercise:
    size, new = abs(percent), amount * factor(percent)
    change = Fraction(amount * size, 100)
    add, subtract = _("Add that on: {sum}"), _("Take that off: {sum}")
    last, sign = (add, "+") if percent > 0 else (subtract, "−")
    return Exercise(
        ask=CHANGES[wording].ask.format(amount=DOLLAR.of(amount), percent=PERCENT.of(size)),
        answer=Quantity(new, DOLLAR),
        steps=[share_of(size, amount), last.format(sum=cash(amount, sign, change))],
        step_figures=[percent_line(100 + percent, with_cents(new), amount)],
        slips={STOPPED_EARLY: change, AS_DOLLARS: amount + percent, OTHER_WAY: 2 * amount - new},
    )


def new_percent(percent: int) -> Math:
    return Math(f"100% {'+' if percent > 0 else '−'} {abs(percent)}% = {100 + percent}%")


def original(wording: int, amount: int, percent: int) -> Exercise:
    new = amount * factor(percent)
    return Exercise(
        ask=ORIGINALS[wording].format(amount=DOLLAR.of(new), percent=PERCENT.of(abs(percent))),
        answer=Quantity(amount, DOLLAR),
        steps=[
            _("The new price, as a percent of the original: {sum}", sum=new_percent(percent)),
            _("Divide to undo that: {sum}", sum=cash(new, "÷", factor(percent))),
        ],
        step_figures=[percent_line(100 + percent, with_cents(new), amount)],
        slips={OF_THE_NEW: new * factor(-percent), AS_DOLLARS: new - percent},
    )


def draw_twice(level: int, rng: Random) -> list[Any]:
    _story, firsts, seconds = TWICE[wording := rng.randrange(len(TWICE))]
    return [wording, rng.randrange(40, 161, 20), rng.choice(firsts), rng.choice(seconds)]


def twice(wording: int, amount: int, first: int, second: int) -> Exercise:
    between = amount * factor(first)
    story = TWICE[wording][0].format(first=PERCENT.of(abs(first)), second=PERCENT.of(abs(second)))
    step = _("{percents}, so the price becomes {sum}")
    return Exercise(
        ask=joined([story.format(amount=DOLLAR.of(amount)), _("What is the final price?")]),
        answer=Quantity(between * factor(second), DOLLAR),
        steps=[
            step.format(percents=new_percent(each), sum=cash(price, "×", factor(each)))
            for price, each in [(Fraction(amount), first), (between, second)]
        ],
        slips={COMBINED: amount * factor(first + second), STOPPED_EARLY: between},
        seconds=90,
    )


def draw_loan(level: int, rng: Random) -> list[Any]:
    """Draw a loan. An easy one asks only for the interest, and a hard one lasts for months."""
    months = rng.choice([3, 6, 9, 18, 30]) if level == HARD else 12 * rng.randint(2, 5)
    numbers = [rng.randrange(200, 2001, 100), rng.randint(2, 8), months]
    return [rng.randrange(len(LOANS)), *numbers, level == MIDDLE]


def interest(wording: int, amount: int, percent: int, months: int, is_total: bool) -> Exercise:
    (story, in_all), years = LOANS[wording], Fraction(months, 12)
    yearly, start = Fraction(amount * percent, 100), amount * is_total
    time = MONTH.named(months) if months % 12 else YEAR.named(years)
    facts = story.format(amount=DOLLAR.of(amount), percent=PERCENT.of(percent), time=time)
    in_years = _("Write the time in years: {sum}", sum=worked(months, "÷", 12))
    in_all_years = Math(f"{with_cents(yearly)} × {plain(years)} = {with_cents(yearly * years)}")
    slips = {ONE_YEAR: start + yearly, NOT_PER_100: start + 100 * yearly * years}
    return Exercise(
        ask=joined([facts, in_all if is_total else _("How much is the interest?")]),
        answer=Quantity(start + yearly * years, DOLLAR),
        steps=[
            *[in_years] * bool(months % 12),
            share_of(percent, amount),
            _("That is for one year. Multiply by the years: {sum}", sum=in_all_years),
            *[_("Add that on: {sum}", sum=cash(amount, "+", yearly * years))] * is_total,
        ],
        slips=slips
        | ({STOPPED_EARLY: yearly * years} if is_total else {})
        | ({MONTHS_AS_YEARS: yearly * months} if months % 12 else {}),
        seconds=90,
    )


SKILLS = (
    leveled(
        "7.RP.A.3",
        "percents/prices",
        _("Discounts, tax, tips and markups"),
        [STOPPED_EARLY, AS_DOLLARS, OTHER_WAY, COMBINED, OF_THE_NEW],
        once=Variant(draw_price, changed, levels=(EASY, MIDDLE)),
        twice=Variant(draw_twice, twice, levels=(MIDDLE, HARD)),
        original=Variant(draw_price, original, levels=(HARD,)),
    ),
    leveled(
        "7.RP.A.3",
        "percents/interest",
        _("Simple interest, commissions and fees"),
        [ONE_YEAR, MONTHS_AS_YEARS, NOT_PER_100, STOPPED_EARLY, AS_DOLLARS, OTHER_WAY],
        interest=Variant(draw_loan, interest),
        fee=Variant(partial(draw_price, stories=FEES), changed, levels=(EASY, MIDDLE)),
    ),
)
