"""Patterns, by formulas where the skills count on, and by counting where they reason."""

import re
from itertools import count

from tests.engine.curriculum.solvers import solves
from tests.support.quiz import numbers, value

REASONS = {
    "go up by": "one more group",
    "is double": "twice as many",
    "is even": "in pairs",
    "as column": "order of the factors",
    "slanted": "taking 1 from",
}


@solves("number-patterns/in-tables", "missing")
def add_the_column(shown):
    above, row = shown.figure.rows
    gap = row.index("?")
    return above[gap] + row[0] - above[0] + gap


@solves("number-patterns/in-tables", "why")
def match_the_reason(shown):
    table = shown.figure
    for side, row in zip(table.side, table.rows, strict=True):
        assert row == [value(f"{side} {table.corner} {top}") for top in table.top]
    [reason] = [each for words, each in REASONS.items() if words in shown.ask]
    return lambda option: reason in option


@solves("number-patterns/even-and-odd")
def work_it_out(shown):
    return "Odd" if value(shown.given) % 2 else "Even"


def term(shown, place):
    start, n = shown.numbers[:2]
    if "double" in shown.ask:
        return (start + n) * 2 ** (place - 1) - n
    if "multiply" in shown.ask:
        return start * n ** (place - 1)
    return start + (place - 1) * (-n if "subtract" in shown.ask else n)


def squares(shown, place):
    first, second, third = map(sum, shown.figure.figures)
    assert third - second == second - first == shown.numbers[0]
    return third + (place - 3) * (third - second)


@solves("number-patterns/follow-a-rule", "next")
def next_three(shown):
    return [term(shown, place) for place in (2, 3, 4)]


@solves("number-patterns/follow-a-rule", "place")
def by_formula(shown):
    return term(shown, shown.numbers[-1])


@solves("number-patterns/follow-a-rule", "feature")
@solves("number-patterns/growing-shapes", "feature")
def look_at_many_terms(shown):
    left = {(squares if shown.figure else term)(shown, place) % 2 for place in range(1, 9)}
    words = "take turns" if len(left) == 2 else "all odd" if 1 in left else "all even"
    return lambda option: words in option


@solves("number-patterns/growing-shapes", "count")
def grow_the_last_figure(shown):
    return squares(shown, shown.numbers[-1])


@solves("number-patterns/growing-shapes", "which")
def grow_until_it_fits(shown):
    return next(place for place in count(1) if squares(shown, place) >= shown.numbers[-1])


def pairs(shown):
    x, across, y, up = map(int, numbers(shown.ask)[:4])
    return [(x + across * step, y + up * step) for step in range(15)]


@solves("number-patterns/two-rules", "relate")
def check_every_pair(shown):
    def holds(option):
        [n] = numbers(option)
        ordered = (pair[::-1] if re.match("Each y", option) else pair for pair in pairs(shown))
        return all(a == (b * n if "times" in option else b + n) for a, b in ordered)

    return holds


@solves("number-patterns/two-rules", "term")
def look_the_term_up(shown):
    return dict(pairs(shown))[shown.numbers[-1]]


@solves("number-patterns/graph-two-rules")
def count_to_the_pair(shown):
    return pairs(shown)[int(shown.numbers[-1]) - 1]
