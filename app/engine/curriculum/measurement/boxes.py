"""The volume of a box by its formulas, and of two boxes that are joined."""

from dataclasses import replace
from random import Random
from typing import Any

from app.engine.curriculum.measurement.mistakes import (
    COUNTED_TWICE,
    GAP_FILLED,
    PART_LEFT_OUT,
    STOPPED_EARLY,
)
from app.engine.curriculum.measurement.unit_cubes import (
    EDGES,
    EDGES_ADDED,
    ONE_LAYER,
    VOLUME_IS,
    WHAT_VOLUME,
)
from app.engine.curriculum.measurement.working import ANSWER_IS, step, worked
from app.engine.measures.measure import Measure
from app.engine.measures.units import CM, FT, IN, M, cubed, squared
from app.engine.messages import Math, Message, Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.solids import Cuboid, two_boxes
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

ONE_EDGE_DIVIDED = Mistake(
    "divided-by-one-edge",
    _("Divided by only one edge"),
    _("Divide the volume by the area of the whole base."),
)
STORIES = (
    (IN, _("A gift box is {length} long, {width} wide and {height} high. What is its volume?")),
    (M, _("Workers dig a pit {length} by {width}, and {height} deep. How much soil comes out?")),
    (FT, _("A shed's floor covers {base}. Its flat roof is {height} high. What is its volume?")),
    (CM, _("A box of juice has a base of {base} and a height of {height}. What is its volume?")),
    (IN, _("A tank is {length} by {width}. It has {volume} of water. How deep is the water?")),
    (CM, _("A brick is {length} long and {width} wide. Its volume is {volume}. How high is it?")),
)
"""Two give the edges, two give the area of the base, and two ask for the height."""
SOLIDS = (
    (CM, WHAT_VOLUME),
    (M, _("A monument has this shape. How much space does it take up?")),
    (FT, _("A stack of hay bales has this shape. What is its volume?")),
    (IN, _("Two wooden blocks are glued together like this. How much wood is there?")),
)
BASE_AREA = _("Find the area of the base: {sum}")


def draw_edges(level: int, rng: Random) -> list[Any]:
    """Draw a length, a width and a height. The base is under 100, as a divisor must be."""
    lengths = (range(5, 9), range(9, 13), range(10, 16))[level]
    others = (range(2, 5), range(4, 8), range(4, 10))[level]
    return drawn(
        lambda: [rng.choice(lengths), *rng.sample(others, 2)],
        lambda length, width, height: length * width < 100,
    )


def draw_box(level: int, rng: Random) -> list[Any]:
    return [*draw_edges(level, rng), rng.randrange(4)]


def about_box(edges: list[int], unit: Measure, ask: Message) -> dict[str, Any]:
    """Put the amounts of a box into its question."""
    length, width, height = edges
    return {
        "ask": ask.format(
            length=unit.named(length),
            width=unit.named(width),
            height=unit.named(height),
            base=squared(unit).named(length * width),
            volume=cubed(unit).named(length * width * height),
        ),
        "seconds": 60,
    }


def find_volume(
    edges: list[int], unit: Measure, ask: Message, figure: Cuboid | None, has_base: bool = False
) -> Exercise:
    length, width, height = edges
    base = length * width
    labels = [None, None, height] if has_base else [length, width, height]
    first: list[Text] = [] if has_base else [BASE_AREA.format(sum=worked("×", length, width))]
    return Exercise(
        **about_box(edges, unit, ask),
        figure=figure,
        answer=(answer := Quantity(base * height, cubed(unit))),
        steps=[
            *first,
            _("Multiply the area of the base by the height: {sum}", sum=worked("×", base, height)),
            VOLUME_IS.format(answer=answer.right),
        ],
        step_figures=[figure or Cuboid(length, width, height, labels=labels, unit=unit.symbol)],
        slips={EDGES_ADDED: base + height if has_base else sum(edges), ONE_LAYER: base},
    )


def find_height(edges: list[int], unit: Measure, ask: Message, figure: Cuboid | None) -> Exercise:
    length, width, height = edges
    base, divide = length * width, _("Divide the volume by the area of the base: {sum}")
    return Exercise(
        **about_box(edges, unit, ask),
        figure=figure,
        answer=(answer := Quantity(height, unit)),
        steps=[
            BASE_AREA.format(sum=worked("×", length, width)),
            divide.format(sum=worked("÷", base * height, base)),
            ANSWER_IS.format(answer=answer.right),
        ],
        step_figures=[Cuboid(length, width, height, unit=unit.symbol)],
        slips={
            ONE_EDGE_DIVIDED: lambda given: given in {length * height, width * height},
            STOPPED_EARLY: base,
        },
    )


def from_edges(length: int, width: int, height: int, place: int) -> Exercise:
    figure = Cuboid(length, width, height, unit=EDGES[place].symbol)
    return find_volume([length, width, height], EDGES[place], WHAT_VOLUME, figure)


def from_base(length: int, width: int, height: int, place: int) -> Exercise:
    figure = Cuboid(length, width, height, labels=[None, None, height], unit=EDGES[place].symbol)
    ask = _("The base of this box has an area of {base}. What is the volume of the box?")
    return find_volume([length, width, height], EDGES[place], ask, figure, has_base=True)


def from_volume(length: int, width: int, height: int, place: int) -> Exercise:
    figure = Cuboid(length, width, height, labels=[length, width, "?"], unit=EDGES[place].symbol)
    ask = _("The volume of this box is {volume}. What is its height?")
    return find_height([length, width, height], EDGES[place], ask, figure)


def draw_story(level: int, rng: Random) -> list[Any]:
    story = rng.choice((range(2), range(4), range(2, 6))[level])
    length, width, height = draw_edges(level, rng)
    # A shed is high enough to stand in, and a box of juice is higher than it is long.
    edges = {2: [length, width, max(height, 7)], 3: [width, height, length]}
    return [story, *edges.get(story, [length, width, height])]


def box_story(story: int, *edges: int) -> Exercise:
    unit, wording = STORIES[story]
    if story >= 4:
        return find_height([*edges], unit, wording, None)
    return find_volume([*edges], unit, wording, None, has_base=story >= 2)


def draw_joined(level: int, rng: Random) -> list[Any]:
    """Draw the length and height of a tall box and of a low one, and the depth of both."""
    sizes = drawn(
        lambda: [rng.randint(2 + bool(level), 5 + 2 * level + tall) for tall in (0, 2, 0, 0)],
        lambda tall_length, tall, low_length, low: tall >= 1.5 * low and 2 * low_length >= tall,
    )
    return [rng.randrange(len(SOLIDS)), *sizes, rng.randint(2 + level, 3 + level), level != EASY]


def joined_boxes(
    story: int, tall_length: int, tall: int, low_length: int, low: int, depth: int, is_whole: bool
) -> Exercise:
    """Ask for the volume of two boxes. If `is_whole`, the low one's length must be worked out."""
    (unit, ask), length = SOLIDS[story], tall_length + low_length
    figure = two_boxes((tall_length, tall), (low_length, low), depth, unit.symbol)
    sides = [None, low, low_length, None, tall_length, tall]
    by_parts = replace(figure, base=replace(figure.base, sides=sides))
    volumes = [tall_length * depth * tall, low_length * depth * low]
    parts = Math(f"{worked('×', tall_length, depth, tall)}, {worked('×', low_length, depth, low)}")
    rest = _("Find the length of the low box: {sum}", sum=worked("−", length, tall_length))
    slips = {GAP_FILLED: length * depth * tall, PART_LEFT_OUT: lambda given: given in volumes}
    return Exercise(
        ask=ask,
        figure=figure if is_whole else by_parts,
        answer=(answer := Quantity(sum(volumes), cubed(unit))),
        steps=[
            *[rest] * is_whole,
            _("Find the volume of each box: {sum}", sum=parts),
            step("+", *volumes),
            VOLUME_IS.format(answer=answer.right),
        ],
        step_figures=[by_parts],
        slips=slips | ({COUNTED_TWICE: volumes[0] + length * depth * low} if is_whole else {}),
        seconds=90,
    )


FORMULA_SLIPS = (EDGES_ADDED, ONE_LAYER, ONE_EDGE_DIVIDED, STOPPED_EARLY)
SKILLS = (
    leveled(
        "5.MD.C.5b",
        "boxes/formulas",
        _("Use the volume formulas"),
        FORMULA_SLIPS,
        edges=Variant(draw_box, from_edges),
        base=Variant(draw_box, from_base, levels=(MIDDLE,)),
        height=Variant(draw_box, from_volume, levels=(HARD,)),
    ),
    leveled(
        "5.MD.C.5b",
        "boxes/stories",
        _("Box volume word problems"),
        FORMULA_SLIPS,
        story=Variant(draw_story, box_story),
    ),
    leveled(
        "5.MD.C.5c",
        "boxes/joined",
        _("Volume of joined boxes"),
        [GAP_FILLED, COUNTED_TWICE, PART_LEFT_OUT],
        volume=Variant(draw_joined, joined_boxes),
    ),
)
