"""Lists as rows of tiles."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, NamedTuple

from app.engine.formatting import clipped, listed, plain
from app.engine.messages import Math, Message, Text, _, pgettext
from app.engine.puzzles.shared.lists import Item
from app.engine.quiz.question import StandIn

MAX_SHOWN = 8
MAX_TILE = 14  # characters

Shown = Item | Message


class TileRow(NamedTuple):
    label: Text
    tiles: tuple[tuple[Text, int], ...]
    """Each item's text, and a number that equal items share."""
    moved: bool = False
    """Whether one move led here from the row above."""
    matches: bool = False
    gap: Text = ""
    """Says how many moves are left out above this row."""


@dataclass(frozen=True)
class Turns(StandIn):
    kind: ClassVar[str] = "turns"
    alt: Text
    rows: tuple[TileRow, ...]


def label(item: Shown) -> Text:
    if isinstance(item, Fraction):
        return Math(clipped(plain(item), MAX_TILE))
    return clipped(item, MAX_TILE) if isinstance(item, str) else item


def tiles(items: Sequence[Shown], known: Sequence[Shown]) -> tuple[tuple[Text, int], ...]:
    """Make a list's tiles. One that is too long loses its middle, since only its ends change."""

    def tile(item: Shown) -> tuple[Text, int]:
        return label(item), known.index(item)

    if len(items) <= MAX_SHOWN:
        return tuple(map(tile, items))
    return (*map(tile, items[: MAX_SHOWN - 3]), ("…", -1), *map(tile, items[-2:]))


def both(first: Sequence[Shown], second: Sequence[Shown]) -> Turns:
    """Draw both lists with no colors, which would give the matching away."""
    lists = {pgettext("list", "First"): first, pgettext("list", "Second"): second}
    return Turns(
        _("First: [{first}]. Second: [{second}].", first=listed(first), second=listed(second)),
        tuple(
            TileRow(name, tuple((label(item), -1) for item in items))
            for name, items in lists.items()
        ),
    )
