"""The lists that workbenches take, and their limits."""

from fractions import Fraction
from typing import TypeVar

from app.engine import answers
from app.engine.errors import BadInput
from app.engine.spelling import Spelling

MAX_ITEMS = 1000
MAX_ITEM = 24
MAX_LIST_TEXT = 30_000  # room for the most items at their longest

Item = Fraction | str
Member = TypeVar("Member")


def short_enough(typed: str, most: int) -> str:
    if len(typed) > MAX_LIST_TEXT:
        raise BadInput(f"A list can have up to {most:,} items, in {MAX_LIST_TEXT:,} characters.")
    return typed


def few_enough(items: list[Member], most: int) -> list[Member]:
    if not items:
        raise BadInput("Put at least one item in the list.")
    if len(items) > most:
        raise BadInput(f"A list can have up to {most:,} items here. That one has {len(items):,}.")
    return items


def read_numbers(typed: str, spelling: Spelling, *, whole: bool = False) -> list[Fraction]:
    text = short_enough(typed, MAX_ITEMS)
    numbers = answers.number_list(text, spelling, whole=whole, longest=MAX_LIST_TEXT)
    if whole and any(number.denominator != 1 for number in numbers):
        raise BadInput("Use only whole numbers, with no fraction or decimal part.")
    return few_enough(numbers, MAX_ITEMS)


def read_items(typed: str, spelling: Spelling, *, most: int = MAX_ITEMS) -> list[Item]:
    items = answers.item_list(short_enough(typed, most), spelling, longest=MAX_LIST_TEXT)
    if any(isinstance(item, str) and len(item) > MAX_ITEM for item in items):
        raise BadInput(f"An item can have up to {MAX_ITEM} characters. Put commas between items.")
    return few_enough(items, most)
