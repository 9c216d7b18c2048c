"""Exact numbers with a form of their own: in terms of π, scientific, and repeating decimals."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

from app.engine import answers
from app.engine.answers.numbers import LABEL, MAX_DIGITS
from app.engine.answers.text import tidy
from app.engine.errors import BadInput
from app.engine.formatting import Exact, plain, rounded
from app.engine.messages import Math, _
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.kinds.notations import read_amount
from app.engine.quiz.question import Entry
from app.engine.spelling import Spelling

TIMES = r" ?[×x*·⋅] ?"
WITH_PI = re.compile(
    rf"(?:(?P<before>[\d.,/() ]+?)(?:{TIMES})?)?(?:π|pi)"
    rf"(?:(?:{TIMES})(?P<after>[\d.,]+))?(?: ?/ ?(?P<bottom>[1-9]\d{{0,8}}))?\.?"
)
SCIENTIFIC = re.compile(
    rf"(?:(?P<first>[-+]? ?[\d.,]+) ?(?:e|{TIMES}10 ?\^)|10 ?\^)"
    r" ?\(?(?P<power>[-+]? ?\d{1,2})\)?\.?"
)
RAISED = re.compile("[⁺⁻]?[⁰¹²³⁴-⁹]+")
REPEATING = re.compile(
    r"(?P<sign>-?) ?(?P<whole>\d{0,9})[.,](?P<part>\d{0,40}) ?(?:\((?P<period>\d{1,18})\)|\.\.+|…)"
)


@dataclass(frozen=True)
class InPi(AnswerKind):
    """A multiple of π. Its `value`, and a slip's, is the multiplier.

    >>> InPi(12).mark("12 pi", Spelling()).is_right, InPi(Fraction(32, 3)).right
    (True, '32π/3')
    """

    value: Exact
    entry = Entry(hint=_("Leave π in your answer, like 5π or 5 pi."), keys="./", word_keys=["π"])

    @property
    def right(self) -> Math:
        return in_pi(self.value)

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        if not (found := WITH_PI.fullmatch(re.sub(r"^[a-z]? ?= ?", "", tidy(typed)))):
            raise BadInput(self.entry.hint)
        if found["before"] and found["after"]:
            raise BadInput(_("Work it out first, so that there is one number before π."))
        number = found["before"] or found["after"] or "1"
        bottom = int(found["bottom"] or 1)
        given = read_amount(number, spelling, Fraction(self.value * bottom)) / bottom
        near = [rounded(self.value, places) for places in (1, 2, 3)]
        if given in near and self.value not in near:
            raise BadInput(_("That is close. Give the exact answer, with a fraction."))
        return Marked(given == self.value, in_pi(given), given)


def in_pi(multiplier: Exact) -> Math:
    top, slash, bottom = plain(multiplier).partition("/")
    return Math(f"{'' if top == '1' else top}π{slash}{bottom}")


@dataclass(frozen=True)
class Scientific(AnswerKind):
    """A number in scientific notation. An equal one in any other form is sent back.

    >>> Scientific(320000).right, Scientific(320000).mark("3.2e5", Spelling()).is_right
    ('3.2 × 10^5', True)
    """

    value: Exact
    entry = Entry(
        hint=_("Use scientific notation, like {example}.", example=Math("4.5 × 10^3")),
        keys="-.",
        word_keys=["× 10^"],
    )

    @property
    def right(self) -> Math:
        return in_scientific(self.value)

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        text = RAISED.sub(lambda power: "^" + unicodedata.normalize("NFKC", power[0]), tidy(typed))
        text = re.sub(r"\^\^|\*\*", "^", tidy(LABEL.sub("", text) or text))
        if found := SCIENTIFIC.fullmatch(text):
            first = answers.number(found["first"] or "1", spelling)
            power = int(found["power"].replace(" ", ""))
            given, shown = first * Fraction(10) ** power, f"{plain(first)} × 10^{power}"
            has_form = bool(found["first"]) and 1 <= abs(first) < 10
        elif re.search(r"[\^×x*·e]", text):
            raise BadInput(self.entry.hint)
        else:
            given = read_amount(text, spelling, Fraction(self.value))
            shown, has_form = plain(given), False
        if given == self.value and not has_form:
            raise BadInput(
                _(
                    "That is equal. Now write it in scientific notation, "
                    "with a first number that is at least 1 and less than 10."
                )
            )
        return Marked(given == self.value, Math(shown), given)


def in_scientific(number: Exact) -> Math:
    """Write a number that is not 0 in scientific notation.

    >>> in_scientific(Fraction("-0.00405"))
    '-4.05 × 10^-3'
    """
    size = abs(Fraction(number))
    power = len(str(size.numerator)) - len(str(size.denominator))
    power -= size < Fraction(10) ** power
    return Math(f"{plain(number / Fraction(10) ** power)} × 10^{power}")


@dataclass(frozen=True)
class Repeating(AnswerKind):
    """A decimal that may end or repeat, typed as 0.1666... or 0.1(6). Up to 6 digits may repeat.

    >>> Repeating(Fraction(1, 6)).mark("0.166...", Spelling()).is_right
    True
    """

    value: Exact
    entry = Entry(
        hint=_(
            "Give a decimal. If digits repeat, write them twice and add three dots: {example}",
            example=Math("0.4545…"),
        ),
        keys="-.",
        word_keys=["…"],
    )

    @property
    def right(self) -> Math:
        return repeating(self.value)

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        if found := REPEATING.fullmatch(tidy(typed)):
            part, period = found["part"], found["period"]
            start, period = (part, period) if period else self.split(part)
            size = int(start or 0) + Fraction(int(period), 10 ** len(period) - 1)
            given = int(found["whole"] or 0) + size / 10 ** len(start)
            given = -given if found["sign"] else given
        else:
            given = answers.number(typed, spelling)
            places = len(plain(given).partition(".")[2])
            if answers.is_fraction(typed):
                raise BadInput(self.entry.hint)
            if "/" in plain(self.value) and places > 1 and abs(given - self.value) * 10**places < 1:
                raise BadInput(_("That is close, but it is not exact. Show which digits repeat."))
        return Marked(given == self.value, answers.as_given(typed, spelling), given)

    def split(self, digits: str) -> tuple[str, str]:
        """Find the fewest digits that come first and then repeat, at least twice, to the end."""
        for end in range(1, len(digits)):
            for start in range(end):
                period, tail = digits[start:end], digits[start:]
                if len(tail) >= 2 * len(period) and (period * len(tail)).startswith(tail):
                    return digits[:start], period
        raise BadInput(self.entry.hint)


def repeating(number: Exact) -> Math:
    """Write a decimal, with dots after its repeating digits if it has them.

    >>> repeating(Fraction(1, 6)), repeating(Fraction(-3, 11)), repeating(Fraction(3, 8))
    ('0.1666…', '-0.272727…', '0.375')
    """
    if "/" not in plain(number):
        return plain(number)
    whole, left = divmod(abs(number.numerator), number.denominator)
    digits = ""
    seen: list[int] = []
    while left not in seen and len(seen) < MAX_DIGITS:
        seen.append(left)
        digit, left = divmod(10 * left, number.denominator)
        digits += str(digit)
    period = digits[seen.index(left) :]
    digits += period * (2 if len(period) < 3 else 1)
    return Math(f"{'-' if number < 0 else ''}{whole}.{digits}…")
