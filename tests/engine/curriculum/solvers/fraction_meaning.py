from fractions import Fraction

from tests.engine.curriculum.solvers import solves
from tests.support.quiz import value


@solves("fractions/parts-of-a-whole", "named")
def add_up_the_shaded_parts(shown):
    return sum(Fraction(1, shown.figure.parts) for _ in range(shown.figure.shaded))


@solves("fractions/parts-of-a-whole", "shade")
def parts_to_shade(shown):
    top, bottom = shown.numbers
    assert shown.figure.shaded == 0
    assert top / bottom < shown.figure.count
    return top / bottom * shown.figure.parts


@solves("fractions/part-stories")
def story(shown):
    parts, some = shown.numbers
    return some / parts if "do you" in shown.ask else 1 - some / parts


@solves("fractions/on-a-line", "read")
def count_to_the_point(shown):
    ticks = list(shown.figure.ticks)
    return Fraction(ticks.index(shown.figure.points["A"]), ticks.index(1))


@solves("fractions/on-a-line", "mark")
def count_to_the_fraction(shown):
    top, bottom = shown.numbers
    return str(list(shown.figure.ticks).index(top / bottom))


@solves("fractions/simple-equivalents", "missing")
@solves("fractions/whole-numbers", "fraction")
def multiply_out(shown):
    return value(shown.given.partition("=")[0]) * shown.numbers[-1]


@solves("fractions/simple-equivalents", "choose")
def equal_option(shown):
    top, bottom = shown.numbers
    return lambda option: value(option) == top / bottom


@solves("fractions/whole-numbers", "whole")
def divide(shown):
    return value(shown.given)


@solves("fractions/compare-alike")
def multiply_crosswise(shown):
    a, b, c, d = shown.numbers
    return "<" if a * d < b * c else ">" if a * d > b * c else "="


@solves("fractions/simple-equivalents", "line")
def count_to_the_equal_point(shown):
    return count_to_the_fraction(shown)


@solves("fractions/whole-numbers", "line")
def count_to_the_dot(shown):
    return shown.figure.ticks.index(*shown.figure.dots)


@solves("fractions/equal-areas", "each")
def share_of_the_squares(shown):
    return Fraction(len(shown.figure.cells("o")), len(shown.figure.cells()))


@solves("fractions/equal-areas", "equal")
def measure_the_shaded_part(shown):
    sizes = shown.figure.sizes or [1] * shown.figure.parts
    return "Yes" if sizes[0] * shown.numbers[1] == sum(sizes) else "No"


@solves("fractions/equal-areas", "shade")
def deal_the_pieces_out(shown):
    return len(range(0, shown.figure.parts, int(shown.numbers[1])))
