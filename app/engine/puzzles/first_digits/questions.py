"""Whole numbers, then signs and decimals, then numbers that must be worked out first."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from random import Random
from typing import Any

from app.engine.formatting import Exact, in_full, plain
from app.engine.puzzles.first_digits import mistakes, solution
from app.engine.puzzles.shared.levels import AnswerForm, Level, Question
from app.engine.puzzles.shared.lists import NO_THOUSANDS, read_groups
from app.engine.workbench import Solution

HOW = "Put commas between numbers and semicolons between groups, like 80, 8; 9."
CHAIN = 6
LARGEST = 9999
VERBS = {2: "double", 3: "triple"}


def starting_with(digits: Sequence[int], rng: Random) -> list[int]:
    """Draw numbers that end in each other's first digits, to tempt a look at the wrong end."""
    while True:
        numbers = [
            int("".join(map(str, [digit, *rng.choices([0, *digits], k=rng.randrange(3))])))
            for digit in digits
        ]
        if len(set(numbers)) == len(numbers):
            return numbers


def draw_whole(rng: Random) -> list[list[str]]:
    digits = rng.sample(range(1, 10), 3)
    numbers = starting_with([*digits, *rng.choices(digits, k=rng.choice([2, 3]))], rng)
    return [list(map(str, rng.sample(numbers, len(numbers))))]


def draw_signed(rng: Random) -> list[list[str]]:
    a, b = rng.sample(range(1, 10), 2)
    whole = starting_with([a, b], rng)
    numbers: list[Exact] = [
        -whole[0],
        rng.choice([1, -1]) * whole[1],
        Fraction(rng.choice([a, b]), 10),
        Fraction(10 * a + b, rng.choice([10, -10])),
        Fraction(10 * b + a, rng.choice([10, -10, 100])),
    ]
    return [[plain(number) for number in rng.sample(numbers, len(numbers))]]


def values(texts: list[str]) -> list[Fraction]:
    return list(map(Fraction, texts))


def pose(texts: list[str]) -> Question:
    return Question(
        ask="Group these numbers by their first digit.",
        given=in_full(texts),
        hint=HOW,
        form=AnswerForm(",;" if "".join(texts).isdigit() else "-.,;"),
    )


def chain(start: int, times: int) -> list[int]:
    return [start * times**n for n in range(CHAIN)]


def draw_chain(rng: Random) -> list[int]:
    while True:
        start, times = rng.choice([(rng.randint(1, 90), 2), (rng.randint(1, 12), 3)])
        if len(solution.grouped(chain(start, times))) < CHAIN:
            return [start, times]


def pose_chain(start: int, times: int) -> Question:
    return Question(
        ask=f"Keep going until there are {CHAIN} numbers, and group them by their first digit.",
        given=f"Start at {start}, and {VERBS[times]} it each time.",
        hint=HOW,
        form=AnswerForm(",;"),
    )


def solve_chain(start: int, times: int) -> Solution:
    numbers = chain(start, times)
    return solution.solve(numbers, f"The numbers are {in_full(numbers)}.")


def level(numbers: Callable[..., Sequence[Exact]], **rest: Any) -> Level:
    """Build a level. `numbers` gives those that a question asks to have grouped."""

    def read(typed: str, *question: Any) -> list[list[Exact]]:
        whole = all(number.denominator == 1 for number in numbers(*question))
        largest = NO_THOUSANDS if max(numbers(*question)) <= NO_THOUSANDS else LARGEST
        return solution.in_order(read_groups(typed, HOW, whole=whole, largest=largest))

    def is_right(given: list[list[Exact]], *question: Any) -> bool:
        return given == solution.in_order(solution.grouped(numbers(*question)))

    return Level(read=read, is_right=is_right, slips=mistakes.slips(numbers), **rest)


LEVELS = (
    *(
        level(
            values,
            id=skill,
            name=name,
            draw=draw,
            pose=pose,
            solve=lambda texts: solution.solve(values(texts)),
        )
        for skill, name, draw in (
            ("whole-numbers", "Whole numbers", draw_whole),
            ("signs-and-decimals", "Signs and decimals", draw_signed),
        )
    ),
    level(
        chain,
        id="growing-numbers",
        name="Work the numbers out first",
        draw=draw_chain,
        pose=pose_chain,
        solve=solve_chain,
    ),
)
