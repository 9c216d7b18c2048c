"""Patterns in the addition and multiplication tables, and the reasons for them."""

from collections.abc import Sequence
from random import Random
from typing import Any

from app.engine.curriculum.operations.facts import SO, TABLES
from app.engine.curriculum.operations.properties import ANY_ORDER
from app.engine.messages import Text, _, joined, pgettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.arrays import DotArray
from app.engine.quiz.figures.cells import Cell
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import EASY, HARD, Exercise, Variant, leveled

BY_ONES = Mistake(
    "counted-by-ones",
    _("Counted on by 1"),
    _("See how much the row goes up from one number to the next."),
)
OTHER_ROW = Mistake(
    "other-rows-step",
    _("The step of another row used"),
    _("Each row of the multiplication table has its own step."),
)
NOT_THE_REASON = Mistake(
    "reason-not-tried",
    _("A reason that does not fit the table"),
    _("Try the reason on two numbers from the table. Does it explain them?"),
)
ODD_SUM = Mistake(
    "odd-plus-odd",
    _("Two odd numbers taken to make an odd sum"),
    _("Each has one left over, and those two make a pair."),
)
AS_A_SUM = Mistake(
    "sum-rule-for-product",
    _("The rule for adding used for multiplying"),
    _("A product is odd only when both factors are odd."),
)
EVEN, ODD = pgettext("a kind of number", "Even"), pgettext("a kind of number", "Odd")
REASONS = {
    "step": (
        _("Each step adds one more group of {number}."),
        _("Each step adds {number} more groups of {number}."),
        _("Each step multiplies the number by {number}."),
    ),
    "double": (
        _("Row {double} has twice as many groups."),
        _("Row {double} has two more groups."),
        _("Row {double} adds 2 to each number."),
    ),
    "even": (
        _("{number} equal groups can always be put in pairs."),
        _("Multiplying always gives an even number."),
        _("The numbers along the top are all even."),
    ),
    "turn": (
        ANY_ORDER,
        _("Every row of the table has the same numbers."),
        _("Adding 1 to one of the factors keeps the product."),
    ),
    "trade": (
        _("Adding 1 to one number and taking 1 from the other keeps the sum."),
        _("Adding 1 to one number and also 1 to the other keeps the sum."),
        _("Doubling one number and taking half of the other keeps the sum."),
    ),
}
"""For each pattern, its reason and then two that are false."""


def draw_patch(level: int, rng: Random) -> list[Any]:
    """Draw a row, a first column and a gap. A hard gap is far from the numbers that are shown."""
    row = rng.choice([n for n in TABLES[level] if n > 2] + [3] * (level == EASY))
    return [row, rng.randint(2, 6), 4 if level == HARD else rng.randint(2, 3), level == HARD]


def patch(row: int, first: int, gap: int, is_far: bool) -> Exercise:
    columns = range(first, first + 5)
    shown: list[Cell] = [row * column for column in columns]
    jumps = gap - 1 if is_far else 1
    shown[gap - jumps + 1 : gap + 1] = [""] * (jumps - 1) + ["?"]
    start, missing = row * columns[gap - jumps], row * columns[gap]
    added = f"{start}{f' + {row}' * jumps} = {missing}"
    step = _(
        "This row goes up by {step}: {sum}",
        step=row,
        sum=f"{row * first} + {row} = {row * columns[1]}",
    )
    return Exercise(
        ask=_(
            "This is a piece of the multiplication table. "
            "What number goes in place of the question mark?"
        ),
        figure=DataTable([[(row - 1) * column for column in columns], shown]),
        answer=Number(missing, COUNT),
        steps=[step, SO.format(sum=added)],
        step_figures=[table_of("×", [row - 1, row], columns)],
        slips={BY_ONES: start + jumps, OTHER_ROW: start + jumps * (row - 1)},
    )


def table_of(sign: str, rows: Sequence[int], columns: Sequence[int]) -> DataTable:
    cells = [[a * b if sign == "×" else a + b for b in columns] for a in rows]
    return DataTable(cells, top=columns, side=rows, corner=sign)


def draw_reason(level: int, rng: Random) -> list[Any]:
    patterns = [("step", "turn"), ("step", "turn", "trade", "double"), ("double", "even", "trade")]
    pattern = rng.choice(patterns[level])
    rows = {"double": (3, 4, 5), "even": (4, 6, 8)}.get(pattern, (3, 4, 5, 6, 7))
    return [pattern, rng.choice(rows), rng.randint(2, 5)]


def noticed(pattern: str, n: int, column: int) -> tuple[Text, DataTable, str]:
    """Give a pattern in words, the table that shows it, and an example of why it holds."""
    columns, near = range(column, column + 5), range(n, n + 3)
    if pattern == "step":
        told = _("The numbers in this row go up by {step}.", step=n)
        return told, table_of("×", [n], columns), f"{column + 1} × {n} = ({column} × {n}) + {n}"
    if pattern == "double":
        told = _(
            "Each number in row {large} is double the one in row {small}.", large=2 * n, small=n
        )
        example = f"{2 * n} × {column} = 2 × ({n} × {column})"
        return told, table_of("×", [n, 2 * n], columns), example
    if pattern == "even":
        told, half = _("Every number in row {row} is even.", row=n), f"({n // 2} × {column})"
        return told, table_of("×", [n], columns), f"{n} × {column} = {half} + {half}"
    if pattern == "turn":
        told = _("Row {row} has the same numbers as column {row}.", row=n)
        return told, table_of("×", near, near), f"{n} × {n + 1} = {n + 1} × {n}"
    told = _("The sum {sum} repeats along a slanted line.", sum=n + column + 2)
    return told, table_of("+", near, columns[:3]), f"{n} + {column + 2} = {n + 1} + {column + 1}"


def explain(pattern: str, n: int, column: int) -> Exercise:
    told, table, example = noticed(pattern, n, column)
    right, *wrong = (each.format(number=n, double=2 * n) for each in REASONS[pattern])
    return Exercise(
        ask=joined([told, _("Why?")]),
        figure=table,
        answer=Choose(right, *wrong),
        steps=[_("Look at one example: {sum}", sum=example), right],
        slips={NOT_THE_REASON: lambda given: True},
    )


def draw_parity(level: int, rng: Random) -> list[Any]:
    """Draw a sum or a product. Hard ones are too large to be worked out quickly."""
    sign = "+" if level == EASY else rng.choice("+×")
    low, high = (6, 20) if level == EASY else (3, 9) if sign == "×" else (21, 98)
    a, b = rng.randint(*((101, 498) if level == HARD else (low, high))), rng.randint(low, high)
    return [a | 1 if rng.random() < 0.4 else a, sign, b]


def even_or_odd(a: int, sign: str, b: int) -> Exercise:
    odds, wrong = a % 2 + b % 2, {}
    is_odd = odds == (1 if sign == "+" else 2)
    if sign == "+":
        why = (
            _("Both numbers are even, so everything is in pairs."),
            _("Just one number is odd. Its leftover has no partner."),
            _("Both numbers are odd. Their two leftovers make one more pair."),
        )[odds]
        wrong = {ODD_SUM: ODD} if odds == 2 else {}
    elif is_odd:
        why = _("Each group has a leftover. The number of groups is odd, so one has no partner.")
        wrong = {AS_A_SUM: EVEN}
    else:
        why = _(
            "The factor {factor} is even, so everything can be put in pairs.",
            factor=b if a % 2 else a,
        )
        wrong = {AS_A_SUM: ODD} if odds else {}
    verdict = _("So {sum} is odd.") if is_odd else _("So {sum} is even.")
    return Exercise(
        ask=_("Without working it out, is the answer even or odd?"),
        given=f"{a} {sign} {b}",
        answer=Choose(ODD if is_odd else EVEN, wrong).among(EVEN, ODD),
        steps=[why, verdict.format(sum=f"{a} {sign} {b}")],
        step_figures=[DotArray(a, b)] if sign == "×" and a < 10 else [],
    )


SKILLS = (
    leveled(
        "3.OA.D.9",
        "number-patterns/in-tables",
        _("Find and explain table patterns"),
        [BY_ONES, OTHER_ROW, NOT_THE_REASON],
        missing=Variant(draw_patch, patch),
        why=Variant(draw_reason, explain),
    ),
    leveled(
        "3.OA.D.9",
        "number-patterns/even-and-odd",
        _("Even and odd sums and products"),
        [ODD_SUM, AS_A_SUM],
        predict=Variant(draw_parity, even_or_odd),
    ),
)
