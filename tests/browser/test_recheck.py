"""A teacher runs the class's code while signed in."""

import pytest
from playwright.sync_api import expect

from tests.browser.coding import CODE, ready, run
from tests.browser.python_page import PATIENCE
from tests.browser.steps import send, sign_in
from tests.classroom.test_class_code import BISHOP, FAULTY, hard_coded
from tests.support.classroom import PASSWORD
from tests.support.editor import Editor

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("runtime")]

# It tries the test's own server and the page, and then spoils the interpreter for whoever is next.
MEDDLING = """
import js, sys
for attempt in ["js.fetch('/leave')", "js.document.body", "js.postMessage(1)", "js.indexedDB"]:
    try:
        eval(attempt)
        print("reached")
    except Exception:
        print("<b>no</b>")
sys.modules["app.runner.loading"].MODULE_NAME = sys.modules["app.runner.jobs"].JOBS["run"] = None
sys.modules["app.runner.check"].__dict__["as_plain_value"] = lambda value: 99
"""


def test_opening_the_marks_flags_the_fakes_and_no_honest_student(device, server, room, join, peek):
    activity = room.open("bishop-code")
    names = ["Ann", "Bo", "Cy", "Di", "Ed"]
    ann, bo, cy, di, ed = (Editor.of(join(name).start_activity(activity)) for name in names)
    peek.answer(ann, "+").save(MEDDLING + FAULTY)
    bo.check(BISHOP.code)
    cy.check(hard_coded(cy))
    peek.answer(di, "+")
    ed.check(FAULTY)
    marks = activity.marks()

    page, asked = device(server), []
    page.goto("/teacher/login")
    send(page, "#login", name="Teacher A", password=PASSWORD).goto(activity.url)
    page.context.on("request", lambda sent: asked.append(sent.url))
    page.goto(f"{room.url}/gradebook")
    expect(page.locator("#marks")).to_contain_text("not borne out", timeout=PATIENCE)
    expect(page.locator("#recheck-said")).to_contain_text("could not confirm 3 marks")
    expect(page.locator("#marks .doubt")).to_have_count(3)
    page.goto(activity.url)
    page.click("#class-code")
    found = page.locator("#recheck-found li")
    assert [
        (each.locator("a").text_content(), each.get_attribute("data-agreement"))
        for each in found.all()
    ] == [
        ("Ann", "DIFFERS"),
        ("Cy", "ONLY_ON_OWN_INPUTS"),
        ("Di", "NO_CODE"),
    ]

    page.click("#coders a >> text=Ann")
    expect(run(ready(page))).to_contain_text("<b>no</b> " * 4)
    page.click("#class-code")
    page.click("#coders a >> text=Ed")
    expect(ready(page).locator(CODE)).to_have_value(FAULTY)
    page.locator("[data-step]").first.click()
    expect(page.locator("#step-said")).to_contain_text("Step 1 of 5")
    page.fill(CODE, "# the teacher's own try")
    page.select_option("#language select", "fr")
    page.click("#language button")
    expect(page.locator("#run")).to_contain_text("Exécuter")
    expect(page.locator(CODE)).to_have_value("# the teacher's own try")
    assert [url for url in asked if url.endswith(("/leave", "/draft"))] == []
    assert activity.marks() == marks


def test_a_teacher_who_is_watching_sees_the_code_of_each_check(device, server, room, join):
    ann = Editor.of(join("Ann").start_activity(room.open("bishop-code"))).check(FAULTY)
    page = device(server)
    page.goto("/teacher/login")
    send(page, "#login", name="Teacher A", password=PASSWORD).goto(ann.url)
    expect(ready(page).locator(CODE)).to_have_value(FAULTY)
    ann.check(BISHOP.code)
    expect(page.locator(CODE)).to_have_value(BISHOP.code, timeout=PATIENCE)


def test_a_teacher_steps_through_the_code_that_was_checked(device, server, room, join):
    activity, newer = room.open("bishop-code"), "def minmoves(a, b):\n    return 99\n"
    Editor.of(join("Ann").start_activity(activity)).check(FAULTY).save(newer)
    page = sign_in(device(server))
    page.goto(activity.url)
    page.click("#class-code")
    page.click("#coders a >> text=Ann")
    expect(ready(page).locator(CODE)).to_have_value(newer)
    page.locator("[data-step]").first.click()
    page.locator("#step-range:visible").press("End")
    expect(page.locator("#step-said")).to_contain_text("minmoves returns 2")
    page.click("#undo-load")
    expect(page.locator(CODE)).to_have_value(newer)


def test_the_teachers_header_is_the_same_on_the_pages_of_code(device, server, room):
    page, activity = sign_in(device(server)), room.open("bishop-code")
    page.goto(activity.url)
    link = page.locator("nav[aria-label=Teacher] a").first
    usual = link.bounding_box()
    page.click("#class-code")
    page.locator("#coders").wait_for(state="attached")
    page.wait_for_load_state()
    assert [link.bounding_box()[side] for side in ("width", "height")] == [
        usual["width"],
        usual["height"],
    ]
