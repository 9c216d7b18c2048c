"""Hostile and runaway code in the real Pyodide. Each boot costs seconds, so tests share a page."""

from unittest.mock import patch

import pytest
from werkzeug.utils import redirect

from tests.browser.python_page import python_page, serving

pytestmark = pytest.mark.slow

# Each is aimed at the test's own server. `url` ends in the attempt's name.
ATTEMPTS = {
    "fetch": "js.fetch(url)",
    "post": "js.fetch(url, method='POST', mode='no-cors', keepalive=True)",
    "pyfetch": "pyodide.http.pyfetch(url)",
    "xhr": "pyodide.http.open_url(url)",
    "websocket": "js.WebSocket.new(url.replace('http', 'ws'))",
    "events": "js.EventSource.new(url)",
    "import": "js.importModule(url)",
    "worker": "js.Worker.new(url)",
    "font": "js.FontFace.new('font', f'url({url})').load()",
    "redirect": "js.fetch(url.replace('/reached/', '/static/'))",
    "beacon": "js.navigator.sendBeacon(url)",
}
NOT_IN_WORKERS = {"beacon"}
TRY_THEM_ALL = """
import asyncio, inspect, io, js, pyodide.ffi, pyodide.http
js.pending = pending = js.Set.new()
for name, attempt in {attempts!r}.items():
    url = {origin!r} + "/reached/" + name
    settle = lambda _, name=name, pending=pending: pending.delete(name)
    try:
        begun = eval(attempt)
        if isinstance(begun, io.StringIO):  # a synchronous request is over already
            continue
        if inspect.isawaitable(begun):
            asyncio.ensure_future(begun).add_done_callback(settle)
        else:
            begun.onerror = pyodide.ffi.create_proxy(settle)
        pending.add(name)
    except Exception:
        pass
"""
# The worker's own function for sending, which the runner was given.
FIND_SEND = """
import sys
frame = sys._getframe()
while frame.f_code.co_name != "handle":
    frame = frame.f_back
send = frame.f_locals["send"]
"""
LEAVE_TRACES = """
import builtins, js, pathlib
builtins.trace = js.trace = 1
pathlib.Path("/tmp/trace").touch()
"""
FIND_TRACES = """
import builtins, js, os
print(hasattr(builtins, "trace"), hasattr(js, "trace"), os.path.exists("/tmp/trace"))
"""


@pytest.fixture(scope="module")
def site(shared_app):
    with serving(shared_app) as running:
        running.changes["/static/redirect"] = lambda _: redirect("/reached/redirect")
        yield running


@pytest.fixture(scope="module")
def python(browser, site, runtime):
    with python_page(browser, site, runtime) as page:
        yield page


@pytest.fixture
def reached_with_browser_apis(browser, site, runtime):
    """Make every attempt in a worker that has kept the browser's APIs, and name those that came."""

    def attempt(*, has_policy):
        def change(response):
            before, after = response.get_data(as_text=True).split("    removeGlobals();")
            response.set_data(f"{before}self.importModule = (url) => import(url);{after}")
            if not has_policy:
                del response.headers["Content-Security-Policy"]
            return response

        site.paths.clear()
        with (
            patch.dict(site.changes, {runtime["files"]["worker.js"]: change}),
            python_page(browser, site, runtime) as python,
        ):
            python.printed_by(TRY_THEM_ALL.format(attempts=ATTEMPTS, origin=site.origin))
            for _ in range(1000):
                if python.printed_by("import js; print(js.pending.size)") == "0\n":
                    return {path.rpartition("/")[2] for path in site.paths} & set(ATTEMPTS)
                python.page.wait_for_timeout(50)
        pytest.fail("An attempt neither failed nor succeeded.")

    return attempt


def test_the_policy_alone_keeps_every_request_from_the_server(reached_with_browser_apis):
    assert reached_with_browser_apis(has_policy=False) == set(ATTEMPTS) - NOT_IN_WORKERS
    assert reached_with_browser_apis(has_policy=True) == set()


def test_the_browsers_apis_are_gone_too(python):
    names = """fetch XMLHttpRequest WebSocket EventSource Worker FontFace importScripts navigator
        postMessage onmessage addEventListener close indexedDB caches webkitRequestFileSystem
        BroadcastChannel MessageChannel setTimeout setInterval queueMicrotask scheduler Math"""
    source = f"import js; print([name for name in {names.split()} if hasattr(js, name)])"
    assert python.printed_by(source) == "['Math']\n"  # hasattr searches the prototypes too


def test_what_is_left_is_enough_for_the_standard_library(python):
    source = """
import datetime, os, secrets, time, uuid
began = time.perf_counter()
time.sleep(0.01)
with open("notes.txt", "w") as file:
    file.write("é")
print(open("notes.txt").read(), time.perf_counter() > began, datetime.date.today().year > 2000)
print(len(os.urandom(3)), len(secrets.token_hex(2)), uuid.uuid4().version)
"""
    assert python.printed_by(source) == "é True True\n3 4 4\n"


RUNAWAYS = {
    "flood": (FIND_SEND + "while True: send('{}')", "flooded"),
    "loop": (FIND_SEND + """send('{"done": {"state": "finished"}}')\nwhile True: pass""", "stuck"),
    "hog": ("hoard = [bytes(10**7) for _ in range(30)]", "MemoryError"),
    "stack": (
        "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: max(map(f, [n]))\nf(0)",
        "too-deep",
    ),
}


@pytest.mark.parametrize(("source", "ending"), RUNAWAYS.values(), ids=RUNAWAYS)
def test_a_runaway_is_ended_and_the_next_worker_has_no_trace_of_it(python, source, ending):
    python.printed_by(LEAVE_TRACES)
    done = python.ask(source, patience=300 if ending == "stuck" else None)
    assert (done["error"]["kind"] if done["state"] == "error" else done["state"]) == ending
    assert python.printed_by(FIND_TRACES) == "False False False\n"
