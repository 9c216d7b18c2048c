"""The volume of a box whose edges are fractions."""

from fractions import Fraction
from math import prod
from random import Random
from typing import Any

from app.engine.curriculum.geometry.mistakes import BASE_ONLY
from app.engine.curriculum.geometry.working import AREA_OF_BASE, DIVIDE_VOLUME, comes_to
from app.engine.measures.measure import Measure
from app.engine.measures.units import FT, IN, IN3, YD, cubed
from app.engine.messages import Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.cells import in_parts
from app.engine.quiz.figures.cubes import box_of_cubes
from app.engine.quiz.figures.solids import Cuboid
from app.engine.quiz.kinds.number import COUNT, MIXED, Number
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import HARD, Exercise, Variant, drawn, leveled

CUBES_FOR_VOLUME = Mistake(
    "small-cubes-as-units",
    _("Small cubes taken for unit cubes"),
    _("It takes several of these small cubes to fill one unit cube."),
)
EDGE_FOR_CUBE = Mistake(
    "edge-for-cube",
    _("A cube's edge used as its volume"),
    _("A cube's volume is edge times edge times edge."),
)
EDGES_ADDED = Mistake(
    "edges-added", _("The edges added"), _("Volume is length times width times height.")
)
FRACTIONS_DROPPED = Mistake(
    "fractions-dropped",
    _("Only the whole numbers multiplied"),
    _("Write each mixed number as a fraction before you multiply."),
)
BASE_TAKEN = Mistake(
    "base-subtracted",
    _("The area of the base subtracted"),
    _("The volume is the area of the base times the height, so divide."),
)
VOLUME_IS = _("So the volume is {volume}")
BOXES = (
    (_("What is the volume of this box?"), IN, (4, 2, 2)),
    (_("How much water can this fish tank hold?"), FT, (2, 1, 1)),
    (_("How much space is inside this storage room?"), YD, (4, 2, 2)),
    (_("How much soil fills this planter?"), FT, (3, 2, 1)),
)
"""What is asked, its unit, and the least that its edges can be. A story's place is stored."""


def box(edges: list[Fraction], unit: Measure, height: Text = "") -> Cuboid:
    length, depth, altitude = edges
    labels = [in_parts(length), in_parts(depth), height or in_parts(altitude)]
    return Cuboid(length, depth, altitude, labels=labels, unit=unit.symbol)


def product(*factors: Fraction) -> str:
    return f"{' × '.join(map(str, factors))} = {prod(factors)}"


def draw_packed(level: int, rng: Random) -> list[Any]:
    """Draw how many cubes make an inch, and how many lie along each edge of a box."""
    parts = rng.choice([[2], [2, 3], [3, 4]][level])
    counts = drawn(
        lambda: [rng.randint(3, 6 + level // 2), rng.randint(2, 4), rng.randint(2, 5)],
        lambda *it: parts not in it and any(each % parts for each in it),
    )
    return [parts, *counts]


def volume_of_cubes(parts: int, length: int, depth: int, height: int) -> Exercise:
    count, edge = length * depth * height, Fraction(1, parts)
    answer = Quantity(count * edge**3, IN3, MIXED)
    return Exercise(
        ask=_(
            "Each small cube has edges of {edge}. What is the volume of the box?",
            edge=IN.of(str(edge)),
        ),
        figure=box_of_cubes(length, depth, height, str(edge), IN.symbol),
        answer=answer,
        steps=[
            _("Count the cubes: {sum}", sum=comes_to(f"{length} × {depth} × {height}", count)),
            _(
                "Multiply by the volume of one cube: {sum}",
                sum=f"{count} × ({edge} × {edge} × {edge}) = {count * edge**3}",
            ),
            _(
                "Multiplying the edges of the box gives the same: {sum}",
                sum=product(*(each * edge for each in (length, depth, height))),
            ),
            VOLUME_IS.format(volume=answer.right),
        ],
        slips={CUBES_FOR_VOLUME: count, EDGE_FOR_CUBE: count * edge},
    )


def cubes_to_fill(parts: int, length: int, depth: int, height: int) -> Exercise:
    counts = [length, depth, height]
    edges, edge = [Fraction(each, parts) for each in counts], f"1/{parts}"
    fits = [f"{in_parts(Fraction(each, parts))} ÷ {edge} = {each}" for each in counts]
    return Exercise(
        ask=_(
            "Each small cube has edges of {edge}. How many of them fill this box?", edge=IN.of(edge)
        ),
        figure=box(edges, IN),
        answer=Number(prod(counts), COUNT),
        steps=[
            _("Find how many fit along each edge: {sums}", sums=joined(fits, "; ")),
            _(
                "Count the cubes: {sum}",
                sum=comes_to(f"{length} × {depth} × {height}", prod(counts)),
            ),
        ],
        step_figures=[box_of_cubes(length, depth, height, edge, IN.symbol)],
        slips={
            CUBES_FOR_VOLUME: prod(edges),
            EDGE_FOR_CUBE: prod(edges) * parts,
            EDGES_ADDED: sum(counts),
        },
    )


def draw_box(level: int, rng: Random) -> list[Any]:
    """Draw a story, and a box's edges in twelfths. Each level has one more that is a fraction."""
    story = rng.randrange(len(BOXES))

    def draw() -> list[Any]:
        parts = [rng.choice([3, 4, 6, 8, 9]), 6, 6][: level + 1] + [0] * (HARD - level)
        edges = zip(BOXES[story][2], rng.sample(parts, 3), strict=True)
        return [12 * (least + rng.randint(0, 1)) + part for least, part in edges]

    return [story, *drawn(draw, lambda *edges: 12 not in edges and edges[0] > edges[1])]


def volume(story: int, *twelfths: int) -> Exercise:
    ask, unit, _least = BOXES[story]
    edges = [Fraction(each, 12) for each in twelfths]
    answer = Quantity(prod(edges), cubed(unit), MIXED)
    improper = joined(
        (f"{in_parts(each)} = {each}" for each in dict.fromkeys(edges) if each % 1), "; "
    )
    wholes = prod(map(int, edges))
    return Exercise(
        ask=ask,
        figure=box(edges, unit),
        answer=answer,
        steps=[
            _("Write mixed numbers as fractions: {sums}", sums=improper),
            _("Multiply the length, width and height: {sum}", sum=product(*edges)),
            VOLUME_IS.format(volume=answer.right),
        ],
        slips={
            EDGES_ADDED: sum(edges),
            FRACTIONS_DROPPED: lambda given: (
                given - wholes in {0, prod(it % 1 or 1 for it in edges)}
            ),
            BASE_ONLY: edges[0] * edges[1],
        },
        seconds=90,
    )


def draw_depth(level: int, rng: Random) -> list[Any]:
    return [rng.randint(3, 6), rng.randrange(5, 10, 2), rng.randrange(3, 8, 2)]


def find_depth(length: int, *halves: int) -> Exercise:
    edges = [Fraction(length), *(Fraction(each, 2) for each in halves)]
    base, whole = edges[0] * edges[1], prod(edges)
    answer = Quantity(edges[2], FT, MIXED)
    return Exercise(
        ask=_(
            "This bin holds {volume} of sand. How high is it?", volume=cubed(FT).of(in_parts(whole))
        ),
        figure=box(edges, FT, "?"),
        answer=answer,
        steps=[
            AREA_OF_BASE.format(sum=product(*edges[:2])),
            DIVIDE_VOLUME.format(sum=f"{whole} ÷ {base} = {edges[2]}"),
            _("So the height is {height}", height=answer.right),
        ],
        slips={BASE_TAKEN: whole - base},
        seconds=90,
    )


SKILLS = (
    leveled(
        "6.G.A.2",
        "solids/fraction-cubes",
        _("Pack a box with small cubes"),
        [CUBES_FOR_VOLUME, EDGE_FOR_CUBE, EDGES_ADDED],
        volume=Variant(draw_packed, volume_of_cubes),
        count=Variant(draw_packed, cubes_to_fill),
    ),
    leveled(
        "6.G.A.2",
        "solids/fraction-edges",
        _("Volume with fractional edges"),
        [EDGES_ADDED, FRACTIONS_DROPPED, BASE_ONLY, BASE_TAKEN],
        volume=Variant(draw_box, volume),
        height=Variant(draw_depth, find_depth, levels=(HARD,)),
    ),
)
