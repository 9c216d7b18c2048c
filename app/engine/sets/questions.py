"""A question set, its kinds of question, and what makes one usable."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from random import Random
from typing import Any, NamedTuple, Self

from app.engine.answers import as_given
from app.engine.errors import BadSetting
from app.engine.formatting import with_thousands
from app.engine.messages import Message, _
from app.engine.number_style import NumberStyle
from app.engine.quiz.kinds.choices import AnyChoice, OneChoice, Several, shuffled
from app.engine.quiz.kinds.listed import MAX_ANSWER_TEXT, Answer, Listed
from app.engine.quiz.kinds.near import Near, check_number
from app.engine.quiz.kinds.words import Typed
from app.engine.sets.numerals import depends_on_style
from app.engine.spelling import Spelling

MAX_QUESTIONS = 1000
MAX_TEXT = 2000  # a question, or an explanation
MAX_REMARK = 1000  # what is said of one answer, or of a picture
SECONDS = range(5, 601)
HIDDEN = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\ud800-\udfff\ufeff\ufffe\uffff]")


class Kind(StrEnum):
    """The kinds of answer that a set can hold: each one's stored name, and its `rules`."""

    CHOICE = "choice", OneChoice
    ANY = "any", AnyChoice
    SEVERAL = "several", Several
    TYPED = "typed", Typed
    NUMBER = "number", Near

    rules: type[Listed]

    def __new__(cls, value: str, rules: type[Listed] = Listed) -> Self:
        kind = str.__new__(cls, value)
        kind._value_, kind.rules = value, rules
        return kind

    @property
    def has_choices(self) -> bool:
        return issubclass(self.rules, AnyChoice)


class SetQuestion(NamedTuple):
    """One question, as a teacher wrote it and as it is stored."""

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
    has_decimal_comma: bool = False
    """Whether 1,500 in an answer in words is one and a half. A number's answers are `Math`."""

    @property
    def right_answers(self) -> list[str]:
        return [each.text for each in self.answers if each.is_right]

    def answer_kind(self, ignores_accents: bool = False) -> Listed:
        style = NumberStyle.COMMA if self.has_decimal_comma else NumberStyle.POINT
        return self.kind.rules(self.answers, self.tolerance, ignores_accents, style)

    def shuffled(self, rng: Random, spelling: Spelling) -> Self:
        """Shuffle its choices, if it has any."""
        if not self.kind.has_choices:
            return self
        return self._replace(answers=shuffled(self.answers, rng, spelling))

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


def as_stored(question: SetQuestion, spelling: Spelling) -> SetQuestion:
    """Keep what a teacher's numbers mean, or raise `BadSetting` if one could mean two things."""
    if not spelling.has_decimal_comma:
        return question
    if question.kind is Kind.TYPED:
        depends = any(depends_on_style(each.text) for each in question.answers)
        return question._replace(has_decimal_comma=depends)

    def stored(text: str, field: str) -> str:
        if text.strip():
            check_number(text, field, spelling)
        return as_given(text, spelling)

    return with_numbers(question, stored)


def as_shown(question: SetQuestion, style: NumberStyle) -> SetQuestion:
    """Write a stored question's numbers as a teacher with this style would type them."""
    return with_numbers(question, lambda text, field: style.write(text))


def with_numbers(question: SetQuestion, rewrite: Callable[[str, str], str]) -> SetQuestion:
    """Rewrite the answers and the tolerance of a number, given each text and its field's name."""
    if question.kind is not Kind.NUMBER:
        return question
    given = tuple(each._replace(text=rewrite(each.text, "answers")) for each in question.answers)
    return question._replace(answers=given, tolerance=rewrite(question.tolerance, "tolerance"))


def paragraph(typed: str, longest: int, field: str, too_long: Message) -> str:
    """Tidy text that may have several lines, or raise `BadSetting` for this field."""
    text = typed.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").strip()
    if len(text) > longest:  # measured first, since normalizing a long run of accents is slow
        raise BadSetting(field, too_long.format(most=with_thousands(longest)))
    return unicodedata.normalize("NFC", HIDDEN.sub("", text)).strip()


def line(typed: str, longest: int, field: str, too_long: Message) -> str:
    return typed and " ".join(paragraph(typed, longest, field, too_long).split())


def checked(question: SetQuestion) -> SetQuestion:
    """Tidy a question, or raise `BadSetting` with what keeps it from being played."""
    tidied = (
        Answer(
            line(
                each.text,
                MAX_ANSWER_TEXT,
                "answers",
                _("An answer can have up to {most} characters."),
            ),
            bool(each.is_right),
            line(
                each.why,
                MAX_REMARK,
                "answers",
                _("What is said of an answer can have up to {most} characters."),
            ),
        )
        for each in question.answers
    )
    description = line(
        question.picture_description,
        MAX_REMARK,
        "picture_description",
        _("This can have up to {most} characters."),
    )
    question = question._replace(
        text=paragraph(
            question.text, MAX_TEXT, "text", _("A question can have up to {most} characters.")
        ),
        answers=tuple(each for each in tidied if each.text),
        tolerance=question.tolerance.strip() if question.kind is Kind.NUMBER else "",
        explanation=paragraph(
            question.explanation,
            MAX_TEXT,
            "explanation",
            _("An explanation can have up to {most} characters."),
        ),
        picture_description=description if question.picture else "",
    )
    if not question.text:
        raise BadSetting("text", _("The question is empty."))
    question.answer_kind().check()
    if question.seconds is not None and question.seconds not in SECONDS:
        raise BadSetting(
            "seconds",
            _("A time is from {low} to {high} seconds.", low=SECONDS[0], high=SECONDS[-1]),
        )
    if question.picture and not description:
        raise BadSetting(
            "picture_description", _("Describe the picture for those who can't see it.")
        )
    return question
