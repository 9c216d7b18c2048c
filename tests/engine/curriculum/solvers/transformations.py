"""Points are complex numbers here, and each move is read from its words."""

import re
from fractions import Fraction
from itertools import combinations

from tests.engine.curriculum.solvers import solves
from tests.support.quiz import value

KINDS = ("translate", "reflect", "rotate", "dilate")
GRID = [complex(x, y) for x in range(-6, 7) for y in range(-6, 7)]


def for_each_move(*variants):
    def register(solver):
        for kind in KINDS:
            solves(f"transformations/{kind}", *variants)(solver)
        return solver

    return register


def read_move(told):
    if found := re.search(r"(\d) (left|right), (\d) (up|down)", told):
        ways = {"right": 1, "left": -1, "up": 1j, "down": -1j}
        return lambda z: z + int(found[1]) * ways[found[2]] + int(found[3]) * ways[found[4]]
    if "Rotate" in told:
        return lambda z: z * (-1 if "180" in told else 1j if "counter" in told else -1j)
    if "Dilate" in told:
        factor = float(Fraction(told.split()[-1]))
        return lambda z: z * factor
    at = int(value(told.partition("=")[2] or "0"))
    if "x-axis" in told or "y =" in told:
        return lambda z: (z - at * 1j).conjugate() + at * 1j
    return lambda z: at - (z - at).conjugate()


def read_moves(text):
    moves = [read_move(each) for each in re.findall(r"(?:Transl|Rot|Dil|Refl)[^.]*", text)]

    def follow(z):
        for move in moves:
            z = move(z)
        return complex(round(z.real, 6), round(z.imag, 6))

    return follow


def corners(shown, mark=""):
    return [complex(*shown.figure.points[name + mark]) for name in "ABC"]


def named_point(shown):
    return complex(*value(re.search(r"\(.*?\)", shown.ask)[0]))


def pair(z):
    return z.real, z.imag


@for_each_move("mark")
@solves("congruence/sequences", "follow")
@solves("similarity/sequences", "follow")
def move_a(shown):
    return pair(read_moves(shown.ask)(corners(shown)[0]))


@for_each_move("image")
def move_the_named_point(shown):
    return pair(read_moves(shown.ask)(named_point(shown)))


@for_each_move("start")
def try_every_start(shown):
    follow, end = read_moves(shown.ask), named_point(shown)
    [start] = [z for z in GRID if follow(z) == end]
    return pair(start)


@for_each_move("rule")
def try_each_rule(shown):
    points = shown.figure.points
    return lambda rule: all(
        value(rule.partition("→")[2], x=points[name][0], y=points[name][1]) == points[f"{name}′"]
        for name in "ABC"
    )


@solves("congruence/sequences", "choose")
@solves("similarity/sequences", "choose")
def try_each_sequence(shown):
    return lambda option: list(map(read_moves(option), corners(shown))) == corners(shown, "′")


@solves("congruence/one-move")
def compare_the_sides(shown):
    old, new = ([b - a for a, b in combinations(corners(shown, mark), 2)] for mark in ("", "′"))
    if sorted(map(abs, old)) != sorted(map(abs, new)):
        return "No, they are not congruent"
    is_mirrored = (old[1] / old[0]).imag * (new[1] / new[0]).imag < 0
    return (
        f"Yes, by a {'translation' if old == new else 'reflection' if is_mirrored else 'rotation'}"
    )


@solves("transformations/properties", "side", "angle")
def match_the_letters(shown):
    original = getattr(shown.figure, "figures", [shown.figure])[0]
    image, asked = re.search(r"to triangle (\w+)\..* (\w+)\?", shown.ask.replace("′", "")).groups()
    return (original.sides if asked[1:] else original.angles)[image.index(asked[0])]


@solves("transformations/properties", "lines")
def keep_the_relation(shown):
    before = shown.ask.partition(".")[0].removeprefix("Lines m and n")
    return lambda option: option == f"They{before}."


@solves("similarity/sides", "factor")
def divide_and_measure(shown):
    old, new = (each.points for each in shown.figure.figures)
    [after] = filter(None, (labels := shown.figure.figures[1].sides))
    factor = Fraction(after, shown.figure.figures[0].sides[labels.index(after)])
    assert abs(abs(new[1] - new[0]) / abs(old[1] - old[0]) - factor) < 1e-6
    return factor


@solves("similarity/sides", "side")
def keep_the_ratio_within(shown):
    old, new = (each.sides for each in shown.figure.figures)
    return new[0] * Fraction(old[new.index("?")], old[0])


@solves("similarity/angle-angle")
def compare_the_shapes(shown):
    shapes = []
    for figure in shown.figure.figures:
        sides = sorted(abs(a - b) for a, b in combinations(figure.points, 2))
        shapes.append(complex(*sides[:2]) / sides[2])
    return "Yes" if abs(shapes[0] - shapes[1]) < 1e-6 else "No"
