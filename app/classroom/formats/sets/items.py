"""What comes of reading an upload: for each of its parts a question, or why it is left out."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple, TypeVar

from app.classroom.formats.sets import regions
from app.classroom.formats.sets.keys import KeyMeaning
from app.classroom.formats.sets.kinds import MAX_DRAFT
from app.classroom.formats.sets.places import Place
from app.engine.errors import BadInput
from app.engine.formatting import clipped, with_thousands
from app.engine.messages import Text, _
from app.engine.number_style import NumberStyle
from app.engine.sets.questions import MAX_QUESTIONS, SetQuestion, checked
from app.files.choices import Choices, Menu
from app.files.rows import MAX_ROWS, Row

Part = TypeVar("Part")
Notes = list[Text]
"""Sentences about what a reader changed or could not bring."""

TOO_MANY = _(
    "A set can have up to {most} questions. Split these into several sets.",
    most=with_thousands(MAX_QUESTIONS),
)
NO_PICTURE = _("Its picture was not brought in. Add it in the editor.")
NO_SOUND = _("Its sound or video was not brought in.")
OTHER_TYPE = _("Its type is “{type}”, which Recess can't mark.")
SEVERAL = {"any": _("Any one of them will do"), "all": _("A student must tick all")}


class Item(NamedTuple):
    place: Place
    question: SetQuestion
    """If it is left out, as much as could be made out, for the teacher to mend."""
    notes: Sequence[Text] = ()
    reason: Text = ""
    """The sentence that says why it is left out, if it is."""
    is_waiting: bool = False
    """Whether it needs only the teacher's word on how the file's keys or numbers are meant."""

    @property
    def text(self) -> str:
        """A few words by which to know it."""
        whole = self.question.text or ", ".join(each.text for each in self.question.answers)
        return clipped(" ".join(whole.split()), 120)


class Doubt(NamedTuple):
    """A key that reads in several ways, as an example of those in its column."""

    row: Row
    question: SetQuestion
    key: str
    readings: Mapping[KeyMeaning, Sequence[str]]


@dataclass
class Reading:
    choices: Choices
    items: list[Item] = field(default_factory=list)
    notes: Notes = field(default_factory=list)
    ignores_accents: bool = False
    number_style: NumberStyle = NumberStyle.POINT
    rows: Sequence[Row] = ()
    """A table's rows. This and the fields below are filled in only for a table."""
    is_by_shape: bool = False
    """Whether the columns' roles are only proposed, since no headings name them."""
    doubt: Doubt | None = None
    skipped: list[tuple[Row, Text]] = field(default_factory=list)
    """The rows that hold no question at all, each with what it is instead."""
    refusal: Text = ""
    """The sentence that says what the teacher must choose before anything can be read."""

    def stored(self, question: SetQuestion) -> SetQuestion:
        return regions.stored(question, self.number_style, self.choices)

    def take_cards(self, cards: Iterable[Item]) -> None:
        self.items = [each._replace(question=self.stored(each.question)) for each in cards]

    @property
    def found(self) -> list[Item]:
        return [each for each in self.items if not each.reason]

    @property
    def left_out(self) -> list[Item]:
        return [each for each in self.items if each.reason and not each.is_waiting]

    @property
    def waiting(self) -> list[Item]:
        return [each for each in self.items if each.is_waiting]


def read_each(
    parts: Iterable[tuple[Place, Part]],
    read: Callable[[Part, Notes], SetQuestion],
    rough: Callable[[Part], SetQuestion],
) -> list[Item]:
    """Make an item of each of a file's parts, which come with their places.

    `read` may add notes, and raises `BadInput` to leave a part out, as `rough` then has it.
    """
    listed, items = list(islice(parts, MAX_ROWS + 1)), []
    if len(listed) > MAX_ROWS:
        raise BadInput(TOO_MANY)
    for place, part in listed:
        question, notes = None, Notes()
        try:
            question = read(part, notes)
            items.append(Item(place, checked(question), list(dict.fromkeys(notes))))
        except BadInput as reason:
            draft = question or rough(part)
            items.append(
                Item(place, draft._replace(text=draft.text[:MAX_DRAFT]), (), reason.message)
            )
    return items


def needs_all(choices: Choices, *, guess: bool) -> bool:
    """Ask whether a student must tick all of several right choices, where a file does not say."""
    menu = Menu(_("Where several choices are right"), SEVERAL, "all" if guess else "any")
    return choices.ask("several", menu) == "all"
