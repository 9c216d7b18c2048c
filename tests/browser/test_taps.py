"""Taps and keys at awkward moments: after a refusal, during a move, and as the screen changes."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.steps import PHONE, answer, join, send, start
from tests.support.live import Host, join_room, play_of
from tests.support.player import Tab

pytestmark = pytest.mark.slow

# Clicks whatever a finger would hit at a control's middle, a tenth of a second after it appears.
# This is done in the page, where a slow machine can't make it late.
TAP_AT_ONCE = """selector => {
  window.tapped = new Promise((resolve) => document.addEventListener("recess:stage", function f() {
    if (!document.querySelector(selector)) return;
    document.removeEventListener("recess:stage", f);
    setTimeout(() => {
      const control = document.querySelector(selector);
      control.scrollIntoView({ block: "center" });
      const { left, top, width, height } = control.getBoundingClientRect();
      const hit = document.elementFromPoint(left + width / 2, top + height / 2);
      resolve(control.contains(hit));
      hit.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }, 100);
  }));
}"""


def keys(page, typed, press="tap"):
    for key in typed:
        getattr(page, press)(f'[data-key="{key}"]')


def product(page):
    a, b = map(int, re.findall(r"\d+", page.inner_text("#prompt")))
    return str(a * b)


def middle(page, selector):
    box = page.evaluate("s => document.querySelector(s).getBoundingClientRect().toJSON()", selector)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def hold_a_move(page):
    """Stall the next move, and return the function that lets it go on."""
    held = []
    page.route(page.url, lambda route: held.append(route), times=1)

    def release():
        while not held:
            page.wait_for_timeout(20)
        held[0].continue_()

    return release


def takes_an_early_tap(page, control, bring_it=lambda: None):
    page.evaluate(TAP_AT_ONCE, control)
    bring_it()
    return page.evaluate("tapped")


def end_in(page, database, seconds):
    with database.write() as connection:
        connection.exec_driver_sql("UPDATE plays SET deadline = ?", (time.time() + seconds,))
    page.reload()


def test_wordles_keys_take_a_mouse_after_a_refused_word(device):
    page = start(device(), "/wordle/?number=1")
    page.keyboard.type("crxne\n")
    expect(page.locator("#error")).to_contain_text("not in the word list")
    keys(page, [*["Backspace"] * 3, *"ane"], "click")
    expect(page.locator(".current .tile")).to_have_text(list("CRANE"))


def test_the_keypad_works_after_a_refused_ratio_on_a_phone(device):
    page = start(device(**PHONE), "/ratios/?number=1")
    page.tap("#answer")
    page.keyboard.type("2:\n")
    expect(page.locator("#error")).to_contain_text("with a colon")
    keys(page, "3")
    expect(page.locator("#answer")).to_have_value("2:3")


def test_a_square_can_be_typed_and_tapped_after_one_that_is_off_the_board(device):
    page = start(device(), "/knight/?number=1&levels=2")
    page.keyboard.type("z9\n")
    expect(page.locator("#error")).to_contain_text("Name a square")
    page.keyboard.press("Backspace")
    page.click("[data-fill=e4]")
    expect(page.locator("#answer")).to_have_value("e4")


def test_a_mixed_number_is_tapped_in(device):
    page = start(device(**PHONE), "/fractions/?number=1&levels=2")
    keys(page, "1 3/8")
    expect(page.locator("#answer")).to_have_value("1 3/8")


def test_a_sprint_goes_on_while_its_answers_are_on_their_way(device):
    page = start(device(), "/facts/?tables=7")
    release = hold_a_move(page)
    for _ in range(3):
        page.keyboard.type(product(page) + "\n")
    typed, asked = product(page), page.inner_text("#prompt")
    page.keyboard.type(typed)
    expect(page.locator("#answer")).to_have_value(typed)
    release()
    expect(page.locator("#score, #prompt")).to_have_text(["3", asked])
    page.keyboard.press("Enter")
    expect(page.locator("#score")).to_have_text("4")


def test_digits_tapped_in_a_sprint_with_no_wifi_change_no_waiting_answer(device):
    page = start(device(**PHONE), "/facts/?tables=7")
    page.context.set_offline(True)
    keys(page, product(page))
    page.tap("#move .button")
    place = page.locator(".keypad").bounding_box()
    expect(page.locator("#connection")).to_contain_text("before time is up")
    assert page.locator(".keypad").bounding_box() == place
    keys(page, "42")
    page.context.set_offline(False)
    expect(page.locator("#score")).to_have_text("1")
    keys(page, "0")
    expect(page.locator("#answer")).to_have_value("420")


def test_what_is_typed_after_a_refused_answer_waits_for_its_own_question(device):
    page = start(device(), "/facts/?tables=7")
    release, first = hold_a_move(page), product(page)
    page.keyboard.type("x\n")
    page.keyboard.type(product(page) + "\n")
    release()
    expect(page.locator("#error")).to_be_visible()
    page.keyboard.type(first + "\n")
    expect(page.locator("#score")).to_have_text("2")


def test_a_key_that_is_down_when_the_reply_comes_still_types(device):
    page = start(device(has_touch=True), "/facts/?tables=7")
    release = hold_a_move(page)
    page.keyboard.type(product(page) + "\n")
    page.hover('[data-key="4"]')
    with page.expect_response(page.url):
        page.mouse.down()
        release()
    page.wait_for_timeout(50)
    page.mouse.up()
    expect(page.locator("#score")).to_have_text("1")
    expect(page.locator("#answer")).to_have_value("4")


@pytest.mark.parametrize("control", ["#again button", "#review"])
def test_a_tap_just_after_a_timed_ending_leaves_the_result(device, server, database, control):
    page = start(device(server, **PHONE), "/facts/?tables=7")
    url = answer(page, product(page)).url
    end_in(page, database, 4)
    assert not takes_an_early_tap(page, control)
    assert (page.url, page.inner_text("#rate")) == (url, "1")
    with page.expect_navigation():
        page.tap(control)


@pytest.mark.parametrize("gap", [200, 700])
def test_a_sprints_result_comes_and_stays_while_the_tapping_goes_on(device, server, database, gap):
    page = start(device(server, **PHONE), "/facts/?tables=7")
    url = answer(page, product(page)).url
    end_in(page, database, 2)
    for _ in range(50):
        if page.locator("#rate").count():
            break
        page.touchscreen.tap(*middle(page, '[data-key="5"], #again button'))
        page.wait_for_timeout(200)
    assert page.locator("#rate").count()
    again = middle(page, "#again button")
    for _ in range(2800 // gap):
        page.touchscreen.tap(*again)
        page.wait_for_timeout(gap)
    assert (page.url, page.inner_text("#rate")) == (url, "1")
    with page.expect_navigation():
        page.tap("#again button")


def test_a_sprint_whose_end_was_stored_meanwhile_ends_with_no_script_error(
    device, server, database
):
    page = start(device(server), "/facts/?tables=7")
    with database.write() as connection:
        connection.exec_driver_sql("UPDATE plays SET deadline = NULL, status = 'timed-out'")
    page.keyboard.type("1\n")
    expect(page.locator("#late")).to_contain_text("Time ran out")


def test_work_that_appears_on_the_class_page_takes_no_tap_at_once(device, server, room):
    page = join(device(server, **PHONE), room.code, "Ann")
    page.wait_for_load_state()
    assert not takes_an_early_tap(page, ".activity button", lambda: room.open("pi"))


def test_a_tap_meant_for_one_question_does_not_answer_the_next(device):
    page = start(device(**PHONE), "/odds-evens/?number=1")
    assert not takes_an_early_tap(page, "[name=choice]", page.locator("[name=choice]").first.tap)
    expect(page.locator("#round")).to_have_text("2 of 5")


def test_a_tap_as_a_live_round_ends_leaves_the_podium(device, server, room):
    page = join(device(server, **PHONE), room.code, "Ann")
    host = Host(room, "percents", seconds="120")
    page.reload()
    expect(page.locator("#phase")).to_be_visible()
    host.go_to("question")
    expect(page.locator(".keypad")).to_be_visible()
    assert not takes_an_early_tap(page, "#back", lambda: host.send("end"))


def test_a_tap_as_a_race_ends_starts_no_rematch(device, server, player):
    page = device(server, **PHONE)
    page.goto("/math-contest/?rounds=1")
    page.tap("#race")
    room = Tab(player, player.open(f"/race/{page.text_content('#race-code')}"))
    friend = join_room(player, room)
    expect(page.locator("#racers li")).to_have_count(2)
    send(page, "#race-start")
    expect(page.locator("#move")).to_be_visible()
    answer(page, 999).click("#back")
    expect(page.locator("#room")).to_have_attribute("data-phase", "racing")
    page.wait_for_load_state()
    assert not takes_an_early_tap(page, "#race-start button", lambda: play_of(friend).answer(999))
    expect(page.locator("#podium")).to_be_visible()
