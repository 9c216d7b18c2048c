"""Format 0011 gives every skill an id of its own, and a set's plays the shape of any quiz's."""

import json
from contextlib import closing

import pytest
from sqlalchemy import select, text

from app.engine.catalog import CATALOG
from app.engine.quiz.rules import start
from app.play.replay import as_move
from app.store import tables
from app.store.database.upgrade import upgrade
from app.store.queries import plays
from tests.store.make_fixture import FIXTURES
from tests.store.test_fixtures import as_released
from tests.support.english import english
from tests.support.samples import sampled

pytestmark = [pytest.mark.both_databases, pytest.mark.slow]


@pytest.mark.parametrize("revision", sampled(["0001", "0008", "0010"], "0001", "0010"))
def test_each_stored_answer_is_still_the_answer_to_its_question(revision, tmp_path, context):
    with closing(as_released(FIXTURES / f"{revision}.sqlite3", tmp_path / "data")) as database:
        upgrade(database)
        with database.read() as connection:
            ids = connection.scalars(select(tables.plays.c.id)).all()
            found = [(plays.get_play(connection, n), plays.get_moves(connection, n)) for n in ids]
    quizzes = [(CATALOG[row.game], row, made) for row, made in found if CATALOG[row.game].quiz]
    assert any(made for _, _, made in quizzes)
    for game, row, made in quizzes:
        state = start(row.deal)
        assert row.maximum or state.goal
        for move in made:
            asked = english(game.view(state).prompt)
            assert (move.skill, move.question) == (state.current[0], asked)
            if move.typed:
                again = game.read(state, move.typed, context)
                assert (again.right, again.data["given"]) == (move.is_right, move.data["given"])
            state = game.play(state, as_move(move))


def test_a_mistake_that_was_made_in_practice_keeps_its_name(tmp_path):
    deal = {"questions": [[["math-contest/square-root", 6, 1]]], "level": 0, "lives": None}
    data = {"given": "3", "mistakes": ["math-contest/root-rounded-up", "math-contest/halved"]}
    with closing(as_released(FIXTURES / "0010.sqlite3", tmp_path / "data")) as database:
        with database.write() as connection:
            first = "SELECT min(id) FROM plays WHERE game = 'math-contest' AND move_count > 0"
            values = {"id": connection.scalar(text(first))}
            values |= {"deal": json.dumps(deal), "data": json.dumps(data)}
            for change in (
                "plays SET game = 'practice', maximum = NULL, deal = :deal WHERE id = :id",
                "moves SET data = :data, is_right = false, mistake = NULL WHERE play_id = :id",
            ):
                connection.execute(text(f"UPDATE {change}"), values)
        upgrade(database)
        with database.read() as connection:
            row = plays.get_play(connection, values["id"])
            move = plays.get_moves(connection, row.id)[0]
    game = CATALOG["practice"]
    named = game.view(game.play(start(row.deal), as_move(move))).last.mistakes
    assert [each.id for each in named] == ["root-rounded-up", "halved"]
    assert (row.maximum, move.level) == (10, None)
