"""Numbers in an answer that is typed in words, such as 3.5 km or $1,000."""

import re
from collections.abc import Sequence
from fractions import Fraction

from app.engine.answers.decimal_comma import UNCLEAR, as_given, decimal_mark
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
    return any(found["mark"] != "'" for found in UNCLEAR.finditer(text))


def may_be_thousands(answer: Fraction, tolerance: Fraction = Fraction()) -> bool:
    """Whether a question with this answer leaves 1.500 unclear, though it looks like a decimal.

    What was typed has no say in it, or to be asked would tell a student that they were near.
    """
    return (answer.denominator == 1 and not tolerance) or abs(answer) + tolerance >= 1000


def ask_if_unclear(
    typed: str, spelling: Spelling, answers: Sequence[str], style: NumberStyle
) -> None:
    """Ask what 1.500 or 1,500 means, if what it means elsewhere suits a question's answers."""
    if not (unclear := UNCLEAR.search(typed)):
        return
    numerals = filter(None, (numeral(each, style) for each in answers))
    sizes = [may_be_thousands(value_of(each)) for each in numerals]
    if unclear["mark"] == decimal_mark(spelling):
        is_asked = any(sizes)
    elif unclear["mark"] == ",":
        is_asked = not all(sizes)
    else:
        is_asked = any(re.match(r"[-$€£ ]*\d", each) for each in answers)
    if is_asked:
        raise two_things(unclear[0], spelling)


def value_of(number: re.Match[str]) -> Fraction:
    return Fraction(f"0{number['whole'].replace(',', '')}.{number['part'] or 0}")


def numeral(text: str, style: NumberStyle) -> re.Match[str] | None:
    """Split a number from what stands around it. Only one like 1.500 depends on the style."""
    text = SPACE_IN_NUMBER.sub("", text)
    if style is NumberStyle.COMMA or not depends_on_style(text):
        text = UNCLEAR.sub(lambda found: found[0].replace(".", ""), text)
        text = as_given(text, Spelling(NumberStyle.COMMA))
    return NUMERAL.fullmatch(text)


def is_same_number(typed: str, answer: str, styles: Styles = POINTS) -> bool:
    """Whether two texts spell one decimal. A zero that the teacher wrote counts, except in cents.

    >>> is_same_number(".450", "0.45"), is_same_number("29.6", "29.60"), is_same_number("7", "007")
    (True, False, False)
    """
    unclear = UNCLEAR.search(typed)
    if unclear and unclear["mark"] == "." and styles[0] is NumberStyle.COMMA:
        return False  # so that it is asked about
    given, wanted = numeral(typed.removesuffix("."), styles[0]), numeral(answer, styles[1])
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
