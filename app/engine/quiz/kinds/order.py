"""Numbers or short expressions to put in order, by dragging, by taps or by typing."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from app.engine.answers.text import tidy
from app.engine.errors import BadInput
from app.engine.formatting import Exact, signed, with_thousands
from app.engine.messages import Math, Text, _, joined, ngettext
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.kinds.grid import CheckedBox, Corrected
from app.engine.quiz.question import Entry
from app.engine.spelling import Spelling

FEWEST, MOST = 3, 6
BETWEEN = r"[\s,;<>]"
TYPED_AS = {
    "√": r"(?:√|sqrt ?)",
    "π": " ?(?:π|pi)",
    "×": " ?[×x*·] ?",
    "÷": " ?[÷/:] ?",
    "²": r"(?:²|\^2)",
    "³": r"(?:³|\^3)",
    "/": " ?/ ?",
    "%": " ?%",
    ",": "[,. ]?",  # thousands
    ".": "[.,]",
    " ": " ?",
}


def as_tile(number: Exact) -> Math:
    return with_thousands(int(number)) if number >= 1000 and number % 1 == 0 else signed(number)


def spellings(item: str) -> str:
    """Write a regex for the ways to type an item, in either number style."""
    text = re.sub(r"√(\d+)", r"√{\1}", tidy(item))
    signs = {**TYPED_AS, "{": r"\(?", "}": r"\)?"}
    regex = "".join(signs.get(each, re.escape(each)) for each in text)
    return re.sub(r"^(\\-)?0(?=\[\.,\])", r"\1(?:0|(?=\\.))", regex)  # .5 is 0.5


@dataclass(frozen=True, kw_only=True)
class Tiles(Entry):
    """An entry whose items are moved into order."""

    template: str = "order"
    prints_hint: bool = False
    tiles: Sequence[Math]
    sign: str
    """What stands between two of them: < or >."""

    @property
    def alt(self) -> Text:
        return joined(self.tiles, Math(", "))


@dataclass(frozen=True)
class InOrder(AnswerKind):
    """Three to six different amounts, which it shuffles. Its slips are lists of their values.

    >>> from fractions import Fraction
    >>> InOrder({"3/4": Fraction(3, 4), "0.5": Fraction(1, 2), "√2": 2**0.5}).right
    '0.5 < 3/4 < √2'
    >>> InOrder([-3, 2, -8], is_descending=True).mark("2, -3, -8", Spelling()).is_right
    True
    """

    items: Sequence[Exact] | Mapping[str, Exact | float]
    """Numbers, or else each item as math with its value."""
    is_descending: bool = False

    def __post_init__(self) -> None:
        if not FEWEST <= len(set(self.values.values())) == len(self.items) <= MOST:
            raise ValueError(f"give {FEWEST} to {MOST} items with different values")

    @cached_property
    def values(self) -> dict[Math, Exact | float]:
        """The value of each item, in the right order."""
        items = self.items
        pairs = items.items() if isinstance(items, Mapping) else [(as_tile(n), n) for n in items]
        ordered = sorted(pairs, key=lambda pair: pair[1], reverse=self.is_descending)
        return {Math(text): value for text, value in ordered}

    @property
    def sign(self) -> str:
        return ">" if self.is_descending else "<"

    @cached_property
    def entry(self) -> Tiles:
        tiles, rng = sorted(self.values), Random(repr(sorted(self.values)))
        rng.shuffle(tiles)
        while tiles in ([*self.values], [*self.values][::-1]):
            rng.shuffle(tiles)
        hint = _("Drag them, or tap one and then its new place. Or type them in order.")
        return Tiles(hint=hint, tiles=tiles, sign=self.sign)

    @property
    def right(self) -> Math:
        return self.written([*self.values])

    def written(self, items: Sequence[str]) -> Math:
        return Math(f" {self.sign} ".join(items))

    def read(self, typed: str) -> list[Math]:
        text = re.sub(r"^\[|[\].]$", "", tidy(typed))
        if ("<" if self.is_descending else ">") in text:
            greatest = _("Start with the greatest, so that the sign is >.")
            raise BadInput(
                greatest
                if self.is_descending
                else _("Start with the least, so that the sign is <.")
            )
        items = sorted(self.values, key=len, reverse=True)  # or 1 1/2 would be read as 1
        any_item = "|".join(f"({spellings(each)})" for each in items)
        item = re.compile(rf"(?:{any_item})(?:{BETWEEN}+|$)")
        given, at = [], 0
        while found := item.match(text, at):
            given.append(items[(found.lastindex or 1) - 1])
            at = found.end()
        if text[at:] or sorted(given) != sorted(items):
            raise BadInput(
                _("Use each of these once, as it is written: {items}", items=self.entry.alt)
            )
        return given

    def accepts(self, slipped: Sequence[object]) -> bool:
        return [*slipped] == [*self.values.values()]

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        given = self.read(typed)
        return Marked(
            given == [*self.values], self.written(given), [self.values[each] for each in given]
        )

    def is_same(self, given: Sequence[object], slipped: Sequence[object]) -> bool:
        return [*given] == [*slipped]

    def correction(self, given: str) -> Corrected:
        pairs = zip(self.read(given), self.values, strict=True)
        cells = tuple(CheckedBox(said, None if said == right else right) for said, right in pairs)
        wrong = sum(cell.instead is not None for cell in cells)
        alt = ngettext(
            "{count} of the {total} is out of place.",
            "{count} of the {total} are out of place.",
            wrong,
            total=len(cells),
        )
        return Corrected(alt, 1, cells)
