"""The angles that are made where a line cuts two parallel lines."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.algebra import linear
from app.engine.curriculum.geometry.angle_pairs import ANGLE_FOR_X, FACTS, FIND_X
from app.engine.measures.units import DEGREE
from app.engine.messages import Math, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.angles import Transversal
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.number import WHOLE, Number
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

EQUAL_OR_NOT = Mistake(
    "equal-or-supplementary",
    _("Equal and supplementary angles mixed up"),
    _("Here all the acute angles are equal. An acute one and an obtuse one add up to 180°."),
)
PAIR_MISNAMED = Mistake(
    "angle-pair-misnamed",
    _("Interior and exterior mixed up"),
    _("Interior angles are between the parallel lines. Exterior angles are outside them."),
)
EQUAL_PAIRS = {
    "corresponding": _("Corresponding angles are equal."),
    "interior": _("Alternate interior angles are equal."),
    "exterior": _("Alternate exterior angles are equal."),
}
REASONS = EQUAL_PAIRS | {"same side": _("Same-side interior angles add up to 180°.")}
PAIRS = {
    "corresponding": [(0, 4), (1, 5), (2, 6), (3, 7)],
    "interior": [(2, 4), (3, 5)],
    "exterior": [(0, 6), (1, 7)],
    "same side": [(2, 5), (3, 4)],
    "two steps": [(0, 5), (1, 4), (2, 7), (3, 6), (0, 7), (1, 6)],
}
"""The places of the two angles, as `Transversal` numbers them."""
KINDS = (["corresponding", "interior"], list(REASONS), ["same side", "two steps"])
ARE_PARALLEL = _("The two lines with arrow marks are parallel.")


def in_degrees(times: int, more: int) -> Math:
    return Math(f"({linear(times, more)})°" if more else f"{linear(times)}°")


def draw_pair(level: int, rng: Random) -> list[Any]:
    """Draw the slant, the kind of pair, and the places of the known and the unknown angle."""
    kind, acute = rng.choice(KINDS[level]), rng.randint(40, 78)
    return [rng.choice([acute, 180 - acute]), kind, *rng.sample(rng.choice(PAIRS[kind]), 2)]


def size_at(slant: int, place: int) -> int:
    return 180 - slant if place % 2 else slant


def find_angle(slant: int, kind: str, known: int, asked: int) -> Exercise:
    given, size = size_at(slant, known), size_at(slant, asked)
    reasons = [REASONS[kind]] if kind in REASONS else [REASONS["corresponding"], FACTS[180]]
    work = f"x = {size}°" if kind in EQUAL_PAIRS else f"x = 180° − {given}° = {size}°"
    return Exercise(
        ask=joined([ARE_PARALLEL, FIND_X]),
        figure=Transversal(slant, {known: given, asked: "x"}),
        answer=Quantity(size, DEGREE),
        steps=[*reasons, Math(work)],
        slips={EQUAL_OR_NOT: 180 - size},
    )


def give_reason(slant: int, kind: str, known: int, asked: int) -> Exercise:
    wrong = {
        "interior": {PAIR_MISNAMED: "exterior", EQUAL_OR_NOT: "same side"},
        "exterior": {PAIR_MISNAMED: "interior", EQUAL_OR_NOT: "same side"},
        "same side": {EQUAL_OR_NOT: "interior"},
        "corresponding": {EQUAL_OR_NOT: "same side"},
    }
    where = {
        "corresponding": _(
            "Sliding one parallel line onto the other takes one angle to the other."
        ),
        "same side": _("Both are between the parallel lines, on one side of the third line."),
        "interior": _("Both are between the parallel lines, on opposite sides of the third line."),
        "exterior": _("Both are outside the parallel lines, on opposite sides of the third line."),
    }
    answer = Choose(REASONS[kind], {made: REASONS[each] for made, each in wrong[kind].items()})
    return Exercise(
        ask=joined([ARE_PARALLEL, _("Which fact gives angle x in one step?")]),
        figure=Transversal(slant, {known: size_at(slant, known), asked: "x"}),
        answer=answer.among(*REASONS.values()),
        steps=[where[kind], answer.right],
    )


def draw_term(level: int, rng: Random) -> list[Any]:
    """Draw a pair whose unknown angle is obtuse, since a narrow one has no room for its label."""
    pair = drawn(
        lambda: draw_pair(MIDDLE, rng), lambda slant, kind, known, at: size_at(slant, at) > 90
    )
    return [*pair, rng.randint(2, 5), rng.randint(2, 6)]


def find_x(slant: int, kind: str, known: int, asked: int, times: int, spare: int) -> Exercise:
    given, size = size_at(slant, known), size_at(slant, asked)
    more = size % times + times * spare
    x, term = (size - more) // times, linear(times, more)
    return Exercise(
        ask=joined([ARE_PARALLEL, _("Find the value of x.")]),
        figure=Transversal(slant, {known: given, asked: in_degrees(times, more)}),
        answer=Number(x, WHOLE),
        steps=[
            REASONS[kind],
            Math(f"{term} = {given}" if kind in EQUAL_PAIRS else f"{term} + {given} = 180"),
            Math(f"{times}x = {size - more}"),
            Math(f"x = {size - more} ÷ {times} = {x}"),
        ],
        slips={EQUAL_OR_NOT: Fraction(180 - size - more, times), ANGLE_FOR_X: size},
        seconds=90,
    )


SKILLS = (
    leveled(
        "8.G.A.5",
        "angle-facts/parallel-lines",
        _("Parallel lines and a transversal"),
        [EQUAL_OR_NOT, PAIR_MISNAMED, ANGLE_FOR_X],
        angle=Variant(draw_pair, find_angle),
        reason=Variant(draw_pair, give_reason, (EASY, MIDDLE)),
        term=Variant(draw_term, find_x, (HARD,)),
    ),
)
