"""What a student is shown of a question. Nothing here gives its answer away."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple, Protocol, TypeGuard

from app.engine.messages import Math, Text, all_of, as_english, as_math, joined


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


def all_answers(answers: Iterable[Text]) -> Text:
    """List answers that may hold numbers, in either number style. Sentences just stand in a row.

    >>> print(all_answers([Math("0.5"), Math("2"), Math("3")]))
    0.5, 2 and 3
    >>> print(all_answers(["It is even.", "It is prime."]))
    It is even. It is prime.
    """
    every = list(answers)
    if len(every) < 2 or all(as_english(each).endswith((".", "?", "!")) for each in every):
        return joined(every)
    return all_of([joined(every[:-1], Math(", ")), every[-1]])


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
    word_keys: Sequence[Text] = ()
    """More keys, which each type a word or a sign, such as a unit."""
    unit: Text = ""
    """What stands after the box, or else around it, with {amount} for the box."""
    buttons: Sequence[Button] = ()
    """Whole answers that can be tapped, and not typed."""
    options: Sequence[str] = ()
    """The only answers that there are to choose from. Any that has a button shows its label."""
    takes_several: bool = False
    """Whether several of `options` can be chosen. An answer then has one on each line."""
    is_one_tap: bool = False
    """Whether tapping one of `options` is the whole answer."""
    side: int = 0
    """The side of a square of boxes."""
    writes: Callable[[str], Text | None] | None = field(default=None, compare=False)
    """Writes a stored answer for its reader, where it is not stored as it is shown."""

    @property
    def alt(self) -> Text:
        """What it shows of the question, such as a grid to tap or the numbers to put in order."""
        return ""

    @property
    def labels(self) -> list[Text]:
        """What each of `options` shows."""
        return [self.label_of(each) or each for each in self.options]

    def label_of(self, given: str) -> Text | None:
        """Return what is shown for a stored answer, such as its button's label, if that differs."""
        if self.writes and given:
            return self.writes(given)
        return self.button_label(given)

    def button_label(self, given: str) -> Text | None:
        """Return the label of the button that sends this text, if there is one."""
        labels = {each.value: each.label for each in self.buttons}
        if self.takes_several and labels:
            return all_answers(labels.get(each, each) for each in given.splitlines())
        return labels.get(given)


@dataclass(frozen=True)
class Question:
    """What is asked, and how to answer it."""

    ask: Text
    given: Text
    """What `ask` is about, such as an equation or a list."""
    figure: Figure | None
    entry: Entry

    @property
    def described(self) -> Text:
        """What it shows besides its words. A teacher knows their own picture."""
        figure = None if isinstance(self.ask, Authored) else self.figure
        return joined([figure.alt if adds_to_given(figure) else "", self.entry.alt])

    @property
    def prompt(self) -> Text:
        """The whole question in words."""
        return joined([as_math(self.ask), as_math(self.given), self.described])
