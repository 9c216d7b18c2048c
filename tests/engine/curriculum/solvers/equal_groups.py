"""Grade 3's multiplying and dividing, and grade 4's comparisons, by counting and by trial."""

import re
from math import prod

from tests.engine.curriculum.solvers import solves
from tests.support.quiz import numbers, value


def holds(equation, missing):
    in_python = equation.translate(str.maketrans("×÷−\N{NO-BREAK SPACE}", "*/- "))
    left, right = in_python.replace("?", str(missing)).split("=")
    return eval(left) == eval(right)


@solves("times-tables/missing-number")
@solves("times-tables/any-order", "turn", "regroup")
@solves("times-tables/break-apart", "missing", "divide")
def try_each_number(shown):
    return next(n for n in range(1, 101) if holds(shown.given, n))


@solves("times-tables/multiply")
@solves("times-tables/any-order", "pair")
def add_again_and_again(shown):
    *counts, size = map(int, shown.numbers)
    return sum([size] * prod(counts))


def times_taken(total, size):
    assert total % size == 0
    return len(range(0, int(total), int(size)))


@solves("times-tables/divide")
@solves("times-tables/think-multiplication", "use")
@solves("equal-groups/dividing", "dots")
def take_away_again_and_again(shown):
    return times_taken(*shown.numbers[-2:])


@solves("equal-groups/multiplying", "repeated")
def count_the_addends(shown):
    [each] = set(shown.numbers)
    return f"{each} x {len(shown.numbers)}"


@solves("equal-groups/multiplying", "picture")
def read_the_picture(shown):
    figure = shown.figure
    if hasattr(figure, "rows"):
        return f"{figure.columns} x {figure.rows}"
    return f"{figure.each} x {figure.groups}"


@solves("equal-groups/dividing", "picture")
def read_the_rings(shown):
    rings = [shown.figure.each] * shown.figure.groups
    return f"{sum(rings)} / {len(rings) if 'each ring' in shown.ask else rings[0]}"


@solves("equal-groups/multiplying", "story")
@solves("equal-groups/dividing", "story")
def act_each_story_out(shown):
    def result(story):
        a, b = numbers(story)
        if re.search("shared|put|tied", story):
            return a / b
        return a * b if "each" in story else a - b if "of them" in story else a + b

    return lambda option: result(option) == value(shown.given)


@solves("times-tables/think-multiplication", "choose")
def same_missing_number(shown):
    return lambda option: holds(option, try_each_number(shown))


@solves("times-tables/think-multiplication", "write")
def undo_the_product(shown):
    known, product = shown.numbers
    return f"{product} / {known}"


@solves("times-tables/break-apart", "array")
def count_the_array(shown):
    return lambda option: value(option) == shown.figure.rows * shown.figure.columns


@solves("equal-groups/stories", "solve")
@solves("equal-groups/measures", "solve")
def group_story(shown):
    few, many = sorted(shown.numbers)
    asks_total = r"(crayons|players|chairs|trees) (do|are there|is that)|much (ribbon|water|do )"
    return sum([few] * int(many)) if re.search(asks_total, shown.ask) else times_taken(many, few)


@solves("equal-groups/stories", "equation")
@solves("equal-groups/measures", "equation")
def group_equation(shown):
    return lambda option: holds(option, group_story(shown))


@solves("times-as-many/equations", "missing")
@solves("times-as-many/stories", "solve")
def comparison_story(shown):
    few, many = sorted(shown.numbers)
    if "times" not in shown.ask:
        return few + many
    if re.search(r"ow many times|as what|times as \w+ as \w+ A", shown.ask):
        return times_taken(many, few)
    return sum([few] * int(many))


@solves("times-as-many/stories", "equation")
def comparison_equation(shown):
    return lambda option: holds(option, comparison_story(shown))


@solves("times-as-many/equations", "read")
def true_comparison(shown):
    def is_true(option):
        large, by, small = numbers(option)
        return large == (small * by if "times" in option else small + by)

    return is_true


@solves("times-as-many/equations", "write")
def true_equation(shown):
    return lambda option: holds(option, 0)
