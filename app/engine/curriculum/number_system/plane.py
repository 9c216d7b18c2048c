"""Points in all four quadrants, and their reflections across the axes."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.number_system.mistakes import WRONG_SIDE
from app.engine.curriculum.number_system.writing import either_sign
from app.engine.formatting import signed
from app.engine.messages import Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.on_plane import Span, coordinates
from app.engine.quiz.figures.plane import Plane, route
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.point import OnGrid, Point
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Slips, Variant, drawn, leveled

COORDINATES_SWAPPED = Mistake(
    "coordinates-swapped",
    _("The coordinates swapped"),
    _("The first coordinate goes across, and the second goes up or down."),
)
CLOCKWISE = Mistake(
    "quadrants-clockwise",
    _("The quadrants counted clockwise"),
    _("Quadrant I is at the top right, and Quadrant II is at the top left."),
)
OTHER_AXIS = Mistake(
    "other-axis",
    _("Reflected across the other axis"),
    _("Crossing the x-axis changes the sign of y. Crossing the y-axis changes the sign of x."),
)
ONE_AXIS = Mistake(
    "one-axis", _("Reflected across only one axis"), _("Across both axes, both signs change.")
)
BOTH_SIGNS = Mistake(
    "both-signs", _("Both signs changed"), _("Across one axis, only one sign changes.")
)
QUADRANTS = {
    (True, True): _("Quadrant I"),
    (False, True): _("Quadrant II"),
    (False, False): _("Quadrant III"),
    (True, False): _("Quadrant IV"),
}
"""By whether x and y are positive."""
MIRRORS = {
    "x": (
        _("Point A is {point}. Reflect it across the x-axis. Where does it land?"),
        _("Across the x-axis, only y changes its sign: {answer}"),
    ),
    "y": (
        _("Point A is {point}. Reflect it across the y-axis. Where does it land?"),
        _("Across the y-axis, only x changes its sign: {answer}"),
    ),
    "both": (
        _("Point A is {point}. Reflect it across both axes. Where does it land?"),
        _("Across both axes, x and y change their signs: {answer}"),
    ),
}
ACROSS_FIRST = _("From the origin, go across and then up or down: {moves}")


def grid(step: Fraction | int = 1, cells: int = 6, **marks: Any) -> Plane:
    side = Span(-cells * step, cells * step, step)
    return Plane(side, side, **marks)


def draw_point(level: int, rng: Random) -> list[Any]:
    """Draw a point in cells, and a cell's size. An easy one is on no axis, and a hard in halves."""
    pair = drawn(
        lambda: rng.sample(range(-5, 6), 2),
        lambda x, y: min(x, y) < 0 and (x * y or level == MIDDLE) and (x % 2 or level != HARD),
    )
    return [*pair, "0.5" if level == HARD else "1"]


def misplaced(x: Fraction, y: Fraction) -> Slips:
    mirrored = {(-x, y), (x, -y), (-x, -y)}
    return {COORDINATES_SWAPPED: (y, x), WRONG_SIDE: lambda given: tuple(given) in mirrored}


def read_point(across: int, up: int, stored: str) -> Exercise:
    step = Fraction(stored)
    pair = (across * step, up * step)
    return Exercise(
        ask=_("What are the coordinates of point A?"),
        figure=grid(step, points={"A": pair}),
        answer=(answer := Point(pair)),
        steps=[
            ACROSS_FIRST.format(moves=route(pair)),
            _("Left and down are negative: {answer}", answer=answer.right),
        ],
        slips=misplaced(*pair),
    )


def mark_point(across: int, up: int, stored: str) -> Exercise:
    step = Fraction(stored)
    pair = (across * step, up * step)
    return Exercise(
        ask=_("Mark the point {point}.", point=coordinates(pair)),
        answer=(answer := OnGrid(pair, grid(step), is_given=True)),
        steps=[
            _("A negative x is to the left, and a negative y is down."),
            ACROSS_FIRST.format(moves=answer.right),
        ],
        step_figures=[answer.solved],
        slips=misplaced(*pair),
    )


def draw_off_axes(level: int, rng: Random) -> list[Any]:
    """Draw a point in halves, which are even unless it is hard."""
    sizes = range(1, 12, 2) if level == HARD else range(2, 12, 2)
    return [either_sign(each, rng) for each in rng.sample(sizes, 2)]


def in_halves(*halves: int) -> tuple[Fraction, Fraction]:
    return Fraction(halves[0], 2), Fraction(halves[1], 2)


def quadrant(*halves: int) -> Exercise:
    x, y = pair = in_halves(*halves)
    right, other = QUADRANTS[x > 0, y > 0], QUADRANTS[y > 0, x > 0]
    wrong: dict[Mistake, Text] = {COORDINATES_SWAPPED: other, CLOCKWISE: other} if x * y < 0 else {}
    return Exercise(
        ask=_("In which quadrant is the point {point}?", point=coordinates(pair)),
        answer=Choose(right, wrong).among(*QUADRANTS.values()),
        steps=[
            ACROSS_FIRST.format(moves=route(pair)),
            _("Count the quadrants counterclockwise from the top right: {answer}", answer=right),
        ],
        step_figures=[grid(dots=[pair])],
    )


def draw_mirror(level: int, rng: Random) -> list[Any]:
    mirrors = ["x", "y"] if level == EASY else list(MIRRORS)
    return [rng.choice(mirrors), level == EASY, *draw_off_axes(level, rng)]


def reflect(mirror: str, has_grid: bool, *halves: int) -> Exercise:
    x, y = pair = in_halves(*halves)
    images = {"x": (x, -y), "y": (-x, y), "both": (-x, -y)}
    (ask, rule), image = MIRRORS[mirror], images.pop(mirror)
    answer = OnGrid(image, grid(points={"A": pair}), is_given=False) if has_grid else Point(image)
    slips: Slips = {ONE_AXIS: lambda given: tuple(given) in images.values()}
    if mirror != "both":
        slips = {OTHER_AXIS: (-image[0], -image[1]), BOTH_SIGNS: images["both"]}
    kept = _("A reflection keeps the distances from the axes, which are {x} and {y}.")
    return Exercise(
        ask=ask.format(point=coordinates(pair)),
        answer=answer,
        steps=[kept.format(x=signed(abs(x)), y=signed(abs(y))), rule.format(answer=answer.right)],
        step_figures=[grid(points={"A": pair, "A′": image})],
        slips=slips,
    )


SKILLS = (
    leveled(
        "6.NS.C.6bc",
        "signed/four-quadrants",
        _("Plot points in four quadrants"),
        [COORDINATES_SWAPPED, WRONG_SIDE],
        read=Variant(draw_point, read_point),
        mark=Variant(draw_point, mark_point),
    ),
    leveled(
        "6.NS.C.6b",
        "signed/reflections",
        _("Quadrants and reflected points"),
        [COORDINATES_SWAPPED, CLOCKWISE, OTHER_AXIS, ONE_AXIS, BOTH_SIGNS],
        quadrant=Variant(draw_off_axes, quadrant),
        reflect=Variant(draw_mirror, reflect),
    ),
)
