"""Putting items in groups, and taking them out of nested lists."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> defaultdict[Key, list[Item]]:
    """Group items by a key, in the order that they come. A missing key has an empty group."""
    groups: defaultdict[Key, list[Item]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def flattened(value: Any) -> list[Any]:
    """List all that is in some nested lists.

    >>> flattened([[1, 2], [3]]), flattened(4)
    ([1, 2, 3], [4])
    """
    return [n for each in value for n in flattened(each)] if isinstance(value, list) else [value]
