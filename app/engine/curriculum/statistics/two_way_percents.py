"""Relative frequencies in a two-way table, and the association that they show."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.statistics import data
from app.engine.curriculum.statistics.two_way import SURVEYS, Counts, table_of, with_totals
from app.engine.formatting import Exact, plain
from app.engine.measures.units import PERCENT
from app.engine.messages import Math, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.settings import LABELED

OTHER_TOTAL = Mistake(
    "divided-by-other-total",
    _("Divided by the wrong total"),
    _("Find the group that the question is about, and divide by its total."),
)
COUNT_FOR_SHARE = Mistake(
    "count-for-share",
    _("Counts used in place of percents"),
    _("Groups can differ in size, so divide each count by its group's total."),
)


def draw_share(level: int, rng: Random) -> list[Any]:
    """Draw counts of which the first is a whole percent of a total. A hard table has no totals."""
    base = 0 if level == EASY else rng.randint(1, 2)
    whole = rng.choice([50, 80, 200] if level == EASY else [20, 25, 40, 50, 60])
    first = rng.choice(
        [n for n in range(4, whole - 15 if level == EASY else whole - 2) if 100 * n % whole == 0]
    )
    rest = whole - first
    if level == EASY:
        b, c = rng.randint(3, rest // 3), rng.randint(3, rest // 3)
        counts = [[first, b], [c, rest - b - c]]
    else:
        other, last = rng.sample(range(5, 40), 2)
        counts = [[first, rest], [other, last]] if base == 1 else [[first, other], [rest, last]]
    return [rng.randrange(len(SURVEYS)), counts, base, level != HARD, rng.choices([1, -1], k=2)]


def percent_of(part: int, whole: int) -> Math:
    return Math(f"{data.divided(part, whole)} = {plain(Fraction(100 * part, whole))}%")


def share(place: int, counts: Counts, base: int, has_totals: bool, order: list[int]) -> Exercise:
    """Ask about the first count. An `order` of -1 shows the rows, or the columns, reversed."""
    survey, (a, b), (c, d), (down, across) = SURVEYS[place], *counts, order
    turned = survey._replace(rows=survey.rows[::down], columns=survey.columns[::across])
    shown = [row[::across] for row in counts[::down]]
    groups = [[a, b, c, d], [a, b], [a, c]]
    percents = [Fraction(100 * a, sum(each)) for each in groups]
    right = percents.pop(base)
    return Exercise(
        ask=joined([survey.told, survey.shares[base]]),
        figure=table_of(turned, with_totals(shown) if has_totals else shown),
        answer=Quantity(right, PERCENT),
        steps=[
            _(
                "Find the total of the group that is asked about: {sum}",
                sum=data.added(groups[base]),
            ),
            _("Divide the count by that total: {sum}", sum=percent_of(a, sum(groups[base]))),
        ],
        slips={
            COUNT_FOR_SHARE: a,
            OTHER_TOTAL: lambda given: any(abs(given - n) < 1 for n in percents),
        },
        seconds=75,
    )


def draw_linked(level: int, rng: Random) -> list[Any]:
    """Draw rows of different sizes, whose percents are equal or else far apart."""
    gap = rng.choice([0, 0, -4, -5, 4, 5])
    tenths = drawn(lambda: rng.choices(range(2, 9), k=2), lambda a, b: a - b == gap)
    sizes = rng.sample(range(2, 10), 2)
    rows = [[n * some, n * (10 - some)] for n, some in zip(sizes, tenths, strict=True)]
    return [rng.randrange(len(SURVEYS)), rows, level != HARD]


def linked(place: int, counts: Counts, has_totals: bool) -> Exercise:
    def concluded(first: Exact, second: Exact) -> Text:
        return survey.links[(first >= second) + (first > second)]

    survey = SURVEYS[place]
    right = concluded(*(Fraction(row[0], sum(row)) for row in counts))
    by_counts = concluded(*(row[0] for row in counts))
    wrong = {COUNT_FOR_SHARE: by_counts} if by_counts != right else {}
    return Exercise(
        ask=joined([survey.told, _("Do the data show an association between the two variables?")]),
        figure=table_of(survey, with_totals(counts) if has_totals else counts),
        answer=Choose(right, wrong).among(*survey.links),
        steps=[
            _("Divide each row's first count by that row's total."),
            *(
                LABELED.format(label=name, value=percent_of(row[0], sum(row)))
                for name, row in zip(survey.rows, counts, strict=True)
            ),
            right,
        ],
        seconds=90,
    )


SKILLS = (
    leveled(
        "8.SP.A.4",
        "statistics/two-way-percents",
        _("Relative frequencies in two-way tables"),
        [OTHER_TOTAL, COUNT_FOR_SHARE],
        share=Variant(draw_share, share),
        linked=Variant(draw_linked, linked, levels=(MIDDLE, HARD)),
    ),
)
