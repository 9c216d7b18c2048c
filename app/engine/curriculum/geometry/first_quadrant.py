"""The first quadrant of the coordinate plane: points, maps and graphs."""

from random import Random
from typing import Any

from app.engine.curriculum.geometry.working import ADD_PARTS, added, subtracted
from app.engine.curriculum.number_system.plane import COORDINATES_SWAPPED
from app.engine.messages import Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.on_plane import Pair, Span, coordinates
from app.engine.quiz.figures.plane import Plane
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.kinds.point import OnGrid, Point
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

FROM_ONE = Mistake(
    "counted-from-one",
    _("The starting line counted too"),
    _("Count the spaces that you move. The line where you start is 0."),
)
SQUARES_COUNTED = Mistake(
    "grid-squares-counted",
    _("Squares counted, and the scale not read"),
    _("Read the numbers on the axis. A square can stand for more than 1."),
)
FROM_ORIGIN = Mistake(
    "from-the-origin",
    _("The moves made from the origin"),
    _("Start from the point where the trip starts."),
)
WRONG_WAY = Mistake(
    "moved-the-wrong-way",
    _("A move made the wrong way"),
    _("Right and up make a coordinate larger. Left and down make it smaller."),
)
ONE_LEG = Mistake(
    "one-leg-of-trip",
    _("Only one part of the trip counted"),
    _("Add the distance across and the distance up or down."),
)
SIZES = (6, 10, 10)
"""How many squares a grid has each way, by level."""
POINT_IS = _("So the point is {point}")
MOVES = {
    (1, 1): _("You start at A. You go {across} blocks right and {up} blocks up."),
    (1, -1): _("You start at A. You go {across} blocks right and {up} blocks down."),
    (-1, 1): _("You start at A. You go {up} blocks up and {across} blocks left."),
    (-1, -1): _("You start at A. You go {up} blocks down and {across} blocks left."),
}
TRIPS = (
    _("Your home is at {start} and school is at {end}. How many blocks is the shortest walk?"),
    _("A bus goes from {start} to {end} by the shortest way. How many blocks does it go?"),
)
MAP = _("The grid lines are streets, one block apart.")


def grid(size: int, step: int = 1, **drawn_on: Any) -> Plane:
    return Plane(Span(0, size * step, step), Span(0, size * step, step), **drawn_on)


def from_origin(x: int, y: int) -> list[Text]:
    return [
        _("Start at the origin. The distance along the x-axis comes first: {x}", x=x),
        _("The distance up comes second: {y}", y=y),
    ]


def path(start: Pair, end: Pair) -> list[tuple[Pair, Pair]]:
    """List the legs of a trip that goes across, and then up or down."""
    turn = end[0], start[1]
    return [leg for leg in [(start, turn), (turn, end)] if leg[0] != leg[1]]


def draw_point(level: int, rng: Random) -> list[Any]:
    """Draw a point and its grid's size. A hard one is often on an axis."""
    x, y = rng.sample(range(1, SIZES[level] + 1), 2)
    if level == HARD and rng.random() < 0.6:
        x, y = rng.choice([(0, y), (x, 0)])
    return [x, y, SIZES[level]]


def draw_scaled(level: int, rng: Random) -> list[Any]:
    return [*draw_point(level, rng), rng.choice([2, 5]) if level == HARD else 1]


def read_point(across: int, up: int, size: int, step: int) -> Exercise:
    point = x, y = across * step, up * step
    miscount = {SQUARES_COUNTED: (across, up)} if step > 1 else {FROM_ONE: (x + 1, y + 1)}
    return Exercise(
        ask=_("What are the coordinates of point A?"),
        figure=grid(size, step, points={"A": point}),
        answer=Point(point),
        steps=[*from_origin(x, y), POINT_IS.format(point=coordinates(point))],
        step_figures=[grid(size, step, points={"A": point}, segments=path((0, 0), point))],
        slips={COORDINATES_SWAPPED: (y, x), **miscount},
    )


def plot_point(x: int, y: int, size: int) -> Exercise:
    answer = OnGrid((x, y), grid(size), is_given=True)
    return Exercise(
        ask=_("Mark the point {point}.", point=coordinates((x, y))),
        answer=answer,
        steps=[*from_origin(x, y), _("So from the origin, go: {moves}", moves=answer.right)],
        step_figures=[grid(size, dots=[(x, y)], segments=path((0, 0), (x, y)))],
        slips={COORDINATES_SWAPPED: (y, x)} | ({FROM_ONE: (x - 1, y - 1)} if x and y else {}),
    )


def draw_trip(level: int, rng: Random) -> list[Any]:
    """Draw a trip's two ends and its grid's size. An easy one goes right and up."""
    size = SIZES[level]

    def is_good(a: int, b: int, x: int, y: int) -> bool:
        return min(x - a, y - b) > 1 if level == EASY else min(abs(x - a), abs(y - b)) > 1

    return [*drawn(lambda: [rng.randint(1, size) for _each in range(4)], is_good), size]


def draw_walk(level: int, rng: Random) -> list[Any]:
    """Draw a trip. On a hard one's map, the student must find the start."""
    return [*draw_trip(level, rng), level != HARD]


def walk(a: int, b: int, x: int, y: int, size: int, is_shown: bool) -> Exercise:
    ways = (1 if x > a else -1, 1 if y > b else -1)
    across, up = abs(x - a), abs(y - b)
    sums = [
        added(start, end - start) if end > start else subtracted(start, start - end)
        for start, end in [(a, x), (b, y)]
    ]
    backward = {WRONG_WAY: (a + across, b + up)} if -1 in ways else {FROM_ORIGIN: (across, up)}
    origin = _("Point A is {point}.", point=coordinates((a, b)))
    moves = MOVES[ways].format(across=across, up=up)
    # A trip to the left is told with its move up or down first.
    legs = path((a, b), (x, y)) if x > a else path((x, y), (a, b))
    return Exercise(
        ask=joined([MAP, "" if is_shown else origin, moves, _("Mark where you end.")]),
        answer=OnGrid((x, y), grid(size, points={"A": (a, b)} if is_shown else {}), is_given=False),
        steps=[
            origin,
            _("The move across changes the first coordinate: {sum}", sum=sums[0]),
            _("The move up or down changes the second: {sum}", sum=sums[1]),
            POINT_IS.format(point=coordinates((x, y))),
        ],
        step_figures=[grid(size, points={"A": (a, b)}, dots=[(x, y)], segments=legs)],
        slips=backward | ({COORDINATES_SWAPPED: (y, x)} if x != y else {}),
    )


def draw_distance(level: int, rng: Random) -> list[Any]:
    """Draw a trip and its story. On a hard one's map, the student must place the points."""
    return [*draw_trip(level, rng), rng.randrange(len(TRIPS)), level != HARD]


def distance(a: int, b: int, x: int, y: int, size: int, story: int, is_shown: bool) -> Exercise:
    across, up, ends = abs(x - a), abs(y - b), [(a, b), (x, y)]
    trip = TRIPS[story].format(start=coordinates((a, b)), end=coordinates((x, y)))
    return Exercise(
        ask=joined([MAP, trip]),
        figure=grid(size, dots=ends if is_shown else []),
        answer=Number(across + up, COUNT),
        steps=[
            _("The distance across: {sum}", sum=subtracted(max(a, x), min(a, x))),
            _("The distance up or down: {sum}", sum=subtracted(max(b, y), min(b, y))),
            ADD_PARTS.format(sum=added(across, up)),
        ],
        step_figures=[grid(size, dots=ends, segments=path(*ends))],
        slips={
            ONE_LEG: lambda given: given in {across, up},
            FROM_ONE: lambda given: given - across - up in {1, 2},
        },
    )


SKILLS = (
    leveled(
        "5.G.A.1",
        "coordinates/read-and-plot",
        _("Read and plot ordered pairs"),
        [COORDINATES_SWAPPED, FROM_ONE, SQUARES_COUNTED],
        read=Variant(draw_scaled, read_point),
        plot=Variant(draw_point, plot_point),
    ),
    leveled(
        "5.G.A.2",
        "coordinates/maps",
        _("Trips on a grid map"),
        [COORDINATES_SWAPPED, FROM_ONE, FROM_ORIGIN, WRONG_WAY, ONE_LEG],
        walk=Variant(draw_walk, walk),
        distance=Variant(draw_distance, distance, levels=(MIDDLE, HARD)),
    ),
)
