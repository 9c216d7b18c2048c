"""The unit rate of a proportional relationship, as the slope of its graph."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.algebra import linear
from app.engine.curriculum.equations.mistakes import RUN_OVER_RISE
from app.engine.curriculum.equations.terms import ANSWER_IS, ANY_NUMBER, so
from app.engine.curriculum.equations.two_variables import RATES
from app.engine.formatting import formula, plain
from app.engine.messages import Math, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.on_plane import FullLine, Span, coordinates
from app.engine.quiz.figures.panels import Panels
from app.engine.quiz.figures.plane import Plane
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.choose import lettered
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.kinds.point import OnGrid
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

CELLS_COUNTED = Mistake(
    "squares-for-values",
    _("Grid squares counted, and the scale ignored"),
    _("Read the numbers on the axes. One square may stand for more than 1."),
)
TOTAL_FOR_RATE = Mistake(
    "total-for-rate",
    _("A total taken for the rate"),
    _("The unit rate is the y for an x of 1. Divide y by x."),
)
CELLS = 8


def draw_line(level: int, rng: Random) -> list[Any]:
    """Draw a story, the step of its y-axis, and a point. Only a hard rate is not whole."""
    place = rng.randrange(len(RATES))
    rates = RATES[place].rates

    def draw() -> list[int]:
        step = rng.choice([2, 3, 4, 5, 10, 15, 20])
        return [step, 1 if level == EASY else rng.randint(2, 6), step * rng.randint(1, CELLS - 1)]

    def is_good(step: int, x: int, y: int) -> bool:
        rate = Fraction(y, x)
        return rates[0] <= rate <= rates[-1] and rate.denominator == (2 if level == HARD else 1)

    return [place, *drawn(draw, is_good)]


def graph(place: int, step: int, *points: tuple[int, int], **more: Any) -> Plane:
    """Draw a story's axes, with the line from the origin through each point."""
    across, up = (
        Span(0, CELLS, 1, RATES[place].across),
        Span(0, CELLS * step, step, RATES[place].up),
    )
    return Plane(across, up, dots=points, lines=[FullLine((0, 0), each) for each in points], **more)


def divided(y: Fraction | int, x: int) -> Math:
    return Math(f"{plain(y)} ÷ {x} = {plain(Fraction(y, x))}")


def slope(place: int, step: int, x: int, y: int) -> Exercise:
    rate = Fraction(y, x)
    return Exercise(
        ask=_("Find the unit rate, which is the slope of this line."),
        figure=graph(place, step, (x, y)),
        answer=Number(rate, ANY_NUMBER),
        steps=[
            _("The line goes through the origin and {point}.", point=coordinates((x, y))),
            _("Divide the rise by the run: {sum}", sum=divided(y, x)),
            RATES[place].told(rate),
        ],
        slips={RUN_OVER_RISE: 1 / rate, CELLS_COUNTED: rate / step}
        | ({TOTAL_FOR_RATE: y} if x > 1 else {}),
    )


def plot(place: int, step: int, x: int, y: int) -> Exercise:
    rate, story = Fraction(y, x), RATES[place]
    return Exercise(
        ask=joined(
            [
                story.told(rate),
                story.letters,
                _("Mark the point of the graph where {value}.", value=formula(f"x = {x}")),
            ]
        ),
        answer=OnGrid((x, y), graph(place, step), is_given=False),
        steps=[
            _("The unit rate is the slope: {sum}", sum=Math(f"y = {linear(rate, decimal=True)}")),
            _("Put in the values: {sum}", sum=Math(f"{plain(rate)} × {x} = {y}")),
            ANSWER_IS.format(answer=coordinates((x, y))),
        ],
        step_figures=[graph(place, step, (x, y))],
        slips={TOTAL_FOR_RATE: (x, rate)},
        seconds=45,
    )


def draw_two(level: int, rng: Random) -> list[Any]:
    """Draw a graph, another rate, and the first x of its table, or 1 if it is an equation."""
    place, step, x, y = draw_line(level, rng)
    other = rng.choice([n for n in RATES[place].rates if 0 < abs(n - Fraction(y, x)) <= 4])
    return [place, step, x, y, other, 1 if level == EASY else rng.randint(1, 4)]


def two_rates(
    place: int, step: int, x: int, y: int, other: int, start: int
) -> tuple[Text, Any, list[Text]]:
    """Show two relationships: what is said, the figure, and the steps to both unit rates."""
    story, plane = RATES[place], graph(place, step, (x, y))
    first = _("The unit rate of {name}: {sum}", name="A", sum=divided(y, x))
    second = first.format(name="B", sum=divided(other * start, start) if start > 1 else other)
    if start == 1:
        told = _(
            "The graph shows relationship A. Relationship B is {equation}.",
            equation=formula(f"y = {other}x"),
        )
        return told, plane, [first, second]
    table = DataTable(
        [[start * n, other * start * n] for n in (1, 2, 3)], top=[story.across, story.up]
    )
    told = _("The graph and the table show two proportional relationships.")
    return told, Panels([plane, table], ["A", "B"]), [first, second]


def which_greater(place: int, step: int, x: int, y: int, other: int, start: int) -> Exercise:
    told, figure, steps = two_rates(place, step, x, y, other, start)
    right, by_totals = ("A" if each else "B" for each in (y > other * x, y > other * start))
    return Exercise(
        ask=joined([told, _("Which has the greater unit rate?")]),
        figure=figure,
        answer=lettered(right, "AB", {TOTAL_FOR_RATE: by_totals} if by_totals != right else None),
        steps=[*steps, ANSWER_IS.format(answer=right)],
        seconds=60,
    )


def how_much_greater(place: int, step: int, x: int, y: int, other: int, start: int) -> Exercise:
    told, figure, steps = two_rates(place, step, x, y, other, start)
    low, high = sorted([Fraction(y, x), Fraction(other)])
    return Exercise(
        ask=joined([told, _("What is the difference between their unit rates?")]),
        figure=figure,
        answer=Number(high - low, ANY_NUMBER),
        steps=[*steps, so(f"{plain(high)} − {plain(low)} = {plain(high - low)}")],
        slips={
            TOTAL_FOR_RATE: abs(y - other * start),
            CELLS_COUNTED: abs(Fraction(y, x * step) - other),
        },
        seconds=60,
    )


SKILLS = (
    leveled(
        "8.EE.B.5",
        "slope/unit-rate",
        _("Unit rate as slope"),
        [RUN_OVER_RISE, CELLS_COUNTED, TOTAL_FOR_RATE],
        read=Variant(draw_line, slope),
        plot=Variant(draw_line, plot, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "8.EE.B.5",
        "slope/compare-rates",
        _("Compare proportional relationships"),
        [TOTAL_FOR_RATE, CELLS_COUNTED],
        which=Variant(draw_two, which_greater, levels=(EASY, MIDDLE)),
        difference=Variant(draw_two, how_much_greater, levels=(MIDDLE, HARD)),
    ),
)
