"""Patterns in a scatter plot: association, outliers and clusters."""

from random import Random
from typing import Any

from app.engine.curriculum.number_system.plane import COORDINATES_SWAPPED
from app.engine.curriculum.statistics.mistakes import END_FOR_OUTLIER
from app.engine.curriculum.statistics.scatter import Points
from app.engine.messages import _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.trends import ScatterPlot
from app.engine.quiz.kinds.choose import Choose, ChooseAll
from app.engine.quiz.kinds.point import Point
from app.engine.quiz.skill import HARD, MIDDLE, Exercise, Variant, drawn, leveled

DIRECTION = Mistake(
    "association-turned",
    _("Positive and negative mixed up"),
    _("Read from left to right. Rising points show a positive association."),
)
CURVE_MISSED = Mistake(
    "curve-for-no-association",
    _("A curve taken for no association"),
    _("Points that follow a curve still show a pattern."),
)
PATTERNS = {
    "rising": (
        _("Positive linear association"),
        _("The points lie near a line that rises to the right."),
    ),
    "falling": (
        _("Negative linear association"),
        _("The points lie near a line that falls to the right."),
    ),
    "curved": (_("Nonlinear association"), _("The points follow a curve, not a straight line.")),
    "none": (_("No association"), _("The points are scattered, with no line or curve to follow.")),
}
BANDS = (4, 11, 18, 25)
FEATURES = {
    "outlier": (_("An outlier"), _("One point lies far from the pattern of the others.")),
    "clusters": (_("Two clusters"), _("The points gather in two groups, with a gap between them.")),
}


def draw_along(rng: Random, xs: list[int], rises: bool, noise: int) -> list[list[int]]:
    """Draw points near a line, for x from 1 to 12."""
    start = rng.randint(2, 4)
    return [[x, start + 2 * (x if rises else 13 - x) + rng.randint(-noise, noise)] for x in xs]


def draw_pattern(level: int, rng: Random) -> list[Any]:
    """Draw points and their pattern. The harder they are, the looser it is."""
    pattern, xs = rng.choice(list(PATTERNS)), [*range(1, 13)]
    if pattern == "curved":
        middle, is_hill = rng.choice([6, 7]), rng.random() < 0.5
        bowl = [2 * (x - middle) ** 2 // 3 + rng.randint(1, 2 + level) for x in xs]
        return [[[x, 30 - y if is_hill else y] for x, y in zip(xs, bowl, strict=True)], pattern]
    if pattern == "none":  # each third of the plot has low, middle and high points
        ys = drawn(
            lambda: [y + rng.randint(-2, 2) for _third in range(3) for y in rng.sample(BANDS, 4)],
            lambda *it: abs(sum((2 * x - 13) * y for x, y in enumerate(it, 1))) < 60,
        )
        return [[[*each] for each in zip(xs, ys, strict=True)], pattern]
    return [draw_along(rng, xs, pattern == "rising", 1 + level), pattern]


def name_pattern(points: Points, pattern: str) -> Exercise:
    name, why = PATTERNS[pattern]
    slips = {
        "rising": {DIRECTION: PATTERNS["falling"][0]},
        "falling": {DIRECTION: PATTERNS["rising"][0]},
        "curved": {CURVE_MISSED: PATTERNS["none"][0]},
    }
    return Exercise(
        ask=_("Which best describes the scatter plot?"),
        figure=ScatterPlot(points, "x", "y"),
        answer=Choose(name, slips.get(pattern, {})).among(*(it for it, _why in PATTERNS.values())),
        steps=[why, _("So the answer is: {answer}", answer=name)],
    )


def draw_outlier(level: int, rng: Random) -> list[Any]:
    """Draw points near a line, on a grid of ones, and then one that is far from it."""
    rises, x = rng.random() < 0.5, rng.choice([2, 3, 7, 8])
    points = [[n, (n if rises else 10 - n) + rng.randint(0, 1)] for n in range(1, 10)]
    on_line = x if rises else 10 - x
    return [
        [*points, [x, on_line + rng.randint(5, 6) if on_line < 5 else on_line - rng.randint(5, 6)]]
    ]


def find_outlier(points: Points) -> Exercise:
    (x, y), ends = points[-1], [tuple(points[0]), tuple(points[-2])]
    return Exercise(
        ask=_("What are the coordinates of the outlier?"),
        figure=ScatterPlot(points, "x", "y", steps=(1, 1)),
        answer=(answer := Point((x, y))),
        steps=[FEATURES["outlier"][1], _("Read across, and then up: {point}", point=answer.right)],
        slips={COORDINATES_SWAPPED: (y, x), END_FOR_OUTLIER: lambda given: given in ends},
    )


def draw_features(level: int, rng: Random) -> list[Any]:
    rises, feature = rng.random() < 0.5, rng.choice(["", *FEATURES])
    xs = [1, 2, 2, 3, 3, 4, 9, 10, 10, 11, 11, 12] if feature == "clusters" else [*range(1, 13)]
    points = drawn(lambda: draw_along(rng, xs, rises, 2), lambda *it: len({*map(tuple, it)}) == 12)
    if feature == "outlier":
        points.append([rng.choice([2, 3] if rises else [10, 11]), rng.randint(25, 28)])
    return [points, "rising" if rises else "falling", feature]


def describe(points: Points, pattern: str, feature: str) -> Exercise:
    true = [PATTERNS[pattern], *([FEATURES[feature]] if feature else [])]
    turned = PATTERNS["falling" if pattern == "rising" else "rising"][0]
    plain = [] if feature else [_("No point is far from the others, and there is no wide gap.")]
    return Exercise(
        ask=_("What does the scatter plot show?"),
        figure=ScatterPlot(points, "x", "y"),
        answer=(
            answer := ChooseAll(
                [it[0] for it in true], {DIRECTION: turned}, *(it[0] for it in FEATURES.values())
            )
        ),
        steps=[
            *(it[1] for it in true),
            *plain,
            _("So the answer is: {answer}", answer=answer.right),
        ],
    )


SKILLS = (
    leveled(
        "8.SP.A.1",
        "statistics/association",
        _("Patterns in scatter plots"),
        [DIRECTION, CURVE_MISSED, COORDINATES_SWAPPED, END_FOR_OUTLIER],
        pattern=Variant(draw_pattern, name_pattern),
        outlier=Variant(draw_outlier, find_outlier, levels=(MIDDLE,)),
        describe=Variant(draw_features, describe, levels=(HARD,)),
    ),
)
