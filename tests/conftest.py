import gc
import hashlib
import os
import shutil
from contextlib import ExitStack, closing, contextmanager
from datetime import date, datetime, timedelta
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest
import time_machine
from flask import has_request_context
from hypothesis import settings
from jinja2 import FileSystemBytecodeCache

from app import create_app, resources
from app.classroom.logic.people import accounts
from app.engine.game import Context
from app.engine.games.wordle.words import WordLists
from app.engine.messages import Message
from app.play.words import WordListCache, with_imported
from app.store.database import sqlite
from app.store.database.folder import open_database
from app.store.database.sqlite import SQLite
from app.store.disk.paths import DATABASE_NAME
from app.web import templating
from app.web.languages import catalogs
from tests.support import postgres, spare_schema
from tests.support.classroom import Peek, Student, Teacher
from tests.support.player import Player
from tests.support.proxy import Proxied
from tests.support.runtime import write_runtime
from tests.support.server import Server


def pytest_configure(config):
    examples = 60 if config.getoption("--all") else 10
    settings.register_profile("seeded", derandomize=True, max_examples=examples, deadline=None)
    settings.load_profile("seeded")
    gc.set_threshold(50_000)  # at the usual 700, collecting takes a tenth of the time


def pytest_ignore_collect(collection_path, config):
    """Spare a quick run the import of the browser tests, which are all slow."""
    if collection_path == Path(__file__).parent / "browser" and not config.getoption("--all"):
        return True
    return None


def pytest_collection_finish():
    gc.freeze()  # the modules and tests stay to the end, so no collection need look at them


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the tests that are marked slow")
    parser.addoption(
        "--installs", action="store_true", help="also install Recess afresh, which needs a network"
    )
    parser.addoption(
        "--wordle-trees", type=Path, help="a folder with optimal-tree.txt and optimal-tree-hard.txt"
    )
    parser.addoption(
        "--exercism", type=Path, help="a folder with Exercism's cases, such as word-count.json"
    )
    parser.addoption("--equation-steps", type=Path, help="a folder with students' steps.csv")
    parser.addoption("--gift", type=Path, help="a folder with GIFT-grammar-PEG.js's test cases")
    parser.addoption("--kahoot", type=Path, help="a folder with filled-template.xlsx")
    parser.addoption("--axe", type=Path, help="axe.min.js, from the npm package axe-core")
    parser.addoption(
        "--postgres", action="store_true", help="run the tests marked both_databases on PostgreSQL"
    )


def pytest_collection_modifyitems(config, items):
    def is_wanted(test):
        marks = {mark.name for mark in test.iter_markers()}
        if config.getoption("--postgres"):
            return "both_databases" in marks and "sqlite_only" not in marks
        return config.getoption("--all") or "slow" not in marks

    config.hook.pytest_deselected(items=[test for test in items if not is_wanted(test)])
    # The slow ones first, so that no core is left idle at the end.
    items[:] = sorted(
        filter(is_wanted, items), key=lambda test: not test.get_closest_marker("slow")
    )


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
    with pytest.MonkeyPatch.context() as monkeypatch:
        for name in [name for name in os.environ if name.startswith("RECESS_")]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("RECESS_DATA_DIR", str(tmp_path_factory.mktemp("fallback")))
        yield


@pytest.fixture(scope="session", autouse=True)
def _own_catalogs_read_once():
    """Spare each new app the reading of Recess's own translations."""
    read, own = catalogs.entries_in, resources.folder("translations")
    once = cache(lambda path, code: list(read(path, code)))

    def entries_in(path, code):
        return (once if path.parent == own else read)(path, code)

    with patch.object(catalogs, "entries_in", entries_in):
        yield


@pytest.fixture(scope="session", autouse=True)
def _cheap_password_hashes():
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(accounts, "HASH_METHOD", "scrypt:128:8:1")
        yield


@pytest.fixture(scope="session", autouse=True)
def real_pragmas():
    """SQLite's settings as Recess has them. In this process it doesn't wait for the disk.

    Only a loss of power could show the difference, and a real server keeps its own settings.
    """
    real = sqlite.PRAGMAS
    with patch.object(sqlite, "PRAGMAS", (*real, "synchronous=OFF")):
        yield real


@pytest.fixture(scope="session", autouse=True)
def _no_english_in_a_request():
    """Fail wherever a page would show a message's English, whoever reads it."""
    in_english = Message.__str__

    def guarded(message):
        assert not has_request_context(), f"Translate this, don't make it a str: {message!r}"
        return in_english(message)

    with patch.object(Message, "__str__", guarded):
        yield


@pytest.fixture(scope="session")
def word_lists():
    return with_imported()


@pytest.fixture(scope="session")
def context(word_lists):
    return Context(date(2027, 3, 1), {WordLists: word_lists})


@pytest.fixture(scope="session")
def compiled_templates(pytestconfig):
    """Kept from run to run. Jinja notices a change to a template, but not to its own set-up."""
    set_up = hashlib.sha256(Path(templating.__file__).read_bytes()).hexdigest()[:16]
    return FileSystemBytecodeCache(pytestconfig.cache.mkdir(f"templates-{set_up}"))


@pytest.fixture
def make_app(tmp_path, compiled_templates):
    """Make a new app on the test's data folder, as a restart does. This takes 0.3 s."""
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


@pytest.fixture(scope="session")
def shared_app(tmp_path_factory, compiled_templates):
    """One app for all the tests in this process, since compiling its routes is slow."""
    app = create_app({"DATA_DIR": tmp_path_factory.mktemp("empty"), "TESTING": True})
    app.jinja_env.bytecode_cache = compiled_templates
    return app


@pytest.fixture(scope="session")
def empty_data_folder(shared_app):
    return shared_app.config["DATA_DIR"]


@pytest.fixture(scope="session")
def migrated_schema(tmp_path_factory):
    folder = tmp_path_factory.mktemp("spare")
    open_database(folder, url := postgres.database_url(folder))
    return spare_schema.schema_of(url)


@pytest.fixture
def data_folder(empty_data_folder, tmp_path, request):
    """The test's own folder, with an empty database and the shared app's key."""
    folder = shutil.copytree(empty_data_folder, tmp_path / "data")
    with ExitStack() as stack:
        if url := postgres.database_url(folder):
            stack.enter_context(spare_schema.lent(request.getfixturevalue("migrated_schema"), url))
        yield folder


@pytest.fixture(scope="session")
def app_on(shared_app):
    """Put the shared app on the database in a data folder, for the length of a `with`."""
    dialect, statements = shared_app.extensions["database"].engine.dialect, {}

    @contextmanager
    def moved_to(folder):
        url = postgres.database_url(folder)
        database = open_database(folder, url) if url else SQLite(folder / DATABASE_NAME)
        if not url:  # a new engine would compile every statement again, for a dialect of its own
            database.engine.dialect = dialect
            database.engine.update_execution_options(compiled_cache=statements)
        with (
            closing(database),
            patch.dict(shared_app.config, DATA_DIR=folder, DATABASE_URL=url),
            patch.dict(shared_app.extensions, database=database, word_lists=WordListCache()),
        ):
            yield shared_app

    return moved_to


@pytest.fixture
def app(app_on, data_folder):
    """The shared app, on the test's own database. To change the app itself, use `make_app`."""
    with app_on(data_folder) as app:
        yield app


@pytest.fixture
def stand_in_runtime(app, tmp_path):
    """Have pages hold the editor, whether or not Pyodide was fetched."""
    app.config["RUNTIME_DIR"] = write_runtime(tmp_path / "runtime")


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
def teacher(app, request):
    if "clock" in request.fixturenames:  # set it first, or the sign-in would have expired
        request.getfixturevalue("clock")
    return Teacher.stored(app)


@pytest.fixture
def room(teacher):
    return teacher.stored_class()


@pytest.fixture
def newcomer(app):
    """A student on a new device each time, who has not joined."""
    return lambda: Student(app.test_client())


@pytest.fixture
def join(app, room):
    """A student who is in the class, on a new device each time."""
    return lambda name, room=room: Student.stored(app, room, name)


@pytest.fixture
def peek(database, context):
    return Peek(database, context)


@pytest.fixture
def clock():
    with time_machine.travel(datetime(2027, 3, 1, 9).astimezone()) as traveler:
        yield lambda **span: traveler.shift(timedelta(**span))


@pytest.fixture
def server(data_folder):
    with Server(data_folder) as running:
        yield running


@pytest.fixture
def proxied(program, cluster, tmp_path):
    programs = program("/usr/sbin/nginx", "nginx"), program("openssl")
    with Proxied(tmp_path, cluster.url_for(tmp_path), *programs) as running:
        yield running


@pytest.fixture(params=["firefox", "webkit"])
def other_browser(request, program, data_folder, tmp_path):
    """Firefox, then WebKit, each with a server of its own. Any script error fails the test."""
    from tests.support import other_browsers  # here, since Selenium is slow to import

    with other_browsers.launch(request.param, program, data_folder, tmp_path) as browser:
        yield browser
        assert browser.script_errors() == []


@pytest.fixture(scope="session")
def program():
    """Find a program on the path. Without it the test skips, except in CI."""

    def find(*names):
        path = next(filter(None, map(shutil.which, names)), None)
        if not path:
            (pytest.fail if os.getenv("CI") else pytest.skip)(f"{names[-1]} is not installed")
        return path

    return find
