"""Unknown angles are found by trying every whole number of degrees."""

from tests.engine.curriculum.solvers import solves
from tests.support.quiz import value


def size(label, x):
    if isinstance(label, int):
        return label
    return x if label == "x" else value(label.rstrip("°"), x=x)


def first_x(holds):
    return next(x for x in range(1, 180) if holds(x))


@solves("angle-facts/triangle-sum", "third", "terms")
def make_a_half_turn(shown):
    return first_x(lambda x: sum(size(each, x) for each in shown.figure.angles) == 180)


@solves("angle-facts/triangle-sum", "why")
def carry_the_angles_up(shown):
    left, right, upper_left, _x, upper_right = shown.figure.labels
    return first_x(lambda x: (left or upper_left) + x + (right or upper_right) == 180)


@solves("angle-facts/exterior")
def close_the_triangle(shown):
    (left, _beside, top), outside = shown.figure.angles, shown.figure.exterior.label
    return first_x(lambda x: size(left, x) + size(top, x) + (180 - size(outside, x)) == 180)


@solves("angle-facts/parallel-lines", "angle", "term")
def acute_or_obtuse(shown):
    (one, known), (two, asked) = sorted(
        shown.figure.labels.items(), key=lambda each: isinstance(each[1], str)
    )
    wanted = 180 - known if (one + two) % 2 else known
    return first_x(lambda x: size(asked, x) == wanted)


@solves("angle-facts/parallel-lines", "reason")
def name_the_pair(shown):
    top, bottom = sorted(shown.figure.labels)
    inside, on_the_right = ({top, bottom} & each for each in ({2, 3, 4, 5}, {0, 3, 4, 7}))
    if len(on_the_right) == 1:
        name = "Alternate interior" if inside else "Alternate exterior"
    else:
        name = "Same-side" if len(inside) == 2 else "Corresponding"
    return lambda option: option.startswith(name)
