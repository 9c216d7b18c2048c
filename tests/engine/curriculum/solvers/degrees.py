import re
from fractions import Fraction

from tests.engine.curriculum.solvers import solves


@solves("degrees/turns", "circle", "words")
def count_one_degree_angles(shown):
    turned, parts = (shown.figure.turned, shown.figure.parts) if shown.figure else shown.numbers
    return sum(n * int(parts) <= 360 * int(turned) for n in range(1, 361))


@solves("degrees/turns", "degrees")
def as_part_of_four_right_angles(shown):
    size, times = shown.numbers
    return Fraction(size * times, 90) / 4


@solves("degrees/protractor", "measure")
def count_the_ticks_between(shown):
    return len(range(*sorted(shown.figure.rays)))


@solves("degrees/protractor", "sketch")
def try_each_point(shown):
    [ray], points = shown.figure.rays, shown.figure.points
    [letter] = (name for name, at in points.items() if [abs(at - ray)] == shown.numbers)
    return letter


@solves("degrees/add-and-subtract", "whole", "part")
def measure_the_drawing(shown):
    figure = shown.figure
    assert figure.is_to_scale
    edges = [*figure.rays, 360]
    if figure.whole == "?":
        return Fraction(edges[-2] - edges[0])
    place = figure.labels.index("?")
    return Fraction(edges[place + 1] - edges[place])


@solves("degrees/add-and-subtract", "story")
def turn_a_degree_at_a_time(shown):
    first, second = map(int, shown.numbers)
    return first + second if re.search("door|robot", shown.ask) else len(range(second, first))
