"""The properties that a family of shapes passes down to those inside it."""

from random import Random
from typing import Any

from app.engine.curriculum.geometry.hierarchy import FAMILIES, LINKS, ONE_FAMILY, PASSED_UP, lineage
from app.engine.curriculum.geometry.named_shapes import (
    ANSWER_IS,
    MEANINGS,
    NAMES,
)
from app.engine.messages import _, any_of, joined
from app.engine.quiz.kinds.choose import ChooseAll
from app.engine.quiz.skill import EASY, HARD, Exercise, Variant, drawn, leveled

PROPERTIES = (
    ("quadrilateral", _("4 sides"), MEANINGS["quadrilateral"]),
    (
        "parallelogram",
        _("parallel opposite sides"),
        _("In every parallelogram, opposite sides are parallel."),
    ),
    (
        "parallelogram",
        _("equal opposite sides"),
        _("In every parallelogram, opposite sides are equal."),
    ),
    (
        "parallelogram",
        _("equal opposite angles"),
        _("In every parallelogram, opposite angles are equal."),
    ),
    ("rectangle", _("4 right angles"), _("Every rectangle has 4 right angles.")),
    ("rectangle", _("equal diagonals"), _("In every rectangle, the diagonals are equal.")),
    ("rhombus", _("4 equal sides"), _("Every rhombus has 4 equal sides.")),
    ("", _("2 long sides and 2 short sides"), ""),
    ("", _("2 acute angles"), ""),
)
"""The widest family that has each, how it is said of one shape, and how of that family.

No family has the last two, though its usual picture does.
"""
AT_TIMES = {
    key: [PROPERTIES[place][1] for place in places]
    for key, places in [
        ("parallelogram", [4, 5, 6, 7, 8]),
        ("rectangle", [6, 7]),
        ("rhombus", [4, 5, 8]),
        ("square", []),
    ]
}
"""What only some shapes of each family have."""
MUST = {
    "parallelogram": _("What does every parallelogram have?"),
    "rectangle": _("What does every rectangle have?"),
    "rhombus": _("What does every rhombus have?"),
    "square": _("What does every square have?"),
}


def draw_properties(level: int, rng: Random) -> list[Any]:
    """Draw a family, and properties of which it has some. An easy question defines it."""
    key, places = rng.choice(list(MUST)), [0, 1, 2, 4, 6, 7, 8] + [3, 5] * (level == HARD)
    asked = drawn(
        lambda: sorted(rng.sample(places, 3 + (level != EASY))),
        lambda *it: 0 < sum(PROPERTIES[each][0] in FAMILIES[key] for each in it) < len(it),
    )
    return [key, asked, level == EASY]


def must_have(key: str, asked: list[int], is_told: bool) -> Exercise:
    judged = [PROPERTIES[each] for each in asked]
    held = [each for each in judged if each[0] in FAMILIES[key]]
    inherited = [said for family, said, _rule in held if family != key]
    lacked = [each[1] for each in judged if each not in held]
    answer = ChooseAll(
        [said for _family, said, _rule in held],
        *({PASSED_UP: said} if said in AT_TIMES[key] else said for said in lacked),
        missed={ONE_FAMILY: inherited[-1]} if inherited else {},
    )
    return Exercise(
        ask=joined([MEANINGS[key], LINKS[key], MUST[key]]) if is_told else MUST[key],
        answer=answer,
        steps=[
            lineage(key),
            joined(rule for _family, _said, rule in held),
            _("You can draw one that does not have: {properties}", properties=any_of(lacked)),
            ANSWER_IS.format(answer=answer.right),
        ],
    )


def draw_heirs(level: int, rng: Random) -> list[Any]:
    return [rng.choice([1, 2, 4, 6] + [3, 5] * (level == HARD))]


def heirs(place: int) -> Exercise:
    family, _said, rule = PROPERTIES[place]
    others = [key for key in FAMILIES if key != family]
    below = [key for key in others if family in FAMILIES[key]]
    answer = ChooseAll(
        [NAMES[key] for key in below],
        *({PASSED_UP: NAMES[key]} for key in FAMILIES[family][1:]),
        missed={ONE_FAMILY: NAMES["square"]},
    ).among(*(NAMES[key] for key in others))
    return Exercise(
        ask=joined([rule, _("Which other shapes must have that property?")]),
        answer=answer,
        steps=[
            _("A property passes down to every family inside that family."),
            joined(LINKS[key] for key in below),
            ANSWER_IS.format(answer=answer.right),
        ],
    )


SKILLS = (
    leveled(
        "5.G.B.3",
        "shapes/family-properties",
        _("Properties of shape families"),
        [ONE_FAMILY, PASSED_UP],
        must=Variant(draw_properties, must_have),
        heirs=Variant(draw_heirs, heirs, levels=(HARD,)),
    ),
)
