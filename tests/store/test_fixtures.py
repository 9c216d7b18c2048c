"""Whatever a release stored opens, whole, in this one."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
import time_machine

from app.engine.catalog import CATALOG
from app.play import flow
from app.store import plays
from tests.store.make_fixture import FIXTURES, IMPORTED, KEY, seen
from tests.support.moves import problem, right_answer
from tests.support.player import Player, Tab

RELEASED = sorted(FIXTURES.glob("*.sqlite3"))


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


def row_counts(path):
    tables = query(path, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name: query(path, f"SELECT count(*) FROM {name}") for (name,) in tables}


@pytest.fixture(params=RELEASED, ids=lambda path: path.stem)
def stored(request, tmp_path):
    """A fixture's record, with its database in the data folder and the clock on its day."""
    (tmp_path / "data").mkdir()
    path = shutil.copyfile(request.param, tmp_path / "data" / "recess.sqlite3")
    record = json.loads(request.param.with_suffix(".json").read_text())
    with time_machine.travel(record["made_at"] + 60):
        yield record | {"row_counts": row_counts(path)}


@pytest.fixture
def app(stored, make_app):
    return make_app(SECRET_KEY=KEY)


@pytest.fixture
def player(stored, app):
    client = app.test_client()
    client.set_cookie(*stored["cookie"])
    return Player(client)


def earn_a_try_at_the_phrase(tab, play, context):
    state = play.seat(play.row.player_id)
    untried = next(letter for letter in "jvkwf" if letter not in state.tried)
    tab.answer(problem(play.game, state, "word-count", context), untried)


def test_the_current_format_has_a_fixture(make_app):
    [(revision,)] = query(make_app().extensions["database"].path, "SELECT * FROM alembic_version")
    assert RELEASED[-1].stem == revision


def test_no_row_is_lost(stored, database):
    assert stored["row_counts"].items() <= row_counts(database.path).items()


def test_each_old_cookie_opens_every_page_as_it_was(stored, app):
    for person in [stored, *stored.get("class", [])]:
        player = Player(app.test_client())
        player.client.set_cookie(*person["cookie"])
        for url, then in person["pages"].items():
            assert then.items() <= seen(player.open(url)).items(), url


def test_every_play_replays_to_its_stored_result_and_the_unfinished_can_go_on(
    stored, player, database, context
):
    def load(url):
        with database.read() as connection:
            row = plays.get_play(connection, url.split("/")[-1])
            return flow.replay(connection, CATALOG[row.game], row)

    for url in stored["pages"]:
        if (play := load(url)).game.problems and not play.over:
            earn_a_try_at_the_phrase(Tab(player, player.open(url)), play, context)
        while not (play := load(url)).over:
            Tab(player, player.open(url)).answer(right_answer(play.game, play.state))
            assert len(load(url).moves) == len(play.moves) + 1
        outcome = play.game.outcome(play.state)
        assert play.row.status == (outcome.result if outcome else "gave-up")
        assert play.row.points == sum(move.points for move in play.moves)


def test_imported_words_are_still_allowed(player):
    assert player.start("wordle").answer(IMPORTED).error is None
