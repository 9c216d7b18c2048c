"""What a teacher has brought, with what they have chosen and mended in its preview."""

from collections import Counter
from collections.abc import Collection
from pathlib import PurePath
from typing import Any, NamedTuple

from app.classroom.formats.sets import items, kinds, reading, regions
from app.classroom.formats.sets.items import Item, Reading
from app.classroom.formats.sets.places import Place, PlaceKind
from app.classroom.logic.people.names import MAX_NAME, tidy_name
from app.engine.errors import BadInput
from app.engine.formatting import clipped
from app.engine.messages import _
from app.engine.sets.questions import (
    MAX_QUESTIONS,
    Kind,
    QuestionSet,
    SetQuestion,
    checked,
)
from app.files import uploads, workbooks
from app.files.choices import Choices
from app.files.uploads import Upload
from app.web.languages.current import translate

MAX_TEXT_FILE = 8 * 2**20
UNTITLED = _("My questions")
AS_EDITED = _("You edited this card, so it was not changed with the others.")


class Brought(NamedTuple):
    """An upload with its choices and mends. The preview's form carries it as JSON."""

    upload: Upload
    title: str
    chosen: dict[str, str]
    mended: dict[str, Any]
    """The edits, by sheet and place. Each has a question's data or None, and `asking` by then."""
    exported: dict[str, Any] | None = None
    """The data of a set from another Recess, with its pictures stored already."""

    def read(self) -> Reading:
        """Read its questions, or raise `BadInput`."""
        if self.exported:
            whole = QuestionSet.from_data(self.exported)
            listed = [
                Item(Place(PlaceKind.QUESTION, n), each)
                for n, each in enumerate(whole.questions, 1)
            ]
            found = Reading(Choices({}), listed, ignores_accents=whole.ignores_accents)
        else:
            found = reading.read(self.upload, Choices(self.chosen))
        seen = Counter[Place]()
        for n, item in enumerate(found.items):
            seen[item.place] += 1
            if seen[item.place] > 1:  # one row has made several
                item = item._replace(place=item.place._replace(copy=seen[item.place]))
            found.items[n] = self.as_mended(found, item)
        if len(found.found) > MAX_QUESTIONS:
            raise BadInput(items.TOO_MANY)
        return found

    @property
    def asking(self) -> list[bool]:
        """Whether cards are turned around, and whether their answers are picked."""
        return [self.chosen.get("side") == "second", self.chosen.get("answering") == "picked"]

    def with_mend(self, found: Reading, item: Item, question: SetQuestion | None) -> "Brought":
        """Put a question in an item's place. None leaves it out."""
        mend = [question and question.as_data(), self.asking]
        return self._replace(mended=self.mended | {mend_key(found, item): mend})

    def as_mended(self, found: Reading, item: Item) -> Item:
        if not (mend := self.mended.get(mend_key(found, item))):
            return item
        data, asking = mend
        if not data:
            return Item(item.place, item.question, reason=_("You left it out."))
        question = SetQuestion.from_data(data)
        if asking == self.asking:
            return Item(item.place, question)
        if asking[1] or self.asking[1] or question.kind is not Kind.TYPED:
            return Item(item.place, question, [AS_EDITED])
        turned = kinds.draft(", ".join(question.right_answers), [question.text])
        return items.read_each([(item.place, turned)], lambda *given: turned, lambda part: part)[0]


def mend_key(found: Reading, item: Item) -> str:
    return f"{found.choices.value('sheet')}/{item.place.id}"


def from_file(data: bytes, name: str) -> Brought:
    path = PurePath(name[-200:])
    title = clipped(tidy_name(path.stem.replace("_", " ")), MAX_NAME) or translate(UNTITLED)
    if not workbooks.is_workbook(data) and not uploads.PICTURE.match(data):
        check_size(len(data))
    chosen = {"layout": "gift"} if path.suffix.lower() == ".gift" else {}
    return Brought(
        uploads.from_file(data, regions.teachers_region(), takes_xml=True), title, chosen, {}
    )


def from_paste(text: str) -> Brought:
    check_size(len(text.encode()))
    return Brought(uploads.from_paste(text, takes_xml=True), translate(UNTITLED), {}, {})


def check_size(size: int) -> None:
    if size > MAX_TEXT_FILE:
        raise BadInput(
            _("Text can be up to {most} MiB. Split it into parts.", most=MAX_TEXT_FILE // 2**20)
        )


def as_number(question: SetQuestion, found: Reading) -> SetQuestion | None:
    """Make a Number of a Typed question, if all its answers are numbers."""
    texts = (each.text for each in question.answers)
    if question.kind is not Kind.TYPED or not all(any(map(str.isnumeric, t)) for t in texts):
        return None
    try:
        return checked(found.stored(question._replace(kind=Kind.NUMBER, has_decimal_comma=False)))
    except BadInput:
        return None


def as_set(found: Reading, title: str, numbers: Collection[int]) -> QuestionSet:
    """Make the set. `numbers` counts, from 1, the items to be marked as numbers."""
    questions: list[SetQuestion] = []
    for n, item in enumerate(found.items, 1):
        number = as_number(item.question, found) if n in numbers else None
        if not item.reason:
            questions.append((number or item.question)._replace(id=str(len(questions) + 1)))
    return QuestionSet(title, questions, found.ignores_accents)
