"""Make 24 and Code breaker, by touch on one small screen, and with no scripts."""

import pytest
from playwright.sync_api import expect

from app.engine.catalog import CATALOG
from app.engine.games.make_24.ways import different_ways
from tests.browser.steps import PHONE, answer, start
from tests.support.moves import script

pytestmark = pytest.mark.slow


@pytest.fixture
def phone(device):
    return device(**PHONE | {"viewport": {"width": 360, "height": 640}})


def fits_one_screen(page):
    return (
        page.evaluate("scrollY + document.querySelector('#move').getBoundingClientRect().bottom")
        <= 640
    )


def test_cards_merge_undo_outlast_a_hint_and_send_themselves(phone):
    page = start(phone, "/make-24/?number=7&level=4")
    cards = page.locator("[data-card]")
    values = dict(enumerate(map(int, cards.all_inner_texts())))
    assert fits_one_screen(page)

    def merge(first, sign, second):
        if cards.nth(first).get_attribute("aria-pressed") == "false":
            cards.nth(first).tap()
        page.tap(f"[data-sign='{sign}']")
        cards.nth(second).tap()

    merge(0, "÷", 3)
    expect(cards.nth(3).locator(".fraction")).to_be_visible()
    page.tap("#undo")
    expect(cards.nth(3)).to_have_text(str(values[3]))
    for step in different_ways(list(values.values()))[0].steps:
        if len(values) == 2:
            page.tap("#ask-hint")
            expect(page.locator(".pointed:enabled")).to_have_count(2)
        first = next(place for place in values if values[place] == step.parts[0].value)
        del values[first]
        second = next(place for place in values if values[place] == step.parts[1].value)
        values[second] = step.value
        merge(first, step.sign, second)
    expect(page.locator("#outcome")).to_have_attribute("data-result", "won")


def test_tapped_shapes_outlast_a_hint_and_open_the_lock(phone, context):
    [secret] = script(CATALOG["code-breaker"], 7, context, wrong=0)
    page = answer(start(phone, "/code-breaker/?number=7"), "1122")
    assert fits_one_screen(page)
    for key in [*secret[:2], "6", "Backspace"]:
        page.tap(f"[data-key='{key}']")
    page.tap("#ask-hint")
    expect(page.locator(".deduced")).to_be_visible()
    expect(page.locator(".slots .shape")).to_have_count(2)
    for key in secret[2:]:
        page.tap(f"[data-key='{key}']")
    page.tap("#send")
    expect(page.locator(".lock.open")).to_be_visible()


@pytest.mark.parametrize("slug", ["make-24", "code-breaker"])
def test_a_game_and_a_hint_with_no_scripts(device, context, slug):
    wrong, right = script(CATALOG[slug], 7, context, wrong=1)
    page = answer(start(device(java_script_enabled=False), f"/{slug}/?number=7"), wrong)
    page.click("#ask-hint")
    expect(page.locator("[name=turn]")).to_have_value("3")
    expect(answer(page, right).locator("#outcome")).to_have_attribute("data-result", "won")
