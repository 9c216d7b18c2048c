"""Shapes are measured from their corners, and folded by reflecting those."""

import re
from cmath import phase
from itertools import combinations
from math import degrees
from typing import NamedTuple

from tests.engine.curriculum.solvers import solves


def points(figure):
    return [complex(x, y) for x, y in figure.corners]


def sides(figure):
    corners = points(figure)
    return [b - a for a, b in zip(corners, corners[1:] + corners[:1], strict=True)]


def angles(figure):
    ways = sides(figure)
    return [round(180 - degrees(phase(way / ways[n - 1]))) for n, way in enumerate(ways)]


def between(first, second):
    return round(degrees(phase(first / second))) % 180


def lengths(figure):
    found = [round(abs(each), 4) for each in sides(figure)]
    ticked = [pair for pair in zip(figure.ticks, found, strict=False) if pair[0]]
    assert all((a == b) == (c == d) for (a, c), (b, d) in combinations(ticked, 2))
    return found


def parallel_pairs(figure):
    return sum(between(*pair) == 0 for pair in combinations(sides(figure), 2))


def folds(figure, start, end):
    corners, way = points(figure), end - start
    images = [start + ((each - start) / way).conjugate() * way for each in corners]
    return all(any(abs(image - each) < 1e-4 for each in corners) for image in images)


def count_folds(figure):
    corners = points(figure)
    middle = sum(corners) / len(corners)
    places = corners + [at + way / 2 for at, way in zip(corners, sides(figure), strict=True)]
    ways = [each - middle for each in places if abs(each - middle) > 1e-4]
    return len({between(way, ways[0]) for way in ways if folds(figure, middle, middle + way)})


TESTS = {
    "quadrilateral": lambda it: len(it.corners) == 4,
    "parallelogram": lambda it: len(it.corners) == 4 and parallel_pairs(it) == 2,
    "rectangle": lambda it: angles(it) == [90] * 4,
    "rhombus": lambda it: len(it.corners) == 4 and len(set(lengths(it))) == 1,
    "square": lambda it: TESTS["rectangle"](it) and TESTS["rhombus"](it),
    "right triangle": lambda it: max(angles(it)) == 90,
    "obtuse triangle": lambda it: max(angles(it)) > 90,
    "acute triangle": lambda it: max(angles(it)) < 90,
    "parallel sides": parallel_pairs,
    "perpendicular": lambda it: any(between(*pair) == 90 for pair in combinations(sides(it), 2)),
    "no obtuse": lambda it: max(angles(it)) <= 90,
    "have a line of symmetry": count_folds,
    "show a line of symmetry": lambda it: folds(it, *(complex(*end) for end in it.mirror)),
    "3 sides": lambda it: len(it.corners) == 3,
    "4 sides": lambda it: len(it.corners) == 4,
    "4 equal sides": lambda it: len(set(lengths(it))) == 1,
    "all sides equal": lambda it: len(set(lengths(it))) == 1,
    "one right angle": lambda it: 90 in angles(it),
    "4 right angles": lambda it: angles(it).count(90) == 4,
    "sides are parallel": lambda it: parallel_pairs(it) == 2,
    "parallel opposite": lambda it: parallel_pairs(it) == 2,
    "equal opposite sides": lambda it: lengths(it)[:2] == lengths(it)[2:],
    "opposite sides are equal": lambda it: lengths(it)[:2] == lengths(it)[2:],
    "opposite angles": lambda it: angles(it)[:2] == angles(it)[2:],
    "2 short sides": lambda it: len(set(lengths(it))) == 2,
    "2 acute angles": lambda it: sum(each < 90 for each in angles(it)) == 2,
    "diagonals": lambda it: abs(points(it)[2]) == abs(points(it)[3] - points(it)[1]),
}


class Example(NamedTuple):
    corners: list
    ticks: tuple = ()


EXAMPLES = [
    Example([(0, 0), (base, 0), (left + top, height), (left, height)])
    for base, top, left, height in [
        (5, 5, 0, 5),
        (7, 7, 0, 4),
        (5, 5, 3, 4),
        (7, 7, 3, 4),
        (9, 2, 3, 4),
    ]
] + [Example([(0, 0), (4, 0), (1, 3)])]


def check_for(text):
    [found] = [check for words, check in TESTS.items() if words in text.lower()]
    return found


def by_letter(shown, check):
    return lambda letter: check(shown.figure.figures["ABCD".index(letter)])


@solves("shapes/quadrilaterals")
@solves("shapes/triangles-by-angle")
@solves("shapes/sort-by-sides")
@solves("shapes/line-of-symmetry", "pick")
@solves("shapes/count-symmetry", "pick")
def measure_each(shown):
    return by_letter(shown, check_for(shown.ask))


@solves("shapes/in-common", "both")
def measure_both(shown):
    return lambda option: all(map(check_for(option), shown.figure.figures))


@solves("shapes/in-common", "neither")
def rule_out(shown):
    names = ["quadrilateral", "rectangle", "rhombus"]
    return by_letter(shown, lambda it: [TESTS[name](it) for name in names] == [True, False, False])


def straight_name(figure):
    arrows = str(figure.alt).count("an arrow") + str(figure.alt).count("each end")
    if "dot" in str(figure.alt):
        return f"Point {figure.names[0]}"
    return f"{['Line segment', 'Ray', 'Line'][arrows]} {figure.names}"


@solves("shapes/lines-and-rays", "called")
def count_arrows(shown):
    return lambda option: option == straight_name(shown.figure)


@solves("shapes/lines-and-rays", "find")
def count_the_arrows_of_each(shown):
    return by_letter(shown, lambda it: straight_name(it) == shown.given)


def kind_of(size):
    return ["acute", "right", "obtuse"][(size >= 90) + (size > 90)]


@solves("shapes/kinds-of-angle", "alone")
def measure_the_opening(shown):
    first, second = shown.figure.rays
    return kind_of(second - first)


@solves("shapes/kinds-of-angle", "count")
def measure_the_corners(shown):
    return sum(kind_of(each) in shown.ask for each in angles(shown.figure))


@solves("shapes/parallel-or-perpendicular", "pair")
def measure_the_pair(shown):
    return {0: "Parallel", 90: "Perpendicular"}.get(shown.figure.angle, "Neither")


@solves("shapes/parallel-or-perpendicular", "sides")
def multiply_the_sides(shown):
    ways = dict(zip(shown.figure.names, sides(shown.figure), strict=True))
    asked, part = ways[shown.ask[-3]].conjugate(), "imag" if "parallel" in shown.ask else "real"
    return lambda option: abs(getattr(ways[option[0]] * asked, part)) < 1e-4


@solves("shapes/line-of-symmetry", "judge")
def fold(shown):
    return "Yes" if TESTS["show a line of symmetry"](shown.figure) else "No"


@solves("shapes/count-symmetry", "count")
def try_every_fold(shown):
    return count_folds(shown.figure)


def examples_of(name):
    if name == "triangle":
        return filter(TESTS["3 sides"], EXAMPLES)
    return filter(TESTS[name.lower()], EXAMPLES)


@solves("shapes/family-properties", "must")
def seek_a_counterexample(shown):
    name = shown.ask.split()[-2]
    return lambda option: all(map(check_for(option), examples_of(name)))


@solves("shapes/family-properties", "heirs")
def seek_one_in_each_family(shown):
    check = check_for(re.sub(r"[Ee]very \w+", "", shown.ask))
    return lambda option: all(map(check, examples_of(option)))


@solves("shapes/hierarchy", "names")
def try_each_name(shown):
    return lambda option: TESTS[option.lower()](shown.figure)


@solves("shapes/hierarchy", "claim")
def try_examples(shown):
    kind, family = re.match(r"A (\w+) is a (\w+)", shown.ask).groups()
    fits = list(map(TESTS[family], examples_of(kind)))
    return "Always" if all(fits) else "Sometimes" if any(fits) else "Never"
