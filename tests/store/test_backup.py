import os
import shlex
import sqlite3
import subprocess
import sys
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from subprocess import PIPE

import pytest

from app.store.disk import sqlite_file
from tests.store.make_fixture import FIXTURES
from tests.support.classroom import Student, Teacher
from tests.support.command import one_sentence, recess
from tests.support.server import ROOT
from tests.support.sets import Set, picture


def dump(folder):
    with closing(sqlite3.connect(folder / "recess.sqlite3")) as connection:
        return list(connection.iterdump()), (folder / "secret-key").read_text()


@pytest.fixture
def folder(app):
    return app.config["DATA_DIR"]


@pytest.fixture
def file(folder, room, join, tmp_path):
    join("Ann").start_activity(room.open("math-contest", number=1)).answer(-3)
    assert recess("backup", tmp_path / "monday", "--data-dir", folder).exit_code == 0
    return tmp_path / "monday"


@pytest.mark.slow
def test_a_backup_taken_during_play_restores_whole(server, database, make_app, tmp_path, peek):
    teacher = Teacher.add(server.player().client, database)
    room, acknowledged, stop = teacher.new_class(), {}, threading.Event()
    activity, playing = (
        room.open("math-contest", attempts="many", rounds=20),
        threading.Barrier(5, timeout=60),
    )

    def play(name):
        student = Student(server.player().client)
        student.join(room.code, name)
        tab = peek.answer(student.start_activity(activity), "+")
        acknowledged[tab.url] = 10
        playing.wait()
        for _ in range(1000):
            if stop.is_set():
                break
            tab = peek.answer(student.start_activity(activity) if tab.outcome else tab, "+")
            acknowledged[tab.url] = int(tab.score)

    with ThreadPoolExecutor(4) as pool:
        players = [pool.submit(play, name) for name in "ABCD"]
        playing.wait()
        for _ in range(5):
            before = dict(acknowledged)
            made = recess("backup", tmp_path / "backup", "--data-dir", tmp_path / "data")
        stop.set()
        assert [each.result() for each in players] == [None] * 4
    assert (
        made.exit_code
        == recess("restore", tmp_path / "backup", "--data-dir", tmp_path / "new").exit_code
        == 0
    )

    teacher.client.application = restored = make_app(DATA_DIR=tmp_path / "new")
    assert room.names == list("ABCD")
    assert all(int(teacher.open(url).text("#score")) >= score for url, score in before.items())
    with restored.extensions["database"].read() as connection:
        torn = (
            "SELECT id FROM plays WHERE move_count != "
            "(SELECT count(*) FROM moves WHERE play_id = id)"
        )
        assert connection.exec_driver_sql(torn).all() == []


@pytest.mark.slow
def test_a_restore_brings_back_every_row_and_keeps_what_it_replaces(folder, file, room, join):
    monday = dump(folder)
    room.add("Bo")
    tuesday = dump(folder)
    kept = recess("restore", file, "--data-dir", folder).output.split("kept in ")[1].strip()
    assert (dump(folder), room.names) == (monday, ["Ann"])
    recess("restore", kept, "--data-dir", folder)
    assert dump(folder) == tuesday


def test_a_restore_brings_back_a_sets_picture(folder, teacher, tmp_path):
    shapes = Set.new(teacher)
    shapes.add("Which?", "a", "b", file=picture(), picture_description="Teal")
    url = shapes.page.attribute("img", "src")
    before = teacher.client.get(url).data
    recess("backup", tmp_path / "monday", "--data-dir", folder)
    shapes.delete()
    assert teacher.client.get(url).status_code == 404
    recess("restore", tmp_path / "monday", "--data-dir", folder)
    assert (teacher.client.get(url).data, before[1:4]) == (before, b"PNG")


def test_a_damaged_backup_is_refused_and_harms_nothing(folder, file):
    whole, before, rng = file.read_bytes(), dump(folder), Random(1)
    names = sorted(folder.iterdir())
    damaged = [b"", b"my homework", whole[:100], whole[: len(whole) // 2], whole[:-1]]
    for place in rng.sample(range(60, len(whole) - 320), 25):
        damaged.append(whole[:place] + bytes([whole[place] ^ 0x55]) + whole[place + 1 :])
    for data in damaged:
        file.write_bytes(data)
        assert "nothing was changed" in one_sentence(recess("restore", file, "--data-dir", folder))
    assert (dump(folder), sorted(folder.iterdir())) == (before, names)


@pytest.mark.parametrize("step", [13, pytest.param(1, marks=pytest.mark.slow)])
def test_any_change_to_a_backups_index_is_refused_or_makes_no_difference(
    folder, file, tmp_path, step
):
    whole, before = file.read_bytes(), dump(folder)
    for place in range(len(whole) - 140, len(whole), step):
        file.write_bytes(whole[:place] + bytes([whole[place] ^ 0x55]) + whole[place + 1 :])
        if recess("restore", file, "--data-dir", new := tmp_path / str(place)).exit_code == 0:
            assert dump(new) == before
        else:
            assert not (new / "recess.sqlite3").exists()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE alembic_version SET version_num = '9999'", "newer Recess"),
        ("DROP TABLE alembic_version", "not a Recess backup"),
        ("DELETE FROM classes", "damaged"),
    ],
)
def test_a_whole_zip_of_the_wrong_database_is_refused(folder, file, tmp_path, change, cause):
    before = dump(folder)
    with zipfile.ZipFile(file) as archive:
        inside = archive.extract("recess.sqlite3", tmp_path / "unpacked")
    with closing(sqlite3.connect(inside)) as connection, connection:
        connection.execute(change)
    with zipfile.ZipFile(file, "w") as archive:
        archive.write(inside, "recess.sqlite3")
        archive.writestr("secret-key", "")
    assert cause in one_sentence(recess("restore", file, "--data-dir", folder))
    assert dump(folder) == before


@pytest.mark.slow
def test_a_backup_in_an_older_format_is_upgraded(tmp_path):
    with zipfile.ZipFile(tmp_path / "old", "w") as archive:
        archive.write(FIXTURES / "0001.sqlite3", "recess.sqlite3")
        archive.writestr("secret-key", "")
    assert recess("restore", tmp_path / "old", "--data-dir", tmp_path / "new").exit_code == 0
    with closing(sqlite3.connect(tmp_path / "new" / "recess.sqlite3")) as connection:
        assert connection.execute("SELECT 1 FROM plays WHERE activity_id IS NULL").fetchone()


def test_a_damaged_database_is_not_backed_up_but_is_kept_and_replaced(folder, file, database):
    monday, whole = dump(folder), file.read_bytes()
    database.close()
    database.path.write_bytes(b"torn" * 2000)
    assert recess("backup", file, "--data-dir", folder).exit_code == 1
    assert file.read_bytes() == whole
    kept = recess("restore", file, "--data-dir", folder).output.split("kept in ")[1].strip()
    assert (dump(folder), Path(kept).read_bytes()) == (monday, b"torn" * 2000)


def test_a_backup_overwrites_nothing_but_a_backup(folder, file, database, tmp_path):
    assert "not a backup" in one_sentence(recess("backup", database.path, "--data-dir", folder))
    assert sqlite_file.is_sound(database.path)
    assert "can't write" in one_sentence(
        recess("backup", tmp_path / "no" / "x", "--data-dir", folder)
    )
    assert "no database" in one_sentence(recess("backup", file, "--data-dir", tmp_path / "none"))


@pytest.mark.slow
@pytest.mark.parametrize("stop", ["terminate", "kill"])
def test_a_restore_is_refused_until_recess_has_stopped(file, folder, server, stop):
    game = server.player().start("math-contest", number=1).answer(-3)
    assert "Recess is running" in one_sentence(recess("restore", file, "--data-dir", folder))
    assert (game.answer(33).score, list(folder.glob("before-restore-*"))) == ("20", [])
    getattr(server.process, stop)()
    server.wait()
    assert recess("restore", file, "--data-dir", folder).exit_code == 0


@pytest.mark.slow
def test_a_restore_is_refused_under_another_wsgi_server(file, folder):
    serving = [sys.executable, "-c", "import wsgi; print(flush=True); input()"]
    env = os.environ | {"RECESS_DATA_DIR": str(folder)}
    with subprocess.Popen(serving, cwd=ROOT, env=env, stdin=PIPE, stdout=PIPE) as process:
        process.stdout.readline()
        result = recess("restore", file, "--data-dir", folder)
        process.communicate(b"\n")
    assert "Recess is running" in one_sentence(result)


def test_recess_does_not_start_in_the_middle_of_a_restore(file, folder, monkeypatch):
    said, copy = [], sqlite_file.copy

    def start_meanwhile(*files):
        said.append(recess("--data-dir", folder, "--host", "127.0.0.1", "--port", 0).output)
        copy(*files)

    monkeypatch.setattr("app.server.serve", lambda *_: None)
    monkeypatch.setattr("app.cli.backups.last_snapshot", lambda *_: None)
    monkeypatch.setattr(sqlite_file, "copy", start_meanwhile)
    assert recess("restore", file, "--data-dir", folder).exit_code == 0
    assert {"being restored" in each for each in said} == {True}


def test_the_command_on_the_owners_page_restores_this_folder(file, teacher, room, join):
    join("Bo")
    words = shlex.split(teacher.open("/teacher/owner").text("details code"))
    arguments = [file if each == "FILE" else each for each in words[words.index("restore") :]]
    assert (recess(*arguments).exit_code, room.names) == (0, ["Ann"])
