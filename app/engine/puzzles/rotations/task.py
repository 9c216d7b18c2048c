"""Rotations as a programming task."""

from collections.abc import Iterable
from random import Random
from typing import Any

from app.engine.coding.spec import Function, FunctionTask, fault, fault_of, list_of_items
from app.engine.messages import _
from app.engine.puzzles.rotations.skills import (
    ANIMALS,
    WRONG_LIST,
    draw_repeats,
    turn_and_maybe_swap,
    turned,
)
from app.engine.puzzles.rotations.worksheet import check_cyclic_equality

Items = list[Any]
A_LIST = list_of_items()


def trying(counts: Iterable[int], first: Items, second: Items) -> int:
    return next((count for count in counts if turned(second, count) == first), False)


def first_copy_only(first: Items, second: Items) -> int:
    return trying([second.index(first[0]) if first and first[0] in second else 0], first, second)


def draw(rng: Random) -> list[list[Items]]:
    items: Items = [*rng.sample(ANIMALS, 3), *rng.sample(range(100), 2)]
    a, b, c, d, e = items
    mixed = (rng.sample([*ANIMALS, *range(10)], rng.randint(5, 9)) for _ in range(13))
    return [
        [turned(items, 2), items],
        [[a, c, b, d, e], items],
        [items, items],
        [turned(items, 4), items],
        [[a, b, a, a, c], [a, a, c, a, b]],
        [[b, a, b, a], [a, b, a, b]],
        [items[:3], items],
        [[a], [a]],
        [[], []],
        *(turn_and_maybe_swap(each, rng) for each in mixed),
        *(draw_repeats(rng) for _ in range(9)),
    ]


TASK = FunctionTask(
    functions=(
        Function(
            name="check_cyclic_equality",
            takes={"first": A_LIST, "second": A_LIST},
            about=_(
                "A move takes the second list's first item to its end. Return the smallest number "
                "of moves that makes it equal the first list, or False if none does. Equal lists "
                "give 0, which is not the same answer as False."
            ),
            right=check_cyclic_equality,
            draw=draw,
            read=lambda answer: answer,
        ),
    ),
    examples=(
        "assert check_cyclic_equality(['chicken', 'rabbit', 9, 'dog', 7], "
        "['dog', 7, 'chicken', 'rabbit', 9]) == 2",
    ),
    hints=(
        _(
            "Write the example's second list on paper, and make the moves by hand. After how many "
            "moves would it be back where it began?"
        ),
        _(
            "A list has only as many rotations as it has items, so you can try them all. A slice "
            "takes part of a list, + joins two lists, and == compares two whole lists."
        ),
        _(
            "If the lists are equal already, return 0. That covers two empty lists too.\n"
            "Make a copy of the second list to work on.\n"
            "Repeat once for each item: move the copy's first item to its end, and count the "
            "move.\n"
            "As soon as the copy equals the first list, return the count.\n"
            "Return False only after the loop has ended."
        ),
    ),
    faults=(
        fault_of(
            WRONG_LIST,
            _("Try lists for which it matters which one turns."),
            check_cyclic_equality=lambda first, second: check_cyclic_equality(second, first),
        ),
        fault(
            "zero-for-false",
            _("0 returned in place of False"),
            _("0 means that the lists are equal already. Return False when no count works."),
            _("Some lists never match. Test that with “is False”."),
            check_cyclic_equality=lambda first, second: int(check_cyclic_equality(first, second)),
        ),
        fault(
            "false-for-zero",
            _("False returned for equal lists"),
            _("Equal lists need 0 moves. Take care: “if not count” is true for 0 as well."),
            _("What is the smallest count that there can be?"),
            check_cyclic_equality=lambda first, second: (
                check_cyclic_equality(first, second) or False
            ),
        ),
        fault(
            "last-turn-missed",
            _("The last rotation never tried"),
            _("A list of n items has n rotations, from 0 moves to n - 1."),
            _("What is the largest count that there can be?"),
            check_cyclic_equality=lambda first, second: trying(
                range(max(len(second) - 1, 1)), first, second
            ),
        ),
        fault(
            "first-copy-only",
            _("Only the first copy of an item tried"),
            _("index() finds only the first copy. When items repeat, try every rotation."),
            _("Try lists in which an item comes more than once."),
            check_cyclic_equality=first_copy_only,
        ),
    ),
    shortcuts=("collections.deque", "numpy.roll", "itertools.cycle"),
)
