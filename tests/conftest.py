import os
import shutil
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest
import time_machine
from hypothesis import settings
from jinja2 import FileSystemBytecodeCache

from app import create_app
from app.engine.game import Context
from app.words import shipped, suggestions
from tests.support import postgres
from tests.support.classroom import Peek, Student, Teacher
from tests.support.player import Player
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, max_examples=150, deadline=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--installs", action="store_true", help="also install Recess afresh, which needs a network"
    )
    parser.addoption(
        "--wordle-trees", type=Path, help="a folder with optimal-tree.txt and optimal-tree-hard.txt"
    )
    parser.addoption(
        "--exercism", type=Path, help="a folder with Exercism's cases, such as word-count.json"
    )
    parser.addoption("--axe", type=Path, help="axe.min.js, from the npm package axe-core")
    parser.addoption("--postgres", action="store_true", help="run the tests on PostgreSQL")


def pytest_collection_modifyitems(config, items):
    """On PostgreSQL, those that store something, and are not about SQLite's own files."""
    if config.getoption("--postgres"):
        storing = {"make_app", "tmp_path", "school", "shared_server"}
        kept = [each for each in items if storing & set(getattr(each, "fixturenames", ()))]
        kept = [each for each in kept if not each.get_closest_marker("sqlite_only")]
        config.hook.pytest_deselected(items=[*set(items) - set(kept)])
        items[:] = kept


@pytest.fixture(scope="session")
def cluster(program):
    with postgres.Cluster(program(*postgres.programs())) as running:
        yield running


@pytest.fixture(scope="session", autouse=True)
def _either_database(request):
    if request.config.getoption("--postgres"):
        postgres.in_use = request.getfixturevalue("cluster")


@pytest.fixture(scope="session", autouse=True)
def _nobodys_real_data(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("RECESS_")]:
            patch.delenv(name)
        patch.setenv("RECESS_DATA_DIR", str(tmp_path_factory.mktemp("fallback")))
        yield


@pytest.fixture(scope="session")
def context():
    guesses = frozenset(shipped("guesses"))
    return Context(shipped("answers"), guesses, date(2027, 3, 1), suggestions())


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture
def make_app(tmp_path, compiled_templates):
    """Make apps on one data folder, as a restart does."""
    made = []

    def make(**config):
        config = {"DATA_DIR": tmp_path / "data", "TESTING": True, **config}
        if url := postgres.database_url(config["DATA_DIR"]):
            config.setdefault("DATABASE_URL", url)
        made.append(create_app(config))
        made[-1].jinja_env.bytecode_cache = compiled_templates  # most of a short test's time
        return made[-1]

    yield make
    for app in made:
        app.extensions["database"].close()


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def database(app):
    return app.extensions["database"]


@pytest.fixture
def player(app):
    return Player(app.test_client())


@pytest.fixture
def other_player(app):
    return Player(app.test_client())


@pytest.fixture
def teacher(app, database):
    return Teacher.add(app.test_client(), database)


@pytest.fixture
def room(teacher):
    return teacher.new_class()


@pytest.fixture
def newcomer(app):
    """A student on a new device each time, who has not joined."""
    return lambda: Student(app.test_client())


@pytest.fixture
def join(newcomer, room):
    def joined(name, room=room):
        student = newcomer()
        assert student.join(room.code, name).url == "/class"
        return student

    return joined


@pytest.fixture
def peek(database, context):
    return Peek(database, context)


@pytest.fixture
def clock():
    with time_machine.travel(datetime(2027, 3, 1, 9).astimezone()) as traveler:
        yield lambda **span: traveler.shift(timedelta(**span))


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture(scope="session")
def program():
    """Find a program on the path. Without it the test skips, except in CI."""

    def find(*names):
        path = next(filter(None, map(shutil.which, names)), None)
        if not path:
            (pytest.fail if os.getenv("CI") else pytest.skip)(f"{names[-1]} is not installed")
        return path

    return find
