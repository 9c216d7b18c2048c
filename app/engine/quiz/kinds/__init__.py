"""Kinds of answer. Each is one module here, and its `Entry` names a template in `answers/`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from app.engine.messages import Text, as_english
from app.engine.mistakes import Mistake
from app.engine.quiz.question import Entry, Figure
from app.engine.spelling import Spelling


class Marked(NamedTuple):
    """An answer that has been read, with its verdict."""

    is_right: bool
    given: str
    """The answer as it is stored and shown again. One in numbers is `Math`, whatever was typed."""
    value: Any
    """What was meant, however it was spelled."""
    whys: Sequence[str] = ()
    """What a teacher has written for those who give it."""


class AnswerKind(ABC):
    """The answer to one question: how it is entered, and how it is marked."""

    is_marked: ClassVar[bool] = True
    """If not, as in a poll, an answer is kept and has no verdict and no points."""

    @property
    @abstractmethod
    def entry(self) -> Entry: ...

    @property
    @abstractmethod
    def right(self) -> Text:
        """A right answer, just as it could be typed."""

    @property
    def right_answers(self) -> Sequence[Text]:
        """All the right answers that a key lists."""
        return [self.right]

    @property
    def leeway(self) -> Text:
        """What a key says of the other answers that are right, where they are a range."""
        return ""

    @property
    def slips(self) -> Mapping[Mistake, Any]:
        """The mistakes that it names itself, as a choice's wrong options do."""
        return {}

    @abstractmethod
    def mark(self, typed: str, spelling: Spelling) -> Marked:
        """Read and mark an answer, or raise `BadInput`, which costs no turn."""

    def is_same(self, given: Any, slipped: Any) -> bool:
        """Whether the value of an answer is the one that a mistake leads to."""
        return bool(given == slipped)

    def accepts(self, slipped: Any) -> bool:
        """Whether the value that a mistake leads to would be marked right."""
        return self.is_same(self.mark(as_english(self.right), Spelling()).value, slipped)

    def correction(self, given: str) -> Figure | None:
        """Draw a stored wrong answer with its wrong parts marked, if this kind has parts."""
        return None
