"""The shapes that are made by slicing a box or a pyramid."""

from dataclasses import replace
from random import Random
from typing import Any

from app.engine.curriculum.geometry.mistakes import NOT_HALVED
from app.engine.curriculum.geometry.named_shapes import ANSWER_IS, NAMES
from app.engine.curriculum.geometry.working import AREA_OF_RECTANGLE, comes_to, half, multiplied
from app.engine.measures.units import CM, CM2
from app.engine.messages import _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.solids import SLICES, Cuboid, Pyramid, Slice
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

AS_DRAWN = Mistake(
    "slice-as-drawn",
    _("The slice named as it looks in the drawing"),
    _("A drawing slants right angles. Picture the slice facing you."),
)
LIKE_A_FACE = Mistake(
    "slice-like-a-face",
    _("The slice taken to match a face"),
    _("A slice has one side for each face that the plane cuts. See which sides are parallel."),
)
WRONG_EDGES = Mistake(
    "slice-wrong-edges",
    _("The wrong edges used"),
    _("Use the two measures that run along the slice."),
)
THREE_FACES = _("The plane cuts 3 faces, so the slice has 3 sides.")
SQUARE_CORNERS = _("The plane cuts 4 faces, and the sides of the slice meet at right angles.")
ONE_PAIR = _("The plane cuts 4 faces. Two sides of the slice are parallel, but one is shorter.")
WHY = {"triangle": THREE_FACES, "rectangle": SQUARE_CORNERS, "trapezoid": ONE_PAIR}
OF_BOX = {
    "level": "rectangle",
    "upright": "rectangle",
    "slanted": "rectangle",
    "corner": "triangle",
}
OF_PYRAMID = {
    "level": "rectangle",
    "upright": "triangle",
    "off-center": "trapezoid",
    "slanted": "trapezoid",
    "corner": "triangle",
}


def draw_size(rng: Random) -> list[int]:
    """Draw a length, a depth and a height, which all differ."""
    depth, height, length = sorted(rng.sample(range(4, 11), 3))
    return [length, depth, height]


def draw_slice(level: int, rng: Random) -> list[Any]:
    """Draw a solid and a cut. An easy cut makes no trapezoid, and a hard one is not drawn."""
    is_pyramid = rng.random() < 0.6
    cuts = list(OF_PYRAMID if is_pyramid else OF_BOX)
    return [
        is_pyramid,
        rng.choice(["level", "upright", "corner"] if level == EASY else cuts),
        draw_size(rng),
        level != HARD,
    ]


def name_slice(is_pyramid: bool, cut: Slice, size: list[int], is_shown: bool) -> Exercise:
    shape = (OF_PYRAMID if is_pyramid else OF_BOX)[cut]
    solid, (length, depth, height) = Pyramid if is_pyramid else Cuboid, size
    face = "triangle" if is_pyramid else "rectangle"
    wrong = {LIKE_A_FACE: NAMES[face]} if shape != face else {}
    wrong |= {AS_DRAWN: NAMES["parallelogram"]} if shape == "rectangle" else {}
    sliced = solid(length, depth, height, cut, labels=())
    return Exercise(
        ask=joined(
            [
                _("This is a right pyramid, and its base is a rectangle.")
                if is_pyramid
                else _("This is a right rectangular prism."),
                SLICES[cut],
                _("What is the best name for the slice?"),
            ]
        ),
        figure=sliced if is_shown else replace(sliced, cut=None, says=sliced.alt),
        answer=Choose(NAMES[shape], wrong).among(*(NAMES[it] for it in [*WHY, "parallelogram"])),
        steps=[WHY[shape], ANSWER_IS.format(answer=NAMES[shape])],
        step_figures=[sliced],
    )


def draw_area(level: int, rng: Random) -> list[Any]:
    return [
        level == HARD,
        "upright" if level == HARD else rng.choice(["level", "upright"]),
        *draw_size(rng),
    ]


def slice_area(is_pyramid: bool, cut: Slice, length: int, depth: int, height: int) -> Exercise:
    across, other = (depth, height) if cut == "level" else (height, depth)
    share = half(1) if is_pyramid else 1
    if is_pyramid:
        how = _(
            "The slice goes straight down from the top, parallel to the longer edges of the base."
        )
        why = _("It is a triangle with the length and the height of the pyramid.")
        work = comes_to(f"{length} × {height} ÷ 2", half(length * height), CM2)
        last = _("Area of the triangle: {sum}", sum=work)
    else:
        how = (
            _("The slice is parallel to the base.")
            if cut == "level"
            else _("The slice is parallel to the front face.")
        )
        why = _("It is a rectangle of the same size as that face.")
        last = AREA_OF_RECTANGLE.format(sum=multiplied(length, across, CM2))
    return Exercise(
        ask=joined([how, _("What is the area of the slice?")]),
        figure=(Pyramid if is_pyramid else Cuboid)(length, depth, height, cut, unit=CM.symbol),
        answer=Quantity(length * across * share, CM2),
        steps=[why, last],
        slips={WRONG_EDGES: lambda given: given / share in {length * other, depth * height}}
        | ({NOT_HALVED: length * height} if is_pyramid else {}),
    )


SKILLS = (
    leveled(
        "7.G.A.3",
        "solids/slices",
        _("Cross sections of solids"),
        [AS_DRAWN, LIKE_A_FACE, WRONG_EDGES, NOT_HALVED],
        shape=Variant(draw_slice, name_slice),
        area=Variant(draw_area, slice_area, levels=(MIDDLE, HARD)),
    ),
)
