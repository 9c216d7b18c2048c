"""The question editor keeps what it is given, and questions look as they should, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import PHONE, send, sign_in
from tests.support.sets import Set, image

pytestmark = pytest.mark.slow

PICTURE = {"name": "a.png", "mimeType": "image/png", "buffer": image()}


@pytest.fixture
def page(device, server, teacher):
    return sign_in(device(server, **PHONE))


@pytest.fixture
def shapes(teacher):
    return Set.new(teacher)


def begin(page, made, text, *answers):
    page.goto(f"{made.url}/questions/new")
    page.fill("#text", text)
    for place, answer in enumerate(answers):
        page.locator("[name=answers]").nth(place).fill(answer)


def ticks(page):
    return page.eval_on_selector_all("[name=right]", "all => all.map(each => each.checked)")


def test_a_chosen_picture_is_still_there_after_leaving(page, shapes):
    begin(page, shapes, "Which color?", "Teal", "Red")
    page.click("#more-options summary")
    page.set_input_files("#file", PICTURE)
    page.fill("#picture_description", "A patch")
    expect(page.locator("#question img")).to_be_visible()
    page.goto(shapes.url)
    page.click("#add")
    expect(page.locator("#question img")).to_have_js_property("naturalWidth", 60)
    send(page, "#question")
    assert shapes.page.attribute("img", "alt") == "A patch"


def test_a_picture_chosen_with_no_connection_goes_with_the_question(page, shapes):
    begin(page, shapes, "Which color?", "Teal", "Red")
    page.click("#more-options summary")
    page.context.set_offline(True)
    page.set_input_files("#file", PICTURE)
    expect(page.locator("#picture-status")).to_contain_text("not been sent yet")
    page.context.set_offline(False)
    send(page, "#question", picture_description="A patch")
    assert shapes.page.attribute("img", "alt") == "A patch"


def test_a_file_that_is_no_picture_is_refused_at_once(page, shapes):
    begin(page, shapes, "Which color?")
    page.set_input_files("#file", PICTURE | {"buffer": b"Words"})
    expect(page.locator("#picture-status")).to_contain_text("not a picture")


def test_a_half_typed_question_outlasts_duplicating_another(page, shapes):
    shapes.add("First?", "a", "b")
    begin(page, shapes, "Half typed", "c")
    page.goto(shapes.url)
    with page.expect_navigation():
        page.get_by_role("button", name="Duplicate").click()
    page.click("#add")
    expect(page.locator("#text")).to_have_value("Half typed")
    page.locator("[name=answers]").nth(1).fill("d")
    send(page, "#question")
    expect(page.locator("#text")).to_have_value("")
    assert [text for text, _ in shapes.questions] == ["First?", "First?", "Half typed"]


def test_a_draft_keeps_more_answers_than_a_new_page_has_rows(page, shapes):
    begin(page, shapes, "A vowel?", *"aeiouy")
    page.check("[value=typed]")
    with page.expect_navigation():
        page.click("[value=preview]")
    page.locator("[name=answers]").nth(6).fill("w")
    page.goto(f"{shapes.url}/questions/new")
    send(page, "#question")
    assert shapes.questions == [("A vowel?", list("aeiouyw"))]


def test_choosing_typed_ticks_the_spellings_and_going_back_unticks_them(page, shapes):
    begin(page, shapes, "Like a cloud?", "gray", "grey")
    page.check("[value=typed]")
    assert ticks(page)[:2] == [True, True]
    page.check("[value=several]")
    assert ticks(page)[:2] == [True, False]
    page.check("[value=typed]")
    send(page, "#question")
    assert shapes.questions == [("Like a cloud?", ["gray", "grey"])]


def test_an_answer_that_is_unticked_after_choosing_typed_stays_wrong(page, shapes):
    begin(page, shapes, "Like a cloud?", "gray", "blue")
    page.check("[value=typed]")
    for place in range(1, 6):
        page.locator("[name=right]").nth(place).uncheck()
    send(page, "#question")
    assert shapes.questions == [("Like a cloud?", ["gray"])]


def test_the_preview_opens_in_sight(page, shapes):
    begin(page, shapes, "Which?", *"abcdef")
    with page.expect_navigation():
        page.click("[value=preview]")
    expect(page.locator(":focus")).to_have_count(1)
    expect(page.locator("#preview .asking")).to_be_in_viewport(ratio=1)


def test_emphasis_and_code_are_typed_with_the_buttons(page, shapes):
    begin(page, shapes, "472", "a", "b")
    page.eval_on_selector("#text", "box => { box.focus(); box.setSelectionRange(1, 2); }")
    page.keyboard.press("Control+b")
    page.keyboard.press("End")
    page.get_by_role("button", name="Code").click()
    page.keyboard.type("if a:\n    b()")
    send(page, "#question")
    assert shapes.page.texts(".question-text b") == ["7"]
    assert shapes.page.html.select_one(".code-block").text == "if a:\n    b()"


def try_out(page, made):
    page.goto(made.url)
    send(page, "#try")


def test_code_is_set_to_the_left_in_a_fixed_width(page, shapes):
    shapes.add("What does it print?\nfor i in range(2):\n    print(i)", "0 1", "1 2")
    try_out(page, shapes)
    code = page.locator("#prompt code")
    expect(code).to_have_css("text-align", "start")
    assert "monospace" in code.evaluate("code => getComputedStyle(code).fontFamily")


def test_a_long_formula_wraps_on_a_phone(page, shapes):
    shapes.add(r"What is \(11 + 12 + 13 + 14 + 15 + 16 + 17 + 18 + 19\)?", "135", "136")
    try_out(page, shapes)
    expect(page.locator("#prompt mn").last).to_be_in_viewport(ratio=1)


def test_a_fractions_digits_are_as_large_as_another_choices(page, shapes):
    shapes.add("Which?", r"\(\frac{1}{2}\)", "2")
    try_out(page, shapes)
    size = "element => parseFloat(getComputedStyle(element).fontSize)"
    digit, plain = (page.locator(each).first.evaluate(size) for each in (".option mn", ".option"))
    assert digit >= plain
