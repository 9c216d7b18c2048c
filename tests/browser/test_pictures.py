"""Pictures, reviews and formulas can be read on a phone."""

from urllib.parse import urlencode

import pytest

from tests.browser.steps import PHONE, answer, start
from tests.support.puzzles import WORKSHEET_PUZZLES

pytestmark = pytest.mark.slow

USUAL_PHONE = PHONE | {"viewport": {"width": 390, "height": 844}}
DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
MATRIX = "\n".join(" ".join(str(row * column - 20) for column in range(10)) for row in range(10))
LARGEST_ORDINARY = {
    "temperature": {"degrees": "-459.67"},
    "factors": {"n": "963761198400"},
    "odds-evens": {"numbers": ", ".join(str(7**n + n) for n in range(20))},
    "first-digits": {"numbers": ", ".join(str(2**n) for n in range(27))},
    "knight": {"start": "a1", "end": "h8"},
    "rotations": {"first": ", ".join(DAYS), "second": ", ".join(DAYS[1:] + DAYS[:1])},
    "word-count": {"text": " ".join(f"{day}{n}" for day in DAYS for n in range(3))},
    "sublists": {"items": "11, 22, 33, 44"},
    "pi": {"points": "100000"},
    "quadratics": {"a": "1", "b": "-1000", "c": "-123456"},
    "matrices": {"a": MATRIX, "b": MATRIX},
}
MEASURE = """() => ({
  smallest: Math.min(...[...document.querySelectorAll(".figure text")].map(
    (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a)),
  width: document.documentElement.scrollWidth,
  unreachable: [...document.querySelectorAll("#result *")].filter(
    (each) => getComputedStyle(each).overflowX === "auto" && each.tabIndex < 0).length,
})"""
BROKEN = """(parts) => parts.filter(
  (part) => new Set([...part.getClientRects()].map((box) => box.top)).size > 1).length"""


def test_the_text_in_every_workbenchs_pictures_is_at_least_12_px(device):
    page = device(**USUAL_PHONE)
    for game in WORKSHEET_PUZZLES:
        page.goto(f"/{game.slug}/solve?{urlencode(LARGEST_ORDINARY.get(game.slug, {}))}")
        measured = page.evaluate(MEASURE)
        assert 12 <= measured.pop("smallest") < 30, game.slug
        assert measured == {"width": 390, "unreachable": 0}, game.slug


def test_a_review_gives_an_answer_room_and_shows_that_its_rounds_open(device):
    page = start(device(**USUAL_PHONE), "/factors/?number=1&rounds=1")
    answer(page, "1, 2, 3, 4, 5, 6, 7, 8").click("#review")
    assert page.get_by_text("You said").bounding_box()["width"] > 250
    marker = "(summary) => parseFloat(getComputedStyle(summary, '::after').width)"
    assert page.eval_on_selector(".round summary", marker) > 8


def test_no_exponent_in_the_proof_breaks_across_lines(device):
    page = device()
    page.goto("/higher-lower/proof")
    for width in range(320, 640, 10):  # where a line ends depends on the font
        page.set_viewport_size({"width": width, "height": 800})
        assert page.eval_on_selector_all("sup", BROKEN) == 0, width
