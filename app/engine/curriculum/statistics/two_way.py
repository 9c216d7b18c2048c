"""Two-way tables of counts, and completing them."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.statistics import data
from app.engine.messages import Text, _, joined, pgettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.cells import Cell
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import Exercise, Variant, leveled

Counts = list[list[int]]


class Survey(NamedTuple):
    told: Text
    rows: Sequence[Text]
    columns: Sequence[Text]
    shares: tuple[Text, Text, Text]
    """Ask what percent the first cell is of everything, of its row, and of its column."""
    links: tuple[Text, Text, Text]
    """Say that the first row is less, about as, or more likely to be in the first column."""


TOTAL_ADDED = Mistake(
    "added-to-the-total",
    _("A count added to its total"),
    _("A total already includes that count. Subtract to find the other one."),
)
STOPPED_EARLY = Mistake(
    "other-cell-given",
    _("Another cell's number given"),
    _("That number helps. Use it to reach the cell with the question mark."),
)
SURVEYS = (
    Survey(
        _("Some students said whether they play a sport, and whether they play music."),
        (pgettext("heading", "Sport"), pgettext("heading", "No sport")),
        (pgettext("heading", "Music"), pgettext("heading", "No music")),
        (
            _("What percent of all the students play both a sport and music?"),
            _("What percent of those who play a sport also play music?"),
            _("What percent of those who play music also play a sport?"),
        ),
        (
            _("Yes. Those who play a sport are less likely to play music."),
            _("No. Those who play a sport are just as likely to play music."),
            _("Yes. Those who play a sport are more likely to play music."),
        ),
    ),
    Survey(
        _("Some children and adults chose between the beach and the pool."),
        (pgettext("heading", "Children"), pgettext("heading", "Adults")),
        (pgettext("heading", "Beach"), pgettext("heading", "Pool")),
        (
            _("What percent of all the people are children who chose the beach?"),
            _("What percent of the children chose the beach?"),
            _("What percent of those who chose the beach are children?"),
        ),
        (
            _("Yes. Children are less likely to choose the beach."),
            _("No. Children are just as likely to choose the beach."),
            _("Yes. Children are more likely to choose the beach."),
        ),
    ),
    Survey(
        _("A gardener noted where each plant grew, and whether it is tall."),
        (pgettext("heading", "In sun"), pgettext("heading", "In shade")),
        (pgettext("heading: plants", "Tall"), pgettext("heading: plants", "Short")),
        (
            _("What percent of all the plants grew in sun and are tall?"),
            _("What percent of the plants that grew in sun are tall?"),
            _("What percent of the tall plants grew in sun?"),
        ),
        (
            _("Yes. Plants in sun are less likely to be tall."),
            _("No. Plants in sun are just as likely to be tall."),
            _("Yes. Plants in sun are more likely to be tall."),
        ),
    ),
    Survey(
        _("Each day, a driver noted the weather and whether the bus was late."),
        (pgettext("heading", "Rain"), pgettext("heading", "No rain")),
        (pgettext("heading", "Late"), pgettext("heading", "On time")),
        (
            _("What percent of all the days had both rain and a late bus?"),
            _("On what percent of the rainy days was the bus late?"),
            _("What percent of the days with a late bus had rain?"),
        ),
        (
            _("Yes. In rain, the bus is less likely to be late."),
            _("No. In rain, the bus is just as likely to be late."),
            _("Yes. In rain, the bus is more likely to be late."),
        ),
    ),
)
TOTAL = pgettext("heading", "Total")


def with_totals(counts: Counts) -> Counts:
    rows = [[*row, sum(row)] for row in counts]
    return [*rows, [a + b for a, b in zip(*rows, strict=True)]]


def table_of(survey: Survey, cells: Sequence[Sequence[Cell]]) -> DataTable:
    """Head a survey's cells, with or without their totals."""
    size = len(cells)
    return DataTable(cells, [*survey.columns, TOTAL][:size], [*survey.rows, TOTAL][:size])


def draw_gaps(level: int, rng: Random) -> list[Any]:
    """Draw a survey, the row and column of a cell, and how many subtractions reach it."""
    a, b, c, d = rng.sample(range(6, 45), 4)
    return [rng.randrange(len(SURVEYS)), [[a, b], [c, d]], *rng.choices([0, 1], k=2), 1 + level]


def complete(place: int, counts: Counts, row: int, column: int, count: int) -> Exercise:
    full, other_row, other_column = with_totals(counts), 1 - row, 1 - column
    path = [  # each cell, and the total and the cell from which it is found
        ((2, other_column), (2, 2), (2, column)),
        ((row, other_column), (2, other_column), (other_row, other_column)),
        ((row, column), (row, 2), (row, other_column)),
    ][-count:]
    hidden = {cell for cell, *_from in path} | ({(other_row, column)} if count > 1 else set())
    cells: list[list[Cell]] = [
        ["" if (r, c) in hidden else n for c, n in enumerate(each)] for r, each in enumerate(full)
    ]
    cells[row][column] = "?"
    sums = [data.taken(full[a][b], full[c][d]) for _cell, (a, b), (c, d) in path]
    hows = [
        _("Find the missing total: {sum}"),
        _("Use the total of the other column: {sum}"),
        _("Use the total of the row with the question mark: {sum}"),
    ][-count:]
    beside = full[row][other_column]
    return Exercise(
        ask=joined([SURVEYS[place].told, _("What number goes in place of the question mark?")]),
        figure=table_of(SURVEYS[place], cells),
        answer=Number(counts[row][column], COUNT),
        steps=[
            _("Each row and each column adds up to its total."),
            *(how.format(sum=each) for how, each in zip(hows, sums, strict=True)),
        ],
        step_figures=[table_of(SURVEYS[place], full)],
        slips={TOTAL_ADDED: full[row][2] + beside} | ({STOPPED_EARLY: beside} if count > 1 else {}),
        seconds=75,
    )


SKILLS = (
    leveled(
        "8.SP.A.4",
        "statistics/two-way-tables",
        _("Complete a two-way table"),
        [TOTAL_ADDED, STOPPED_EARLY],
        complete=Variant(draw_gaps, complete),
    ),
)
