"""Lists as rows of tiles."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from app.engine.formatting import clipped, in_full
from app.engine.puzzles.shared.lists import Item

MAX_SHOWN = 8
MAX_TILE = 14  # characters


class TileRow(NamedTuple):
    label: str
    tiles: tuple[tuple[str, int], ...]
    """Each item's text, and a number that equal items share."""
    moved: bool = False
    """Whether one move led here from the row above."""
    matches: bool = False
    gap: str = ""
    """Says how many moves are left out above this row."""


@dataclass(frozen=True)
class Turns:
    kind: ClassVar[str] = "turns"
    alt: str
    rows: tuple[TileRow, ...]


def tiles(items: Sequence[Item], known: Sequence[Item]) -> tuple[tuple[str, int], ...]:
    """Make a list's tiles. One that is too long loses its middle, since only its ends change."""

    def tile(item: Item) -> tuple[str, int]:
        return clipped(in_full([item]), MAX_TILE), known.index(item)

    if len(items) <= MAX_SHOWN:
        return tuple(map(tile, items))
    return (*map(tile, items[: MAX_SHOWN - 3]), ("…", -1), *map(tile, items[-2:]))


def both(first: Sequence[Item], second: Sequence[Item]) -> Turns:
    """Draw both lists with no colors, which would give the matching away."""
    lists = {"First": first, "Second": second}
    return Turns(
        " ".join(f"{name}: [{in_full(items)}]." for name, items in lists.items()),
        tuple(
            TileRow(name, tuple((in_full([item]), -1) for item in items))
            for name, items in lists.items()
        ),
    )
