"""Calculations with parentheses, by Python's own order of operations."""

import re

from tests.engine.curriculum.solvers import solves
from tests.support.quiz import numbers, value

READINGS = {
    r"Add (\d+) and (\d+), then multiply by (\d+)": r"\3 * (\2 + \1)",
    r"Add (\d+) and (\d+), then divide by (\d+)": r"(\2 + \1) / \3",
    r"Subtract (\d+) from (\d+), then multiply by (\d+)": r"\3 * (\2 - \1)",
    r"Multiply the sum of (\d+) and (\d+) by (\d+)": r"\3 * (\1 + \2)",
    r"Subtract the sum of (\d+) and (\d+) from (\d+)": r"\3 - (\2 + \1)",
    r"Divide (\d+) by the sum of (\d+) and (\d+)": r"\1 / (\3 + \2)",
    r"(\d+) less than the product of (\d+) and (\d+)": r"\2 * \3 - \1",
    r"sum of (\d+) and (\d+) by the sum of (\d+) and (\d+)": r"(\3 + \4) * (\1 + \2)",
    r"Subtract (\d+) from (\d+), divide by (\d+), then add (\d+)": r"\4 + (\2 - \1) / \3",
}


@solves("calculations/work-out")
def by_python(shown):
    return value(shown.given)


@solves("calculations/place-parentheses")
def try_each_place(shown):
    return lambda option: value(option) == shown.numbers[0]


@solves("calculations/from-words")
def in_another_order(shown):
    [typed] = [
        found.expand(each)
        for words, each in READINGS.items()
        if (found := re.search(words, shown.ask))
    ]
    return typed


@solves("calculations/compare", "relation")
def work_both_out(shown):
    this, other = value(shown.given), value(re.search(r"with (.*)\?", shown.ask)[1])

    def is_true(option):
        n = numbers(option)[-1]
        if "as large" in option:
            return this == (other * n if "times" in option else other / n)
        return this - other == (n if "more" in option else -n)

    return is_true


@solves("calculations/compare", "times")
def divide_the_values(shown):
    found = re.search(r"out\. (.*) is how .* as (.*)\?", " ".join(shown.ask.split()))
    return value(found[1]) / value(found[2])
