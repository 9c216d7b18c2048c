"""Area, perimeter and volume, in grades 3 to 5."""

import re
from fractions import Fraction
from itertools import accumulate, combinations, count, pairwise, product
from math import dist, prod

from tests.engine.curriculum.solvers import solves
from tests.support.english import english
from tests.support.quiz import numbers, value


def cells(*sides):
    return len(list(product(*(range(int(each)) for each in sides))))


def labels(polygon):
    return [each for each in polygon.sides if isinstance(each, int)]


def l_area(sides):
    """Walk round an L by its labels, and use the shoelace formula."""
    bottom, low, across, _up, top, tall = sides
    across = across or bottom - top
    moves = [across + top, low * 1j, -across, (tall - low) * 1j, -top, -tall * 1j]
    assert bottom in {None, across + top}
    corners = list(accumulate(moves))
    return Fraction(sum((a.conjugate() * b).imag for a, b in pairwise([0, *corners]))) / 2


def cubes_in(solid):
    return sum(1 for row in solid.stacks for stack in row for _cube in range(stack))


@solves("unit-squares/meaning", "judge")
def inspect_the_tiles(shown):
    tiles = shown.figure.tiles
    assert set(shown.numbers) == {len(tiles)}
    nearest = min(abs(a - b) for (a, _), (b, _) in combinations(tiles, 2))
    if len({side for _corner, side in tiles}) > 1:
        word = "not all equal"
    else:
        word = "overlap" if nearest < 1 else "gaps" if nearest > 1 else "Yes"
    return next(each for each in shown.entry.options if word in each)


@solves("unit-squares/meaning", "unit")
def in_square_units(shown):
    return lambda option: "square" in option and numbers(option) == shown.numbers[:1]


@solves("unit-squares/count")
@solves("rectangles/split", "total")
def count_the_squares(shown):
    return len(re.findall("[#o]", "".join(shown.figure.rows)))


@solves("unit-squares/rows", "area")
def finish_the_tiling(shown):
    corners = [corner for corner, _side in shown.figure.tiles]
    return cells(len({each.real for each in corners}), len({each.imag for each in corners}))


@solves("unit-squares/rows", "product")
def gives_the_tiles(shown):
    return lambda option: value(option) == finish_the_tiling(shown)


@solves("rectangles/multiply-sides", "figure", "story")
def tile_it(shown):
    return cells(*(labels(shown.figure) if shown.figure else shown.numbers))


@solves("rectangles/multiply-sides", "which")
def has_that_area(shown):
    return lambda option: [cells(*numbers(option))] == shown.numbers


@solves("rectangles/split", "missing")
def try_each_width(shown):
    right = shown.given.partition("=")[2]
    return next(n for n in count() if value(right.replace("?", str(n))) == count_the_squares(shown))


@solves("rectangles/split", "which")
def gives_the_squares(shown):
    return lambda option: value(option) == count_the_squares(shown)


@solves("rectangles/l-shapes")
def shoelace(shown):
    return l_area(shown.figure.sides)


def is_as_drawn(polygon, sides):
    ends = pairwise([*polygon.corners, polygon.corners[0]])
    return [round(dist(*each), 6) for each in ends] == sides


@solves("perimeter/add-sides", "polygon", "rectangle")
def walk_around(shown):
    tags = shown.figure.sides
    sides = [tag or tags[n - 2] for n, tag in enumerate(tags)]  # a rectangle has two labels
    assert is_as_drawn(shown.figure, sides)
    return len([step for side in sides for step in range(side)])


@solves("perimeter/add-sides", "story")
def multiply_equal_sides(shown):
    times = {"garden": [2, 2], "square": [4], "six sides": [6], "two sides": [2, 1]}
    [counts] = (each for word, each in times.items() if word in shown.ask)
    return sum(a * b for a, b in zip(counts, shown.numbers, strict=True))


@solves("perimeter/missing-side", "polygon")
def try_each_side(shown):
    found = next(n for n in range(99) if [sum(labels(shown.figure)) + n] == shown.numbers)
    assert is_as_drawn(shown.figure, [found if tag == "?" else tag for tag in shown.figure.sides])
    return found


@solves("perimeter/missing-side", "story")
def widen_until_it_fits(shown):
    around, length = shown.numbers
    return next(n for n in range(99) if 2 * length + 2 * n == around)


def is_rival(shown, sides):
    first = labels(shown.figure)
    same = prod(first) == prod(sides), sum(first) == sum(sides)
    return same == ("same area" in shown.ask, "same perimeter" in shown.ask)


@solves("perimeter/or-area", "which")
def check_both_measures(shown):
    return lambda option: is_rival(shown, numbers(option))


@solves("perimeter/or-area", "build")
def try_each_rival(shown):
    return next(n for n in range(99) if is_rival(shown, [*shown.numbers, n]))


@solves("rectangles/formulas")
@solves("rectangles/formula-stories")
def find_the_rectangle(shown):
    told, _dot, asked = shown.ask.rpartition(". ")
    area = re.search(r"(\d+) square", told)
    around = re.search(r"(?<=perimeter of )\d+|\d+(?= \w+ around)", told)
    if shown.figure:
        length, *width = labels(shown.figure)
    elif area or around:
        length, *width = numbers(told)[1:]
    else:
        length, *width = numbers(told)
    [width] = width or (
        n
        for n in range(30)
        if (length * n == int(area[1]) if area else 2 * length + 2 * n == int(around[0]))
    )
    if re.search("wide|question mark", asked):
        return width
    return cells(length, width) if re.search("area|carpet", asked) else 2 * length + 2 * width


@solves("unit-cubes/meaning", "unit")
def in_cubic_units(shown):
    return lambda option: "cubic" in option and numbers(option) == [cubes_in(shown.figure)]


@solves("unit-cubes/meaning", "judge")
def compare_with_the_cubes(shown):
    word = "Less" if "stick out" in shown.ask else "Exactly" if "no gaps" in shown.ask else "More"
    return f"{word}{' than' * (word != 'Exactly')} {shown.numbers[0]} cubic units"


@solves("unit-cubes/count")
def count_stack_by_stack(shown):
    return cubes_in(shown.figure)


@solves("unit-cubes/layers", "pack")
def stack_the_layers(shown):
    return cells(cubes_in(shown.figure), *shown.numbers)


@solves("unit-cubes/layers", "products")
def gives_the_cubes(shown):
    return lambda option: value(option) == cubes_in(shown.figure)


@solves("boxes/formulas")
@solves("boxes/stories")
def fill_with_cubes(shown):
    text = f"{shown.ask} {english(shown.figure.alt) if shown.figure else ''}"
    if not (volume := re.search(r"([\d,]+) cubic \w+", text)):
        return cells(*numbers(text))
    layer = cells(*numbers(text.replace(volume[0], "")))
    return next(n for n in count() if n * layer >= value(volume[1]))


@solves("boxes/joined")
def sweep_the_front_face(shown):
    return l_area(shown.figure.base.sides) * shown.figure.shown
