"""Reading questions as the preview does, and finding what was saved."""

from app.classroom.logic import library
from app.classroom.pages.sets import importing
from app.store import tables
from tests.support.english import english
from tests.support.speaking import speaking


def stored(teacher, set_id):
    """A set as it was saved."""
    with teacher.client.application.extensions["database"].read() as connection:
        owner = connection.execute(tables.teachers.select()).first().id
        return library.get(connection, owner, set_id)


def read(source, name="questions", tag="en", **chosen):
    """Read bytes as a file, or text as a paste. Its sentences are written out in English."""
    with speaking(tag):
        is_text = isinstance(source, str)
        given = importing.from_paste(source) if is_text else importing.from_file(source, name)
        found = given._replace(chosen=given.chosen | chosen).read()
    found.items = [
        each._replace(place=each.place.id, notes=english(each.notes), reason=english(each.reason))
        for each in found.items
    ]
    found.notes, found.refusal = english(found.notes), english(found.refusal)
    return found


def brought(source, name="questions", **chosen):
    """The questions that can be saved, with nothing more asked."""
    reading = read(source, name, **chosen)
    assert (reading.refusal, reading.waiting) == ("", [])
    return [each.question for each in reading.found]


def summary(questions):
    """Each question's kind and answers, with = before the right ones."""
    return {
        each.text: (each.kind, {"=" * answer.is_right + answer.text for answer in each.answers})
        for each in questions
    }
