"""The command, with the server itself left out. tests/server has that."""

import errno
import json
import os
import re
import socket
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import ANY, patch

import pytest
import segno

from app import create_app
from app.cli import addresses, banner
from app.cli.words import read_word_file
from app.play.words import parse_list
from app.store.database.folder import open_database, secret_key
from tests.support.command import one_sentence, recess
from tests.support.samples import first_quick

pytestmark = pytest.mark.slow


def adapters(monkeypatch, *pairs):
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in pairs]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)


@pytest.fixture
def served(monkeypatch, app, data_folder):
    """What the server and the browser were asked to do. Nothing listens."""
    asked = {}
    monkeypatch.setenv("RECESS_DATA_DIR", str(data_folder))

    def reopened(config):
        """The shared app on the command's data, since building another is slow."""
        folder = config["DATA_DIR"]
        app.extensions["database"] = database = open_database(folder, config["DATABASE_URL"])
        app.config.update(config, SECRET_KEY=secret_key(folder, database))
        return app

    def serve(config, address, port, workers, ready, local):
        asked.update(config, address=address, port=port, workers=workers)
        ready()

    monkeypatch.setattr("app.cli.create_app", reopened)
    monkeypatch.setattr("app.server.serve", serve)
    monkeypatch.setattr(addresses, "probe", lambda address, port: port)
    monkeypatch.setattr(banner, "open_browser", lambda url: asked.update(browser=url))
    adapters(monkeypatch, ("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "192.168.1.20"))
    return asked


def test_by_default_it_serves_every_interface_and_prints_the_network_address(served):
    output = recess().output
    assert (served["address"], served["port"], served["workers"]) == ("0.0.0.0", 8000, 1)
    assert (
        output.split("open:")[1].split()[0] == served["NETWORK_URL"] == "http://192.168.1.20:8000"
    )
    assert "try http://172.17.0.1:8000" in output
    assert not any(local in output for local in ("localhost", "127.0.0.1", "0.0.0.0"))


def test_it_offers_a_name_that_stays_when_the_address_changes(served, monkeypatch, tmp_path):
    def names(*options):
        return re.findall(r"http://recess-\d+\.local:8000", recess(*options).output)

    [monday] = names()
    adapters(monkeypatch, ("wlan0", "10.0.0.7"))
    assert names() == [monday] == [served["STEADY_URL"]]
    assert names("--data-dir", tmp_path / "a colleague's") not in ([], [monday])


@pytest.mark.parametrize("options", [["--host", "127.0.0.1"], ["--public-url", "https://r.test"]])
def test_on_loopback_or_behind_a_proxy_it_has_no_such_name(served, options):
    assert (".local" in recess(*options).output, served.get("STEADY_URL")) == (False, None)


def test_the_qr_code_is_the_network_address(served):
    lines = [line[4:] for line in recess().output.splitlines() if {"█", "▀"} & set(line)]
    dark = [[square not in light for square in line] for line in lines for light in ("█▀", "█▄")]
    expected = segno.make_qr("http://192.168.1.20:8000").matrix_iter(border=2)
    assert dark[:-1] == [list(map(bool, row)) for row in expected]


def test_a_terminal_that_cannot_draw_the_code_still_gets_the_address(served):
    assert "http://192.168.1.20:8000" in recess(charset="cp1252").output


@pytest.mark.parametrize(("system", "has_codes"), [("linux", True), ("win32", False)])
def test_windows_gets_the_address_and_its_code_with_no_escape_codes(system, has_codes):
    with patch("sys.platform", system):
        text = banner.text(["http://10.0.0.5:8000"], "", "data", None, loopback_only=False)
    assert "http://10.0.0.5:8000" in text
    assert ("█" in text, "\x1b" in text) == (True, has_codes)


@pytest.mark.parametrize("charset", first_quick(1, ["cp1252", "cp437"]))
def test_every_command_prints_a_name_that_its_output_cannot_encode(served, tmp_path, charset):
    folder = tmp_path / "Łukasz"
    for command in ([], ["backup", folder / "saved"], ["restore", folder / "saved"]):
        result = recess("--data-dir", folder, *command, charset=charset)
        assert (result.exit_code, r"\u0141ukasz" in result.stdout) == (0, True)


def test_with_no_network_it_says_that_only_this_computer_can_play(served, monkeypatch):
    adapters(monkeypatch, ("lo", "127.0.0.1"), ("lo", ("::1", 0, 0)))
    assert "only this computer" in recess().output


def test_on_loopback_it_names_the_option_as_the_cause(served):
    assert "--host keeps it off the network" in recess("--host", "127.0.0.1").output


def test_the_likeliest_address_comes_first(served, monkeypatch):
    def offered(*found):
        adapters(monkeypatch, *found)
        return list(dict.fromkeys(re.findall(r"http://([\d.]+):", recess().output)))

    found = [
        ("Ethernet 2", "169.254.3.3"),
        ("Hyper-V Virtual Ethernet Adapter", "172.20.0.1"),
        ("utun3", "100.64.0.9"),
        ("Realtek PCIe GbE Family Controller", "10.0.0.5"),
        ("Intel(R) Wi-Fi 6 AX201", "10.1.0.7"),
    ]
    assert offered(*found) == ["10.1.0.7", "10.0.0.5", "172.20.0.1", "100.64.0.9"]
    assert offered(found[0]) == ["169.254.3.3"]


def test_each_option_is_also_a_variable_and_the_option_wins(served, tmp_path):
    url = f"sqlite:///{tmp_path / 'other.db'}"
    env = {"HOST": "localhost", "PORT": "9", "DATA_DIR": str(tmp_path), "DATABASE_URL": url}
    env = {f"RECESS_{name}": value for name, value in (env | {"WORKERS": "3"}).items()}
    recess("--port", 9001, env=env)
    assert served == {
        "address": "127.0.0.1",
        "port": 9001,
        "workers": 3,
        "DATA_DIR": tmp_path,
        "DATABASE_URL": url,
        "CHECKED": True,
        "NETWORK_URL": None,
        "PUBLIC_URL": None,
        "STEADY_URL": None,
        "RUN_ID": ANY,
    }


@pytest.mark.parametrize(
    ("person", "options", "env", "opened"),
    [
        (True, [], {}, "http://127.0.0.1:8000"),
        (True, ["--no-browser"], {}, None),
        (True, [], {"RECESS_NO_BROWSER": "1"}, None),
        (False, [], {"DISPLAY": ":0"}, None),
    ],
)
def test_the_browser_opens_for_a_person(served, monkeypatch, person, options, env, opened):
    if person:
        monkeypatch.setattr(banner, "person_at_desktop", lambda: True)
    recess("teacher", "add", "T", "--password-stdin", input="long enough")
    recess(*options, env=env)
    assert served.get("browser") == opened


def test_until_there_is_a_teacher_it_prints_and_opens_a_link_that_works_once(
    served, monkeypatch, player
):
    monkeypatch.setattr(banner, "person_at_desktop", lambda: True)
    with patch("app.cli.create_app", create_app):
        path = re.search(r"http://192.168.1.20:8000(/teacher/setup/\w+)", recess().output)[1]
    assert served["browser"] == f"http://127.0.0.1:8000{path}"
    page = player.submit(player.open(path), "#setup", name="Teacher A", password="long enough")
    assert page.text("#teacher") == "Teacher A"
    assert "/setup/" not in recess().output


def test_behind_a_proxy_it_prints_the_public_url(served):
    output = recess("--public-url", "https://recess.test/").output
    assert output.split("open:")[1].split()[0] == served["PUBLIC_URL"] == "https://recess.test"
    assert "with no path" in one_sentence(recess("--public-url", "recess.test/games"))


def test_a_data_folder_that_cannot_be_written_gets_one_sentence(served, tmp_path):
    (tmp_path / "file").touch()
    line = one_sentence(recess("--data-dir", tmp_path / "file" / "data"))
    assert line.startswith(f"Error: Recess can't write in {tmp_path / 'file' / 'data'}")
    assert "(it is a file)" in one_sentence(recess("--data-dir", tmp_path / "file"))


@pytest.mark.parametrize("command", ["start", "backup", "restore"])
def test_a_folder_that_windows_refuses_gets_one_sentence_at_once(
    served, data_folder, tmp_path, monkeypatch, command
):
    """There a folder's access list refuses new files, while `os.access` says that all is well."""
    recess("backup", saved := tmp_path / "saved")
    (locked := tmp_path / "locked").mkdir()
    refused = []

    def refusing(create):
        def attempt(path, *arguments, **options):
            if Path(path).parent == locked or (Path(path) == locked and create is os_open):
                refused.append(path)
                assert len(refused) < 10, "it keeps trying"
                raise PermissionError(errno.EACCES, "Access is denied")
            return create(path, *arguments, **options)

        return attempt

    monkeypatch.setattr(os, "open", refusing(os_open := os.open))
    monkeypatch.setattr(os, "mkdir", refusing(os.mkdir))
    monkeypatch.setattr("tempfile._os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    arguments = {
        "start": ["--data-dir", locked],
        "backup": ["backup", locked / "saved"],
        "restore": ["restore", saved, "--data-dir", locked],
    }
    line = one_sentence(recess(*arguments[command]))
    assert re.match(r"Error: Recess can't write .*locked.* \(Access is denied\)", line)


@pytest.mark.parametrize("url", ["nonsense", "sqlite://", "mysql://me:hunter2@db/recess"])
def test_a_database_that_cannot_be_used_gets_one_sentence(served, url):
    line = one_sentence(recess("--database-url", url))
    assert ("SQLite file" in line, "hunter2" in line) == (True, False)


@pytest.mark.parametrize(
    ("options", "code", "words"),
    [
        (["--port", 80], errno.EACCES, "not allowed to use port 80"),
        ([], errno.EADDRINUSE, "Ports 8000 to 8099 are already in use"),
        ([], errno.EADDRNOTAVAIL, "check --host"),
    ],
)
def test_a_place_that_cannot_be_listened_on_gets_one_sentence(
    served, monkeypatch, options, code, words
):
    def refuse(address, port):
        raise OSError(code, "refused")

    monkeypatch.setattr(addresses, "probe", refuse)
    assert words in one_sentence(recess(*options))


def test_an_unknown_host_gets_one_sentence(served, monkeypatch):
    def unknown(*_, **__):
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    assert "can't find the host laptop" in one_sentence(recess("--host", "laptop"))


@pytest.fixture
def import_words(tmp_path):
    def run(data):
        (tmp_path / "words").write_bytes(data)
        return recess("words", "import", tmp_path / "words", "--data-dir", tmp_path / "data")

    return run


def test_a_running_app_allows_imported_words_at_once(player, import_words):
    game = player.start("wordle", number=1)
    assert game.answer("zzxxq").error
    assert import_words(b"ZZXXQ\ncrane\ncat\no'clock\ncr4ne\nwell-known\n").output.splitlines() == [
        "Added: 1 (zzxxq)",
        "Already allowed: 1",
        "Skipped, not five letters: 4 (cat, o'clock, cr4ne, ...)",
    ]
    assert game.answer("zzxxq").error is None
    assert import_words(b"zzxxq").output.startswith("Added: 0\nAlready allowed: 1\n")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize(
    "text",
    [
        "aaxxq\nbbxxq\ncafés\n",
        "AAXXQ\r\n\r\nBbxxq\r\nCAFÉS",
        "aaxxq\rbbxxq\rcafés",
        'aaxxq;"bbxxq",\tcafés | aaxxq',
        "• aaxxq\xa0• “bbxxq” • cafés.",
        json.dumps(["aaxxq", "bbxxq", "cafés"], ensure_ascii=False),
    ],
)
def test_a_word_list_may_be_saved_in_any_way(tmp_path, text, encoding):
    (file := tmp_path / "words").write_bytes(text.encode(encoding))
    parsed = parse_list(read_word_file(file))
    assert (parsed.words, [each.lower() for each in parsed.skipped]) == (
        {"aaxxq", "bbxxq"},
        ["cafés"],
    )


def test_a_skipped_word_is_shown_in_ascii(import_words):
    assert import_words("aaxxq\nbbxxq\ncafés".encode("utf-16")).output.splitlines() == [
        "Added: 2 (aaxxq, bbxxq)",
        "Already allowed: 0",
        r"Skipped, not five letters: 1 (caf\xe9s)",
    ]


@pytest.mark.usefixtures("data_folder")
@pytest.mark.parametrize("text", ["1.aaxxq\n2)bbxxq", "1. aaxxq 2) bbxxq", 'w=["aaxxq","bbxxq"]'])
def test_a_word_list_may_be_numbered_or_copied_from_a_program(import_words, text):
    assert import_words(text.encode()).output.startswith("Added: 2 (aaxxq, bbxxq)\n")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no five-letter words"),
        (b"cat dog", "no five-letter words"),
        (b"PK\x03\x04 sheet", "a spreadsheet"),
        (b"%PDF-1.7 flate", "a PDF"),
        (b"{\\rtf1 \\qural crane}", "rich text"),
        (b"\n<!DOCTYPE html> xmlns", "a web page"),
        (b"\x89PNG\r\n\x1a\n\x00\x00 aaxxq", "not text"),
        pytest.param(b"aaxxq " * 2**22, "up to 20 MiB", id="huge"),
    ],
)
def test_a_file_that_is_no_word_list_changes_nothing(import_words, tmp_path, data, cause):
    assert cause in one_sentence(import_words(data))
    assert not (tmp_path / "data").exists()


def test_the_data_folder_may_come_before_the_subcommand_or_from_the_environment(tmp_path):
    (words := tmp_path / "words").write_text("zzxxq")
    assert "Added: 1" in recess("--data-dir", tmp_path, "words", "import", words).output
    assert (
        "Added: 0"
        in recess("words", "import", words, env={"RECESS_DATA_DIR": str(tmp_path)}).output
    )
