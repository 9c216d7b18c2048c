"""Answers that are not exact: rounded to a place, or estimated within a range."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from app.engine import answers
from app.engine.answers.numbers import WORK_IT_OUT, ask_if_thousands
from app.engine.errors import BadInput
from app.engine.formatting import Exact, fixed, in_digits, plain, rounded
from app.engine.messages import Math, Text, _, joined
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.kinds.notations import read_amount
from app.engine.quiz.kinds.number import as_fraction
from app.engine.quiz.question import Entry
from app.engine.spelling import Spelling

ROUND_TO = [
    _("Round to the nearest whole number."),
    _("Round to the nearest tenth."),
    _("Round to the nearest hundredth."),
    _("Round to the nearest thousandth."),
]
SCHOOL_PI = Fraction("3.14")


def read_decimal(typed: str, spelling: Spelling, near: Fraction) -> Fraction:
    given = read_amount(typed, spelling, near)
    if answers.is_fraction(typed):
        raise BadInput(WORK_IT_OUT)
    if abs(near) >= 1000:
        ask_if_thousands(typed, spelling)
    return given


@dataclass(frozen=True)
class Rounded(AnswerKind):
    """A result that is rounded to 0 to 3 decimal places. A more exact one is sent back.

    Give it and its slips unrounded. Where rounding is itself the skill, use `Number`.

    >>> Rounded(math.sqrt(50), 1).right
    '7.1'
    """

    exact: Exact | float
    places: int
    also: Sequence[Exact | float] = ()
    """What other fair ways of working give, such as with another value for π."""
    is_signed: bool = False
    """Whether the skill's answers can be negative."""

    def results(self, exact: Exact | float) -> list[Fraction]:
        """List what a value can fairly come to before it is rounded."""
        return [Fraction(exact)]

    @property
    def fair(self) -> list[Fraction]:
        return [*self.results(self.exact), *(Fraction(each) for each in self.also)]

    @property
    def value(self) -> Fraction:
        return rounded(self.fair[0], self.places)

    @property
    def hint(self) -> Text:
        return ROUND_TO[self.places]

    @property
    def entry(self) -> Entry:
        return Entry(hint=self.hint, keys="-." if self.is_signed or self.value < 0 else ".")

    @property
    def right(self) -> Text:
        return self.right_answers[0]

    @property
    def right_answers(self) -> list[Text]:
        return list(dict.fromkeys(fixed(each, self.places) for each in self.fair))

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        given = read_decimal(typed, spelling, self.value)
        right = {rounded(each, self.places) for each in self.fair}
        if (places := len(plain(given).partition(".")[2])) > self.places:
            is_cut_short = any(abs(given - each) * 10**places < 1 for each in self.fair)
            if is_cut_short or rounded(given, self.places) in right:
                raise BadInput(
                    joined([_("That is close. One step is left."), ROUND_TO[self.places]])
                )
        return Marked(given in right, answers.as_given(typed, spelling), given)

    def is_same(self, given: Fraction, slipped: Exact | float) -> bool:
        near = {rounded(each, self.places) for each in self.results(slipped)}
        return rounded(given, self.places) in near

    def accepts(self, slipped: Exact | float) -> bool:
        return any(self.is_same(each, slipped) for each in self.fair)


class TimesPi(Rounded):
    """A multiple of π as a rounded decimal, by 3.14 or by π itself. Give only the multiplier.

    >>> TimesPi(100, 1).right_answers
    ['314.0', '314.2']
    """

    def results(self, exact: Exact | float) -> list[Fraction]:
        return [Fraction(exact) * pi for pi in (SCHOOL_PI, Fraction(math.pi))]

    @property
    def hint(self) -> Text:
        return joined([_("Use {number} for π.", number=plain(SCHOOL_PI)), super().hint])


@dataclass(frozen=True)
class Estimate(AnswerKind):
    """Any number from `low` to `high`. `value` is the one that is shown.

    A slip's value is a number, or a range as (low, high).

    >>> Estimate(40, 35, 45).mark("42.5", Spelling()).is_right
    True
    """

    value: Exact
    low: Exact
    high: Exact
    is_signed: bool = False

    def __post_init__(self) -> None:
        if not self.low <= self.value <= self.high:
            raise ValueError("An estimate must lie in its range.")

    @property
    def entry(self) -> Entry:
        keys = "-." if self.is_signed or self.low < 0 else "."
        return Entry(hint=_("Give an estimate. Any close number is right."), keys=keys)

    @property
    def right(self) -> Math:
        return in_digits(self.value)

    @property
    def leeway(self) -> Text:
        low, high = in_digits(self.low), in_digits(self.high)
        return _("Anything from {low} to {high} is right.", low=low, high=high)

    def read(self, typed: str, spelling: Spelling) -> Fraction:
        return read_decimal(typed, spelling, Fraction(self.value))

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        given = self.read(typed, spelling)
        return Marked(self.low <= given <= self.high, answers.as_given(typed, spelling), given)

    def is_same(self, given: Fraction, slipped: Exact | tuple[Exact, Exact]) -> bool:
        low, high = slipped if isinstance(slipped, tuple) else (slipped, slipped)
        return low <= given <= high

    def accepts(self, slipped: Exact | tuple[Exact, Exact]) -> bool:
        low, high = slipped if isinstance(slipped, tuple) else (slipped, slipped)
        return low <= self.high and self.low <= high


class EstimatedRatio(Estimate):
    """An estimate that may as well be given as a fraction, as a slope may.

    >>> EstimatedRatio(2, 1, 3).mark("15/8", Spelling()).is_right
    True
    """

    @property
    def entry(self) -> Entry:
        return replace(super().entry, keys=f"{super().entry.keys}/")

    def read(self, typed: str, spelling: Spelling) -> Fraction:
        return as_fraction(typed, spelling, ())
