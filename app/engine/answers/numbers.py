"""Reading one number, exactly."""

import re
from fractions import Fraction

from app.engine.answers.text import tidy
from app.engine.answers.typed_words import pattern
from app.engine.answers.units import PERCENT, Units, without_unit
from app.engine.errors import BadInput
from app.engine.spelling import Spelling

MAX_DIGITS = 18
WORK_IT_OUT = "Work it out first, and type just the result."

LABEL = re.compile(r"^(?:x|π|pi)? ?[=≈] ?| ?[=≈] ?(?:x|π|pi)$")
IN_PARENTHESES = re.compile(r"\( ?([^,]*?) ?\)")  # with a comma, (1,2) could be a point
SIGNED = re.compile(r"(?P<sign>[-+]?) ?(?P<size>.*)", re.DOTALL)
FRACTION = re.compile(r"(?:(?P<whole>\d+) (?:and |& )?)?(?P<top>\d+) ?/ ?(?P<bottom>\d+)\.?")
COMMA_THOUSANDS = re.compile(r"0*[1-9]\d{0,2}(?:,\d{3})+")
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
NOTHING = re.compile(
    r"(?:there(?: is|'s| are) |it(?: is|'s) )?"
    r"(?:none|nothing|no|false|never|impossible|not possible|can(?:'t|not)(?: be done)?|empty|∅"
    r"|(?:no|not an?) (?:real )?(?:solution|root|rotation|way|answer)s?)[.!]?"
)


def number(typed: str, spelling: Spelling, *, whole: bool = False, units: Units = ()) -> Fraction:
    """Read any number. `whole` says that a whole one is expected, which settles what 1,024 means.

    >>> number("0,35", Spelling()), number("1,024", Spelling(), whole=True)
    (Fraction(7, 20), Fraction(1024, 1))
    """
    return parse(without_unit(tidy(typed), units, spelling), whole=whole)


def whole_number(typed: str, spelling: Spelling, *, units: Units = ()) -> int:
    """Read a whole number, and refuse a fraction.

    >>> whole_number("= 033.0", Spelling())
    33
    """
    value = number(typed, spelling, whole=True, units=units)
    if value.denominator != 1 or is_fraction(typed):
        raise BadInput("Type a whole number, with no fraction or decimal part.")
    return int(value)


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
    if re.fullmatch(r"(?:none|nothing|no (?:move|turn)s?)(?: needed)?[.!]?", tidy(typed)):
        raise BadInput("That could mean two things. Type 0 if none are needed, or impossible.")
    if NOTHING.fullmatch(tidy(typed)):
        return None
    count = number(typed, spelling, whole=True, units=units)
    return None if count == -1 else count


def parse(text: str, *, whole: bool) -> Fraction:
    """Read the number in tidy text, which may have a label or parentheses, as in x = (-4)."""
    text = LABEL.sub("", text)
    enclosed = IN_PARENTHESES.fullmatch(text)
    signed = SIGNED.fullmatch(enclosed[1] if enclosed else text)
    assert signed, "every part of the pattern is optional"
    size = magnitude(signed["size"], whole=whole)
    return -size if signed["sign"] == "-" else size


def magnitude(text: str, *, whole: bool) -> Fraction:
    if fraction := FRACTION.fullmatch(text):
        bottom = decimal(fraction["bottom"])
        if not bottom:
            raise BadInput("A fraction can't have 0 on the bottom.")
        return decimal(fraction["whole"] or "0") + decimal(fraction["top"]) / bottom
    if COMMA_THOUSANDS.fullmatch(text):
        if whole or text.count(",") > 1:
            return decimal(text)
        raise BadInput(
            f"{text} could mean two things. "
            f"Write {text.replace(',', '')} or {text.replace(',', '.')}."
        )
    for spelling in SPELLINGS:
        if match := spelling.fullmatch(text):
            return decimal(match["whole"], match.groupdict().get("part") or "")
    if re.fullmatch(r"\d+-\d+/\d+", text):
        raise BadInput(
            f"For a mixed number, type a space in place of the dash: {text.replace('-', ' ')}. "
            "If you mean a subtraction, work it out first."
        )
    if re.fullmatch(rf"[\d.,]+ ?(?:{pattern([PERCENT], Spelling())})", text):
        raise BadInput("That is a percent. Give this answer as a number with no % sign.")
    if SUM.search(text):
        raise BadInput(WORK_IT_OUT)
    raise BadInput(f"Type one number in digits, like {'42' if whole else '-3 or 0.35'}.")


def decimal(whole: str, part: str = "") -> Fraction:
    """The number with these digits before and after its point."""
    part = part.rstrip("0")
    digits = re.sub(r"\D", "", whole).lstrip("0") + part
    if len(digits) > MAX_DIGITS:
        raise BadInput(f"That number is too long. A number can have up to {MAX_DIGITS} digits.")
    return Fraction(int(digits or "0"), 10 ** len(part))


def ratio(typed: str, spelling: Spelling) -> tuple[Fraction, Fraction]:
    """Read the two sides of a ratio.

    >>> ratio("2 : 3", Spelling()) == ratio("2 to 3", Spelling()) == (2, 3)
    True
    """
    sides = re.split(r" ?[:∶/] ?| to ", tidy(typed))
    if len(sides) != 2 or not all(sides):
        raise BadInput("Type two numbers with a colon between them, like 2:3.")
    first, second = (parse(each, whole=True) for each in sides)
    if not second:
        raise BadInput("The second number of a ratio can't be 0.")
    return first, second
