"""Pages that hear of changes through their stream, and poll when they have none."""

import threading
from contextlib import closing, nullcontext
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from app.store.database.folder import open_database
from tests.browser.steps import answer, join, send
from tests.support.classroom import PASSWORD, Teacher
from tests.support.server import Server

pytestmark = pytest.mark.slow


@pytest.fixture
def site(request, tmp_path):
    """Recess on a laptop, or in the set-up that the test names, and a class in it."""
    name = getattr(request, "param", "laptop")
    url = None if name == "laptop" else request.getfixturevalue("cluster").url_for(tmp_path)
    if name == "nginx":
        running = nullcontext(request.getfixturevalue("proxied"))
    else:
        running = Server(tmp_path, *(["--workers", "2", "--database-url", url] if url else []))
    with running as server:
        with closing(open_database(tmp_path, url)) as database:
            room = Teacher.add(server.player().client, database).new_class()
        yield SimpleNamespace(server=server, room=room)


def listening(page, url):
    with page.expect_response("**/events?*"):
        page.goto(url)
    return page


def signed_in(page):
    page.goto("/teacher/login")
    return send(page, "#login", name="Teacher A", password=PASSWORD)


def with_clock(page):
    """Let a test move this device's clock on. Otherwise it runs as usual."""
    page.clock.install()
    return page


def leave_idle(*pages):
    """Run each page's timers for many times as long as it would wait between polls."""
    for page in pages:
        page.clock.run_for(20_000)  # short of the silence after which a stream is given up
    pages[0].wait_for_timeout(300)  # for any request to be reported


def requests_of(*pages):
    made = []
    for page in pages:
        page.on("request", lambda sent: made.append(sent.resource_type))
    return made


@pytest.mark.parametrize("site", ["laptop", "two workers on PostgreSQL", "nginx"], indirect=True)
def test_idle_pages_ask_for_nothing_hear_of_changes_and_catch_up_after_a_kill(device, site):
    server, room = site.server, site.room
    activity = room.open("math-contest", number=1)
    ann, bo, board = (with_clock(device(server)) for _ in range(3))
    listening(join(ann, room.code, "Ann"), "/class")
    send(join(bo, room.code, "Bo"), ".activity")
    listening(signed_in(board), activity.url)
    projector = listening(board.context.new_page(), f"{activity.url}/projector")
    ann.wait_for_timeout(2000)
    made = requests_of(ann, bo, board, projector)
    leave_idle(ann, bo, board)  # the projector is on the board's device
    assert made == []

    made = requests_of(ann)
    answer(bo, 3, 0)
    expect(board.locator("#needs-help li")).to_have_text(["Bo 2 wrong in a row"])
    room.open("pi")
    expect(ann.locator(".activity")).to_have_count(2)
    assert made == ["fetch"]

    server.kill()
    expect(ann.locator(".offline")).to_be_visible()
    server.start()
    room.open("factors")
    answer(bo, 2, 0)
    expect(ann.locator(".activity")).to_have_count(3)
    expect(board.locator("#done-list bdi")).to_have_text(["Bo"])
    expect(ann.locator(".offline")).to_have_count(0)


def test_a_page_listens_again_after_a_restart(device, site):
    ann = listening(join(with_clock(device(site.server)), site.room.code, "Ann"), "/class")
    with ann.expect_response("**/events?*", timeout=90_000):
        site.server.kill()
        site.server.start()
    ann.wait_for_timeout(3000)
    made = requests_of(ann)
    leave_idle(ann)
    assert made == []


def test_eight_tabs_in_sight_all_stay_up_to_date_and_leave_room_to_play(device, site):
    first = join(device(site.server), site.room.code, "Ann")
    tabs = [first, *(first.context.new_page() for _ in range(7))]
    for tab in tabs:
        tab.goto("/class")
    site.room.open("math-contest", number=1)
    for tab in tabs:
        expect(tab.locator(".activity")).to_be_visible()
    expect(answer(send(first, ".activity"), -3).locator("#score")).to_have_text("10")


def test_a_hidden_tab_lets_go_of_its_stream_and_catches_up_when_shown(device, site):
    def set_hidden(value):
        ann.evaluate(
            "value => { Object.defineProperty(document, 'hidden', { value, configurable: true });"
            "document.dispatchEvent(new Event('visibilitychange')); }",
            value,
        )

    ann = listening(join(device(site.server), site.room.code, "Ann"), "/class")
    with ann.expect_event("requestfailed"):
        set_hidden(True)
    made = requests_of(ann)
    site.room.open("pi")
    ann.wait_for_timeout(1500)
    assert made == []
    set_hidden(False)
    expect(ann.locator(".activity")).to_be_visible()


def test_a_device_that_wakes_with_a_dead_stream_catches_up(device, site):
    ann = join(device(site.server), site.room.code, "Ann")
    # Its stream stays open, and no change gets through, as after a sleep.
    ann.add_init_script(
        "const listen = EventSource.prototype.addEventListener;"
        "EventSource.prototype.addEventListener = function (name, handler) {"
        "if (name !== 'change') listen.call(this, name, handler); }"
    )
    ann.clock.install()
    listening(ann, "/class").wait_for_timeout(500)
    site.room.open("pi")
    ann.wait_for_timeout(1500)
    assert ann.locator(".activity").count() == 0
    ann.clock.fast_forward("10:00")
    expect(ann.locator(".activity")).to_be_visible()


@pytest.mark.parametrize(
    "block", [lambda route: route.abort(), lambda route: None], ids=["refused", "held back"]
)
def test_a_page_whose_stream_is_blocked_polls(device, site, block):
    ann = device(site.server)
    ann.route("**/events?*", block)
    join(ann, site.room.code, "Ann")
    site.room.open("pi")
    expect(ann.locator(".activity")).to_be_visible()


def test_under_another_wsgi_server_a_page_polls(device, app, room):
    server = make_server("127.0.0.1", 0, app, threaded=True)
    (serving := threading.Thread(target=server.serve_forever)).start()
    try:
        made = requests_of(ann := device(server))
        join(ann, room.code, "Ann")
        room.open("pi")
        expect(ann.locator(".activity")).to_be_visible()
        assert "eventsource" not in made
        ann.close()
    finally:
        server.shutdown()
        serving.join()
