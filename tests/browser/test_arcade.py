"""Each of the arcade's modes, played whole in Chromium with a projector and four phones."""

import pytest
from playwright.sync_api import expect

from app.engine.modes.arcade import ARCADE
from tests.browser.steps import join, sign_in
from tests.support.arcade import Game, HostedGame

pytestmark = pytest.mark.slow

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def at(phase, *pages):
    for page in pages:
        expect(page.locator("#phase")).to_have_attribute("data-phase", phase)


def turn_taken(page, act):
    turn = page.input_value("[name=turn]")
    act()
    expect(page.locator(f'[name=turn][value="{turn}"]')).to_have_count(0)


def answer(game, page, name, right=True):
    """Answer on the page's own keys, and go on to the next question."""
    for key in game.typed(name, right):
        page.tap(f'.keys [data-key="{key}"]')
    turn_taken(page, lambda: page.tap("#move [type=submit]"))
    expect(page.locator("#feedback")).to_have_attribute("data-verdict", ["wrong", "right"][right])
    while page.locator("#choose").count():
        turn_taken(page, page.locator("#choose [name=choice]").first.tap)


@pytest.mark.parametrize("pace", ARCADE)
def test_a_whole_game(device, server, peek, room, pace):
    def arrive(name):
        page = join(device(server, **PHONE), room.code, name)
        page.reload()  # which puts the new PIN away
        return page

    game = HostedGame(peek, room, pace)
    ann, bo, cy = map(arrive, ["Ann", "Bo", "Cy"])
    host = sign_in(device(server, viewport={"width": 1024, "height": 768}))
    host.goto(game.host.url)
    at("lobby", host, ann, bo, cy)
    host.get_by_role("button", name="Start").dblclick()
    at("countdown", host)
    at("playing", host, ann, bo, cy)

    bo.fill("#answer", "1234")
    answer(game, ann, "Ann")
    answer(game, cy, "Cy", right=False)
    expect(bo.locator("#answer")).to_have_value("1234")
    prompt = bo.text_content("#prompt")
    bo.reload()
    assert (bo.text_content("#prompt"), bo.input_value("#answer")) == (prompt, "1234")
    bo.fill("#answer", "")
    answer(game, bo, "Bo")
    di = arrive("Di")
    at("playing", di)
    answer(game, di, "Di")

    host.get_by_role("button", name="Pause").click()
    expect(ann.locator("#paused")).to_be_visible()
    host.wait_for_timeout(550)  # or it is taken for a double press
    host.get_by_role("button", name="Go on").click()
    expect(ann.locator("#move")).to_be_visible()

    server.kill()
    server.start()
    host.reload()
    if host.locator("#interrupted").count():  # on a machine that is slow to start
        host.get_by_role("button", name="Go on").click()
    answer(game, ann, "Ann")
    answer(game, cy, "Cy")

    host.on("dialog", lambda asked: asked.accept())
    host.wait_for_timeout(550)
    host.get_by_role("button", name="End", exact=True).click()
    at("podium", host, ann, bo, cy, di)
    assert game.activity.marks() == {"Ann": "100", "Bo": "100", "Cy": "50", "Di": "100"}
    expect(cy.locator("#right")).to_have_text("1 of 2")
    scores = {name: game.seat(name).side["score"] for name in ("Ann", "Bo", "Cy", "Di")}
    expect(ann.locator("#score")).to_have_text(str(scores["Ann"]))
    assert min(scores, key=scores.get) not in host.text_content("#phase .podium")


def test_a_phone_has_the_game_in_sight_and_the_question_largest(device, server, peek, room):
    page = join(device(server, **PHONE), room.code, "Ann")
    page.goto("/arcade/?pace=tug-of-war&quiz=math-contest")
    start = page.get_by_role("button", name="Play with bots")
    expect(start).to_be_in_viewport(ratio=1)
    start.tap()
    at("playing", page)
    game = Game.of(peek, page)
    page.fill("#answer", game.typed("Ann", right=True))
    page.evaluate("scrollTo(0, 200)")  # as a tall question leaves it
    turn_taken(page, lambda: page.evaluate("document.forms.move.requestSubmit()"))
    for part in (".time-left", "#prompt", ".keys"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    sizes = "all => all.map(each => parseFloat(getComputedStyle(each).fontSize))"
    [question] = page.locator("#prompt").evaluate_all(sizes)
    assert question > max(page.locator("#feedback, #answer, .keys button").evaluate_all(sizes))
    game.wait(4 * 60)
    expect(page.get_by_role("button", name="Play again")).to_be_in_viewport()
