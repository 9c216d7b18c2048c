"""Recess as a teacher gets it: installed afresh, away from this checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.server import ROOT, Server

pytestmark = pytest.mark.slow

BIN = "Scripts" if os.name == "nt" else "bin"
NOT_SOURCE = shutil.ignore_patterns(".*", "__pycache__", "dist", "*venv*")


def run(*command, cwd=None):
    subprocess.run(command, cwd=cwd, check=True, timeout=600)


@pytest.fixture
def source(request, tmp_path):
    if not request.config.getoption("--installs"):
        pytest.skip("needs --installs")
    return shutil.copytree(ROOT, tmp_path / "my 100% copy", ignore=NOT_SOURCE)


@pytest.fixture
def wheel(source, tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", tmp_path, source)
    [built] = tmp_path.glob("recess_games-*.whl")
    return built


@pytest.fixture
def git_url(source, program, tmp_path):
    git = [program("git"), "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "test", "--no-gpg-sign"]):
        run(*git, *arguments, cwd=source)
    run(*git, "clone", "-q", "--bare", source, tmp_path / "recess.git")
    return f"git+{(tmp_path / 'recess.git').as_uri()}"


def assert_serves_a_game(server):
    player = server.player()
    game = player.start("wordle", number=1)
    assert "not in the word list" in game.answer("zzzzz").error
    assert game.answer("crane").text("#guesses-left") == "5"
    assets = game.page.html.select("link[href], script[src]")
    assert {player.client.get(tag.get("src") or tag["href"]).status_code for tag in assets} == {200}


@pytest.mark.parametrize("package", ["wheel", "git_url"])
def test_the_installed_command_serves_a_game(request, source, tmp_path, package):
    scripts = tmp_path / "environment" / BIN
    run(sys.executable, "-m", "venv", scripts.parent)
    run(scripts / "python", "-m", "pip", "install", "--quiet", request.getfixturevalue(package))
    source.rename(tmp_path / "gone")
    with Server(tmp_path / "data", command=[scripts / "recess"], cwd=tmp_path) as server:
        assert_serves_a_game(server)


def test_the_start_script_installs_once_and_then_needs_no_internet(source, tmp_path):
    with Server(
        "data", command=[sys.executable, source / "scripts/start.py"], cwd=tmp_path
    ) as first:
        assert "Installing" in first.output
        assert_serves_a_game(first)
    assert (tmp_path / "data" / "recess.sqlite3").exists()
    moved = source.rename(tmp_path / "moved")
    command = [sys.executable, moved / "scripts/start.py"]
    with Server(
        "data", command=command, cwd=tmp_path, env=os.environ | {"PIP_NO_INDEX": "1"}
    ) as again:
        assert "Installing" not in again.output
        assert_serves_a_game(again)
