"""What a student is shown of a question. Nothing here gives its answer away."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Protocol, TypeGuard

from app.engine.messages import Math, Text, as_math, joined


class Authored(str):
    """A text that a teacher wrote. It can hold formulas, emphasis and code."""


class Figure(Protocol):
    """Something to draw, as data. `templates/figures/<kind>.html` draws it."""

    kind: ClassVar[str]

    @property
    def alt(self) -> Text:
        """What it shows, for those who can't see it."""


class StandIn:
    """A figure that draws its question's `given`, as a chessboard does, and is shown in its place.

    Any other figure is shown below the `given`.
    """


def adds_to_given(figure: Figure | None) -> TypeGuard[Figure]:
    """Whether there is a figure, and it shows something that its question's words do not."""
    return figure is not None and not isinstance(figure, StandIn)


class Button(NamedTuple):
    """A whole answer that can be tapped. Its `value` is sent as if it had been typed."""

    value: str
    label: Text


def number_buttons(*numbers: object) -> tuple[Button, ...]:
    """Make buttons for some numbers, which are shown and sent in the player's number style."""
    return tuple(Button(Math(each), Math(each)) for each in numbers)


@dataclass(frozen=True, kw_only=True)
class Entry:
    """How an answer is entered. The one text field always takes all of it, too."""

    template: str = "line"
    """The name of the file in `templates/answers/` that shows and prints it."""
    hint: Text
    prints_hint: bool = True
    """False where the hint makes sense only on a screen."""
    keys: str | None = None
    """What the keypad needs besides digits, or None for no keypad."""
    unit: Text = ""
    buttons: Sequence[Button] = ()
    """Whole answers that can be tapped, and not typed."""
    options: Sequence[str] = ()
    """The only answers that there are to choose from."""
    is_one_tap: bool = False
    """Whether tapping one of `options` is the whole answer."""
    side: int = 0
    """The side of a square of boxes."""

    def label_of(self, given: str) -> Text | None:
        """Return the label of the button that gives this answer, if there is one."""
        return next((each.label for each in self.buttons if each.value == given), None)


@dataclass(frozen=True)
class Question:
    """What is asked, and how to answer it."""

    ask: Text
    given: Text
    """What `ask` is about, such as an equation or a list."""
    figure: Figure | None
    entry: Entry

    @property
    def prompt(self) -> Text:
        """The whole question in words, as a report lists it. A teacher knows their own picture."""
        figure = None if isinstance(self.ask, Authored) else self.figure
        described = figure.alt if adds_to_given(figure) else ""
        return joined([as_math(self.ask), as_math(self.given), described])
