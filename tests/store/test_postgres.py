"""What only PostgreSQL has. With --postgres, the other tests run on it as well."""

import errno
import shutil
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import make_url

from app.cli.addresses import probe
from app.store.database.folder import open_database
from app.store.database.postgres import Postgres
from app.store.database.sqlite import SQLite
from app.store.database.transfer import copy_rows
from app.store.database.upgrade import upgrade
from app.store.errors import StoreError
from app.store.tables import metadata
from tests.store.make_fixture import FIXTURES
from tests.support.classroom import Student, Teacher
from tests.support.command import one_sentence, recess
from tests.support.player import Player
from tests.support.rows import every_row, layout_of
from tests.support.server import RECESS, ROOT

pytestmark = pytest.mark.slow


@pytest.fixture
def url(cluster, tmp_path):
    return cluster.url_for(tmp_path)


def test_servers_that_start_together_build_the_declared_tables_once(url, tmp_path):
    with ThreadPoolExecutor(1) as pool:
        other = pool.submit(
            subprocess.run,
            [*RECESS, "words", "import", __file__, "--database-url", url],
            cwd=ROOT,
            capture_output=True,
        )
        with closing(open_database(tmp_path, url)) as database, database.read() as connection:
            assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert other.result().returncode == 0


def test_two_servers_with_one_key_share_a_lesson(make_app, url, tmp_path, peek):
    one, two = (
        make_app(DATA_DIR=tmp_path / name, DATABASE_URL=url, SECRET_KEY="shared") for name in "ab"
    )
    peek.database = one.extensions["database"]
    room, ann = (
        Teacher.add(one.test_client(), peek.database).new_class(),
        Student(two.test_client()),
    )
    ann.join(room.code, "Ann")
    activity = room.open("the-game", players="together", phrases="Hello moon")
    game = ann.start_activity(activity)
    for app, slug, letter in [(one, "factors", "o"), (two, "wordle", "l")]:
        ann.client.application = app
        peek.earn(game, slug).answer(letter)
    assert activity.projector.text("#phrase") == game.text("#phrase") == "__LLO _OO_"


def test_a_lost_connection_gets_a_page_that_keeps_the_answer_and_heals(make_app, url, cluster):
    player = Player(make_app(DATABASE_URL=url).test_client())
    game = player.start("math-contest", number=1).answer(-3)
    cluster.stop()
    try:
        assert (game.answer(33).page.status, game.text("h1")) == (503, "Recess can't save just now")
        assert player.open("/healthz").status == 503
    finally:
        cluster.start()
    assert player.submit(game.page, "#retry").text("#score") == "20"


def test_a_restart_between_two_moves_goes_unnoticed(make_app, url, cluster):
    game = Player(make_app(DATABASE_URL=url).test_client()).start("math-contest", number=1)
    cluster.stop()
    cluster.start()
    assert game.answer(-3).score == "10"


def test_a_laptops_backup_moves_into_an_empty_database_only(
    app, make_app, room, join, url, tmp_path
):
    ann, activity, file = join("Ann"), room.open("math-contest", number=1), tmp_path / "backup"
    game = ann.start_activity(activity).answer(-3)
    recess("backup", file, "--data-dir", app.config["DATA_DIR"])
    there = ["--data-dir", tmp_path / "server", "--database-url", url]
    assert recess("restore", file, *there).exit_code == 0
    server = make_app(DATA_DIR=tmp_path / "server", DATABASE_URL=url)
    ann.client.application = room.teacher.client.application = server
    assert (game.answer(33).score, activity.marks()) == ("20", {"Ann": "50"})
    assert "already data" in one_sentence(recess("restore", file, *there))
    assert "pg_dump" in one_sentence(recess("backup", file, *there))


def test_a_server_that_is_not_there_gets_one_sentence_with_no_password():
    nowhere = f"postgresql://me:hunter2@127.0.0.1:{probe('127.0.0.1', 0)}/school"
    line = one_sentence(recess("words", "import", __file__, "--database-url", nowhere))
    assert ("the PostgreSQL database school" in line, "hunter2" in line) == (True, False)


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    result = recess("words", "import", __file__, "--database-url", "postgres://127.0.0.1/school")
    assert ".[postgres]" in one_sentence(result)


@pytest.fixture
def released(url, tmp_path):
    """Put an earlier release's data on the server, and return its rows."""
    file = SQLite(shutil.copyfile(FIXTURES / "0008.sqlite3", tmp_path / "fixture"))
    with closing(file), closing(Postgres(make_url(url))) as server:
        upgrade(server, to="0008")
        copy_rows(file, server, layout_of(server))
        return every_row(file, layout_of(file))


def test_an_upgrade_first_saves_a_backup_of_every_row(released, url, tmp_path):
    open_database(tmp_path / "data", url).close()
    [file] = (tmp_path / "data").glob("*.zip")
    with zipfile.ZipFile(file) as archive:
        inside = Path(archive.extract("recess.sqlite3", tmp_path / "unpacked"))
    with closing(SQLite(inside)) as saved:
        assert every_row(saved, layout_of(saved)) == released
    assert recess("restore", file, "--data-dir", tmp_path / "laptop").exit_code == 0
    file.unlink()
    open_database(tmp_path / "data", url).close()
    assert list((tmp_path / "data").iterdir()) == []


def test_with_no_room_for_that_backup_nothing_is_upgraded(released, url, tmp_path):
    full = patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device"))
    with full, pytest.raises(StoreError, match="has not upgraded"):
        open_database(tmp_path / "data", url)
    with closing(Postgres(make_url(url))) as server, server.read() as connection:
        assert MigrationContext.configure(connection).get_current_revision() == "0008"
