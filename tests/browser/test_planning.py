"""What only a browser shows of set times: its zone, and pages that follow them unasked."""

import time

import pytest
from playwright.sync_api import expect

from app.store.queries import activities
from tests.browser.steps import send, sign_in

pytestmark = pytest.mark.slow


def set_times(database, activity, **times):
    with database.write() as connection:
        activities.change(connection, activities.get(connection, activity.id), **times)


def test_a_time_is_taken_in_the_browsers_zone(device, server, room, join):
    page = sign_in(device(server, timezone_id="Asia/Tokyo"))
    page.goto(f"{room.url}/activities/factors")
    send(page, "#new-activity", due_at="2099-01-05T09:00")
    expect(page.locator("#state")).to_contain_text("Due Mon, Jan 5, 9:00 AM")
    plain = sign_in(device(server, java_script_enabled=False))
    plain.goto(f"{page.url}/edit")
    expect(plain.locator(".time-zone")).to_have_text("Times are in the Asia/Tokyo time zone.")
    expect(plain.locator("#due_at")).to_have_value("2099-01-05T09:00")


def test_pages_change_their_buttons_at_a_set_time(device, server, database, room):
    activity, page = room.plan("factors"), sign_in(device(server))
    pages = [page, page.context.new_page(), page.context.new_page()]
    for each, url in zip(pages, [room.url, activity.url, f"{activity.url}/projector"], strict=True):
        each.goto(url)
        expect(each.get_by_role("button", name="Open now")).to_be_visible()
    page.fill("#pasted", "Half a na")
    for column, label in [("opens_at", "Close"), ("closes_at", "Reopen")]:
        set_times(database, activity, **{column: time.time() + 1.5})
        for each in pages:
            expect(each.get_by_role("button", name=label, exact=True)).to_be_visible()
    expect(page.locator("#pasted")).to_have_value("Half a na")


def test_enter_in_the_minutes_asks_who_gets_them(device, server, room):
    activity, page = room.open("factors", minutes=10), sign_in(device(server))
    page.goto(f"{activity.url}/help")
    page.press("#minutes", "Enter")
    expect(page.locator("#error")).to_contain_text("Now press the button")
    expect(page.locator("#more-time")).to_contain_text("The limit is 10 minutes.")
