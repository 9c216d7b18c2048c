"""Several numbers in any order, and several groups of them."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from app.engine import answers
from app.engine.answers.lists import one_or_more_wholes
from app.engine.answers.text import tidy
from app.engine.errors import BadInput
from app.engine.formatting import Exact, in_full, plain
from app.engine.messages import Math, Text, _, joined, ngettext, pgettext
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.kinds.number import keys_for
from app.engine.quiz.kinds.parsed import Parsed
from app.engine.quiz.question import Button, Entry
from app.engine.spelling import Spelling

NO_THOUSANDS = 999
"""The `largest` of an answer whose numbers have up to three digits, where 1,200 is two numbers."""
RUN_TOGETHER = re.compile(r"-?\d+(?: ?/ ?\d+|\.\d*[1-9])")
"""1/7 or 1.7, which is likelier to be two numbers than one, where whole ones are asked for."""
NONE = Button("none", pgettext("answer: no numbers", "none"))


def as_given(typed: str, spelling: Spelling, meant: Iterable[Any]) -> str:
    """Write a list as it is stored. It is written afresh if 1,2 could later be taken for 1.2."""
    given = answers.as_given(typed, spelling)
    return in_full(meant) if re.search(r"\d,\d", given) else given


class NumberSet(Parsed):
    def mark(self, typed: str, spelling: Spelling) -> Marked:
        marked = super().mark(typed, spelling)
        return marked._replace(given=as_given(typed, spelling, sorted(marked.value)))


def number_set(
    numbers: Sequence[Exact], line: Entry, whole: bool, write: Callable[[Exact], str] = plain
) -> Parsed:
    """Ask for some numbers in any order. One that is given twice counts once."""

    def read(typed: str, spelling: Spelling) -> set[Fraction]:
        if whole and RUN_TOGETHER.fullmatch(tidy(typed)):
            raise one_or_more_wholes(typed.strip())
        return set(answers.number_list(typed, spelling, whole=whole, largest=NO_THOUSANDS))

    return NumberSet(Math(", ".join(map(write, numbers))) or NONE.label, line, read, [set(numbers)])


@dataclass(frozen=True)
class Groups(AnswerKind):
    """Groups of numbers. They may come in any order, and so may the numbers in each."""

    groups: Sequence[list[Any]]
    hint: Text

    @property
    def numbers(self) -> list[Any]:
        return [number for group in self.groups for number in group]

    @property
    def entry(self) -> Entry:
        are_digits = all(number >= 0 and number.denominator == 1 for number in self.numbers)
        return Entry(hint=self.hint, keys=",;[]" if are_digits else "-.,;[]")

    @property
    def right(self) -> Text:
        return in_full(self.groups)

    def read(self, typed: str, spelling: Spelling) -> list[list[Fraction]]:
        """Read some groups. A bare run of numbers is ambiguous, and refused."""
        whole = all(number.denominator == 1 for number in self.numbers)
        largest = NO_THOUSANDS if max(self.numbers) <= NO_THOUSANDS else 9999
        given = answers.groups(typed, spelling, whole=whole, largest=largest)
        # With a decimal comma, 1; 2 is as likely to be one group as two.
        are_single = spelling.has_decimal_comma and all(len(each) == 1 for each in given)
        if (len(given) == 1 or are_single) and not set(typed) & set("[({"):
            raise BadInput(self.hint)
        return given

    def in_order(self, groups: Iterable[list[Any]]) -> list[list[Any]]:
        """Sort groups, so that two ways of writing the same ones are equal."""
        return sorted(map(sorted, groups))

    def is_same(self, given: Any, slipped: Any) -> bool:
        return self.in_order(given) == self.in_order(slipped)

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        given = self.read(typed, spelling)
        return Marked(self.is_same(given, self.groups), as_given(typed, spelling, given), given)


@dataclass(frozen=True)
class NumberRow(AnswerKind):
    """A few numbers in a fixed order, such as a pattern's next terms. A slip's value is a list.

    >>> NumberRow([8, 16, 32]).mark("8 16 32", Spelling()).is_right
    True
    """

    value: Sequence[Exact]
    write: Callable[[Exact], str] = plain
    keys: str = ""
    """What any of the skill's answers may need, of "-./"."""

    @property
    def entry(self) -> Entry:
        count = len(self.value)
        hint = ngettext("Give {count} number.", "Give {count} numbers, in order.", count)
        return Entry(hint=hint, keys=keys_for(self.right, self.keys) + ",")

    @property
    def right(self) -> Math:
        return Math(", ".join(map(self.write, self.value)))

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        whole = all(each.denominator == 1 for each in self.value)
        most = max(abs(int(each)) for each in self.value)
        largest = NO_THOUSANDS if most <= NO_THOUSANDS else 10 * most
        given = answers.number_list(typed, spelling, whole=whole, largest=largest)
        if len(given) != len(self.value):
            between = spelling.either(
                _("Put a comma and a space between them."), _("Put a semicolon between them.")
            )
            raise BadInput(joined([self.entry.hint, between]))
        return Marked(self.accepts(given), as_given(typed, spelling, given), given)

    def is_same(self, given: Sequence[Exact], slipped: Sequence[Exact]) -> bool:
        return list(given) == list(slipped)

    def accepts(self, slipped: Sequence[Exact]) -> bool:
        return self.is_same(self.value, slipped)
