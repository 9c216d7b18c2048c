"""Numbers that are typed with a decimal comma, rewritten with a point as all others are kept."""

import re
from fractions import Fraction

from app.engine.answers.text import plain, tidy
from app.engine.spelling import Spelling

MARKED = re.compile(r"\d+(?:[.,]\d+)+")
"""Digits with points or commas among them."""
DECIMAL = re.compile(r"\d+,\d+")
COMMA_THOUSANDS = re.compile(r"0*[1-9]\d{0,2}(?:,\d{3})+")
POINT_THOUSANDS = re.compile(r"0*[1-9]\d{0,2}(?:(?:\.\d{3})+,\d+|(?:\.\d{3}){2,})")
UNCLEAR = re.compile(r"(?<![\d.,'])0*[1-9]\d{0,2}(?P<mark>[.,'])\d{3}(?![.,']?\d)")
"""1.500, 1,500 or 1'500. Each is thousands in some countries, and a decimal in others."""
WITH_APOSTROPHE = re.compile(r"(?<![\d.,'])[\d.]*\d['´`]\d+(?![.,']?\d)")
SMALL_NUMBERS = re.compile(r"\d+(?:,(?:0|[1-9]\d*)){2,}")
LEADING_COMMA = re.compile(r"(?<![^\s;=(\[{±+-]),(?=\d)")


def decimal_mark(spelling: Spelling) -> str:
    return "," if spelling.has_decimal_comma else "."


def as_given(typed: str, spelling: Spelling) -> str:
    """Write an answer that has been read as it is stored: as `Math`, for a reader of any style.

    >>> from app.engine.number_style import NumberStyle
    >>> as_given("1,125; 2.000,5 ", Spelling(NumberStyle.COMMA))
    '1.125; 2000.5'
    """
    if not spelling.has_decimal_comma:
        return typed.strip()
    text = "".join(mark if (mark := plain(each)) in {".", ",", "'"} else each for each in typed)
    text = LEADING_COMMA.sub("0,", with_commas(text.strip()))
    return MARKED.sub(lambda run: with_point(run[0]), text)


def without_thousands(typed: str, spelling: Spelling, right: Fraction) -> str:
    """Take out the comma of 4,500, for a student whose questions show thousands that way.

    It stays, and so is asked about, where the right answer could be a decimal of that shape.

    >>> [without_thousands("$4,500", Spelling(), Fraction(each)) for each in ("45", "4.125")]
    ['$4500', '$4,500']
    """
    has_thousandths = abs(right) < 1000 and 100 * right % 1
    if spelling.has_decimal_comma or has_thousandths:
        return typed
    return UNCLEAR.sub(lambda found: found[0].replace(",", ""), tidy(typed))


def with_commas(text: str) -> str:
    """Rewrite a decimal apostrophe, as it is handwritten in Spain, unless it may mark thousands.

    >>> with_commas("5'75; 3´125")
    "5,75; 3'125"
    """

    def rewritten(found: re.Match[str]) -> str:
        run = re.sub("[´`]", "'", found[0])
        return run if UNCLEAR.fullmatch(run) else run.replace("'", ",")

    return WITH_APOSTROPHE.sub(rewritten, text)


def padded(math: str) -> str:
    """Add a 0 to each decimal that could be taken for thousands, so that it is never asked about.

    >>> padded("1.125, 0.125, 1.5")
    '1.1250, 0.125, 1.5'
    """
    return re.sub(r"(?<!\d)0*[1-9]\d{0,2}\.\d{3}(?!\d)", r"\g<0>0", math)


def with_point(run: str) -> str:
    if DECIMAL.fullmatch(run) or POINT_THOUSANDS.fullmatch(run):
        return run.replace(".", "").replace(",", ".")
    return run.replace(",", ", ") if is_tight_list(run) else run


def is_tight_list(run: str) -> bool:
    """Whether digits and commas, such as 1,2,3, can't be one number in any style."""
    return bool(SMALL_NUMBERS.fullmatch(run)) and not COMMA_THOUSANDS.fullmatch(run)


def unclear_in_list(text: str, *, whole: bool) -> str | None:
    """Find digits in a list whose commas could be decimal ones, or else separators."""
    if found := re.search(rf"{LEADING_COMMA.pattern}\d+", text):
        return found[0]
    for found in MARKED.finditer(text):
        run, start, end = found[0], found.start(), found.end()
        if "," not in run or (whole and is_tight_list(run)):
            continue
        is_one = POINT_THOUSANDS.fullmatch(run) or (DECIMAL.fullmatch(run) and not whole)
        before, after = text[max(start - 2, 0) : start], text[end : end + 2]
        if not is_one or re.search(r",[-+±]?\Z", before) or re.match(r",\S", after):
            neighbors = re.search(r"[-+±\d.,]*\Z", text[max(start - 20, 0) : start])
            return (neighbors[0] if neighbors else "") + run
    return None
