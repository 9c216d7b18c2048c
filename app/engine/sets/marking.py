"""Marking an answer to one of a set's questions."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from app.engine import answers
from app.engine.answers.text import cleaned
from app.engine.errors import BadInput
from app.engine.sets.questions import MAX_ANSWER_TEXT, MAX_CHOICES, Answer, Kind, SetQuestion
from app.engine.sets.typed import comparable, is_spelled_as, means


class Verdict(NamedTuple):
    given: Sequence[str]
    """The choices as the set words them, or else the one text that was typed."""
    is_right: bool
    whys: Sequence[str]
    answer_id: str
    """The same for all who gave this answer to this question, however they spelled it."""


def mark(question: SetQuestion, typed: str, *, ignores_accents: bool = False) -> Verdict:
    """Mark an answer, or raise `BadInput` if it can't be read."""
    if question.kind.has_choices:
        met = chosen(question, typed)
        given = [each.text for each in met]
        key = "\n".join(sorted(given))
    else:
        cleaned(typed, MAX_ANSWER_TEXT)  # which refuses an empty or overlong answer
        given = [" ".join(typed.split())]
        if question.kind is Kind.NUMBER:
            key, met = numbers_met(question, typed)
        else:
            key, met = words_met(question, typed, ignores_accents)
    if question.kind is Kind.SEVERAL:
        is_right = given == question.right_answers
    else:
        is_right = any(each.is_right for each in met)
    whys = [each.why for each in met if each.why and each.is_right == is_right]
    answer_id = hashlib.sha256(f"{question.id}\n{key}".encode()).hexdigest()[:16]
    return Verdict(given, is_right, whys, answer_id)


def chosen(question: SetQuestion, typed: str) -> list[Answer]:
    """Find the choices that some text names, in the question's order."""
    is_several = question.kind is Kind.SEVERAL
    refusal = BadInput("Choose all that are right." if is_several else "Choose one of the answers.")
    if not typed.strip() or len(typed) > 2 * MAX_CHOICES * MAX_ANSWER_TEXT:
        raise refusal
    found = set()
    for text in filter(str.strip, typed.splitlines()) if is_several else [typed]:
        exact = [each for each in question.answers if each.text == " ".join(text.split())]
        near = exact or [c for c in question.answers if comparable(c.text) == comparable(text)]
        if len(near) != 1:
            raise refusal
        found.add(near[0])
    return [each for each in question.answers if each in found]


def words_met(question: SetQuestion, typed: str, ignores_accents: bool) -> tuple[str, list[Answer]]:
    """Find the answers that were typed. A wrong one that the teacher has listed is never waived."""
    exact, near = (
        [
            each
            for each in question.answers
            if fits(typed, each.text, ignores_accents=ignores_accents)
        ]
        for fits in (is_spelled_as, means)
    )
    return comparable(typed, ignores_accents=ignores_accents), exact or near


def numbers_met(question: SetQuestion, typed: str) -> tuple[str, list[Answer]]:
    values = {each: answers.number(each.text) for each in question.answers}
    tolerance = answers.number(question.tolerance or "0")
    is_whole = not tolerance and all(each.denominator == 1 for each in values.values())
    given = answers.number(typed, whole=is_whole)
    return str(given), [each for each, value in values.items() if abs(given - value) <= tolerance]
