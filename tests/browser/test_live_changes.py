"""A live round and a race in Chromium, through a restart and from the pages around them."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.steps import PHONE, answer, join, send, sign_in
from tests.browser.test_together import CALM, at, choose, press
from tests.support.live import Host

pytestmark = pytest.mark.slow


@contextmanager
def stopped(server):
    server.kill()
    yield
    server.start()


@contextmanager
def with_a_full_disk(server):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux can limit another process")
    [worker] = server.workers
    usual = resource.prlimit(worker, resource.RLIMIT_FSIZE)
    resource.prlimit(worker, resource.RLIMIT_FSIZE, (1, usual[1]))
    yield
    resource.prlimit(worker, resource.RLIMIT_FSIZE, usual)


@pytest.mark.parametrize("outage", [stopped, with_a_full_disk])
def test_answers_tapped_in_an_outage_across_the_questions_end_count(device, server, room, outage):
    ann, bo = (join(device(server, **CALM, **PHONE), room.code, name) for name in ("Ann", "Bo"))
    host, projector = Host(room, seconds="8"), sign_in(device(server, **CALM))
    projector.goto(host.url)
    for page in (ann, bo):
        page.reload()
    at("lobby", ann, bo)
    press(projector, "Start")
    at("question", ann, bo)
    with outage(server):
        for page, text in [(ann, "Mercury"), (bo, "Venus")]:
            page.get_by_role("button", name=text, exact=True).click()
            expect(page.locator("#connection")).to_contain_text("Recess")
        expect(ann.locator("[data-seconds]")).to_have_text("0")
    expect(ann.locator("#feedback")).to_contain_text("CORRECT")
    expect(bo.locator("#feedback")).to_contain_text("You said Venus")
    expect(projector.locator("#right-count")).to_have_text("1 of 2 got it right")


def test_students_are_brought_in_from_the_home_page_and_from_the_review(device, server, room):
    ann = join(device(server, **CALM), room.code, "Ann")
    ann.goto("/")
    host = Host(room)
    at("lobby", ann)
    host.go_to("question")
    choose(ann, "Venus")
    podium = host.send("end")
    ann.click("#review")
    expect(ann.locator("#history")).to_be_visible()
    room.teacher.submit(podium, "#again")
    at("lobby", ann)


def test_the_host_accepts_an_answer_at_the_reveal(device, server, room):
    ann = join(device(server, **CALM), room.code, "Ann")
    host, projector = Host(room, no_speed="on"), sign_in(device(server, **CALM))
    projector.goto(host.url)
    ann.reload()
    at("lobby", ann)
    host.go_to("question")
    choose(ann, "Venus")
    projector.click("#accept summary")
    press(projector, "Accept")
    expect(ann.locator("#feedback")).to_contain_text("Your teacher has accepted your answer.")
    expect(ann.locator("#score")).to_have_text("800")
    expect(projector.locator("#right-count")).to_have_text("1 of 1 got it right")


def test_a_friend_who_is_reading_the_review_joins_the_rematch(device, server, peek):
    host, friend = device(server), device(server, **PHONE)
    host.goto("/math-contest/?rounds=1")
    host.click("#race")
    friend.goto(f"/race/{host.text_content('#race-code')}")
    send(friend, "#race-join")
    expect(host.locator("#racers li")).to_have_count(2)
    send(host, "#race-start")
    for page in (host, friend):
        expect(page.locator("#move")).to_be_visible()
        page.wait_for_load_state()
        answer(page, peek.typed(page, right=True))
    friend.click("#to-podium")
    friend.click("#podium #review")
    expect(friend.locator(".review")).to_be_visible()
    host.click("#to-podium")
    send(host, "#race-start")
    expect(friend.locator("#move")).to_be_visible()
