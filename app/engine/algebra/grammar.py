"""The grammar of an expression. It is imported on first use, since Lark would slow every start."""

import re
from functools import cache
from typing import Literal, NamedTuple

from lark import Lark, Token, Transformer_NonRecursive, UnexpectedInput, v_args
from lark.exceptions import VisitError

from app.engine import answers
from app.engine.algebra.tree import Letter, Negated, Node, Numeral, Operation
from app.engine.errors import BadInput
from app.engine.messages import Text, _
from app.engine.spelling import Spelling

GRAMMAR = r"""
?sum: product | sum (PLUS | MINUS) product -> operation
?product: factor | product (TIMES | OVER | DIVIDED) factor -> operation | product power -> beside
?factor: power | MINUS factor -> negated | PLUS factor -> positive
?power: atom | atom RAISED factor -> operation
?atom: NUMBER -> numeral | LETTER -> letter | group
group: "(" sum ")" | "[" sum "]" | "{" sum "}"

PLUS: "+"
MINUS: "-"
TIMES: "*"
OVER: "/"
DIVIDED: "÷"
RAISED: "^"
NUMBER: /\d+ \d+ ?\/ ?\d+(?![.,]?\d)|[.,]?\d+(?:[.,']\d+| \d{3}(?!\d))*\.?/
LETTER: /[^\W\d_]/
%ignore " "
"""
UNCLEAR_DIVISOR = _(
    "That could mean two things. Use parentheses to show what you divide by, like (x/2)y or x/(2y)."
)
NUMBER_LAST = _("A number after a letter could mean two things. Write 2x for times, or x^2.")


class Parsing(NamedTuple):
    """A node, with what its neighbors need to know of its text."""

    node: Node
    ending: Literal["number", "fraction", "divisor", "letter", "group"]
    starts_with_digit: bool = False


@v_args(inline=True)
class TreeBuilder(Transformer_NonRecursive[Token, Parsing]):
    """Builds the tree, and asks about a product without a sign that could mean two things."""

    def __init__(self, spelling: Spelling) -> None:
        super().__init__()
        self.spelling = spelling

    def numeral(self, digits: Token) -> Parsing:
        decimals = re.search(r"[.,'](\d+)\.?$", digits)
        value = answers.number(str(digits), self.spelling)
        is_whole = value == int(re.sub(r"\D", "", digits)) != 0  # as 1,000,000 is
        places = len(decimals[1]) if decimals and not is_whole else 0
        return Parsing(Numeral(value, places), "number", starts_with_digit=True)

    def letter(self, name: Token) -> Parsing:
        return Parsing(Letter(str(name)), "letter")

    def group(self, inner: Parsing) -> Parsing:
        return Parsing(inner.node, "group")

    def positive(self, sign: Token, inner: Parsing) -> Parsing:
        return inner

    def negated(self, sign: Token, inner: Parsing) -> Parsing:
        return Parsing(Negated(inner.node), inner.ending)

    def operation(self, left: Parsing, sign: Token, right: Parsing) -> Parsing:
        ending = right.ending
        if sign in "/÷":  # 1/2x is half of x, as it is drawn
            is_fraction = sign == "/" and left.ending == right.ending == "number"
            ending = "fraction" if is_fraction else "divisor"
        node = Operation(sign.replace("÷", "/"), left.node, right.node)
        return Parsing(node, ending, left.starts_with_digit)

    def beside(self, left: Parsing, right: Parsing) -> Parsing:
        if left.ending == "divisor":
            raise BadInput(UNCLEAR_DIVISOR)
        if right.starts_with_digit and left.ending != "group":
            missing = _("Put a sign, such as + or ×, between two numbers.")
            raise BadInput(NUMBER_LAST if left.ending == "letter" else missing)
        return Parsing(Operation("*", left.node, right.node), right.ending)


@cache
def parser() -> Lark:
    return Lark(GRAMMAR, start="sum", parser="lalr", lexer="basic")


def parse(text: str, spelling: Spelling) -> Node:
    """Read an expression whose signs are plain, or raise `BadInput`."""
    try:
        return TreeBuilder(spelling).transform(parser().parse(text)).node
    except VisitError as error:
        raise error.orig_exc from None
    except UnexpectedInput:
        raise BadInput(why_unreadable(text)) from None


def why_unreadable(text: str) -> Text:
    if stray := re.search(r"[^\w ()\[\]{}+\-*/÷^.,']|_", text):
        return _("The sign {sign} can't be used here.", sign=stray[0])
    if any(text.count(opening) != text.count(closing) for opening, closing in ("()", "[]", "{}")):
        return _("Each ( needs a ) to close it. Check your parentheses.")
    return _("Something is missing or out of place. Check what is on each side of every sign.")
