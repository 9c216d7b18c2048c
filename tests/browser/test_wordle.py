import pytest
from playwright.sync_api import expect

from tests.browser.steps import answer, start

pytestmark = pytest.mark.slow


def style(page, selector, name):
    return page.eval_on_selector(selector, "(each, name) => getComputedStyle(each)[name]", name)


def test_the_physical_and_on_screen_keyboards_fill_the_same_row(device):
    page = start(device(), "/wordle/?number=1")
    page.click("h1")  # the focus is now nowhere
    page.keyboard.type("Cr")
    page.click("[data-key=a]")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("nkyy")
    expect(page.locator(".current .tile")).to_have_text(list("CRANK"))
    page.keyboard.press("Backspace")
    page.click("[data-key=e]")
    page.keyboard.press("Enter")
    expect(page.locator(".latest .tile")).to_have_text(list("CRANE"))
    expect(page.locator(".current .tile")).to_have_text([""] * 5)


def test_an_accent_can_be_composed_with_a_dead_key_and_the_screen_has_a_key_for_enye(device):
    page = start(device(), "/wordle/?number=1&words=es")
    page.click("h1")  # the focus is now nowhere
    protocol = page.context.new_cdp_session(page)
    protocol.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "Dead"})
    expect(page.locator("#answer")).to_be_focused()
    page.keyboard.type("ca")
    page.click("[data-key=ñ]")
    protocol.send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})
    page.keyboard.insert_text("ó")
    page.keyboard.type("n")
    expect(page.locator(".current .tile")).to_have_text(list("CAÑÓN"))
    page.keyboard.press("Enter")
    expect(page.locator(".latest .tile")).to_have_text(list("CAÑON"))
    page.keyboard.insert_text("cœur")
    expect(page.locator(".current .tile")).to_have_text(list("COEUR"))


def test_the_grid_can_be_copied_with_no_clipboard_api(device):
    page = answer(start(device(), "/wordle/?number=1"), "crane")
    page.get_by_text("Give up").click()
    page.click("#give-up button")
    page.wait_for_load_state()
    page.get_by_role("button", name="Share").click()
    grid = page.input_value("#share-grid")
    page.goto("/wordle/")
    page.press("#number", "ControlOrMeta+v")
    assert grid.startswith("Recess Wordle X/6\n")
    expect(page.locator("#number")).to_have_value(grid.replace("\n", " "))


def test_the_color_blind_palette_is_remembered(device):
    page = start(device(), "/wordle/")
    page.get_by_label("Color-blind palette").check()
    expect(answer(page, "crane").get_by_label("Color-blind palette")).to_be_checked()
    colors = []
    for each in (page, device()):
        each.goto("/wordle/")
        colors.append(style(each, ".tile.correct", "backgroundColor"))
    assert colors[0] != colors[1]


@pytest.mark.parametrize(
    ("motion", "animation"), [("no-preference", "turn-over"), ("reduce", "none")]
)
def test_tiles_turn_over_unless_motion_is_unwanted(device, motion, animation):
    page = answer(start(device(reduced_motion=motion), "/wordle/"), "crane")
    assert style(page, ".latest .tile", "animationName") == animation
