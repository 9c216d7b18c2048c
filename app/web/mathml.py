"""Turning one LaTeX formula into MathML that every browser draws, with own-questions.css."""

import html
import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from markupsafe import Markup

from app.engine.errors import BadInput
from app.engine.formatting import with_thousands
from app.engine.messages import Text, _

if TYPE_CHECKING:
    from math_core import LatexToMathML

MAX_FORMULA = 1000
MAX_GROUPS = 150  # math-core recurses into each, and would overflow a small stack
MAX_DEPTH = 60  # of MathML's elements
MOST_UNBROKEN = 9  # parts in a row, which fit a phone
BREAKS = {*"=<>≤≥≈+−×÷,"}
DEFINES_MACRO = re.compile(r"\\(?:[gex]?def|let|(?:re|provide)?(?:new)?command)(?![a-zA-Z])")
# Commands of MathJax and KaTeX, in which teachers' formulas were written, that math-core lacks.
MACROS = {
    **dict.fromkeys(["mbox", "hbox", "textnormal", "textup"], r"\text{#1}"),
    **dict.fromkeys(["arc", "overarc", "wideparen"], r"\overparen{#1}"),
    **dict.fromkeys(["mathnormal", "smash"], "{#1}"),
    **{name: rf"\mathbb{{{name}}}" for name in "QC"},
    **{"euro": "€", "cent": "¢", "textdegree": "°", "celsius": r"\text{°C}"},
    "cancelto": r"\cancel{#2}^{#1}",
    "colorbox": r"\boxed{\textcolor{#1}{\text{#2}}}",
    "lcm": r"\operatorname{lcm}",
    "pmb": r"\boldsymbol{#1}",
    "rule": r"\underline{\hspace{#1}\vphantom{\hspace{#2}}}",
    "substack": r"\begin{subarray}{c}#1\end{subarray}",
}
SYMBOLS = {
    "∅": r"\emptyset ",
    "∠": r"\angle ",
    "∡": r"\measuredangle ",
    "∴": r"\therefore ",
    "∵": r"\because ",
}
DECIMAL_COMMA = r"(?<![\d.,])\d+,\d+(?![.,]?\d)"  # unless it ends a pair, as in (2,5)
# What teachers mean by what they type, where strict LaTeX reads it otherwise. In this order.
REWRITES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"(?<!\\)([%#])", r"\\\1"),  # or % would start a comment
    (r"(\\text\w*\{[^{}$]*)(?<!\\)\$([^\s$](?:[^$]*[^\s$\\])?)\$", r"\1}\2\\text{"),
    (r"\\text\w*\{[^{}]*", lambda words: re.sub(r"(?<!\\)(?=[&_])", r"\\", words[0])),
    (r'(?<=[ {])"(?=\w)', "“"),
    (r"(?<!\\)\$", r"\\$"),
    (r"(\\[%#$&_{}]) ", r"\1{} "),  # or math-core would drop the space from a \text
    (r"(?<!\\)_{2,}", r"\\underline{\\qquad}"),
    (r"(?<=\d),(?=\d{3}(?!\d))", "{,}"),
    (rf"{DECIMAL_COMMA}(?![)\]]|\\[}}r])", lambda number: number[0].replace(",", "{,}")),
    (r"\^(\\circ(?![a-zA-Z])|\{\\circ\})", "°"),
    (r"√ ?([\d.]+|[a-zA-Z])", r"\\sqrt{\1}"),
    ("√", r"\\surd "),
    (r"\\([lL]arge|LARGE|[hH]uge|small|tiny|(normal|script|footnote)size)(?![a-zA-Z])", " "),
    (r"\\\\\[[\d.]+[a-z]{2}\]", r"\\\\"),
    (r"@\{\}", ""),
    (r"(\\begin|\\end)\{(align|eqnarray|split)\*?\}", r"\1{aligned}"),  # with no numbers
    (r"(\\begin|\\end)\{(gather|equation)\*?\}", r"\1{gathered}"),
    (r"(?s)\A(?!.*\\(?:begin|substack))(.*(?<!\\)&.*)", r"\\begin{aligned}\1\\end{aligned}"),
    (r"(?s)\A(?!.*\\(?:begin|substack))(.*\\\\.*)", r"\\begin{gathered}\1\\end{gathered}"),
]
ERRORS = {
    r'Unknown command "(?P<text>.*)"': _('Unknown command "{text}".'),
    r'Unknown environment "(?P<text>.*)"': _('Unknown environment "{text}".'),
    r'Expected closing token "(?P<text>.*?)"': _('Expected closing token "{text}".'),
    r'Unmatched closing token: "(?P<text>.*)"': _('Nothing opens the closing "{text}".'),
    r"Expected argument": _("A command, a ^ or a _ lacks what should follow it."),
    r"Duplicate subscript|directly followed by": _("It has two powers or two indices in a row."),
}
# The pages' policy allows no inline style, so each of math-core's becomes a class.
CLASSES = {
    "text-align: left": "to-left",
    "text-align: right": "to-right",
    "padding-left: 0;": "tight-left",
    "padding-right: 0;": "tight-right",
    "padding-left:1em": "spaced",
    "border-left": "rule-left",
    "border-right": "rule-right",
    "border-top": "rule-top",
    "dashed": "dashed",
}
LINE = "\u0332"  # which browsers stretch only in some fonts
TAGS = """b code em i math mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot
    mrow mspace msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover s strong u"""
ATTRIBUTES = """accent accentunder class depth display displaystyle form height largeop
    linethickness lspace mathcolor mathvariant maxsize minsize movablelimits rspace scriptlevel
    stretchy symmetric voffset width"""


@cache
def converter() -> "LatexToMathML":
    from math_core import LatexToMathML  # imported here, since it would slow every start

    return LatexToMathML(macros=MACROS, fancy_error=False, allow_unreliable_rendering=True)


@lru_cache(4096)
def formula(latex: str, *, is_display: bool = False) -> Markup:
    """Draw a formula, or raise `BadInput` with the reason that it can't be drawn."""
    import nh3

    tree = parsed(latex, is_display)
    restyle(tree, MAX_DEPTH)
    if len(tree) > MOST_UNBROKEN:
        let_wrap(tree)
    source, attributes = tostring(tree, encoding="unicode"), {"*": set(ATTRIBUTES.split())}
    return Markup(nh3.clean(source, tags=set(TAGS.split()), attributes=attributes))


def parsed(latex: str, is_display: bool) -> Element:
    from math_core import LatexError

    if len(latex) > MAX_FORMULA:
        raise BadInput(
            _("A formula can have up to {most} characters.", most=with_thousands(MAX_FORMULA))
        )
    if latex.count("{") > MAX_GROUPS:
        raise BadInput(_("A formula can have up to {most} pairs of braces.", most=MAX_GROUPS))
    if DEFINES_MACRO.search(latex):  # they can expand without bound
        raise BadInput(_("A formula can't define commands of its own."))
    for pattern, meant in REWRITES:
        latex = re.sub(pattern, meant, latex)
    try:
        source = converter().convert_with_local_state(
            latex.translate(str.maketrans(SYMBOLS)), displaystyle=is_display
        )
        # XML has none of HTML's named characters, such as &ApplyFunction;.
        return fromstring(re.sub(r"&\w{5,};", lambda name: html.unescape(name[0]), source))
    except LatexError as error:
        raise BadInput(explained(str(error))) from error
    except ParseError as error:
        raise BadInput(_("It has a hidden character in it.")) from error


def explained(error: str) -> Text:
    """Put one of math-core's errors, which are in English, into a sentence for a teacher."""
    for pattern, sentence in ERRORS.items():
        if found := re.search(pattern, error):
            return sentence.format(**found.groupdict())
    return _("Check its commands and its braces.")


def restyle(element: Element, depth_left: int) -> None:
    """Put classes in the place of inline styles, and of what Chromium doesn't draw."""
    if not depth_left:
        raise BadInput(_("It has too many parts inside each other."))
    style = element.attrib.pop("style", "")
    classes = [name for declaration, name in CLASSES.items() if declaration in style]
    if color := re.search(r"(?<![-\w])color:(#\w+)", style):
        element.set("mathcolor", color[1])
    if element.tag == "menclose":
        element.tag, classes = "mrow", element.attrib.pop("notation", "").split()
    if element.tag in {"mover", "munder"} and element[-1].text == LINE:
        classes = ["line"]
    if element.tag == "mtable" and len(element) > 1 and is_bare_rule(element[-1]):
        element.remove(element[-1])
        classes.append("rule-bottom")
    element.attrib.pop("class", None)
    if classes:
        element.set("class", " ".join(classes))
    for child in element:
        restyle(child, depth_left - 1)


def let_wrap(math: Element) -> None:
    """Group a long formula into rows that each end in an operator, since MathML never wraps."""
    parts, previous = list(math), "mo"
    math[:] = [Element("mrow")]
    math.set("class", "wraps")
    for part in parts:
        math[-1].append(part)
        if part.tag == "mo" and part.text in BREAKS and previous != "mo":
            part.set("form", "infix")
            math.append(Element("mrow"))
        previous = "mrow" if part.text == ")" else part.tag


def is_bare_rule(row: Element) -> bool:
    r"""Whether a row is only the one empty cell that math-core makes of a last \hline."""
    return len(row) == 1 and not len(row[0]) and "border-top" in row[0].get("style", "")
