"""Making a set's questions of Moodle's, which are the same in GIFT and in Moodle XML."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from app.classroom.formats.sets import html_text, kinds
from app.classroom.formats.sets.items import Notes
from app.engine.errors import BadInput
from app.engine.formatting import clipped
from app.engine.messages import _, any_of
from app.engine.quiz.kinds.listed import Answer
from app.engine.sets.questions import Kind, SetQuestion

NUMBER = r"\s*([-+]?(?:\d{1,30}(?:\.\d{1,30})?|\.\d{1,30})(?:[eE][-+]?\d{1,2})?)\s*"
TEX = re.compile(r"(?<!\$)\$\$([^$]+)\$\$(?!\$)")
EXAMPLES = any_of(["7", "7:0.5", "6..8"])  # which no number style changes
ESSAY = _("It is an essay, which Recess can't mark.")
MATCHING = _("It is a matching question, which Recess does not have.")
EMBEDDED = _("It has embedded answers (Cloze), which Recess does not have.")


class Weighted(NamedTuple):
    """An answer, with its share of the marks."""

    text: str
    percent: float
    feedback: str


def as_text(text: str, markup: str, notes: Notes, *, is_line: bool) -> str:
    """Turn a text in one of Moodle's markups into a set's. Its own markup may have HTML in it."""
    if markup == "plain":
        return text
    text = TEX.sub(r"\\(\1\\)", text)
    if markup == "markdown":
        return html_text.from_markdown(text)
    if markup == "html":
        return html_text.as_text(text, notes, is_line=is_line)
    if html_text.has_html(text):
        return html_text.as_text(text.replace("\n", "<br>"), notes, is_line=is_line)
    return text


def all_or_nothing(answers: Sequence[Weighted], notes: Notes) -> list[Answer]:
    notes += [
        _("“{answer}” earned part marks. Here it counts as wrong.", answer=clipped(each.text, 40))
        for each in answers
        if 0 < each.percent < 100
    ]
    return [Answer(each.text, each.percent >= 100, each.feedback) for each in answers]


def multiple_choice(text: str, answers: Sequence[Weighted], notes: Notes) -> SetQuestion:
    """Any choice that earns full marks is right by itself. If none does, all that earn any are."""
    if not all(each.text for each in answers):
        raise BadInput(_("One of its choices has no text."))
    if any(each.percent >= 100 for each in answers):
        return kinds.made(text, all_or_nothing(answers, notes))
    choices = [Answer(each.text, each.percent > 0, each.feedback) for each in answers]
    return kinds.made(text, choices, needs_all=True)


def without_catch_all(answers: Sequence[Weighted], notes: Notes) -> list[Weighted]:
    kept = [each for each in answers if each.text not in {"", "*"} or each.percent >= 100]
    if any(each.feedback for each in answers if each not in kept):
        notes.append(_("What it says of every other answer was not brought in."))
    return kept


def short_answer(text: str, answers: Sequence[Weighted], notes: Notes) -> SetQuestion:
    answers = without_catch_all(answers, notes)
    if any(re.search(r"(?<!\\)\*", each.text) for each in answers):
        notes.append(_("In Moodle a * stands for any text. Here only what is listed is accepted."))
    # A star within an answer is more likely to be a times sign.
    bare = [each._replace(text=re.sub(r"^\*|(?<!\\)\*$", "", each.text)) for each in answers]
    literal = [each._replace(text=typable(each.text.replace(r"\*", "*"), notes)) for each in bare]
    return kinds.made(text, all_or_nothing(literal, notes), Kind.TYPED)


def typable(answer: str, notes: Notes) -> str:
    """Convert a short answer's powers and styles. Other tags may be what the question asks for."""
    if re.search(r"(?i)</su[bp]>|<span style", answer):
        text = html_text.as_text(answer, notes, is_line=True)
        written, read = clipped(answer, 40), clipped(text, 40)
        notes.append(_("“{answer}” was read as “{text}”.", answer=written, text=read))
        return text
    if html_text.has_html(answer):
        notes.append(
            _(
                "A student must type “{answer}” with its HTML, as in Moodle.",
                answer=clipped(answer, 40),
            )
        )
    return answer


def numerical(text: str, answers: Sequence[Weighted], notes: Notes) -> SetQuestion:
    answers = without_catch_all(answers, notes)
    spans = {each: value_and_tolerance(each.text) for each in answers}
    tolerances = {spans[each][1] for each in answers if each.percent >= 100}
    if len(tolerances) > 1:
        raise BadInput(_("Its right answers have different tolerances."))
    tolerance = tolerances.pop() if tolerances else Decimal(0)
    kept = []
    for each in answers:
        if spans[each][1] == tolerance:
            kept.append(each._replace(text=f"{spans[each][0]:f}"))
        else:
            notes.append(
                _("“{answer}” was not fully right, and was not brought in.", answer=each.text)
            )
    found = kinds.made(text, all_or_nothing(kept, notes), Kind.NUMBER)
    return found._replace(tolerance=f"{tolerance:f}" if tolerance else "")


def value_and_tolerance(text: str) -> tuple[Decimal, Decimal]:
    """Read a number as Moodle writes it, with its tolerance or as a range.

    >>> value_and_tolerance("6..8") == value_and_tolerance("7:1")
    True
    """
    if span := re.fullmatch(rf"{NUMBER}\.\.{NUMBER}", text[:200]):
        low, high = map(Decimal, span.groups())
        return (low + high) / 2, abs(high - low) / 2
    if found := re.fullmatch(f"{NUMBER}(?::{NUMBER})?", text[:200]):
        return Decimal(found[1]), abs(Decimal(found[2] or 0))
    raise BadInput(
        _(
            "“{answer}” is not a number, such as {examples}.",
            answer=clipped(text, 40),
            examples=EXAMPLES,
        )
    )
