"""The base of the kinds whose answers a teacher lists: choices, words and numbers."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from app.engine import answers
from app.engine.answers.text import cleaned
from app.engine.errors import BadSetting
from app.engine.messages import Text, _
from app.engine.number_style import NumberStyle
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.question import Authored
from app.engine.spelling import Spelling

MAX_ANSWER_TEXT = answers.MAX_ANSWER
MAX_ACCEPTED = 20


class Answer(NamedTuple):
    """A choice, an accepted answer, or a wrong one that the teacher expects to be typed."""

    text: str
    is_right: bool = True
    why: str = ""
    """What a student who gives it is told."""


@dataclass(frozen=True)
class Listed(AnswerKind):
    """A kind that a set can hold. `sets.questions.Kind` names each subclass."""

    label: ClassVar[Text]
    about: ClassVar[Text]
    """What the editor says of it, beside its label."""
    seconds: ClassVar[int] = 30
    """The usual time for it in a live round."""

    answers: Sequence[Answer]
    tolerance: str = ""
    ignores_accents: bool = False
    number_style: NumberStyle = NumberStyle.POINT
    """That of the numbers in its answers."""

    @property
    def right_answers(self) -> list[str]:
        return [Authored(each.text) for each in self.answers if each.is_right]

    @property
    def right(self) -> str:
        return self.right_answers[0]

    @abstractmethod
    def match(self, typed: str, spelling: Spelling) -> tuple[str, list[Answer]]:
        """Return a key that all spellings of a text share, and the listed answers that it meets."""

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        cleaned(typed, MAX_ANSWER_TEXT)  # which refuses an empty or overlong answer
        key, met = self.match(typed, spelling)
        return verdict(any(each.is_right for each in met), " ".join(typed.split()), key, met)

    def check(self) -> None:
        """Raise `BadSetting` with what keeps these answers from being played."""
        if not self.right_answers:
            raise BadSetting("answers", _("It has no right answer."))
        if len(self.answers) > MAX_ACCEPTED:
            raise BadSetting("answers", _("It can have up to {most} answers.", most=MAX_ACCEPTED))


def verdict(is_right: bool, given: str, key: str, met: Sequence[Answer]) -> Marked:
    whys = [each.why for each in met if each.why and each.is_right == is_right]
    return Marked(is_right, given, key, whys)
