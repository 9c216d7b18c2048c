"""Format 0012 keeps only the titles that a teacher typed."""

from contextlib import closing

import pytest
from sqlalchemy import select, text

from app.classroom.logic.activities.titles import title_of
from app.store import tables
from app.store.database.upgrade import upgrade
from app.store.queries import activities, units
from tests.store.make_fixture import FIXTURES
from tests.store.test_fixtures import as_released
from tests.support.english import english

pytestmark = pytest.mark.both_databases

UNITS = ["Unit", "Worksheet 1", "Worksheet 3 in Python", "Worksheet 4", "Week 2"]


def test_usual_titles_become_data_that_reads_as_before_and_typed_ones_stay(tmp_path):
    with closing(as_released(FIXTURES / "0011.sqlite3", tmp_path / "data")) as database:
        with database.write() as connection:
            connection.execute(text("UPDATE activities SET title = 'Wordle' WHERE game = 'pi'"))
            add = "INSERT INTO units SELECT :title, min(id), :title, :title FROM classes"
            connection.execute(text(add), [{"title": each} for each in UNITS])
            before = dict(connection.execute(text("SELECT id, title FROM activities")).all())
        upgrade(database)
        with database.read() as connection:
            ids = connection.scalars(select(tables.activities.c.id)).all()
            after = [activities.get(connection, each) for each in ids]
            their_units = [units.get(connection, each) for each in UNITS]
    assert {each.id: english(title_of(each)) for each in after} == before
    assert {(each.game, each.title) for each in after if each.title} == {
        ("factors", "Warm-up"),
        ("pi", "Wordle"),
        ("own-questions", "Sample: space"),
        ("own-questions", "Sample: space (copy)"),
    }
    assert english(list(map(title_of, their_units))) == UNITS
    assert [each.title for each in their_units] == ["", "", "", "Worksheet 4", "Week 2"]
