"""Fitting a line to a scatter plot by eye."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.statistics.association import DIRECTION
from app.engine.curriculum.statistics.scatter import Points
from app.engine.formatting import Exact, signed
from app.engine.messages import _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.on_plane import coordinates
from app.engine.quiz.figures.panels import Panels
from app.engine.quiz.figures.trends import ScatterPlot
from app.engine.quiz.kinds.choose import Choose, lettered
from app.engine.quiz.kinds.rounded import EstimatedRatio
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

ALL_ON_ONE_SIDE = Mistake(
    "points-on-one-side",
    _("A line beside the points chosen"),
    _("A good line has about as many points above it as below it."),
)
TILT_IGNORED = Mistake(
    "line-off-the-trend",
    _("A line with the wrong tilt chosen"),
    _("A good line stays near the points at both ends, not just in the middle."),
)
MUST_TOUCH = Mistake(
    "line-must-touch",
    _("The line expected to touch every point"),
    _("A good line passes close to the points. It may touch none of them."),
)
FITS = {
    "good": (
        _("Yes. It is close to the points."),
        _("The points are close to the line, on both sides of it."),
    ),
    "high": (_("No. It is too high."), _("All the points are below the line.")),
    "low": (_("No. It is too low."), _("All the points are above the line.")),
    "steep": (_("No. It is too steep."), _("The line changes height faster than the points do.")),
    "flat": (
        _("No. It is not steep enough."),
        _("The points change height faster than the line does."),
    ),
}


def draw_cloud(level: int, rng: Random) -> list[Any]:
    """Draw points that are balanced about a line, its slope, and its height where x is 5."""
    slope, middle, noise = rng.choice([-2, -1, 1, 2]), rng.randint(12, 14), 1 + (level != EASY)
    off = drawn(
        lambda: rng.choices(range(-noise, noise + 1), k=9),
        lambda *it: any(it) and sum(it) == 0 and abs(sum(x * y for x, y in enumerate(it))) <= 4,
    )
    return [[[x, middle + slope * (x - 5) + y] for x, y in enumerate(off, 1)], slope, middle]


def line_of(slope: int, middle: int, fit: str) -> tuple[Exact, Exact]:
    """Find the slope and intercept of the good line, or of one with a fault."""
    tilts: dict[str, Exact] = {
        "steep": slope + (2 if slope > 0 else -2),
        "flat": Fraction(slope, 5),
    }
    tilt = tilts.get(fit, slope)
    return tilt, middle + {"high": 4, "low": -4}.get(fit, 0) - 5 * tilt


def draw_lines(level: int, rng: Random) -> list[Any]:
    fits = ["good", rng.choice(["high", "low"]), rng.choice(["steep", "flat"])]
    return [*draw_cloud(level, rng), rng.sample(fits, 3)]


def best_line(points: Points, slope: int, middle: int, fits: list[str]) -> Exercise:
    letters = dict(zip(fits, "ABC", strict=True))
    plots = {
        fit: ScatterPlot(points, "x", "y", line_of(slope, middle, fit), (1, 4)) for fit in fits
    }
    wrong = {fault(fit): letters[fit] for fit in fits if fit != "good"}
    step = _("Line {letter}: {finding}")
    return Exercise(
        ask=_("Which line fits the data best?"),
        figure=Panels([*plots.values()], [*"ABC"]),
        answer=lettered(letters["good"], "ABC", wrong),
        steps=[
            step.format(letter=letters[fit], finding=FITS[fit][1])
            for fit in sorted(fits, key=lambda each: each == "good")
        ],
        step_figures=[plots["good"]],
    )


def fault(fit: str) -> Mistake:
    return ALL_ON_ONE_SIDE if fit in {"high", "low"} else TILT_IGNORED


def draw_judged(level: int, rng: Random) -> list[Any]:
    return [*draw_cloud(level, rng), rng.choice(["good", *FITS])]


def judge_line(points: Points, slope: int, middle: int, fit: str) -> Exercise:
    (right, why), misses = FITS[fit], _("No. It must touch every point.")
    wrong = {MUST_TOUCH: misses} | ({} if fit == "good" else {fault(fit): FITS["good"][0]})
    others = (
        ["high", "low"]
        if fit in {"high", "low"} or (fit == "good" and middle % 2)
        else ["steep", "flat"]
    )
    return Exercise(
        ask=_("Is this line a good fit for the data?"),
        figure=ScatterPlot(points, "x", "y", line_of(slope, middle, fit)),
        answer=Choose(right, wrong).among(*(FITS[it][0] for it in ["good", *others]), misses),
        steps=[why, right],
    )


def estimate_slope(points: Points, slope: int, middle: int) -> Exercise:
    first, last, leeway = middle - 4 * slope, middle + 4 * slope, Fraction(1, 2)
    near = _("A good line passes near {first} and {last}.")
    return Exercise(
        ask=_("Imagine a line that fits the data well. Estimate its slope."),
        figure=ScatterPlot(points, "x", "y", steps=(1, 2)),
        answer=EstimatedRatio(slope, slope - leeway, slope + leeway, is_signed=True),
        steps=[
            near.format(first=coordinates((1, first)), last=coordinates((9, last))),
            _(
                "Divide the change in y by the change in x: {sum}",
                sum=f"({last} − {first}) ÷ (9 − 1) = {signed(slope)}",
            ),
        ],
        step_figures=[ScatterPlot(points, "x", "y", line_of(slope, middle, "good"), (1, 2))],
        slips={DIRECTION: (-slope - leeway, -slope + leeway)},
        seconds=75,
    )


SKILLS = (
    leveled(
        "8.SP.A.2",
        "statistics/line-of-best-fit",
        _("Fit a line to data"),
        [ALL_ON_ONE_SIDE, TILT_IGNORED, MUST_TOUCH, DIRECTION],
        best=Variant(draw_lines, best_line, levels=(EASY, MIDDLE)),
        judge=Variant(draw_judged, judge_line, levels=(MIDDLE, HARD)),
        slope=Variant(draw_cloud, estimate_slope, levels=(HARD,)),
    ),
)
