"""The database's files are deleted or replaced while Recess runs."""

import errno
import os
import shutil
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest

from app.store.backups import snapshots
from app.store.database.sqlite import SQLite
from tests.support.classroom import PASSWORD
from tests.support.command import recess, restore_commands
from tests.support.server import Server

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows lets no open file be deleted")


def put_back_a_copy(folder):
    shutil.move(folder, old := folder.with_name("old"))
    shutil.copytree(old, folder)


def replace_the_log(folder):
    (folder / "empty").touch()
    (folder / "empty").replace(folder / "recess.sqlite3-wal")


ACCIDENTS = {
    "folder deleted": shutil.rmtree,
    "folder replaced": put_back_a_copy,
    "database deleted": lambda folder: (folder / "recess.sqlite3").unlink(),
    "log deleted": lambda folder: (folder / "recess.sqlite3-wal").unlink(),
    "log replaced": replace_the_log,
}


def follow_the_advice(said):
    assert "Stop Recess" in said
    for command in restore_commands(said)[:1]:
        assert recess(*command).exit_code == 0


@pytest.mark.parametrize("accident", ACCIDENTS.values(), ids=ACCIDENTS)
def test_no_move_is_acknowledged_afterward_and_none_from_before_is_lost(
    player, database, data_folder, restart, caplog, accident
):
    game = player.start("math-contest", number=1).answer(-3, 33)
    accident(data_folder)
    for page in (game.answer(5).page, game.player.open("/healthz"), game.player.open(game.url)):
        assert (page.status, page.text("h1")) == (503, "Recess has stopped saving")
    database.close()
    follow_the_advice(caplog.text)
    restart()
    assert int(game.reload().score) >= 20
    assert game.answer(5).page.status == 200


@pytest.mark.slow
@pytest.mark.parametrize("accident", ["folder deleted", "log deleted"])
@pytest.mark.parametrize("workers", ["1", "2"])
def test_the_terminal_says_so_even_if_nobody_moves_again(data_folder, accident, workers):
    with Server(data_folder, "--workers", workers) as server:
        game = server.player().start("math-contest", number=1).answer(-3, 33)
        ACCIDENTS[accident](data_folder)
    assert "while Recess was running" in server.output
    assert "Traceback" not in server.output
    assert ("The lines above" in server.output) == (accident == "folder deleted")
    follow_the_advice(server.output)
    with server:
        assert game.answer(5).score == "30"


def test_a_disk_that_fails_to_answer_for_a_moment_is_no_loss(player, caplog):
    game = player.start("math-contest", number=1)
    with patch("pathlib.Path.stat", side_effect=OSError(errno.EIO, "Input/output error")):
        assert player.open("/healthz").status == 503
    assert ("Input/output error" in caplog.text, "backup" in caplog.text) == (True, False)
    assert game.answer(-3).score == "10"


def test_a_smaller_copy_written_over_the_file_stops_the_saving(player, database):
    older = database.path.read_bytes()
    for number in range(10):
        game = player.start("pi", number=number)
    database.checkpoint()
    assert player.open("/healthz").status == 200
    database.path.write_bytes(older)
    assert (player.open("/healthz").status, game.answer(3).page.status) == (503, 503)


def start(folder):
    """What a command that opens the database says."""
    return recess("teacher", "add", "T", "--password-stdin", "--data-dir", folder, input=PASSWORD)


@pytest.fixture
def overwrite(player, database, data_folder, tmp_path):
    """Play two moves, and return the game and what puts back the file from before the second."""
    game = player.start("math-contest", number=1).answer(-3)
    database.checkpoint()
    older = shutil.copy2(database.path, tmp_path / "older")
    snapshots.take_daily(database)
    game.answer(33)
    database.checkpoint()
    assert older.stat().st_size == database.path.stat().st_size
    return game, lambda folder=data_folder: shutil.copy2(older, folder / "recess.sqlite3")


def test_an_older_copy_of_the_same_size_stops_the_saving_at_once(overwrite, player):
    game, put_back = overwrite
    put_back()
    for page in (game.answer(5).page, player.open("/healthz")):
        assert (page.status, page.text("h1")) == (503, "Recess has stopped saving")


@pytest.mark.parametrize("is_noticed_first", [True, False])
def test_the_next_start_refuses_it_and_names_the_way_back(
    overwrite, player, database, data_folder, restart, is_noticed_first
):
    game, put_back = overwrite
    put_back()
    if is_noticed_first:
        game.answer(5)
    database.close()
    said = start(data_folder).output
    assert "replaced by an older copy" in said
    assert recess("backup", data_folder / "saved", "--data-dir", data_folder).exit_code == 1
    [command] = restore_commands(said)
    assert recess(*command).exit_code == 0
    restart()
    assert player.open(game.url).text("#score") == "10"


def test_so_does_a_start_after_a_kill(overwrite, data_folder, tmp_path):
    game, put_back = overwrite
    game.answer(5)
    as_killed = shutil.copytree(data_folder, tmp_path / "killed")
    put_back(as_killed)
    assert "replaced by an older copy" in start(as_killed).output


def test_the_teacher_can_choose_to_go_on_with_it(overwrite, database, data_folder):
    overwrite[1]()
    database.close()
    Path(start(data_folder).output.split("delete ")[-1].strip()).unlink()
    assert start(data_folder).exit_code == 0


def test_a_copy_that_is_put_back_while_recess_is_stopped_is_used(overwrite, player, database):
    game, put_back = overwrite
    database.close()
    put_back()
    assert (start(database.path.parent).exit_code, game.reload().score) == (0, "10")


def test_a_file_that_is_only_touched_or_copied_is_no_loss(overwrite, data_folder, tmp_path):
    os.utime(data_folder / "recess.sqlite3", (0, 0))
    assert overwrite[0].answer(5).score == "30"
    assert start(shutil.copytree(data_folder, tmp_path / "elsewhere")).exit_code == 0


def test_a_process_notices_a_copy_from_before_anothers_checkpoint(player, database, tmp_path):
    game = player.start("math-contest", number=1)
    database.checkpoint()
    older = shutil.copy2(database.path, tmp_path / "older")
    game.answer(-3)
    with closing(SQLite(database.path)) as other_worker:
        other_worker.checkpoint()
    shutil.copy2(older, database.path)
    os.utime(database.path)
    assert game.answer(33).page.status == 503


@pytest.mark.slow
@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_real_server_notices_an_older_copy_and_does_not_start_on_it(data_folder, workers):
    file = data_folder / "recess.sqlite3"
    with Server(data_folder, "--workers", workers) as server:
        game = server.player().start("math-contest", number=1).answer(-3)
    older = file.read_bytes()
    with server:
        game.answer(33)
    with server:
        assert len(older) == file.stat().st_size
        with file.open("r+b") as live:
            live.write(older)
        assert game.answer(5).page.status == 503
    assert ("was overwritten" in server.output, "Traceback" in server.output) == (True, False)
    assert "replaced by an older copy" in start(data_folder).output
