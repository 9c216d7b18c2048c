"""The lists that workbenches take: their limits, and how they are read and written."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, TypeVar

from app.engine import answers
from app.engine.errors import BadInput
from app.engine.formatting import Exact, in_full, plain, with_thousands
from app.engine.messages import Math, Text, _, joined
from app.engine.spelling import Spelling

MAX_ITEMS = 1000
MAX_ITEM = 24
MAX_LIST_TEXT = 30_000  # room for the most items at their longest

SOME_ITEMS = Math("a, b, 7")

Item = Fraction | str
Member = TypeVar("Member")


def short_enough(typed: str, most: int) -> str:
    if len(typed) > MAX_LIST_TEXT:
        raise BadInput(
            _(
                "A list can have up to {most} items, in {longest} characters.",
                most=with_thousands(most),
                longest=with_thousands(MAX_LIST_TEXT),
            )
        )
    return typed


def few_enough(items: list[Member], most: int) -> list[Member]:
    if not items:
        raise BadInput(_("Put at least one item in the list."))
    if len(items) > most:
        raise BadInput(
            _(
                "A list can have up to {most} items here. That one has {given}.",
                most=with_thousands(most),
                given=with_thousands(len(items)),
            )
        )
    return items


def read_numbers(typed: str, spelling: Spelling, *, whole: bool = False) -> list[Fraction]:
    text = short_enough(typed, MAX_ITEMS)
    numbers = answers.number_list(text, spelling, whole=whole, longest=MAX_LIST_TEXT)
    if whole and any(number.denominator != 1 for number in numbers):
        raise BadInput(_("Use only whole numbers, with no fraction or decimal part."))
    return few_enough(numbers, MAX_ITEMS)


def read_items(typed: str, spelling: Spelling, *, most: int = MAX_ITEMS) -> list[Item]:
    items = answers.item_list(short_enough(typed, most), spelling, longest=MAX_LIST_TEXT)
    if any(isinstance(item, str) and len(item) > MAX_ITEM for item in items):
        raise BadInput(
            _(
                "An item can have up to {most} characters. Separate the items, like {example}.",
                most=MAX_ITEM,
                example=SOME_ITEMS,
            )
        )
    return few_enough(items, most)


def items_hint(most: int) -> Text:
    return _(
        "Up to {most} words or numbers, like {example}. Capitals matter.",
        most=with_thousands(most),
        example=SOME_ITEMS,
    )


def write_number(number: Exact) -> Math:
    """Write a number so that it can be typed: as a fraction, if its decimal is too long."""
    decimal = plain(number)
    return decimal if sum(map(str.isdigit, decimal)) <= answers.MAX_DIGITS else Math(number)


def show_items(items: Sequence[Any]) -> Text:
    """Write items and lists of them as `in_full` does, but keep a word like v1.2 from restyling."""
    flat = (item for each in items for item in (each if isinstance(each, list) else [each]))
    if not any(isinstance(item, str) and ("." in item or "," in item) for item in flat):
        return in_full(items)

    def shown(item: Any) -> Text:
        if isinstance(item, list):
            return joined(["[", show_items(item), "]"], "")
        return item if isinstance(item, str) else plain(item)

    return joined(map(shown, items), Math(", "))


def write_items(items: Iterable[Item]) -> Text:
    """Write a list so that it can be typed. Only its numbers and separators have a style.

    >>> print(write_items([Fraction(1, 2), "dog", "v1.2"]))
    0.5, dog, "v1.2"
    """

    def written(item: Item) -> str:
        if not isinstance(item, str):
            return write_number(item)
        quote = "" if item.isalnum() else "'" if '"' in item else '"'
        return quote + item + quote

    return joined(map(written, items), Math(", "))
