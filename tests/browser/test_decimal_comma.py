"""The keypad of a player who writes a decimal comma."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import PHONE, start

pytestmark = pytest.mark.slow


def test_the_comma_is_part_of_a_number_and_the_semicolon_ends_it(device):
    page = start(device(**PHONE, locale="en-DE"), "/quadratics/?number=1&level=3")
    for key in "1,5-;2,25-":
        page.tap(f'[data-key="{key}"]')
    expect(page.locator("#answer")).to_have_value("-1,5; -2,25")
