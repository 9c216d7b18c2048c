"""Every page where it has the least room: larger text on a small phone, and the projector."""

from pathlib import Path

import pytest

from app.web.templating import stacked
from tests.browser.steps import PHONE, start
from tests.browser.test_access import PARTS, pages_of, share_session
from tests.support import pseudo

pytestmark = pytest.mark.slow

FAULTS = Path(__file__).with_suffix(".js").read_text("utf-8")
ENLARGE = """() => {
  document.documentElement.dataset.aids = "large";
  for (const folded of document.querySelectorAll("details")) folded.open = true;
}"""
# The same page in another language has the same styles, so this spares a second load.
MIRRORED_FAULTS = f"""(html) => {{
  const {{ body }} = document;
  body.replaceWith(new DOMParser().parseFromString(html, "text/html").body);
  document.dir = "rtl";
  ({ENLARGE})();
  const faults = ({FAULTS})();
  document.body.replaceWith(body); // before the page's scripts can miss it
  return faults;
}}"""
SCROLLS = """async () => {
  await new Promise(requestAnimationFrame); // by when the show has been fitted to a new size
  return document.documentElement.scrollHeight > innerHeight;
}"""
AS_SEEN = """() => {
  const signs = [], range = document.createRange();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    for (const { 0: sign, index } of texts.currentNode.data.matchAll(/[!-~]/g)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + 1);
      signs.push([range.getBoundingClientRect().left, sign]);
    }
  }
  return signs.sort(([one], [other]) => one - other).map(([, sign]) => sign).join("");
}"""


def projectors_faults(page):
    faults = []
    for width, height in [(1024, 768), (1920, 1080)]:
        page.set_viewport_size({"width": width, "height": height})
        found = ["the page scrolls"] * page.evaluate(SCROLLS) + page.evaluate(FAULTS)
        faults += [f"at {width} px, {each}" for each in found]
    page.set_viewport_size(PHONE["viewport"])
    return faults


@pytest.mark.parametrize("part", PARTS)
def test_no_text_is_cut_off_in_french_or_in_spanish_from_right_to_left(
    device, server, app, room, join, peek, part
):
    player, urls = pages_of(part, room, join, peek)
    page = device(
        server, viewport=PHONE["viewport"], has_touch=True, locale="fr", reduced_motion="reduce"
    )
    share_session(page, player, app)
    faults = []
    for url in urls:
        page.goto(url)
        found = projectors_faults(page) if page.locator("body.projector").count() else []
        page.evaluate(ENLARGE)
        found += page.evaluate(FAULTS)
        spanish = player.client.get(url, headers={"Accept-Language": "es"}, follow_redirects=True)
        found += [f"mirrored, {each}" for each in page.evaluate(MIRRORED_FAULTS, spanish.text)]
        faults += [f"{url}: {each}" for each in found]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("selector", "style", "fault"),
    [
        ("h1", "width: 2em", "broken"),
        (".stats div", "flex: 0 0 1em; min-width: 0; white-space: nowrap", "out of its box"),
        (".table", "width: 30em", "the page scrolls sideways"),
        ("#way", "margin-top: -2.5em", "over other text"),
        ("#read-aloud", "left: -8em", "under a read-aloud button"),
    ],
)
def test_each_kind_of_fault_is_found(device, selector, style, fault):
    page = start(
        device(viewport=PHONE["viewport"], reduced_motion="reduce"), "/fractions/?number=7"
    )
    assert page.evaluate(FAULTS) == []
    page.locator(selector).first.evaluate("(part, style) => (part.style.cssText = style)", style)
    assert fault in [each.split(":")[0] for each in page.evaluate(FAULTS)]


@pytest.mark.parametrize(
    ("slug", "parts"),
    [
        ("wordle", [".row:first-child .tile", ".keyboard button"]),
        ("the-game", ["#phrase b"]),
        ("matrices", [".cells input", ".keypad button"]),
    ],
)
def test_tiles_keys_and_grids_run_left_to_right_in_any_language(device, slug, parts):
    page = start(device(**PHONE), f"/{slug}/?number=7")
    page.evaluate("document.dir = 'rtl'")
    for each in parts:
        first, second = (page.locator(each).nth(n).bounding_box()["x"] for n in range(2))
        assert first < second


def test_the_footers_targets_are_44_px_and_it_is_not_printed(device):
    page = start(device(**PHONE), "/fractions/?number=7")
    page.click(".foot summary")
    targets = page.locator(".foot select, .foot button, .foot summary, .read-aloud").all()
    assert min(each.bounding_box()[side] for each in targets for side in ("width", "height")) >= 44
    page.emulate_media(media="print")
    assert not any(each.is_visible() for each in targets)


def test_math_among_words_that_run_right_to_left_keeps_its_order(device, make_app, tmp_path):
    pseudo.write_catalog(tmp_path / "translations")
    with make_app(DATA_DIR=tmp_path).test_request_context(headers={"Accept-Language": pseudo.CODE}):
        sentence = stacked(f"{pseudo.pseudo('so')} -5 + 3 = 2^4 {pseudo.pseudo('here')}")
    page = device()
    page.set_content(f'<p dir="rtl">{sentence}</p>')
    assert page.evaluate(AS_SEEN) == "-5+3=2^4"
