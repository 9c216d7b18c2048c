"""A short lesson, and a programming task, in Firefox and in WebKit. All else runs in Chromium."""

import pytest

from tests.support.classroom import PASSWORD, Student, Teacher
from tests.support.editor import with_tests
from tests.support.solutions import SOLUTIONS

pytestmark = pytest.mark.slow


def test_a_student_joins_and_plays_and_the_board_follows(other_browser, database):
    browser, server = other_browser, other_browser.server
    room = Teacher.add(server.player().client, database).new_class()
    activity = room.open("math-contest", number=1)

    browser.open("/join")
    assert browser.run("return isSecureContext") is False
    browser.enter("#join [name=code]", room.code)
    browser.enter("#join [name=name]", "Ann")
    browser.find(".activity [type=submit]").click()
    browser.find("#move")
    with browser.without_a_page_load():
        for answer, score in [("-3", "10"), ("33", "20")]:
            browser.enter("#answer", answer)
            browser.expect("#score", score)

    browser.open("/teacher/login")
    browser.find("#login [name=name]").send_keys("Teacher A")
    browser.enter("#login [name=password]", PASSWORD)
    browser.expect("#teacher", "Teacher A")
    browser.open(activity.url)
    browser.expect("#playing-list bdi", "Ann")
    with browser.without_a_page_load():
        # With polling off, only the event stream can bring the news.
        browser.run("document.querySelector('[data-pushed]').dataset.every = Infinity")
        bo = Student(server.player().client)
        bo.join(room.code, "Bo")
        bo.start_activity(activity).answer(-3, 33, 5, 81)
        browser.expect("#done-list bdi", "Bo")


@pytest.mark.usefixtures("runtime")
def test_python_is_run_and_checked_in_the_page(other_browser):
    browser, bishop = other_browser, SOLUTIONS["bishop"]

    def press(button, source):
        # As a paste does it, since typed lines would be indented by the editor too.
        browser.find("#editor textarea").click()
        browser.run("document.activeElement.select()")
        paste = "document.execCommand('insertText', false, arguments[0])"
        browser.driver.execute_script(paste, source)
        browser.find(f"{button}:enabled").click()

    browser.open("/bishop/code")
    browser.find("#start button").click()
    press("#run", "print(int(input('N? ')) * 2)")
    browser.enter("#console-input", "21")
    browser.wait_until(
        lambda: browser.find("#console").text.split() == ["N?", "21", "42", "Finished."]
    )
    press("#check", bishop.with_fault("same-square"))
    assert "The same square" in browser.find("#feedback .mistake").text
    press("#check", with_tests(bishop.code, bishop.tests))
    browser.expect("#score", "100")
