"""Equivalent ratios in tables, on double number lines and on a grid, and comparing ratios."""

from math import gcd, lcm
from random import Random
from typing import Any

from app.engine.curriculum.number_system.plane import COORDINATES_SWAPPED
from app.engine.curriculum.number_system.writing import worked
from app.engine.curriculum.ratios.mistakes import STOPPED_EARLY
from app.engine.messages import Text, _, joined, pgettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.cells import Cell
from app.engine.quiz.figures.on_plane import Span
from app.engine.quiz.figures.panels import Panels
from app.engine.quiz.figures.plane import Plane
from app.engine.quiz.figures.relations import DoubleNumberLine
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.choose import Choose, sign_between
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.kinds.point import OnGrid
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.ratios import ADDED

ONE_AMOUNT = Mistake(
    "one-amount-compared",
    _("Only one amount compared"),
    _("Both amounts matter. Make one of them match, and then compare the other."),
)
SAME_DIFFERENCE = Mistake(
    "same-difference",
    _("Equal differences taken for equal ratios"),
    _("Ratios are equal when you can multiply both amounts of one to get the other."),
)
BLUE, SECONDS, METERS = _("Blue (L)"), _("Time (s)"), _("Distance (m)")
MIXES = (
    (_("A paint has {a} liters of blue for every {b} liters of yellow."), BLUE, _("Yellow (L)")),
    (
        _("A baker uses {a} cups of oats for every {b} cups of flour."),
        _("Oats (cups)"),
        _("Flour (cups)"),
    ),
    (
        _("A necklace has {a} red beads for every {b} white beads."),
        _("Red beads"),
        _("White beads"),
    ),
    (_("Every {a} seconds, a robot moves {b} meters."), SECONDS, METERS),
)
"""Each story, with the names of its two amounts."""
RIVALS = (
    (_("Which drink tastes more of syrup?"), _("Syrup (spoons)"), _("Water (cups)")),
    (_("Which paint is a darker blue?"), BLUE, _("White (L)")),
    (_("Which robot is faster?"), METERS, SECONDS),
    (
        _("Which team scores more goals per game?"),
        pgettext("soccer", "Goals"),
        pgettext("soccer", "Games"),
    ),
)
"""The winner has more of the first amount for the same of the second."""
NEITHER = _("Neither: the ratios are equal")
GRID = 15


def scaling(known: int, other: int, times: int) -> list[Text]:
    return [
        _("To get from {a} to {b}, multiply by {n}.", a=known, b=known * times, n=times),
        _("Do the same to the other amount: {sum}", sum=worked(other, "×", times)),
    ]


def draw_multiples(level: int, rng: Random) -> list[Any]:
    """Draw a ratio, its multiples that are shown, and the row with a gap in the last of them.

    In a hard one, the last is no multiple of the first.
    """
    terms = drawn(lambda: rng.sample(range(2, 10), 2), lambda a, b: gcd(a, b) == 1)
    multiples = [1, 2, rng.randint(3, 6)] if level == EASY else [1, rng.randint(3, 8)]
    if level == HARD:
        multiples = drawn(lambda: sorted(rng.sample(range(2, 9), 2)), lambda m, n: n % m)
    return [rng.randrange(len(MIXES)), *terms, multiples, level == EASY or rng.random() < 0.5]


def missing(
    wording: int, a: int, b: int, multiples: list[int], is_below: bool, is_table: bool = True
) -> Exercise:
    (story, *names), first, last = MIXES[wording], multiples[0], multiples[-1]
    rows: list[list[Cell]] = [[each * n for n in multiples] for each in (a, b)]
    rows[is_below][-1] = "?"
    known, other = (a, b) if is_below else (b, a)
    simplest = _("Divide both amounts by {number} to get {ratio}.", number=first, ratio=f"{a}:{b}")
    solved = [[each * n for n in sorted({1, *multiples})] for each in (a, b)]
    return Exercise(
        ask=joined([story.format(a=a * first, b=b * first), _("What number is missing?")]),
        figure=DataTable(rows, side=names)
        if is_table
        else DoubleNumberLine([0, *rows[0]], [0, *rows[1]], names),
        answer=Number(other * last, COUNT),
        steps=[*[simplest] * (first > 1), *scaling(known, other, last)],
        step_figures=[DataTable(solved, side=names)],
        slips={ADDED: other * first + known * (last - first), STOPPED_EARLY: last},
    )


def on_double_line(wording: int, a: int, b: int, multiples: list[int], is_below: bool) -> Exercise:
    return missing(wording, a, b, multiples, is_below, is_table=False)


def draw_plotted(level: int, rng: Random) -> list[Any]:
    a, b = rng.sample(range(2, 6), 2)
    return [rng.randrange(len(MIXES)), a, b, rng.randint(3, GRID // max(a, b))]


def plot(wording: int, a: int, b: int, times: int) -> Exercise:
    story, across, up = MIXES[wording]
    plane = Plane(Span(0, GRID, 1, across), Span(0, GRID, 1, up), dots=[(a, b)])
    x, y = a * times, b * times
    return Exercise(
        ask=joined([story.format(a=a, b=b), _("Mark the point for the table's last column.")]),
        figure=DataTable([[a, x], [b, "?"]], side=[across, up]),
        answer=(answer := OnGrid((x, y), plane, is_given=False)),
        steps=[*scaling(a, b, times), _("Go across, and then up: {point}", point=answer.right)],
        step_figures=[answer.solved],
        slips={ADDED: (x, b + x - a), COORDINATES_SWAPPED: (y, x)},
    )


def draw_rivals(level: int, rng: Random) -> list[Any]:
    """Draw two ratios, one with more of both amounts, so that only a ratio tells them apart.

    Only an easy pair needs just one of them scaled, and a hard pair is close.
    """
    are_equal, is_misleading = rng.random() < 0.2, rng.random() < 0.6

    def is_good(a: int, b: int, c: int, d: int) -> bool:
        common, gap = lcm(b, d), abs(a * d - b * c)
        return (
            (gap == 0) == are_equal
            and (a > c) == (b > d)
            and gap * (4 if level == HARD else 1) <= b * d
            and common <= 5 * min(b, d)
            and (common in {b, d}) == (level == EASY)
            and (are_equal or is_misleading == ((a > c) != (a * d > b * c)))
        )

    return [rng.randrange(len(RIVALS)), *drawn(lambda: rng.sample(range(2, 13), 4), is_good)]


def compare(wording: int, a: int, b: int, c: int, d: int) -> Exercise:
    (ask, *names), common = RIVALS[wording], lcm(b, d)
    first, second = a * common // b, c * common // d
    right = NEITHER if first == second else "A" if first > second else "B"
    slips: dict[Mistake, Text] = {ONE_AMOUNT: "A" if a > c else "B"}
    if a - b == c - d:
        slips[SAME_DIFFERENCE] = NEITHER
    tables = [
        DataTable([[each * n for n in range(1, common // y + 1)] for each in (x, y)], side=names)
        for x, y in [(a, b), (c, d)]
    ]
    scaled = _("Make the second amounts match. A is {first}, and B is {second}.")
    compared = _("Now compare the first amounts: {sum}")
    return Exercise(
        ask=ask,
        figure=DataTable([[a, b], [c, d]], top=names, side=["A", "B"]),
        answer=Choose(right, {m: each for m, each in slips.items() if each != right}).among(
            "A", "B", NEITHER
        ),
        steps=[
            scaled.format(first=f"{first}:{common}", second=f"{second}:{common}"),
            compared.format(sum=f"{first} {sign_between(first, second)} {second}"),
            NEITHER if first == second else _("So it is {answer}.", answer=right),
        ],
        step_figures=[Panels(tables, ["A", "B"])],
    )


SKILLS = (
    leveled(
        "6.RP.A.3a",
        "ratios/tables",
        _("Ratio tables and double number lines"),
        [ADDED, STOPPED_EARLY, COORDINATES_SWAPPED],
        table=Variant(draw_multiples, missing),
        line=Variant(draw_multiples, on_double_line),
        plot=Variant(draw_plotted, plot, levels=(MIDDLE,)),
    ),
    leveled(
        "6.RP.A.3a",
        "ratios/compare",
        _("Compare ratios with tables"),
        [ONE_AMOUNT, SAME_DIFFERENCE],
        compare=Variant(draw_rivals, compare),
    ),
)
