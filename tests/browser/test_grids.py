"""Sudoku and Cages under real fingers and keys, on a connection that drops."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import start
from tests.support.grids import solution_on

pytestmark = pytest.mark.slow

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def cells(page):
    return page.get_attribute("#board", "data-cells")


def to_fill(page):
    now = cells(page)
    return [(at, digit) for at, digit in enumerate(solution_on(now)) if now[at] == "."]


def tap_in(page, entries):
    for at, digit in entries:
        page.tap(f"#square-{at}")
        page.tap(f"#pad [data-key='{digit}']")


def is_save(response):
    return response.request.method == "POST"


def save_now(page):
    with page.expect_response(is_save):
        page.evaluate("window.dispatchEvent(new Event('online'))")


def expect_win(page):
    expect(page.locator("#outcome")).to_have_attribute("data-result", "won")


def test_a_whole_sudoku_is_tapped_on_one_screen_in_few_saves(device):
    page, saves = start(device(**PHONE, reduced_motion="reduce"), "/sudoku/?number=7"), []
    page.on("response", lambda response: is_save(response) and saves.append(response))
    board, pad = (page.locator(each).bounding_box() for each in ("#board", "#pad"))
    assert (board["y"] >= 0, pad["y"] + pad["height"] <= 640) == (True, True)
    entries = to_fill(page)
    tap_in(page, entries)
    expect_win(page)
    assert len(saves) < len(entries)
    page.click("#review")
    page.click("[data-by='1']")
    assert page.locator("#board b:empty").count() == len(entries)
    page.click("[data-by='1']")
    expect(page.locator("#board .key b")).not_to_be_empty()


def test_hints_lead_a_finger_through_a_grid_of_cages(device):
    page = start(device(**PHONE, reduced_motion="reduce"), "/cages/?number=7&level=3")
    for _ in range(16):
        page.tap("#ask")
        expect(page.locator("#advice")).to_be_visible()
        for _ in range(page.locator("#advice li").count() - 1):
            page.tap("[aria-current] .further")
        step = page.locator("#advice li").last
        expect(step).to_be_visible()
        page.tap(f"#pad [data-key='{step.get_attribute('data-digit')}']")
    expect_win(page)
    expect(page.locator("#hints-used")).to_have_text("16 hints")
    expect(page.locator("#cheer")).to_have_attribute("data-prize", "medal")


def test_keys_move_pencil_undo_and_are_spoken(device):
    page = start(device(), "/sudoku/?number=7&size=4")
    (at, digit), before = to_fill(page)[0], cells(page)
    square, name = page.locator(f"#square-{at}"), f"Row {at // 4 + 1}, column {at % 4 + 1}"
    for key in ["ArrowDown", "ArrowUp", "Space", "3", "1", "Space"]:
        page.keyboard.press(key)
    expect(square).to_be_focused()
    expect(square).to_have_accessible_name(f"{name}: pencil marks 1 3")
    page.keyboard.press(digit)
    expect(page.locator("#announcer")).to_have_text(f"{name}: {digit}")
    save_now(page)
    page.reload()
    page.keyboard.press("Control+z")
    assert (cells(page), square.locator("i").all_inner_texts()) == (before, ["1", "3"])


def test_nothing_is_lost_to_a_dropped_connection_a_lost_reply_or_a_reload(device):
    page = start(device(**PHONE), "/sudoku/?number=7&size=4")
    first, second, third, *rest = to_fill(page)

    def drop(route):
        route.abort() if route.request.method == "POST" else route.continue_()

    page.route(page.url, drop)
    tap_in(page, [first])
    tapped = cells(page)
    page.reload()
    expect(page.locator(".offline")).to_contain_text("Keep playing")
    assert cells(page) == tapped
    page.unroute(page.url)
    # The next save arrives, but the page never hears so.
    page.evaluate("""() => {
      const { request } = recess;
      recess.request = async (...sent) => {
        recess.request = request;
        await request(...sent);
        throw new Error("lost");
      };
    }""")
    tap_in(page, [second])
    save_now(page)
    tap_in(page, [third, *rest])
    expect_win(page)


def test_two_devices_add_to_one_grid(device):
    one = start(device(**PHONE), "/sudoku/?number=7&size=4")
    other = device(**PHONE)
    other.context.add_cookies(one.context.cookies())
    other.goto(one.url)
    entries = to_fill(one)
    tap_in(one, entries[:4])
    save_now(one)
    tap_in(other, entries[4:])
    save_now(other)
    expect_win(other)


def test_it_is_played_with_no_script(device):
    page = start(device(java_script_enabled=False), "/sudoku/?number=7&size=4")
    for at, digit in to_fill(page):
        page.fill(f"#square-{at} input", digit)
    page.get_by_role("button", name="Save").click()
    expect_win(page)
