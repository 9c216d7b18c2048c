"""Pasted text to a syntax tree, and a tree to plain values, within limits."""

import ast
import re
import warnings
from typing import Any

from app.engine.answers import MAX_DIGITS
from app.engine.coding.newer_syntax import parse_any_version
from app.engine.coding.repairs import CURLY_QUOTE
from app.engine.errors import BadInput
from app.engine.formatting import clipped, with_thousands
from app.engine.messages import English, _, any_of, joined

MAX_PASTED = 20_000  # parsing 1 MiB can take seconds and most of a gigabyte
MAX_NESTING = 10
MAX_BLOCKS = 20
MAX_TREE = 200  # where Python itself gives up depends on its version
TOO_LONG = _("That is nested too deeply to read. Split up the longest line.")
TOO_DEEP = _("That is nested too deeply. Lists can go {depth} deep.", depth=MAX_NESTING)
NOT_PLAIN = _(
    "Write plain values, such as {examples}. Nothing here is worked out.",
    examples=any_of([2, "'a8'", "[1, 2]"]),
)
CURLY_QUOTES = _("Python needs straight quotes. Type them in a code editor, and not in Word.")
CONTAINERS = (ast.List, ast.Tuple, ast.Set, ast.Dict)
TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]{0,20}[A-Za-z]|\x1b\][^\x07\n]{0,200}\x07")
# What a web page or a word processor puts in, which Python would refuse.
INVISIBLE = str.maketrans({"\r": "\n", "\xa0": " ", "\ufeff": "", "\u200b": ""})


class BadSyntax(BadInput):
    """A line that Python would refuse."""

    def __init__(self, text: str, number: int, why: str) -> None:
        self.line = "".join(text.split("\n")[number - 1 : number])
        said = _(
            "Line {line} is not valid Python ({error}): “{code}”.",
            line=number,
            error=English(clipped(why, 100)),
            code=English(line_of(text, number)),
        )
        super().__init__(joined([said, CURLY_QUOTES if CURLY_QUOTE.search(why) else None]))


class Unusable(BadInput):
    """A value or a test that can't be used. Among other tests, it is only left out."""


class NotPlain(Unusable):
    """An expression that would have to be worked out."""


def pasted(typed: str) -> str:
    text = typed.replace("\r\n", "\n")  # a browser sends each new line as two characters
    if len(text) > MAX_PASTED:
        raise BadInput(
            _(
                "That has {length} characters. You can send up to {most}.",
                length=with_thousands(len(text)),
                most=with_thousands(MAX_PASTED),
            )
        )
    text = TERMINAL_CODES.sub("", text).translate(INVISIBLE)
    if re.search(r"[\x00-\x08\x0e-\x1f\ud800-\udfff]", text):
        raise BadInput(
            _("That has hidden characters in it, so it is not plain text. Copy it again.")
        )
    if not text.strip():
        raise BadInput(_("The box is empty. Paste your work into it first."))
    return text


def line_of(text: str, number: int) -> str:
    return clipped("".join(text.split("\n")[number - 1 : number]).strip(), 80)


def parse(text: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):  # such as of "\d", which still runs
            tree = parse_any_version(text)
    except SyntaxError as error:
        if "too many nested" in error.msg:
            raise BadInput(TOO_DEEP) from None
        raise BadSyntax(text, error.lineno or 1, error.msg) from None
    except (MemoryError, RecursionError):
        raise BadInput(TOO_LONG) from None
    except (ValueError, TypeError):
        raise BadInput(_("That is not Python.")) from None
    check_depth(tree)
    return tree


def check_depth(tree: ast.Module) -> None:
    """Refuse code that nests too deeply, which would be slow to look through."""
    nodes: list[tuple[ast.AST, int, int, int]] = [(tree, 0, 0, 0)]
    for node, depth, lists, blocks in nodes:
        if depth > MAX_TREE:
            raise BadInput(TOO_LONG)
        if lists > MAX_NESTING:
            raise BadInput(TOO_DEEP)
        if blocks > MAX_BLOCKS:
            raise BadInput(
                _("That is nested too deeply. Blocks can go {depth} deep.", depth=MAX_BLOCKS)
            )
        for each in ast.iter_child_nodes(node):
            # An elif is in the tree as if it were inside its if.
            inside = isinstance(each, ast.stmt) and each.col_offset > getattr(node, "col_offset", 0)
            nodes.append((each, depth + 1, lists + isinstance(each, CONTAINERS), blocks + inside))


def value_of(node: ast.expr | None) -> Any:
    """Read a literal: a number, text, True, False, None, list or dictionary. A tuple is a list."""
    match node:
        case ast.Constant(None | bool() as value):
            return value
        case ast.Constant(str() as text):
            return text.encode(errors="replace").decode()  # no page could show "\ud800"
        case ast.Constant(int() | float() as number):
            if abs(number) >= 10**MAX_DIGITS:  # which 1e999 is, too
                raise Unusable(_("A number can have up to {most} digits.", most=MAX_DIGITS))
            return number
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, ast.Constant(int() | float()) as size):
            return -value_of(size) if isinstance(sign, ast.USub) else +value_of(size)
        case ast.List(items) | ast.Tuple(items) | ast.Set(items):
            return list(map(value_of, items))
        case ast.Dict(keys, values) if all(isinstance(key, ast.Constant) for key in keys):
            return dict(zip(map(value_of, keys), map(value_of, values), strict=True))
    raise NotPlain(NOT_PLAIN)


def literal(text: str) -> Any:
    """Read a text that is one Python literal, or raise `BadInput`.

    >>> literal(" (-1.5, ['a', None])")
    [-1.5, ['a', None]]
    """
    match parse(text.strip()).body:
        case [ast.Expr(value)]:
            return value_of(value)
    return value_of(None)
