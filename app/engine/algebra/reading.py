"""Typed text to an expression or a statement, however a keyboard spells its signs."""

import re
import unicodedata
from functools import lru_cache
from itertools import accumulate

from app.engine.algebra.polynomials import ONE, Polynomial
from app.engine.algebra.statements import Statement
from app.engine.algebra.tree import Node, evaluate
from app.engine.answers.text import cleaned
from app.engine.errors import BadInput
from app.engine.messages import Text, _, all_of
from app.engine.spelling import Spelling

MAX_LINE = 200
MAX_DEPTH = 10
SIGNS = str.maketrans(
    {
        **dict.fromkeys("×·⋅∙•∗✕✖⨯", "*"),
        **dict.fromkeys(":∶➗", "÷"),
        **dict.fromkeys("⩽≦", "≤"),
        **dict.fromkeys("⩾≧", "≥"),
        **dict.fromkeys("$€£°\t\n", " "),
        **{"➕": "+", "ˆ": "^", "≈": "="},
    }
)
RESPELLED = [
    (r"\*\*", "^"),
    ("< ?=|= ?<", "≤"),
    ("> ?=|= ?>", "≥"),
    (r"÷ ?(-?\d+/\d+)(?![.,]?\d)", r"÷(\1)"),  # 6 ÷ 1/2 is 12, as it is drawn
    (r"(?<=[^\d.])\.$", ""),  # the end of a sentence
]
RAISED = "[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+"
RELATION = "([=<>≤≥])"
X_FOR_TIMES = r"(?<=[\w)\]}]) ?[xX] ?(?=[\w(\[{]|[.,]\d)"
LETTER = r"[^\W\d_]"


def plain_signs(typed: str) -> str:
    """Spell each sign in one way.

    >>> plain_signs("2×x² =< −3")
    '2*x^(2) ≤ -3'
    """
    text = re.sub("(?<=[/^]) ?([¼-¾⅐-⅞])", r"(\1)", typed[: MAX_LINE + 1])
    text = " ".join(cleaned(text, MAX_LINE).translate(SIGNS).split())
    text = re.sub(rf"\^?({RAISED})", r"^(\1)", text)
    text = unicodedata.normalize("NFKC", text).replace("−", "-")
    for pattern, plain in RESPELLED:
        text = re.sub(pattern, plain, text)
    return text


def with_letters(text: str, letters: str) -> str:
    """Put each letter in the case that the question has it in, and refuse any other letter."""
    if "π" in letters:
        text = re.sub("(?i)pi", "π", text)
    if "x" not in letters.lower():
        text = re.sub(X_FOR_TIMES, "*", text)

    def known(found: re.Match[str]) -> str:
        for each in (found[0], found[0].swapcase()):
            if each in set(letters):
                return each
        raise BadInput(only(letters))

    return re.sub(LETTER, known, text)


def only(letters: str) -> Text:
    if len(letters) > 1:
        return _("Use only the letters {letters}.", letters=all_of(letters))
    if letters:
        return _("Use only the letter {letter}.", letter=letters)
    return _("Use only numbers and signs, with no letters.")


def parts(typed: str, letters: str | None) -> list[str]:
    """Split a line into its sides, with the signs such as = between them."""
    text = plain_signs(typed)
    return re.split(RELATION, text if letters is None else with_letters(text, letters))


def side(text: str, spelling: Spelling) -> Node:
    """Read one of `parts`. What comes back is known to have a value within the limits."""
    from app.engine.algebra.grammar import parse  # here, since Lark would slow every start

    depths = accumulate((each in "([{") - (each in ")]}") for each in text)
    if max(depths, default=0) > MAX_DEPTH or re.search(f"(?:[-+] ?){{{MAX_DEPTH}}}", text):
        raise BadInput(_("That has too many parentheses or signs in a row."))
    tree = parse(text.strip(), spelling)
    evaluate(tree)
    return tree


def read_expression(typed: str, spelling: Spelling, letters: str | None = None) -> Node:
    """Read an expression in these letters, or in any, or raise `BadInput`."""
    *before, last = parts(typed, None)
    if before not in ([], ["", "="]):
        raise BadInput(_("Type only the expression, with no =, < or > sign."))
    return side(last if letters is None else with_letters(last, letters), spelling)


def read_statement(typed: str, spelling: Spelling, letters: str | None = None) -> Statement | None:
    """Read an equation or an inequality. Return None for a text with no sign such as = or <."""
    match parts(typed, letters):
        case [left, sign, right]:
            return Statement(side(left, spelling), sign, side(right, spelling))
        case [_alone]:
            return None
    raise BadInput(_("Use just one =, < or > sign in a line."))


@lru_cache(1024)
def expression(text: str) -> Node:
    """Read an expression of Recess's own."""
    return read_expression(text, Spelling())


@lru_cache(1024)
def statement(text: str) -> Statement:
    """Read an equation or an inequality of Recess's own."""
    found = read_statement(text, Spelling())
    assert found, f"{text} has no sign such as = or <"
    return found


def polynomial(text: str) -> Polynomial:
    """Multiply out an expression of Recess's own, which is not divided by a sum.

    >>> polynomial("3(x + 2) − x").at(x=10)
    Fraction(26, 1)
    """
    value = evaluate(expression(text))
    assert value.bottom is ONE, f"{text} is divided by a sum"
    return value.top
