r"""The formulas, emphasis and code in a question's text. All else is plain text.

Emphasis is written as LaTeX too, as in 4\(\textbf{7}\)2, so that the stars, tags and backticks
that a question is about stay as they were typed.
"""

import re
from collections.abc import Collection, Iterator
from enum import StrEnum
from textwrap import dedent
from typing import NamedTuple


class Style(StrEnum):
    """A kind of emphasis, by the name of its LaTeX command."""

    BOLD = "textbf"
    ITALIC = "textit"
    UNDERLINED = "underline"
    STRUCK = "sout"
    CODE = "texttt"


class Words(NamedTuple):
    text: str
    styles: tuple[Style, ...] = ()


class Formula(NamedTuple):
    latex: str
    is_display: bool
    """It stands on a line of its own."""
    as_typed: str


class CodeBlock(NamedTuple):
    text: str


Piece = Words | Formula | CodeBlock

FENCED = re.compile(r"(?ms)\n?^(?P<fence>`{3,})[\w+# -]*\n(?P<code>.*?)\n(?P=fence) *$\n?")
# \[ and $$ need some sign of math between them, since a pattern or a price can have them too.
FORMULA = re.compile(
    r"""\\\( (?P<inline> (?:\\[^()]|[^\\])+ ) \\\)
      | \\\[ (?=[^\]]{0,200}[\\^_=+][^\]]) (?P<display> (?:\\[^][()]|[^\\])+ ) \\\]
      | \$\$ (?=[^$]*[\\^_=+]) (?P<dollars> [^$]+ ) \$\$""",
    re.VERBOSE,
)
STYLED = re.compile(rf"\\({'|'.join(Style)}|text)\{{(.*)\}}", re.DOTALL)
ESCAPES = {"\\": r"\textbackslash{}", **{each: f"\\{each}" for each in "{}%$&#_"}}
UNESCAPES = {escape: character for character, escape in ESCAPES.items()}
ESCAPE = re.compile("|".join(map(re.escape, UNESCAPES)))
KEYWORDS = "def|class|for|while|if|elif|else|try|with|FOR|WHILE|IF|REPEAT|PROCEDURE"
OPENS_BLOCK = re.compile(rf"(?m)^(?:(?:{KEYWORDS})\b.*|.*\{{ *)\n(?: {{2,}}|\t)\s*\S")
SENTENCE = re.compile(r"\s*|[^\s#].*[?.]|[^\W_]+(?:,? [^\W_]+)*:?")


def pieces(text: str) -> Iterator[Piece]:
    r"""Split a text into words, formulas and blocks of code.

    >>> list(pieces(r"4\(\textbf{7}\)"))
    [Words(text='4', styles=()), Words(text='7', styles=(<Style.BOLD: 'textbf'>,))]
    """
    text, end = with_code_fenced(text), 0
    for block in FENCED.finditer(text):
        yield from prose(text[end : block.start()].rstrip("\n"), is_whole=False)
        yield CodeBlock(dedent(block["code"]))
        end = block.end()
    yield from prose(text[end:].lstrip("\n"), is_whole=not end)


def with_code_fenced(text: str) -> str:
    """Fence a program that was typed with no fences, which its indented block gives away."""
    if not OPENS_BLOCK.search(text) or FENCED.search(text) or FORMULA.search(text):
        return text
    lines = text.split("\n")
    indented = [n for n, line in enumerate(lines) if line[:1].isspace() and line.strip()]
    code = [n for n, line in enumerate(lines) if not SENTENCE.fullmatch(line.rstrip())]
    first, last = min([max(indented[0] - 1, 0), *code]), max([indented[-1], *code])
    block = code_block("\n".join(lines[first : last + 1]))
    return "\n".join([*lines[:first], block, *lines[last + 1 :]])


def prose(text: str, *, is_whole: bool) -> Iterator[Words | Formula]:
    end = 0
    for found in FORMULA.finditer(text):
        before, after, latex = (
            text[end : found.start()],
            text[found.end() :],
            found[found.lastindex or 0],
        )
        piece: Words | Formula | None = styled(latex)
        end = found.end()
        if not piece:
            starts_line = not found.start() or text[found.start() - 1] == "\n"
            has_own_line = starts_line and after[:1] in {"", "\n"}
            is_alone = is_whole and found[0] == text  # as a choice is
            is_display = (has_own_line or bool(found["display"])) and not is_alone
            piece = Formula(latex, is_display, found[0])
            if is_display:
                before, end = before.rstrip(), len(text) - len(after.lstrip())
        if before:
            yield Words(before)
        yield piece
    if text[end:]:
        yield Words(text[end:])


def styled(latex: str) -> Words | None:
    """Read a formula that is only emphasized words."""
    commands = []
    while found := STYLED.fullmatch(latex):
        commands.append(found[1])
        latex = found[2]
    styles = tuple(Style(each) for each in commands if each != "text")
    is_math = set(commands) == {Style.UNDERLINED}  # as in \underline{x^2}
    if not styles or is_math or re.search(r"[\\{}]", ESCAPE.sub("", latex)):
        return None
    return Words(ESCAPE.sub(lambda found: UNESCAPES[found[0]], latex), styles)


def emphasized(text: str, styles: Collection[Style]) -> str:
    r"""Write words with emphasis. Formulas among them are left as they are, unless it is code.

    >>> print(emphasized("50% ", [Style.BOLD, Style.UNDERLINED]) + "off")
    \(\textbf{\underline{50\%}}\) off
    """
    written, end = [], 0
    for found in [] if Style.CODE in styles else FORMULA.finditer(text):
        written += [with_styles(text[end : found.start()], styles), found[0]]
        end = found.end()
    return "".join([*written, with_styles(text[end:], styles)])


def with_styles(text: str, styles: Collection[Style]) -> str:
    if not styles or not (words := text.strip()):
        return text
    latex = words.translate(str.maketrans(ESCAPES))
    if set(styles) == {Style.UNDERLINED}:
        latex = rf"\text{{{latex}}}"
    for style in reversed(Style):
        latex = rf"\{style}{{{latex}}}" if style in styles else latex
    return text.replace(words, rf"\({latex}\)", 1)


def code_block(code: str) -> str:
    """Write a block of code, which must then be given lines of its own."""
    fence = max(["``", *re.findall("`+", code)], key=len) + "`"
    return "\n".join([fence, code.strip("\n"), fence])
