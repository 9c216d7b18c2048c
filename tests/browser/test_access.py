"""WCAG 2.2 AA by axe-core, a width of 320 px, the keyboard alone, and what is announced."""

import os

import pytest
from playwright.sync_api import expect

from app.classroom.pages.teachers.views import setup_path
from app.engine.catalog import CATALOG, GAMES
from tests.browser.conftest import HOST
from tests.support import pages
from tests.support.classroom import Student
from tests.support.moves import Problem, opening, script

pytestmark = pytest.mark.slow

AUDIT = """async () => {
  for (const folded of document.querySelectorAll("details")) folded.open = true;
  const values = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const found = await axe.run({ runOnly: { type: "tag", values }, resultTypes: ["violations"] });
  return found.violations.map((each) => `${each.id}: ${each.nodes[0].html.slice(0, 150)}`);
}"""
IN_WORDS = """(shown) => {
  const copy = shown.cloneNode(true);
  for (const drawn of copy.querySelectorAll(".math")) drawn.replaceWith(drawn.ariaLabel);
  return copy.textContent;
}"""

PARTS = ["classroom", "games", "practice", "together"]
WAYS_TO_ANSWER = [CATALOG[slug] for slug in ("factors", "matrices", "odds-evens", "knight", "pi")]
TASKS = [CATALOG["math-contest-code"], CATALOG["wordle-code"]]


@pytest.fixture(scope="session")
def axe(request):
    if not (path := request.config.getoption("--axe")):
        (pytest.fail if os.getenv("CI") else pytest.skip)("--axe was not given")
    return path.read_text("utf-8")


@pytest.fixture
def audit(axe, device, server):
    """A page, and a check of it in both themes: one on a small phone, and the other on a laptop."""
    faults = []

    def check(page, name):
        page.evaluate(axe)
        for scheme, width in [("light", 320), ("dark", 1280)]:
            page.set_viewport_size({"width": width, "height": 800})
            page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            faults.extend(f"{name}, {scheme}: {each}" for each in page.evaluate(AUDIT))
            if page.evaluate("document.documentElement.scrollWidth") > width:
                faults.append(f"{name} scrolls sideways at {width} px")

    yield device(server, has_touch=True), check
    assert faults == []


def pages_of(part, room, join, peek):
    player = Student(room.teacher.client)
    if part == "games":
        return player, pages.game_pages(player, peek)
    if part == "practice":
        return player, pages.practice_pages(player, peek)
    if part == "together":
        player.join(room.code, "Ann")
        return player, pages.together_pages(player, room, join, peek)
    return player, pages.class_pages(player, room, join, peek, size=3)


def share_session(page, player, app):
    cookie = player.client.get_cookie(app.config["SESSION_COOKIE_NAME"])
    page.context.add_cookies(
        [{"name": cookie.key, "value": cookie.value, "domain": HOST, "path": "/"}]
    )


@pytest.mark.parametrize("part", PARTS)
def test_axe_finds_no_violation_and_nothing_scrolls_sideways(audit, app, room, join, peek, part):
    (page, check), (player, urls) = audit, pages_of(part, room, join, peek)
    share_session(page, player, app)
    for url in urls:
        assert page.goto(url).status == (404 if url in pages.NOT_FOUND else 200)
        check(page, url)


def test_so_are_the_pages_that_only_a_form_leads_to(audit, app):
    page, check = audit

    def send(form, **typed):
        for name, text in typed.items():
            page.fill(f"{form} [name={name}]", text)
        page.wait_for_timeout(1000)  # a second press within a second is taken for a double click
        with page.expect_navigation():
            page.locator(f"{form} [type=submit]").first.click()
        check(page, f"{form} with {typed}")

    page.goto(setup_path(app))
    send("#setup", name="A", password="short")
    send("#setup", password="long enough")
    send("#new-class", name="Period 3")
    code = page.text_content("#join-code")
    send("#roster", pasted="Bo\nCy")
    page.goto("/join")
    send("#join", code=code)
    send("#join", name="Ann")
    expect(page.locator("#pin")).to_be_visible()
    send("#not-you")
    send("#confirm")
    page.goto(f"/join?code={code}")
    send("#join", name="Ann")
    send("#join", pin="x")
    page.goto("/quadratics/solve?a=0")
    check(page, "a workbench's refusal")


def test_the_audit_can_fail(axe, device):
    page = device()
    page.goto("/pi/")
    page.evaluate("document.querySelector('[for=number]').remove()")
    page.evaluate(axe)
    assert [each.split(":")[0] for each in page.evaluate(AUDIT)] == ["label"]


def tab_to(page, selector):
    for _ in range(120):
        if page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def press(page, selector):
    tab_to(page, selector)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def type_each(page, answers):
    for typed in answers:
        if isinstance(typed, Problem):
            press(page, f'#problems [value="{typed.slug}"]')
            type_each(page, typed.answers)
            press(page, "#back")
            continue
        turn = page.input_value("[name=turn]")
        tab_to(page, "#answer")
        page.keyboard.press("ControlOrMeta+A")
        page.keyboard.insert_text(typed)
        tab_to(page, "#move [type=submit]")
        page.keyboard.press("Enter")
        expect(page.locator(f'[name=turn][value="{turn}"]')).to_have_count(0)
        if page.locator("#outcome").count():
            expect(page.locator("#outcome")).to_be_focused()
        else:
            said = "".join(page.locator("#feedback").evaluate(IN_WORDS).split())
            assert said[:50] in "".join(page.text_content("#announcer").split())


@pytest.mark.parametrize("game", [*GAMES, *WAYS_TO_ANSWER, *TASKS], ids=lambda game: game.slug)
def test_a_game_is_played_by_keyboard_alone_and_each_result_is_announced(device, context, game):
    page = device()
    page.goto("/")
    if page.locator(f'#tasks [data-game="{game.slug}"]').count():
        tab_to(page, "#tasks summary")
        page.keyboard.press("Enter")
    press(page, f'[data-game="{game.slug}"] a')
    tab_to(page, "#number")
    page.keyboard.type("7")
    press(page, "#number")
    type_each(page, [*opening(game, 7, context), *script(game, 7, context, wrong=1)])
    press(page, "#review")
    expect(page.locator("#way")).to_contain_text("Review")
