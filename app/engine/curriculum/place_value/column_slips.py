"""The faulty methods that children use in columns, each carried out on whole numbers."""

from collections.abc import Iterator
from itertools import combinations, zip_longest

from app.engine.quiz.figures.digits import from_the_right


def columns(first: int, second: int) -> list[tuple[int, int]]:
    """Pair two numbers' digits, from the right."""
    return list(zip_longest(from_the_right(str(first)), from_the_right(str(second)), fillvalue=0))


def side_by_side(results: list[int]) -> int:
    """Read the results of columns, which are given from the right, as one number."""
    return int("".join(map(str, reversed(results))))


def carries(first: int, second: int) -> list[int]:
    """List the value of each 1 that is carried into a column with digits of its own.

    >>> carries(478, 256)
    [10, 100]
    """
    sizes = (10**place for place in range(1, len(columns(first, second))))
    return [size for size in sizes if first % size + second % size >= size]


def loans(first: int, second: int) -> list[int]:
    """List the value of each 1 that is regrouped in a subtraction."""
    sizes = (10**place for place in range(1, len(str(first))))
    return [size for size in sizes if first % size < second % size]


def some_of(amounts: list[int]) -> Iterator[int]:
    """Give the total of each choice of one or more amounts."""
    for count in range(1, len(amounts) + 1):
        yield from map(sum, combinations(amounts, count))


def smaller_from_larger(first: int, second: int) -> int:
    """Subtract the smaller digit in each column, wherever it stands.

    >>> smaller_from_larger(503, 278)
    375
    """
    return side_by_side([abs(top - bottom) for top, bottom in columns(first, second)])


def times_without_carrying(number: int, digit: int) -> int:
    """Multiply, and write only the last digit of each column but the leftmost.

    >>> times_without_carrying(346, 7)
    2182
    """
    *others, first = (each * digit for each in from_the_right(str(number)))
    return side_by_side([*(each % 10 for each in others), first])


def carry_added_first(number: int, digit: int) -> int:
    """Multiply, and add each carry to the next digit before that is multiplied.

    >>> carry_added_first(27, 3)
    121
    """
    results, carried = [], 0
    for each in from_the_right(str(number)):
        carried, result = divmod((each + carried) * digit, 10)
        results.append(result)
    return side_by_side([*results, carried])


def digit_by_digit(dividend: int, divisor: int) -> tuple[int, int]:
    """Divide, and throw away what is left over in each place but the last.

    >>> digit_by_digit(745, 3), digit_by_digit(257, 4)
    ((211, 2), (61, 3))
    """
    text = str(dividend)
    length = next(n for n in range(1, len(text) + 1) if int(text[:n]) >= divisor)
    parts = [int(text[:length]), *map(int, text[length:])]
    return side_by_side([each // divisor for each in reversed(parts)]), parts[-1] % divisor
