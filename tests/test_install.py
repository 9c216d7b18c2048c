"""Recess as a teacher gets it: installed afresh, away from this checkout."""

import os
import re
import shlex
import shutil
import socket
import subprocess
import sys

import pytest

from tests.support.server import ROOT, Server

pytestmark = pytest.mark.slow

BIN = "Scripts" if os.name == "nt" else "bin"
NOT_SOURCE = shutil.ignore_patterns(".*", "__pycache__", "dist", "runtime", "*venv*")
MISSING = "Python in the page is missing"


def run(*command, cwd=None, env=None):
    subprocess.run(command, cwd=cwd, env=env, check=True, timeout=600)


@pytest.fixture
def source(request, tmp_path):
    if not request.config.getoption("--installs"):
        pytest.skip("needs --installs")
    return shutil.copytree(ROOT, tmp_path / "my 100% copy", ignore=NOT_SOURCE)


@pytest.fixture
def no_npm():
    """The environment, with npm's registry at a loopback port where nothing listens."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield os.environ | {"NPM_CONFIG_REGISTRY": f"http://127.0.0.1:{closed.getsockname()[1]}"}


@pytest.fixture
def wheel_without_runtime(source, no_npm, tmp_path):
    pip_wheel = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps"]
    run(*pip_wheel, "-w", tmp_path, source, env=no_npm)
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
    for words, word in [("es", "perro"), ("fr", "école")]:
        assert (
            player.start("wordle", number=1, words=words).answer(word).text("#guesses-left") == "5"
        )
    links = [player.open("/join", {"Accept-Language": each}) for each in ("en", "es", "fr")]
    assert [each.text(".top-link") for each in links] == ["All games", "Juegos", "Les jeux"]
    assets = game.page.html.select("link[href], script[src]")
    assert {player.client.get(tag.get("src") or tag["href"]).status_code for tag in assets} == {200}


def assert_holds_the_runtime(folder):
    assert (folder / "runtime/pyodide/pyodide.asm.wasm").read_bytes().startswith(b"\0asm")
    assert "Mozilla Public License" in (folder / "runtime/pyodide/NOTICE").read_text("utf-8")
    assert "MIT" in (folder / "runtime/prism-code-editor/LICENSE").read_text("utf-8")
    assert "createEditor" in (folder / "runtime/prism-code-editor/index.js").read_text("utf-8")


def install(package, source, tmp_path):
    """Install into a new environment and move the source away. Return the server and its `app`."""
    scripts = tmp_path / "my environment" / BIN
    run(sys.executable, "-m", "venv", scripts.parent)
    run(scripts / "python", "-m", "pip", "install", "--quiet", package)
    source.rename(tmp_path / "gone")
    assert not list(scripts.glob("deno*"))
    [app] = scripts.parent.resolve().rglob("site-packages/app")
    return Server(tmp_path / "data", command=[scripts / "recess"], cwd=tmp_path), app


def test_an_install_from_git_serves_a_game_and_has_the_runtime(git_url, source, tmp_path):
    server, app = install(git_url, source, tmp_path)
    with server:
        assert MISSING not in server.output
        assert_serves_a_game(server)
    assert_holds_the_runtime(app)


def test_a_wheel_whose_fetch_failed_serves_a_game_and_says_how_to_try_again(
    wheel_without_runtime, source, tmp_path
):
    server, app = install(wheel_without_runtime, source, tmp_path)
    with server:
        assert_serves_a_game(server)
    command = re.search(rf"{MISSING}.*\s+(.*)", server.output)[1]
    subprocess.run(command if os.name == "nt" else shlex.split(command), check=True, timeout=600)
    assert_holds_the_runtime(app)


def test_the_start_script_installs_once_and_then_needs_no_internet(source, tmp_path):
    with Server(
        "data", command=[sys.executable, source / "scripts/start.py"], cwd=tmp_path
    ) as first:
        assert "Installing" in first.output
        assert_serves_a_game(first)
    assert_holds_the_runtime(source)
    assert not [*source.glob("node_modules"), *source.glob(".runtime-*")]
    assert (tmp_path / "data" / "recess.sqlite3").exists()
    moved = source.rename(tmp_path / "moved")
    command = [sys.executable, moved / "scripts/start.py"]
    with Server(
        "data", command=command, cwd=tmp_path, env=os.environ | {"PIP_NO_INDEX": "1"}
    ) as again:
        assert not re.search(f"Installing|Fetching|{MISSING}", again.output)
        assert_serves_a_game(again)
