"""The lists as a tree, in which each grows from a shorter one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from app.engine.formatting import in_full
from app.engine.messages import Math, Text, _, joined, ngettext
from app.engine.puzzles.shared.lists import Item, show_items
from app.engine.quiz.figures.counts import Bars
from app.engine.quiz.question import Figure

MAX_LEAVES = 24
MAX_LABEL_LENGTH = 16


class Branch(NamedTuple):
    label: Text
    length: int
    row: float
    parent_row: float | None


@dataclass(frozen=True)
class Tree:
    kind: ClassVar[str] = "tree"
    alt: Text
    nodes: tuple[Branch, ...]
    counts: dict[int, int]
    """Of each length."""
    marked: int | None
    """The one length that was asked about."""

    def widest(self, length: int) -> int:
        """The most characters in the label of a list of this length."""
        return max(len(str(node.label)) for node in self.nodes if node.length == length)


def of_length(length: int) -> Text:
    return ngettext("{count} item", "{count} items", length)


def tree(lists: Sequence[list[Item]], marked: int | None) -> Figure:
    """Draw the lists, in the worksheet's order, as a tree. With too many, show their counts."""
    counts = Counter(map(len, lists))
    leaves = [each for each in lists if len(each) == len(lists[-1])]
    if len(leaves) > MAX_LEAVES or max(len(in_full(leaf)) for leaf in leaves) > MAX_LABEL_LENGTH:
        bars = {of_length(length): count for length, count in counts.items()}
        return Bars(_("Lists of each length"), bars, of_length(marked) if marked else None)

    def row(start: list[Item]) -> float:
        below = [n for n, leaf in enumerate(leaves) if leaf[: len(start)] == start]
        return (below[0] + below[-1]) / 2

    nodes = tuple(
        Branch(show_items(each), len(each), row(each), row(each[:-1]) if each[1:] else None)
        for each in lists
    )
    sizes = joined(
        (
            _("{lists} of length {length}", lists=count, length=length)
            for length, count in counts.items()
        ),
        Math(", "),
    )
    alt = _(
        "A tree in which each list branches into those with one more item: {sizes}.", sizes=sizes
    )
    return Tree(alt, nodes, dict(counts), marked)
