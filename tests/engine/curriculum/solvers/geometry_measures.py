"""Areas are found by the shoelace formula, once a figure's labels are seen to be true of it."""

import re
from fractions import Fraction
from itertools import product
from math import dist, isclose, pi, prod, sin

from app.engine.quiz.figures.drawing import Polygon
from tests.engine.curriculum.solvers import solves
from tests.support.quiz import numbers, value


def edges(corners):
    return list(zip(corners, [*corners[1:], corners[0]], strict=True))


def shoelace(corners):
    twice = abs(sum(a * d - b * c for (a, b), (c, d) in edges(corners)))
    return Fraction(twice).limit_denominator(1000) / 2


def area(figure):
    for label, edge in zip(figure.sides, edges(figure.corners), strict=False):
        assert label in {None, "?"} or isclose(label, dist(*edge))
    if figure.altitude:
        assert figure.altitude.label == figure.corners[figure.altitude.corner][1]
    assert all(cut.label in {None, dist(cut.start, cut.end)} for cut in figure.cuts)
    return shoelace(figure.corners) - sum(map(area, figure.holes))


@solves("polygon-area/triangles", "area")
@solves("polygon-area/quadrilaterals")
@solves("polygon-area/in-parts", "wall", "patio")
@solves("polygon-area/shaded", "hole")
def lace_up(shown):
    return area(shown.figure)


@solves("polygon-area/triangles", "height")
def try_heights(shown):
    base = shown.figure.sides[0]
    return next(h for h in range(50) if shoelace([(0, 0), (base, 0), (1, h)]) == shown.numbers[0])


@solves("polygon-area/in-parts", "kite")
def lace_up_a_kite(shown):
    length, width = shown.numbers
    return shoelace([(0, 0), (5, width / 2), (length, 0), (5, -width / 2)])


@solves("polygon-area/shaded", "path")
def count_the_tiles(shown):
    length, width, border, price = map(int, shown.numbers)
    tiles = product(range(-border, length + border), range(-border, width + border))
    return sum(price for x, y in tiles if not (0 <= x < length and 0 <= y < width))


@solves("solids/fraction-cubes", "volume")
def add_up_the_cubes(shown):
    return sum(map(sum, shown.figure.stacks)) * value(shown.figure.edge) ** 3


@solves("solids/fraction-cubes", "count")
def divide_the_volumes(shown):
    return prod(map(value, shown.figure.shown)) * shown.numbers[1] ** 3


@solves("solids/fraction-edges", "volume")
def pack_with_twelfths(shown):
    return Fraction(prod(int(value(each) * 12) for each in shown.figure.shown), 12**3)


@solves("solids/fraction-edges", "height")
def pour_in_layers(shown):
    held = value(re.search(r"holds ([\d /]+)", shown.ask)[1])
    layer = prod(map(value, shown.figure.shown[:2])) / 4
    return next(Fraction(n, 4) for n in range(40) if n * layer == held)


def faces(net):
    """List a net's faces in their true measures, as it draws them."""
    return [each.corners for each in net.drawn_at(1).shapes if isinstance(each, Polygon)]


@solves("solids/nets", "solid")
def count_the_faces(shown):
    corners = [len(each) for each in faces(shown.figure)]
    return {
        (0, 6): "Rectangular prism",
        (2, 3): "Triangular prism",
        (4, 1): "Square pyramid",
        (4, 0): "Triangular pyramid",
    }[corners.count(3), corners.count(4)]


@solves("solids/nets", "cube")
def roll_a_die(shown):
    cells = shown.figure.cells()
    dice = {cells[0]: (1, 2, 3)}  # the faces below, east and north; opposite ones are negative
    for _round, at in product(cells, cells):
        if at in dice:
            down, east, north = dice[at]
            for sign in (1, -1):
                rolled = {
                    sign: (sign * east, -sign * down, north),
                    sign * 1j: (sign * north, east, -sign * down),
                }
                dice |= {
                    at + way: die
                    for way, die in rolled.items()
                    if at + way in cells and at + way not in dice
                }
    assert len(dice) == 6
    return "Yes" if len({die[0] for die in dice.values()}) == 6 else "No"


@solves("solids/net-area")
def lace_up_every_face(shown):
    assert shown.figure.is_to_scale
    return sum(map(shoelace, faces(shown.figure)))


@solves("scale-drawings/lengths", "real", "drawn")
def multiply_crosswise(shown):
    drawn, real, length = shown.numbers
    units = re.findall(r"\d\s(\w+)", shown.ask)
    return length * real / drawn if units[2] == units[0] else length * drawn / real


@solves("scale-drawings/lengths", "copy")
def keep_the_shape(shown):
    first, second = (each.sides for each in shown.figure.figures)
    return Fraction(first[2], first[0]) * second[0]


@solves("scale-drawings/areas-and-new-scales", "area")
def enlarge_the_corners(shown):
    scale = shown.numbers[1]
    assert area(shown.figure)
    return shoelace([(x * scale, y * scale) for x, y in shown.figure.corners])


@solves("scale-drawings/areas-and-new-scales", "rescale")
def try_lengths(shown):
    _one, old, length, _same, new = shown.numbers
    return next(each for each in range(200) if each * new == length * old)


def closes(a, b, c):
    """Whether Heron's formula gives these sides an area."""
    return (a + b + c) * (b + c - a) * (a + c - b) * (a + b - c) > 0


@solves("constructions/triangles", "count")
def count_triangles(shown):
    lengths = numbers(" ".join(re.findall(r"\d+\scm", shown.ask)))
    angles = numbers(" ".join(re.findall(r"\d+°", shown.ask)))
    if len(angles) == 2:
        angles.append(180 - sum(angles))
    if len(angles) == 3 and (min(angles) <= 0 or sum(angles) != 180):
        return "No triangle"
    if len(lengths) == 3 and not closes(*lengths):
        return "No triangle"
    is_free = not lengths or ("any of the three" in shown.ask and len(set(angles)) > 1)
    return "More than one triangle" if is_free else "Exactly one triangle"


@solves("constructions/triangles", "third")
def try_each_length(shown):
    return lambda option: closes(*shown.numbers, *numbers(option))


PLANES = {
    "parallel to its base": lambda x, y, z: z - 1,
    "through the middle": lambda x, y, z: y - 1e-9,
    "off center": lambda x, y, z: y - 1,
    "tilted": lambda x, y, z: z - 1.5 - x / 4,
    "one corner": lambda x, y, z: x + y - z - 3,
}


@solves("solids/slices", "shape")
def cut_the_edges(shown):
    [side_of] = [plane for words, plane in PLANES.items() if words in shown.ask]
    base = [(-2, -2, 0), (2, -2, 0), (2, 2, 0), (-2, 2, 0)]
    top = [(0, 0, 4) if "pyramid" in str(shown.figure.alt) else (x, y, 4) for x, y, _z in base]
    section = set()
    for start, end in [*edges(base), *edges(top), *zip(base, top, strict=True)]:
        if (a := side_of(*start)) * (b := side_of(*end)) < 0:
            section.add(
                tuple(round(p + (q - p) * a / (a - b), 4) for p, q in zip(start, end, strict=True))
            )
    if len(section) == 3:
        return "Triangle"
    middle = [sum(each) / 4 for each in zip(*section, strict=True)]
    return "Trapezoid" if len({round(dist(middle, it), 2) for it in section}) > 1 else "Rectangle"


@solves("solids/slices", "area")
def lace_up_the_slice(shown):
    length, depth, height = shown.figure.shown
    if "pyramid" in str(shown.figure.alt):
        assert length > depth
        return shoelace([(0, 0), (length, 0), (length / 2, height)])
    return length * depth * height // (height if "the base" in shown.ask else depth)


def radius_of(circle):
    [label] = circle.shown
    return label / 2 if "Diameter" in str(circle.alt) else label


@solves("circles/circumference", "around")
def two_pi_r(shown):
    return f"{2 * pi * radius_of(shown.figure):.1f}"


@solves("circles/circumference", "back")
def try_tenths(shown):
    times = 2 * pi if "radius" in shown.ask else pi
    girth = float(shown.numbers[0])
    return str(min(range(600), key=lambda tenths: abs(tenths / 10 * times - girth)) / 10)


@solves("circles/area")
def share_of_the_square(shown):
    return f"{(2 * radius_of(shown.figure)) ** 2 * pi / 4 * shown.figure.degrees / 360:.1f}"


@solves("circles/circumference-to-area", "base")
def add_up_thin_wedges(shown):
    chord = 2 * shown.numbers[0] * sin(pi / 360)
    return f"{round(180 * chord / pi)} pi"


@solves("circles/circumference-to-area")
def square_the_circumference(shown):
    return f"{shown.numbers[0] ** 2 / 4} pi"


@solves("angle-pairs/unknown", "named")
def count_up(shown):
    return len(range(int(shown.numbers[0]), 90 if "complementary" in shown.ask else 180))


def fit_the_labels(figure):
    """Try each x until the labels fit together, and see that the drawing agrees."""
    texts = [str(each or 0).rstrip("°") for each in figure.labels]
    lines = [(int(value(each, x=0)), int(value(each, x=1))) for each in texts]
    told = str(figure.alt)
    total = 180 if "a straight line" in told else 90 if "whole angle: 90" in told else 360

    def fits(x):
        sizes = [at_zero + (at_one - at_zero) * x for at_zero, at_one in lines]
        if len(sizes) == 5:  # two lines and a ray
            return sizes[0] + sizes[1] == sizes[3]
        return sizes[0] == sizes[2] if None in figure.labels else sum(sizes) == total

    x = next(filter(fits, range(180)))
    assert value(texts[0], x=x) == figure.sizes[0]
    return x


@solves("angle-pairs/unknown")
def try_angles(shown):
    return fit_the_labels(shown.figure)


@solves("angle-pairs/equations", "solve")
def try_each_x(shown):
    return str(fit_the_labels(shown.figure))


@solves("angle-pairs/equations", "write")
def write_another_with_that_root(shown):
    return f"2x + 1 = {2 * fit_the_labels(shown.figure) + 1}"


@solves("solids/prism-volume", "volume")
def stack_layers(shown):
    assert shown.numbers in ([], [max(y for _x, y in shown.figure.base.corners)])
    return sum([area(shown.figure.base)] * shown.figure.shown)


@solves("solids/prism-volume", "depth")
def count_layers(shown):
    return len(range(0, int(shown.numbers[0]), int(area(shown.figure.base))))


@solves("solids/prism-surface")
def add_every_face(shown):
    base, has_floor = shown.figure.base, "not its floor" not in shown.ask
    walls = [edge for edge in edges(base.corners) if has_floor or edge[0][1] or edge[1][1]]
    return 2 * area(base) + sum(round(dist(*each) * shown.figure.shown) for each in walls)
