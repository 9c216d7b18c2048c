"""Find my level, and the Practice that follows, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import audit, axe  # noqa: F401

pytestmark = pytest.mark.slow


def test_a_student_taps_their_way_from_find_my_level_to_practice(audit):  # noqa: F811
    page, check = audit
    page.goto("/progress")
    check(page, "the question about the grade")
    page.set_viewport_size({"width": 320, "height": 640})
    page.tap("#placement")
    page.select_option("#start [name=grade]", "6")
    page.tap("#start [type=submit]")
    for number in range(1, 21):
        expect(page.locator(f"#move [name=turn][value='{number}'], #outcome")).to_be_attached()
        if page.locator("#outcome").count():
            break
        page.tap("#not-learned button")
    expect(page.locator("#levels .badge").first).to_have_text("Grade 3")
    check(page, "the levels")
    page.tap("#practice button")
    expect(page.locator("#round")).to_have_text("1 of 10")
