"""The Python runtime's URLs and headers, with a few small files in place of Pyodide."""

import asyncio
import gzip
import threading
from unittest.mock import patch

import pytest
from werkzeug.test import EnvironBuilder

from app import resources
from app.server.static import StaticFiles
from app.web import assets
from app.web.runtime import python_runtime
from tests.support.runtime import write_runtime

WORKER_POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'"
GZIP = {"Accept-Encoding": "gzip"}


@pytest.fixture
def install(app, tmp_path_factory):
    """Give the app a new runtime, with any files changed, and return its `python_runtime()`."""
    assets.gzipped.cache_clear()

    def install_files(changed=None):
        app.config["RUNTIME_DIR"] = write_runtime(tmp_path_factory.mktemp("runtime"), changed)
        with app.test_request_context():
            return python_runtime()

    return install_files


@pytest.fixture
def urls(install):
    return by_name(install())


@pytest.fixture
def get(app):
    return app.test_client().get


def by_name(runtime):
    modules = ("index.js", "layout.css", "languages/python.js")
    return runtime["files"] | {name: runtime["editor"] + name for name in modules}


def environ(url):
    return EnvironBuilder(url, headers=GZIP).get_environ()


def test_each_file_has_its_type_and_is_cached_for_a_year(get, urls):
    responses = {name: get(url) for name, url in urls.items()}
    assert {name: response.mimetype for name, response in responses.items()} == {
        "worker.js": "text/javascript",
        "runner.json": "application/json",
        "pyodide.asm.wasm": "application/wasm",
        "python_stdlib.zip": "application/zip",
        "pyodide-lock.json": "application/json",
        "index.js": "text/javascript",
        "layout.css": "text/css",
        "languages/python.js": "text/javascript",
    }
    for response in responses.values():
        assert response.headers["Cache-Control"] == "public, max-age=31536000, immutable"
        assert response.headers.getlist("Vary") == ["Accept-Encoding"]
        assert "Set-Cookie" not in response.headers


def test_the_size_is_that_of_all_that_python_downloads(get, install):
    runtime = install()
    assert runtime["size"] == sum(len(get(url).data) for url in runtime["files"].values())


@pytest.mark.parametrize(
    ("changed", "moved"),
    [
        ("pyodide/pyodide.js", {"worker.js"}),
        ("pyodide/pyodide.asm.wasm", {"pyodide.asm.wasm"}),
        ("prism-code-editor/layout.css", {"index.js", "layout.css", "languages/python.js"}),
    ],
)
def test_a_url_changes_only_when_its_contents_do(get, install, changed, moved):
    old, new = by_name(install()), by_name(install({changed: "changed"}))
    assert {name for name in old if old[name] != new[name]} == moved
    assert {name for name in old if get(old[name]).status_code == 404} == moved


@pytest.mark.parametrize("name", ["", "LICENSE", "../pyodide/pyodide.js", "../../../secret_key"])
def test_nothing_else_in_or_near_the_folder_is_served(get, install, name):
    assert get(install()["editor"] + name).status_code == 404


def test_the_worker_is_pyodide_and_then_our_script(get, urls):
    ours = (resources.folder("static") / "js/python/worker.js").read_bytes()
    assert get(urls["worker.js"]).data == b"// first\n// second\n" + ours


def test_the_runner_is_sent_as_text(get, urls):
    assert "def handle(" in get(urls["runner.json"]).json["runner/jobs.py"]


def test_the_worker_has_its_own_policy_and_no_other_however_it_is_asked_for(get, urls):
    for url in (urls["worker.js"], "/static/js/python/worker.js", "/static/js/./python/worker.js"):
        first = get(url, buffered=True)
        again = get(url, headers={"If-None-Match": first.headers["ETag"]}, buffered=True)
        assert (first.status_code, again.status_code) == (200, 304)
        for response in (first, again, get(f"{url}?x", headers=GZIP, buffered=True)):
            assert response.headers.getlist("Content-Security-Policy") == [WORKER_POLICY]


def test_each_file_is_compressed_once(get, urls):
    with patch("gzip.compress", wraps=gzip.compress) as compress:
        for url in [*urls.values()] * 2:
            response = get(url, headers=GZIP)
            assert response.content_encoding == "gzip"
            assert gzip.decompress(response.data) == get(url).data
    assert compress.call_count == len(urls)


def test_without_the_runtime_pages_are_told_so_and_its_urls_are_gone(app, get, urls, tmp_path):
    app.config["RUNTIME_DIR"] = tmp_path / "missing"
    with app.test_request_context():
        assert app.jinja_env.from_string("{{ python_runtime() is none }}").render() == "True"
    assert {get(url).status_code for url in urls.values()} == {404}
    assert asyncio.run(StaticFiles(app).answer(environ(urls["worker.js"]))) is None


def test_recess_answers_outside_its_queues_and_no_file_waits_for_the_wasm(app, urls):
    files, others_are_done = StaticFiles(app), threading.Event()
    wasm, really_compress = urls.pop("pyodide.asm.wasm"), gzip.compress

    def compress(data, *level, **options):
        assert data != b"wasm" or others_are_done.wait(30)
        return really_compress(data, *level, **options)

    async def load():
        devices = asyncio.gather(*(files.answer(environ(wasm)) for _ in range(30)))
        others = [await files.answer(environ(url)) for url in urls.values()]
        others_are_done.set()
        return others, await devices

    with patch("gzip.compress", compress):
        others, devices = asyncio.run(load())
    assert {reply.status for reply in others + devices} == {200}
    assert all(reply is devices[0] for reply in devices)
    assert ("Content-Security-Policy", WORKER_POLICY) in others[0].headers
