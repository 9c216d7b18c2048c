"""Make every list that can be made from some items."""

from collections.abc import Sequence
from typing import TypeVar

from app.engine.errors import BadInput
from app.engine.messages import _
from app.engine.puzzles.shared import require

MAX_SUBLISTED = 8  # which give 109,600 lists
Item = TypeVar("Item")


def make_sublists(items: Sequence[Item]) -> list[list[Item]]:
    """List every distinct non-empty ordered sublist: shortest first, then as the items appear.

    Each list is a shorter one with one more item on its end: any that it has not used up.

    >>> make_sublists([1, 2, 1])
    [[1], [2], [1, 1], [1, 2], [2, 1], [1, 1, 2], [1, 2, 1], [2, 1, 1]]
    """
    items = require.a_list(items)
    if len(items) > MAX_SUBLISTED:
        raise BadInput(
            _(
                "Use up to {most} items. {given} would make too many lists.",
                most=MAX_SUBLISTED,
                given=len(items),
            )
        )
    stock = [(item, items.count(item)) for n, item in enumerate(items) if item not in items[:n]]

    found: list[list[Item]] = []
    newest: list[list[Item]] = [[]]
    for _length in range(len(items)):
        newest = [
            [*shorter, item]
            for shorter in newest
            for item, copies in stock
            if shorter.count(item) < copies
        ]
        found += newest
    return found
