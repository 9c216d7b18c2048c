"""Measuring and sketching angles with a protractor."""

from random import Random
from typing import Any

from app.engine.curriculum.measurement.angles import ANGLE_IS
from app.engine.curriculum.measurement.working import step
from app.engine.measures.units import DEGREE
from app.engine.messages import Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.protractor import Protractor
from app.engine.quiz.kinds.choose import lettered
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, Exercise, Variant, drawn, leveled

OTHER_SCALE = Mistake(
    "other-protractor-scale",
    _("The other scale read"),
    _("Use the scale that has its 0 on one of the rays."),
)
ONE_RAY_READ = Mistake(
    "one-ray-read",
    _("Only one ray read"),
    _("Neither ray is on 0. Read both on the same scale, and subtract."),
)
LETTERS = "ABCD"


def draw_rays(level: int, rng: Random) -> list[Any]:
    """Draw two rays. An easy angle opens from the right, and a hard one has no ray on 0."""
    if level == HARD:
        return drawn(lambda: sorted(rng.sample(range(10, 171, 5), 2)), lambda a, b: b - a >= 25)
    if level == EASY:
        return [0, rng.randrange(20, 161, 10)]
    return [rng.choice([0, 180]), rng.randrange(15, 166, 5)]


def from_zero(first: int) -> Text:
    if first:
        return _("One ray is on the 0 of the outer scale, so use that scale.")
    return _("One ray is on the 0 of the inner scale, so use that scale.")


def measure_angle(first: int, second: int) -> Exercise:
    answer = Quantity(size := abs(second - first), DEGREE)
    if first % 180:
        both = _("On the inner scale, the rays are at {first} and {second}.")
        steps = [both.format(first=first, second=second), step("−", second, first)]
        readings = {first, second, 180 - first, 180 - second}
        slips: dict[Mistake, Any] = {ONE_RAY_READ: lambda given: given in readings}
    else:
        steps = [from_zero(first), _("Count up to the other ray, at {number}.", number=size)]
        slips = {OTHER_SCALE: 180 - size}
    return Exercise(
        ask=_("What is the measure of this angle?"),
        figure=Protractor(first, second),
        answer=answer,
        steps=[*steps, ANGLE_IS.format(answer=answer.right)],
        slips=slips,
    )


def draw_sketch(level: int, rng: Random) -> list[Any]:
    """Draw a ray, where the other belongs, and four points: two pairs of mirror images."""
    first = rng.choice([0, 180]) if level else 0
    small, large = drawn(
        lambda: sorted(rng.sample(range(15, 81, 5 if level else 15), 2)),
        lambda a, b: 10 <= b - a <= (90, 30, 10)[level],
    )
    points = [180 - small, 180 - large, large, small]
    return [first, rng.choice(points), points]


def sketch_angle(first: int, second: int, points: list[int]) -> Exercise:
    size, letter_at = abs(second - first), dict(zip(points, LETTERS, strict=True))
    ask = _("Sketch an angle of {size} from this ray. Which point does the other ray go through?")
    return Exercise(
        ask=ask.format(size=DEGREE.of(size)),
        figure=Protractor(first, points=dict(zip(LETTERS, points, strict=True))),
        answer=lettered(letter_at[second], LETTERS, {OTHER_SCALE: letter_at[180 - second]}),
        steps=[
            from_zero(first),
            _("Count up to {number}, at point {letter}.", number=size, letter=letter_at[second]),
        ],
        step_figures=[Protractor(first, second, {letter_at[second]: second})],
    )


SKILLS = (
    leveled(
        "4.MD.C.6",
        "degrees/protractor",
        _("Measure and sketch angles"),
        [OTHER_SCALE, ONE_RAY_READ],
        measure=Variant(draw_rays, measure_angle),
        sketch=Variant(draw_sketch, sketch_angle),
    ),
)
