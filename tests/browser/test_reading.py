"""Read-aloud, larger text, zoom, and changing language with nothing lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import PHONE, answer, join, send, sign_in, start
from tests.browser.test_layout import FAULTS
from tests.support.sets import Set

pytestmark = pytest.mark.slow

# The test's browser has no voices. These are listed late, as real ones are.
VOICES = """
let voices = [];
setTimeout(() => (voices = %s), 300);
window.heard = [];
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => voices,
  cancel() {},
  speak(utterance) {
    if (!utterance.text) return;
    utterance.onstart();
    const lit = document.querySelector(".option.being-read");
    heard.push([utterance.voice.name, utterance.text, lit && lit.value]);
    utterance.onend();
  },
} });
"""
REMOTE = '{ name: "remote", lang: "es-MX", localService: false, default: true }'
LOCAL = """{ name: "Spain", lang: "es-ES", localService: true, default: false },
  { name: "Mexico", lang: "es_MX", localService: true, default: false },
  { name: "US", lang: "en-US", localService: true, default: true }"""


def with_voices(page, *voices):
    page.add_init_script(VOICES % f"[{', '.join(voices)}]")
    return page


def hear(page, button=None):
    if button:
        page.click(button)
    page.wait_for_function("() => heard.length")
    return page.evaluate("heard.splice(0)")


def switch(page, language):
    page.select_option("#language select", language)
    page.click("#language button")
    expect(page.locator("html")).to_have_attribute("lang", language)
    page.wait_for_load_state()


def turn_on(page, aid):
    page.click(".foot summary")
    with page.expect_navigation():
        page.click(f"#aids [value={aid}]")


def test_a_question_and_its_explanation_are_read_by_the_devices_own_voice(device):
    page = start(with_voices(device(locale="es-MX"), REMOTE, LOCAL), "/fractions/?number=7&level=2")
    lines = page.get_attribute("#read-aloud", "data-speech").splitlines()
    assert hear(page, "#read-aloud") == [["Mexico", each, None] for each in lines]
    answer(page, "1/97")
    said = " ".join(text for _, text, _ in hear(page, "#feedback .read-aloud"))
    assert ("uno sobre 97" in said, "es igual a" in said, "/" in said) == (True, True, False)


def test_english_material_is_read_by_an_english_voice(device):
    page = start(with_voices(device(locale="es-MX"), LOCAL), "/word-count/?number=7")
    english = page.locator("#prompt [lang=en]").all_inner_texts()
    heard = hear(page, "#read-aloud")
    assert [text for voice, text, _ in heard if voice == "US"] == english
    answer(page, "97")
    heard = hear(page, "#feedback .read-aloud")
    assert ["US", english[1], None] in heard
    assert heard[0] == ["Mexico", "INCORRECTO", None]


def test_a_teachers_time_of_day_is_not_read_as_a_ratio(device, server, room):
    own = Set.new(room.teacher)
    own.add("What is 1/2 an hour after 9:30?", "10:00", "10:30")
    own.add("And then?", "Lunch", "Home")
    room.open("own-questions", set=own.id, in_order="on")
    page = join(with_voices(device(server), LOCAL), room.code, "Ann")
    page.click(".activity button")
    page.click(".option[value='10:30']")
    assert [text for _, text, _ in hear(page, "#feedback .read-aloud")] == [
        "WRONG",
        "What is one half an hour after 9:30?",
        "The answer was 10:00",
        "You said 10:30.",
    ]


def test_a_voice_that_would_send_the_text_away_is_not_used(device):
    page = start(with_voices(device(locale="es-MX"), REMOTE), "/fractions/?number=7")
    page.click("#read-aloud")
    expect(page.locator("#no-voice")).to_contain_text("no tiene una voz propia")
    assert page.evaluate("heard") == []


def test_with_that_aid_each_question_is_read_unasked_and_its_choices_light_up(device, server, room):
    room.open("own-questions", set=Set.from_sample(room.teacher).id, in_order="on")
    page = join(with_voices(device(server), LOCAL), room.code, "Ann")
    turn_on(page, "speech")
    page.click(".activity button")
    heard = hear(page)
    choices = [each.get_attribute("value") for each in page.locator(".option").all()]
    assert [(text, lit) for _, text, lit in heard if lit] == [(each, each) for each in choices]
    page.click(".option")
    assert hear(page)[0][1] != heard[0][1]


def test_a_change_of_language_keeps_what_was_typed_and_ticked(device):
    page = device()
    page.goto("/wordle/")
    page.fill("#number", "12")
    page.check("[name=hard]")
    switch(page, "fr")
    expect(page.locator("#number")).to_have_value("12")
    expect(page.locator("[name=hard]")).to_be_checked()
    start(page, "/fractions/?number=7").fill("#answer", "3/")
    switch(page, "es")
    expect(page.locator("#answer")).to_have_value("3/")


def test_it_keeps_a_preview_too(device, server, room):
    page = sign_in(device(server))
    page.goto(room.url)
    send(page, "#roster", pasted="Bo\nCy")
    switch(page, "fr")
    expect(page.locator("#roster-confirm")).to_contain_text("Cy")


@pytest.mark.parametrize(
    ("slug", "zoom"),
    [("fractions", 3), ("order-of-operations", 4), ("matrices", 3), ("word-count", 4)],
)
def test_a_timed_question_is_whole_and_in_sight_on_a_zoomed_laptop(
    device, server, room, slug, zoom
):
    room.open(slug, minutes=30, level="3", number=7)
    viewport = {"width": 1280 // zoom, "height": 720 // zoom}
    page = join(
        device(server, viewport=viewport, locale="fr", reduced_motion="reduce"), room.code, "Ann"
    )
    page.click(".activity button")
    expect(prompt := page.locator("#prompt")).to_be_visible()
    page.wait_for_load_state()
    assert page.evaluate(FAULTS) == []
    assert page.locator("#clock").evaluate("clock => getComputedStyle(clock).position") == "static"
    page.wait_for_function("() => document.activeElement.form")
    page.evaluate("new Promise(requestAnimationFrame)")
    assert -1 < prompt.bounding_box()["y"] < viewport["height"] / 2


def test_larger_text_is_larger_and_calmer_pages_hold_still(device):
    page = start(device(**PHONE), "/fractions/?number=7")
    size = "prompt => parseFloat(getComputedStyle(prompt).fontSize)"
    usual = page.locator("#prompt").evaluate(size)
    turn_on(page, "large")
    page.wait_for_function("() => !document.getAnimations().length")
    assert page.locator("#prompt").evaluate(size) > 1.2 * usual
    assert page.evaluate(FAULTS) == []
    turn_on(page, "calm")
    assert answer(page, "1/97").evaluate("document.getAnimations().length") == 0
