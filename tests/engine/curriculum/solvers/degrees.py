import re
from fractions import Fraction

from tests.engine.curriculum.solvers import solves
from tests.support.english import english


@solves("degrees/turns", "circle", "words")
def count_one_degree_angles(shown):
    turned, parts = (shown.figure.turned, shown.figure.parts) if shown.figure else shown.numbers
    return sum(n * int(parts) <= 360 * int(turned) for n in range(1, 361))


@solves("degrees/turns", "degrees")
def as_part_of_four_right_angles(shown):
    times, size = shown.numbers
    return Fraction(size * times, 90) / 4


@solves("degrees/protractor", "measure")
def count_the_ticks_between(shown):
    readings = re.findall(r"outer at (\d+)", english(shown.figure.alt))
    return len(range(*sorted(map(int, readings))))


@solves("degrees/protractor", "sketch")
def try_each_point(shown):
    [ray], points = shown.figure.rays, shown.figure.points
    [letter] = (name for name, at in points.items() if [abs(at - ray)] == shown.numbers)
    return letter


@solves("degrees/add-and-subtract", "whole", "part")
def try_each_size(shown):
    figure, told = shown.figure, english(shown.figure.alt)
    assert figure.is_to_scale
    whole = figure.whole or (180 if "straight line" in told else 360)

    def fits(size):
        *parts, total = (size if each == "?" else each for each in [*figure.labels, whole])
        return sum(parts) == total

    return next(filter(fits, range(360)))


@solves("degrees/add-and-subtract", "story")
def turn_a_degree_at_a_time(shown):
    first, second = map(int, shown.numbers)
    return first + second if re.search("door|robot", shown.ask) else len(range(second, first))
