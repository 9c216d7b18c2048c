import re
from fractions import Fraction

from tests.engine.curriculum.solvers import solves
from tests.support.quiz import numbers

PERCENT = re.compile(r"(discount of |commission is )?(\d+)%( off)?")


def percents(shown):
    """List the percents in a story, negative where they are taken off."""
    found = PERCENT.findall(shown.ask)
    return [-int(size) if before or after else int(size) for before, size, after in found]


def others(shown):
    return numbers(PERCENT.sub("", shown.ask))


@solves("percents/find-the-part")
def from_one_percent(shown):
    return others(shown)[0] / 100 * percents(shown)[0]


@solves("percents/find-the-whole", "whole")
def try_every_whole(shown):
    part, percent = int(others(shown)[0]), percents(shown)[0]
    return next(whole for whole in range(1000) if whole * percent == 100 * part)


@solves("percents/find-the-whole", "percent")
def try_every_percent(shown):
    whole, part = map(int, shown.numbers)
    return next(percent for percent in range(200) if whole * percent == 100 * part)


@solves("percents/prices", "once", "twice")
@solves("percents/interest", "fee")
def cents_for_each_dollar(shown):
    [amount] = others(shown)
    for percent in percents(shown):
        amount = amount * (100 + percent) / 100
    return amount


@solves("percents/prices", "original")
def try_every_price(shown):
    cents, [percent] = int(100 * others(shown)[0]), percents(shown)
    return next(price for price in range(200) if 100 * price + price * percent == cents)


@solves("percents/interest", "interest")
def month_by_month(shown):
    (amount, time), [percent] = others(shown), percents(shown)
    months = int(time if "months" in shown.ask else 12 * time)
    earned = sum([amount * Fraction(percent, 1200)] * months)
    return earned if "is the interest" in shown.ask else amount + earned


@solves("percents/change-and-error", "change")
def from_the_new_percent(shown):
    old, new = shown.numbers
    return (100 * new / old - 100) * (1 if "increase" in shown.ask else -1)


@solves("percents/change-and-error", "error")
def from_the_true_value(shown):
    true, guess = shown.numbers[:: 1 if "exactly" in shown.ask else -1]
    return abs(100 * guess / true - 100)
