"""Kills, a full disk and a damaged file."""

import os
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPException
from random import Random

import pytest
from sqlalchemy import select

from app.store.database.base import driver
from app.store.database.folder import open_database
from app.store.errors import StoreError
from app.store.tables import moves, plays
from tests.support.command import one_sentence, recess
from tests.support.samples import first_quick
from tests.support.server import Server

pytestmark = pytest.mark.both_databases

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits and /proc")
STUDENTS = 6


def until_answered(send, stop):
    """As the page's script does: the same form, again and again."""
    for _ in range(6000):
        try:
            return send()
        except (OSError, HTTPException):
            time.sleep(0.02)
    stop.set()
    raise AssertionError("the server did not come back")


@pytest.mark.slow
@linux_only
def test_kills_under_load_lose_no_move_and_double_none(tmp_path, database):
    stop, moved, rng = threading.Event(), threading.Semaphore(0), Random(1)
    is_sqlite = database.engine.name == "sqlite"  # a kill does not touch PostgreSQL's own files

    def student(_):
        """Returns every move that was acknowledged."""
        player, acknowledged = server.player(), []
        try:
            while not stop.is_set():
                game = until_answered(lambda: player.start("math-contest", rounds=20), stop)
                while not (game.outcome or stop.is_set()):
                    turn, typed = game.turn, str(1000 + len(acknowledged))
                    until_answered(lambda game=game, typed=typed: game.answer(typed), stop)
                    assert (game.page.status, game.text("#late")) == (200, None)
                    acknowledged.append((game.url.split("/")[-1], turn, typed))
                    moved.release()
        finally:
            stop.set()
        return acknowledged

    with (
        Server(tmp_path / "data", "--workers", "2") as server,
        ThreadPoolExecutor(STUDENTS) as pool,
    ):
        results = pool.map(student, range(STUDENTS))
        try:
            for _ in range(20 if is_sqlite else 5):
                while moved.acquire(blocking=False):
                    pass
                assert all(moved.acquire(timeout=120) for _ in range(rng.randint(5, 15)))
                os.killpg(server.process.pid, signal.SIGKILL)
                server.wait()
                server.start()
        finally:
            stop.set()
            acknowledged = [move for each in results for move in each]
    with database.read() as connection:
        stored = connection.execute(select(moves.c.play_id, moves.c.turn, moves.c.typed))
        assert sorted(map(tuple, stored)) == sorted(acknowledged)
        assert sum(connection.scalars(select(plays.c.move_count))) == len(acknowledged)
        if is_sqlite:
            assert driver(connection).execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@pytest.mark.slow
@linux_only
@pytest.mark.sqlite_only
def test_a_disk_that_takes_no_more_gets_a_page_that_keeps_the_answer_and_heals(server):
    import resource

    player, [worker] = server.player(), server.workers
    game = player.start("math-contest", number=1).answer(-3)
    usual = resource.prlimit(worker, resource.RLIMIT_FSIZE)
    resource.prlimit(worker, resource.RLIMIT_FSIZE, (1, usual[1]))
    assert (game.answer(33).page.status, "disk may be full" in game.error) == (503, True)
    assert player.open(game.url).text("#score") == "10"
    resource.prlimit(worker, resource.RLIMIT_FSIZE, usual)
    assert player.submit(game.page, "#retry").text("#score") == "20"


@pytest.mark.slow
@linux_only
@pytest.mark.sqlite_only
def test_on_a_full_disk_none_of_many_moves_at_once_is_acknowledged(server):
    import resource

    [worker] = server.workers
    games = [server.player().start("math-contest", number=1) for _ in range(20)]
    usual = resource.prlimit(worker, resource.RLIMIT_FSIZE)
    resource.prlimit(worker, resource.RLIMIT_FSIZE, (1, usual[1]))
    with ThreadPoolExecutor(len(games)) as pool:
        assert set(pool.map(lambda game: game.answer(-3).page.status, games)) == {503}
    resource.prlimit(worker, resource.RLIMIT_FSIZE, usual)
    assert {(game.reload().turn, game.answer(-3).score) for game in games} == {(1, "10")}


@pytest.mark.sqlite_only
def test_a_database_that_is_full_loses_nothing(player, database):
    work = player.start("math-contest-code")
    with database.write() as connection:  # uses up the pages that migrations have freed
        connection.exec_driver_sql("CREATE TABLE filler AS SELECT zeroblob(1000000)")
    with database.read() as connection:  # the connection that the next request will take
        driver(connection).execute("PRAGMA max_page_count = 1")
    source = "import math\n" + "#" * 19_000
    assert work.answer(source).page.status == 503
    database.close()
    assert player.submit(work.page, "#retry").text("#score") == "3"


def test_the_page_for_an_outage_never_holds_a_password(teacher, database, monkeypatch):
    form = teacher.open("/teacher/login")
    monkeypatch.setattr(database, "BEGIN_WRITE", "SELECT no_such_thing")
    monkeypatch.setattr(database, "is_outage", lambda error: True)
    page = teacher.submit(form, "#login", name="A", password="hunter22")
    assert (page.status, "hunter22" in page.response.text) == (503, False)


@pytest.fixture
def file(player, database):
    for number in range(10):
        player.start("pi", number=number)
    database.close()
    return database.path


@pytest.mark.slow
@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    "damage",
    first_quick(
        2,
        [
            lambda data: data[: len(data) // 2],
            lambda data: data[:-20_000] + bytes(20_000),
            lambda data: data[:8192] + b"\xff" * 4096 + data[12_288:],
            lambda data: bytes(100) + data[100:],
        ],
    ),
    ids=["cut short", "zeros at the end", "a torn page", "no header"],
)
def test_a_damaged_file_is_reported_at_start_and_left_as_it_is(file, damage):
    file.write_bytes(damaged := damage(file.read_bytes()))
    line = one_sentence(recess("--data-dir", file.parent, "--host", "127.0.0.1", "--port", 0))
    assert (str(file) in line, "restore a backup" in line) == (True, True)
    assert file.read_bytes() == damaged


@pytest.mark.sqlite_only
def test_a_log_is_not_folded_into_a_damaged_file(file, tmp_path):
    (copy := tmp_path / "copy").mkdir()
    with closing(sqlite3.connect(file)) as crashing:
        crashing.executescript("INSERT INTO players (id, created_at) VALUES ('new', 0)")
        (copy / f"{file.name}-wal").write_bytes(file.with_name(f"{file.name}-wal").read_bytes())
        (copy / file.name).write_bytes(damaged := file.read_bytes()[:-20_000] + bytes(20_000))
    with pytest.raises(StoreError, match="left it as it was"):
        open_database(copy)
    assert (copy / file.name).read_bytes() == damaged


@pytest.mark.sqlite_only
def test_a_delete_that_waits_for_a_reader_holds_up_no_move(player, database):
    game = player.start("math-contest", number=1)
    with ThreadPoolExecutor(1) as pool:
        with database.read() as reader:
            reader.execute(select(plays.c.id)).all()
            folding = pool.submit(database.checkpoint)
            assert (game.answer(-3, 33).score, folding.done()) == ("20", False)
        folding.result()
    assert database.path.with_name("recess.sqlite3-wal").stat().st_size < 2 * 4096


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_a_file_that_was_cut_off_while_it_was_being_made_is_no_damage(tmp_path):
    code = (
        "import os, sqlite3; file = sqlite3.connect('recess.sqlite3', isolation_level=None); "
        "file.executescript('PRAGMA cache_size=1; BEGIN; CREATE TABLE t AS SELECT zeroblob(1e6)');"
        "os._exit(1)"
    )
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path)
    assert (tmp_path / "recess.sqlite3-journal").exists()
    with closing(open_database(tmp_path)) as database, database.read() as connection:
        assert connection.execute(select(plays)).all() == []
