"""The dressing room, in Chromium."""

import pytest
from playwright.sync_api import expect

from app.store.queries import rows
from app.store.tables import purses
from tests.browser.steps import join

pytestmark = pytest.mark.slow


def test_a_tap_shows_at_once_and_is_kept_and_only_the_button_buys(device, server, room, peek):
    page = join(device(server), room.code, "Ann")
    with peek.database.write() as connection:
        rows.put(connection, purses, player_id=room.id_of("Ann"), earned=100, record={})
    page.goto(page.url.replace("/class", "/me"))
    page.get_by_role("button", name="Color").click()
    page.click("input[value=pink]")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#model [color]")).to_have_attribute("color", "#bda8ff")
    page.get_by_role("button", name="Hat").click()
    page.check("input[value=headphones]")
    page.keyboard.press("Enter")
    expect(page.locator("#worn-hat")).to_have_attribute("xlink:href", "#part-headphones")
    expect(page.locator("#coins")).to_have_text("100")
    page.get_by_role("button", name="Buy for 60 coins").dblclick()
    expect(page.locator("#coins")).to_have_text("40")
    page.check("input[value=cap]")
    expect(page.locator("#note")).to_have_text("Saved. Looking good!")
    page.reload()
    for part in ("violet", "cap"):
        expect(page.locator(f"input[value={part}]")).to_be_checked()
