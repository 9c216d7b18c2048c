"""The many ways that keyboards and pastes spell one character, folded into one."""

import re
import unicodedata

from app.engine.errors import BadInput
from app.engine.formatting import with_thousands
from app.engine.messages import _

MAX_ANSWER = 500

# The long-vowel marks are what a Japanese keyboard's minus key types.
MINUS_SIGNS = "\u2212\u02d7\u2043\u2796\u30fc\uff70"
PUNCTUATION = {
    **dict.fromkeys(MINUS_SIGNS, "-"),
    **dict.fromkeys("\u066b\u3002", "."),
    **dict.fromkeys("\u066c\u060c\u3001", ","),
    **dict.fromkeys("\u2018\u2019\u02bc", "'"),
    **dict.fromkeys("\u201c\u201d", '"'),
    **dict.fromkeys("\u2044\u2215", "/"),
    **dict.fromkeys("\r\n\u2028\u2029", "\n"),
    "\u061b": ";",
    "\u00ba": "°",
    "\u02da": "°",
    "\u2103": "°c",
    "\u2109": "°f",
}
AFTER_FRACTION_SIGN = re.compile(r"(?<=[¼-¾⅐-⅞])(?=\d)")
"""Where a space must go, or ½5 would become 1/25."""


def plain(character: str) -> str:
    """Replace a character with the plain one that it stands for."""
    # Not NFKC throughout: it would read 2² as 22, and 1½ as 11/2.
    category = unicodedata.category(character)
    form = unicodedata.decomposition(character)
    if character in PUNCTUATION:
        return PUNCTUATION[character]
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category == "Pd":
        return "-"
    if category == "Cf" or character == "\ufe0f":  # invisible, and often pasted along
        return ""
    if category == "Zs":
        return " "
    if form.startswith("<wide>"):
        return unicodedata.normalize("NFKC", character)
    if form.startswith("<fraction>"):
        return " " + unicodedata.normalize("NFKC", character).replace("\u2044", "/")
    return character


def tidy(typed: str, longest: int = MAX_ANSWER) -> str:
    """Typed text in lower case, with plain digits, dashes and single spaces.

    >>> tidy("  −３  Moves ")
    '-3 moves'
    """
    return folded(cleaned(typed, longest))


def folded(text: str) -> str:
    """Cleaned text in lower case, with a space for each run of tabs and spaces."""
    return re.sub("[ \t]+", " ", text).lower()


def cleaned(typed: str, longest: int) -> str:
    """Typed text with plain digits, dashes and single spaces. Its letter case and tabs are kept."""
    if len(typed) > longest:
        raise BadInput(
            _(
                "That is too long. An answer can have up to {most} characters.",
                most=with_thousands(longest),
            )
        )
    text = "".join(map(plain, unicodedata.normalize("NFC", AFTER_FRACTION_SIGN.sub(" ", typed))))
    if re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", text):
        raise BadInput(_("That has a hidden character in it. Clear the box and type it again."))
    text = re.sub(" +", " ", text).strip()
    if not text:
        raise BadInput(_("Type your answer first."))
    return text
