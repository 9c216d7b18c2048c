"""A whole live round, and a race with its rematch, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import PHONE, answer, join, send, sign_in
from tests.support.classroom import Activity
from tests.support.live import Host
from tests.support.sets import Set, picture

pytestmark = pytest.mark.slow

CALM = {"reduced_motion": "reduce"}


def at(phase, *pages):
    for page in pages:
        expect(page.locator("#phase")).to_have_attribute("data-phase", phase)


def press(host, name):
    host.wait_for_timeout(550)  # or it is taken for a double press
    if name == "Space":
        host.keyboard.press(name)
    else:
        host.get_by_role("button", name=name, exact=True).click()


def choose(page, text):
    page.get_by_role("button", name=text, exact=True).click()
    expect(page.locator("#move")).to_have_count(0)


def number(page, selector):
    return int(page.text_content(selector))


def test_a_whole_round(device, server, teacher, room):
    ann, bo, cy = (join(device(server, **CALM), room.code, name) for name in ("Ann", "Bo", "Cy"))
    for page in (ann, bo, cy):
        page.reload()  # which puts the new PIN away
    room.give_extra_time("Bo", "2")
    host = sign_in(device(server, **CALM))
    host.goto(room.url)
    host.click("#host-live")
    host.get_by_role("link", name="Sample: space").click()
    host.select_option("#teams", "2")
    host.click("#more-options summary")
    host.check("[name=in_order]")
    send(host, "#new-activity")
    at("lobby", ann, bo, cy)
    expect(host.locator("#headcount")).to_have_text("3 players")
    host.click("#players")
    for name, team in [("Ann", "Orange Foxes"), ("Bo", "Orange Foxes"), ("Cy", "Blue Whales")]:
        with host.expect_navigation():
            host.get_by_role("button", name=f"{name}: {team}").click()
    host.click(".up")
    host.wait_for_load_state()

    host.get_by_role("button", name="Start").dblclick()
    at("countdown", host, ann)
    at("question", host, ann, bo, cy)
    assert host.get_attribute("[data-seconds]", "data-of") == "40.0"
    choose(ann, "Mercury")
    expect(host.locator("#answer-count")).to_have_text("1 of 3 have answered")
    expect(ann.locator("#feedback")).to_have_count(0)
    bo.reload()
    choose(bo, "Mercury")
    choose(cy, "Venus")
    at("reveal", host, ann, bo, cy)
    expect(cy.locator("#feedback")).to_contain_text("WRONG")
    expect(host.locator("#mistake")).to_contain_text("hottest")
    first = [number(page, "#score") for page in (ann, bo, cy)]
    assert (800 < first[0] < 1000, 900 < first[1] < 1000, first[2]) == (True, True, 0)
    press(host, "Space")
    at("standings", host)

    di = send(join(device(server, **PHONE), room.code, "Di"), ".activity")
    expect(di.locator("#team")).to_contain_text("Blue Whales")
    press(host, "Space")
    at("question", ann, bo, cy, di)
    press(host, "Pause")
    expect(di.locator("#paused")).to_be_visible()
    press(host, "Go on")
    expect(cy.locator("#paused")).to_have_count(0)
    cy.context.set_offline(True)
    cy.get_by_role("button", name="False").click()
    expect(cy.locator("#connection")).to_be_visible()
    cy.context.set_offline(False)
    for page, text in [(ann, "True"), (bo, "False"), (di, "False")]:
        choose(page, text)
    at("reveal", host, ann, bo, cy, di)
    totals = [number(page, "#score") for page in (ann, bo, cy, di)]
    assert (totals[0], min(totals[1] - first[1], *totals[2:]) > 800) == (first[0], True)

    host.on("dialog", lambda asking: asking.accept())
    press(host, "End")
    at("podium", host, ann, di)
    expect(host.locator(".winner")).to_have_text(["▲ Orange Foxes", "● Blue Whales"])
    averages = [round(sum(totals[:2]) / 2), round(sum(totals[2:]) / 2)]
    expect(host.locator(".step > span")).to_have_text(list(map(str, averages)))
    activity = Activity(teacher, host.evaluate("location.pathname").removesuffix("/host"))
    assert activity.marks() == {"Ann": "50", "Bo": "100", "Cy": "50", "Di": "100"}
    send(host, "#again")
    at("lobby", ann, bo, cy, di)


def test_the_mute_is_remembered(device, server, room):
    host = sign_in(device(server))
    host.goto(room.open("pi", pace="live").url)
    host.add_init_script(
        "window.notes = 0; OscillatorNode.prototype.start = () => notes++;"
        "OscillatorNode.prototype.stop = () => {};"
    )
    host.reload()
    press(host, "Start")
    at("question", host)
    assert host.evaluate("notes") >= 3
    host.click("#mute")
    host.reload()
    press(host, "Reveal now")
    at("reveal", host)
    assert (host.get_attribute("#mute", "aria-pressed"), host.evaluate("notes")) == ("true", 0)


def test_a_race_and_its_rematch(device, server, peek):
    host, friend = device(server), device(server, **PHONE)
    host.goto("/math-contest/?rounds=2")
    host.click("#race")
    friend.goto("/")
    send(send(friend, "#race-enter", code=host.text_content("#race-code")), "#race-join")
    expect(host.locator("#racers li")).to_have_count(2)
    for winner, loser in [(friend, host), (host, friend)]:
        send(host, "#race-start")
        for page in (host, friend):
            expect(page.locator("#move")).to_be_visible()
            page.wait_for_load_state()
        loser.fill("#answer", "12")
        answer(winner, peek.typed(winner, right=True))
        expect(loser.locator("#track li:not(.own)")).to_have_attribute("data-progress", "50")
        expect(loser.locator("#answer")).to_have_value("12")
        answer(winner, peek.typed(winner, right=True))
        expect(loser.locator("#last-call")).to_be_visible()
        for _ in range(2):
            answer(loser, peek.typed(loser, right=False))
        host.click("#to-podium")
        expect(host.locator("#podium h2")).to_contain_text(
            "You win!" if winner is host else "wins!"
        )
    expect(host.locator(".wins")).to_have_text(["1 win", "1 win"])


def test_an_answer_that_a_pause_turned_away_is_sent_when_the_round_goes_on(
    device, server, teacher, room
):
    ann = join(device(server, **CALM), room.code, "Ann")
    host = sign_in(device(server, **CALM))
    host.goto(Host(room, seconds="120").url)
    ann.reload()
    at("lobby", ann)
    press(host, "Start")
    at("question", ann, host)
    press(host, "Pause")
    expect(ann.locator("#paused")).to_be_visible()
    ann.get_by_role("button", name="Mercury", exact=True).click()
    expect(ann.locator("#error")).to_contain_text("paused")
    press(host, "Space")
    expect(ann.locator("#feedback")).to_contain_text("CORRECT")


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
def test_a_long_question_and_its_reveal_fit_the_projector(device, server, teacher, room, size):
    own, choices = Set.new(teacher), [f"{n} " + "a long choice " * 7 for n in range(6)]
    shown = {"file": picture(), "picture_description": "A square", "explanation": "Because. " * 30}
    own.add("What is it that happened? " * 12, *choices, **shown)
    host = Host(room, set=own.id, seconds="120")
    page = sign_in(device(server, viewport={"width": size[0], "height": size[1]}, **CALM))
    for phase in ("question", "reveal"):
        host.go_to(phase)
        page.goto(host.url)
        assert page.evaluate("document.documentElement.scrollHeight") <= size[1] + 1
