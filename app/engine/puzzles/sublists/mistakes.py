"""Slips in making and counting lists."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, permutations, product
from typing import Any

from app.engine.mistakes import Mistake, Slip

Lists = list[list[Any]]
Maker = Callable[[Sequence[Any], int], Iterable[Sequence[Any]]]
"""The lists of one length, made with a mistake."""


def made(make: Maker, items: Sequence[Any], length: int | None = None) -> Lists:
    lengths = [length] if length else range(1, len(items) + 1)
    return [list(each) for size in lengths for each in make(items, size)]


def one_order_each(items: Sequence[Any], size: int) -> Iterable[Sequence[Any]]:
    return dict.fromkeys(combinations(sorted(items, key=items.index), size))


def reusing(items: Sequence[Any], size: int) -> Iterable[Sequence[Any]]:
    return product(dict.fromkeys(items), repeat=size)


def longest_only(items: Sequence[Any], size: int) -> Iterable[Sequence[Any]]:
    return dict.fromkeys(permutations(items)) if size == len(items) else []


def order_ignored(given: Lists, items: Sequence[str], length: int | None) -> bool:
    """Whichever order of each was written."""
    return sorted(map(sorted, given)) == sorted(map(sorted, made(one_order_each, items, length)))


ORDER_IGNORED = Mistake(
    "order-ignored", "Order ignored", "Order matters: [1, 2] and [2, 1] are two lists."
)
TWINS = Mistake(
    "same-list-twice",
    "The same list twice",
    "Swapping two equal items changes nothing, so that list counts once.",
)
REUSED = Mistake(
    "item-reused", "An item used again", "A list can use an item only as often as it is given."
)
LONGEST_ONLY = Mistake(
    "longest-only", "Only the longest lists", "A list need not use every item. Even one will do."
)
MAKERS: dict[Mistake, Maker] = {TWINS: permutations, REUSED: reusing, LONGEST_ONLY: longest_only}


def listing(mistake: Mistake, make: Maker) -> Slip:
    return mistake.when(lambda given, *question: given and given == sorted(made(make, *question)))


def counting(mistake: Mistake, make: Maker) -> Slip:
    return mistake.when(lambda given, *question: given and given == len(made(make, *question)))


LISTING = (ORDER_IGNORED.when(order_ignored), *(listing(*each) for each in MAKERS.items()))
COUNTING = (counting(ORDER_IGNORED, one_order_each), *(counting(*each) for each in MAKERS.items()))
