"""Points that are counted, then drawn, then given by their coordinates."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import dist, pi
from random import Random
from typing import Any

from app.engine.formatting import equals, formula, in_full, rounded, term, with_thousands
from app.engine.messages import Math, Text, _, joined, ngettext, pgettext
from app.engine.mistakes import Mistake
from app.engine.puzzles.pi.figure import Point, closing_in, scatter
from app.engine.puzzles.pi.worksheet import in_circle
from app.engine.quiz.kinds.number import Notation, Number
from app.engine.quiz.skill import Exercise, drawn, skill
from app.engine.settings import LABELED

NOT_TIMES_FOUR = Mistake(
    "not-times-four",
    _("Not multiplied by 4"),
    _("The share in the circle is about π/4, so multiply it by 4."),
)
OUTSIDE = Mistake(
    "outside-counted",
    _("The points outside counted"),
    _("Count the points that land in the circle."),
)
FROM_MEMORY = Mistake(
    "from-memory",
    _("π from memory"),
    _("That is π itself. The question asks what these points suggest, which may be far from it."),
)
MISTAKES = (NOT_TIMES_FOUR, OUTSIDE, FROM_MEMORY)

Pairs = list[list[int]]
RADIUS = 5
PLACES = 5
MAX_DRAWN = 2000
ESTIMATE = Notation(_("Give a decimal or a fraction, not rounded."), "./", units=())
LANDED = {True: pgettext("the circle", "in"), False: pgettext("the circle", "out")}


def estimating(inside: int, total: int, *reasons: Text, **shown: Any) -> Exercise:
    """Work an estimate out from a count of points. `shown` is the rest of the exercise."""
    share = Fraction(inside, total)
    return Exercise(
        **shown,
        answer=Number(rounded(4 * share, PLACES), ESTIMATE),
        steps=[
            *reasons,
            ngettext(
                "In the circle: {inside} of {count} point.",
                "In the circle: {inside} of {count} points.",
                total,
                inside=with_thousands(inside),
            ),
            _("The circle covers π/4 of the square, so that share is about π/4."),
            _(
                "Four times the share is {sum}",
                sum=Math(f"4 × {inside} ÷ {total} {equals(4 * share, PLACES)}"),
            ),
        ],
        slips={
            NOT_TIMES_FOUR: share,
            OUTSIDE: 4 * (1 - share),
            FROM_MEMORY: lambda given: Fraction("3.14") <= given <= Fraction("3.143"),
        },
    )


def from_points(points: Sequence[Point], *reasons: Text, **shown: Any) -> Exercise:
    figure = scatter(points)
    return estimating(len(figure.inside), len(points), *reasons, step_figures=[figure], **shown)


def throw(total: int, number: int) -> Exercise:
    """Estimate π from the very points that `estimate_pi(total, Random(number))` throws."""
    rng = Random(number)
    points = [(rng.random(), rng.random()) for point in range(total)]
    inside_so_far = list(accumulate(int(in_circle(*point)) for point in points))
    inside = inside_so_far[-1]
    caption: Text = ""
    if total > MAX_DRAWN:
        caption = _(
            "The first {drawn} of {total} points",
            drawn=with_thousands(MAX_DRAWN),
            total=with_thousands(total),
        )
    figures = [scatter(points[:MAX_DRAWN], caption=caption), closing_in(inside_so_far)]
    distance = Math(f"{abs(4 * inside / total - pi):.5f}")
    note = _(
        "That is {distance} away from π, which is {pi}…", distance=distance, pi=Math("3.14159")
    )
    return estimating(inside, total, step_figures=figures, note=note)


def draw_counted(rng: Random) -> list[int]:
    total = rng.choice([20, 40, 50, 80, 100, 100, 200, 200])  # so that the decimal soon ends
    return [rng.randint(total * 65 // 100, total * 90 // 100), total]


def such_points(inside: int, total: int) -> list[Point]:
    """Make up some points that fit a count, for its figure."""
    rng, wanted, points = Random(total + inside), {True: inside, False: total - inside}, []
    while any(wanted.values()):
        point = (rng.random(), rng.random())
        if wanted[in_circle(*point)]:
            wanted[in_circle(*point)] -= 1
            points.append(point)
    return points


@skill("pi/from-counts", _("From a count"), draw_counted, MISTAKES)
def from_counts(inside: int, total: int) -> Exercise:
    return from_points(
        such_points(inside, total),
        ask=_(
            "Random points are thrown at a square with a circle that just fits in it. Estimate π."
        ),
        given=_("{inside} of {total} land in the circle.", inside=inside, total=total),
    )


def draw_dots(rng: Random) -> list[Pairs]:
    """Draw dots, in hundredths of the side, clear of the circle, the edges and each other."""
    dots: Pairs = []
    total = rng.choice([10, 16, 20, 25])
    while len(dots) < total:
        # A dot that has to move stays on its side of the circle, which keeps the share fair.
        inside = in_circle(rng.random(), rng.random())
        while True:
            dot = [rng.randint(3, 97), rng.randint(3, 97)]
            beyond = dist(dot, (50, 50)) - 50
            if (beyond < -4 if inside else beyond > 4) and all(dist(dot, d) > 5 for d in dots):
                break
        dots.append(dot)
    return [dots]


def landings(dots: Pairs) -> list[bool]:
    return [in_circle(x / 100, y / 100) for x, y in dots]


@skill("pi/from-a-picture", _("From a picture"), draw_dots, MISTAKES, identity=landings)
def from_dots(dots: Pairs) -> Exercise:
    points = [(x / 100, y / 100) for x, y in dots]
    landed = joined((LANDED[is_in] for is_in in landings(dots)), ", ")
    return from_points(
        points,
        ask=_(
            "These {total} points were thrown at random. Count them to estimate π.", total=len(dots)
        ),
        given=_("In the circle or out of it, they landed: {places}.", places=landed),
        figure=scatter(points, sorted_out=False),
    )


def draw_coordinates(rng: Random) -> list[Any]:
    """Draw points off the circle. With too few inside it, the estimate would be absurd."""
    span = range(-RADIUS, RADIUS + 1)
    off_the_circle = [[x, y] for x in span for y in span if x * x + y * y != RADIUS**2]
    return drawn(
        lambda: [rng.sample(off_the_circle, rng.choice([5, 5, 8]))],
        lambda pairs: sum(x * x + y * y < RADIUS**2 for x, y in pairs) > 1,
    )


@skill("pi/from-coordinates", _("From coordinates"), draw_coordinates, MISTAKES)
def from_coordinates(pairs: Pairs) -> Exercise:
    tests = [
        LABELED.format(
            label=f"{term(x)}² + {term(y)}² = {x * x + y * y}",
            value=LANDED[x * x + y * y < RADIUS**2],
        )
        for x, y in pairs
    ]
    return from_points(
        [(0.5 + x / (2 * RADIUS), 0.5 + y / (2 * RADIUS)) for x, y in pairs],
        _(
            "A point is in the circle if {sum} is at most {most}.",
            sum=formula("x² + y²"),
            most=RADIUS**2,
        ),
        *tests,
        ask=_(
            "A circle of radius {radius} around {center} just fits in a square. "
            "Estimate π from these points in the square.",
            radius=RADIUS,
            center=Math("(0, 0)"),
        ),
        given=in_full(f"({x}, {y})" for x, y in pairs),
    )


SKILLS = (from_counts, from_dots, from_coordinates)
