"""Time, mass, liquid volume and units."""

import re
from fractions import Fraction
from itertools import count

from tests.engine.curriculum.solvers import solves
from tests.support.english import english
from tests.support.quiz import value

AMOUNT = r"\d+ \d+/\d+|\d+/\d+|\d(?:[\d,.]*\d)?"
SIZES = {
    name: size
    for names, size in {
        "mm g gram mL milliliter s cent oz ounce in inch inches cup": 1,
        "cm centimeter": 10,
        "m meter kg kilogram L liter": 1000,
        "km kilometer": 10**6,
        "min minute": 60,
        "h hour": 3600,
        "dollar": 100,
        "lb pound gal": 16,
        "ft foot feet": 12,
        "yd": 36,
        "qt": 4,
    }.items()
    for name in names.split()
}
"""Each unit, in the smallest that it is ever changed into."""
LIKELY = {
    "grape": (2, 10),
    "pencil": (3, 12),
    "egg": (40, 80),
    "apple": (80, 300),
    "ball": (300, 500),
    "cat": (2500, 7000),
    "watermelon": (3000, 12_000),
    "bicycle": (7000, 20_000),
    "dog": (25_000, 60_000),
    "horse": (300_000, 900_000),
    "pitcher": (1000, 3000),
    "pot": (2000, 10_000),
    "bucket": (5000, 20_000),
    "bathtub": (120_000, 350_000),
}
"""In grams or milliliters."""


def size_of(unit):
    unit = english(unit).strip()
    return SIZES.get(unit) or SIZES.get(unit.removesuffix("s"))


def amounts(text):
    """List a text's amounts, each in its smallest unit, and then its bare counts."""
    text = re.sub(r"\$([\d.]*\d)", r"\1 dollars", text)
    found = [(value(n), size_of(word)) for n, word in re.findall(rf"({AMOUNT})\s(\w+)", text)]
    return [n * size for n, size in found if size], [n for n, size in found if not size]


def times(text):
    return [60 * int(h) + int(m) for h, m in re.findall(r"(\d+):(\d\d)", text)]


@solves("time/read-a-clock")
def follow_the_hands(shown):
    hour, *marks, number = re.findall(r"\d+", re.sub(r"and the \d+", "", english(shown.figure.alt)))
    return 60 * int(hour) + 5 * int(number) + sum(map(int, marks))


@solves("time/elapsed")
def count_the_minutes(shown):
    start, end = ([follow_the_hands(shown)] if shown.figure else []) + times(shown.ask)
    return len(range(start, end))


@solves("time/start-and-end")
def try_each_time(shown):
    [time], length = times(shown.ask), sum(map(int, re.findall(r"(\d+) minutes", shown.ask)))
    is_start = shown.ask.endswith(("leave?", "start?"))
    return next(n for n in count() if (time - n if is_start else n - time) == length)


@solves("measures/read-a-scale")
def count_the_marks(shown):
    told = r"(\d+) small marks? past the (\d+).*go up by (\d+).*are (\d+) equal"
    marks, number, gap, spaces = map(int, re.search(told, english(shown.figure.alt)).groups())
    return number + Fraction(marks * gap, spaces)


@solves("measures/estimate")
def is_likely(shown):
    low, high = LIKELY[shown.given.split()[-1]]
    return lambda option: low <= amounts(option)[0][0] <= high


@solves("measures/one-step-stories")
def act_the_story_out(shown):
    a, b = map(int, shown.numbers)
    if re.search("mix|before", shown.ask):
        return a + b
    if re.search("left|heavier", shown.ask):
        return len(range(b, a))
    if "equal" in shown.ask:
        return len(range(0, max(a, b), min(a, b)))
    return sum([a] * b)


@solves("units/to-smaller", "convert")
@solves("units/both-ways")
def through_the_smallest_unit(shown):
    return sum(amounts(shown.given)[0]) / size_of(shown.entry.unit)


@solves("units/to-smaller", "table")
def scale_the_first_column(shown):
    top, below = shown.figure.rows
    large, small = map(size_of, shown.figure.side)
    assert top[0] * large == below[0] * small
    return Fraction(top[-1] * below[0], top[0])


@solves("units/compare")
def compare_in_the_smallest_unit(shown):
    left, right = (sum(amounts(side)[0]) for side in shown.given.split("?"))
    return "<" if left < right else ">" if left > right else "="


@solves("units/amount-stories")
@solves("units/time-and-money")
def story_in_the_smallest_unit(shown):
    (first, *second), counts = amounts(shown.ask)
    if counts:
        found = first / counts[0] if re.search("equal|one pen", shown.ask) else first * counts[0]
    else:
        found = first - second[0] if re.search("left|heavier", shown.ask) else first + second[0]
    assert found > 0
    return found / size_of(re.search(r"How many (\w+)", shown.ask)[1])


@solves("units/multi-step-stories")
def one_portion_at_a_time(shown):
    (*whole, portion), counts = amounts(shown.ask)
    if not counts:
        return next(n for n in count() if n * portion >= whole[0])
    used = sum([portion] * int(counts[0]))
    return (whole[0] - used if whole else used) / size_of(shown.entry.unit)
