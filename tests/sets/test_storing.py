"""A class's plays share their activity's one copy of a set."""

import pytest
from sqlalchemy import select

from app.play import dealing
from app.store import tables
from app.store.queries import plays
from tests.support.sets import Set

pytestmark = pytest.mark.both_databases


@pytest.fixture
def space(teacher):
    return Set.from_sample(teacher)


def tables_that_hold(database, text):
    with database.read() as connection:
        return [
            name
            for name, table in tables.metadata.tables.items()
            for row in connection.execute(select(table))
            if text in str(list(row))
        ]


def test_a_class_adds_no_copies_of_a_set(database, room, space, join):
    quiz = room.open("own-questions", set=space.id)
    for name in ("Ann", "Ben", "Cy"):
        join(name).start_activity(quiz)
    assert sorted(tables_that_hold(database, "four giant planets")) == [
        "question_sets",
        "set_copies",
    ]


@pytest.fixture
def dealt(monkeypatch):
    """The plays that are dealt in a test, as they were before they were stored."""
    rows, new_row = [], dealing.new_row
    monkeypatch.setattr(dealing, "new_row", lambda *given: rows.append(new_row(*given)) or rows[-1])
    return rows


def test_each_play_opens_as_it_was_dealt_after_its_set_is_changed(
    database, room, space, join, dealt
):
    quiz = room.open("own-questions", set=space.id, questions="3")
    for n in range(4):
        join(f"Student {n}").start_activity(quiz)
    space.edit(1, text="Changed?", answers=["x", "y"], right=["1"])
    space.delete()
    with database.read() as connection:
        stored = [plays.get_play(connection, each.id).deal for each in dealt]
    assert (len(stored), stored) == (4, [each.deal for each in dealt])


@pytest.mark.parametrize("change", [{"text": "Changed?"}, {"answers": ["x", "y"]}])
def test_a_play_that_was_dealt_just_before_an_edit_keeps_its_questions(
    database, room, space, join, dealt, change
):
    join("Ann").start_activity(room.open("own-questions", set=space.id))
    with database.write() as connection:
        early = plays.get_play(connection, dealt[0].id)
        connection.execute(tables.plays.delete())
    space.edit(1, **change)
    with database.write() as connection:
        plays.add_play(connection, early)
        assert plays.get_play(connection, early.id).deal == dealt[0].deal
