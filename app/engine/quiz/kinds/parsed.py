"""An answer that a skill reads in its own way, such as a chess square or a count of moves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from app.engine import answers
from app.engine.answers.text import tidy
from app.engine.answers.typed_words import says
from app.engine.answers.units import MOVES, Units
from app.engine.messages import Message, Text, ngettext
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.question import Button, Entry
from app.engine.spelling import Spelling


@dataclass(frozen=True)
class Parsed(AnswerKind):
    text: Text
    """A right answer."""
    line: Entry
    read: Callable[[str, Spelling], Any]
    accepted: Sequence[Any]
    """What `read` gives for each right answer."""

    @property
    def entry(self) -> Entry:
        return self.line

    @property
    def right(self) -> Text:
        return self.text

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        """Mark an answer. A button's label, typed in any language, is as good as tapping it."""
        named = (each.value for each in self.line.buttons if is_label(typed, each, spelling))
        value = self.read(next(named, typed), spelling)
        return Marked(value in self.accepted, answers.as_given(typed, spelling), value)

    def accepts(self, slipped: Any) -> bool:
        return any(self.is_same(each, slipped) for each in self.accepted)


def is_label(typed: str, button: Button, spelling: Spelling) -> bool:
    if not isinstance(button.label, Message) or any(map(str.isdigit, typed)):
        return False
    return typed != button.value and says(tidy(typed), button.label, spelling)


def move_count(moves: int | None, never: Button, line: Entry, units: Units) -> Parsed:
    """Ask for a count of moves, which may end in one of `units`. With none, `never` is right."""
    right = never.label if moves is None else ngettext("{count} move", "{count} moves", moves)
    return Parsed(right, line, partial(answers.count_or_none, units=[MOVES, *units]), [moves])
