"""What shapes of different kinds share, and quadrilaterals that have no special name."""

from collections.abc import Callable
from random import Random
from typing import Any

from app.engine.curriculum.geometry.mistakes import SQUARE_APART
from app.engine.curriculum.geometry.named_shapes import (
    ANSWER_IS,
    LETTERS,
    MEANINGS,
    NAMES,
    QUADRILATERALS,
    SAME_MARKS,
    SHAPES,
    Posed,
    ShapeFacts,
    draw_shape,
    draw_shapes,
    lined_up,
    tally,
)
from app.engine.messages import Text, _, all_of, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.sketch import caption
from app.engine.quiz.kinds.choose import ChooseAll, lettered
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

ONE_SHAPE = Mistake(
    "one-shape-checked", _("Only one shape checked"), _("It must be true of both shapes.")
)
SIDES_UNCOUNTED = Mistake("sides-uncounted", _("The sides not counted"), MEANINGS["quadrilateral"])
TRAITS: dict[Text, Callable[[ShapeFacts], bool]] = {
    _("3 sides"): lambda shape: shape.sides == 3,
    _("4 sides"): lambda shape: shape.sides == 4,
    _("all sides equal"): lambda shape: shape.equal_sides == shape.sides,
    _("at least one right angle"): lambda shape: "r" in shape.angles,
    _("4 right angles"): lambda shape: shape.angles == "rrrr",
}


def traits_of(shape: Posed) -> list[Text]:
    return [trait for trait, holds in TRAITS.items() if holds(SHAPES[shape[0]])]


def draw_two(level: int, rng: Random) -> list[Any]:
    """Draw two shapes that share something. Easy ones have as many sides as each other."""
    keys = ["square", "rectangle", "rhombus", "right-trapezoid", "right", "equilateral"]
    keys += ["parallelogram", "half-square"] if level == EASY else ["hexagon", "house"]

    def is_good(first: Posed, second: Posed) -> bool:
        is_alike = SHAPES[first[0]].sides == SHAPES[second[0]].sides
        return bool({*traits_of(first)} & {*traits_of(second)}) and (is_alike or level != EASY)

    return drawn(lambda: draw_shapes(keys, 2, level, rng), is_good)


def in_common(*shapes: Posed) -> Exercise:
    first, second = map(traits_of, shapes)
    wrong = [{ONE_SHAPE: each} for each in TRAITS if (each in first) != (each in second)]
    answer = ChooseAll([each for each in first if each in second], *wrong).among(*TRAITS)
    return Exercise(
        ask=joined([SAME_MARKS, _("What do both shapes have?")]),
        figure=lined_up(shapes),
        answer=answer,
        steps=[
            caption("A", all_of(first)),
            caption("B", all_of(second)),
            _("Keep what is in both lists: {answer}", answer=answer.right),
        ],
    )


def draw_odd_one(level: int, rng: Random) -> list[Any]:
    plain = rng.choice(
        [each for each in QUADRILATERALS if each not in MEANINGS] + ["parallelogram"]
    )
    keys = [plain, *rng.sample(["square", "rectangle", "rhombus"], 2)]
    keys.append(rng.choice(["right", "isosceles", "house", "pentagon"]))
    return [draw_shape(key, level, rng) for key in rng.sample(keys, 4)]


def odd_one(*shapes: Posed) -> Exercise:
    wrong: dict[Mistake, str] = {}
    found: list[Text] = []
    for letter, (key, *_pose) in zip(LETTERS, shapes, strict=True):
        if key in {"square", "rectangle", "rhombus"}:
            found.append(
                all_of(NAMES[it] for it in ["rectangle", "rhombus"] if key in {it, "square"})
            )
            wrong |= {SQUARE_APART: letter} if key == "square" else {}
        elif SHAPES[key].sides == 4:
            found.append(NAMES["quadrilateral"])
            right = letter
        else:
            found.append(_("Not a quadrilateral"))
            wrong[SIDES_UNCOUNTED] = letter
    ask = _("Which is a quadrilateral, but not a rectangle and not a rhombus?")
    return Exercise(
        ask=joined([SAME_MARKS, ask]),
        figure=lined_up(shapes),
        answer=lettered(right, LETTERS, wrong),
        steps=[
            joined([MEANINGS["rectangle"], MEANINGS["rhombus"]]),
            tally("", found),
            ANSWER_IS.format(answer=right),
        ],
    )


SKILLS = (
    leveled(
        "3.G.A.1",
        "shapes/in-common",
        _("What shapes have in common"),
        [ONE_SHAPE, SQUARE_APART, SIDES_UNCOUNTED],
        both=Variant(draw_two, in_common),
        neither=Variant(draw_odd_one, odd_one, levels=(MIDDLE, HARD)),
    ),
)
