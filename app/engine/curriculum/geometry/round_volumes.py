"""The volumes of cylinders, cones and spheres."""

from fractions import Fraction
from functools import partial
from random import Random
from typing import Any, Literal

from app.engine.curriculum.geometry.circles import RADIUS_OR_DIAMETER
from app.engine.formatting import plain
from app.engine.measures.measure import Measure
from app.engine.measures.units import CM, IN, M, cubed
from app.engine.messages import Math, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.round_solids import Cone, Cylinder, Sphere
from app.engine.quiz.kinds.exact_forms import InPi, in_pi
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.kinds.rounded import SCHOOL_PI, TimesPi
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Skill, Variant, leveled

WRONG_POWER = Mistake(
    "radius-wrong-power",
    _("The radius not raised to the right power"),
    _("A cylinder and a cone use r × r. A sphere uses r × r × r."),
)
WRONG_SHARE = Mistake(
    "volume-formula-fraction",
    _("The wrong fraction in the formula"),
    _("A cylinder has no fraction. A cone has 1/3, a sphere 4/3, and half a sphere 2/3."),
)
MISTAKES = [RADIUS_OR_DIAMETER, WRONG_POWER, WRONG_SHARE]
LENGTHS = (CM, M, IN)
"""A unit's place is stored. Feet are left out, since in French they are "pi"."""
FORMULAS = {
    "cylinder": (Fraction(1), Fraction(1, 3), _("For a cylinder: {formula}")),
    "cone": (Fraction(1, 3), Fraction(1), _("For a cone: {formula}")),
    "sphere": (Fraction(4, 3), Fraction(1), _("For a sphere: {formula}")),
    "half": (Fraction(2, 3), Fraction(4, 3), _("For half a sphere: {formula}")),
}
"""Each solid's fraction, the one that is used by mistake, and what introduces its formula."""
STORIES = (
    (
        _("A can is a cylinder, {width} across and {height} tall. How much does it hold?"),
        "cylinder",
        CM,
        range(3, 6),
        range(8, 15),
    ),
    (
        _("A round pool is {width} across and {height} deep. How much water fills it?"),
        "cylinder",
        M,
        range(2, 6),
        range(1, 3),
    ),
    (
        _("A paper cup is a cone, {width} across and {height} deep. How much does it hold?"),
        "cone",
        CM,
        range(3, 6),
        range(8, 13),
    ),
    (
        _("A pile of sand is a cone, {width} across and {height} high. How much sand is there?"),
        "cone",
        M,
        range(3, 7),
        range(2, 5),
    ),
    (
        _("A ball is {width} across. How much air is inside it?"),
        "sphere",
        CM,
        range(3, 13),
        range(1),
    ),
    (
        _("A bowl is half a sphere, {width} across. How much soup fills it?"),
        "half",
        CM,
        range(5, 11),
        range(1),
    ),
)
"""Each has its solid, unit, radii and heights. A story's place is stored."""


def solid(
    kind: str, radius: int, height: int, unit: Measure, is_across: bool, **more: Any
) -> Cylinder | Cone | Sphere:
    across: Literal["diameter", "radius"] = "diameter" if is_across else "radius"
    if not height:
        return Sphere(radius, kind == "half", across=across, unit=unit.symbol, **more)
    make = Cone if kind == "cone" else Cylinder
    return make(radius, height, across=across, unit=unit.symbol, **more)


def product(kind: str, radius: int | str, height: int | str) -> str:
    """Write a formula with these measures. A sphere's height is 0."""
    share = FORMULAS[kind][0]
    powers = f"{radius}² × {height}" if height else f"{radius}³"
    return f"{'' if share == 1 else f'{share} × '}π × {powers}"


def formula_step(kind: str, height: int) -> Text:
    return FORMULAS[kind][2].format(formula=f"V = {product(kind, 'r', 'h' if height else 0)}")


def halved(radius: int) -> Text:
    return _("The radius is half of the diameter: {sum}", sum=f"{2 * radius} ÷ 2 = {radius}")


def worked(
    kind: str, radius: int, height: int, unit: Measure, is_across: bool, is_rounded: bool
) -> dict[str, Any]:
    """Give an exercise's answer, steps and slips."""
    share, mistaken, _told = FORMULAS[kind]
    times = share * radius**2 * (height or radius)
    answer = Quantity(TimesPi(times, 0) if is_rounded else InPi(times), cubed(unit))
    work = f"V = {product(kind, radius, height)} ="
    if is_rounded:
        divided = f" ÷ {times.denominator}" if times.denominator > 1 else ""
        work += f" {in_pi(times)} ≈ {times.numerator} × {plain(SCHOOL_PI)}{divided} ≈"
    last = joined([Math(work), answer.right])
    slips = {
        WRONG_POWER: times / radius * (2 if height else 1),
        WRONG_SHARE: times / share * mistaken,
    }
    if is_across:
        slips[RADIUS_OR_DIAMETER] = times * (4 if height else 8)
    steps = [formula_step(kind, height), *[halved(radius)] * is_across, last]
    return {"answer": answer, "steps": steps, "slips": slips, "seconds": 90}


def draw_solid(kind: str, level: int, rng: Random) -> list[Any]:
    """Draw a solid. An easy one shows its radius, and a hard one its diameter."""
    radius = rng.randint(2, 10)
    height = 0 if kind == "sphere" else rng.randint(max(3, radius), min(15, 5 * radius))
    if kind == "cone" and level != MIDDLE and radius % 3:
        height += -height % 3  # so that the volume is a whole multiple of π
    kind = "half" if not height and level == HARD and rng.random() < 0.5 else kind
    return [kind, radius, height, rng.randrange(len(LENGTHS)), rng.random() < level / HARD]


def volume(
    is_rounded: bool, kind: str, radius: int, height: int, unit: int, is_across: bool
) -> Exercise:
    return Exercise(
        ask=_("What is the volume?"),
        figure=solid(kind, radius, height, LENGTHS[unit], is_across),
        **worked(kind, radius, height, LENGTHS[unit], is_across, is_rounded),
    )


def missing(kind: str, radius: int, height: int, unit: int, is_across: bool) -> Exercise:
    """Ask for the height from the volume, or for the radius of a sphere."""
    (share, mistaken, _told), length = FORMULAS[kind], LENGTHS[unit]
    times, answer = share * radius**2 * (height or radius), Quantity(height or radius, length)
    ask = _("The volume is {volume}. Find x.", volume=cubed(length).of(in_pi(times)))
    if height:
        labels: list[Any] = [2 * radius, length.of("x")]
        filled, solved = product(kind, radius, "x"), "x ="
        slips = {RADIUS_OR_DIAMETER: Fraction(height, 4), WRONG_SHARE: height * share / mistaken}
    else:
        labels, filled, solved = [length.of("x")], product(kind, "x", 0), f"x = ∛{radius**3} ="
        slips = {RADIUS_OR_DIAMETER: Fraction(2 * radius)}
    divisor = in_pi(share * radius**2 if height else share)
    return Exercise(
        ask=ask,
        figure=solid(kind, radius, height, length, bool(height), labels=labels),
        answer=answer,
        steps=[
            formula_step(kind, height),
            *[halved(radius)] * bool(height),
            Math(f"{filled} = {in_pi(times)}"),
            _(
                "Divide both sides by {divisor}: {sum}",
                divisor=divisor,
                sum=joined(
                    [Math(solved if height else f"x³ = {radius**3} → {solved}"), answer.right]
                ),
            ),
        ],
        slips=slips,
        seconds=120,
    )


def draw_story(level: int, rng: Random) -> list[Any]:
    """Draw a story. An easy one is of a cylinder, and a hard one has no picture."""
    at = rng.choice([range(2), range(5), range(2, 6)][level])
    return [at, rng.choice(STORIES[at][3]), rng.choice(STORIES[at][4]), level != HARD]


def story(at: int, radius: int, height: int, has_figure: bool) -> Exercise:
    told, kind, unit, *_sizes = STORIES[at]
    figure = solid(kind, radius, height, unit, True)
    deep = {"height": unit.of(height)} if height else {}
    return Exercise(
        ask=told.format(width=unit.of(2 * radius), **deep),
        figure=figure if has_figure else None,
        step_figures=[figure],
        **worked(kind, radius, height, unit, True, True),
    )


def volume_of(kind: str, name: Text) -> Skill:
    draw = partial(draw_solid, kind)
    return leveled(
        "8.G.C.9",
        f"round-solids/{kind}",
        name,
        MISTAKES,
        exact=Variant(draw, partial(volume, False), (EASY, MIDDLE)),
        rounded=Variant(draw, partial(volume, True), (MIDDLE, HARD)),
        missing=Variant(draw, missing, (HARD,)),
    )


SKILLS = (
    volume_of("cylinder", _("Volume of a cylinder")),
    volume_of("cone", _("Volume of a cone")),
    volume_of("sphere", _("Volume of a sphere")),
    leveled(
        "8.G.C.9",
        "round-solids/stories",
        _("Cylinders, cones and spheres in stories"),
        MISTAKES,
        story=Variant(draw_story, story),
    ),
)
