"""Picking out the shapes that have some attribute."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.geometry.mistakes import (
    ACUTE_OR_OBTUSE,
    PARALLEL_OR_PERPENDICULAR,
    SQUARE_APART,
    TURNED,
)
from app.engine.curriculum.geometry.named_shapes import (
    ANSWER_IS,
    CONVEX,
    LETTERS,
    MEANINGS,
    QUADRILATERALS,
    SAME_MARKS,
    SHAPES,
    TRIANGLES,
    Posed,
    ShapeFacts,
    draw_shapes,
    lined_up,
    tally,
)
from app.engine.curriculum.geometry.parallels import MEET_SQUARE, STAY_APART
from app.engine.messages import Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.choose import ChooseAll
from app.engine.quiz.skill import Exercise, Variant, drawn, leveled

ONLY_FAMILIAR = Mistake(
    "only-familiar",
    _("An unusual quadrilateral left out"),
    _("Every closed shape with 4 straight sides is a quadrilateral."),
)
BY_LOOKS = Mistake(
    "by-looks",
    _("A shape chosen by its looks"),
    _("Check the marks for right angles and equal sides."),
)
EQUAL_FOR_PARALLEL = Mistake(
    "equal-for-parallel",
    _("Equal sides taken for parallel sides"),
    _("Parallel sides would never meet, however far you extended them."),
)
ONE_ACUTE = Mistake(
    "one-acute",
    _("One acute angle taken for enough"),
    _("Every triangle has acute angles. In an acute triangle, all three are acute."),
)
SOME = range(1, 7)


class Attribute(NamedTuple):
    """Something to sort by: what is counted in each shape, and the counts that will do."""

    ask: Text
    rule: Text
    counting: Text
    count: Callable[[ShapeFacts], int]
    wanted: Container[int]
    among: Sequence[str]
    traps: Mapping[str, Mistake]
    """The mistake of those who sort each of these shapes wrongly."""

    def fits(self, shape: Posed) -> bool:
        return self.count(SHAPES[shape[0]]) in self.wanted


RIGHT_ANGLES = _("Count the right angles."), lambda shape: shape.angles.count("r")
ACUTE_ANGLES = _("Count the acute angles."), lambda shape: shape.angles.count("a")
OBTUSE_ANGLES = _("Count the obtuse angles."), lambda shape: shape.angles.count("o")
ATTRIBUTES = {
    "quadrilateral": Attribute(
        _("Choose all the quadrilaterals."),
        MEANINGS["quadrilateral"],
        _("Count the sides."),
        lambda shape: shape.sides,
        [4],
        [*QUADRILATERALS, "right", "isosceles", "pentagon", "house", "hexagon", "boot"],
        dict.fromkeys(["uneven", "kite", "right-trapezoid"], ONLY_FAMILIAR),
    ),
    "rectangle": Attribute(
        _("Choose all the rectangles."),
        MEANINGS["rectangle"],
        *RIGHT_ANGLES,
        [4],
        QUADRILATERALS,
        {"square": SQUARE_APART, "parallelogram": BY_LOOKS, "right-trapezoid": BY_LOOKS},
    ),
    "rhombus": Attribute(
        joined([SAME_MARKS, _("Choose all the rhombuses.")]),
        MEANINGS["rhombus"],
        _("Count how many sides share one length."),
        lambda shape: shape.equal_sides,
        [4],
        QUADRILATERALS,
        {"square": SQUARE_APART, "parallelogram": BY_LOOKS, "kite": BY_LOOKS},
    ),
    "right-triangle": Attribute(
        _("Choose all the right triangles."),
        _("A right triangle has one right angle."),
        *RIGHT_ANGLES,
        [1],
        TRIANGLES,
        {"acute": BY_LOOKS},
    ),
    "obtuse-triangle": Attribute(
        _("Choose all the obtuse triangles."),
        _("An obtuse triangle has one angle that is larger than a right angle."),
        *OBTUSE_ANGLES,
        [1],
        TRIANGLES,
        dict.fromkeys(["acute", "isosceles", "equilateral"], ACUTE_OR_OBTUSE),
    ),
    "acute-triangle": Attribute(
        _("Choose all the acute triangles."),
        _("In an acute triangle, all three angles are smaller than a right angle."),
        *ACUTE_ANGLES,
        [3],
        TRIANGLES,
        dict.fromkeys(["right", "half-square", "obtuse", "roof"], ONE_ACUTE),
    ),
    "parallel": Attribute(
        _("Choose all the shapes that have parallel sides."),
        STAY_APART,
        _("Count the pairs of parallel sides."),
        lambda shape: shape.parallels,
        SOME,
        CONVEX,
        dict.fromkeys(["kite", "isosceles", "pentagon"], EQUAL_FOR_PARALLEL)
        | {"right": PARALLEL_OR_PERPENDICULAR},
    ),
    "perpendicular": Attribute(
        _("Choose all the shapes that have perpendicular sides."),
        MEET_SQUARE,
        *RIGHT_ANGLES,
        SOME,
        CONVEX,
        dict.fromkeys(["rhombus", "parallelogram", "trapezoid"], PARALLEL_OR_PERPENDICULAR),
    ),
    "no-obtuse": Attribute(
        _("Choose all the shapes that have no obtuse angle."),
        _("An obtuse angle is larger than a right angle."),
        *OBTUSE_ANGLES,
        [0],
        CONVEX,
        dict.fromkeys(["pentagon", "hexagon", "acute", "isosceles"], ACUTE_OR_OBTUSE),
    ),
}


def draw_sort(by_level: Sequence[Sequence[str]], level: int, rng: Random) -> list[Any]:
    """Draw one of a level's attributes, and four shapes of which some have it."""
    attribute = ATTRIBUTES[key := rng.choice(by_level[level])]
    draw = partial(draw_shapes, attribute.among, 4, level, rng)
    return [key, *drawn(draw, lambda *shapes: 0 < sum(map(attribute.fits, shapes)) < 4)]


def pick_all(attribute: Attribute, shapes: Sequence[Posed]) -> Exercise:
    rights, wrong, missed = [], [], {}
    for letter, shape in zip(LETTERS, shapes, strict=True):
        trap = attribute.traps.get(shape[0])
        if attribute.fits(shape):
            rights.append(letter)
            if trap or shape[2] % 90:
                missed[trap or TURNED] = letter
        elif trap:
            wrong.append({trap: letter})
    answer = ChooseAll(rights, *wrong, missed=missed).among(*LETTERS)
    counts = [attribute.count(SHAPES[each[0]]) for each in shapes]
    return Exercise(
        ask=attribute.ask,
        figure=lined_up(shapes),
        answer=answer,
        steps=[
            attribute.rule,
            tally(attribute.counting, counts),
            ANSWER_IS.format(answer=answer.right),
        ],
    )


def sort_by(*by_level: Sequence[str]) -> Variant:
    return Variant(partial(draw_sort, by_level), lambda key, *it: pick_all(ATTRIBUTES[key], it))


SKILLS = (
    leveled(
        "3.G.A.1",
        "shapes/quadrilaterals",
        _("Quadrilaterals, rectangles and rhombuses"),
        [ONLY_FAMILIAR, SQUARE_APART, BY_LOOKS, TURNED],
        pick=sort_by(
            ["quadrilateral"], ["quadrilateral", "rectangle", "rhombus"], ["rectangle", "rhombus"]
        ),
    ),
    leveled(
        "4.G.A.2",
        "shapes/triangles-by-angle",
        _("Right, acute and obtuse triangles"),
        [BY_LOOKS, TURNED, ACUTE_OR_OBTUSE, ONE_ACUTE],
        pick=sort_by(
            ["right-triangle"],
            ["right-triangle", "obtuse-triangle"],
            ["right-triangle", "obtuse-triangle", "acute-triangle"],
        ),
    ),
    leveled(
        "4.G.A.2",
        "shapes/sort-by-sides",
        _("Sort shapes by sides and angles"),
        [EQUAL_FOR_PARALLEL, PARALLEL_OR_PERPENDICULAR, ACUTE_OR_OBTUSE, TURNED],
        pick=sort_by(
            ["parallel", "perpendicular"],
            ["parallel", "perpendicular", "no-obtuse"],
            ["parallel", "perpendicular", "no-obtuse"],
        ),
    ),
)
