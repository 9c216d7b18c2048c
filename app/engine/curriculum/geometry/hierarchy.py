"""Families of shapes within families.

Books differ on whether a parallelogram is a trapezoid, so no question depends on that.
"""

from random import Random
from typing import Any

from app.engine.curriculum.geometry.named_shapes import (
    ANSWER_IS,
    MEANINGS,
    NAMES,
    SHAPES,
    Posed,
    draw_shape,
    lined_up,
    pictured,
)
from app.engine.messages import Text, _, joined, pgettext
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.choose import Choose, ChooseAll
from app.engine.quiz.skill import HARD, MIDDLE, Exercise, Variant, leveled

ONE_FAMILY = Mistake(
    "one-family",
    _("A wider family forgotten"),
    _("A shape belongs to every family whose rule it fits, and has all their properties."),
)
PASSED_UP = Mistake(
    "passed-up",
    _("A special case taken for the whole family"),
    _("What is true of some shapes in a family need not be true of them all."),
)
SPECIAL_MISSED = Mistake(
    "special-case-missed",
    _("A special case forgotten"),
    _("Look for one shape that fits both rules. Try a square."),
)
FAMILIES = {
    "quadrilateral": ["quadrilateral"],
    "parallelogram": ["parallelogram", "quadrilateral"],
    "rectangle": ["rectangle", "parallelogram", "quadrilateral"],
    "rhombus": ["rhombus", "parallelogram", "quadrilateral"],
    "square": ["square", "rectangle", "rhombus", "parallelogram", "quadrilateral"],
}
"""All the families that each kind of shape is in, from the narrowest."""
LINKS = {
    "parallelogram": _("Every parallelogram is a quadrilateral."),
    "rectangle": _("Every rectangle is a parallelogram."),
    "rhombus": _("Every rhombus is a parallelogram."),
    "square": _("Every square is a rectangle and a rhombus."),
}
CLAIMS = (
    ("square", "rectangle", _("A square is a rectangle.")),
    ("square", "rhombus", _("A square is a rhombus.")),
    ("rhombus", "parallelogram", _("A rhombus is a parallelogram.")),
    ("rectangle", "parallelogram", _("A rectangle is a parallelogram.")),
    ("rectangle", "square", _("A rectangle is a square.")),
    ("rhombus", "square", _("A rhombus is a square.")),
    ("triangle", "parallelogram", _("A triangle is a parallelogram.")),
    ("parallelogram", "rectangle", _("A parallelogram is a rectangle.")),
    ("parallelogram", "rhombus", _("A parallelogram is a rhombus.")),
    ("rhombus", "rectangle", _("A rhombus is a rectangle.")),
    ("rectangle", "rhombus", _("A rectangle is a rhombus.")),
)
"""From the easiest. A claim's place is stored."""
ALWAYS, SOMETIMES = pgettext("how often", "Always"), pgettext("how often", "Sometimes")
NEVER = pgettext("how often", "Never")


def lineage(key: str) -> Text:
    return joined(LINKS.get(each) for each in FAMILIES[key])


def draw_to_name(level: int, rng: Random) -> list[Any]:
    """Draw a quadrilateral. A hard one has no arrows to show its parallel sides."""
    key = rng.choice([*LINKS, *LINKS, "trapezoid", "kite"])
    return [draw_shape(key, level, rng), level != HARD]


def every_name(shape: Posed, has_arrows: bool) -> Exercise:
    facts, families = SHAPES[shape[0]], FAMILIES.get(shape[0], ["quadrilateral"])
    arrows = [[], [1, 0, 1, 0], [1, 2, 1, 2]][facts.parallels * has_arrows]
    answer = ChooseAll(
        [NAMES[key] for key in families],
        *(
            {PASSED_UP: NAMES[key]}
            for key in FAMILIES
            if key not in families and key != "square" and facts.parallels == 2
        ),
        missed={ONE_FAMILY: NAMES[families[1]]} if families[1:] else {},
    ).among(*(NAMES[key] for key in FAMILIES))
    return Exercise(
        ask=_("Choose every name that fits this shape."),
        figure=pictured(shape, arrows=arrows),
        answer=answer,
        steps=[
            MEANINGS[families[0]],
            lineage(families[0]) or _("This one does not have 2 pairs of parallel sides."),
            ANSWER_IS.format(answer=answer.right),
        ],
    )


def draw_claim(level: int, rng: Random) -> list[Any]:
    return [rng.randrange(len(CLAIMS) if level == HARD else 7)]


def how_often(place: int) -> Exercise:
    kind, family, claim = CLAIMS[place]
    examples = []
    if kind not in FAMILIES:
        answer, why = Choose(NEVER), _("No shape can fit both rules.")
    elif family in FAMILIES[kind]:
        answer = Choose(ALWAYS, {ONE_FAMILY: NEVER})
        why = _("Every shape that fits the first rule fits the second too.")
    else:
        answer = Choose(SOMETIMES, {PASSED_UP: ALWAYS, SPECIAL_MISSED: NEVER})
        why = _("Shape A fits both rules, but shape B fits only the first.")
        examples = [lined_up([["square", 0, 0], [kind, 0, 0]])]
    return Exercise(
        ask=joined([claim, _("Is that always, sometimes or never true?")]),
        answer=answer.among(ALWAYS, SOMETIMES, NEVER),
        steps=[MEANINGS[kind], MEANINGS[family], why, ANSWER_IS.format(answer=answer.right)],
        step_figures=examples,
    )


SKILLS = (
    leveled(
        "5.G.B.4",
        "shapes/hierarchy",
        _("Classify quadrilaterals"),
        [ONE_FAMILY, PASSED_UP, SPECIAL_MISSED],
        names=Variant(draw_to_name, every_name),
        claim=Variant(draw_claim, how_often, levels=(MIDDLE, HARD)),
    ),
)
