"""A change of language sends no other form again."""

import pytest
from playwright.sync_api import expect

from app.classroom.logic.people.throttle import MAX_FAILURES
from tests.browser.steps import join, send, sign_in

pytestmark = pytest.mark.slow


def test_it_costs_no_try_at_a_pin(device, server, room):
    pin = join(device(server), room.code, "Ann").text_content("#pin")
    page = send(join(device(server), room.code, "Ann"), "#join", pin="x")
    for _ in range(MAX_FAILURES):
        page.wait_for_load_state()
        send(page, "#language")
    expect(send(join(page, room.code, "Ann"), "#join", pin=pin).locator("#student")).to_be_visible()


def test_one_that_fails_on_a_preview_says_so_and_leaves_the_preview(device, server, room):
    page = sign_in(device(server))
    page.goto(room.url)
    send(page, "#roster", pasted="Bo\nCy").route("**/language", lambda route: route.abort())
    page.click("#language button")
    expect(page.locator(".offline")).to_contain_text("nothing has happened yet")
    expect(page.locator("#roster-confirm")).to_contain_text("Cy")
