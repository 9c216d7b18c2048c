"""Reading one number, exactly."""

import re
from fractions import Fraction

from app.engine.answers.decimal_comma import (
    COMMA_THOUSANDS,
    UNCLEAR,
    decimal_mark,
    padded,
    with_commas,
)
from app.engine.answers.text import tidy
from app.engine.answers.typed_words import (
    TO,
    WHOLES,
    in_english,
    is_nothing,
    pattern,
    says,
    unaccented,
    without_lead_in,
)
from app.engine.answers.units import PERCENT, Units, without_unit
from app.engine.errors import BadInput, NoNumber
from app.engine.formatting import plain
from app.engine.messages import Math, _, any_of, pgettext
from app.engine.spelling import Spelling

MAX_DIGITS = 18
WORK_IT_OUT = _("Work it out first, and type just the result.")
EITHER = _("{typed} could mean two things. Write {whole} or {decimal}.")
ZERO_OR_NEVER = pgettext(
    "typed: could mean 0 moves, or impossible",
    "none|nothing|no move|no moves|no turn|no turns|none needed|nothing needed"
    "|no move needed|no moves needed|no turn needed|no turns needed",
)

UNKNOWN = "x[0-2₀-₂]?"
LABEL = re.compile(rf"^(?:{UNKNOWN}|π|pi|[msy])? ?[=≈] ?| ?[=≈] ?(?:x|π|pi)$")
IN_PARENTHESES = re.compile(r"[({] ?(.*?) ?[)}]")
THOUSANDS_OVER = re.compile(r"[1-9]\d{0,2} \d{3} ?/.*")
"""1 500/3, whose top may be 1500."""
MILLIONS = re.compile(r"[1-9]\d{0,2}'\d{3}[.,]\d{3}")
"""1'500,000, which is a million and a half in Mexico, and 1500 in Switzerland."""
SIGNED = re.compile(r"(?P<sign>[-+]?) ?(?P<size>.*)", re.DOTALL)
FRACTION = re.compile(r"(?:(?P<whole>\d+) (?:and |& )?)?(?P<top>\d+) ?/ ?(?P<bottom>\d+)\.?")
SPELLINGS = [
    re.compile(each)
    for each in (
        r"(?P<whole>\d+)\.?",
        r"(?P<whole>\d*)[.,](?P<part>\d+)",
        r"(?P<whole>\d*)\.(?P<part>\d+)\.",  # at the end of a sentence
        r"(?P<whole>0*[1-9]\d{0,2}(?:,\d{3})+)(?:\.(?P<part>\d*))?",
        r"(?P<whole>0*[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(?P<part>\d*))?",  # 1,00,000 in India
        r"(?P<whole>0*[1-9]\d{0,2}(?:[ ']\d{3})+)(?:[.,](?P<part>\d+))?",
        r"(?P<whole>0*[1-9]\d{0,2}(?:\.\d{3})+),(?P<part>\d+)",
        r"(?P<whole>0*[1-9]\d{0,2}(?:\.\d{3}){2,})",
    )
]
SUM = re.compile(r"[\d)] ?(?:[-+*×x÷^]|\*\*) ?[-\d(]|√|sqrt")


def number(typed: str, spelling: Spelling, *, whole: bool = False, units: Units = ()) -> Fraction:
    """Read any number. `whole` says that a whole one is expected, which settles what 1,024 means.

    >>> number("0,35", Spelling()), number("1,024", Spelling(), whole=True)
    (Fraction(7, 20), Fraction(1024, 1))
    """
    text = without_unit(without_lead_in(tidy(typed), spelling), units, spelling)
    return parse(in_english(text, WHOLES, spelling) if "/" in text else text, spelling, whole=whole)


def whole_number(typed: str, spelling: Spelling, *, units: Units = ()) -> int:
    """Read a whole number, and refuse a fraction.

    >>> whole_number("= 033.0", Spelling())
    33
    """
    value = number(typed, spelling, whole=True, units=units)
    if value.denominator != 1 or is_fraction(typed):
        raise BadInput(_("Type a whole number, with no fraction or decimal part."))
    return int(value)


def ask_if_thousands(typed: str, spelling: Spelling) -> None:
    """Ask about a decimal such as 1.500, where thousands could as well be the answer."""
    text = re.sub(r"(?<=\d) (?=\d{3}[.,])", "", tidy(typed))  # 1 234,567 is clear
    if (found := UNCLEAR.search(text)) and found["mark"] == decimal_mark(spelling):
        raise two_things(found[0], spelling)


def is_fraction(typed: str) -> bool:
    """Whether a number is written with a fraction in it.

    >>> is_fraction("33/100"), is_fraction("1½"), is_fraction("0.33")
    (True, True, False)
    """
    return "/" in tidy(typed)


def count_or_none(typed: str, spelling: Spelling, *, units: Units = ()) -> Fraction | None:
    """Read a count, or return None for "impossible", "no rotation", False and -1.

    >>> count_or_none("3", Spelling()), count_or_none("Impossible", Spelling())
    (Fraction(3, 1), None)
    """
    text = tidy(typed)
    if not re.search(r"\d", text) and says(text, ZERO_OR_NEVER, spelling):
        raise BadInput(_("That could mean two things. Type 0 if none are needed, or impossible."))
    if is_nothing(text, spelling):
        return None
    count = number(typed, spelling, whole=True, units=units)
    return None if count == -1 else count


def parse(text: str, spelling: Spelling, *, whole: bool) -> Fraction:
    """Read the number in tidy text, which may have a label or parentheses, as in x = (-4)."""
    text = LABEL.sub("", text)
    enclosed = IN_PARENTHESES.fullmatch(text)
    could_be_point = "," in text and not spelling.has_decimal_comma  # as (1,2) is
    signed = SIGNED.fullmatch(enclosed[1] if enclosed and not could_be_point else text)
    assert signed, "every part of the pattern is optional"
    size = magnitude(signed["size"], spelling, whole=whole)
    return -size if signed["sign"] == "-" else size


def magnitude(text: str, spelling: Spelling, *, whole: bool) -> Fraction:
    if fraction := FRACTION.fullmatch(text):
        return fraction_of(fraction)
    if spelling.has_decimal_comma:
        text = with_commas(text)
    if spelling.has_decimal_comma or "," not in text:
        text = re.sub(r"(?<=\d)\.$", "", text)  # the end of a sentence
    if unclear := UNCLEAR.fullmatch(text):
        is_decimal = unclear["mark"] == decimal_mark(spelling)
        if whole and not (is_decimal or spelling.has_decimal_comma):
            return decimal(text)
        if whole or not is_decimal:
            raise two_things(text, spelling, whole=whole)
    if MILLIONS.fullmatch(text):
        raise two_things(text, spelling, whole=whole)
    if COMMA_THOUSANDS.fullmatch(text) and text.count(",") > 1:
        return decimal(text)
    for each in SPELLINGS:
        if match := each.fullmatch(text):
            return decimal(match["whole"], match.groupdict().get("part") or "")
    raise why_no_number(text, spelling, whole=whole)


def fraction_of(found: re.Match[str]) -> Fraction:
    whole, top, bottom = (decimal(each) for each in found.groups("0"))
    if not bottom:
        raise BadInput(_("A fraction can't have 0 on the bottom."))
    value = whole + top / bottom
    if THOUSANDS_OVER.fullmatch(found[0]) and not 100 <= top < bottom:
        joined = found[0].replace(" ", "")
        raise BadInput(EITHER.format(typed=found[0], whole=joined, decimal=str(value)))
    return value


def two_things(text: str, spelling: Spelling, *, whole: bool = False) -> BadInput:
    """Ask what is meant by 1.500 or 1,500, and offer spellings that will not be asked about."""
    before, mark, after = re.sub(r"\D", "", text[:-4]), text[-4], text[-3:]
    if whole:
        sentence = _("{typed} could mean two things. For a whole number, write {whole}.")
        return BadInput(sentence.format(typed=text, whole=before + after))
    small = plain(decimal(before, after))
    if mark == decimal_mark(spelling):
        small = Math(padded(small))
    return BadInput(EITHER.format(typed=text, whole=before + after, decimal=small))


def why_no_number(text: str, spelling: Spelling, *, whole: bool) -> BadInput:
    if re.fullmatch(r"\d+-\d+/\d+", text):
        advice = _(
            "For a mixed number, type a space in place of the dash: {number}. "
            "If you mean a subtraction, work it out first."
        )
        return BadInput(advice.format(number=text.replace("-", " ")))
    if re.fullmatch(rf"[\d.,]+ ?{pattern([PERCENT], spelling)}", unaccented(text)):
        return BadInput(_("That is a percent. Give this answer as a number with no % sign."))
    if SUM.search(text):
        return BadInput(WORK_IT_OUT)
    examples = 42 if whole else any_of([-3, Math("0.35")])
    return NoNumber(_("Type one number in digits, like {example}.", example=examples))


def decimal(whole: str, part: str = "") -> Fraction:
    """The number with these digits before and after its point."""
    part = part.rstrip("0")
    digits = re.sub(r"\D", "", whole).lstrip("0") + part
    if len(digits) > MAX_DIGITS:
        raise BadInput(
            _("That number is too long. A number can have up to {most} digits.", most=MAX_DIGITS)
        )
    return Fraction(int(digits or "0"), 10 ** len(part))


def ratio(typed: str, spelling: Spelling) -> tuple[Fraction, Fraction]:
    """Read the two sides of a ratio.

    >>> ratio("2 : 3", Spelling()) == ratio("2 to 3", Spelling()) == (2, 3)
    True
    """
    sides = re.split(r" ?[:∶/] ?| to ", in_english(tidy(typed), TO, spelling))
    if len(sides) != 2 or not all(sides):
        raise BadInput(_("Type two numbers with a colon between them, like 2:3."))
    first, second = (parse(each, spelling, whole=True) for each in sides)
    if not second:
        raise BadInput(_("The second number of a ratio can't be 0."))
    return first, second
