import pytest
from playwright.sync_api import expect

from tests.browser.steps import PHONE, sign_in
from tests.support.classroom import Teacher

pytestmark = pytest.mark.slow


def test_a_student_with_no_card_is_let_in_and_nobody_reloads(device, server, database):
    room = Teacher.add(server.player().client, database).new_class()
    room.add("Ann", "Bo")
    pin = room.teacher.follow(room.page, "#cards").texts(".pin")[0]
    teacher, ann = sign_in(device(server)), device(server, **PHONE)
    teacher.goto(room.url)
    ann.goto(f"/join?code={room.code}")
    ann.click("#pick [value=Ann]")
    expect(teacher.locator(".request-number")).to_have_text(ann.inner_text("#request-number"))
    teacher.click("text=Let them in")
    expect(ann.locator(".welcome #pin")).to_have_text(pin)
    expect(teacher.locator("#join-requests")).to_have_count(0)
