"""Measuring to a fourth of an inch, and showing measurements on a line plot."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.fractions.mistakes import TICKS_COUNTED
from app.engine.curriculum.measurement.working import worked
from app.engine.curriculum.statistics.mistakes import REPEATS_ONCE
from app.engine.measures.units import IN
from app.engine.messages import Math, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.cells import in_parts
from app.engine.quiz.figures.instruments import Ruler
from app.engine.quiz.figures.plots import DotPlot
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.number import COUNT, MIXED, Number
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.kinds.raised import Raised
from app.engine.quiz.skill import EASY, HARD, Exercise, Variant, drawn, leveled

NEXT_INCH = Mistake(
    "next-inch-read",
    _("One inch too many"),
    _("Count only the whole inches that the pencil covers. Then add the part."),
)
END_READ = Mistake(
    "ruler-end-read",
    _("Only the tip read"),
    _("The pencil doesn't start at 0. Measure from where it starts."),
)
MARK_MISSED = Mistake(
    "marks-and-data-differ",
    _("Too many or too few marks"),
    _("Count your marks. There must be one for each measurement."),
)
EDGE_COUNTED = Mistake(
    "equal-counted-as-more",
    _("Equal lengths counted too"),
    _("A length that is just the same is not longer or shorter."),
)
MEASURED = (
    _("You measure some leaves."),
    _("You measure some shells."),
    _("You measure some feathers."),
)


def draw_pencil(level: int, rng: Random) -> list[Any]:
    """Draw whole inches, parts left over, parts in an inch, and where the pencil starts.

    An easy one ends on a half inch, and a hard one doesn't start at 0.
    """
    if level == EASY:
        return [rng.randint(2, 7), *rng.choice([(1, 2), (2, 4)]), 0]
    start = rng.randint(1, 3) if level == HARD else 0
    return [rng.randint(2, 7 - start), rng.randint(1, 3), 4, start]


def measure(inches: int, more: int, parts: int, start: int) -> Exercise:
    length, space = inches + Fraction(more, parts), Fraction(1, parts)
    slips = {NEXT_INCH: length + 1, TICKS_COUNTED: length + space}
    part = f"{more}/{parts}"
    whole = _("From {start} to {end} there are {number} whole inches.", number=inches)
    return Exercise(
        ask=_("How long is the pencil?"),
        figure=Ruler(start + length, IN.symbol, parts, start),
        answer=Quantity(length, IN, MIXED),
        steps=[
            whole.format(start=start, end=start + inches),
            _("Each small space is {part} of an inch.", part=str(space)),
            _("Add the part that is left: {sum}", sum=f"{inches} + {part} = {in_parts(length)}"),
        ],
        slips=slips | ({END_READ: start + length} if start else {}),
    )


def draw_data(rng: Random, places: range, count: int) -> list[int]:
    """Draw measurements at three places or more, of which some are equal."""
    return drawn(
        lambda: rng.choices(places, k=count),
        lambda *data: len(set(data)) >= 3 and 2 <= max(map(data.count, data)) <= 5,
    )


def line_plot(data: list[int], parts: int, title: Text, margin: int = 0) -> DotPlot:
    """Plot measurements that are counted in parts of a unit, with `margin` ticks beyond them."""
    ends = [Fraction(each, parts) for each in (min(data) - margin, max(data) + margin)]
    values = [Fraction(each, parts) for each in data]
    notation: Any = "steps" if parts == 8 else "simplest"
    return DotPlot(
        values, Fraction(1, parts), title, ends=ends, has_crosses=True, notation=notation
    )


def plot_data(intro: Text, plot: DotPlot) -> Exercise:
    """Ask for a line plot to be made from a table of an even number of measurements."""
    cells, half = [*map(in_parts, plot.values)], len(plot.values) // 2
    answer, commonest = Raised(plot), max(plot.values, key=plot.values.count)
    example = _(
        "Make one mark for each measurement. For example, {value} gets {number} marks.",
        value=in_parts(commonest),
        number=plot.values.count(commonest),
    )
    renamed = [
        f"{in_parts(each)} = {plot.write(each)}"
        for each in sorted(set(plot.values))
        if in_parts(each) != plot.write(each)
    ]
    rename = _("Write them in eighths: {sum}", sum=Math(", ".join(renamed)))
    return Exercise(
        ask=joined([intro, _("Show these measurements on the line plot.")]),
        figure=DataTable([cells[:half], cells[half:]], title=plot.across),
        answer=answer,
        steps=[
            *([rename] if renamed else []),
            example,
            _("The marks in each stack, from left to right: {answer}", answer=answer.right),
        ],
        step_figures=[plot],
        slips={
            REPEATS_ONCE: (once := [min(each, 1) for each in answer.heights]),
            MARK_MISSED: lambda given: sum(given) != len(plot.values) and given != once,
        },
        seconds=90,
    )


def draw_lengths(level: int, rng: Random) -> list[Any]:
    """Draw lengths in halves or fourths of an inch. Easy ones are in order."""
    parts = 2 if level == EASY else 4
    low = parts * rng.randint(1, 3)
    data = draw_data(rng, range(low, low + (7 if level == HARD else 5)), 6 + 2 * level)
    return [rng.randrange(len(MEASURED)), sorted(data) if level == EASY else data, parts]


def plot_lengths(story: int, data: list[int], parts: int) -> Exercise:
    return plot_data(MEASURED[story], line_plot(data, parts, _("Length (inches)")))


def draw_count(level: int, rng: Random) -> list[Any]:
    story, data, parts = draw_lengths(level, rng)
    return [story, data, parts, rng.choice(sorted(set(data))[1:-1]), rng.random() < 0.5]


def count_marks(story: int, data: list[int], parts: int, edge: int, is_more: bool) -> Exercise:
    places = sorted({each for each in data if each != edge and (each > edge) == is_more})
    stacks, length = [data.count(each) for each in places], in_parts(Fraction(edge, parts))
    if is_more:
        ask = _("How many of the lengths are more than {length}?", length=IN.named(length))
        look = _("Look at the marks to the right of {length}.", length=length)
    else:
        ask = _("How many of the lengths are less than {length}?", length=IN.named(length))
        look = _("Look at the marks to the left of {length}.", length=length)
    slips = {EDGE_COUNTED: sum(stacks) + data.count(edge)}
    return Exercise(
        ask=joined([MEASURED[story], ask]),
        figure=line_plot(data, parts, _("Length (inches)")),
        answer=Number(sum(stacks), COUNT),
        steps=[
            look,
            _("Count the marks: {sum}", sum=worked("+", *stacks) if stacks[1:] else stacks[0]),
        ],
        slips=slips | {REPEATS_ONCE: len(stacks)},
    )


SKILLS = (
    leveled(
        "3.MD.B.4",
        "line-plots/ruler",
        _("Measure to a quarter inch"),
        [NEXT_INCH, TICKS_COUNTED, END_READ],
        measure=Variant(draw_pencil, measure),
    ),
    leveled(
        "3.MD.B.4",
        "line-plots/lengths",
        _("Make and read line plots"),
        [REPEATS_ONCE, MARK_MISSED, EDGE_COUNTED],
        make=Variant(draw_lengths, plot_lengths),
        count=Variant(draw_count, count_marks),
    ),
)
