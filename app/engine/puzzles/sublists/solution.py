"""The lists of each length, written out or counted."""

from collections import Counter
from collections.abc import Sequence

from app.engine.formatting import MAX_LISTED, counted, in_full, listed
from app.engine.puzzles.shared.lists import Item, Listed
from app.engine.puzzles.sublists.picture import picture
from app.engine.puzzles.sublists.worksheet import make_sublists
from app.engine.workbench import Solution


def of_length(items: Sequence[Listed], length: int | None) -> list[list[Listed]]:
    """List the sublists of one length, or all of them if it is None."""
    return [each for each in make_sublists(items) if length in {None, len(each)}]


def counting_step(items: Sequence[Item], length: int) -> str:
    lists = of_length(items, length)
    if length == 1:
        return f"Length 1: one for each different item makes {len(lists)}"
    if len(set(items)) == len(items):
        choices = " × ".join(str(len(items) - used) for used in range(length))
        return f"Length {length}: each place has one choice fewer, so {choices} = {len(lists)}"
    orders = Counter(in_full(sorted(each, key=items.index)) for each in lists)
    picks = listed(f"[{pick}] in {counted(count, 'order')}" for pick, count in orders.items())
    return f"Length {length}: {picks}, making {len(lists)}"


def drawn(items: Sequence[Item], length: int | None, answer: str, *steps: str) -> Solution:
    lists = [each for each in make_sublists(items) if len(each) <= (length or len(items))]
    return Solution(answer, steps, (picture(lists, length),))


def list_all(items: Sequence[Item]) -> Solution:
    lists = make_sublists(items)
    steps = ["Start with each item, and add one unused item at a time."]
    for length in range(1, len(items) + 1):
        these = of_length(items, length)
        short = len(these) <= MAX_LISTED
        steps.append(
            f"Length {length}: {in_full(these)}" if short else counting_step(items, length)
        )
    ending = f": {in_full(lists)}" if len(lists) <= MAX_LISTED else "."
    steps.append(f"That makes {counted(len(lists), 'list')}{ending}")
    return drawn(items, None, in_full(lists), *steps)


def list_some(items: Sequence[Item], length: int) -> Solution:
    lists = of_length(items, length)
    steps = (
        f"Starting with {in_full([first])}: {in_full(each for each in lists if each[0] == first)}"
        for first in dict.fromkeys(items)
    )
    total = f"That makes {counted(len(lists), 'list')}: {in_full(lists)}"
    return drawn(items, length, in_full(lists), *steps, total)


def count(items: Sequence[Item], length: int | None) -> Solution:
    total = str(len(of_length(items, length)))
    if length:
        rule = "Choose the items, and count the different orders that they can go in."
        return drawn(items, length, total, rule, counting_step(items, length))
    lengths = range(1, len(items) + 1)
    added = " + ".join(str(len(of_length(items, each))) for each in lengths)
    steps = (counting_step(items, each) for each in lengths)
    return drawn(items, None, total, *steps, f"In all, {added} = {total}")
