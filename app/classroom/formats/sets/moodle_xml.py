"""Reading Moodle XML, which is what Moodle's question bank offers first."""

import re
from collections.abc import Sequence
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from app.classroom.formats.sets import html_text, kinds, moodle
from app.classroom.formats.sets.items import OTHER_TYPE, Item, Notes, read_each
from app.classroom.formats.sets.moodle import Weighted
from app.classroom.formats.sets.places import Place, PlaceKind
from app.engine.errors import BadInput
from app.engine.formatting import clipped, with_thousands
from app.engine.messages import _
from app.engine.quiz.kinds.listed import Answer
from app.engine.sets.questions import SetQuestion

NOT_MOODLE = _("That is XML, but not a Moodle quiz. Bring the questions as a table, or as GIFT.")
REASONS = {
    "essay": moodle.ESSAY,
    "matching": moodle.MATCHING,
    "cloze": moodle.EMBEDDED,
    "description": _("It is text with no answers."),
}
MARKUPS = {"html": "html", "plain_text": "plain", "markdown": "markdown"}


def is_xml(text: str) -> bool:
    return bool(re.match(r"\s*<(?:\?xml|quiz>)", text))


def read(text: str) -> list[Item]:
    if "<!ENTITY" in text:  # which can expand without bound, and which Moodle never writes
        raise BadInput(NOT_MOODLE)
    try:
        quiz = ElementTree.fromstring(text.strip())
    except ElementTree.ParseError as error:
        line = error.position[0]
        raise BadInput(
            _("That XML is damaged at line {number}. Export it again.", number=with_thousands(line))
        ) from error
    if quiz.tag != "quiz":
        raise BadInput(NOT_MOODLE)
    found = (each for each in quiz.iterfind("question") if each.get("type") != "category")
    return read_each(
        ((Place(PlaceKind.QUESTION, n), each) for n, each in enumerate(found, 1)), question, rough
    )


def rough(element: Element) -> SetQuestion:
    text = element.findtext("questiontext/text") or element.findtext("name/text", "")
    return kinds.draft(html_text.without_tags(text[: kinds.MAX_DRAFT]).strip())


def text_of(part: Element | None, notes: Notes, *, is_line: bool = True) -> str:
    if part is None:
        return ""
    markup = MARKUPS.get(part.get("format", ""), "moodle")
    return moodle.as_text(part.findtext("text", "").strip(), markup, notes, is_line=is_line)


def weighted(answer: Element, kind: str, notes: Notes) -> Weighted:
    text = text_of(answer, notes) if kind == "multichoice" else answer.findtext("text", "").strip()
    if text != "*" and (tolerance := answer.findtext("tolerance", "").strip()):
        text += f":{tolerance}"
    try:
        percent = float(answer.get("fraction", "0"))
    except ValueError:
        raise BadInput(_("One of its answers has a grade that is not a number.")) from None
    return Weighted(text, percent, text_of(answer.find("feedback"), notes))


def question(element: Element, notes: Notes) -> SetQuestion:
    kind = element.get("type", "")
    makers = {
        "multichoice": moodle.multiple_choice,
        "shortanswer": moodle.short_answer,
        "numerical": moodle.numerical,
        "truefalse": true_or_false,
    }
    if kind not in makers:
        raise BadInput(REASONS.get(kind, OTHER_TYPE.format(type=clipped(kind, 40))))
    if element.findtext("usecase") == "1":
        notes.append(_("In Moodle its capital letters count. Here they don't."))
    text = text_of(element.find("questiontext"), notes, is_line=False)
    answers = [weighted(each, kind, notes) for each in element.iterfind("answer")]
    explanation = text_of(element.find("generalfeedback"), notes, is_line=False)
    return makers[kind](text, answers, notes)._replace(explanation=explanation)


def true_or_false(text: str, answers: Sequence[Weighted], notes: Notes) -> SetQuestion:
    words = {str(value).lower(): word for value, word in kinds.truth_words().items()}
    choices = [
        Answer(words.get(each.text.lower(), each.text.title()), each.percent > 0, each.feedback)
        for each in answers
    ]
    return kinds.made(text, choices)
