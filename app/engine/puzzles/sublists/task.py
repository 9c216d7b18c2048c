"""Sublists as a programming task."""

from dataclasses import replace
from functools import partial
from itertools import permutations
from random import Random
from typing import Any

from app.engine.coding.results import any_order, as_lists, groups
from app.engine.coding.spec import Function, FunctionTask, fault, fault_of, list_of_items
from app.engine.messages import _, all_of
from app.engine.puzzles.sublists.skills import ORDER_IGNORED, TWINS, made, one_order_each
from app.engine.puzzles.sublists.worksheet import make_sublists

MAX_TESTED = 4  # with five, a full set of tests would take a second to judge


def draw(rng: Random) -> list[list[list[Any]]]:
    """Draw short lists, which fit in one paste. Each shape says which items are equal."""
    shapes = ["ab", "aba", "a", "abc", "aa", "abab", "cab", "aab", "abcd", "aaab", "abca", "aaaaa"]
    dealt = [dict(zip("abcd", rng.sample(range(1, 100), 4), strict=True)) for _ in shapes]
    numbers = [[items[each] for each in shape] for items, shape in zip(dealt, shapes, strict=True)]
    return [*([each] for each in numbers), [rng.sample("wxyz", 3)], [[]]]


ONE_ORDER = fault_of(
    ORDER_IGNORED,
    _("Try two or more different items."),
    make_sublists=partial(made, one_order_each),
)
TASK = FunctionTask(
    functions=(
        Function(
            name="make_sublists",
            aliases=["make_groupings"],
            takes={"items": list_of_items(MAX_TESTED)},
            about=_(
                "Return every different list that can be made from one or more of the items, "
                "using each no more often than it is given. Order matters within a list, so {one} "
                "and {other} both count, but the lists may come in any order.",
                one="[1, 2]",
                other="[2, 1]",
            ),
            right=make_sublists,
            draw=draw,
            read=lambda answer: any_order(as_lists(answer)),
        ),
    ),
    examples=(
        "assert sorted(make_sublists([1, 2, 1])) == "
        "[[1], [1, 1], [1, 1, 2], [1, 2], [1, 2, 1], [2], [2, 1], [2, 1, 1]]",
    ),
    hints=(
        _(
            "Write out the answer for {items} by hand, shortest lists first. How can you get the "
            "lists of two items from the lists of one?",
            items=all_of([1, 2, 3]),
        ),
        _(
            "Every longer list is a shorter list with one more item on its end. An item can be "
            "added as long as the shorter list has fewer copies of it than you were given."
        ),
        _(
            "Keep a list of results, and a list of the newest lists. At first the only newest "
            "list is the empty one, which is not a result.\n"
            "For each of the newest lists, try each item that has a copy to spare. Make a new, "
            "longer list, and leave the shorter one as it is.\n"
            "Keep the longer list only if you don't have it yet.\n"
            "Add those that you kept to the results. They are now the newest lists.\n"
            "Repeat once for each item that you were given, and then return the results."
        ),
    ),
    faults=(
        replace(ONE_ORDER, seen_as=groups),  # it might keep any one order of each
        fault_of(
            TWINS,
            _("Try an item that comes twice."),
            advice=_("Check whether you have a list already before you add it."),
            make_sublists=lambda items: made(permutations, items),
        ),
        fault(
            "empty-list",
            _("The empty list included"),
            _("Every list needs at least one item."),
            _("Check the whole result for any list."),
            make_sublists=lambda items: [[], *make_sublists(items)],
        ),
        fault(
            "three-loops",
            _("Only lists of up to three items"),
            _("One loop for each place can't go on forever. Build longer lists from shorter ones."),
            _("Try more items than the example has. If they are equal, the answer stays short."),
            make_sublists=lambda items: [each for each in make_sublists(items) if len(each) <= 3],
        ),
    ),
    shortcuts=(
        "itertools.permutations",
        "itertools.combinations",
        "itertools.product",
        "more_itertools.distinct_permutations",
        "more_itertools.powerset",
    ),
)
