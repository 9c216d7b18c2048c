"""An import's preview in a browser: its questions, its menus and its editor."""

import random
from string import ascii_letters

import pytest
from playwright.sync_api import expect

from app.classroom.pages.sets.importing import MAX_TEXT_FILE
from app.engine.sets.questions import MAX_QUESTIONS
from tests.browser.steps import PHONE, send, sign_in
from tests.browser.test_access import audit, axe  # noqa: F401 (fixtures)

pytestmark = pytest.mark.slow

HEADLESS = (
    "1,What is 8/4?,4,3,2,1,20,2\n2,What is 9/3?,1,3,2,9,20,3\n3,Which is a bird?,Bat,Wren,,,20,"
)


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).click()


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no-scripts"])
def test_a_teacher_answers_the_preview_and_mends_a_row(device, server, teacher, scripts):
    page = sign_in(device(server, java_script_enabled=scripts, **PHONE))
    page.goto("/teacher/sets/")
    send(page, "#import-set", text=HEADLESS)
    expect(page.get_by_role("button", name="Save the set")).to_have_count(0)
    page.get_by_label("It means the choice that says").check()
    press(page, "Read it this way")
    press(page, "Edit Row 3")
    expect(page.locator("#text")).to_be_in_viewport()
    page.get_by_label("Answer 2 is right").check()
    with page.expect_navigation():
        page.get_by_label("Answer 2", exact=True).press("Enter")
    expect(page.locator("#q-3 .right-answer")).to_be_in_viewport()
    press(page, "Save the set")
    expect(page.locator("#done")).to_be_visible()
    expect(page.locator(".right-answer")).to_have_text(["2", "3", "Wren"])


def test_the_preview_and_its_editor_are_accessible(audit, teacher):  # noqa: F811
    page, check = audit
    sign_in(page).goto("/teacher/sets/")
    send(page, "#import-set", text=f"Unit 3\n{HEADLESS}\n4,,,,,,20,")
    check(page, "a key in doubt")
    press(page, "Edit Row 4")
    press(page, "Use this question")
    expect(page.locator("#error")).to_have_text("No choice is marked as right.")
    check(page, "a mend that was refused")


def test_a_file_at_every_limit_is_mended_and_saved_with_every_box_ticked(device, server, teacher):
    rng, room = random.Random(1), MAX_TEXT_FILE // MAX_QUESTIONS - 20
    rows = (
        f"Q{n}?,{n},{''.join(rng.choices(ascii_letters, k=room))}" for n in range(MAX_QUESTIONS)
    )
    data = "\n".join(["Question,Answer,Unused", *rows]).encode()
    page = sign_in(device(server))
    page.goto("/teacher/sets/")
    page.set_input_files("#file", {"name": "big.csv", "mimeType": "", "buffer": data})
    send(page, "#import-set")
    page.evaluate("document.querySelectorAll('[name=number]').forEach((box) => box.checked = true)")
    with page.expect_navigation():
        page.click('[name=mend][value="Row 1001"]')
    page.fill("#text", "The last?")
    for button in ("[name=do][value=keep]", ".send button"):
        with page.expect_navigation():
            page.click(button)
    expect(page.locator("#done")).to_be_visible()
    last = page.locator(".question").last
    expect(last.locator(".hint, .question-text")).to_have_text(["1000 · Number", "The last?"])
