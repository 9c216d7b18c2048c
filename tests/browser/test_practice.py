"""Hopping on the chessboard, and a sprint, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from app.engine import minmovesKnight
from tests.browser.steps import PHONE, answer, sign_in, start

pytestmark = pytest.mark.slow
SQUARES = [file + rank for file in "abcdefgh" for rank in "12345678"]


def tap(page, square):
    board = page.locator("#move [data-hop]")
    scale = board.bounding_box()["width"] / 342
    x, y = 40 + 40 * "abcdefgh".index(square[0]), 22 + 40 * (8 - int(square[1]))
    board.tap(position={"x": x * scale, "y": y * scale})


def hop(page, detour=False):
    """Take the knight to the ring by a shortest way, perhaps after a hop out and back."""
    _, here, end = page.get_attribute("#move [data-hop]", "data-hop").split()

    def next_from(square):
        near = [each for each in SQUARES if minmovesKnight(square, each) == 1]
        return sorted(near, key=lambda each: minmovesKnight(each, end))

    for square in [next_from(here)[-1], here] * detour:
        tap(page, square)
    while here != end:
        tap(page, here := next_from(here)[0])
    page.locator("#move button:has-text('Check')").tap()


def test_a_knight_is_hopped_against_par(device, server):
    page = start(device(server, **PHONE), "/knight/?number=1&levels=1")
    tap(page, page.get_attribute("#move [data-hop]", "data-hop").split()[1])
    expect(page.locator(".hops")).to_contain_text("can't go")
    hop(page)
    expect(page.locator("#par")).to_have_text("On par!")
    hop(page, detour=True)
    expect(page.locator("#par")).to_have_text("Over par.")


def test_a_sprint_keeps_the_box_ready_and_ends_by_itself(device, server, database):
    page = start(device(server), "/facts/?tables=7")
    for _ in range(3):
        expect(page.locator("#answer")).to_be_focused()
        a, b = map(int, re.findall(r"\d+", page.inner_text("#prompt")))
        answer(page, a * b).keyboard.press("Enter")
        expect(page.locator("#error, .sending")).to_have_count(0)
    with database.write() as connection:
        connection.exec_driver_sql("UPDATE plays SET deadline = updated_at + 3")
    page.reload()
    expect(page.locator("#rate")).to_have_text("3")


def test_a_sprint_reads_aloud_the_question_that_is_ahead_of_the_server(device, server):
    page = start(device(server), "/facts/?number=1")
    page.route("**/facts/**", lambda route: None)  # no answer arrives
    for coming in page.locator("#coming span").all_text_contents()[:2]:
        page.fill("#answer", "1")
        page.keyboard.press("Enter")
        expect(page.locator("#prompt")).to_have_text(coming)
        a, b = re.findall(r"\d+", coming)
        expect(page.locator("#read-aloud")).to_have_attribute(
            "data-speech", f"{a} times {b} equals"
        )


@pytest.mark.parametrize(("slug", "level"), [("knight", 1), ("knight", 2), ("bishop", 1)])
def test_the_question_its_board_and_its_box_fit_a_phone(device, slug, level):
    page = device(**PHONE | {"viewport": {"width": 360, "height": 640}})
    start(page, f"/{slug}/?number=1&levels={level}")
    for part in ("#prompt", "#move .figure", "#answer", ".choices"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_a_class_game_fills_a_square_projector(device, server, room):
    activity = room.open("the-game", players="together", phrases="The quick brown fox jumps over")
    page = sign_in(device(server, viewport={"width": 1024, "height": 768}))
    page.goto(f"{activity.url}/projector")
    board, scores = (page.locator(part).bounding_box() for part in (".phrase-board", ".scores"))
    assert board["height"] > 768 / 2
    assert 700 < scores["y"] + scores["height"] <= 768
    assert page.locator("#phrase b").first.bounding_box()["width"] > 50
