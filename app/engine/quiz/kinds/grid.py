"""A square of numbers, such as a matrix, with a box for each."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import isqrt
from typing import Any, ClassVar, NamedTuple

from app.engine import answers
from app.engine.answers.decimal_comma import padded
from app.engine.answers.typed_words import LETTER
from app.engine.errors import BadInput
from app.engine.formatting import in_full, plain
from app.engine.messages import Text, _, ngettext
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.kinds.lists import NO_THOUSANDS, as_given
from app.engine.quiz.question import Entry
from app.engine.spelling import Spelling

HINT = _("Fill in the grid, or type all its numbers on the line below it, row by row.")


class CheckedBox(NamedTuple):
    given: str
    instead: str | None
    """The right number, where the given one is wrong."""


@dataclass(frozen=True)
class Corrected:
    """A student's grid, with its wrong boxes marked."""

    kind: ClassVar[str] = "corrected"
    alt: Text
    side: int
    cells: tuple[CheckedBox, ...]


@dataclass(frozen=True)
class Grid(AnswerKind):
    numbers: Sequence[Any]
    """Row by row."""

    @property
    def side(self) -> int:
        return isqrt(len(self.numbers))

    @property
    def entry(self) -> Entry:
        return Entry(template="grid", hint=HINT, prints_hint=False, keys="-", side=self.side)

    @property
    def right(self) -> str:
        starts = range(0, len(self.numbers), self.side)
        return in_full([[list(self.numbers[n : n + self.side]) for n in starts]])

    def read(self, typed: str, spelling: Spelling) -> list[Fraction]:
        # 1,5 in a box is a decimal. If two numbers were meant, the count shows it.
        whole, count = not spelling.has_decimal_comma, len(self.numbers)
        rows = answers.groups(typed, spelling, whole=whole, largest=NO_THOUSANDS)
        given = [number for row in rows for number in row]
        if len(given) != count:
            raise BadInput(
                _(
                    "The grid has {count} numbers, and you gave {given}. "
                    "Use either the whole grid or the line.",
                    count=count,
                    given=len(given),
                )
            )
        if len(rows) not in {1, count} and any(len(row) != self.side for row in rows):
            raise BadInput(_("Put {side} numbers in each row.", side=self.side))
        return given

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        given = self.read(typed, spelling)
        # `correction` reads it again, and knows no language's words.
        stored = in_full(given) if LETTER.search(typed) else as_given(typed, spelling, given)
        return Marked(given == list(self.numbers), stored, given)

    def correction(self, given: str) -> Corrected:
        cells = tuple(
            CheckedBox(plain(said), None if said == right else plain(right))
            for said, right in zip(self.read(padded(given), Spelling()), self.numbers, strict=True)
        )
        wrong = sum(cell.instead is not None for cell in cells)
        alt = ngettext(
            "{count} of your {total} entries is wrong.",
            "{count} of your {total} entries are wrong.",
            wrong,
            total=len(cells),
        )
        return Corrected(alt, self.side, cells)
