"""The finder of skills in a browser: samples on demand, Back, double taps, and no scripts."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import PHONE, sign_in

pytestmark = pytest.mark.slow

ADD = "Fractions: Add and subtract"


def box(page, skill):
    return page.locator(f'[name=skills][value="{skill}"]')


def test_samples_open_in_place_and_back_keeps_the_ticks(device, server, room):
    page = sign_in(device(server))
    page.goto(f"{room.url}/find-skills?grade=5")
    url, samples = page.url, page.locator('[name=sample][value="fractions/add"]')
    box(page, "fractions/add").check()
    samples.dblclick()
    expect(page.locator(".sample-answer:visible")).to_have_count(3)
    expect(samples).to_have_attribute("aria-expanded", "true")
    samples.press("Enter")
    expect(page.locator(".samples")).to_be_hidden()
    assert page.url == url
    page.get_by_role("button", name="Set as an activity").click()
    expect(page.locator("h1")).to_have_text(f"Open {ADD}")
    page.go_back()
    expect(box(page, "fractions/add")).to_be_checked()
    expect(page.locator("#count")).to_have_text("Skills chosen: 1")
    page.get_by_role("button", name="Set as an activity").dblclick()
    for _ in range(2):
        page.get_by_role("button", name="Open it now").click()
        expect(page.locator("h1")).to_have_text(ADD)
        page.go_back()
    assert len(room.page.select("#activities .assigned")) == 1


def test_a_mix_is_printed_without_scripts(device, server, teacher):
    page = sign_in(device(server, java_script_enabled=False))
    page.goto("/teacher/worksheets/skills")
    page.get_by_role("button", name="Grade 5").click()
    box(page, "fractions/add").check()
    page.click('[name=sample][value="fractions/mixed"]')
    expect(page.locator("#sampled")).to_be_in_viewport()
    page.fill("#q", "powers")
    page.press("#q", "Enter")
    box(page, "order-of-operations/powers").check()
    page.get_by_role("button", name="Print").click()
    page.get_by_role("button", name="Make the worksheets").click()
    expect(page.locator(".sheet h2")).to_have_text(f"{ADD} · Order of operations: Powers")


def test_a_student_taps_from_the_home_page_to_a_question(device):
    page = device(**PHONE)
    page.goto("/")
    page.tap("#by-grade a")
    page.get_by_role("link", name="Grade 5").tap()
    page.locator(".jumps").get_by_role("link", name="Fractions").tap()
    page.tap('[data-skill="fractions/add"]')
    page.get_by_role("button", name="Play").tap()
    expect(page.locator("#prompt")).to_be_visible()
    page.go_back()
    page.go_back()
    expect(page.locator('[data-skill="fractions/add"]')).to_be_in_viewport()
