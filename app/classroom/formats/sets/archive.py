"""A whole set as one file: a zip of `set.json` and the pictures, which are named by number."""

import io
import json
import zipfile
import zlib
from collections.abc import Mapping, Sequence

from app.classroom.formats.sets.items import TOO_MANY
from app.classroom.logic.people.names import read_name
from app.engine.errors import BadInput
from app.engine.messages import _
from app.engine.sets.questions import MAX_QUESTIONS, Kind, QuestionSet, SetQuestion, checked
from app.files import pictures

VERSION = 3  # it must rise with each new kind of question, or new field
CONTENTS = "set.json"
MAX_UNPACKED = 32 * 2**20
DAMAGED = _("That file of questions is damaged. Export it again.")
# What zipfile and json raise for a damaged file, and `from_data` for data of another shape.
FAULTS = (
    *(zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError),
    *(ValueError, OverflowError, LookupError, TypeError, AttributeError),
)


def with_pictures(questions: QuestionSet, names: Mapping[str, str]) -> QuestionSet:
    """Rename a set's pictures."""
    renamed = [each._replace(picture=names.get(each.picture, "")) for each in questions.questions]
    return questions._replace(questions=renamed)


def version_for(question: SetQuestion) -> int:
    """Return the lowest version that holds it, which a colleague who has not updated may open."""
    return 3 if question.has_decimal_comma else 2 if question.kind is Kind.ANY else 1


def write(questions: QuestionSet, picture_data: Sequence[bytes]) -> bytes:
    """Pack a set with the data of its pictures, which are in the order of its `pictures`."""
    names = {each: f"pictures/{n}" for n, each in enumerate(questions.pictures, 1)}
    bare = questions._replace(questions=[each._replace(id="") for each in questions.questions])
    version = max(map(version_for, questions.questions), default=1)
    contents = {"version": version, **with_pictures(bare, names).as_data()}
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        text = json.dumps(contents, ensure_ascii=False, indent=1)
        archive.writestr(zipfile.ZipInfo(CONTENTS), text, zipfile.ZIP_DEFLATED)
        for name, data in zip(names.values(), picture_data, strict=True):
            archive.writestr(zipfile.ZipInfo(name), data)
    return file.getvalue()


def is_archive(data: bytes) -> bool:
    """Whether a file is a zip whose first member is the set."""
    return data.startswith(b"PK\x03\x04") and data[30:].startswith(CONTENTS.encode())


def read(data: bytes) -> tuple[QuestionSet, dict[str, bytes]]:
    """Unpack a set, and its pictures by their names in it. Raises `BadInput`."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            if sum(each.file_size for each in members) > MAX_UNPACKED:
                raise BadInput(
                    _("A set can be up to {most} MiB unpacked.", most=MAX_UNPACKED // 2**20)
                )
            if any(each.compress_type > zipfile.ZIP_DEFLATED for each in members):
                raise BadInput(DAMAGED)  # other methods unpack with no bound
            questions = unpacked_set(member(archive, CONTENTS))
            return questions, {
                name: pictures.as_exported(member(archive, name)) for name in questions.pictures
            }
    except BadInput:
        raise
    except FAULTS as error:
        raise BadInput(DAMAGED) from error


def member(archive: zipfile.ZipFile, name: str) -> bytes:
    """Unpack a member, to no more than the size that it claims."""
    with archive.open(name) as file:
        return file.read(archive.getinfo(name).file_size + 1)


def unpacked_set(text: bytes) -> QuestionSet:
    contents = json.loads(text)
    if contents["version"] > VERSION:
        raise BadInput(_("That file was made by a newer Recess. Update Recess to open it."))
    if len(contents["questions"]) > MAX_QUESTIONS:
        raise BadInput(TOO_MANY)
    whole = QuestionSet.from_data(contents)
    questions = [
        checked(
            each._replace(
                seconds=int(each.seconds or 0) or None,
                picture=each.picture or "",
                has_decimal_comma=bool(each.has_decimal_comma),
            )
        )
        for each in whole.questions
    ]
    return QuestionSet(read_name(whole.title), questions, bool(whole.ignores_accents))
