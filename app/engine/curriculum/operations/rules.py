"""Patterns of numbers and of shapes that follow a rule."""

from random import Random
from typing import Any

from app.engine.curriculum.operations.facts import SO
from app.engine.curriculum.operations.mistakes import ONE_STEP_OFF
from app.engine.formatting import in_full
from app.engine.messages import Text, _, joined, pgettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.arrays import GrowingPattern
from app.engine.quiz.figures.open_line import OpenLine
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.lists import NumberRow
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

FIRST_CHANGE = Mistake(
    "first-change-repeated",
    _("The first change added again and again"),
    _("Use the whole rule on each new number."),
)
START_REPEATED = Mistake(
    "start-repeated",
    _("The starting number written again"),
    _("Begin with the number that comes after it."),
)
FIRST_ONLY = Mistake(
    "first-term-only",
    _("Only one number of the pattern looked at"),
    _("Write out a few numbers of the pattern, and check each one."),
)
START_FORGOTTEN = Mistake(
    "start-forgotten",
    _("The first figure forgotten"),
    _("Start from the squares in figure 1, and add on from there."),
)
PLACE_TIMES_STEP = Mistake(
    "figure-number-times-step",
    _("The figure's number multiplied by what is added"),
    _("Try that on figure 1: it does not fit. Start from figure 1, and add on from there."),
)
RULES = {
    "+": _("Start at {start}. The rule is “add {number}”."),
    "−": _("Start at {start}. The rule is “subtract {number}”."),
    "×": _("Start at {start}. The rule is “multiply by {number}”."),
    "×+": _("Start at {start}. The rule is “double, then add {number}”."),
}
ALL_EVEN, ALL_ODD = _("The numbers are all even."), _("The numbers are all odd.")
BY_TURNS = _("The numbers take turns being even and odd.")
GROWS = _("Each figure has {added} more squares than the one before.")
FOLLOW = _("Follow the rule: {numbers}")


def terms(start: int, rule: str, n: int, count: int) -> list[int]:
    """List the first terms of a pattern.

    >>> terms(3, "×+", 1, 4)
    [3, 7, 15, 31]
    """
    found = [start]
    while len(found) < count:
        last = found[-1]
        found.append({"+": last + n, "−": last - n, "×": last * n, "×+": 2 * last + n}[rule])
    return found


def draw_rule(level: int, rng: Random) -> list[Any]:
    rule = rng.choice([["+"], ["+", "−", "×"], ["−", "×", "×+"]][level])
    if "×" in rule:
        return [rng.randint(2, 7), rule, rng.randint(2, 3 + level // 2)]
    n = rng.randint(*[(2, 6), (6, 12), (12, 25)][level])
    return [rng.randint(1, 30) + 7 * n * (rule == "−"), rule, n]


def next_terms(start: int, rule: str, n: int) -> Exercise:
    found = terms(start, rule, n, 4)
    change = f"× 2 + {n}" if rule == "×+" else f"{rule} {n}"
    same_gap = {FIRST_CHANGE: terms(found[1], "+", found[1] - start, 3)} if "×" in rule else {}
    return Exercise(
        ask=joined(
            [RULES[rule].format(start=start, number=n), _("What are the next three numbers?")]
        ),
        answer=(answer := NumberRow(found[1:])),
        steps=[
            _("Use the rule on the starting number: {sum}", sum=f"{start} {change} = {found[1]}"),
            _("Use it again on each new number: {numbers}", numbers=answer.right),
        ],
        step_figures=[OpenLine(list(map(str, found)), [change] * 3)] if rule == "+" else [],
        slips={START_REPEATED: found[:3], **same_gap},
    )


def draw_place(level: int, rng: Random) -> list[Any]:
    start, rule, n = draw_rule(level, rng)
    return [start, rule, n, 5 if "×" in rule else rng.randint(5, 7)]


def far_term(start: int, rule: str, n: int, place: int) -> Exercise:
    *found, beyond = terms(start, rule, n, place + 1)
    ask = _("The starting number is in place 1. What number is in place {place}?", place=place)
    return Exercise(
        ask=joined([RULES[rule].format(start=start, number=n), ask]),
        answer=Number(found[-1], COUNT),
        steps=[
            FOLLOW.format(numbers=in_full(found)),
            _("The number in place {place} is {answer}", place=place, answer=found[-1]),
        ],
        slips={ONE_STEP_OFF: lambda given: given in {found[-2], beyond}},
    )


def draw_adding(level: int, rng: Random) -> list[Any]:
    return [rng.randint(1, 20), rng.choice([2, 4, 6, 8, 3, 5]) + 10 * (level == HARD)]


def parity(start: int, added: int) -> dict[str, Any]:
    """Find the pattern of even and odd terms, as an exercise's answer and steps."""
    like_start, unlike_start = (ALL_ODD, ALL_EVEN) if start % 2 else (ALL_EVEN, ALL_ODD)
    if added % 2:
        answer = Choose(BY_TURNS, {FIRST_ONLY: like_start})
        why = _("Adding an odd number changes even to odd, and odd to even.")
    else:
        answer = Choose(like_start, unlike_start)
        why = _("Adding an even number keeps even numbers even, and odd numbers odd.")
    return {
        "answer": answer.among(ALL_EVEN, ALL_ODD, BY_TURNS),
        "steps": [FOLLOW.format(numbers=in_full(terms(start, "+", added, 5))), why, answer.right],
    }


def feature(start: int, added: int) -> Exercise:
    ask = [RULES["+"].format(start=start, number=added), _("What is true of this pattern?")]
    return Exercise(ask=joined(ask), **parity(start, added))


def draw_shapes(level: int, rng: Random) -> list[Any]:
    """Draw a first figure's squares, those that each figure adds, and a figure that isn't shown."""
    return [
        rng.randint(1, 7),
        rng.randint(2, 3 + level),
        rng.randint(*[(4, 5), (6, 8), (9, 12)][level]),
    ]


def first_counts(first: int, added: int) -> Text:
    return _(
        "Count the squares in the figures: {numbers}", numbers=in_full(terms(first, "+", added, 3))
    )


def tabled(first: int, added: int, place: int) -> DataTable:
    rows = [[n, first + (n - 1) * added] for n in sorted({1, 2, 3, place})]
    return DataTable(
        rows, top=[pgettext("in a pattern", "Figure"), pgettext("in a pattern", "Squares")]
    )


def count_squares(first: int, added: int, place: int) -> Exercise:
    count = first + (place - 1) * added
    ask = _("How many squares are in figure {place}?", place=place)
    grown = _("From figure 1 to figure {place} there are {steps} steps of {added} squares.")
    return Exercise(
        ask=joined([GROWS.format(added=added), ask]),
        figure=GrowingPattern.linear(first, added),
        answer=Number(count, COUNT),
        steps=[
            first_counts(first, added),
            grown.format(place=place, steps=place - 1, added=added),
            SO.format(sum=f"{first} + ({place - 1} × {added}) = {count}"),
        ],
        step_figures=[tabled(first, added, place)],
        slips={
            START_FORGOTTEN: (place - 1) * added,
            PLACE_TIMES_STEP: place * added,
            ONE_STEP_OFF: lambda given: abs(given - count) == added,
        },
    )


def which_figure(first: int, added: int, place: int) -> Exercise:
    counts = terms(first, "+", added, place)
    return Exercise(
        ask=joined(
            [
                GROWS.format(added=added),
                _("Which figure has {squares} squares? Give its number.", squares=counts[-1]),
            ]
        ),
        figure=GrowingPattern.linear(first, added),
        answer=Number(place, COUNT),
        steps=[
            FOLLOW.format(numbers=in_full(counts)),
            _("Count the places. It is figure {place}", place=place),
        ],
        step_figures=[tabled(first, added, place)],
        slips={ONE_STEP_OFF: lambda given: abs(given - place) == 1},
    )


def shape_feature(first: int, added: int) -> Exercise:
    ask = _("Count the squares in each figure. What stays true as the pattern goes on?")
    return Exercise(
        ask=joined([GROWS.format(added=added), ask]),
        figure=GrowingPattern.linear(first, added),
        **parity(first, added),
    )


SKILLS = (
    leveled(
        "4.OA.C.5",
        "number-patterns/follow-a-rule",
        _("Follow a number rule"),
        [FIRST_CHANGE, START_REPEATED, ONE_STEP_OFF, FIRST_ONLY],
        next=Variant(draw_rule, next_terms),
        place=Variant(draw_place, far_term, levels=(MIDDLE, HARD)),
        feature=Variant(draw_adding, feature),
    ),
    leveled(
        "4.OA.C.5",
        "number-patterns/growing-shapes",
        _("Growing shape patterns"),
        [START_FORGOTTEN, PLACE_TIMES_STEP, ONE_STEP_OFF, FIRST_ONLY],
        count=Variant(draw_shapes, count_squares),
        which=Variant(draw_shapes, which_figure, levels=(MIDDLE, HARD)),
        feature=Variant(
            lambda level, rng: draw_shapes(level, rng)[:2], shape_feature, levels=(EASY, MIDDLE)
        ),
    ),
)
