"""One live round in three languages, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import PHONE, join, send, sign_in
from tests.browser.test_together import CALM, at, press
from tests.support.live import Host
from tests.support.sets import Set

pytestmark = pytest.mark.slow


def choose(page, language):
    page.select_option("#language select", language)
    send(page, "#language")


def reads(page, language, prompt):
    """Wait until the frame and the question are both in a language."""
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator("#prompt")).to_have_text(prompt)


def give(page, typed=""):
    """Type the rest of an answer, and send it."""
    page.wait_for_load_state()
    page.locator("#answer").press_sequentially(typed)
    page.press("#answer", "Enter")
    expect(page.locator("#move")).to_have_count(0)


def test_a_round_serves_three_languages_and_a_change_loses_nothing(device, server, room):
    """Game 1 asks 6.9 − 0.65, and then 0.51 + 0.4."""
    live = Host(room, "decimals", number=1, levels=["2"], rounds=2, no_speed="on", seconds="600")
    browsers = {"Ann": {}, "Beto": {"locale": "es-MX"} | PHONE, "Chloé": {"locale": "fr"}, "Di": {}}
    everyone = ann, beto, chloe, di = [
        send(join(device(server, **CALM, **options), room.code, name), ".activity")
        for name, options in browsers.items()
    ]
    host = sign_in(device(server, locale="fr-FR", **CALM))
    host.goto(live.url)
    expect(host.locator("#headcount")).to_have_text("4 joueurs")
    host.press("#language select", "ArrowRight")  # which elsewhere is the clicker's Next

    press(host, "Commencer")
    reads(host, "fr", "Calcule 6.9 − 0.65")
    reads(ann, "en", "Work out 6.9 − 0.65")
    reads(beto, "es", "Calcula 6.9 − 0.65")
    reads(chloe, "fr", "Calcule 6.9 − 0.65")
    di.fill("#answer", "6.2")
    choose(di, "es")
    reads(di, "es", "Calcula 6.9 − 0.65")
    give(di, "5"), give(ann, "6.25"), give(beto, "6.35"), give(chloe, "6.25")
    at("reveal", host, *everyone)
    verdicts = [page.text_content("#feedback h2") for page in everyone]
    assert verdicts == ["CORRECT", "INCORRECTO", "JUSTE", "CORRECTO"]
    expect(host.locator("#right-count")).to_have_text("3 bonnes réponses sur 4")

    press(host, "Suivant")
    at("standings", host)
    press(host, "Suivant")
    reads(ann, "en", "Work out 0.51 + 0.4")
    give(beto, "0.91")
    ann.fill("#answer", "0")
    room.teacher.submit(room.edit("Ann"), "#supports", language="fr")
    reads(ann, "fr", "Calcule 0.51 + 0.4")
    expect(ann.locator(".top-link")).to_have_text("Ma classe")
    with ann.expect_navigation(), chloe.expect_navigation(), di.expect_navigation():
        room.change(number_style="comma")
    reads(host, "fr", "Calcule 0,51 + 0,4")
    reads(ann, "fr", "Calcule 0,51 + 0,4")
    reads(di, "es", "Calcula 0,51 + 0,4")
    expect(ann.locator("#answer")).to_have_value("0")
    give(ann, ",91"), give(chloe, "0,55"), give(di, "0,91")
    at("reveal", host, *everyone)
    expect(host.locator("#bars li")).to_have_text(["✓ 0,91 3", "0,55 1"])

    host.on("dialog", lambda asking: asking.accept())
    press(host, "Terminer")
    at("podium", host, *everyone)
    assert [page.text_content("#place") for page in everyone] == ["1er", "3.º", "3e", "1.º"]
    assert live.activity.marks() == {"Ann": "100", "Beto": "50", "Chloé": "50", "Di": "100"}


def test_a_game_follows_a_language_that_was_chosen_in_another_tab(device, server):
    page = device(server)
    page.goto("/math-contest/?number=1")
    send(page, "#start")
    other = page.context.new_page()
    other.goto("/")
    choose(other, "es")
    page.fill("#answer", "-3")
    page.press("#answer", "Enter")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.locator("#score")).to_have_text("10")


def test_ticks_outlast_a_teachers_change_of_language(device, server, room):
    quiz = Set.imported(room.teacher, "Which are odd? {~%50%3 ~%50%5 ~%-100%4}")
    room.open("own-questions", set=quiz.id)
    ann = send(join(device(server), room.code, "Ann"), ".activity")
    ann.check("[name=answer][value='3']")
    room.change(language="es")
    expect(ann.locator("html")).to_have_attribute("lang", "es")
    expect(ann.locator("[name=answer]:checked")).to_have_value("3")
