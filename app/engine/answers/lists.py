"""Reading lists of numbers, and groups of them.

A comma or a space between digits can separate two numbers, or be part of one, as in 1,024 and
1 1/2. Where neither the text nor the question settles which, the reader asks. A list with
decimal commas is first rewritten with points.
"""

import re
import unicodedata
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from app.engine.answers.decimal_comma import (
    COMMA_THOUSANDS,
    UNCLEAR,
    as_given,
    unclear_in_list,
    with_commas,
)
from app.engine.answers.numbers import MAX_DIGITS, UNKNOWN, parse, two_things
from app.engine.answers.text import AFTER_FRACTION_SIGN, MAX_ANSWER, cleaned, folded
from app.engine.answers.typed_words import AND, OR, in_english, is_nothing
from app.engine.errors import BadInput
from app.engine.formatting import clipped
from app.engine.messages import Math, _
from app.engine.number_style import NumberStyle
from app.engine.spelling import Spelling

DIGIT = re.compile(r"\d")
OPENING, CLOSING = "[({", "])}"
BRACKETED = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
LABEL = re.compile(rf"\b{UNKNOWN} ?= ?|^= ?|(?<=\d) ?= ?{UNKNOWN}\b")
EQUALS = re.compile(r"^(?:s ?)?= ?")
"""What may stand before a list's bracket, as in S = {-1; 0}."""
WORD_SEPARATOR = re.compile(r"\b(?:and|or)\b|&")
SEPARATOR = re.compile(r",?[;\n]|, | ,|^,|,$")
SPACE_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}(?: \d{3})+(?:\.\d+)?")
MIXED_NUMBER = re.compile(r"-?\d+ \d+/\d+")
# A number is seldom written with a 0 in front, so 1,024 and 1 024 are unlikely to be two.
ZERO_AFTER_COMMA = re.compile(r"(?<![\d.])[1-9]\d{0,2}(?:,\d\d){0,7},0\d\d\b")
ZERO_AFTER_SPACE = re.compile(r"(?<![\d.])[1-9]\d{0,2} 0\d\d\b")
# Spreadsheets mark thousands with either of these spaces, but web pages put the second anywhere.
THIN_THOUSANDS = re.compile(r"(?<!\d)[1-9]\d{0,2}(?:[\u2009\u202f]\d{3})+(?!\d)")
NO_BREAK_THOUSANDS = re.compile(r"(?<!\d)\d{1,3}(?:\u00a0\d{3})+(?!\d)")
WITH_FRACTION_SIGN = re.compile(r"(?<![\d./])(\d{1,18})([¼-¾⅐-⅞])")
TAB_AFTER_NUMBER = re.compile(r"(?<=\d) ?\t[ \t]*(?=\S)")


class Expected(NamedTuple):
    """What a question says about its numbers, which can settle what a comma or a space means."""

    whole: bool
    largest: int | None
    """No number is bigger than this. It is None where the numbers are the player's own."""
    spelling: Spelling

    def parse(self, text: str, *, whole: bool) -> Fraction:
        """Read one of the numbers, which by now has a decimal point."""
        return parse(text, replace(self.spelling, number_style=NumberStyle.POINT), whole=whole)

    def allows(self, text: str) -> bool:
        """Whether the question is known to allow one number as big as this, like 1 440."""
        if self.largest is None:
            return False
        digits = sum(map(str.isdigit, text))  # a long run of numbers is too long to parse as one
        return digits <= MAX_DIGITS and abs(self.parse(text, whole=True)) <= self.largest


def number_list(
    typed: str,
    spelling: Spelling,
    *,
    whole: bool = False,
    largest: int | None = None,
    longest: int = MAX_ANSWER,
) -> list[Fraction]:
    """Read numbers in the order typed. `whole` and `largest` say which are `Expected`.

    >>> [int(root) for root in number_list("x = 1 or x = -5", Spelling())]
    [1, -5]
    """
    expected = Expected(whole, largest, spelling)
    text = tidy_list(typed, expected, longest)
    if is_nothing(text, spelling):
        return []
    if bracketed := BRACKETED.fullmatch(EQUALS.sub("", text)):
        return items(bracketed[1], expected, closed=True)
    return items(text, expected, closed=False)


def groups(
    typed: str,
    spelling: Spelling,
    *,
    whole: bool = True,
    largest: int | None = None,
    longest: int = MAX_ANSWER,
) -> list[list[Fraction]]:
    """Read lists of numbers, each in brackets or ended by a semicolon or a new line.

    >>> groups("[[80, 8], [9]]", Spelling()) == groups("80 8; 9", Spelling()) == [[80, 8], [9]]
    True
    """
    expected = Expected(whole, largest, spelling)
    text = tidy_list(typed, expected, longest).removeprefix("=").lstrip()
    if is_nothing(text, spelling) or re.fullmatch(r"[\[({] ?[\])}]", text):
        return []
    if (outer := BRACKETED.fullmatch(text)) or not re.search(r"[\[\](){}]", text):
        parts = split_groups(outer[1] if outer else text, spelling, is_bracketed=bool(outer))
        found = [items(part, expected, closed=True) for part in parts]
        if any(found):
            return [group for group in found if group]
    else:
        between = re.sub(r"[\s,;]", "", WORD_SEPARATOR.sub("", BRACKETED.sub("", text)))
        if not between or (len(between) == 2 and between[0] in OPENING and between[1] in CLOSING):
            return [items(part, expected, closed=True) for part in BRACKETED.findall(text)]
    raise BadInput(_("Put each group in brackets, like {example}.", example=Math("[80, 8], [9]")))


def split_groups(text: str, spelling: Spelling, *, is_bracketed: bool) -> list[str]:
    """Split at new lines and semicolons, unless semicolons are what stands between the items."""
    if spelling.has_decimal_comma:
        if "\n" in text:
            return text.split("\n")
        if is_bracketed and not any(" " in part.strip() for part in text.split(";")):
            return [text]
    return re.split(r"[;\n]", text)


def tidy_list(typed: str, expected: Expected, longest: int) -> str:
    """Tidy a list, and keep the meaning of the characters that `tidy` would turn into spaces."""

    def improper(mixed: re.Match[str]) -> str:
        return str(int(mixed[1]) + Fraction(unicodedata.numeric(mixed[2])).limit_denominator(10))

    text = THIN_THOUSANDS.sub(lambda number: "".join(number[0].split()), typed)
    text = cleaned(WITH_FRACTION_SIGN.sub(improper, AFTER_FRACTION_SIGN.sub(" ", text)), longest)
    spelling = expected.spelling
    is_settled = expected.largest is not None or (spelling.has_decimal_comma and ";" in text)
    if not is_settled and (unclear := NO_BREAK_THOUSANDS.search(typed)):
        raise one_or_more(unclear[0], spelling)
    text = with_points(folded(TAB_AFTER_NUMBER.sub(", ", text)), spelling, whole=expected.whole)
    return in_english(in_english(text, AND, spelling), OR, spelling) if DIGIT.search(text) else text


def with_points(text: str, spelling: Spelling, *, whole: bool) -> str:
    """Rewrite a list's decimal commas as points, or ask about one that could mean two things."""
    if not spelling.has_decimal_comma:
        return text
    text = with_commas(text)
    for found in UNCLEAR.finditer(text):
        if found["mark"] != ",":
            raise two_things(found[0], spelling, whole=whole)
    if unclear := unclear_in_list(text, whole=whole):
        raise one_or_more_wholes(unclear) if whole else one_or_more(unclear, spelling)
    return as_given(text, spelling)


def items(text: str, expected: Expected, *, closed: bool) -> list[Fraction]:
    """The numbers in one list. `closed` says that brackets or a group's end marked it off."""
    # With semicolons, new lines or "x =" between the items, a comma is free to be part of one.
    firm = bool(re.search(r"[;\n]", text.strip())) or len(LABEL.findall(text)) > 1
    text = re.sub(r"\+/?-", "±", LABEL.sub(" ", text))
    if re.search(r"\d ?[-+] \d", text):
        raise BadInput(
            expected.spelling.either(
                _("Work it out first, and put a comma and a space between the numbers."),
                _("Work it out first, and put a semicolon between the numbers."),
            )
        )
    text = re.sub(r" ?/ ?", "/", re.sub(r"([-+±]) ", r"\1", text)).strip().removesuffix(".")
    chunks = split_spaces(text, expected)
    if closed and len(chunks) == 1 and not ZERO_AFTER_COMMA.search(chunks[0]):
        pieces = chunks[0].split(",")
    else:
        pieces = [piece for each in chunks for piece in split_commas(each, expected, firm=firm)]
    if not (closed or any(pieces)):
        raise BadInput(
            expected.spelling.either(
                _("Type the numbers with commas between them, or type none."),
                _("Type the numbers with semicolons between them, or type none."),
            )
        )
    return [value for piece in pieces if piece for value in values(piece, expected)]


def split_spaces(text: str, expected: Expected) -> list[str]:
    """Split at separators, and then at each space that is not part of a number."""
    parts = [part.strip() for part in SEPARATOR.split(WORD_SEPARATOR.sub(";", text))]
    marks_thousands = expected.spelling.has_decimal_comma  # where a space is the usual mark
    spaced = spaces_separate(parts) or (is_table(text) and not marks_thousands)
    separated = bool(SEPARATOR.search(text.strip(",")))
    chunks = []
    for part in parts:
        thousands, mixed = SPACE_THOUSANDS.fullmatch(part), MIXED_NUMBER.fullmatch(part)
        zero = ZERO_AFTER_SPACE.search(part)
        likely_one = (thousands and zero and not spaced) or (
            (thousands or mixed) and expected.allows(part)
        )
        unclear = thousands and separated and not spaced and expected.largest is None
        if marks_thousands and thousands and not spaced:
            unclear = expected.largest is None or expected.allows(part)
            likely_one = likely_one or (unclear and ";" in text)
        if separated and likely_one:
            chunks.append(part)
        elif mixed or zero or unclear:
            raise one_or_more(expected.spelling.number_style.write(part), expected.spelling)
        else:
            chunks += part.split()
    return chunks


def is_table(text: str) -> bool:
    """Whether a list holds only numbers of three digits, with spaces or new lines between."""
    return all(re.fullmatch(r"-?\d{3}", each) for each in text.split())


def spaces_separate(parts: list[str]) -> bool:
    """Whether a list shows that its spaces are separators, by a part that can't be one number."""
    return any(
        " " in part and not (SPACE_THOUSANDS.fullmatch(part) or MIXED_NUMBER.fullmatch(part))
        for part in parts
    )


def split_commas(chunk: str, expected: Expected, *, firm: bool) -> list[str]:
    """Split at commas that have no space beside them, unless one could be part of a number."""
    size = chunk.lstrip("-+±")
    thousands = COMMA_THOUSANDS.fullmatch(size.partition(".")[0])
    if thousands and ",0" in size:
        return [chunk]
    decimal_comma = not expected.whole and re.fullmatch(r"\d+,\d+", size)
    if expected.largest is None:
        unclear = bool(thousands or decimal_comma)
    else:
        unclear = bool(decimal_comma or (thousands and expected.allows(size)))
        if unclear and firm:
            return [chunk]
    if unclear or ZERO_AFTER_COMMA.search(chunk):
        raise one_or_more(chunk, expected.spelling)
    return chunk.split(",")


def one_or_more(text: str, spelling: Spelling) -> BadInput:
    question = spelling.either(
        _(
            "Is {typed} one number, or more? Put a comma and a space between numbers, "
            "and write each one like 1024 or {example}."
        ),
        _(
            "Is {typed} one number, or more? Put a semicolon between numbers, "
            "and write each one like 1024 or {example}."
        ),
    )
    return BadInput(question.format(typed=clipped(text, 30), example=Math("1.5")))


def one_or_more_wholes(text: str) -> BadInput:
    question = _("Is {typed} one number, or more? Use whole numbers, like {example}.")
    return BadInput(question.format(typed=clipped(text, 30), example=Math("8, 1024")))


def values(piece: str, expected: Expected) -> list[Fraction]:
    either, example = expected.spelling.either, Math("2, 5, 10")
    if re.search(r"\d[x×*]\d", piece):
        refusal = either(
            _("Put commas between the numbers, with no times signs, like {example}."),
            _("Put semicolons between the numbers, with no times signs, like {example}."),
        )
        raise BadInput(refusal.format(example=example))
    if not DIGIT.search(piece) or re.search(r"[:()]|/.*/|\d-.*\d-", piece):
        refusal = either(
            _("Type numbers in digits with commas between them, like {example}."),
            _("Type numbers in digits with semicolons between them, like {example}."),
        )
        raise BadInput(refusal.format(example=example))
    number = expected.parse(piece.removeprefix("±"), whole=expected.whole)
    return [number, -number] if piece.startswith("±") else [number]
