import re
from fractions import Fraction
from itertools import pairwise
from statistics import correlation, fmean, linear_regression

from tests.engine.curriculum.solvers import solves
from tests.support.english import english
from tests.support.quiz import numbers, value


def least_squares(points):
    return linear_regression(*zip(*points, strict=True))


def residuals(points, slope, intercept):
    return [y - float(slope) * x - float(intercept) for x, y in points]


def far_from_the_line(points):
    off = residuals(points, *least_squares(points))
    return max(zip(map(abs, off), map(tuple, points), strict=True))


@solves("statistics/scatter-plots", "plot")
def row_without_a_dot(shown):
    [missing] = set(map(tuple, shown.figure.rows)) - set(map(tuple, shown.entry.figure.dots))
    return missing


@solves("statistics/scatter-plots", "count")
def count_from_the_top(shown):
    heights = sorted([*(y for _x, y in shown.figure.points), *shown.numbers], reverse=True)
    return heights.index(shown.numbers[0])


@solves("statistics/association", "pattern")
def correlate(shown):
    xs, ys = zip(*shown.figure.points, strict=True)
    straight, bent = correlation(xs, ys), correlation([(x - fmean(xs)) ** 2 for x in xs], ys)
    if abs(bent) > 0.75:
        return "Nonlinear association"
    if abs(straight) > 0.85:
        return f"{'Positive' if straight > 0 else 'Negative'} linear association"
    assert abs(straight) < 0.2
    return "No association"


@solves("statistics/association", "outlier")
def largest_residual(shown):
    return far_from_the_line(shown.figure.points)[1]


@solves("statistics/association", "describe")
def measure_each_feature(shown):
    points = sorted(shown.figure.points)
    found = {
        "Positive" if least_squares(points).slope > 0 else "Negative": True,
        "outlier": far_from_the_line(points)[0] > 8,
        "clusters": max(b[0] - a[0] for a, b in pairwise(points)) > 3,
    }
    return lambda option: any(is_there and word in option for word, is_there in found.items())


@solves("statistics/line-of-best-fit", "best")
def smallest_squares(shown):
    plots = dict(zip(shown.figure.captions, shown.figure.figures, strict=True))
    return min(
        plots, key=lambda it: sum(n**2 for n in residuals(plots[it].points, *plots[it].line))
    )


@solves("statistics/line-of-best-fit", "judge")
def compare_with_least_squares(shown):
    points, line = shown.figure.points, shown.figure.line
    above, tilt = fmean(residuals(points, *line)), abs(line[0]) - abs(least_squares(points).slope)
    faults = {"too low": above > 2, "too high": above < -2, "too steep": tilt > 0.5}
    faults["not steep"] = tilt < -0.5
    word = next((word for word, is_there in faults.items() if is_there), "Yes")
    return lambda option: word in option


@solves("statistics/line-of-best-fit", "slope")
def regress(shown):
    return Fraction(least_squares(shown.figure.points).slope)


def model(shown):
    return lambda x: value(shown.given.partition("=")[2], x=x)


@solves("statistics/linear-models", "meaning")
def try_zero_and_one(shown):
    start, rate = model(shown)(0), abs(model(shown)(1) - model(shown)(0))
    wanted = (True, [rate]) if "slope" in shown.ask else (False, [start])
    return lambda option: ("each" in option.lower(), numbers(option)) == wanted


@solves("statistics/linear-models", "y")
def read_the_line(shown):
    y = shown.figure.on_line(x := numbers(shown.ask)[-1])[1]
    assert y == model(shown)(x)
    return y


@solves("statistics/linear-models", "x")
def walk_along_the_line(shown):
    y = numbers(shown.ask)[-1]
    return next(x for x in range(12) if shown.figure.on_line(x)[1] == y)


@solves("statistics/two-way-tables")
def fill_in_any_line_with_one_gap(shown):
    cells = {(r, c): n for r, row in enumerate(shown.figure.rows) for c, n in enumerate(row)}
    [asked] = [at for at, each in cells.items() if each == "?"]
    lines = [[(r, c) for c in range(3)] for r in range(3)]
    for line in [*lines, *zip(*lines, strict=True)] * 4:
        signs = dict(zip(line, (1, 1, -1), strict=True))
        if len(gaps := [at for at in line if isinstance(cells[at], str)]) == 1:
            sign = signs.pop(gaps[0])
            cells[gaps[0]] = -sign * sum(cells[at] * each for at, each in signs.items())
    return cells[asked]


@solves("statistics/two-way-percents", "share")
def share_of_the_group(shown):
    side, top = english(shown.figure.side), english(shown.figure.top)
    row = int(side[1] in {"Sport", "Children", "In sun", "Rain"})
    column = int(top[1] in {"Music", "Beach", "Tall", "Late"})
    a, b, c, d = (shown.figure.rows[r][c] for r in (row, 1 - row) for c in (column, 1 - column))
    if "of all" in shown.ask:
        return Fraction(100 * a, a + b + c + d)
    is_row = re.search("of (those who play a sport|the children|the plants|the rainy)", shown.ask)
    return Fraction(100 * a, a + (b if is_row else c))


@solves("statistics/two-way-percents", "linked")
def odds_ratio(shown):
    (a, b, *_), (c, d, *_), *_totals = shown.figure.rows
    ratio = max(a * d, b * c) / min(a * d, b * c)
    assert ratio == 1 or ratio > 4
    word = "just as" if ratio == 1 else "more" if a * d > b * c else "less"
    return lambda option: f"{word} likely" in option
