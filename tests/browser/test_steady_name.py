"""Moving from the laptop's address to its .local name. Every host here is loopback."""

import threading
from contextlib import closing

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

pytestmark = pytest.mark.slow

NAME, UNKNOWN_NAME = "recess-12345.local", "recess-00000.local"


class Laptop:
    def __init__(self, app, port):
        self.app, self.port = app, port
        self.announce(NAME)
        self.get_address("monday.test")

    def announce(self, name):
        self.name = f"http://{name}:{self.port}"
        self.app.config.update(STEADY_URL=self.name, RUN_ID="this-run")

    def get_address(self, address):
        self.address = self.app.config["NETWORK_URL"] = f"http://{address}:{self.port}"


@pytest.fixture
def laptop(app):
    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield Laptop(app, server.port)
    server.shutdown()
    server.server_close()


@pytest.fixture(scope="module")
def networked_browser(browser, program):
    rules = f"--host-resolver-rules=MAP {UNKNOWN_NAME} ~NOTFOUND, MAP * 127.0.0.1"
    path = program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    launched = browser.browser_type.launch(executable_path=path, args=[rules, "--no-proxy-server"])
    with closing(launched):
        yield launched


@pytest.fixture
def page(laptop, networked_browser):
    faults = []
    with closing(networked_browser.new_page()) as page:
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Content Security" in said.text and faults.append(said))
        yield page
    assert faults == []


def play_one_answer(page):
    page.click("#start [type=submit], #start button")
    page.fill("#move [name=answer]", "-3")
    page.keyboard.press("Enter")
    expect(page.locator("#score")).to_have_text("10")
    return page.url


def test_a_visitor_keeps_their_game_when_the_address_changes(laptop, page):
    page.goto(f"{laptop.address}/math-contest/?number=1")
    expect(page).to_have_url(f"{laptop.name}/math-contest/?number=1")
    path = play_one_answer(page).removeprefix(laptop.name)
    laptop.get_address("tuesday.test")
    page.goto(laptop.address)
    expect(page.locator(f'a[href="{path}"]')).to_be_visible()
    expect(page.locator("#address")).to_have_text(f"{laptop.address}/")  # which works for all


def test_a_student_stays_signed_in(laptop, page, room):
    page.goto(f"{laptop.address}/join?code={room.code}")
    expect(page).to_have_url(f"{laptop.name}/join?code={room.code}")
    page.fill("#join [name=name]", "Ann")
    page.keyboard.press("Enter")
    expect(page.locator("#student")).to_have_text("Ann")
    laptop.get_address("tuesday.test")
    page.goto(f"{laptop.address}/join?code={room.code}")
    expect(page.locator("#student")).to_have_text("Ann")


def test_a_device_that_cannot_find_the_name_plays_at_the_address_until_it_can(laptop, page):
    laptop.announce(UNKNOWN_NAME)
    with page.expect_event("requestfailed"):
        page.goto(f"{laptop.address}/math-contest/?number=1")
    path = play_one_answer(page).removeprefix(laptop.address)
    laptop.announce(NAME)
    for address in ("monday.test", "monday.test", "tuesday.test"):
        laptop.get_address(address)
        page.goto(laptop.address)
        expect(page).to_have_url(f"{laptop.name}/")
        expect(page.locator(f'a[href="{path}"]')).to_be_visible()


@pytest.fixture
def probes(page):
    """Hold back each page's try of the name."""
    held = []
    page.route("**/healthz?*", lambda route: held.append(route))
    return held


def test_nobody_is_moved_once_they_have_begun_to_type(laptop, page, probes):
    page.goto(f"{laptop.address}/join")
    page.fill("#join [name=code]", "AB")
    with page.expect_event("requestfinished"):
        probes[0].continue_()
    page.wait_for_load_state("networkidle")
    assert (page.url, page.input_value("#join [name=code]")) == (f"{laptop.address}/join", "AB")


def test_nobody_is_moved_to_another_recess_that_has_the_same_name(laptop, page, probes):
    page.goto(f"{laptop.address}/join")
    page.wait_for_selector("#join")
    laptop.app.config["RUN_ID"] = "another-run"
    with page.expect_event("requestfailed"):
        probes[0].continue_()
    assert page.url == f"{laptop.address}/join"
