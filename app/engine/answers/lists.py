"""Reading lists of numbers or of anything, groups of numbers, and word counts."""

import re
import unicodedata
from fractions import Fraction
from itertools import groupby

from app.engine.answers.numbers import COMMA_THOUSANDS, NOTHING, parse, whole_number
from app.engine.answers.text import MAX_ANSWER, tidy
from app.engine.errors import BadInput
from app.engine.formatting import clipped

OPENING, CLOSING = "[({", "])}"
BRACKETED = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
LABEL = re.compile(r"\bx[12]? ?= ?|^= ?")
WORD_SEPARATOR = re.compile(r"\b(?:and|or)\b|&")
SEPARATOR = re.compile(r"[;\n]|, | ,|^,|,$")
SPACE_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}(?: \d{3})+")
MIXED_NUMBER = re.compile(r"-?\d+ \d+/\d+")


def number_list(typed: str, *, whole: bool = False, longest: int = MAX_ANSWER) -> list[Fraction]:
    """Read numbers in the order typed. `whole` says that only whole ones are expected.

    >>> [int(root) for root in number_list("x = 1 or x = -5")], number_list("no solution")
    ([1, -5], [])
    """
    text = tidy(typed, longest)
    if NOTHING.fullmatch(text):
        return []
    if bracketed := BRACKETED.fullmatch(text.removeprefix("=").lstrip()):
        return items(bracketed[1], whole=whole, closed=True)
    return items(text, whole=whole, closed=False)


def items(text: str, *, whole: bool, closed: bool) -> list[Fraction]:
    """The numbers in one list. `closed` says that brackets or a group's end marked it off."""
    # With semicolons, new lines or "x =" between the items, a comma is free to be part of one.
    firm = bool(re.search(r"[;\n]", text.strip())) or len(LABEL.findall(text)) > 1
    text = re.sub(r"\+/?-", "±", LABEL.sub(" ", text))
    if re.search(r"\d ?[-+] \d", text):
        raise BadInput("Work it out first, and put a comma and a space between the numbers.")
    text = re.sub(r" ?/ ?", "/", re.sub(r"([-+±]) ", r"\1", text)).strip().removesuffix(".")
    separated = bool(SEPARATOR.search(text.strip(",")))
    parts = [part.strip() for part in SEPARATOR.split(WORD_SEPARATOR.sub(";", text))]
    chunks = [chunk for part in parts for chunk in split_spaces(part, separated=separated)]
    if closed and len(chunks) == 1 and not re.search(r"\d,0\d\d\b", chunks[0]):
        pieces = chunks[0].split(",")
    else:
        pieces = [piece for each in chunks for piece in split_commas(each, whole, firm)]
    if not (closed or any(pieces)):
        raise BadInput("Type the numbers with commas between them, or type none.")
    return [value for piece in pieces if piece for value in values(piece, whole=whole)]


def split_spaces(part: str, *, separated: bool) -> list[str]:
    """Split at spaces, except in 1 024 and 1 1/2 when something else separates the rest."""
    thousands = SPACE_THOUSANDS.fullmatch(part)
    mixed = MIXED_NUMBER.fullmatch(part)
    if separated and (thousands or mixed):
        return [part]
    if mixed or (thousands and " 0" in part):
        raise one_or_more(part)
    return part.split()


def split_commas(chunk: str, whole: bool, firm: bool) -> list[str]:
    """Split at commas that have no space beside them, unless one could be part of a number."""
    size = chunk.lstrip("-+±")
    thousands = COMMA_THOUSANDS.fullmatch(size.partition(".")[0])
    decimal_comma = not whole and re.fullmatch(r"\d+,\d+", size)
    if not (thousands or decimal_comma):
        return chunk.split(",")
    if firm or (thousands and ",0" in size):
        return [chunk]
    raise one_or_more(chunk)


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


def groups(typed: str, *, whole: bool = True, longest: int = MAX_ANSWER) -> list[list[Fraction]]:
    """Read lists of numbers, each in brackets or ended by a semicolon or a new line.

    >>> groups("[[80, 8], [9]]") == groups("80 8; 9") == [[80, 8], [9]]
    True
    """
    text = tidy(typed, longest).removeprefix("=").lstrip()
    if NOTHING.fullmatch(text) or re.fullmatch(r"[\[({] ?[\])}]", text):
        return []
    if (outer := BRACKETED.fullmatch(text)) or not re.search(r"[\[\](){}]", text):
        parts = re.split(r"[;\n]", outer[1] if outer else text)
        found = [items(part, whole=whole, closed=True) for part in parts]
        if any(found):
            return [group for group in found if group]
    else:
        between = re.sub(r"[\s,;]", "", WORD_SEPARATOR.sub("", BRACKETED.sub("", text)))
        if not between or (len(between) == 2 and between[0] in OPENING and between[1] in CLOSING):
            return [items(part, whole=whole, closed=True) for part in BRACKETED.findall(text)]
    raise BadInput("Put each group in brackets, like [80, 8], [9].")


def item_list(typed: str, *, longest: int = MAX_ANSWER) -> list[Fraction | str]:
    """Read words and numbers, with or without brackets and quotes.

    >>> item_list("['Hot dog', 09]"), item_list("a b")
    (['hot dog', Fraction(9, 1)], ['a', 'b'])
    """
    text = tidy(typed, longest)
    if bracketed := BRACKETED.fullmatch(text):
        text = bracketed[1]
    if re.search(r"[\[\](){}]", text):
        raise BadInput("Type one list, with no brackets inside it, like dog, 7, cat.")
    for run in re.findall(r"(?<![\w.,])\d[\d,]*\d", text):
        if COMMA_THOUSANDS.fullmatch(run) and (",0" in run or ", " in text):
            raise one_or_more(run)
    # An item may hold spaces only if something else separates the items.
    separator = "[,;\n]| and " if re.search("[,;\n]", text) else " and | "
    pieces = (piece.strip(" '\"") for piece in re.split(separator, text))
    return [number_or_word(piece) for piece in pieces if piece]


def number_or_word(text: str) -> Fraction | str:
    return parse(text, whole=False) if re.fullmatch(r"[-+]?(?:\d*\.)?\d+", text) else text


def word_counts(typed: str) -> list[tuple[str, int]]:
    """Read pairs of a word and its count, in the order typed.

    >>> word_counts("the 3, cat: 1") == word_counts("[['the', 3], ['cat', 1]]")
    True
    """
    text = re.sub(r"(?<=[^\W\d])(?:-| [x×])(?=\d+\b)", " ", tidy(typed))  # the-3, the x3
    tokens = ["".join(run) for inside, run in groupby(text, in_token) if inside]
    tokens = [stripped for token in tokens if (stripped := token.strip("'.").lstrip("-"))]
    pairs: list[tuple[str, int]] = []
    while tokens:
        # "and" joins two pairs, unless it is itself the word being counted.
        if pairs and tokens[0] == "and" and tokens[1:] and not tokens[1][0].isdecimal():
            del tokens[0]
        if len(tokens) < 2 or not tokens[1][0].isdecimal():
            break
        pairs.append((tokens[0], whole_number(tokens[1])))
        del tokens[:2]
    if tokens or not pairs:
        raise BadInput("Type each word and then its count, like “cat 3, owl 1”.")
    return pairs


def in_token(character: str) -> bool:
    # Combining marks carry the vowels of many scripts, and \w leaves them out.
    return character in "'.-/" or unicodedata.category(character)[0] in "LMN"
