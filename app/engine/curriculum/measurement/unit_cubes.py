"""What volume is: packing a solid with unit cubes, and counting them."""

from itertools import combinations
from random import Random
from typing import Any

from app.engine.curriculum.measurement.mistakes import GAP_FILLED
from app.engine.curriculum.measurement.working import worked
from app.engine.measures.units import CM, FT, IN, UNIT, UNIT3, M, cubed, squared
from app.engine.messages import Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.cubes import UnitCubes, box_of_cubes
from app.engine.quiz.kinds.choose import Choose, ChooseAll, Distractors
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import HARD, MIDDLE, Exercise, Variant, leveled

NOT_CUBIC = Mistake(
    "flat-unit-for-volume",
    _("Square units used for volume"),
    _("Volume is measured with cubes, so it is in cubic units."),
)
ANY_CUBES = Mistake(
    "any-cubes-counted",
    _("Cubes counted, however they lie"),
    _("Cubes measure a box only if they fill it exactly, with no gaps."),
)
HIDDEN_MISSED = Mistake(
    "hidden-cubes-missed",
    _("The hidden cubes missed"),
    _("Some cubes are behind or under others. Count one layer at a time."),
)
FACES_COUNTED = Mistake(
    "faces-for-cubes",
    _("Faces counted, and not cubes"),
    _("One cube can show two or three faces. Count one layer at a time."),
)
ONE_LAYER = Mistake(
    "one-layer-only",
    _("Only one layer counted"),
    _("That is one layer. Multiply it by the number of layers."),
)
EDGES_ADDED = Mistake(
    "edges-added-for-volume",
    _("Added to find a volume"),
    _("A box is filled by equal layers of equal rows, so multiply."),
)
EDGES = (CM, IN, FT, M, UNIT)
VOLUME_IS = _("So the volume is {answer}")
WHAT_VOLUME = _("What is the volume of this solid?")
PACKINGS = (
    (
        _("{number} unit cubes fill a box exactly, with no gaps."),
        _("The cubes take up all the space in the box, and no more."),
        _("Exactly {volume}"),
    ),
    (
        _("{number} unit cubes are dropped into a box. They all fit, with gaps between them."),
        _("The box holds the cubes, and the space in the gaps too."),
        _("More than {volume}"),
    ),
    (
        _("{number} unit cubes are stacked in a box with no gaps. It is full, and some stick out."),
        _("Some of the cubes are not inside the box."),
        _("Less than {volume}"),
    ),
)
"""How some cubes lie in a box, what follows from that, and so what the box's volume is."""


def draw_packing(level: int, rng: Random) -> list[Any]:
    count = rng.randint(2, 4) * rng.randint(2, 5) * rng.randint(3, 5)
    return [count, rng.randrange(len(PACKINGS))]


def judge_packing(count: int, packing: int) -> Exercise:
    told, why, _option = PACKINGS[packing]
    options = [each[2].format(volume=UNIT3.named(count)) for each in PACKINGS]
    cubes = _("{number} unit cubes have a volume of {volume}.", volume=UNIT3.named(count))
    return Exercise(
        ask=joined([told.format(number=count), _("What is the volume of the box?")]),
        answer=Choose(options[packing], {ANY_CUBES: options[0]} if packing else {}).among(
            options[2], options[0], options[1]
        ),
        steps=[cubes.format(number=count), why, _("Its volume: {answer}", answer=options[packing])],
    )


def draw_stacks(level: int, rng: Random) -> list[Any]:
    """Draw stacks of cubes and the place of their unit: a box, then steps, then any solid."""
    length, depth = rng.randint(*((3, 6), (3, 5), (4, 5))[level]), rng.randint(2, 3)
    height = rng.randint(3, 4) if level else rng.randint(2, 3)
    rows = [[height] * length] * depth
    if level:
        back = [height, *sorted(rng.choices(range(1, height + 1), k=length - 2), reverse=True), 1]
        rows = [back] * depth
    if level == HARD:
        rows[-1] = [min(each, height - 1) for each in rows[-1]][: rng.randint(2, length)]
    return [rows, rng.randrange(3) if level else EDGES.index(UNIT)]


def solid_of(stacks: list[list[int]], place: int) -> UnitCubes:
    unit = EDGES[place]
    return UnitCubes(stacks, 1 if unit.symbol else None, unit=unit.symbol)


def by_layers(stacks: list[list[int]]) -> Text:
    layers = [sum(n > z for row in stacks for n in row) for z in range(stacks[0][0])]
    return _("Count the cubes in each layer, from the bottom: {sum}", sum=worked("+", *layers))


def miscounts(solid: UnitCubes) -> dict[Mistake, int]:
    """Count the cubes that can be seen, and their faces, as a student might."""
    seen = faces = 0
    for row, stacks in enumerate(solid.stacks):
        for x, count in enumerate(stacks):
            front, side = count - solid.stack(x, row + 1), count - solid.stack(x + 1, row)
            seen, faces = seen + max(front, side, 1), faces + front + side + 1
    return {HIDDEN_MISSED: seen, FACES_COUNTED: faces}


def name_volume(stacks: list[list[int]], place: int) -> Exercise:
    edge, solid, count = EDGES[place], solid_of(stacks, place), sum(map(sum, stacks))
    # Faces are often more than the cubes, so that the right number is not always the larger.
    made = FACES_COUNTED if len(stacks[0]) % 2 else HIDDEN_MISSED
    seen, one = miscounts(solid)[made], edge.named(1)
    wrong = {NOT_CUBIC: squared(edge).named(count), made: cubed(edge).named(seen)}
    each = _("A cube with edges of {edge} has a volume of {volume}.")
    return Exercise(
        ask=joined([_("Each cube has edges of {edge}.", edge=one), WHAT_VOLUME]),
        figure=solid,
        answer=(answer := Choose(cubed(edge).named(count), wrong, squared(edge).named(seen))),
        steps=[
            each.format(edge=one, volume=cubed(edge).named(1)),
            by_layers(stacks),
            VOLUME_IS.format(answer=answer.right),
        ],
    )


def count_cubes(stacks: list[list[int]], place: int) -> Exercise:
    solid, count = solid_of(stacks, place), sum(map(sum, stacks))
    filled = stacks[0][0] * len(stacks[0]) * len(stacks)
    return Exercise(
        ask=WHAT_VOLUME if solid.unit else _("Each cube is 1 cubic unit. What is the volume?"),
        figure=solid,
        answer=(answer := Quantity(count, cubed(EDGES[place]))),
        steps=[by_layers(stacks), VOLUME_IS.format(answer=answer.right)],
        slips=miscounts(solid) | ({GAP_FILLED: filled} if filled > count else {}),
    )


def draw_box(level: int, rng: Random) -> list[Any]:
    """Draw three different edges, and whether only the bottom layer is shown."""
    return [*rng.sample(range(2, 6 + level), 3), rng.random() < level / HARD]


def in_layers(length: int, depth: int, height: int) -> list[Text]:
    layers = _("There are {number} layers: {sum}", number=height)
    return [
        _("Count the cubes in one layer: {sum}", sum=worked("×", length, depth)),
        layers.format(sum=worked("×", length * depth, height)),
    ]


def pack_box(length: int, depth: int, height: int, is_one_layer: bool) -> Exercise:
    box, base = box_of_cubes(length, depth, height), length * depth
    layer = _("This layer of unit cubes covers the bottom of a box. {number} layers fill the box.")
    whole = _("These unit cubes fill a box.")
    slips = {
        ONE_LAYER: base,
        EDGES_ADDED: base + height if is_one_layer else length + depth + height,
    }
    return Exercise(
        ask=joined(
            [
                layer.format(number=height) if is_one_layer else whole,
                _("What is the volume of the box?"),
            ]
        ),
        figure=box_of_cubes(length, depth, 1) if is_one_layer else box,
        answer=(answer := Quantity(base * height, UNIT3)),
        steps=[*in_layers(length, depth, height), VOLUME_IS.format(answer=answer.right)],
        step_figures=[box],
        slips=slips if is_one_layer else slips | miscounts(box),
    )


def draw_products(level: int, rng: Random) -> list[Any]:
    """Draw a box, and which of four true ways to write its volume are offered."""
    return [*draw_box(level, rng)[:3], sorted(rng.sample(range(4), rng.randint(2, 3)))]


def match_products(length: int, depth: int, height: int, offered: list[int]) -> Exercise:
    edges, base = (length, depth, height), length * depth
    by_faces = [f"{a * b} × {sum(edges) - a - b}" for a, b in combinations(edges, 2)]
    true = [f"{length} × {depth} × {height}", *by_faces]
    rights = [true[each] for each in offered]
    wrong: list[Distractors] = [
        f"{base} × {depth}",
        {ONE_LAYER: f"{length} × {depth}"},
        {EDGES_ADDED: f"{length} + {depth} + {height}"},
    ]
    any_order = _("You can multiply the three edges in any order: {sum}")
    return Exercise(
        ask=_("Which of these give the number of cubes in this box?"),
        figure=box_of_cubes(*edges),
        answer=ChooseAll(rights, *wrong[: 5 - len(rights)]),
        steps=[*in_layers(*edges), any_order.format(sum=" = ".join([*rights, str(base * height)]))],
    )


SKILLS = (
    leveled(
        "5.MD.C.3ab",
        "unit-cubes/meaning",
        _("Pack with unit cubes"),
        [NOT_CUBIC, HIDDEN_MISSED, FACES_COUNTED, ANY_CUBES],
        unit=Variant(draw_stacks, name_volume),
        judge=Variant(draw_packing, judge_packing, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "5.MD.C.4",
        "unit-cubes/count",
        _("Count cubes to find volume"),
        [HIDDEN_MISSED, FACES_COUNTED, GAP_FILLED],
        count=Variant(draw_stacks, count_cubes),
    ),
    leveled(
        "5.MD.C.5a",
        "unit-cubes/layers",
        _("Find volume by layers"),
        [ONE_LAYER, EDGES_ADDED, HIDDEN_MISSED, FACES_COUNTED],
        pack=Variant(draw_box, pack_box),
        products=Variant(draw_products, match_products, levels=(MIDDLE, HARD)),
    ),
)
