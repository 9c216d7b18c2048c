"""Working an expression out one operation at a time, in the right order or in a mistaken one."""

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any

from app.engine.formatting import Exact, signed
from app.engine.messages import Math, Text, _
from app.engine.quiz.skill import drawn

Token = Any
"""A number, an operator or a bracket."""
Operations = Mapping[str, Callable[[Any, Any], Exact]]

OPERATIONS: Operations = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "÷": Fraction,
    "^": operator.pow,
}
ORDER = ("^", "×÷", "+−")
LEFT_TO_RIGHT = ("^", "×÷+−")
LARGEST = 150


def operand(number: Exact) -> str:
    """Write a number that follows an operator, in parentheses if it is negative."""
    return f"({signed(number)})" if number < 0 else signed(number)


def written(tokens: Sequence[Token]) -> str:
    """Write an expression.

    >>> written(["(", -2, "+", -3, ")", "×", 2, "^", 3])
    '(−2 + (−3)) × 2^3'
    """
    texts = [
        each if isinstance(each, str) else signed(each) if before == "(" else operand(each)
        for before, each in zip(["(", *tokens], tokens, strict=False)
    ]
    return " ".join(texts).replace("( ", "(").replace(" )", ")").replace(" ^ ", "^")


def stages(
    tokens: Sequence[Token], order: Sequence[str] = ORDER, operations: Operations = OPERATIONS
) -> Iterator[tuple[list[Token], Exact, list[Token]]]:
    """Yield each operation as it is done, with its result and what is then left."""
    left = list(tokens)
    while len(left) > 1:
        end = left.index(")") if ")" in left else len(left)
        start = max((n for n in range(end) if left[n] == "("), default=0)
        signs = [n for n in range(start, end) if isinstance(left[n], str)]
        at = next(n for group in order for n in signs if left[n] in group)
        first, sign, second = done = left[at - 1 : at + 2]
        closes = left[at - 2 : at - 1] == ["("] and left[at + 2 : at + 3] == [")"]
        result = operations[sign](first, second)
        left = [*left[: at - 1 - closes], result, *left[at + 2 + closes :]]
        yield done, result, left


def value(
    tokens: Sequence[Token], order: Sequence[str] = ORDER, operations: Operations = OPERATIONS
) -> Exact:
    return list(stages(tokens, order, operations))[-1][1]


def without_brackets(tokens: Sequence[Token]) -> list[Token]:
    return [each for each in tokens if each not in {"(", ")"}]


def steps(tokens: Sequence[Token]) -> list[Text]:
    sums = ((f"{written(done)} = {signed(result)}", left) for done, result, left in stages(tokens))
    return [
        _("{sum}, which leaves {rest}", sum=Math(sum_), rest=Math(written(left)))
        if left[1:]
        else sum_
        for sum_, left in sums
    ]


def draw(rng: Random, shapes: Sequence[str], numbers: Sequence[int]) -> list[Token]:
    """Fill each n of a shape with one of these numbers, so that every step is small and whole."""
    shape, lowest = rng.choice(shapes).split(), -LARGEST if min(numbers) < 0 else 1

    def fill() -> list[Token]:
        return [rng.choice(numbers) if t == "n" else int(t) if t.isdigit() else t for t in shape]

    def is_tidy(*tokens: Token) -> bool:
        results = (result for _done, result, _left in stages(tokens))
        is_signed = lowest > 0 or any(isinstance(each, int) and each < 0 for each in tokens)
        return is_signed and all(n and n % 1 == 0 and lowest <= n <= LARGEST for n in results)

    return drawn(fill, is_tidy)
