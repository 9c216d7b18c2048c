"""Lengths are measured between corners, and volumes are summed from slices."""

import re
from fractions import Fraction
from math import acos, asin, cos, dist, isclose, pi

from tests.engine.curriculum.solvers import solves
from tests.support.quiz import value


def other_leg(longest, leg):
    return float(longest) * cos(asin(leg / longest))


def to_a_tenth(length):
    return f"{length:.1f}"


@solves("pythagoras/sides")
def measure_the_side(shown):
    base, slope, upright = shown.figure.sides
    assert shown.figure.marked_right == [0]
    return to_a_tenth(dist((base, 0), (0, upright)) if slope == "x" else other_leg(slope, base))


@solves("pythagoras/stories")
def measure_in_the_story(shown):
    a, b = shown.numbers
    is_leg = re.search("How (high|wide)", shown.ask)
    return to_a_tenth(other_leg(a, b) if is_leg else dist((a, 0), (0, b)))


@solves("pythagoras/in-solids", "cone")
def measure_the_cone(shown):
    (across, height), slant = shown.figure.shown, shown.figure.slant
    radius = across / 2 if shown.figure.across == "diameter" else across
    return to_a_tenth(dist((radius, 0), (0, height)) if slant == "x" else other_leg(slant, radius))


@solves("pythagoras/in-solids", "box")
def measure_across_the_box(shown):
    return to_a_tenth(dist((0, 0, 0), shown.numbers or shown.figure.shown))


@solves("pythagoras/distance")
def measure_between_the_points(shown):
    named = [value(each) for each in re.findall(r"\(.*?\)", shown.given)]
    return to_a_tenth(dist(*(named or shown.figure.points.values())))


@solves("pythagoras/proof", "squares")
def try_each_area(shown):
    for area in range(1, 300):
        a, b, c = (area if each == "?" else each for each in shown.figure.areas)
        if a + b == c:
            return area
    return None


@solves("pythagoras/proof", "areas")
def shoelace(shown):
    a, b = (cut.label for cut in shown.figure.cuts[:2])
    corners = [(a, 0), (a + b, a), (b, a + b), (0, b)]
    return (
        sum(corners[n - 1][0] * y - corners[n - 1][1] * x for n, (x, y) in enumerate(corners)) // 2
    )


@solves("pythagoras/proof", "side")
def find_the_legs_first(shown):
    whole, each = shown.numbers
    side = round(whole**0.5)
    leg = next(a for a in range(1, side) if a * (side - a) == 2 * each)
    return round(dist((leg, 0), (0, side - leg)))


@solves("pythagoras/proof", "reason")
def match_the_reason(shown):
    clues = {
        "area of the large": "end to end",
        "triangles cover": "half of a rectangle",
        "right angles": "acute angles",
        "equal c²": "its parts",
        "give a²": "subtracted",
    }
    [clue] = [reason for step, reason in clues.items() if step in shown.ask]
    return lambda option: clue in option


@solves("pythagoras/converse")
def law_of_cosines(shown):
    a, b, c = sorted(shown.numbers)
    is_right = isclose(acos((a * a + b * b - c * c) / (2 * a * b)), pi / 2)
    verdict = "Yes" if is_right else "No"
    return lambda option: (
        option == verdict or (option.startswith(verdict) and option.endswith(f" {c}²"))
    )


def over_pi(kind, radius, height):
    """Find a volume by Simpson's rule, which is exact for these solids."""
    full = Fraction(radius) ** 2
    bottom, middle, top, tall = {
        "cylinder": (full, full, full, height),
        "cone": (full, full / 4, 0, height),
        "sphere": (0, full, 0, 2 * radius),
        "half": (full, full * 3 / 4, 0, radius),
    }[kind]
    return (bottom + 4 * middle + top) * tall / 6


def of_figure(figure, x=None):
    across, height, *_rest = [each if isinstance(each, int) else x for each in [*figure.shown, 0]]
    kind = "half" if getattr(figure, "is_half", False) else type(figure).__name__.lower()
    return over_pi(kind, Fraction(across, 2 if figure.across == "diameter" else 1), height)


def slice_up(shown):
    return of_figure(shown.figure)


def try_each_length(shown):
    top, bottom = re.search(r"([\d,]+)π(?:/(\d))?", shown.ask).groups("1")
    return next(x for x in range(1, 20) if of_figure(shown.figure, x) == value(top) / int(bottom))


for name in ("cylinder", "cone", "sphere"):
    solves(f"round-solids/{name}")(slice_up)
    solves(f"round-solids/{name}", "missing")(try_each_length)


@solves("round-solids/stories")
def slice_up_the_thing(shown):
    width, height, *_rest = [*shown.numbers, 0]
    kinds = {
        "cylinder": "cylinder",
        "pool": "cylinder",
        "cone": "cone",
        "ball": "sphere",
        "bowl": "half",
    }
    return over_pi(next(kinds[word] for word in kinds if word in shown.ask), width / 2, height)
