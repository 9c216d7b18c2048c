"""What area is: covering a shape with unit squares, and counting them."""

from random import Random
from typing import Any

from app.engine.curriculum.measurement.mistakes import GAP_FILLED, PERIMETER_FOR_AREA, SIDES_ADDED
from app.engine.curriculum.measurement.working import worked
from app.engine.measures.units import CM, FT, IN, UNIT, UNIT2, M, squared
from app.engine.messages import Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.regions import UnitSquares
from app.engine.quiz.figures.tilings import Laying, Tiling
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

ANY_TILES = Mistake(
    "any-tiles-counted",
    _("Tiles counted, however they lie"),
    _("Tiles measure area only if they are equal, with no gaps and no overlaps."),
)
LENGTH_UNIT = Mistake(
    "length-unit-for-area",
    _("A unit of length used for area"),
    _("Area is measured with squares, so it is in square units."),
)
SQUARE_AS_FOUR = Mistake(
    "unit-square-as-four",
    _("Each square counted as 4"),
    _("A unit square has 4 sides, but its area is 1 square unit."),
)
TILES_SHOWN = Mistake(
    "only-tiles-shown",
    _("Only the tiles in the picture counted"),
    _("Think of the whole rectangle covered. Every row is like the top one."),
)
LENGTHS = (CM, M, IN, FT, UNIT)
WHAT_AREA = _("What is the area of this shape?")
AREA_IS = _("So the area is {answer}")
VERDICTS = {
    "exact": _("Yes. Equal tiles cover the shape."),
    "gaps": _("No. There are gaps between tiles."),
    "overlaps": _("No. Some of the tiles overlap."),
    "sizes": _("No. The tiles are not all equal."),
}
FINDINGS = {
    "exact": _("These {number} tiles do, so the area is {number} square units."),
    "gaps": _("These {number} tiles leave gaps, so the area is more than {number} square units."),
    "overlaps": _("These {number} tiles overlap, so the area is less than {number} square units."),
    "sizes": _("One of these {number} tiles is larger, so they are not all unit squares."),
}


def draw_covering(level: int, rng: Random) -> list[Any]:
    """Draw a tiling. Gaps are the easiest fault to see, and overlaps the hardest."""
    laid = rng.choice(["exact", "gaps", "sizes", "overlaps"][: level + 2])
    return [rng.randint(3, 5 + level), rng.randint(2, 4), laid]


def judge_covering(across: int, down: int, laid: Laying) -> Exercise:
    figure = Tiling(across, down, laid)
    wrong = {} if laid == "exact" else {ANY_TILES: VERDICTS["exact"]}
    ask = _("You count {number} tiles. Does that show that the area is {number} square units?")
    return Exercise(
        ask=ask.format(number=len(figure.tiles)),
        figure=figure,
        answer=Choose(VERDICTS[laid], wrong).among(*VERDICTS.values()),
        steps=[
            _("Unit squares must cover the whole shape, with no gaps and no overlaps."),
            FINDINGS[laid].format(number=len(figure.tiles)),
        ],
    )


def draw_tiles(level: int, rng: Random) -> list[Any]:
    return [rng.randint(5, 12 + 6 * level), rng.randrange(4) if level else LENGTHS.index(UNIT)]


def name_area(count: int, length: int) -> Exercise:
    side, square = LENGTHS[length], squared(LENGTHS[length])
    ask = _(
        "{number} square tiles cover a shape, with no gaps or overlaps. "
        "Each tile has sides of {side}. What is the area of the shape?"
    )
    wrong = {LENGTH_UNIT: side.named(count), SQUARE_AS_FOUR: square.named(4 * count)}
    one = _("A square with sides of {side} has an area of {area}.")
    return Exercise(
        ask=ask.format(number=count, side=side.named(1)),
        answer=(answer := Choose(square.named(count), wrong, side.named(4 * count))),
        steps=[
            one.format(side=side.named(1), area=square.named(1)),
            _("There are {number} of them, so the area is {answer}", number=count).format(
                answer=answer.right
            ),
        ],
    )


def draw_region(level: int, rng: Random) -> list[Any]:
    """Draw rows of squares: steps, then rows that start anywhere, and then some with a hole."""
    width, count = rng.randint(4, 5 + level), rng.randint(3, 3 + level)
    rows = ["#" * rng.randint(2, width) for _row in range(count)]
    if level == EASY:
        return [sorted(rows), LENGTHS.index(UNIT)]
    rows = ["." * rng.randint(0, min(1, width - len(row))) + row for row in rows]
    if level == HARD:
        hole = rng.randint(1, width - 2)
        rows[:3] = ["#" * width, "#" * hole + "." + "#" * (width - hole - 1), "#" * (hole + 2)]
    return [rows, rng.randrange(4)]


def count_squares(rows: list[str], length: int) -> Exercise:
    side, counts = LENGTHS[length], [row.count("#") for row in rows]
    cells = (figure := UnitSquares(rows, unit=side.symbol)).cells()
    around = sum(cell + way not in cells for cell in cells for way in (1, -1, 1j, -1j))
    return Exercise(
        ask=WHAT_AREA if side.symbol else _("Each square is 1 square unit. What is the area?"),
        figure=figure,
        answer=Quantity(len(cells), squared(side)),
        steps=[
            _("Count the squares, row by row: {sum}", sum=worked("+", *counts)),
            AREA_IS.format(answer=squared(side).named(len(cells))),
        ],
        slips={PERIMETER_FOR_AREA: around, GAP_FILLED: len(rows) * max(map(len, rows))},
    )


def draw_tiling(level: int, rng: Random) -> list[Any]:
    """Draw a rectangle. Unless it is easy, it may be tiled only along two sides."""
    laid = "edges" if rng.random() < level / HARD else "exact"
    return [rng.randint(3 + level, 6 + 2 * level), rng.randint(2 + level, 4 + 2 * level), laid]


def in_rows(across: int, down: int) -> list[Text]:
    rows = _("There are {rows} rows of {number} squares: {sum}", rows=down, number=across)
    return [
        rows.format(sum=worked("×", down, across)),
        AREA_IS.format(answer=UNIT2.named(across * down)),
    ]


def tile_rectangle(across: int, down: int, laid: Laying) -> Exercise:
    slips = {SIDES_ADDED: across + down, PERIMETER_FOR_AREA: 2 * (across + down)}
    return Exercise(
        ask=_("Each tile is 1 square unit. What is the area of the whole rectangle?"),
        figure=Tiling(across, down, laid),
        answer=Quantity(across * down, UNIT2),
        steps=in_rows(across, down),
        step_figures=[Tiling(across, down)],
        slips=slips | ({TILES_SHOWN: across + down - 1} if laid == "edges" else {}),
    )


def match_product(across: int, down: int, laid: Laying) -> Exercise:
    wrong = {
        SIDES_ADDED: f"{down} + {across}",
        PERIMETER_FOR_AREA: f"{down} + {across} + {down} + {across}",
    }
    return Exercise(
        ask=_("Which one gives the number of tiles that cover the whole rectangle?"),
        figure=Tiling(across, down, laid),
        answer=Choose(f"{down} × {across}", wrong, f"{down - 1} × {across}"),
        steps=in_rows(across, down),
        step_figures=[Tiling(across, down)],
    )


def draw_unlike(level: int, rng: Random) -> list[Any]:
    """Draw a tiling whose number of tiles no wrong option gives by chance."""
    return drawn(
        lambda: draw_tiling(level, rng), lambda a, b, laid: a * b not in {a + b, 2 * (a + b)}
    )


SKILLS = (
    leveled(
        "3.MD.C.5ab",
        "unit-squares/meaning",
        _("Cover with unit squares"),
        [ANY_TILES, LENGTH_UNIT, SQUARE_AS_FOUR],
        judge=Variant(draw_covering, judge_covering),
        unit=Variant(draw_tiles, name_area),
    ),
    leveled(
        "3.MD.C.6",
        "unit-squares/count",
        _("Count squares to find area"),
        [PERIMETER_FOR_AREA, GAP_FILLED],
        count=Variant(draw_region, count_squares),
    ),
    leveled(
        "3.MD.C.7a",
        "unit-squares/rows",
        _("From tiling to multiplying"),
        [SIDES_ADDED, PERIMETER_FOR_AREA, TILES_SHOWN],
        area=Variant(draw_tiling, tile_rectangle),
        product=Variant(draw_unlike, match_product, levels=(EASY, MIDDLE)),
    ),
)
