"""Shapes in parts of equal area, each of which is a unit fraction of the whole."""

from fractions import Fraction
from random import Random
from typing import Any, Literal

from app.engine.curriculum.fractions.meaning import BOTTOMS, ONE_PART, as_parts
from app.engine.curriculum.fractions.mistakes import BOTTOM_COPIED, PART_TO_PART, UPSIDE_DOWN
from app.engine.curriculum.fractions.writing import THE_ANSWER
from app.engine.messages import _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.parts import Parts
from app.engine.quiz.figures.regions import UnitSquares
from app.engine.quiz.kinds.choose import yes_or_no
from app.engine.quiz.kinds.shade import Shade
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

UNEQUAL = Mistake(
    "unequal-parts",
    _("Unequal parts counted as equal"),
    _("Counting the parts names a fraction only if they all have the same area."),
)
ONE_SQUARE = Mistake(
    "one-small-part",
    _("One small piece taken for a whole part"),
    _("Each of the equal parts is made of several small pieces."),
)
BLOCKS = (((1, 1),), ((1, 2), (2, 1), (1, 3), (3, 1)), ((2, 2), (3, 2), (2, 3)))
"""A part's width and height in squares, by level."""


def draw_tiled(level: int, rng: Random) -> list[Any]:
    """Draw a part's size, how many parts go across and down, and which of them is dark."""
    across, down = rng.choice([(2, 1), (3, 1), (4, 1), (2, 2), (3, 2), (4, 2)])
    return [*rng.choice(BLOCKS[level]), across, down, rng.randrange(across), rng.randrange(down)]


def each_part(wide: int, tall: int, across: int, down: int, column: int, row: int) -> Exercise:
    parts, size = across * down, wide * tall
    rows = [
        "".join(
            "o" if (x // wide, y // tall) == (column, row) else "#" for x in range(across * wide)
        )
        for y in range(down * tall)
    ]
    fits = _("Count how many parts like the dark one fill the shape: {sum}")
    return Exercise(
        ask=_("Cut the shape into parts like the dark one. What fraction of the area is each?"),
        figure=UnitSquares(rows),
        answer=as_parts(1, parts),
        steps=[
            fits.format(sum=f"{parts * size} ÷ {size} = {parts}" if size > 1 else parts),
            ONE_PART.format(parts=parts, unit=f"1/{parts}"),
        ],
        step_figures=[UnitSquares(rows), Parts(1, parts, "grid", rows=down)],
        slips={PART_TO_PART: Fraction(1, parts - 1), UPSIDE_DOWN: parts}
        | ({ONE_SQUARE: Fraction(1, parts * size)} if size > 1 else {}),
    )


def draw_cut(level: int, rng: Random) -> list[Any]:
    """Draw the sizes of a shape's parts, and the denominator that is claimed for the first."""
    parts, shape, chance = rng.choice(BOTTOMS[level]), rng.choice(["bar", "circle"]), rng.random()
    if chance < 0.4:
        choices = [1, 3 if level == EASY else 2]
        sizes = drawn(lambda: rng.choices(choices, k=parts), lambda *it: len(set(it)) > 1)
        return [sizes, parts, shape]
    return [[1] * parts, parts - (chance < 0.6 and parts in {3, 4}), shape]


def is_it_that_part(sizes: list[int], bottom: int, shape: Literal["bar", "circle"]) -> Exercise:
    parts, is_even = len(sizes), len(set(sizes)) == 1
    slip = UNEQUAL if not is_even else PART_TO_PART if parts != bottom else None
    answer = yes_or_no(slip is None, slip)
    return Exercise(
        ask=_("Is the shaded part {fraction} of the shape's area?", fraction=f"1/{bottom}"),
        figure=Parts(1, parts, shape, sizes=() if is_even else sizes),
        answer=answer,
        steps=[
            ONE_PART.format(parts=parts, unit=f"1/{parts}")
            if is_even
            else _("There are {parts} parts, but their areas are not equal.", parts=parts),
            THE_ANSWER.format(answer=answer.right),
        ],
        step_figures=[] if is_even else [Parts(1, parts, shape, label=f"1/{parts}")],
    )


def draw_share(level: int, rng: Random) -> list[Any]:
    return [rng.randint(2, 4), rng.randint(1 + level, 2 + level)]


def shade_a_share(parts: int, size: int) -> Exercise:
    answer = Shade(Parts(size, parts * size, "grid", rows=size), is_given=True)
    return Exercise(
        ask=_("Shade {fraction} of the area.", fraction=f"1/{parts}"),
        answer=answer,
        steps=[
            _("Split the shape into {parts} parts with equal areas.", parts=parts),
            _(
                "Shade the small pieces of one part: {sum}",
                sum=f"{parts * size} ÷ {parts} = {size}",
            ),
        ],
        step_figures=[answer.solved],
        slips={ONE_SQUARE: 1, BOTTOM_COPIED: parts},
    )


SKILLS = (
    leveled(
        "3.G.A.2",
        "fractions/equal-areas",
        _("Split shapes into equal areas"),
        [UNEQUAL, ONE_SQUARE, PART_TO_PART, UPSIDE_DOWN, BOTTOM_COPIED],
        each=Variant(draw_tiled, each_part),
        equal=Variant(draw_cut, is_it_that_part),
        shade=Variant(draw_share, shade_a_share, levels=(MIDDLE, HARD)),
    ),
)
