"""A question set, its kinds of question, and what makes one usable."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple, Self

from app.engine import answers
from app.engine.errors import BadInput, BadSetting
from app.engine.formatting import clipped

MAX_QUESTIONS = 1000
MAX_TEXT = 2000  # a question, or an explanation
MAX_ANSWER_TEXT = answers.MAX_ANSWER
MAX_REMARK = 1000  # what is said of one answer, or of a picture
MAX_CHOICES = 6
MAX_ACCEPTED = 20
SECONDS = range(5, 601)
HIDDEN = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\ud800-\udfff\ufeff\ufffe\uffff]")


class Kind(StrEnum):
    CHOICE = "choice"
    ANY = "any"
    """A choice in which any one of several is right."""
    SEVERAL = "several"
    """A choice in which all that are right must be ticked."""
    TYPED = "typed"
    NUMBER = "number"

    @property
    def has_choices(self) -> bool:
        return self in {Kind.CHOICE, Kind.ANY, Kind.SEVERAL}

    @property
    def is_one_choice(self) -> bool:
        """Whether a student picks just one of its choices."""
        return self in {Kind.CHOICE, Kind.ANY}


class Answer(NamedTuple):
    """A choice, an accepted answer, or a wrong one that the teacher expects to be typed."""

    text: str
    is_right: bool = True
    why: str = ""
    """What a student who gives it is told."""


class SetQuestion(NamedTuple):
    kind: Kind
    text: str
    answers: Sequence[Answer]
    tolerance: str = ""
    explanation: str = ""
    seconds: int | None = None
    """How long a live round allows for it."""
    picture: str = ""
    """The id of a stored picture."""
    picture_description: str = ""
    id: str = ""
    """Unique within its set. Moves store it, so it outlasts edits."""

    @property
    def right_answers(self) -> list[str]:
        return [each.text for each in self.answers if each.is_right]

    @property
    def shown_answers(self) -> list[str]:
        """The right answers to show a student: every right choice, or one way to type it."""
        return self.right_answers[: None if self.kind.has_choices else 1]

    def as_data(self) -> dict[str, Any]:
        """Write it for JSON, without what is empty."""
        data = self._asdict() | {"kind": self.kind.value, "answers": list(map(list, self.answers))}
        return {name: value for name, value in data.items() if value}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        given = tuple(Answer(*each) for each in data["answers"])
        return cls(**{**data, "kind": Kind(data["kind"]), "answers": given})


class QuestionSet(NamedTuple):
    title: str
    questions: Sequence[SetQuestion] = ()
    ignores_accents: bool = False

    @property
    def pictures(self) -> list[str]:
        return list(dict.fromkeys(each.picture for each in self.questions if each.picture))

    def as_data(self) -> dict[str, Any]:
        return self._asdict() | {"questions": [each.as_data() for each in self.questions]}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        questions = tuple(map(SetQuestion.from_data, data["questions"]))
        return cls(data["title"], questions, data["ignores_accents"])


def paragraph(typed: str, longest: int, field: str, what: str) -> str:
    """Tidy text that may have several lines, or raise `BadSetting` for this field."""
    text = re.sub(r"\r\n?", "\n", typed).replace("\xa0", " ").strip()
    if len(text) > longest:  # measured first, since normalizing a long run of accents is slow
        raise BadSetting(field, f"{what} can have up to {longest:,} characters.")
    return unicodedata.normalize("NFC", HIDDEN.sub("", text)).strip()


def line(typed: str, longest: int, field: str, what: str) -> str:
    return " ".join(paragraph(typed, longest, field, what).split())


def checked(question: SetQuestion) -> SetQuestion:
    """Tidy a question, or raise `BadSetting` with what keeps it from being played."""
    tidied = (
        Answer(
            line(each.text, MAX_ANSWER_TEXT, "answers", "An answer"),
            bool(each.is_right),
            line(each.why, MAX_REMARK, "answers", "What is said of an answer"),
        )
        for each in question.answers
    )
    description = line(question.picture_description, MAX_REMARK, "picture_description", "This")
    question = question._replace(
        text=paragraph(question.text, MAX_TEXT, "text", "A question"),
        answers=tuple(each for each in tidied if each.text),
        tolerance=question.tolerance.strip() if question.kind is Kind.NUMBER else "",
        explanation=paragraph(question.explanation, MAX_TEXT, "explanation", "An explanation"),
        picture_description=description if question.picture else "",
    )
    if not question.text:
        raise BadSetting("text", "The question is empty.")
    (check_choices if question.kind.has_choices else check_accepted)(question)
    if question.seconds is not None and question.seconds not in SECONDS:
        raise BadSetting("seconds", f"A time is from {SECONDS[0]} to {SECONDS[-1]} seconds.")
    if question.picture and not description:
        raise BadSetting("picture_description", "Describe the picture for those who can't see it.")
    return question


def check_choices(question: SetQuestion) -> None:
    texts, right = [each.text for each in question.answers], len(question.right_answers)
    if not 2 <= len(texts) <= MAX_CHOICES:
        raise BadSetting("answers", f"It needs 2 to {MAX_CHOICES} choices, and has {len(texts)}.")
    if twice := [text for text in texts if texts.count(text) > 1]:
        raise BadSetting("answers", f"Two choices are both “{clipped(twice[0], 60)}”.")
    if not right:
        raise BadSetting("answers", "No choice is marked as right.")
    if right > 1 and question.kind is Kind.CHOICE:
        raise BadSetting(
            "answers", "Mark only one choice as right, or make the kind Any or Several."
        )


def check_accepted(question: SetQuestion) -> None:
    if not question.right_answers:
        raise BadSetting("answers", "It has no right answer.")
    if len(question.answers) > MAX_ACCEPTED:
        raise BadSetting("answers", f"It can have up to {MAX_ACCEPTED} answers.")
    if question.kind is Kind.NUMBER:
        for each in question.answers:
            check_number(each.text, "answers")
        check_number(question.tolerance or "0", "tolerance")
        if answers.number(question.tolerance or "0") < 0:
            raise BadSetting("tolerance", "A tolerance can't be below 0.")


def check_number(text: str, field: str) -> None:
    try:
        answers.number(text)
    except BadInput as refusal:
        raise BadSetting(field, f"“{clipped(text, 40)}” is not a number. {refusal}") from None
