"""What a teacher has brought, with what they have chosen and mended in its preview.

No set is stored before it is confirmed, so all that travels in a form, compressed and signed.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import PurePath
from types import MappingProxyType
from typing import NamedTuple

from flask import current_app
from itsdangerous import BadData, URLSafeSerializer

from app.classroom.names import MAX_NAME, tidy_name
from app.classroom.sets.formats import items, reading
from app.classroom.sets.formats.items import NO_PICTURE, TOO_MANY, Found, Item, left_out
from app.classroom.sets.formats.results import Choices, Reading
from app.classroom.sets.import_choices import OUT_OF_DATE
from app.engine import answers
from app.engine.errors import BadInput
from app.engine.formatting import clipped
from app.engine.sets.questions import MAX_QUESTIONS, Answer, Kind, QuestionSet, SetQuestion
from app.files import uploads, workbooks
from app.files.uploads import Upload

MAX_TEXT_FILE = 8 * 2**20
UNTITLED = "My questions"
AS_EDITED = "You edited this card, so it was not changed with the others."


class Mend(NamedTuple):
    """What the teacher has put in place of an item, and how cards were asked at the time."""

    question: SetQuestion | None
    """None leaves it out."""
    asks_second: bool
    is_picked: bool

    def in_place_of(self, item: Item, used: Choices) -> Item:
        if not (question := self.question):
            return left_out(item, "You left it out.")
        if (self.asks_second, self.is_picked) == (used.asks_second, used.is_picked):
            return Found(item.place, question)
        if self.is_picked or used.is_picked or question.kind is not Kind.TYPED:
            return Found(item.place, question, [AS_EDITED])
        turned = question._replace(
            text=", ".join(question.right_answers), answers=[Answer(question.text)]
        )
        return items.item(item.place, turned, lambda _: turned)


class Brought(NamedTuple):
    title: str
    upload: Upload = Upload()
    whole: QuestionSet | None = None
    """A set that another Recess exported, with its pictures stored already."""
    chosen: Choices = Choices()
    mended: Mapping[str, Mend] = MappingProxyType({})
    """By the sheet and place of their items."""

    def read(self) -> Reading:
        """Read its questions, or raise `BadInput`."""
        if self.whole:
            numbered = enumerate(self.whole.questions, 1)
            listed = [Found(f"Question {n}", each) for n, each in numbered]
            found = Reading(listed, self.chosen, ignores_accents=self.whole.ignores_accents)
        else:
            found = reading.read(self.upload, self.chosen)
        found = found._replace(items=[self.as_mended(found, e) for e in told_apart(found.items)])
        if len(found.found) > MAX_QUESTIONS:
            raise BadInput(TOO_MANY)
        return found

    def as_mended(self, found: Reading, item: Item) -> Item:
        mend = self.mended.get(mend_key(found, item))
        return mend.in_place_of(item, self.chosen) if mend else item

    def with_mend(self, found: Reading, item: Item, question: SetQuestion | None) -> "Brought":
        mend = Mend(question, self.chosen.asks_second, self.chosen.is_picked)
        return self._replace(mended={**self.mended, mend_key(found, item): mend})


def mend_key(found: Reading, item: Item) -> str:
    return f"{found.used.sheet}/{item.place}"


def told_apart(items: Sequence[Item]) -> Iterator[Item]:
    """Give each item a place of its own, where one row has made several."""
    seen = Counter[str]()
    for each in items:
        seen[each.place] += 1
        count = seen[each.place]
        yield each._replace(place=f"{each.place} ({count})") if count > 1 else each


def with_only_pictures(found: Reading, stored: Collection[str]) -> Reading:
    """Take out the pictures that a reading names, but that the teacher does not have."""

    def checked(item: Item) -> Item:
        if not item.question.picture or item.question.picture in stored:
            return item
        bare = item._replace(question=item.question._replace(picture="", picture_description=""))
        return bare._replace(notes=[*bare.notes, NO_PICTURE]) if isinstance(bare, Found) else bare

    return found._replace(items=list(map(checked, found.items)))


def from_file(data: bytes, name: str) -> Brought:
    path = PurePath(name[-200:])
    title = clipped(tidy_name(path.stem.replace("_", " ")), MAX_NAME) or UNTITLED
    if not workbooks.is_workbook(data) and not uploads.PICTURE.match(data):
        check_size(len(data))
    layout = "gift" if path.suffix.lower() == ".gift" else None
    return Brought(title, uploads.from_file(data, takes_xml=True), chosen=Choices(layout=layout))


def from_paste(text: str) -> Brought:
    check_size(len(text.encode()))
    return Brought(UNTITLED, uploads.from_paste(text, takes_xml=True))


def check_size(size: int) -> None:
    if size > MAX_TEXT_FILE:
        raise BadInput(f"Text can be up to {MAX_TEXT_FILE // 2**20} MiB. Split it into parts.")


def serializer() -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt="questions to mend")


def packed(brought: Brought) -> str:
    title, upload, whole, chosen, mended = brought
    mends = {key: [each and each.as_data(), *how] for key, (each, *how) in mended.items()}
    return serializer().dumps([title, upload.as_json(), whole and whole.as_data(), chosen, mends])


def unpacked(text: str) -> Brought:
    try:
        title, upload, whole, chosen, mends = serializer().loads(text)
    except BadData as error:
        raise BadInput(OUT_OF_DATE) from error
    whole = whole and QuestionSet.from_data(whole)
    mended = {
        key: Mend(each and SetQuestion.from_data(each), *how) for key, (each, *how) in mends.items()
    }
    return Brought(title, Upload.from_json(upload), whole, Choices(*chosen), mended)


def could_be_number(question: SetQuestion) -> bool:
    if question.kind is not Kind.TYPED:
        return False
    try:
        for each in question.answers:
            answers.number(each.text)
    except BadInput:
        return False
    return True


def as_set(found: Reading, title: str, numbers: Collection[int]) -> QuestionSet:
    """Make the set. `numbers` counts, from 1, the items to be marked as numbers."""
    questions = [
        each.question._replace(kind=Kind.NUMBER)
        if n in numbers and could_be_number(each.question)
        else each.question
        for n, each in enumerate(found.items, 1)
        if isinstance(each, Found)
    ]
    with_ids = [each._replace(id=str(n)) for n, each in enumerate(questions, 1)]
    return QuestionSet(title, with_ids, found.ignores_accents)
