"""Numbers in an answer that is typed in words, such as 3.5 km or $1,000."""

import re
from collections.abc import Iterable

from app.engine.answers.decimal_comma import MARKED, UNCLEAR_POINT, as_given
from app.engine.answers.numbers import two_things
from app.engine.number_style import NumberStyle
from app.engine.spelling import Spelling

NUMERAL = re.compile(
    r"(?P<before>[-$€£]*)(?=\.?\d)(?P<whole>[1-9]\d{0,2}(?:,\d{3})+|\d*)"
    r"(?:\.(?P<part>\d+))?(?P<after>[^\d.]*)"
)
SPACE_IN_NUMBER = re.compile(r"(?<=\d) (?=\d{3}(?!\d))")

Styles = tuple[NumberStyle, NumberStyle]
"""The student's number style, and then the teacher's."""
POINTS = NumberStyle.POINT, NumberStyle.POINT


def depends_on_style(text: str) -> bool:
    """Whether a text has a number such as 1,500 or 1.500."""
    return any(UNCLEAR_POINT.fullmatch(run.replace(",", ".")) for run in MARKED.findall(text))


def ask_if_unclear(typed: str, answers: Iterable[str]) -> None:
    """Ask what 1.500 means to a student who writes a decimal comma, if a number is wanted."""
    unclear = next(filter(UNCLEAR_POINT.fullmatch, MARKED.findall(typed)), None)
    if unclear and any(re.match(r"[-$€£ ]*\d", each) for each in answers):
        raise two_things(unclear, whole=False)


def numeral(text: str, style: NumberStyle) -> re.Match[str] | None:
    """Split a number from what stands around it, unless it could mean two things."""
    if style is NumberStyle.COMMA:
        if any(map(UNCLEAR_POINT.fullmatch, MARKED.findall(text))):
            return None
        text = as_given(SPACE_IN_NUMBER.sub("", text), Spelling(style))
    return NUMERAL.fullmatch(text)


def is_same_number(typed: str, answer: str, styles: Styles = POINTS) -> bool:
    """Whether two texts spell one decimal. A zero that the teacher wrote counts, except in cents.

    >>> is_same_number(".450", "0.45"), is_same_number("29.6", "29.60"), is_same_number("7", "007")
    (True, False, False)
    """
    given = numeral(typed.removesuffix("."), styles[0])
    wanted = numeral(answer, styles[1] if depends_on_style(answer) else NumberStyle.COMMA)
    if not (given and wanted):
        return False
    keeps_zeros = (wanted["part"] or "").endswith("0") and not re.search("[$€£]", answer)

    def digits(number: re.Match[str]) -> tuple[str, ...]:
        before, whole, part, after = number.groups("")
        return (
            before,
            whole.replace(",", "") or "0",
            part if keeps_zeros else part.rstrip("0"),
            after,
        )

    return digits(given) == digits(wanted)
