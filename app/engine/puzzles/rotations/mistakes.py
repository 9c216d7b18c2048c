"""Slips in counting rotations."""

from fractions import Fraction

from app.engine.mistakes import Mistake
from app.engine.puzzles.rotations.solution import fewest_moves, turned
from app.engine.puzzles.shared.lists import Item


def also_works(given: Fraction | None, first: list[Item], second: list[Item]) -> bool:
    moves = range(1, len(second) + 1)
    return any(given == count and turned(second, count) == first for count in moves)


def only_starts_alike(given: Fraction | None, first: list[Item], second: list[Item]) -> bool:
    moves = [count for count in range(len(second)) if second[count] == first[0]]
    return given in moves and not also_works(given, first, second)


WRONG_LIST = Mistake(
    "wrong-list",
    "The wrong list rotated",
    "Turn the second list, and move its first item to its end. The first list stays still.",
)
FIRST_ITEM_ONLY = Mistake(
    "first-item-only",
    "Only the first item checked",
    "After those moves the lists start alike, but they differ further on. Compare every item.",
)
NOT_SMALLEST = Mistake(
    "not-the-smallest", "Not the smallest count", "That many moves works, but fewer do too."
)
EQUAL_AS_NONE = Mistake(
    "equal-as-none",
    "Equal lists called no rotation",
    "Lists that match already are a rotation, of 0 moves.",
)

SLIPS = (
    WRONG_LIST.giving(lambda first, second: fewest_moves(second, first)),
    FIRST_ITEM_ONLY.when(only_starts_alike),
    NOT_SMALLEST.when(also_works),
    EQUAL_AS_NONE.when(lambda given, first, second: given is None and first == second),
    Mistake(
        "start-counted", "The start counted as a move", "The list as it is given is 0 moves."
    ).when(lambda given, first, second: given and given - 1 == fewest_moves(first, second)),
)
