"""Tell whether a list has more odd numbers or more even ones."""

from collections.abc import Sequence

from app.engine.puzzles.shared import require


def odd_even_counter(numbers: Sequence[int]) -> str:
    """Say whether a list has more odd numbers or more even ones.

    >>> odd_even_counter([1, -3, 4]), odd_even_counter([0]), odd_even_counter([])
    ('odds win', 'evens win', "it's a tie!")
    """
    odds = evens = 0
    for number in require.a_list(numbers):
        if require.whole_number(number) % 2 == 1:
            odds += 1
        else:
            evens += 1
    if odds > evens:
        return "odds win"
    if evens > odds:
        return "evens win"
    return "it's a tie!"
