"""Small data sets: what they are about, how they are drawn and shown, and their measures."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from app.engine.formatting import Exact, in_full, plain
from app.engine.measures.measure import Measure
from app.engine.measures.units import CM, KG, MINUTE, YEAR
from app.engine.messages import Math, Text, _, joined
from app.engine.quiz.figures.plots import DotPlot
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds import AnswerKind
from app.engine.quiz.kinds.number import COUNT, NUMBER, Number
from app.engine.quiz.kinds.quantity import Quantity


class DataTopic(NamedTuple):
    told: Text
    axis: Text
    least: int
    """The least value that makes sense. Up to 40 more than it do too."""
    unit: Measure | None = None


HEIGHT, MINUTES, AGE = _("Height (centimeters)"), _("Time (minutes)"), _("Age (years)")
TOPICS = (
    DataTopic(_("A gardener measured some young plants, in centimeters."), HEIGHT, 5, CM),
    DataTopic(_("A vet weighed some dogs, in kilograms."), _("Mass (kilograms)"), 5, KG),
    DataTopic(_("Some students timed their trip to school, in minutes."), MINUTES, 5, MINUTE),
    DataTopic(_("Some students counted the books that they read this year."), _("Books read"), 0),
    DataTopic(_("A basketball team wrote down its points in each game."), _("Points scored"), 40),
    DataTopic(_("A chess club listed the ages of some members, in years."), AGE, 10, YEAR),
)
"""A topic's place is stored. The first three are measured, and the rest are counted."""
FREQUENCY = _("Frequency")
IN_ORDER = _("Put the values in order: {values}")


def mean(values: Sequence[Exact]) -> Fraction:
    return Fraction(sum(values), len(values))


def median(values: Sequence[int]) -> Fraction:
    ordered = sorted(values)
    return mean([ordered[(len(values) - 1) // 2], ordered[len(values) // 2]])


def halves(values: Sequence[int]) -> tuple[list[int], list[int]]:
    """Split the ordered values in two, leaving out a middle one."""
    ordered, half = sorted(values), len(values) // 2
    return ordered[:half], ordered[-half:]


def five_numbers(values: Sequence[int]) -> list[Exact]:
    """List the least value, the three quartiles and the greatest value.

    >>> in_full(five_numbers([9, 1, 4, 2, 12, 7]))
    '1, 2, 5.5, 9, 12'
    """
    lower, upper = halves(values)
    return [lower[0], median(lower), median(values), median(upper), upper[-1]]


def distances(values: Sequence[int]) -> list[Fraction]:
    center = mean(values)
    return [abs(each - center) for each in values]


def draw_start(rng: Random) -> tuple[int, int]:
    """Draw a topic, and a value at which its data can start."""
    topic = rng.randrange(len(TOPICS))
    return topic, TOPICS[topic].least + rng.randint(0, 5)


def draw_values(rng: Random, count: int, width: int) -> list[Any]:
    """Draw a topic and its values, of which at least four differ."""
    topic, low = draw_start(rng)
    offsets = rng.sample(range(width + 1), 4) + rng.choices(range(width + 1), k=count - 4)
    return [topic, [low + each for each in rng.sample(offsets, count)]]


def draw_for_quartiles(rng: Random, count: int, width: int) -> list[Any]:
    """Draw 6, 7, 10, 11 or 14 values, whose quartiles are the same by each school's rule.

    Some put an odd set's median in both halves, some in neither, and some take the first value
    that reaches a quarter of the set. So the values between which they differ are made equal.
    """
    while True:
        topic, values = draw_values(rng, count, width)
        values.sort()
        if count % 2:
            quarter = count // 4
            values[quarter + 1], values[-quarter - 2] = values[quarter], values[-quarter - 1]
        five = five_numbers(values)
        if len(set(five)) == 5 and five[2] % 1 == 0:
            return [topic, rng.sample(values, count)]


def stacked(low: int, counts: Sequence[int]) -> list[int]:
    """List the values of a dot plot, from the heights of its stacks."""
    return [low + place for place, count in enumerate(counts) for _dot in range(count)]


def about(topic: int, question: Text) -> Text:
    return joined([TOPICS[topic].told, question])


def amount(value: Exact, unit: Measure | None) -> AnswerKind:
    """Ask for a number, in its unit if it has one, without telling whether it is whole."""
    return Quantity(value, unit) if unit else Number(value, NUMBER._replace(hint=COUNT.hint))


def measure(topic: int, value: Exact) -> AnswerKind:
    return amount(value, TOPICS[topic].unit)


def dot_plot(topic: int, values: Sequence[int]) -> DotPlot:
    return DotPlot(values, across=TOPICS[topic].axis)


def frequency_table(topic: int, low: int, counts: Sequence[int]) -> DataTable:
    return DataTable([[*row] for row in enumerate(counts, low)], [TOPICS[topic].axis, FREQUENCY])


def presented(topic: int, values: Sequence[int], question: Text, is_plot: bool) -> dict[str, Any]:
    """Ask about some values, which are listed or plotted, as an exercise's first arguments."""
    shown = {"figure": dot_plot(topic, values)} if is_plot else {"given": in_full(values)}
    return {"ask": about(topic, question), **shown}


def added(values: Sequence[Exact]) -> Math:
    return Math(f"{' + '.join(map(plain, values))} = {plain(sum(values))}")


def taken(larger: Exact, smaller: Exact) -> Math:
    return Math(f"{plain(larger)} − {plain(smaller)} = {plain(larger - smaller)}")


def divided(total: Exact, by: Exact) -> Math:
    return Math(f"{plain(total)} ÷ {plain(by)} = {plain(Fraction(total) / by)}")


def averaged(values: Sequence[Exact]) -> Math:
    return Math(f"({' + '.join(map(plain, values))}) ÷ {len(values)} = {plain(mean(values))}")


def quartile_steps(values: Sequence[int]) -> list[Text]:
    first = _("The first quartile is the middle of the lower half ({values}): {quartile}")
    third = _("The third quartile is the middle of the upper half ({values}): {quartile}")
    return [
        IN_ORDER.format(values=in_full(sorted(values))),
        *(
            step.format(values=in_full(half), quartile=plain(median(half)))
            for step, half in zip([first, third], halves(values), strict=True)
        ),
    ]
