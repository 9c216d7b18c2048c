"""One exact number, in a notation such as a decimal, a fraction or a ratio."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import NamedTuple, Protocol

from app.engine import answers
from app.engine.answers.decimal_comma import without_thousands
from app.engine.answers.numbers import WORK_IT_OUT, ask_if_thousands
from app.engine.answers.text import tidy
from app.engine.answers.typed_words import LETTER, OVER, in_english, pattern, unaccented
from app.engine.answers.units import MONEY, PERCENT, Units
from app.engine.errors import BadInput, NoNumber
from app.engine.formatting import Exact, plain, rounded
from app.engine.messages import Math, Text, _, joined
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.question import Entry, number_buttons
from app.engine.spelling import Spelling

IN_DIGITS = _("Use digits, with no words.")
SIMPLIFY = _("That is equal. Now simplify it.")


def mixed(number: Exact) -> str:
    """Write a number as a mixed one, if it has both a whole and a part.

    >>> mixed(Fraction(7, 4)), mixed(Fraction(3, 4)), mixed(2), mixed(Fraction(-7, 4))
    ('1 3/4', '3/4', '2', '-1 3/4')
    """
    whole, part = divmod(abs(Fraction(number)), 1)
    return f"{int(number)} {part}" if whole and part else str(number)


def keys_for(right: str, keys: str) -> str:
    """Add to some keys any that the right answer can't be typed without."""
    return keys + "".join(key for key in "-./" if key in right and key not in keys)


def as_decimal(typed: str, spelling: Spelling, units: Units) -> Fraction:
    text = unaccented(tidy(typed))
    if "%" in text or (LETTER.search(text) and re.search(pattern([PERCENT], spelling), text)):
        raise BadInput(_("That is a percent. Write it as a decimal."))
    return answers.number(typed, spelling, units=units)


def with_slash(typed: str, spelling: Spelling) -> str:
    return in_english(tidy(typed), OVER, spelling).replace(" over ", "/")


def as_fraction(typed: str, spelling: Spelling, units: Units) -> Fraction:
    return answers.number(with_slash(typed, spelling), spelling, units=units)


def as_mixed(typed: str, spelling: Spelling, units: Units) -> Fraction:
    """Read any number, or a mixed one as it is written in France: 4 + 8/15."""
    text = with_slash(typed, spelling)
    return answers.number(re.sub(r"^(\d+) ?\+ ?(?=\d+ ?/)", r"\1 & ", text), spelling, units=units)


def as_ratio(typed: str, spelling: Spelling, units: Units) -> Fraction:
    return Fraction(*answers.ratio(typed, spelling))


def no_fraction(otherwise: Text) -> Callable[[str, Spelling, Fraction], None]:
    """Make a check that sends a fraction back with this sentence."""

    def check(typed: str, spelling: Spelling, right: Fraction) -> None:
        if answers.is_fraction(typed):
            raise BadInput(otherwise)

    return check


def digits_in(typed: str) -> list[int]:
    return [int(each) for each in re.findall(r"\d+", tidy(typed))]


def check_simplest(typed: str, spelling: Spelling, right: Fraction) -> None:
    if "/" not in with_slash(typed, spelling):
        if right.denominator == 1:
            return
        raise BadInput(_("That is equal. Now write it as a fraction."))
    if digits_in(typed) != [*abs(right).as_integer_ratio()]:
        raise BadInput(SIMPLIFY)


def check_ratio(typed: str, spelling: Spelling, right: Fraction) -> None:
    if answers.ratio(typed, spelling)[1] != right.denominator:
        raise BadInput(SIMPLIFY)


class Reader(Protocol):
    def __call__(self, typed: str, spelling: Spelling, *, units: Units) -> Fraction: ...


class Notation(NamedTuple):
    """How an answer is written, and so how it is asked for and read."""

    hint: Text
    keys: str
    write: Callable[[Fraction], str] = plain
    unit: str = ""
    """The sign that is shown after the answer and its box."""
    units: Units = (MONEY,)
    """The words that a typed answer may have. A bare amount may be taken for money."""
    read: Reader = answers.number
    """Reads the typed text, given those `units`."""
    check_form: Callable[[str, Spelling, Fraction], None] | None = None
    """Where a form is asked for, raises `BadInput` for the right value in any other."""
    prints_hint: bool = True


COUNT = Notation(_("Give one number."), "", units=(), read=partial(answers.number, whole=True))
WHOLE = Notation(
    _("Give a whole number."), "-", read=COUNT.read, check_form=no_fraction(WORK_IT_OUT)
)
INTEGER = WHOLE._replace(hint=_("Give an integer. It may be negative."))
NUMBER = Notation(_("Give a number, like {example}.", example=Math("0.35")), ".")
DECIMAL = Notation(
    _("Give a decimal, like {example}.", example=Math("0.35")),
    ".",
    read=as_decimal,
    check_form=no_fraction(_("That is equal. Now write it as a decimal.")),
)
# The examples are sevenths, which are seldom the answer.
FRACTION = Notation(
    _("Give a fraction, like 2/7. Any equal answer is right."), "/", str, read=as_fraction
)
MIXED = Notation(
    _("Give a mixed number, like 1 2/7, or any equal number."), "/", mixed, read=as_mixed
)
SIMPLEST = Notation(
    _("Give a fraction, like 2/7."), "/", str, read=as_fraction, check_form=check_simplest
)
RATIO = Notation(
    _("Give two whole numbers, like 2:3."),
    ":",
    lambda value: f"{value.numerator}:{value.denominator}",
    read=as_ratio,
    check_form=check_ratio,
)


@dataclass(frozen=True)
class Number(AnswerKind):
    value: Exact
    notation: Notation = WHOLE
    buttons: Sequence[str] = ()
    """The answers to tap, where a question names them all."""

    @property
    def entry(self) -> Entry:
        if self.buttons:
            return Entry(
                hint=_("Tap it, or type it."),
                prints_hint=False,
                buttons=number_buttons(*self.buttons),
            )
        how = self.notation
        keys = keys_for(self.right, how.keys)
        return Entry(hint=how.hint, prints_hint=how.prints_hint, keys=keys, unit=how.unit)

    @property
    def right(self) -> str:
        return Math(self.notation.write(Fraction(self.value)) + self.notation.unit)

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        """Mark an answer. The right value in a form that was not asked for is sent back."""
        text = without_thousands(typed, spelling, Fraction(self.value))
        try:
            given = self.notation.read(text, spelling, units=self.notation.units)
        except NoNumber:
            raise NoNumber(joined([IN_DIGITS, self.notation.hint])) from None
        if abs(Fraction(self.value)) >= 1000:
            ask_if_thousands(typed, spelling)
        if self.notation.check_form and given == self.value:
            self.notation.check_form(text, spelling, given)
        return Marked(given == self.value, answers.as_given(typed, spelling), given)

    def is_same(self, given: Fraction, slipped: Exact) -> bool:
        """Whether an answer is what a mistake gives. A decimal that never ends may be rounded."""
        never_ends = "." in self.notation.keys and "/" in plain(slipped)
        return given == slipped or (never_ends and given in {rounded(slipped, n) for n in (1, 2)})

    def accepts(self, slipped: Exact) -> bool:
        return self.is_same(Fraction(self.value), slipped)
