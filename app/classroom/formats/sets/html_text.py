"""Turning HTML, from Moodle or Anki, into a set's text, with all that its tags mean."""

import re
from collections.abc import Iterator
from html import unescape
from html.parser import HTMLParser
from itertools import groupby
from string import ascii_uppercase
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from app.classroom.formats.sets.items import NO_PICTURE, NO_SOUND, Notes
from app.engine.errors import BadInput
from app.engine.formatting import with_thousands
from app.engine.messages import _
from app.engine.sets.markup import ESCAPES, Style, code_block, emphasized
from app.files.shifted import ENDINGS, SMALL, shifted

MAX_HTML = 50_000
MAX_DEPTH = 50
BLOCKS = re.compile(r"p|br|hr|div|li|tr|dt|dd|blockquote|h[1-6]")
EMPTY = {"br", "hr", "img", "input", "meta", "link", "source", "col", "wbr"}
UNSHOWN = {"script", "style", "annotation"}
LOST = {
    "img": NO_PICTURE,
    "svg": NO_PICTURE,
    "table": _("Its table became lines of text."),
    **dict.fromkeys(
        ["mtable", "munder", "munderover", "menclose"], _("Its formula lost some of its layout.")
    ),
    **dict.fromkeys(["audio", "video", "iframe"], NO_SOUND),
}
# The tags that give each style, and the CSS.
STYLES = {
    Style.BOLD: ({"b", "strong", "mark"}, r"font-weight:\s*(bold|[6-9]00)"),
    Style.ITALIC: ({"i", "em"}, r"font-style:\s*italic"),
    Style.UNDERLINED: ({"u", "ins"}, r"text-decoration[\w-]*:[^;]*underline"),
    Style.STRUCK: ({"s", "del", "strike"}, r"text-decoration[\w-]*:[^;]*line-through"),
    Style.CODE: ({"code", "tt", "kbd", "samp"}, r"font-family:\s*monospace"),
}
# The CSS that moves text or draws over it, with the tag that stands for each.
AS_TAGS = {
    "sup": r"vertical-align:\s*super",
    "sub": r"vertical-align:\s*sub",
    "overline": r"text-decoration[\w-]*:[^;]*overline",
}
COLOR = re.compile(r"color:(?!\s*(?:black|white|#000|#fff|rgba?\(0, ?0, ?0|inherit|transparent))")
MATHML = {
    "mfrac": r"\frac{%s}{%s}",
    "msup": "{%s}^{%s}",
    "msub": "{%s}_{%s}",
    "msubsup": "{%s}_{%s}^{%s}",
    "mroot": r"{%s}^{1/%s}",
}
NUMERALS = {"upper-roman": "I", "lower-roman": "i", "upper-alpha": "A", "lower-alpha": "a"}
TAGS = "p|div|span|b|strong|i|em|u|s|del|sub|sup|code|pre|ol|ul|li|table|font|a|math|h[1-6]"
SURELY_HTML = re.compile(
    rf"(?im)</(?:{TAGS})>|[\w.:?]<br ?/?>|<br ?/?>(?:\w|$)|<img [^<>]{{0,500}}src|&(?:[a-z]+|#\d+);"
)
MARKDOWN = {
    r"(?<![`\w])`([^`\n]+)`(?!`)": Style.CODE,
    r"\*\*([^*\s][^*\n]*)\*\*": Style.BOLD,
    r"(?<![*\w])\*([^*\s][^*\n]*)\*(?![*\w])": Style.ITALIC,
}


class Run(NamedTuple):
    text: str
    styles: frozenset[Style] = frozenset()
    is_code_block: bool = False


class TreeMaker(HTMLParser):
    """Builds a tree of HTML, in which an end tag may be missing or stray."""

    def __init__(self) -> None:
        super().__init__()
        self.open = [Element("body")]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == self.open[-1].tag and tag in {"li", "p", "td", "tr"}:
            self.open.pop()
        element = SubElement(self.open[-1], tag, {name: value or "" for name, value in attrs})
        if tag not in EMPTY and len(self.open) < MAX_DEPTH:
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if depths := [n for n, each in enumerate(self.open) if n and each.tag == tag]:
            del self.open[depths[-1] :]

    def handle_data(self, data: str) -> None:
        SubElement(self.open[-1], "text").text = data


def has_html(text: str) -> bool:
    """Whether text is written in HTML, and does not just name a tag."""
    return any(unescape(tag) != tag or "<" in tag for tag in SURELY_HTML.findall(text))


def without_tags(text: str) -> str:
    return unescape(re.sub(r"<[^<>]*>", " ", text)) if has_html(text) else text


def from_markdown(text: str) -> str:
    """Keep Markdown's emphasis. Its fenced code and its lists read well as they are."""
    for pattern, style in MARKDOWN.items() if "```" not in text else ():
        pieces = enumerate(re.split(pattern, text))
        text = "".join(emphasized(piece, [style]) if n % 2 else piece for n, piece in pieces)
    return text


def as_text(html: str, notes: Notes, *, is_line: bool = False) -> str:
    """Convert HTML. `is_line` says that it is for an answer, which can't have a block of code."""
    html = re.sub(r"data:image/[\w.+-]+;base64,[\w+/=]+", "", html)
    if len(html) > MAX_HTML:
        raise BadInput(
            _("Its HTML is longer than {most} characters.", most=with_thousands(MAX_HTML))
        )
    maker = TreeMaker()
    try:
        maker.feed(html)
        maker.close()
    except AssertionError as error:  # which is how the parser refuses a broken <![ section
        raise BadInput(_("Its HTML can't be read.")) from error
    notes += [LOST[each.tag] for each in maker.open[0].iter() if each.tag in LOST]
    whole = "".join(maker.open[0].itertext()).strip()
    for each in maker.open[0].iter():
        css = each.get("style", "").lower()
        each.tag = next((tag for tag, rule in AS_TAGS.items() if re.search(rule, css)), each.tag)
        is_colored = COLOR.search(css) or each.get("color")
        if is_colored and "".join(each.itertext()).strip() not in {"", whole}:
            notes.append(_("Its colors were not brought in."))
    found = list(runs(maker.open[0], frozenset()))
    if all(Style.BOLD in run.styles for run in found if run.text.strip()):  # so none stands out
        found = [run._replace(styles=run.styles - {Style.BOLD}) for run in found]
    parts = []
    for is_code_block, group in groupby(found, lambda run: run.is_code_block and not is_line):
        alike = list(group)
        parts += [code_block(run.text) for run in alike] if is_code_block else lines(alike)
    return "\n".join(parts)


def lines(found: list[Run]) -> list[str]:
    """Join runs of text into tidy lines."""
    text = ""
    for styles, group in groupby(found, lambda run: run.styles):
        words = "".join(run.text for run in group)
        text += "\n".join(emphasized(line, styles) for line in words.split("\n"))
    text = re.sub(r"(\d{1,30}|[a-zA-Z])\\\(\{\}(?=[_^])", r"\\(\1", text)  # a power takes its base
    text = re.sub(r"(\d{1,30}\.\d{0,30})\\\((?=\\overline)", r"\\(\1", text)  # and a bar its number
    text = re.sub(r"(?m)^(•|\w{1,8}\.) \x1f\s*", r"\1 ", text)  # an item stays with its marker
    return [" ".join(line.split()) for line in text.split("\n") if line.strip()]


def runs(element: Element, styles: frozenset[Style]) -> Iterator[Run]:
    tag, css = element.tag, element.get("style", "")
    styles |= {each for each, (tags, rule) in STYLES.items() if tag in tags or re.search(rule, css)}
    if tag == "text":
        yield Run(re.sub(r"\s+", " ", element.text or ""), styles)
    elif tag == "pre":
        code = "".join("\n" if e.tag == "br" else e.text or "" for e in element.iter())
        yield Run(code.replace("\xa0", " ").rstrip(), frozenset([Style.CODE]), True)
    elif tag in {"sup", "sub"}:
        text = "".join(element.itertext()).replace("\xa0", " ")
        is_nested = element.find(".//sup") is not None or element.find(".//sub") is not None
        is_simple = not is_nested and (text.strip() in ENDINGS or set(text.strip()) <= set(SMALL))
        yield Run(shifted(text, tag), styles) if is_simple else Run(rf"\({{}}{latex(element)}\)")
    elif tag in {"math", "overline"}:
        yield Run(rf"\({latex(element)}\)")
    elif tag not in UNSHOWN:
        edge = [Run("\n")] if BLOCKS.fullmatch(tag) else []
        yield from edge
        for part, marker in zip(element, markers(element), strict=True):
            yield from [Run(marker)] if marker else []
            yield from runs(part, styles)
        yield from edge


def markers(element: Element) -> Iterator[str]:
    """Give what is written before each part of a list or of a table's row."""
    start = element.get("start", "")
    count = int(start) - 1 if re.fullmatch(r"[1-9][0-9]{0,2}", start) else 0
    css = element.get("style", "").replace("latin", "alpha")
    kind = next((NUMERALS[name] for name in NUMERALS if name in css), element.get("type", ""))
    for part in element:
        count += part.tag in {"li", "td", "th"}
        if part.tag == "li":
            yield f"\n{numeral(count, kind)}. \x1f" if element.tag == "ol" else "\n• \x1f"
        else:
            yield " | " if part.tag in {"td", "th"} and count > 1 else ""


def numeral(number: int, kind: str) -> str:
    """Write an item's number as a list of this type does.

    >>> numeral(14, "I"), numeral(2, "a"), numeral(3, "")
    ('XIV', 'b', '3')
    """
    written = str(number)
    if kind in {"A", "a"} and number <= len(ascii_uppercase):
        written = ascii_uppercase[number - 1]
    elif kind in {"I", "i"} and number < 40:
        ones = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
        written = "X" * (number // 10) + ones[number % 10]
    return written.lower() if kind.islower() else written


def latex(element: Element) -> str:
    """Write a power, an index or some MathML as LaTeX."""
    if element.tag == "text":
        text = " ".join((element.text or "").split()).translate(str.maketrans(ESCAPES))
        return rf"\text{{{text}}}" if re.search(r"(?<!\\)\b[^\W\d]{3}", text) else text
    if element.tag in UNSHOWN:
        return ""
    parts = tuple(filter(None, map(latex, element)))
    if (form := MATHML.get(element.tag, "")) and form.count("%s") == len(parts):
        return form % parts
    if element.tag == "mover" and parts[1:] and parts[1] in {"¯", "‾", "―", r"\_"}:
        return rf"\overline{{{parts[0]}}}"
    if element.tag == "mfenced":
        ends = element.get("open", "("), element.get("close", ")")
        return ",".join(parts).join(end.translate(str.maketrans(ESCAPES)) for end in ends)
    command = {"sup": "^", "sub": "_", "msqrt": r"\sqrt", "overline": r"\overline"}.get(element.tag)
    return f"{command}{{{''.join(parts)}}}" if command else "".join(parts)
