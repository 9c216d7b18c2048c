"""Slope by similar triangles, and the equation of a line that follows from it."""

from dataclasses import replace
from fractions import Fraction
from math import gcd
from random import Random
from typing import Any

from app.engine.algebra import linear
from app.engine.curriculum.equations.mistakes import RUN_OVER_RISE
from app.engine.curriculum.equations.terms import either_sign, side_by_side, so
from app.engine.formatting import signed
from app.engine.messages import Math, Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.on_plane import FullLine, Span, coordinates
from app.engine.quiz.figures.plane import Plane
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.equation import Equation
from app.engine.quiz.kinds.notations import RATIONAL
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

DIRECTION = Mistake(
    "slope-sign",
    _("The slope's sign reversed"),
    _(
        "From left to right, a line that goes up has a positive slope, and one that goes down a "
        "negative one."
    ),
)
SAME_GAP = Mistake(
    "slope-by-adding",
    _("The same amount added to rise and run"),
    _("The triangles are similar, so rise and run are multiplied by the same number."),
)
SCALE_FOR_SLOPE = Mistake(
    "scale-factor-for-slope",
    _("The scale factor taken for the slope"),
    _("A slope compares the rise and the run of one triangle."),
)
SLOPE_AND_INTERCEPT = Mistake(
    "slope-and-intercept-swapped",
    _("The slope and the intercept swapped"),
    _("The slope multiplies x. The number that is added is where the line crosses the y-axis."),
)
AXIS = Span(-6, 6)


def draw_triangle(rng: Random, most: int) -> list[int]:
    """Draw a rise and a run that differ, and have no common factor."""
    return drawn(lambda: rng.sample(range(1, most + 1), 2), lambda rise, run: gcd(rise, run) == 1)


def draw_similar(level: int, rng: Random) -> list[Any]:
    """Draw a rise, a run, an intercept, and how many times as large a second triangle is."""
    rise, run = draw_triangle(rng, 3)
    return [
        rise,
        run,
        2 if rise == 3 else rng.randint(2, 3),
        rng.randint(2, 3) if max(rise, run) == 2 else 2,
    ]


def why_the_same(rise: int, run: int, b: int, scale: int) -> Exercise:
    corners = [(run * n, b + rise * n) for n in (0, 1, 2, 2 + scale)]
    size = max(10, *corners[-1]) + 1
    right = f"{rise}/{run} = {rise * scale}/{run * scale}"
    wrong = {RUN_OVER_RISE: f"{run}/{rise} = {run * scale}/{rise * scale}"}
    if rise != run * scale:
        wrong[SCALE_FOR_SLOPE] = f"{rise * scale}/{rise} = {run * scale}/{run}"
    return Exercise(
        ask=_(
            "The two triangles are similar. Each gives the slope of the line. "
            "Which equation shows those two slopes?"
        ),
        figure=Plane(
            Span(0, size),
            Span(0, size),
            lines=[FullLine(corners[0], corners[1])],
            slopes=[(corners[0], corners[1]), (corners[2], corners[3])],
        ),
        answer=Choose(right, wrong, f"{rise}/{run * scale} = {rise * scale}/{run}"),
        steps=[
            _(
                "Each side of the large triangle is {scale} times as long as in the small one.",
                scale=scale,
            ),
            _("So rise divided by run is the same in both: {sum}", sum=right),
        ],
        seconds=45,
    )


def draw_larger(level: int, rng: Random) -> list[Any]:
    """Draw a triangle and a scale. A hard triangle is not the smallest, and the scale not whole."""
    rise, run = draw_triangle(rng, 3 if level == HARD else 5)
    size = 2 if level == HARD else 1
    return [rise * size, run * size, rng.randint(0, 3), run * rng.choice(range(5, 12, size))]


def larger_triangle(rise: int, run: int, b: int, long_run: int) -> Exercise:
    x, y = run // gcd(rise, run), b + rise // gcd(rise, run)
    ends, scale = ((x, y), (x + run, y + rise)), Fraction(long_run, run)
    size = max(10, *ends[1]) + 1
    return Exercise(
        ask=_(
            "Another slope triangle on this line has a run of {run}. What is its rise?",
            run=long_run,
        ),
        figure=Plane(Span(0, size), Span(0, size), lines=[FullLine(*ends)], slopes=[ends]),
        answer=Number(rise * scale, COUNT),
        steps=[
            _(
                "The triangles are similar. Find the scale factor: {sum}",
                sum=Math(f"{long_run} ÷ {run} = {signed(scale)}"),
            ),
            _(
                "The rise grows by the same factor: {sum}",
                sum=Math(f"{rise} × {signed(scale)} = {rise * scale}"),
            ),
        ],
        slips={SAME_GAP: rise + long_run - run, RUN_OVER_RISE: Fraction(long_run * run, rise)},
        seconds=45,
    )


def draw_points(level: int, rng: Random) -> list[Any]:
    """Draw two points, from left to right. Beyond easy, the line may go down."""

    def draw() -> list[int]:
        (a, c), ys = sorted(rng.sample(range(-5, 6), 2)), rng.sample(range(-5, 6), 2)
        b, d = sorted(ys) if level == EASY else ys
        return [a, b, c, d]

    return drawn(draw, lambda a, b, c, d: 2 <= c - a <= 6 and 2 <= abs(d - b) <= 8)


def rise_over_run(rise: int, run: int) -> Text:
    line = f"{signed(rise)} ÷ {run} = {linear(0, Fraction(rise, run))}"
    return _("The rise is {rise} and the run is {run}: {sum}", rise=signed(rise), run=run, sum=line)


def find_slope(a: int, b: int, c: int, d: int) -> Exercise:
    slope, ends = Fraction(d - b, c - a), ((a, b), (c, d))
    plane = Plane(AXIS, AXIS, lines=[FullLine(*ends)], dots=ends)
    return Exercise(
        ask=_("What is the slope of this line?"),
        figure=plane,
        answer=Number(slope, RATIONAL),
        steps=[
            _(
                "Draw a slope triangle between two points: {points}",
                points=side_by_side(map(coordinates, ends)),
            ),
            rise_over_run(d - b, c - a),
        ],
        step_figures=[replace(plane, slopes=[ends], labels_slopes=False)],
        slips={RUN_OVER_RISE: 1 / slope, DIRECTION: -slope},
    )


def draw_line(level: int, rng: Random) -> list[Any]:
    """Draw a rise, a run and an intercept. An easy line goes up through the origin."""

    def draw() -> list[int]:
        rise, run = draw_triangle(rng, 5)
        if level == EASY:
            return [rise, run, 0]
        return [rise * rng.choice([-1, 1]), run, either_sign(rng, 1, 4)]

    return drawn(
        draw,
        lambda rise, run, b: abs(rise + b) < 6 and (level == EASY or (run > 1) == (level == HARD)),
    )


def from_graph(rise: int, run: int, b: int) -> Exercise:
    slope, ends = Fraction(rise, run), ((0, b), (run, b + rise))
    plane = Plane(AXIS, AXIS, lines=[FullLine(*ends)], dots=ends)
    ratio = f"({linear(1, -b, 'y')})/x" if b else "y/x"
    slips = {RUN_OVER_RISE: linear(1 / slope, b), DIRECTION: linear(-slope, b)}
    if b:
        slips[SLOPE_AND_INTERCEPT] = linear(b, slope)
    return Exercise(
        ask=_("Write the equation of this line."),
        figure=plane,
        answer=Equation(f"y = {linear(slope, b)}"),
        steps=[
            rise_over_run(rise, run),
            _(
                "From {point} to any other point of the line, the slope is the same: {sum}",
                point=coordinates(ends[0]),
                sum=f"{ratio} = {linear(0, slope)}",
            ),
            so(f"y = {linear(slope, b)}"),
        ],
        step_figures=[replace(plane, slopes=[ends], labels_slopes=False)],
        slips={made: f"y = {side}" for made, side in slips.items()},
        seconds=60,
    )


def from_points(rise: int, run: int, b: int) -> Exercise:
    first, second = coordinates((0, b)), coordinates((run, b + rise))
    ask = _(
        "A line goes through {first} and {second}. Write its equation.", first=first, second=second
    )
    return replace(from_graph(rise, run, b), ask=ask, figure=None)


SKILLS = (
    leveled(
        "8.EE.B.6",
        "slope/similar-triangles",
        _("Slope and similar triangles"),
        [RUN_OVER_RISE, DIRECTION, SAME_GAP, SCALE_FOR_SLOPE],
        slope=Variant(draw_points, find_slope),
        why=Variant(draw_similar, why_the_same, levels=(EASY, MIDDLE)),
        larger=Variant(draw_larger, larger_triangle, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "8.EE.B.6",
        "slope/equation-of-a-line",
        _("Derive the equation of a line"),
        [RUN_OVER_RISE, DIRECTION, SLOPE_AND_INTERCEPT],
        graph=Variant(draw_line, from_graph),
        points=Variant(draw_line, from_points, levels=(MIDDLE, HARD)),
    ),
)
