"""Bringing questions through the real preview, and reading what a page shows of them."""

from app.classroom.sets import library
from app.store import tables
from tests.support.sets import Set, preview


def stored(teacher, set_id):
    """A set as it was saved."""
    with teacher.client.application.extensions["database"].read() as connection:
        owner = connection.execute(tables.teachers.select()).first().id
        return library.get(connection, owner, set_id)


def brought(teacher, source, name="questions"):
    """The questions that are saved when no choice is changed."""
    page = teacher.submit(preview(teacher, source, name), "#set-confirm")
    assert page.html.select("#set-csv"), page.text("#error")
    return stored(teacher, Set(teacher, page.url).id).questions


def summary(questions):
    """Each question's kind and answers, with = before the right ones."""
    return {
        each.text: (each.kind, {"=" * answer.is_right + answer.text for answer in each.answers})
        for each in questions
    }
