"""Reading lists of numbers, and groups of them.

A comma or a space between digits can separate two numbers, or be part of one, as in 1,024 and
1 1/2. Where neither the text nor the question settles which, the reader asks.
"""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from app.engine.answers.numbers import COMMA_THOUSANDS, MAX_DIGITS, NOTHING, parse
from app.engine.answers.text import MAX_ANSWER, cleaned, folded
from app.engine.errors import BadInput
from app.engine.formatting import clipped
from app.engine.spelling import Spelling

OPENING, CLOSING = "[({", "])}"
BRACKETED = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
LABEL = re.compile(r"\bx[12]? ?= ?|^= ?|(?<=\d) ?= ?x[12]?\b")
WORD_SEPARATOR = re.compile(r"\b(?:and|or)\b|&")
SEPARATOR = re.compile(r",?[;\n]|, | ,|^,|,$")
SPACE_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}(?: \d{3})+(?:\.\d+)?")
MIXED_NUMBER = re.compile(r"-?\d+ \d+/\d+")
# A number is seldom written with a 0 in front, so 1,024 and 1 024 are unlikely to be two.
ZERO_AFTER_COMMA = re.compile(r"(?<![\d.])[1-9]\d{0,2}(?:,\d\d){0,7},0\d\d\b")
ZERO_AFTER_SPACE = re.compile(r"(?<![\d.])[1-9]\d{0,2} 0\d\d\b")
# Spreadsheets mark thousands with either of these spaces, but web pages put the second anywhere.
THIN_SPACE = re.compile(r"(?<=\d)[\u2009\u202f](?=\d{3}(?!\d))")
NO_BREAK_THOUSANDS = re.compile(r"(?<!\d)\d{1,3}(?:\u00a0\d{3})+(?!\d)")
WITH_FRACTION_SIGN = re.compile(r"(?<![\d./])(\d{1,18})([¼-¾⅐-⅞])")
TAB_AFTER_NUMBER = re.compile(r"(?<=\d) ?\t[ \t]*(?=\S)")


class Expected(NamedTuple):
    """What a question says about its numbers, which can settle what a comma or a space means."""

    whole: bool
    largest: int | None
    """No number is bigger than this. It is None where the numbers are the player's own."""

    def allows(self, text: str) -> bool:
        """Whether the question is known to allow one number as big as this, like 1 440."""
        if self.largest is None:
            return False
        digits = sum(map(str.isdigit, text))  # a long run of numbers is too long to parse as one
        return digits <= MAX_DIGITS and abs(parse(text, whole=True)) <= self.largest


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
    expected = Expected(whole, largest)
    text = tidy_list(typed, expected, longest)
    if NOTHING.fullmatch(text):
        return []
    if bracketed := BRACKETED.fullmatch(text.removeprefix("=").lstrip()):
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
    expected = Expected(whole, largest)
    text = tidy_list(typed, expected, longest).removeprefix("=").lstrip()
    if NOTHING.fullmatch(text) or re.fullmatch(r"[\[({] ?[\])}]", text):
        return []
    if (outer := BRACKETED.fullmatch(text)) or not re.search(r"[\[\](){}]", text):
        parts = re.split(r"[;\n]", outer[1] if outer else text)
        found = [items(part, expected, closed=True) for part in parts]
        if any(found):
            return [group for group in found if group]
    else:
        between = re.sub(r"[\s,;]", "", WORD_SEPARATOR.sub("", BRACKETED.sub("", text)))
        if not between or (len(between) == 2 and between[0] in OPENING and between[1] in CLOSING):
            return [items(part, expected, closed=True) for part in BRACKETED.findall(text)]
    raise BadInput("Put each group in brackets, like [80, 8], [9].")


def tidy_list(typed: str, expected: Expected, longest: int) -> str:
    """Tidy a list, and keep the meaning of the characters that `tidy` would turn into spaces."""

    def improper(mixed: re.Match[str]) -> str:
        return str(int(mixed[1]) + Fraction(unicodedata.numeric(mixed[2])).limit_denominator(10))

    text = cleaned(WITH_FRACTION_SIGN.sub(improper, THIN_SPACE.sub("", typed)), longest)
    if expected.largest is None and (unclear := NO_BREAK_THOUSANDS.search(typed)):
        raise one_or_more(unclear[0])
    return folded(TAB_AFTER_NUMBER.sub(", ", text))


def items(text: str, expected: Expected, *, closed: bool) -> list[Fraction]:
    """The numbers in one list. `closed` says that brackets or a group's end marked it off."""
    # With semicolons, new lines or "x =" between the items, a comma is free to be part of one.
    firm = bool(re.search(r"[;\n]", text.strip())) or len(LABEL.findall(text)) > 1
    text = re.sub(r"\+/?-", "±", LABEL.sub(" ", text))
    if re.search(r"\d ?[-+] \d", text):
        raise BadInput("Work it out first, and put a comma and a space between the numbers.")
    text = re.sub(r" ?/ ?", "/", re.sub(r"([-+±]) ", r"\1", text)).strip().removesuffix(".")
    chunks = split_spaces(text, expected)
    if closed and len(chunks) == 1 and not ZERO_AFTER_COMMA.search(chunks[0]):
        pieces = chunks[0].split(",")
    else:
        pieces = [piece for each in chunks for piece in split_commas(each, expected, firm=firm)]
    if not (closed or any(pieces)):
        raise BadInput("Type the numbers with commas between them, or type none.")
    return [value for piece in pieces if piece for value in values(piece, whole=expected.whole)]


def split_spaces(text: str, expected: Expected) -> list[str]:
    """Split at separators, and then at each space that is not part of a number."""
    parts = [part.strip() for part in SEPARATOR.split(WORD_SEPARATOR.sub(";", text))]
    spaced = spaces_separate(text, parts)
    separated = bool(SEPARATOR.search(text.strip(",")))
    chunks = []
    for part in parts:
        thousands, mixed = SPACE_THOUSANDS.fullmatch(part), MIXED_NUMBER.fullmatch(part)
        zero = ZERO_AFTER_SPACE.search(part)
        likely_one = (thousands and zero and not spaced) or (
            (thousands or mixed) and expected.allows(part)
        )
        unclear = thousands and separated and not spaced and expected.largest is None
        if separated and likely_one:
            chunks.append(part)
        elif mixed or zero or unclear:
            raise one_or_more(part)
        else:
            chunks += part.split()
    return chunks


def spaces_separate(text: str, parts: list[str]) -> bool:
    """Whether the list shows that its spaces are separators.

    It does by a part that can't be one number, or by being a table of three-digit numbers.
    """
    return all(re.fullmatch(r"-?\d{3}", each) for each in text.split()) or any(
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
        raise one_or_more(chunk)
    return chunk.split(",")


def one_or_more(text: str) -> BadInput:
    return BadInput(
        f"Is {clipped(text, 30)} one number, or more? Put a comma and a space between numbers, "
        "and write each one like 1024 or 1.5."
    )


def values(piece: str, *, whole: bool) -> list[Fraction]:
    if re.search(r"\d[x×*]\d", piece):
        raise BadInput("Put commas between the numbers, with no times signs, like 2, 5, 10.")
    if not re.search(r"\d", piece) or re.search("[:()]", piece):
        raise BadInput("Type numbers in digits with commas between them, like 2, 5, 10.")
    if piece.startswith("±"):
        size = parse(piece[1:], whole=whole)
        return [size, -size]
    return [parse(piece, whole=whole)]
