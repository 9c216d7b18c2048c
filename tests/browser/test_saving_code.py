"""No tab, device or dropped connection loses a student's code."""

import pytest
from playwright.sync_api import expect

from tests.browser.coding import CODE, save
from tests.browser.steps import send

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("runtime")]


class Device:
    """A browser with its own storage. It starts no Python, which saving does not need."""

    def __init__(self, context):
        self.context = context
        context.route("**/*.wasm", lambda route: route.fulfill(status=404))

    def open(self, url):
        page = self.context.new_page()
        page.on("pageerror", lambda error: pytest.fail(str(error)))
        page.goto(url)
        page.locator(CODE).wait_for()
        return page

    def type_and_close(self, url, source, *, is_heard):
        """Close the tab before its pause for saving is over. Its last request may be lost."""
        page = self.context.new_page()
        page.add_init_script("window.setTimeout = () => 0")
        if not is_heard:
            page.add_init_script("navigator.sendBeacon = () => true")
        page.goto(url)
        page.fill(CODE, source)
        with page.expect_event("close"):
            page.close(run_before_unload=True)

    @property
    def unsent(self):
        stored = self.context.storage_state()["origins"]
        return [each for origin in stored for each in origin["localStorage"]]


@pytest.fixture(params=["task", "scratch"])
def work(request, device):
    """The address of some work, and two devices of the student whose it is."""
    page, other = device(), device()
    first, second = Device(page.context), Device(other.context)
    page.goto("/python" if request.param == "scratch" else "/bishop/code")
    if request.param == "task":
        page.click("#start button")
    page.locator(CODE).wait_for()
    url = page.url
    page.close()
    second.context.add_cookies(first.context.cookies())
    return url, first, second


def versions(page):
    page.locator(CODE).wait_for()
    page.click("#versions > summary")
    return page.locator("#versions .listing")


def test_opening_a_page_does_not_replace_what_was_finished_on_another_device(work):
    url, first, second = work
    first.type_and_close(url, "half = 1", is_heard=True)
    elsewhere = second.open(url)
    elsewhere.evaluate("setInterval(() => dispatchEvent(new Event('focus')), 200)")
    expect(elsewhere.locator(CODE)).to_have_value("half = 1")
    save(elsewhere, "half = 1\nfinished = 2")
    assert len(first.unsent) == 1

    page = first.open(url)
    expect(page.locator("#saved")).to_have_text("Saved")
    assert page.input_value(CODE) == "half = 1\nfinished = 2"
    assert second.open(url).input_value(CODE) == "half = 1\nfinished = 2"
    assert (first.unsent, page.locator("#conflict, #saving-notice").first.is_hidden()) == ([], True)


@pytest.mark.parametrize(
    ("side", "chosen", "kept"), [("here", "a", "b"), ("saved", "b", "a")], ids=["here", "saved"]
)
def test_in_a_real_conflict_the_student_sees_both_and_chooses(work, side, chosen, kept):
    url, first, second = work
    first.type_and_close(url, "a", is_heard=False)
    save(second.open(url), "b")

    page = first.open(url)
    assert page.input_value(CODE) == "b"
    expect(page.locator("#conflict .listing")).to_have_text(["a", "b"])
    page.keyboard.press("Escape")
    expect(page.locator("#conflict")).to_be_visible()
    page.reload()  # with no choice made
    expect(page.locator("#conflict .listing")).to_have_text(["a", "b"])
    assert second.open(url).input_value(CODE) == "b"

    page.click(f"#conflict-{side} button")
    expect(page.locator("#saved")).to_have_text("Saved")
    assert (page.input_value(CODE), first.unsent) == (chosen, [])
    assert second.open(url).input_value(CODE) == chosen
    expect(versions(page).filter(has_text=kept)).to_have_count(1)


def test_two_open_pages_that_are_both_typed_in_ask_which_to_keep(work):
    url, first, second = work
    one, other = first.open(url), second.open(url)
    save(one, "one = 1")
    other.fill(CODE, "other = 2")
    expect(other.locator("#conflict .listing")).to_have_text(["other = 2", "one = 1"])
    other.click("#conflict-here button")
    expect(other.locator("#saved")).to_have_text("Saved")
    one.evaluate("dispatchEvent(new Event('focus'))")
    expect(one.locator(CODE)).to_have_value("other = 2")
    save(one, "other = 3")
    assert second.open(url).input_value(CODE) == "other = 3"


def test_code_that_could_not_be_sent_is_carried_on_with(work):
    url, first, second = work
    page = first.open(url)
    save(page, "one = 1")
    first.context.route("**/draft", lambda route: route.abort())
    page.fill(CODE, "two = 2")
    expect(page.locator("#saving-notice")).to_contain_text("kept on this device")
    page.close()
    page = first.open(url)
    assert page.input_value(CODE) == "two = 2"
    page.fill(CODE, "two = 2\nthree = 3")
    first.context.unroute("**/draft")
    expect(page.locator("#saved")).to_have_text("Saved")
    assert second.open(url).input_value(CODE) == "two = 2\nthree = 3"


def test_putting_a_version_in_the_editor_can_be_undone(device):
    page = device()
    Device(page.context)
    page.goto("/bishop/code")
    page.click("#start button")
    save(page, "mine = 1")
    url, old = page.url, "def minmoves(a, b):\n    return '<b>' & 2\n"
    page.click("#tab-hand-in")
    send(page, "#hand-in", answer=old).goto(url)

    def load():
        versions(page).first.wait_for(state="attached")
        version = page.locator(".version", has_text="handed in")
        version.locator("summary").click()
        version.locator("[data-load]").click()
        expect(page.locator(CODE)).to_have_value(old)
        expect(page.locator("#saved")).to_have_text("Saved")

    load()
    assert "another tab" not in page.inner_text("#workspace")
    page.press(CODE, "Control+z")
    expect(page.locator(CODE)).to_have_value("mine = 1")
    load()
    page.click("#undo-load")
    expect(page.locator(CODE)).to_have_value("mine = 1")
    expect(page.locator("#saved")).to_have_text("Saved")
    page.reload()
    expect(page.locator(CODE)).to_have_value("mine = 1")


def test_a_page_that_was_made_just_before_the_last_save_catches_up(work):
    url, first, _second = work
    leaving, coming, held = first.open(url), first.context.new_page(), []
    coming.route("**/saving.js*", lambda route: held.append(route))
    with coming.expect_request("**/saving.js*"):
        coming.goto(url, wait_until="commit")
    save(leaving, "just = 'in time'")
    held.pop().continue_()
    expect(coming.locator(CODE)).to_have_value("just = 'in time'")
