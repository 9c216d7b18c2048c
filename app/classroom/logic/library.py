"""The sets that a teacher has: their own, and the sample, which can be copied but not changed."""

from collections.abc import Sequence

from sqlalchemy import Connection

from app.engine.catalog import OWN_QUESTIONS
from app.engine.errors import BadInput, BadSetting
from app.engine.formatting import with_thousands
from app.engine.messages import _, joined
from app.engine.picks import pick_of
from app.engine.sets.questions import MAX_QUESTIONS, QuestionSet
from app.engine.sets.sample import SAMPLE_ID, sample
from app.engine.sets.typed import comparable
from app.store import tables
from app.store.queries import pictures, question_sets, rows
from app.store.queries.question_sets import ListedSet
from app.web.languages.current import translate

MAX_SETS = 500
MAX_PICTURE_BYTES = 22 * 2**20  # of one set, so that its exported file can be uploaded


def get(connection: Connection, teacher_id: str, set_id: str) -> QuestionSet | None:
    if set_id == SAMPLE_ID:
        return sample(translate)
    content = question_sets.get(connection, teacher_id, set_id)
    return QuestionSet.from_data(content) if content else None


def listed(connection: Connection, teacher_id: str) -> list[ListedSet]:
    given = sample(translate)
    last = ListedSet(SAMPLE_ID, given.title, len(given.questions), 0)
    return [*question_sets.listed(connection, teacher_id), last]


def picks(connection: Connection, teacher_id: str) -> list[tuple[str, str]]:
    """List the pick and the title of each set that has questions."""
    found = (each for each in listed(connection, teacher_id) if each.question_count)
    return [(pick_of(OWN_QUESTIONS.slug, {"set": each.id}), each.title) for each in found]


def search(connection: Connection, teacher_id: str, words: Sequence[str]) -> list[ListedSet]:
    """List the sets that have all these words in their title, questions or answers."""
    wanted, found = [comparable(word, ignores_accents=True) for word in words], set()
    last = SAMPLE_ID, sample(translate).as_data()
    for set_id, content in [*question_sets.contents(connection, teacher_id), last]:
        each = QuestionSet.from_data(content)
        texts = [asked.text for asked in each.questions]
        texts += [answer.text for asked in each.questions for answer in asked.answers]
        whole = comparable("|".join([each.title, *texts]), ignores_accents=True)
        if all(word in whole for word in wanted):
            found.add(set_id)
    return [each for each in listed(connection, teacher_id) if each.id in found]


def playable(
    connection: Connection, teacher_id: str, named: dict[str, str]
) -> dict[str, QuestionSet]:
    """Load the sets that `picks.sets_in` has found, or raise `BadSetting`."""
    found = {}
    for set_id, setting in named.items():
        if not (each := get(connection, teacher_id, set_id)):
            gone = _("That set has been deleted.") if set_id else ""
            raise BadSetting(setting, joined([gone, _("Choose one of your sets.")]))
        if not each.questions:
            raise BadSetting(setting, _("“{title}” has no questions yet.", title=each.title))
        found[set_id] = each
    return found


def add(connection: Connection, teacher_id: str, set_id: str, new: QuestionSet) -> None:
    """Store a new set, unless the same form has stored it already. Raises `BadInput`."""
    if question_sets.get(connection, teacher_id, set_id):
        return
    if len(question_sets.listed(connection, teacher_id)) >= MAX_SETS:
        raise BadInput(
            _("You can have up to {most} sets. Export and delete an old one.", most=MAX_SETS)
        )
    save(connection, teacher_id, set_id, new)


def save(connection: Connection, teacher_id: str, set_id: str, changed: QuestionSet) -> None:
    """Store a set, or raise `BadInput` if it is past a limit."""
    if len(changed.questions) > MAX_QUESTIONS:
        raise BadInput(
            _(
                "A set can have up to {most} questions. Start another set.",
                most=with_thousands(MAX_QUESTIONS),
            )
        )
    sizes = pictures.sizes(connection, teacher_id, changed.pictures)
    if len(sizes) < len(changed.pictures):
        raise BadInput(_("A picture is no longer there. Choose its file again."))
    if sum(sizes.values()) > MAX_PICTURE_BYTES:
        most = MAX_PICTURE_BYTES // 2**20
        raise BadInput(
            _("A set's pictures can take up to {most} MiB. Start another set.", most=most)
        )
    question_sets.save(connection, teacher_id, set_id, changed.as_data(), changed.pictures)
    pictures.delete_unused(connection, teacher_id)


def delete(connection: Connection, teacher_id: str, set_id: str, old: QuestionSet) -> None:
    rows.delete(connection, tables.question_sets, id=set_id)
    pictures.delete_unused(connection, teacher_id, old.pictures)
