"""Lines are found from points that they pass through, and systems by determinants or by search."""

import re
from fractions import Fraction

from tests.engine.curriculum.solvers import solves
from tests.engine.curriculum.solvers.algebra_equations import ENDLESS, NONE, ONE
from tests.engine.curriculum.solvers.algebra_expressions import by_cue, worth


def slope_between(first, second):
    return Fraction(second[1] - first[1]) / (second[0] - first[0])


def line_through(*points):
    slope = slope_between(points[0], points[-1])
    [intercept] = {y - slope * x for x, y in points}
    return "y = " + " + ".join([f"{slope}x", *[str(intercept)] * bool(intercept)])


def points_in(text):
    return [tuple(map(worth, each)) for each in re.findall(r"\((−?\d+), (−?\d+)\)", text)]


@solves("variables/dependent", "roles")
def what_is_counted_one_by_one(shown):
    wanted = "independent" in shown.ask
    return lambda option: option.startswith(("Time", "Weight")) == wanted


@solves("variables/dependent", "table")
def extend_the_table(shown):
    *known, (x, _blank) = zip(*shown.figure.rows, strict=True)
    return known[0][1] + slope_between(*known[:2]) * (x - known[0][0])


@solves("variables/write-equation", "story")
def from_nothing_and_one(shown):
    return line_through((0, 0), (1, shown.numbers[0]))


@solves("variables/write-equation", "table")
def through_the_columns(shown):
    return line_through(*zip(*shown.figure.rows, strict=True))


@solves("variables/write-equation", "graph")
@solves("slope/equation-of-a-line")
def through_the_points(shown):
    return line_through(*(shown.figure.dots if shown.figure else points_in(shown.ask)))


def slope_of(plane):
    return slope_between(*plane.crossings(plane.lines[0]))


@solves("slope/unit-rate", "read")
@solves("slope/similar-triangles", "slope")
def between_grid_crossings(shown):
    return slope_of(shown.figure)


@solves("slope/unit-rate", "plot")
def add_the_rate_up(shown):
    rate, x = shown.numbers
    return x, sum([rate] * int(x))


@solves("slope/compare-rates")
def compare_the_slopes(shown):
    if shown.numbers:
        first, second = slope_of(shown.figure), shown.numbers[0]
    else:
        plane, table = shown.figure.figures
        first, second = slope_of(plane), slope_between(*table.rows[1:])
    return abs(first - second) if "difference" in shown.ask else "AB"[second > first]


@solves("slope/similar-triangles", "why")
def both_sides_are_the_slope(shown):
    return lambda option: set(map(worth, option.split("="))) == {slope_of(shown.figure)}


@solves("slope/similar-triangles", "larger")
def climb_the_line(shown):
    return slope_of(shown.figure) * shown.numbers[0]


def rows_in(system):
    """Find the a, b and c of each equation, as ax + by = c."""
    for equation in system.split(", "):
        gap = "{} - ({})".format(*equation.split("="))
        c, a, b = (worth(gap, x=x, y=y) for x, y in [(0, 0), (1, 0), (0, 1)])
        yield a - c, b - c, -c


@solves("systems/by-graphing")
@solves("systems/by-algebra")
def by_determinants(shown):
    (a, b, e), (c, d, f) = rows_in(shown.given)
    point = (e * d - b * f) / (a * d - b * c), (a * f - e * c) / (a * d - b * c)
    for line in shown.figure.lines if shown.figure else ():
        assert slope_between(line.first, point) == slope_between(line.first, line.second)
    if asked := points_in(shown.ask):
        return "Yes" if asked == [point] else "No"
    return point


@solves("systems/by-inspection")
def count_by_determinants(shown):
    (a, b, e), (c, d, f) = rows_in(shown.given)
    return ONE if a * d != b * c else ENDLESS if a * f == e * c else NONE


FITS = {
    "sum of": lambda x, total, gap: x - (total - x) == gap,
    "goats": lambda x, heads, legs: 4 * x + 2 * (heads - x) == legs,
    "ticket": lambda x, adult, child, paid, count: adult * x + child * (count - x) == paid,
    "pizza": lambda x, a, b, e, c, d, f: (e - a * x) * d == (f - c * x) * b,
    "Gym": lambda x, fee, rate, other_fee, other: fee + rate * x == other_fee + other * x,
}


@solves("systems/stories")
def guess_and_check(shown):
    fits, amounts = by_cue(shown.ask, FITS), list(map(int, shown.numbers))
    [found] = [x for x in range(30) if fits(x, *amounts)]
    return found
