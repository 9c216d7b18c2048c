"""Daily snapshots, and the messages that lead back to one."""

import errno
import os
import shutil
import sqlite3
import sys
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from app.store.backups import snapshots
from app.store.database.folder import open_database
from app.store.disk import recovery, sqlite_file
from app.store.errors import Damaged, StoreError
from app.web import snapshots as snapshot_thread
from tests.support.classroom import Student, Teacher
from tests.support.command import recess, restore_commands, run_in_shell
from tests.support.server import PATIENCE, Server


def days(database):
    return [str(each.day) for each in database.files.snapshots()]


def contents(database):
    return {each.file: each.file.read_bytes() for each in database.files.snapshots()}


def march(*numbers):
    return [f"2027-03-{number:02}" for number in numbers]


def start(folder, *options):
    """What a start that fails says."""
    result = recess("--data-dir", folder, "--host", "127.0.0.1", "--port", 0, *options)
    assert result.exit_code == 1
    return result.output


def tear(file):
    data = file.read_bytes()
    file.write_bytes(data[:4096] + b"\xff" * (len(data) - 4096))


@pytest.fixture
def daily(database, clock):
    return lambda: snapshots.take_daily(database)


@pytest.fixture
def week(daily, clock):
    """Snapshots of March 1 to 7. It is then March 8."""
    for _ in range(7):
        daily()
        clock(days=1)


def test_there_is_one_for_each_of_the_last_seven_days(daily, database, clock):
    for _ in range(20):
        daily()
        clock(hours=12)
    assert days(database) == march(4, 5, 6, 7, 8, 9, 10)


def test_stopping_adds_the_days_work_and_keeps_the_mornings(daily, database, clock):
    daily()
    morning = contents(database)
    for _ in range(3):
        snapshots.take_at_stop(database)
    assert (days(database), morning.items() <= contents(database).items()) == (march(1, 1), True)
    clock(days=1)
    daily()
    assert (days(database), morning.items() <= contents(database).items()) == (march(1, 2), True)


def test_a_large_database_does_not_hold_up_the_stop(database, monkeypatch):
    monkeypatch.setattr(snapshots, "MAX_SIZE_AT_STOP", 1000)
    snapshots.take_at_stop(database)
    assert days(database) == []


def test_a_holiday_leaves_a_new_snapshot(week, daily, database, clock):
    clock(days=31)
    daily()
    assert days(database) == ["2027-04-08"]


def test_a_clock_that_goes_back_keeps_the_order_and_the_week(week, daily, database, clock):
    clock(days=-365)
    daily()
    assert days(database) == [*march(2, 3, 4, 5, 6, 7), "2026-03-08"]
    assert "taken on 2026-03-08" in recovery.advice(database.files)


def test_one_that_is_dated_in_the_future_goes_in_its_turn(daily, database, clock):
    clock(days=3650)
    daily()
    clock(days=-3650)
    for _ in range(7):
        daily()
        clock(days=1)
    assert days(database) == march(1, 2, 3, 4, 5, 6, 7)


@pytest.mark.parametrize("damage", [tear, lambda file: file.write_bytes(b"torn" * 2000)])
def test_a_damaged_database_pushes_no_snapshot_out(week, daily, database, clock, damage):
    before = contents(database)
    damage(database.path)
    clock(days=31)
    with pytest.raises(Damaged, match="taken on 2027-03-07"):
        daily()
    assert contents(database) == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("target", "fault"),
    [
        ("os.fsync", {"side_effect": OSError(errno.ENOSPC, "No space left on device")}),
        ("shutil.disk_usage", {"return_value": SimpleNamespace(free=2**20)}),
        ("zipfile.ZipFile.testzip", {"return_value": "recess.sqlite3"}),
    ],
)
def test_a_snapshot_that_fails_removes_none_and_leaves_nothing(
    week, daily, database, target, fault
):
    place = database.files.snapshot_folder
    before = sorted(place.iterdir())
    with patch(target, **fault), pytest.raises(StoreError, match="could not finish a snapshot"):
        daily()
    assert sorted(place.iterdir()) == before
    daily()
    assert days(database) == march(2, 3, 4, 5, 6, 7, 8)


def test_what_a_kill_left_is_removed_and_a_teachers_own_file_is_not(week, daily, database):
    place = database.files.snapshot_folder
    (left := place / "tmp-0123").mkdir()
    (own := place / "snapshot-0001-2027-03-01 (keep).zip").touch()
    daily()
    assert (left.exists(), own.exists()) == (False, True)


def test_during_a_snapshot_moves_count_and_no_second_one_starts(daily, database, player):
    game, is_sound, seen = player.start("math-contest", number=1), sqlite_file.is_sound, []

    def meanwhile(copy):
        daily()
        seen.append((game.answer(-3).score, days(database)))
        return is_sound(copy)

    with patch.object(sqlite_file, "is_sound", meanwhile):
        daily()
    assert (seen, days(database)) == ([("10", [])], march(1))


def test_the_thread_goes_on_from_day_to_day_and_past_a_failure(app, database, clock, caplog):
    place = database.files.snapshot_folder
    place.write_text("in the way")
    steps = iter([place.unlink, lambda: clock(hours=1), lambda: clock(days=1), sys.exit])
    sleeping = SimpleNamespace(sleep=lambda seconds: next(steps)())
    with patch.object(snapshot_thread, "time", sleeping), pytest.raises(SystemExit):
        snapshot_thread.keep_taking(app)
    assert (caplog.text.count("could not finish a snapshot"), days(database)) == (1, march(1, 2))


@pytest.mark.slow
@pytest.mark.parametrize("accident", [tear, os.remove, lambda file: file.write_bytes(b"")])
def test_a_start_names_the_command_that_brings_the_data_back(
    player, database, data_folder, restart, accident
):
    game = player.start("math-contest", number=1).answer(-3)
    snapshots.take_daily(database)
    database.close()
    accident(database.path)
    said = start(data_folder)
    assert start(data_folder) == said  # so no empty database was made
    [command] = restore_commands(said)
    assert recess(*command).exit_code == 0
    restart()
    assert game.reload().score == "10"


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows allows few of these in a name")
@pytest.mark.parametrize("name", ["Zoë's class & co", '100% "$HOME" `x`! [a]'])
def test_the_command_works_in_a_shell_whatever_the_paths(tmp_path, name):
    folder, file = tmp_path / name, tmp_path / f"{name}.db"
    with closing(open_database(folder, f"sqlite:///{file}")) as database:
        snapshots.take_daily(database)
    file.unlink()
    run_in_shell(start(folder, "--database-url", f"sqlite:///{file}"))
    assert (sqlite_file.is_sound(file), (folder / "recess.sqlite3").exists()) == (True, False)


def test_the_command_is_the_one_that_this_installation_has(tmp_path, monkeypatch):
    (script := tmp_path / ("recess.exe" if os.name == "nt" else "recess")).touch(mode=0o700)
    monkeypatch.setattr("sysconfig.get_path", lambda name: str(tmp_path))
    monkeypatch.setattr("sys.prefix", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert recovery.program() == "recess"
    monkeypatch.setenv("PATH", "")
    assert script.samefile(recovery.program().strip('"'))
    monkeypatch.setattr("sys.prefix", str(recovery.CHECKOUT / ".venv"))
    assert recovery.program().endswith('start.py"')


def test_a_snapshot_that_is_itself_damaged_is_passed_over(week, database):
    tear(database.files.snapshots()[-1].file)
    database.path.unlink()
    assert "taken on 2027-03-06" in start(database.path.parent)


@pytest.mark.slow
def test_starting_afresh_takes_moving_the_snapshots_away(daily, database, data_folder, tmp_path):
    daily()
    database.path.unlink()
    shutil.move(start(data_folder).split("move away the folder ")[1].strip(), tmp_path / "old")
    open_database(data_folder).close()
    assert sqlite_file.is_sound(database.path)


def test_damage_that_a_request_meets_names_the_command(daily, database, player, restart, caplog):
    game = player.start("math-contest", number=1)
    daily()
    database.close()
    tear(database.path)
    assert (game.reload().page.status, game.text("h1")) == (503, "Recess's saved data is damaged")
    assert "snapshot" not in game.page.response.text
    database.close()
    [command] = restore_commands(caplog.text)
    assert recess(*command).exit_code == 0
    restart()
    assert player.open(game.url).text("#score") == "0"


@pytest.mark.skipif(os.name == "nt", reason="Windows lets no open file be deleted")
def test_a_rescued_backup_is_named_before_an_older_snapshot(
    player, database, data_folder, restart, caplog
):
    with closing(database):
        snapshots.take_daily(database)
        game = player.start("math-contest", number=1).answer(-3)
        database.path.unlink()
        assert game.player.open("/healthz").status == 503
    rescued, snapshot = commands = restore_commands(caplog.text)
    assert ("-rescued-" in rescued[1], "snapshot-0001" in snapshot[1]) == (True, True)
    assert restore_commands(start(data_folder)) == commands
    assert recess(*rescued).exit_code == 0
    restart()
    assert game.reload().score == "10"


@pytest.mark.slow
def test_two_workers_take_one_at_the_start_and_the_stop_adds_one(data_folder, database):
    with Server(data_folder, "--workers", "2") as server:
        deadline = time.monotonic() + PATIENCE
        while not days(database) and time.monotonic() < deadline:
            time.sleep(0.02)
        for _ in range(10):
            server.player().start("pi")
        assert len(days(database)) == 1
    plays = []
    for each in database.files.snapshots():
        with zipfile.ZipFile(each.file) as archive:
            inside = archive.extract("recess.sqlite3", data_folder.parent / str(each.number))
        with closing(sqlite3.connect(inside)) as connection:
            plays += connection.execute("SELECT count(*) FROM plays").fetchone()
    assert (plays, "snapshot" in server.output) == ([0, 10], False)


@pytest.mark.slow
def test_a_folder_that_takes_no_snapshot_stops_nothing(data_folder, database):
    database.files.snapshot_folder.write_text("in the way")
    with Server(data_folder) as server:
        assert server.player().start("math-contest", number=1).answer(-3).score == "10"
    assert (server.wait(), "could not finish a snapshot" in server.output) == (0, True)


@pytest.mark.slow
def test_a_snapshot_taken_during_play_restores_whole_by_the_command_that_is_named(
    server, data_folder, database, peek
):
    teacher = Teacher.add(server.player().client, database)
    room, acknowledged, stop = teacher.new_class(), {}, threading.Event()
    activity = room.open("math-contest", attempts="many", rounds=20)
    playing = threading.Barrier(5, timeout=PATIENCE)

    def play(name):
        student = Student(server.player().client)
        student.join(room.code, name)
        tab = peek.answer(student.start_activity(activity), "+")
        acknowledged[tab.url] = 10
        playing.wait()
        while not stop.is_set():
            tab = peek.answer(student.start_activity(activity) if tab.outcome else tab, "+")
            acknowledged[tab.url] = int(tab.score)

    with ThreadPoolExecutor(4) as pool:
        players = [pool.submit(play, name) for name in "ABCD"]
        try:
            playing.wait()
            for _ in range(5):
                before = dict(acknowledged)
                snapshots.take(database.files, once_a_day=False)
        finally:
            stop.set()
        assert [each.result() for each in players] == [None] * 4
    database.close()
    server.kill()  # so that no later snapshot is taken
    database.path.write_bytes(b"torn" * 2000)
    database.path.with_name("recess.sqlite3-wal").unlink(missing_ok=True)
    (data_folder / "secret-key").unlink()

    said = start(data_folder)
    assert f"taken on {date.today()}" in said
    run_in_shell(said)
    server.start()
    assert room.names == list("ABCD")
    assert all(int(teacher.open(url).text("#score")) >= score for url, score in before.items())
    with closing(sqlite3.connect(database.path)) as connection:
        moves = "SELECT count(*) FROM moves WHERE play_id = id"
        assert not connection.execute(
            f"SELECT 1 FROM plays WHERE move_count != ({moves})"
        ).fetchall()
