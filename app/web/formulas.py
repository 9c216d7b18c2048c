"""Drawing a teacher's text as HTML, with its formulas, emphasis and code. The rest stays text."""

import re

from markupsafe import Markup, escape

from app.engine.errors import BadInput
from app.engine.formatting import clipped
from app.engine.messages import Text, _, joined
from app.engine.sets import markup
from app.engine.sets.markup import CodeBlock, Formula, Piece, Style, Words
from app.engine.sets.questions import Kind, SetQuestion
from app.engine.sets.typed import can_be_typed
from app.web.mathml import formula

STYLE_TAGS = {
    Style.BOLD: "b",
    Style.ITALIC: "i",
    Style.UNDERLINED: "u",
    Style.STRUCK: "s",
    Style.CODE: "code",
}
MAY_HAVE_MARKUP = re.compile(r"[\\$\n]")  # most text has none, and a page can have thousands
BEFORE_PUNCTUATION = re.compile(r"<math>(?:(?!</math>).){1,250}</math>[,.;:?!)]+")
UNCLOSED = _(r"A formula starts with \( and has no \) after it, so it is shown as it was typed.")
UNTYPABLE = _(
    "A student can't type its answer on a keyboard. Add the answer as they would "
    "type it, or make it a Choice."
)


def with_formulas(text: str) -> Markup:
    if not MAY_HAVE_MARKUP.search(text):
        return escape(text)
    html = "".join(map(drawn, markup.pieces(text)))
    return Markup(BEFORE_PUNCTUATION.sub(r'<span class="unbroken">\g<0></span>', html))


def drawn(piece: Piece) -> Markup:
    match piece:
        case CodeBlock(code):  # not <pre>, which a paragraph or a label can't hold
            return Markup('<code class="code-block" dir="ltr">{}</code>').format(code)
        case Formula(latex, is_display, as_typed):
            try:
                return formula(latex, is_display=is_display)
            except BadInput:
                return escape(as_typed)
        case Words(text, styles):
            words = escape(text)
            for style in styles:
                words = Markup("<{0}>{1}</{0}>").format(STYLE_TAGS[style], words)
            return words


def formula_notes(question: SetQuestion) -> list[Text]:
    """Say which of a question's formulas can't be drawn, or can't be typed as an answer."""
    texts = [question.text, question.explanation]
    texts += [text for answer in question.answers for text in (answer.text, answer.why)]
    marked = filter(MAY_HAVE_MARKUP.search, texts)
    faults = [fault_in(piece) for text in marked for piece in markup.pieces(text)]
    if question.kind is Kind.TYPED and not any(map(can_be_typed, question.right_answers)):
        faults.append(UNTYPABLE)
    return list(dict.fromkeys(filter(None, faults)))


def fault_in(piece: Piece) -> Text:
    match piece:
        case Words(text, ()) if r"\(" in text:
            return UNCLOSED
        case Formula(latex, is_display, as_typed):
            try:
                formula(latex, is_display=is_display)
            except BadInput as reason:
                shown = clipped(as_typed, 60)
                fault = _(
                    "The formula {formula} can't be drawn, so it is shown as it was typed.",
                    formula=shown,
                )
                return joined([fault, reason.message])
    return ""
