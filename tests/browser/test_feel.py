"""Sounds, a script that comes late, and the ghost, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import PHONE, answer, join, start

pytestmark = pytest.mark.slow

COUNT_NOTES = "window.notes = 0; OscillatorNode.prototype.start = () => notes++;"
COUNT_NOTES += "OscillatorNode.prototype.stop = () => {};"
NEW_CUES = """([prefix, names]) => {
  notes = 0;
  names.forEach((name, n) => document.body.insertAdjacentHTML(
    "beforeend", `<i id="${prefix}${n}" data-sound="${name}"></i>`));
  document.dispatchEvent(new Event("recess:updated"));
  return notes;
}"""


def test_a_tune_plays_once_and_thirty_at_once_are_one(device, server, peek):
    page = device(server)
    page.add_init_script(COUNT_NOTES)
    start(page, "/math-contest/?number=1")
    assert answer(page, peek.typed(page, right=True)).evaluate("notes") == 2
    page.reload()
    page.click("h1")
    assert page.evaluate(NEW_CUES, ["none", []]) == 0
    assert page.evaluate(NEW_CUES, ["many", ["hit"] * 30]) == 1
    page.click("#mute")
    assert page.evaluate(NEW_CUES, ["muted", ["win"]]) == 0


def test_a_students_device_starts_muted(device, server, room):
    page = start(join(device(server), room.code, "Ann"), "/math-contest/")
    expect(page.locator("#mute")).to_have_attribute("aria-pressed", "true")


def test_the_ghost_and_the_sprinter_run(device, server, peek):
    page = start(device(server, **PHONE), "/facts/")
    for _ in range(3):
        answer(page, peek.typed(page, right=True))
    page.click(".give-up summary")
    page.click("#give-up button")
    page.click("#again button")
    expect(page.locator("#ghost")).to_have_css("--at", "75")
    answer(page, peek.typed(page, right=True))
    expect(page.locator("#sprinter")).to_have_css("--at", "25")
