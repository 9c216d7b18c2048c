"""python.js and support.js, with a small script for a worker, and a clock that the test moves."""

import json
import threading

import pytest
from markupsafe import Markup
from werkzeug import Response

from tests.browser.python_page import PATIENCE, PythonPage, python_page, serving

pytestmark = pytest.mark.slow

# It runs each request's source as JavaScript, and counts the requests that it has had.
WORKER = """
const send = (message) => postMessage(JSON.stringify(message));
let requests = 0;
const finish = () => {
  send({ done: { state: "finished", requests } });
  postMessage({ event: "ended" });
};
onmessage = ({ data }) => {
  if (data.data) return postMessage({ event: data.data.length === 9000 ? "ready" : "crashed" });
  requests += 1;
  eval(JSON.parse(data).source);
};
"""
DATA = bytes(9000)
RUNTIME = {
    "files": {"worker.js": "/static/fake/worker.js", "data": "/static/fake/data"},
    "size": len(WORKER) + len(DATA),
}
FIRST, SECOND = ({"state": "finished", "requests": count} for count in (1, 2))
COUNT_WORKERS = """() => {
  window.workers = 0;
  window.Worker = class extends Worker {
    constructor(...given) { super(...given); workers += 1; }
    terminate() { super.terminate(); workers -= 1; }
  };
}"""
HIDE = "(value) => Object.defineProperty(document, 'hidden', { value, configurable: true })"


@pytest.fixture
def site(shared_app):
    with serving(shared_app) as running:
        serve(running, "worker.js", WORKER)
        serve(running, "data", DATA)
        yield running


@pytest.fixture
def python(browser, site):
    with python_page(browser, site, RUNTIME) as opened:
        opened.page.clock.install(time=0)
        opened.page.clock.pause_at(3600)
        opened.page.evaluate(COUNT_WORKERS)
        yield opened


def serve(site, name, body):
    headers = {"Cache-Control": "max-age=1000"}
    site.changes[RUNTIME["files"][name]] = lambda _: Response(body, 200, headers, "text/javascript")


def wait_until(python, condition):
    """Poll from outside, since the page's own timers stand still."""
    for _ in range(PATIENCE // 20):
        if python.page.evaluate(condition):
            return
        python.page.wait_for_timeout(20)
    pytest.fail(f"{condition} never held.")


def begin_a_long_request(python, patience=None):
    python.begin("send({ out: 'begun' })", patience)
    wait_until(python, "messages.length")


def test_malformed_messages_are_ignored(python):
    junk = ["{", "[]", "null", "7", '{"done": 7}', '{"done": {"state": []}}', None, 7, {"event": 7}]
    source = f"for (const each of {json.dumps(junk)}) postMessage(each);"
    assert python.ask(source + "send({ out: 'hi' }); finish()") == FIRST
    assert python.page.evaluate("messages") == [{"out": "hi"}]
    assert python.ask("finish()") == SECOND
    assert python.heard["ready"] == [True]


@pytest.mark.parametrize(
    ("source", "done"),
    [
        ("send({ out: 'x'.repeat(8e6) })", {"state": "flooded"}),
        ("for (let i = 0; i < 20001; i++) postMessage(null)", {"state": "flooded"}),
        ("postMessage({ event: 'ended' })", {"state": "crashed"}),
        ("throw new Error()", {"state": "crashed"}),
        ("finish(); send({ out: 'unasked' })", FIRST),
    ],
)
def test_a_worker_that_misbehaves_is_replaced(python, source, done):
    assert python.ask(source) == done
    wait_until(python, "heard.ready.join() === 'true,false,true'")
    assert python.page.evaluate("[messages, workers]") == [[], 1]
    assert python.ask("finish()") == FIRST


def test_a_spare_boots_only_for_a_slow_request_and_takes_over_at_stop(python, site):
    assert python.ask("finish()") == FIRST
    python.page.clock.run_for(5000)
    begin_a_long_request(python)
    python.page.clock.run_for(400)
    assert python.page.evaluate("python.spare") is None
    python.page.clock.run_for(200)
    wait_until(python, "python.spare.state === 'idle'")
    assert python.page.evaluate("python.stop(), [heard.ready, workers]") == [[True, False, True], 1]
    assert python.end() == {"state": "stopped"}
    assert python.ask("finish()") == FIRST
    assert site.paths.count(RUNTIME["files"]["data"]) == 1


def test_replace_gives_each_student_a_new_worker(python):
    for _ in range(3):
        python.page.evaluate("python.replace()")
        assert python.ask("finish()") == FIRST
    wait_until(python, "workers === 2")


def test_stop_ends_a_request_that_waits_for_the_boot(python):
    stopped = "() => { const asked = python.ask({}); python.stop(); return asked; }"
    assert python.page.evaluate(stopped) == {"state": "stopped"}
    assert python.ask("finish()") == FIRST


def test_patience_counts_from_the_last_message_and_not_while_asleep_or_hidden(python):
    page = python.page
    python.begin("send({}); new BroadcastChannel('test').onmessage = () => send({})", 1000)
    wait_until(python, "messages.length === 1")
    page.clock.run_for(800)
    page.evaluate("new BroadcastChannel('test').postMessage('speak')")
    wait_until(python, "messages.length === 2")
    page.clock.run_for(700)
    page.clock.fast_forward(3_600_000)
    page.evaluate(HIDE, True)
    page.clock.run_for(2000)
    page.evaluate(HIDE, False)
    assert python.heard["ready"] == [True]
    page.clock.run_for(300)
    assert python.end() == {"state": "stuck"}


@pytest.mark.parametrize("stalls", [False, True], ids=["dropped", "stalled"])
def test_a_broken_download_is_tried_again(python, site, stalls):
    let_go = threading.Event()

    def half():
        yield DATA[:4500]
        let_go.wait(PATIENCE / 1000 * stalls)

    site.changes[RUNTIME["files"]["data"]] = lambda _: Response(
        half(), headers={"Content-Length": len(DATA)}
    )
    python.begin("finish()")
    if stalls:
        wait_until(python, "heard.progress.some((fraction) => fraction > 0.5)")
        python.page.clock.run_for(20_000)
    wait_until(python, "heard.failures.length")
    let_go.set()
    serve(site, "data", DATA)
    python.page.clock.run_for(1000)
    assert python.end() == FIRST
    assert (python.heard["failures"], python.heard["progress"][-1]) == (["download"], 1)


@pytest.mark.parametrize("script", ["", "not JavaScript", None], ids=["hangs", "faulty", "gone"])
def test_a_failed_start_is_reported_and_the_next_request_tries_again(python, site, script):
    failing = Response(script, 404 if script is None else 200, mimetype="text/javascript")
    site.changes[RUNTIME["files"]["worker.js"]] = lambda _: failing
    python.begin("finish()")
    if script == "":
        wait_until(python, "workers")
        python.page.clock.run_for(90_000)
    assert python.end() == {"state": "crashed"}
    assert python.page.evaluate("[heard.failures, heard.ready, workers]") == [["start"], [], 0]
    serve(site, "worker.js", WORKER)
    assert python.ask("finish()") == FIRST


def test_preloading_fills_the_cache_unless_the_browser_is_too_old(browser, site):
    tag = Markup(
        '<script src="/static/js/page.js"></script>'
        '<script src="/static/js/python/support.js" data-runtime="{}" data-preload defer></script>'
    )
    site.changes["/static/lobby"] = lambda _: Response(
        tag.format(json.dumps(RUNTIME)), mimetype="text/html"
    )
    with python_page(browser, site, RUNTIME) as old:
        old.page.add_init_script("delete WebAssembly.Tag; fetch = () => (window.fetched = true)")
        old.page.goto(f"{site.origin}/static/lobby")
        assert not old.page.evaluate("window.fetched")
    with python_page(browser, site, RUNTIME) as new:
        with new.page.expect_event("requestfinished", lambda sent: sent.url.endswith("/data")):
            new.page.goto(f"{site.origin}/static/lobby")
        assert PythonPage(new.page, RUNTIME).ask("finish()") == FIRST
    assert [path for path in site.paths if "fake" in path] == list(RUNTIME["files"].values())
