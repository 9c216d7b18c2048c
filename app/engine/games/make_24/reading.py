"""A typed calculation, checked against the cards and worked out exactly."""

import re
from collections.abc import Sequence
from fractions import Fraction

from app.engine.algebra.reading import parts, side
from app.engine.algebra.tree import Numeral, evaluate, nodes
from app.engine.errors import BadInput
from app.engine.messages import _, all_of
from app.engine.spelling import Spelling

SHOWN = str.maketrans({"*": " × ", "/": " ÷ ", "÷": " ÷ ", "+": " + ", "-": " − ", " ": ""})
TOTAL = re.compile(r" ?(-?[\d.,/]+)? ?")


def calculation(typed: str) -> str:
    """Spell a calculation's signs in one way, and leave out a total on either side of it.

    >>> calculation("(7 − 1) x 4 : 1 = 24")
    '(7 - 1)*4 ÷ 1'
    """
    match parts(typed, ""):
        case [text]:
            pass
        case [text, "=", total] if TOTAL.fullmatch(total):
            pass
        case [total, "=", text] if TOTAL.fullmatch(total):
            pass
        case _:
            raise BadInput(_("Type one calculation that uses all four numbers."))
    if "^" in text:
        raise BadInput(_("Powers are not allowed here. Use only +, −, × and ÷."))
    return text.strip()


def check_numbers(texts: Sequence[str], cards: Sequence[int]) -> None:
    """Raise `BadInput` unless some calculations use each card once between them."""
    used = re.findall(r"\d+(?:[.,']\d+)*", " ".join(texts))
    dealt = list(map(str, cards))
    if sorted(used) == sorted(dealt):
        return
    if sorted("".join(used)) == sorted("".join(dealt)):
        raise BadInput(_("Cards can't be joined into a longer number. Put a sign between them."))
    raise BadInput(_("Use each of these numbers exactly once: {numbers}.", numbers=all_of(cards)))


def value_of(text: str, spelling: Spelling) -> Fraction:
    tree = side(text, spelling)
    if sum(isinstance(each, Numeral) for each in nodes(tree)) != len(re.findall(r"\d+", text)):
        raise BadInput(_("Put a sign, such as + or ×, between two numbers."))  # as in 1 3/4
    value = evaluate(tree).number
    assert value is not None, "it has no letters"
    return value


def worked_out(texts: Sequence[str], cards: Sequence[int], spelling: Spelling) -> list[Fraction]:
    """Work out calculations that use each card once between them, or raise `BadInput`."""
    check_numbers(texts, cards)
    return [value_of(text, spelling) for text in texts]


def tidied(text: str) -> str:
    """Write a calculation as a book would.

    >>> tidied("-(1-7)*4/ 1"), tidied("6 ÷(1/4)")
    ('−(1 − 7) × 4 ÷ 1', '6 ÷ (1 ÷ 4)')
    """
    return re.sub(r"(^|[(\[{ ]) ([−+]) ", r"\1\2", text.translate(SHOWN))
