"""Relative frequencies in a two-way table, and the association that they show."""

from fractions import Fraction
from random import Random
from typing import Any

from app.engine.curriculum.statistics import data
from app.engine.curriculum.statistics.two_way import SURVEYS, Counts, table_of, with_totals
from app.engine.formatting import plain
from app.engine.measures.units import PERCENT
from app.engine.messages import Math, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled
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
SAME_COUNTS = ((16, 20, 40), (18, 20, 60), (20, 25, 50), (24, 30, 80), (21, 30, 70), (15, 20, 50))
"""A count, and two totals of which it is very different whole percents."""
BY_PERCENTS = (
    _("No. The two rows have about the same percents."),
    _("Yes. The two rows have very different percents."),
)
BY_COUNTS = (
    _("No. The two rows have the same count in one column."),
    _("Yes. The two rows have different counts in each column."),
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
    return [rng.randrange(len(SURVEYS)), counts, base, level != HARD]


def percent_of(part: int, whole: int) -> Math:
    return Math(f"{data.divided(part, whole)} = {plain(Fraction(100 * part, whole))}%")


def share(place: int, counts: Counts, base: int, has_totals: bool) -> Exercise:
    survey, (a, b), (c, d) = SURVEYS[place], *counts
    groups = [[a, b, c, d], [a, b], [a, c]]
    percents = [Fraction(100 * a, sum(each)) for each in groups]
    right = percents.pop(base)
    return Exercise(
        ask=joined([survey.told, survey.shares[base]]),
        figure=table_of(place, with_totals(counts) if has_totals else counts),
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
    """Draw rows whose counts mislead: they differ where the percents match, or else match."""
    if is_linked := rng.random() < 0.5:
        some, *sizes = rng.choice(SAME_COUNTS)
        rows = [[some, size - some] for size in sizes]
    else:
        tenths = rng.choice([2, 3, 4, 6, 7, 8])
        rows = [[n * tenths, n * (10 - tenths)] for n in rng.sample(range(2, 9), 2)]
    return [rng.randrange(len(SURVEYS)), rng.sample(rows, 2), is_linked, level != HARD]


def linked(place: int, counts: Counts, is_linked: bool, has_totals: bool) -> Exercise:
    survey, right = SURVEYS[place], BY_PERCENTS[is_linked]
    wrong = {COUNT_FOR_SHARE: BY_COUNTS[not is_linked]}
    return Exercise(
        ask=joined([survey.told, _("Do the data show an association between the two variables?")]),
        figure=table_of(place, with_totals(counts) if has_totals else counts),
        answer=Choose(right, wrong).among(*BY_PERCENTS, *BY_COUNTS),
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
