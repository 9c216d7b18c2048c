"""Shortening texts and values to fit a limit."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain
from types import GetSetDescriptorType
from typing import Any

GAP = "\n...\n"
MAX_PREVIEW = 80
MAX_INT_BITS = 1000
BRACKETS: dict[Any, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "[]"}
SCALARS = (bool, float, complex, range, type(None))
SCALAR_MODULES = {"datetime", "decimal", "fractions"}


def clipped(text: str, limit: int) -> str:
    """Keep the start of a text."""
    return text if len(text) <= limit else text[: max(limit - 3, 0)] + "..."


def without_middle(text: str, limit: int) -> str:
    """Keep the start and the end of some output, which is where an answer usually is."""
    if len(text) <= limit:
        return text
    half = (limit - len(GAP)) // 2
    return text[:half] + GAP + text[-half:] if half > 0 else ""


def preview(value: object) -> str:
    """Make a short repr, in bounded time and without running any of the student's code.

    reprlib won't do: it calls an object's own __repr__, and sorts the whole of a set or a dict.
    """
    text = ""
    try:
        for piece in pieces(value):  # lazy, so a huge or circular value costs no more than a short
            if len(text := text + piece) > MAX_PREVIEW:
                return clipped(text, MAX_PREVIEW)
    except Exception:  # such as a RecursionError, when the student's code is near the limit
        return text + "..."
    return text


def joined(opening: str, items: Iterable[Iterable[str]], closing: str) -> Iterator[str]:
    yield opening
    for position, item in enumerate(items):
        yield from chain([", " if position else ""], item)
    yield closing


def pieces(value: Any) -> Iterable[str]:
    kind = type(value)
    if any(kind is each for each in SCALARS) or kind.__module__ in SCALAR_MODULES:
        return [repr(value)]
    if issubclass(kind, int):
        bits, sign = int.bit_length(value), "-" * int.__lt__(value, 0)
        return [f"<int ≈ {sign}2**{bits - 1}>" if bits > MAX_INT_BITS else int.__repr__(value)]
    if kind is bytes:
        return [repr(value[:MAX_PREVIEW])]
    if issubclass(kind, str):
        return [repr(str.__getitem__(value, slice(MAX_PREVIEW)))]
    if issubclass(kind, dict):
        pairs = (chain(pieces(key), [": "], pieces(item)) for key, item in dict.items(value))
        return joined("{", pairs, "}")
    if base := next((each for each in BRACKETS if issubclass(kind, each)), None):
        brackets, length = BRACKETS[base], base.__len__(value)
        closing = ",)" if base is tuple and length == 1 else brackets[1]
        items = joined(brackets[0], map(pieces, base.__iter__(value)), closing)
        return ["set()"] if brackets == "{}" and not length else items
    # Any other object is shown by its attributes, as in Point(x=1, y=2), or else by its class.
    getter = next((vars(each)["__dict__"] for each in kind.__mro__ if "__dict__" in vars(each)), 0)
    attributes = getter.__get__(value) if isinstance(getter, GetSetDescriptorType) else {}
    if not attributes or kind.__module__ == "_io":
        return [f"<{kind.__name__}>"]
    named = (chain([f"{name}="], pieces(item)) for name, item in attributes.items())
    return joined(f"{kind.__name__}(", named, ")")
