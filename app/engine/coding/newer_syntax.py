"""Parsing the syntax of Python 3.12 to 3.14 on an older Python. The page runs 3.14.

Each field of an f-string or t-string is parsed by itself, and then put back into the tree. Type
parameters are dropped, and `except A, B:` gets its parentheses. Every line keeps its number.
"""

import ast
import re

MARKER = "\U0010fffd"  # a private character, on both sides of a field's number
CODE = re.compile(
    r"""(?P<comment>\#.*)
    | (?P<prefix>(?<!\w)[bfrtuBFRTU]{1,2})?(?P<quote>'''|\"\"\"|'|")
    | (?P<alias>\btype[ ]+(?=\w+[ ]*[=\[]))
    | (?P<generic>\b(?:def|class)[ ]+\w+[ ]*(?=\[))
    | (?P<handler>\bexcept\b\*?)(?P<errors>[\w. ]{1,99},[\w., ]{0,199})(?=:)
    | !=|(?s:.)""",
    re.VERBOSE,
)


class Rewriter:
    """Reads a text from left to right. Each method returns its part in the older syntax."""

    def __init__(self, text: str) -> None:
        self.text, self.place = text, 0
        self.fields: list[tuple[int, str]] = []
        """The line and the expression of each field."""

    def take(self, count: int = 1) -> str:
        self.place += count
        return self.text[self.place - count : self.place]

    def is_at(self, *starts: str) -> bool:
        return self.text.startswith(starts, self.place)

    def code(self, ends: str = "") -> str:
        """Read code up to one of the characters `ends`, outside any brackets."""
        written, depth = "", 0
        while found := CODE.match(self.text, self.place):
            if not depth and found[0] in set(ends):
                break
            self.place = found.end()
            depth += (found[0] in {"(", "[", "{"}) - (found[0] in {")", "]", "}"})
            if found["quote"]:
                written += self.string((found["prefix"] or "").lower(), found["quote"])
            elif found["generic"]:
                self.take()
                written += found[0] + "\\\n" * self.code("]").count("\n")
                self.take()
            elif found["handler"]:
                written += f"{found['handler']} ({found['errors']})"
            elif not found["alias"]:
                written += found[0]
        return written

    def string(self, prefix: str, quote: str) -> str:
        """Read the rest of a string. One with fields becomes a plain one, with markers in it."""
        has_fields, is_raw, written = "f" in prefix or "t" in prefix, "r" in prefix, ""
        while self.place < len(self.text) and not self.is_at(quote):
            if self.is_at("\\N{") and not is_raw:
                written += self.take(3)
            elif (self.is_at("\\") and not self.is_at("\\{")) or (has_fields and self.is_at("{{")):
                written += self.take(2)
            elif has_fields and self.is_at("{"):
                written += self.field()
            else:
                written += self.take()
        kind = ("r" if is_raw else "u") if has_fields else prefix
        return kind + quote + written + self.take(len(quote))

    def field(self) -> str:
        start = self.place
        self.take()
        expression = self.code("}:!").rstrip().removesuffix("=")
        self.fields.append((self.text.count("\n", 0, start), expression))
        markers = [f"{MARKER}{len(self.fields) - 1}{MARKER}"]
        while self.place < len(self.text) and not self.is_at("}"):  # its conversion and format
            markers.append(self.field() if self.is_at("{") else self.take()[:0])
        self.take()
        breaks = "\\\n" * self.text.count("\n", start, self.place)
        return "".join(markers).replace("\\\n", "") + breaks


class FieldRestorer(ast.NodeTransformer):
    """Turns each string that has markers back into an f-string."""

    def __init__(self, fields: list[tuple[int, str]]) -> None:
        self.fields = dict(enumerate(fields))

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        if not isinstance(node.value, str) or MARKER not in node.value:
            return node
        pieces = node.value.split(MARKER)
        values = [
            self.field(int(piece)) if place % 2 else ast.Constant(piece)
            for place, piece in enumerate(pieces)
        ]
        return ast.fix_missing_locations(ast.copy_location(ast.JoinedStr(values), node))

    def field(self, number: int) -> ast.expr:
        if number not in self.fields:  # the student's own text has a marker in it
            raise ValueError(number)
        lines_before, expression = self.fields.pop(number)
        try:
            tree = ast.parse(f"({expression}\n,)", mode="eval")
        except SyntaxError as error:
            error.lineno = lines_before + 1
            raise
        return ast.FormattedValue(self.visit(ast.increment_lineno(tree, lines_before).body), -1)


def parse_any_version(text: str) -> ast.Module:
    """Parse as `ast.parse` does, even if the syntax is newer than this Python.

    >>> tree = parse_any_version('print(f"{"s" if n else ""}")')
    >>> [node.id for node in ast.walk(tree) if isinstance(node, ast.Name)]
    ['print', 'n']
    """
    try:
        return ast.parse(text)
    except SyntaxError as error:
        rewriter = Rewriter(text)
        try:
            older = ast.parse(rewriter.code())
            tree: ast.Module = FieldRestorer(rewriter.fields).visit(older)
        except SyntaxError as later:
            # The error that comes last is the real one. Any before it is only newer syntax.
            raise max(error, later, key=lambda each: each.lineno or 0) from None
    return tree
