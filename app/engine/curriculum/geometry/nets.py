"""Nets: the solids that they fold into, and their areas."""

from random import Random
from typing import Any

from app.engine.curriculum.geometry.mistakes import FACES_MISSED, NOT_HALVED, VOLUME_FOUND
from app.engine.curriculum.geometry.named_shapes import ANSWER_IS
from app.engine.curriculum.geometry.working import (
    ADD_PARTS,
    AREA_OF_BASE,
    TRIPLES,
    added,
    comes_to,
    half,
    multiplied,
    triangle_area,
)
from app.engine.measures.units import CM, IN, squared
from app.engine.messages import _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.nets import CuboidNet, PrismNet, PyramidNet
from app.engine.quiz.figures.regions import UnitSquares
from app.engine.quiz.figures.sketch import Sketch
from app.engine.quiz.kinds.choose import Choose, yes_or_no
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

PRISM_OR_PYRAMID = Mistake(
    "prism-or-pyramid",
    _("Prism and pyramid mixed up"),
    _("A prism has two bases joined by rectangles. A pyramid has one base, and triangles."),
)
NAMED_BY_SIDES = Mistake(
    "named-by-side-faces", _("Named after its side faces"), _("A solid is named after its base.")
)
ANY_SIX = Mistake(
    "any-six-squares",
    _("Any six squares taken for a net"),
    _("Fold it in your mind. No two squares may land on the same face."),
)
ONLY_CROSS = Mistake(
    "only-the-cross",
    _("An unusual net turned down"),
    _("A cube has 11 different nets. Hold one square still, and fold the others around it."),
)
SOLIDS = {
    "box": (_("Rectangular prism"), _("The net has 6 rectangles, in 3 matching pairs.")),
    "prism": (_("Triangular prism"), _("The 2 triangles are bases, joined by 3 rectangles.")),
    "pyramid": (_("Square pyramid"), _("The square is the base, and 4 triangles meet above it.")),
    "tetrahedron": (_("Triangular pyramid"), _("One triangle is the base, and 3 meet above it.")),
}
MISNAMED = {
    "box": {PRISM_OR_PYRAMID: "pyramid"},
    "prism": {PRISM_OR_PYRAMID: "tetrahedron", NAMED_BY_SIDES: "box"},
    "pyramid": {PRISM_OR_PYRAMID: "prism", NAMED_BY_SIDES: "tetrahedron"},
    "tetrahedron": {PRISM_OR_PYRAMID: "prism"},
}
PLAIN_NETS = (
    *(".#.. #### .#..", "#... #### #...", "#... #### ..#.", ".#.. #### ..#.", "#... #### ...#"),
    *("o.o. ####", "o..o ####", "o###o ..#..", "o###o .#...", ".oo. ####"),
)
ODD_NETS = (
    *("##.. .### .#..", "##.. .### ..#.", "##.. .### ...#", "##.. .##. ..##", "###.. ..###"),
    *("o.o ### .#.", "o.o ### #..", "o... #... ##o#", ".o.. .#.. ###o", "o.o ### ..#"),
)
"""Six squares, row by row. Where they make no cube, the two that would overlap are "o"."""
COVERS = (
    (_("What is the surface area of the solid that this net makes?"), CM),
    (_("This net folds into a gift box. How much cardboard does it use?"), IN),
    (_("You fold this net into a toy block, and paint it. What area do you paint?"), CM),
    (_("This net is a pattern for a candy package. How much paper does it use?"), CM),
)


def draw_solid(level: int, rng: Random) -> list[Any]:
    return [rng.choice(list(SOLIDS)[: 3 + level]), *rng.sample(range(3, 8), 3)]


def name_solid(key: str, a: int, b: int, c: int) -> Exercise:
    name, why = SOLIDS[key]
    net: Sketch
    if key == "box":
        net = CuboidNet(a, b, c, labels=())
    elif key == "prism":
        net = PrismNet(a + 1, 6, a + 1, b, labels=())
    else:
        net = PyramidNet(6, a + 1, 4 if key == "pyramid" else 3, labels=())
    wrong = {mistake: SOLIDS[other][0] for mistake, other in MISNAMED[key].items()}
    return Exercise(
        ask=_("Which solid does this net fold into?"),
        figure=net,
        answer=Choose(name, wrong).among(*(each for each, _why in SOLIDS.values())),
        steps=[why, ANSWER_IS.format(answer=name)],
    )


def draw_squares(level: int, rng: Random) -> list[Any]:
    """Draw six squares, flipped and turned any way."""
    rows = rng.choice(ODD_NETS if level == HARD else PLAIN_NETS).split()
    for _turn in range(rng.randrange(4)):
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
    return rows[:: rng.choice([1, -1])]


def folds_to_cube(*rows: str) -> Exercise:
    is_net = "o" not in "".join(rows)
    answer = yes_or_no(is_net, ONLY_CROSS if is_net else ANY_SIX)
    return Exercise(
        ask=_("Does this fold into a cube?"),
        figure=UnitSquares([row.replace("o", "#") for row in rows]),
        answer=answer,
        steps=[
            _("A cube needs a top, a bottom and 4 sides."),
            _("When you fold, each square lands on a different face.")
            if is_net
            else _("The two dark squares land on the same face, so another face stays open."),
            ANSWER_IS.format(answer=answer.right),
        ],
        step_figures=[UnitSquares(rows)],
    )


def draw_box(level: int, rng: Random) -> list[Any]:
    return [
        rng.randrange(len(COVERS)),
        *rng.sample(range(2, 7) if level == EASY else range(4, 13), 3),
    ]


def box_area(story: int, length: int, depth: int, height: int) -> Exercise:
    ask, unit = COVERS[story]
    pairs = [(length, depth), (length, height), (depth, height)]
    faces = [a * b for a, b in pairs]
    twice = comes_to(f"2 × ({' + '.join(map(str, faces))})", 2 * sum(faces), squared(unit))
    return Exercise(
        ask=ask,
        figure=CuboidNet(length, depth, height, unit=unit.symbol),
        answer=Quantity(2 * sum(faces), squared(unit)),
        steps=[
            SOLIDS["box"][1],
            _("One of each pair: {sums}", sums=joined((multiplied(*it) for it in pairs), "; ")),
            _("Add them, and double: {sum}", sum=twice),
        ],
        slips={FACES_MISSED: sum(faces), VOLUME_FOUND: length * depth * height},
        seconds=90,
    )


def draw_pyramid(level: int, rng: Random) -> list[Any]:
    side = rng.randrange(4, 11, 2) + (level == HARD)
    return [rng.randrange(len(COVERS)), side, side + rng.choice([-1, 1, 2])]


def pyramid_area(story: int, side: int, slant: int) -> Exercise:
    ask, unit = COVERS[story]
    base, walls = side * side, 2 * side * slant
    return Exercise(
        ask=ask,
        figure=PyramidNet(side, slant, unit=unit.symbol),
        answer=Quantity(base + walls, squared(unit)),
        steps=[
            AREA_OF_BASE.format(sum=multiplied(side, side)),
            triangle_area(side, slant),
            _("There are 4 triangles: {sum}", sum=multiplied(4, half(side * slant))),
            ADD_PARTS.format(sum=added(base, walls, unit=squared(unit))),
        ],
        slips={
            NOT_HALVED: base + 2 * walls,
            FACES_MISSED: lambda given: given in {walls, base + half(side * slant)},
        },
        seconds=90,
    )


def draw_prism(level: int, rng: Random) -> list[Any]:
    a, b, c = rng.choice(TRIPLES[:4])
    return [rng.randrange(len(COVERS)), a, b, c, rng.randint(c // 2 + 2, c + 2)]


def prism_area(story: int, left: int, base: int, right: int, length: int) -> Exercise:
    ask, unit = COVERS[story]
    end, strip = half(left * base), (left + base + right) * length
    row = comes_to(f"({left} + {base} + {right}) × {length}", strip)
    return Exercise(
        ask=ask,
        figure=PrismNet(left, base, right, length, unit=unit.symbol),
        answer=Quantity(2 * end + strip, squared(unit)),
        steps=[
            _("The 3 rectangles make one long rectangle: {sum}", sum=row),
            triangle_area(base, left),
            ADD_PARTS.format(sum=added(strip, end, end, unit=squared(unit))),
        ],
        slips={
            NOT_HALVED: 4 * end + strip,
            VOLUME_FOUND: end * length,
            FACES_MISSED: lambda given: given in {strip, strip + end},
        },
        seconds=90,
    )


SKILLS = (
    leveled(
        "6.G.A.4",
        "solids/nets",
        _("Match nets and solids"),
        [PRISM_OR_PYRAMID, NAMED_BY_SIDES, ANY_SIX, ONLY_CROSS],
        solid=Variant(draw_solid, name_solid, levels=(EASY, MIDDLE)),
        cube=Variant(draw_squares, folds_to_cube, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "6.G.A.4",
        "solids/net-area",
        _("Surface area from a net"),
        [FACES_MISSED, VOLUME_FOUND, NOT_HALVED],
        box=Variant(draw_box, box_area, levels=(EASY, MIDDLE)),
        pyramid=Variant(draw_pyramid, pyramid_area, levels=(MIDDLE, HARD)),
        prism=Variant(draw_prism, prism_area, levels=(HARD,)),
    ),
)
