r"""Drawing the formulas between \( and \) in a teacher's text, as MathML. The rest stays text."""

import html
import re
from functools import lru_cache
from xml.etree.ElementTree import tostring

from markupsafe import Markup, escape

from app.engine.sets import markup
from app.engine.sets.markup import CodeBlock, Formula, Piece, Style, Words

STYLE_TAGS = {
    Style.BOLD: "strong",
    Style.ITALIC: "em",
    Style.UNDERLINED: "u",
    Style.STRUCK: "s",
    Style.CODE: "code",
}
# Macros can expand without bound, and a link has no place in a formula.
NOT_DRAWN = re.compile(r"\\(def|(re)?newcommand|newenvironment|DeclareMathOperator|href)(?![a-z])")
TAGS = """math menclose mfrac mi mn mo mover mpadded mphantom mroot mrow mspace msqrt mstyle msub
    msubsup msup mtable mtd mtext mtr munder munderover"""
ATTRIBUTES = """accent columnalign displaystyle fence form linethickness lspace mathvariant maxsize
    minsize movablelimits notation rspace scriptlevel stretchy width"""


def with_formulas(text: str) -> Markup:
    return Markup().join(map(drawn, markup.pieces(text)))


def drawn(piece: Piece) -> Markup:
    match piece:
        case CodeBlock(code):  # not <pre>, which a paragraph or a label can't hold
            return Markup('<code class="code-block" dir="ltr">{}</code>').format(code)
        case Formula(latex):
            return formula(latex)
        case Words(text, styles):
            words = escape(text)
            for style in styles:
                words = Markup("<{0}>{1}</{0}>").format(STYLE_TAGS[style], words)
            return words


@lru_cache(4096)
def formula(latex: str) -> Markup:
    """Draw one formula. One that can't be drawn is shown as it was typed."""
    # Imported here, since they would slow every start.
    import nh3
    from latex2mathml.converter import convert_to_element

    as_typed = escape(rf"\({latex}\)")
    braces = re.sub(r"\\.", "", latex)  # the library would drop part of one that lacks a brace
    if NOT_DRAWN.search(latex) or braces.count("{") != braces.count("}"):
        return as_typed
    try:
        tree = convert_to_element(latex)
    except Exception:  # it has many errors of its own, with no common base
        return as_typed
    for element in tree.iter():
        # Its texts mix character references with raw text, which `tostring` must escape.
        element.text = element.text and html.unescape(element.text)
    source, attributes = tostring(tree, encoding="unicode"), {"*": set(ATTRIBUTES.split())}
    return Markup(nh3.clean(source, tags=set(TAGS.split()), attributes=attributes))
