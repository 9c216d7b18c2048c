"""Whole games in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from app.engine.catalog import CATALOG, GAMES, PUBLIC
from tests.browser.steps import PHONE, answer, start
from tests.support.moves import opening, script
from tests.support.player import start_url
from tests.support.puzzles import WORKSHEET_PUZZLES

pytestmark = pytest.mark.slow


def each(games):
    return pytest.mark.parametrize("game", games, ids=lambda game: game.slug)


def test_the_origin_is_not_a_secure_context(device):
    page = device()
    page.goto("/")
    assert page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]


# A puzzle for each way to answer. test_puzzles.py taps through the others.
@each([*GAMES, *(CATALOG[slug] for slug in ("factors", "matrices", "odds-evens"))])
@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no-scripts"])
def test_a_game_from_the_home_page_to_the_end(device, context, game, scripts):
    page = device(java_script_enabled=scripts)
    page.goto("/")
    page.get_by_role("link", name=str(game.title)).first.click()
    page.fill("#number", "7")
    page.press("#number", "Enter")
    first_box = page.locator("#move [type=text]").first
    page.wait_for_url(re.compile("[0-9a-f]{20}"))
    answer(page, *opening(game, 7, context))
    expect(first_box).to_be_focused()
    loads = []
    page.on("request", lambda sent: sent.is_navigation_request() and loads.append(sent))
    page.keyboard.type("?")
    page.get_by_role("button", name=re.compile("^(Check|Guess|Enter)$")).click()
    expect(page.locator("#error")).to_be_visible()
    expect(first_box).to_have_value("?")
    first_box.clear()
    answer(page, *script(game, 7, context, wrong=2))
    assert page.get_attribute("#outcome", "data-status") in {"won", "finished"}
    assert bool(loads) != scripts
    page.get_by_role("button", name="Play again").click()
    page.get_by_text("Give up").click()
    page.click("#give-up button")
    expect(page.locator("#outcome")).to_have_attribute("data-status", "gave-up")


@each(GAMES)
def test_a_game_by_tapping_the_keys_on_a_small_phone(device, context, game):
    page = start(device(**PHONE), f"{start_url(game.slug)}?number=1")
    answer(page, *opening(game, 1, context)).evaluate("document.activeElement.blur()")
    first = int(page.input_value("[name=turn]"))
    for turn, answered in enumerate(script(game, 1, context, wrong=1), start=first):
        typed = re.sub("[',]", "", answered)
        expect(page.locator("[name=turn]")).to_have_value(str(turn))
        expect(page.locator("#answer")).not_to_be_focused()  # which would open the phone's keys
        for key in [*typed.lower()[:1], "Backspace", *typed.lower()]:
            page.tap(f'[data-key="{key}"]')
        expect(page.locator("#answer")).to_have_value(typed.lower())
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        page.tap("#move button")
    expect(page.locator("#outcome")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_no_other_page_scrolls_sideways_or_has_a_small_target_on_a_small_phone(device):
    page = device(**PHONE)
    targets = "[...document.querySelectorAll('.button, .tick, select, [type=text], header a')]"
    targets += ".filter((each) => each.checkVisibility())"
    urls = ["/", "/higher-lower/proof", "/wordle/stats", "/x", *map(start_url, PUBLIC)]
    for url in [*urls, *(f"/{game.slug}/solve" for game in WORKSHEET_PUZZLES)]:
        page.goto(url)
        assert page.evaluate("document.documentElement.scrollWidth") == 320, url
        assert min(page.evaluate(f"{targets}.map((each) => each.offsetHeight)")) >= 44, url


def test_the_keypads_minus_key_flips_the_sign(device):
    page = start(device(**PHONE), "/math-contest/?number=1")
    shown = []
    for key in "3--":
        page.tap(f'[data-key="{key}"]')
        shown.append(page.input_value("#answer"))
    assert shown == ["3", "-3", "3"]


def test_results_are_announced(device):
    page = answer(start(device(), "/math-contest/?number=1"), -3)
    announced = page.text_content("#announcer")
    assert (announced[:7], announced[-9:]) == ("CORRECT", "17 + 16 =")
    expect(answer(page, 33, 5, 81).locator("#outcome")).to_be_focused()


def test_rounds_are_not_asked_for_in_survival(device):
    page = device()
    page.goto("/math-contest/")
    expect(page.locator("#rounds")).to_be_visible()
    page.get_by_label("Survival").check()
    expect(page.locator("#rounds")).to_be_hidden()


def test_a_refused_number_is_typed_over(device):
    page = answer(start(device(), "/higher-lower/?number=1"), 50)
    page.keyboard.type("50\n")
    expect(page.locator("#error")).to_be_visible()
    page.keyboard.type("25")
    expect(page.locator("#answer")).to_have_value("25")


def test_a_second_tap_on_the_last_answer_does_not_play_again(device):
    page = start(device(**PHONE), "/math-contest/?number=1&rounds=1")
    page.clock.install(time=0)
    page.clock.pause_at(60)
    again = answer(page, -3).locator("#again button")
    expect(again).to_have_css("pointer-events", "none")
    page.clock.run_for(1000)
    expect(again).to_have_css("pointer-events", "auto")


@pytest.mark.parametrize("slug", ["math-contest", "higher-lower", "hot-cold", "wordle"])
@pytest.mark.parametrize("size", [(320, 568), (740, 330), (1024, 690), (1366, 650)], ids=str)
def test_the_board_and_all_its_keys_fit_one_screen(device, slug, size):
    width, height = size
    page = device(viewport={"width": width, "height": height}, has_touch=True)
    answer(start(page, f"/{slug}/?number=1"), "crane" if slug == "wordle" else 50)
    for part in page.locator("#stage :is(#feedback, #grid, #prompt, .keys)").all():
        box = part.bounding_box()
        assert -1 <= box["y"] <= height + 1 - box["height"]
