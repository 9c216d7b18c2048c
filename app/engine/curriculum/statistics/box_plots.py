"""Reading a box plot, and finding the five numbers that make one."""

from fractions import Fraction
from itertools import accumulate
from random import Random
from typing import Any

from app.engine.curriculum.statistics import data
from app.engine.curriculum.statistics.mistakes import NOT_ORDERED
from app.engine.measures.units import PERCENT
from app.engine.messages import _, ngettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.plots import BoxPlot
from app.engine.quiz.kinds.lists import NumberRow
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

BOX_OR_WHISKER = Mistake(
    "box-or-whisker",
    _("The box mixed up with the whiskers"),
    _("The box ends at the quartiles. The whiskers end at the least and greatest values."),
)
MIDDLE_OF_BOX = Mistake(
    "middle-of-the-box",
    _("The middle of the box taken for the median"),
    _("The median is the line inside the box, which may be off center."),
)
LENGTH_FOR_SHARE = Mistake(
    "length-for-share",
    _("A length taken for a share of the data"),
    _("Long or short, each of the four parts holds about a quarter of the values."),
)
LANDMARKS = (
    (_("What is the least value?"), _("The left whisker ends at {value}")),
    (_("What is the first quartile?"), _("The box starts at {value}")),
    (_("What is the median?"), _("The line inside the box is at {value}")),
    (_("What is the third quartile?"), _("The box ends at {value}")),
    (_("What is the greatest value?"), _("The right whisker ends at {value}")),
)


def draw_box(level: int, rng: Random) -> list[Any]:
    """Draw five numbers, and the places of two of them that are not both ends."""
    topic, low = data.draw_start(rng)
    five = [*accumulate((rng.randint(2, 6) for _part in range(4)), initial=low)]
    first = rng.randrange(4)
    return [topic, five, first, rng.randint(first + 1, 4 if first else 3)]


def draw_landmark(level: int, rng: Random) -> list[Any]:
    return [*draw_box(level, rng)[:2], rng.randrange(5) if level == EASY else rng.randint(1, 3)]


def read_box(topic: int, five: list[int], place: int) -> Exercise:
    question, found = LANDMARKS[place]
    slips: dict[Mistake, Any] = {BOX_OR_WHISKER: five[(1, 0, 0, 4, 3)[place]]}
    return Exercise(
        ask=data.about(topic, question),
        figure=BoxPlot(five, across=data.TOPICS[topic].axis),
        answer=data.measure(topic, five[place]),
        steps=[
            _("A box plot marks the least value, the three quartiles and the greatest value."),
            found.format(value=five[place]),
        ],
        slips={MIDDLE_OF_BOX: Fraction(five[1] + five[3], 2)} if place == 2 else slips,
    )


def box_share(topic: int, five: list[int], first: int, last: int) -> Exercise:
    low, high, parts = five[first], five[last], last - first
    question = _("About what percent of the values lie from {low} to {high}?", low=low, high=high)
    by_length = Fraction(100 * (high - low), five[4] - five[0])
    return Exercise(
        ask=data.about(topic, question),
        figure=BoxPlot(five, across=data.TOPICS[topic].axis),
        answer=(answer := Quantity(25 * parts, PERCENT)),
        steps=[
            _("The five marks cut the data into four parts, with about a quarter in each."),
            ngettext(
                "That stretch covers {count} part, which is {answer}",
                "That stretch covers {count} parts, which is {answer}",
                parts,
                answer=answer.right,
            ),
        ],
        slips={LENGTH_FOR_SHARE: lambda given: given == high - low or abs(given - by_length) < 1},
    )


def draw_summary(level: int, rng: Random) -> list[Any]:
    return data.draw_for_quartiles(rng, rng.choice([10, 11] if level == HARD else [6, 7]), 18)


def make_box(topic: int, values: list[int]) -> Exercise:
    five, quarter = data.five_numbers(values), len(values) // 4
    question = _(
        "Find the five numbers for a box plot: "
        "least value, first quartile, median, third quartile, greatest value."
    )
    unordered = values[quarter], values[-quarter - 1]
    return Exercise(
        **data.presented(topic, values, question, is_plot=False),
        answer=(answer := NumberRow(five)),
        steps=[
            *data.quartile_steps(values),
            _("With the least value, the median and the greatest: {answer}", answer=answer.right),
        ],
        step_figures=[BoxPlot(five, across=data.TOPICS[topic].axis)],
        slips={NOT_ORDERED: lambda given: (given[1], given[3]) == unordered != (five[1], five[3])},
        seconds=120,
    )


SKILLS = (
    leveled(
        "6.SP.B.4",
        "statistics/box-plots",
        _("Make and read box plots"),
        [BOX_OR_WHISKER, MIDDLE_OF_BOX, LENGTH_FOR_SHARE, NOT_ORDERED],
        read=Variant(draw_landmark, read_box, levels=(EASY, MIDDLE)),
        make=Variant(draw_summary, make_box, levels=(MIDDLE, HARD)),
        share=Variant(draw_box, box_share, levels=(HARD,)),
    ),
)
