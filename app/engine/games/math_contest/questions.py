"""The four operations: how each is asked, answered and worked out."""

from collections.abc import Callable, Sequence
from functools import partial
from math import isqrt
from operator import add, mul, sub
from random import Random
from typing import Any

from app.engine import answers
from app.engine.games.math_contest import mistakes
from app.engine.mistakes import Slip, at
from app.engine.quiz.kinds.parsed import Parsed
from app.engine.quiz.question import Entry
from app.engine.quiz.skill import Exercise, Skill

PRACTICE_LEVEL = 3  # 8 to 80


def bounds(level: int) -> tuple[int, int]:
    """
    >>> bounds(0), bounds(3)
    ((1, 10), (8, 80))
    """
    return 2**level, 10 * 2**level


def draw_at(level: int, rng: Random) -> list[Any]:
    return [rng.randrange(*bounds(min(level, PRACTICE_LEVEL))) for _ in "ab"]


def split_ones(number: int) -> tuple[int, int]:
    """
    >>> split_ones(47)
    (40, 7)
    """
    return number - number % 10, number % 10


def add_steps(a: int, b: int) -> tuple[str, ...]:
    big, small = max(a, b), min(a, b)
    tens, ones = split_ones(small)
    if tens and ones:
        return f"{big} + {tens} = {big + tens}", f"{big + tens} + {ones} = {a + b}"
    to_ten = -big % 10
    if 0 < to_ten < small < 10:
        ten = big + to_ten
        return f"{big} + {to_ten} = {ten}", f"{ten} + {small - to_ten} = {a + b}"
    return (f"Start at {big} and count on {small}: {big} + {small} = {a + b}",)


def subtract_steps(a: int, b: int) -> tuple[str, ...]:
    if a < b:
        return (
            *subtract_steps(b, a),
            f"{b} is bigger than {a}, so the answer is below zero: {a - b}",
        )
    tens, ones = split_ones(b)
    if tens and ones:
        return f"{a} - {tens} = {a - tens}", f"{a - tens} - {ones} = {a - b}"
    return (f"{b} + {a - b} = {a}, so from {b} up to {a} is {a - b}",)


def times_table_steps(big: int, small: int) -> tuple[str, ...]:
    if big < 10:
        counted = ", ".join(str(big * times) for times in range(1, small + 1))
        return f"Count in {big}s: {counted}", f"{small} × {big} = {small * big}"
    product = big // 10 * small
    return f"{big // 10} × {small} = {product}", f"Ten times that is {10 * product}"


def multiply_steps(a: int, b: int) -> tuple[str, ...]:
    big, small = max(a, b), min(a, b)
    whole, split = (big, small) if all(split_ones(small)) else (small, big)
    tens, ones = split_ones(split)
    if not (tens and ones):
        return times_table_steps(big, small)
    return (
        f"{whole} × {tens} = {whole * tens}",
        f"{whole} × {ones} = {whole * ones}",
        f"{whole * tens} + {whole * ones} = {a * b}",
    )


def root_steps(a: int, _: int) -> tuple[str, ...]:
    root = isqrt(a)
    if root * root == a:
        return (f"{root} × {root} = {a}, so the square root is exactly {root}",)
    return (
        f"{root} × {root} = {root**2} fits in {a}",
        f"{root + 1} × {root + 1} = {(root + 1) ** 2} is too big, so the whole part is {root}",
    )


def operation(
    name: str,
    prompt: str,
    answer: Callable[[int, int], int],
    steps: Callable[[int, int], tuple[str, ...]],
    slips: Sequence[Slip],
    hint: str = "",
    on_paper: str = "",
    operands: int = 2,
) -> Skill:
    """Build an operation's skill. Two numbers are always drawn, even if it uses only one."""

    def work(a: int, b: int) -> Exercise:
        right, line = answer(a, b), Entry(hint=hint, prints_hint=not on_paper, keys="-")
        return Exercise(
            ask=prompt.format(a, b),
            ask_on_paper=on_paper.format(a, b),
            answer=Parsed(
                str(right), partial(answers.number, whole=True), lambda n: n == right, line
            ),
            steps=steps(a, b),
            slips=at(slips, a, b),
        )

    return Skill(
        id=f"math-contest/{name}",
        name=name.replace("-", " ").capitalize(),
        draw=partial(draw_at, 0),
        draw_at=draw_at,
        work=work,
        mistakes=list(dict.fromkeys(each.mistake for each in slips)),
        identity=lambda *drawn: [name, *drawn[:operands]],
    )


# In the worksheet's order, on which the game numbers depend.
OPERATIONS = {
    each.id.removeprefix("math-contest/"): each
    for each in (
        operation("add", "{} + {} =", add, add_steps, mistakes.ADDING),
        operation(
            "subtract",
            "{} - {} =",
            sub,
            subtract_steps,
            mistakes.SUBTRACTING,
            "An answer can be below zero.",
        ),
        operation(
            "multiply",
            "{} * {} =",
            mul,
            multiply_steps,
            mistakes.MULTIPLYING,
            "* means times.",
            "{} × {} =",
        ),
        operation(
            "square-root",
            "Square Root of {} =",
            lambda a, _: isqrt(a),
            root_steps,
            mistakes.ROOTS,
            "Whole part only: drop the decimals.",
            operands=1,
        ),
    )
}
