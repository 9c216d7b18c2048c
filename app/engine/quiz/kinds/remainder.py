"""A quotient with a remainder."""

import re
from dataclasses import dataclass

from app.engine import answers
from app.engine.answers.text import tidy
from app.engine.answers.typed_words import LETTER, pattern, unaccented
from app.engine.errors import BadInput
from app.engine.formatting import in_digits
from app.engine.messages import Math, Text, _, pgettext
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.question import Entry
from app.engine.spelling import Spelling

REMAINDER = pgettext(
    "typed: between a quotient and its remainder",
    "r|rem|remainder|remainder of|with remainder|with a remainder of|and a remainder of",
)


def with_remainder(quotient: int, remainder: int) -> Text:
    """Write the result of a division.

    >>> print(with_remainder(7, 2), "|", with_remainder(7, 0))
    7 R 2 | 7
    """
    if not remainder:
        return in_digits(quotient)
    return _("{quotient} R {remainder}", quotient=in_digits(quotient), remainder=remainder)


@dataclass(frozen=True)
class Remainder(AnswerKind):
    """The result of a division. Its `value`, and a slip's, is (quotient, remainder).

    >>> Remainder(23, 3).mark("7r2", Spelling()).is_right
    True
    """

    dividend: int
    divisor: int
    entry = Entry(
        hint=_(
            "Give the quotient and any remainder, like {example}.", example=with_remainder(5, 1)
        ),
        keys="",
        word_keys=[pgettext("key: remainder", "R")],
        writes=lambda given: with_remainder(*map(int, given.split(" R "))),
    )

    @property
    def value(self) -> tuple[int, int]:
        return divmod(self.dividend, self.divisor)

    @property
    def right(self) -> Text:
        return with_remainder(*self.value)

    def too_large(self, given: tuple[int, int]) -> bool:
        """Test for the slip of a remainder that still holds the divisor."""
        quotient, remainder = given
        return remainder >= self.divisor and quotient * self.divisor + remainder == self.dividend

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        parts = [text := tidy(typed)]
        if LETTER.search(text):
            between = rf"(?<=\d),? ?\(?{pattern([REMAINDER], spelling)}[.:= ]*(?=\d)"
            parts = re.split(between, unaccented(text).removesuffix(")"))
        try:
            numbers = [answers.whole_number(each, spelling) for each in parts]
        except BadInput:
            raise BadInput(self.entry.hint) from None
        if len(numbers) > 2:
            raise BadInput(self.entry.hint)
        given = numbers[0], sum(numbers[1:])
        return Marked(given == self.value, Math(f"{given[0]} R {given[1]}"), given)
