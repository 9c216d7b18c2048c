"""Two patterns side by side: how their terms are related, and the points that they make."""

from random import Random
from typing import Any

from app.engine.curriculum.operations.facts import SO
from app.engine.curriculum.operations.mistakes import ONE_STEP_OFF
from app.engine.curriculum.operations.rules import terms
from app.engine.formatting import in_full
from app.engine.messages import Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.on_plane import Span, coordinates
from app.engine.quiz.figures.plane import Plane
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.kinds.point import OnGrid, Point
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled

ONE_PAIR = Mistake(
    "one-pair-checked",
    _("Only one pair of terms checked"),
    _("The relationship must hold for every pair."),
)
PATTERNS_SWAPPED = Mistake(
    "patterns-swapped", _("The two patterns swapped"), _("Check which pattern is x and which is y.")
)
Rule = list[int]
"""A pattern's first term, and what is added to get each next one."""
RULE = _("Pattern {name} starts at {start}, and its rule is “add {number}”.")
LISTED = _("Pattern {name}: {numbers}")
TIMES = _("Each {larger} term is {times} times its {smaller} term.")
MORE = _("Each {larger} term is {more} more than its {smaller} term.")
SIDE = 12
"""The largest coordinate on the grid."""


def told(x: Rule, y: Rule) -> list[Text]:
    return [
        RULE.format(name=name, start=start, number=n)
        for name, (start, n) in zip("xy", (x, y), strict=True)
    ]


def both(x: Rule, y: Rule, count: int) -> list[list[int]]:
    return [terms(start, "+", n, count) for start, n in (x, y)]


def listed_terms(x: Rule, y: Rule, count: int) -> list[Text]:
    rows = zip("xy", both(x, y, count), strict=True)
    return [LISTED.format(name=name, numbers=in_full(row)) for name, row in rows]


def table(x: Rule, y: Rule, count: int) -> DataTable:
    return DataTable(both(x, y, count), side=["x", "y"])


def draw_related(level: int, rng: Random) -> list[Any]:
    """Draw two rules, so that y is a multiple of x or a fixed amount more."""
    n, times = rng.randint(2, 5 + 2 * level), rng.randint(2, 3 + level)
    if level > EASY and rng.random() < 0.3:
        return [[n, n], [n * times, n], False]
    start = n * (level == HARD)
    return [[start, n], [start * times, n * times], level == EASY]


def draw_either_way(level: int, rng: Random) -> list[Any]:
    *rules, has_table = draw_related(level, rng)
    return [*rng.sample(rules, 2), has_table]


def relations(x: Rule, y: Rule) -> Choose:
    """Offer the relationship, one that fits only one pair of terms, and both of them backward."""
    (small, smaller), (large, larger) = sorted([(x[0] or x[1], "x"), (y[0] or y[1], "y")])
    times = TIMES.format(times=large // small)
    more = MORE.format(more=large - small)
    right, other = (more, times) if x[1] == y[1] else (times, more)
    return Choose(
        right.format(larger=larger, smaller=smaller),
        {ONE_PAIR: other.format(larger=larger, smaller=smaller)},
        {PATTERNS_SWAPPED: right.format(larger=smaller, smaller=larger)},
        other.format(larger=smaller, smaller=larger),
    )


def relate(x: Rule, y: Rule, has_table: bool) -> Exercise:
    return Exercise(
        ask=joined([*told(x, y), _("How are terms in the same place related?")]),
        figure=table(x, y, 4) if has_table else None,
        answer=(answer := relations(x, y)),
        steps=[*listed_terms(x, y, 4), answer.right],
        step_figures=[table(x, y, 4)],
        seconds=60,
    )


def draw_match(level: int, rng: Random) -> list[Any]:
    return [*draw_related(level, rng), rng.randint(5, 6 + 3 * level)]


def matching_term(x: Rule, y: Rule, has_table: bool, place: int) -> Exercise:
    xs, ys = both(x, y, place)
    if x[1] == y[1]:
        found, slip = f"{xs[-1]} + {y[0] - x[0]}", xs[-1] * y[0] // x[0]
    else:
        found, slip = f"{xs[-1]} × {y[1] // x[1]}", xs[-1] + y[1] - x[1]
    return Exercise(
        ask=joined([*told(x, y), _("When x is {number}, what is y?", number=xs[-1])]),
        figure=table(x, y, 3) if has_table else None,
        answer=Number(ys[-1], COUNT),
        steps=[*listed_terms(x, y, 4), relations(x, y).right, SO.format(sum=f"{found} = {ys[-1]}")],
        step_figures=[table(x, y, 4)],
        slips={ONE_PAIR: slip},
        seconds=60,
    )


def draw_points(level: int, rng: Random) -> list[Any]:
    """Draw two rules and a place whose terms are on the grid. Easy patterns start at 0."""

    def draw() -> list[Any]:
        x, y = ([rng.randint(0, 2 * level), n] for n in rng.sample(range(1, 5), 2))
        return [x, y, rng.randint(3 + level // 2, 5), level < HARD]

    return drawn(draw, lambda x, y, place, _helped: max(map(max, both(x, y, place))) <= SIDE)


def grid(points: list[tuple[int, int]]) -> Plane:
    return Plane(Span(0, SIDE), Span(0, SIDE), dots=points)


def points_of(x: Rule, y: Rule, count: int) -> list[tuple[int, int]]:
    xs, ys = both(x, y, count)
    return list(zip(xs, ys, strict=True))


def paired(x: Rule, y: Rule, place: int) -> dict[str, Any]:
    """Find the pair in some place, as an exercise's steps, their figure and its slips."""
    *points, beyond = points_of(x, y, place + 1)
    pair = _(
        "Pair the terms in place {place}, with x first: {pair}",
        place=place,
        pair=coordinates(points[-1]),
    )
    return {
        "steps": [*listed_terms(x, y, place), pair],
        "step_figures": [grid(points)],
        "slips": {PATTERNS_SWAPPED: points[-1][::-1], ONE_STEP_OFF: beyond},
        "seconds": 60,
    }


def name_pair(x: Rule, y: Rule, place: int, has_start: bool) -> Exercise:
    ask = _("The starting numbers make pair 1. What is ordered pair {place}?", place=place)
    return Exercise(
        ask=joined([*told(x, y), ask]),
        figure=table(x, y, 2) if has_start else None,
        answer=Point(points_of(x, y, place)[-1]),
        **paired(x, y, place),
    )


def mark_pair(x: Rule, y: Rule, place: int, has_start: bool) -> Exercise:
    ask = _("The starting numbers make pair 1. Mark ordered pair {place}.", place=place)
    points = points_of(x, y, place)
    return Exercise(
        ask=joined([*told(x, y), ask]),
        answer=OnGrid(points[-1], grid(points[: 2 * has_start]), is_given=False),
        **paired(x, y, place),
    )


SKILLS = (
    leveled(
        "5.OA.B.3",
        "number-patterns/two-rules",
        _("Relate two number patterns"),
        [ONE_PAIR, PATTERNS_SWAPPED],
        relate=Variant(draw_either_way, relate),
        term=Variant(draw_match, matching_term),
    ),
    leveled(
        "5.OA.B.3",
        "number-patterns/graph-two-rules",
        _("Graph pairs from two patterns"),
        [PATTERNS_SWAPPED, ONE_STEP_OFF],
        pair=Variant(draw_points, name_pair, levels=(EASY, MIDDLE)),
        mark=Variant(draw_points, mark_pair),
    ),
)
