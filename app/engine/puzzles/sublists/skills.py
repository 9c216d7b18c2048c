"""All the lists from a few items, then those of one length, then only their count."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import combinations, groupby, permutations, product
from random import Random
from typing import Any

from app.engine.errors import BadInput
from app.engine.formatting import MAX_LISTED, in_full, listed
from app.engine.messages import Math, Message, Text, _, ngettext, pgettext
from app.engine.mistakes import Mistake
from app.engine.puzzles.shared.lists import Item, show_items
from app.engine.puzzles.sublists.figure import tree
from app.engine.puzzles.sublists.worksheet import make_sublists
from app.engine.quiz.kinds.lists import Groups
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import Exercise, Slips, skill
from app.engine.spelling import Spelling

TWO_ORDERS = {"one": Math("[1, 2]"), "other": Math("[2, 1]")}
ORDER_IGNORED = Mistake(
    "order-ignored",
    _("Order ignored"),
    _("Order matters: {one} and {other} are two lists.", **TWO_ORDERS),
)
TWINS = Mistake(
    "same-list-twice",
    _("The same list twice"),
    _("Swapping two equal items changes nothing, so that list counts once."),
)
REUSED = Mistake(
    "item-reused",
    _("An item used again"),
    _("A list can use an item only as often as it is given."),
)
LONGEST_ONLY = Mistake(
    "longest-only",
    _("Only the longest lists"),
    _("A list need not use every item. Even one will do."),
)
MISTAKES = (ORDER_IGNORED, TWINS, REUSED, LONGEST_ONLY)

Lists = list[list[Any]]
Maker = Callable[[Sequence[Any], int], Iterable[Sequence[Any]]]
"""The lists of one length, made with a mistake."""
Shape = tuple[str, int | None]
"""Which items are equal, as in "aab", and the one length that is asked about, if any."""

HOW = _("Put each list in brackets, like {example}.", example=in_full([[1, 2], [2, 1]]))
ALL: list[Shape] = [("ab", None), ("ab", None), ("aab", None)]
ONE_LENGTH: list[Shape] = [("abc", 2), ("aabc", 2), ("aabb", 2), ("aaab", 3), ("aabb", 3)]
COUNTS: list[Shape] = [
    *((pattern, None) for pattern in ("abc", "aaab", "aabb", "abcd")),
    *((pattern, 3) for pattern in ("abcd", "abcde", "aabc")),
    *((pattern, 2) for pattern in ("abcde", "aabcd", "abcdef")),
]


class DigitLists(Groups):
    """Lists of digits, in which order matters."""

    @property
    def right(self) -> Text:
        return show_items(self.groups)

    def read(self, typed: str, spelling: Spelling) -> list[list[Fraction]]:
        given = super().read(typed, spelling)
        if any(item >= 10 for each in given for item in each):  # 12 is two items run together
            raise BadInput(self.hint)
        return given

    def in_order(self, groups: Iterable[list[Any]]) -> Lists:
        return sorted(groups)


def made(make: Maker, items: Sequence[Any], length: int | None = None) -> Lists:
    lengths = [length] if length else range(1, len(items) + 1)
    return [list(each) for size in lengths for each in make(items, size)]


def one_order_each(items: Sequence[Any], size: int) -> Iterable[Sequence[Any]]:
    return dict.fromkeys(combinations(sorted(items, key=items.index), size))


def reusing(items: Sequence[Any], size: int) -> Iterable[Sequence[Any]]:
    return product(dict.fromkeys(items), repeat=size)


def longest_only(items: Sequence[Any], size: int) -> Iterable[Sequence[Any]]:
    return dict.fromkeys(permutations(items)) if size == len(items) else []


MAKERS: dict[Mistake, Maker] = {
    ORDER_IGNORED: one_order_each,
    TWINS: permutations,
    REUSED: reusing,
    LONGEST_ONLY: longest_only,
}


def mistaken(items: Sequence[Any], length: int | None) -> dict[Mistake, Lists]:
    """Make the lists with each mistake that leaves any."""
    return {each: lists for each, make in MAKERS.items() if (lists := made(make, items, length))}


def listing_slips(items: Sequence[int], length: int | None) -> Slips:
    slips = mistaken(items, length)
    one_each = sorted(map(sorted, slips[ORDER_IGNORED]))  # whichever order of each was written
    return {**slips, ORDER_IGNORED: lambda given: sorted(map(sorted, given)) == one_each}


def by_length(lists: Lists) -> dict[int, Lists]:
    return {length: list(these) for length, these in groupby(lists, len)}


def counting_step(items: Sequence[Item], lists: Lists) -> Message:
    """Explain how many lists of one length there are."""
    length, total = len(lists[0]), len(lists)
    if length == 1:
        return _("Length 1: one for each different item makes {total}", total=total)
    if len(set(items)) == len(items):
        choices = " × ".join(str(len(items) - used) for used in range(length))
        return _(
            "Length {length}: each place has one choice fewer, so {sum}",
            length=length,
            sum=f"{choices} = {total}",
        )
    orders = Counter(show_items([sorted(each, key=items.index)]) for each in lists)
    picks = listed(
        ngettext("{items} in {count} order", "{items} in {count} orders", count, items=pick)
        for pick, count in orders.items()
    )
    return _("Length {length}: {picks}, making {total}", length=length, picks=picks, total=total)


def in_all(lists: Lists) -> Message:
    """Count the lists, and write them out if they are few."""
    if len(lists) > MAX_LISTED:
        return ngettext("That makes {count} list.", "That makes {count} lists.", len(lists))
    told = ngettext(
        "That makes {count} list: {lists}", "That makes {count} lists: {lists}", len(lists)
    )
    return told.format(lists=show_items(lists))


def list_all(items: Sequence[Any]) -> Exercise:
    lists = make_sublists(items)
    steps = [_("Start with each item, and add one unused item at a time.")]
    for length, these in by_length(lists).items():
        if len(these) <= MAX_LISTED:
            steps.append(_("Length {length}: {lists}", length=length, lists=show_items(these)))
        else:
            steps.append(counting_step(items, these))
    steps.append(in_all(lists))
    return Exercise(answer=DigitLists(lists, HOW), steps=steps, step_figures=[tree(lists, None)])


def draw(shapes: Sequence[Shape], rng: Random) -> list[Any]:
    pattern, length = rng.choice(shapes)
    digits = dict(zip("abcdef", rng.sample("123456789", 6), strict=True))
    return [[digits[letter] for letter in rng.sample(pattern, len(pattern))], length]


@skill("sublists/every-list", _("Write them all"), partial(draw, ALL), MISTAKES)
def every_list(digits: list[str], length: None) -> Exercise:
    items = list(map(int, digits))
    return replace(
        list_all(items),
        ask=_(
            "Write every different list of one or more items that these can make. Order matters."
        ),
        given=in_full([items]),
        slips=partial(listing_slips, items, length),
    )


@skill(
    "sublists/one-length",
    _("Just one length"),
    partial(draw, ONE_LENGTH),
    [ORDER_IGNORED, TWINS, REUSED],
)
def one_length(digits: list[str], length: int) -> Exercise:
    items = list(map(int, digits))
    grown: Lists = [each for each in make_sublists(items) if len(each) <= length]
    lists = by_length(grown)[length]
    starts = groupby(lists, lambda each: each[0])
    return Exercise(
        ask=_(
            "Write every different list of exactly {length} items that these can make. "
            "Order matters.",
            length=length,
        ),
        given=in_full([items]),
        answer=DigitLists(lists, HOW),
        steps=[
            *(
                _("Starting with {first}: {items}", first=first, items=in_full(these))
                for first, these in starts
            ),
            in_all(lists),
        ],
        step_figures=[tree(grown, length)],
        slips=partial(listing_slips, items, length),
    )


@skill(
    "sublists/counting-lists", _("Count them without writing them"), partial(draw, COUNTS), MISTAKES
)
def counting(items: list[str], length: int | None) -> Exercise:
    grown: Lists = [each for each in make_sublists(items) if len(each) <= (length or len(items))]
    lists = by_length(grown)
    if length:
        ask = _(
            "How many different lists of exactly {length} items can these make? Order matters.",
            length=length,
        )
        rule = _("Choose the items, and count the different orders that they can go in.")
        total, steps = len(lists[length]), [rule, counting_step(items, lists[length])]
    else:
        ask = _("How many different lists of one or more items can these make? Order matters.")
        total, steps = len(grown), [counting_step(items, these) for these in lists.values()]
        counts = " + ".join(str(len(these)) for these in lists.values())
        steps.append(_("In all, {sum}", sum=f"{counts} = {total}"))
    return Exercise(
        ask=ask,
        given=in_full([items]),
        answer=Number(total, COUNT._replace(units=[pgettext("typed: unit", "list|lists")])),
        steps=steps,
        step_figures=[tree(grown, length)],
        slips=lambda: {mistake: len(each) for mistake, each in mistaken(items, length).items()},
    )


SKILLS = (every_list, one_length, counting)
