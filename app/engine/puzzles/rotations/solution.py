"""The second list, turn by turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from app.engine.formatting import clipped, counted, in_full, listed
from app.engine.puzzles.rotations.worksheet import check_cyclic_equality
from app.engine.puzzles.shared.lists import Item
from app.engine.workbench import Solution

NO_ROTATION = "no rotation"
MAX_SHOWN = 8
MAX_TILE = 14  # characters


class Row(NamedTuple):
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
    rows: tuple[Row, ...]


def fewest_moves(first: Sequence[Item], second: Sequence[Item]) -> int | None:
    # Two long lists can take half a million comparisons, which is slow for fractions.
    codes = {item: code for code, item in enumerate([*first, *second])}
    moves = check_cyclic_equality([codes[each] for each in first], [codes[each] for each in second])
    return None if moves is False else moves


def turned(items: Sequence[Item], moves: int) -> list[Item]:
    return [*items[moves:], *items[:moves]]


def tiles(items: Sequence[Item], known: Sequence[Item]) -> tuple[tuple[str, int], ...]:
    """Make a list's tiles. One that is too long loses its middle, since only its ends change."""

    def tile(item: Item) -> tuple[str, int]:
        return clipped(in_full([item]), MAX_TILE), known.index(item)

    if len(items) <= MAX_SHOWN:
        return tuple(map(tile, items))
    return (*map(tile, items[: MAX_SHOWN - 3]), ("…", -1), *map(tile, items[-2:]))


def both(first: Sequence[Item], second: Sequence[Item]) -> Turns:
    """Picture both lists with no colors, which would give the matching away."""
    lists = {"First": first, "Second": second}
    return Turns(
        " ".join(f"{name}: [{in_full(items)}]." for name, items in lists.items()),
        tuple(
            Row(name, tuple((in_full([item]), -1) for item in items))
            for name, items in lists.items()
        ),
    )


def how_split(first: Sequence[Item], second: Sequence[Item]) -> list[str]:
    """Point out an item of several words that only one list has, since it may lack its commas."""
    shared = set(first) & set(second)
    wordy = [each for each in [*first, *second] if " " in str(each) and each not in shared]
    return [
        f"“{each}” was read as one item. If it is more than one, put commas between them."
        for each in wordy[:1]
    ]


def solve(first: Sequence[Item], second: Sequence[Item]) -> Solution:
    moves = fewest_moves(first, second)
    answer = NO_ROTATION if moves is None else counted(moves, "move")
    last = moves or 0
    if moves is None and len(first) == len(second):
        last = len(second) - 1
    shown = [*range(min(last, MAX_SHOWN - 1)), last]

    known = [*dict.fromkeys([*first, *second])]
    steps, rows = [f"The goal is [{listed(first)}]."], [Row("Goal", tiles(first, known))]
    if moves is None:
        steps[:0] = how_split(first, second)
    for turn in shown:
        items, after = turned(second, turn), counted(turn, "move")
        skipped = turn - (MAX_SHOWN - 1)
        gap = f"{counted(skipped, 'move')} not shown" if skipped > 0 else ""
        if gap:
            steps.append(f"There is no match in the next {counted(skipped, 'move')}.")
        steps.append(f"{f'After {after}' if turn else 'At the start'}: [{listed(items)}]")
        label = after if turn else "Start"
        rows.append(Row(label, tiles(items, known), turn - 1 in shown, turn == moves, gap))
    if moves is not None:
        steps.append(f"That is the first match, after {answer}.")
    elif len(first) == len(second):
        steps.append(f"None matched, and one more move is back at the start, so there is {answer}.")
    else:
        steps.append(f"The lists differ in length, so there is {answer}.")
    alt = f"The second list, turning one item at a time below the goal. {steps[-1]}"
    return Solution(answer, tuple(steps), (Turns(alt, tuple(rows)),))
