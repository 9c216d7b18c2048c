"""Writing, running and checking Python in the page, on the real Pyodide."""

import re

import pytest
from playwright.sync_api import expect

from app.engine.catalog import CATALOG
from tests.browser.coding import CODE, check, open_task, ready, run, type_in
from tests.browser.python_page import PATIENCE
from tests.browser.steps import PHONE
from tests.play.test_math_contest import PUBLISHED
from tests.runner.test_playtest import HOT, program
from tests.support.editor import with_tests
from tests.support.solutions import MATH_CONTEST, SOLUTIONS, edited

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("runtime")]

BISHOP = SOLUTIONS["bishop"]


@pytest.mark.parametrize("slugs", [[*SOLUTIONS][start::3] for start in range(3)], ids="+".join)
def test_a_fault_is_named_and_then_a_solution_with_its_tests_earns_100(device, slugs):
    page = device()
    for slug in slugs:
        solution, fault = SOLUTIONS[slug], next(iter(SOLUTIONS[slug].faults))
        feedback = check(open_task(page, slug), solution.with_fault(fault))
        expect(feedback).to_contain_text(str(CATALOG[f"{slug}-code"].task.mistakes[fault].name))
        expect(page.locator("#score")).to_have_text("0")
        check(page, with_tests(solution.code, solution.tests))
        expect(page.locator("#score")).to_have_text("100")
    assert not page.evaluate("isSecureContext")


def test_math_contest_gives_the_published_runs_and_earns_100(device):
    page = open_task(device(), "math-contest")
    for number, prompts, answers, verdicts, score in PUBLISHED:
        console = run(page, MATH_CONTEST)
        type_in(page, number, *answers)
        words = [{"C": "CORRECT", "W": "WRONG"}[each] for each in verdicts]
        rounds = "".join(map("{} = {}\n{}\n".format, prompts, answers, words))
        expect(console).to_contain_text("Finished.")
        shown = f"Enter game number: {number}\n{rounds}Game Score: {score}\nFinished."
        assert console.text_content() == shown
    feedback = check(page, edited(MATH_CONTEST, "randrange(rangeB", "randint(rangeB"))
    expect(feedback.locator(".mistake").first).to_contain_text("randint")
    check(page, MATH_CONTEST)
    expect(page.locator("#score")).to_have_text("100")


RUNAWAYS = {
    "while True: print('x' * 50)": "printed so much",
    "hoard = []\nwhile True: hoard.append(bytes(10**7))": "ran out of memory",
    "def f(): f()\nf()": "keeps calling itself",
    "import functools\n@functools.cache\ndef f(n): return f(n + 1)\nf(0)": "keeps calling itself",
}


def test_each_runaway_ends_with_a_sentence_and_the_next_run_works(device):
    page = device()
    page.goto("/python")

    def next_run_works():
        expect(run(page, "print(6 * 7)")).to_have_text("42 Finished.")

    console = run(ready(page), "print('begun')\nwhile True: pass")
    expect(console).to_contain_text("begun")
    page.click("#stop")
    expect(console).to_contain_text("Stopped.")
    next_run_works()
    for source, sentence in RUNAWAYS.items():
        expect(run(page, source)).to_contain_text(sentence, timeout=PATIENCE)
        next_run_works()
    run(page, "while True:\n  try: print(int(input('N? ')))\n  except: print('No')")
    type_in(page, "x", 5)
    expect(console).to_have_text("N? x No N? 5 5 N?")
    page.click("#stop")
    expect(console).to_contain_text("Stopped.")
    next_run_works()
    expect(run(page, "print('<img src=x>')")).to_contain_text("<img src=x>")


def test_a_student_finds_a_bug_on_a_phone(device):
    page = open_task(device(**PHONE), "bishop")
    page.click("#next-hint button")
    expect(page.locator(".given-hint")).to_have_count(1)

    page.fill(CODE, "def minmoves(start, end)\n    return 2")
    page.click("#check")
    expect(page.locator("#console")).to_contain_text("must end with a colon")
    expect(page.locator("#console")).to_contain_text("cost you no try")
    expect(page.locator("[data-mark=error]")).to_have_text("def minmoves(start, end)")
    page.fill(CODE, "def minmoves(start, end)")
    page.tap('[data-insert=":"]')
    page.keyboard.type("\nwhile start != end:\npass")
    expect(page.locator(CODE)).to_have_value(
        "def minmoves(start, end):\n    while start != end:\n        pass"
    )
    expect(check(page, page.input_value(CODE))).to_contain_text("never returned")

    check(page, BISHOP.with_fault("colors-ignored").lstrip())
    page.locator("[data-step]").first.click()
    expect(page.locator("#step-said")).to_have_text("Step 1 of 5. Line 2 is next, in minmoves.")
    for _ in range(4):
        page.click("#step-forward")
    expect(page.locator("#step-said")).to_contain_text("minmoves returns 2")
    expect(page.locator("#variables dt")).to_have_text(["start", "end", "dx", "dy"])
    page.click("#step-back")
    expect(page.locator("[data-mark=step]")).to_contain_text("return 1 if")
    assert page.locator("html").bounding_box()["width"] == 320


def test_a_students_game_is_played_by_them_and_by_check(device):
    page, (_, source) = open_task(device(), "hot-cold"), program("hot_cold", HOT)
    page.fill(CODE, source)
    page.press(CODE, "Control+Enter")
    type_in(page, *[1000] * 10)
    expect(page.locator("#console")).to_contain_text("You lose. It was")
    check(page, edited(source, "range(1, 11)", "range(1, 10)"))
    expect(page.locator("#findings .failed")).to_contain_text(["guesses"])
    expect(page.locator("#score")).to_have_text("50")
    page.press(CODE, "Escape")
    page.keyboard.press("Tab")
    expect(page.locator("#run")).to_be_focused()
    lists = run(open_task(page, "wordle"), "print('crane' in open('answers.txt').read())")
    expect(lists).to_contain_text("True")


# Safari 16.0 to 16.3 has all else that is looked for.
NO_LOOKBEHIND = """RegExp = new Proxy(RegExp, {
  construct: (real, given) => new real(...(`${given[0]}`.includes("(?<=") ? ["("] : given)),
})"""


@pytest.mark.parametrize("lack", ["delete WebAssembly.Tag", NO_LOOKBEHIND], ids=["wasm", "syntax"])
def test_a_browser_that_is_too_old_is_told_to_paste(device, lack):
    page = device()
    page.add_init_script(lack)
    page.goto("/bishop/code")
    page.click("#start button")
    expect(page.locator("#too-old")).to_be_visible()
    expect(page.locator("#workspace")).to_be_hidden()
    page.click("#tab-tests")
    page.fill("#answer", BISHOP.tests)
    page.click("#move button")
    expect(page.locator("#score")).to_have_text("50")


def test_the_console_is_kind_to_code_that_expects_a_terminal(device):
    page = device()
    page.goto("/python")
    console = run(ready(page), r"for n in '321': print(n, end='\r')" "\nprint('Go')")
    expect(console).to_have_text("Go Finished.")
    expect(run(page, "a = [n for n in range(5000)]\nprint(len(a))")).to_contain_text("5000")
    page.click("#step")
    expect(page.locator("#step-said")).to_contain_text("Step 1 of 3.")


def test_a_phone_shows_a_crash_in_a_run_then_its_steps_and_then_the_win(device):
    page = open_task(device(**PHONE), "math-contest")
    check(page, edited(MATH_CONTEST, 'print("CORRECT")', "print(CORRECT)"))
    expect(page.locator("[data-mark=error]")).to_contain_text("print(CORRECT)")
    page.locator("[data-step]").click()
    expect(page.locator("#stepper")).to_be_in_viewport()
    expect(page.locator("#editor")).to_be_in_viewport(ratio=0.9)
    check(page, MATH_CONTEST)
    expect(page.locator("#outcome")).to_be_in_viewport()


def test_a_silent_endless_loop_is_said_to_be_running_and_stop_points_at_it(device):
    page = device()
    page.goto("/python")
    console = run(ready(page), "n = 1\nwhile n != 0:\n    for k in range(9):\n        n += k")
    expect(console).to_contain_text("Still running")
    page.click("#stop")
    expect(console).to_contain_text("the loop on line 2")
    expect(console).not_to_contain_text("Still running")
    expect(page.locator("[data-mark]")).to_have_text("while n != 0:")


CACHED = "from functools import cache\n@cache\ndef total(n): return n and n + total(n - 1)\n"
BEYOND_THE_PAGE = {
    "cache": (CACHED + "print('total', total(450), total(1400))", "total 101475 980700"),
    "deep in C": (
        "import sys\nsys.setrecursionlimit(9999)\n"
        "def f(n): return n and max(map(f, [n - 1]))\nf(5000)",
        "a limit of the page",
    ),
    "debugger": ("breakpoint()\nprint('left', 3)", "Step through"),
    "asyncio": ("import asyncio\nasyncio.run(asyncio.sleep(0))", "page can't run asyncio"),
    "zones": ("import zoneinfo\nzoneinfo.ZoneInfo('Europe/Oslo')", "no list of time zones"),
    "threads": ("import threading\nthreading.Thread().start()", "page can't start threads"),
}


def test_right_code_that_strains_the_page_works_or_is_told_what_the_page_lacks(device):
    page, said = device(), {}
    page.goto("/python")
    for name, (source, sentence) in BEYOND_THE_PAGE.items():
        console = run(ready(page), source)
        console.locator(".said:not(.still-running), .traceback, input").first.wait_for(
            timeout=PATIENCE
        )
        text = ready(page).inner_text("#console")
        is_plain = not re.search("(?i)pyodide|callPromising|Halt|case that ends", text)
        said[name] = sentence in text and is_plain
    assert said == dict.fromkeys(BEYOND_THE_PAGE, True)


@pytest.mark.parametrize("screen", [PHONE, {}], ids=["phone", "desktop"])
def test_stepping_moves_neither_the_button_nor_the_code(device, screen):
    page = device(**screen)
    page.goto("/python")
    lines = [f"name{n} = 'word ' * {n}; print(name{n})" for n in range(12)]
    ready(page).fill(CODE, "\n".join(lines))
    page.click("#step")
    expect(page.locator("#step-said")).to_contain_text("Step 1 of")
    button = page.locator("#step-forward").bounding_box()
    for step in range(2, 13):
        page.mouse.click(button["x"] + 20, button["y"] + 20)
        expect(page.locator("#step-said")).to_contain_text(f"Step {step} of")
        expect(page.locator("[data-mark]")).to_be_in_viewport()
        assert page.locator("#step-forward").bounding_box() == button
    expect(page.locator("#editor")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#console")).to_be_in_viewport(ratio=0.99)


def test_the_steps_of_a_wrong_call_end_in_what_check_got(device):
    page = open_task(device(), "factors")
    source = "factors = []\ndef factorize(n):\n    factors.append(n)\n    return factors"
    miss = check(page, source).locator(".miss").nth(1)
    given = miss.locator("dd").nth(2).inner_text()
    miss.locator("[data-step]").click()
    page.locator("#step-range:visible").press("End")
    expect(page.locator("#step-said")).to_contain_text(f"factorize {given}")


def test_a_loop_outside_the_functions_gets_one_explanation(device):
    page = open_task(device(), "bishop")
    page.fill(CODE, BISHOP.code + "\nwhile True: pass")
    page.click("#check")
    expect(page.locator("#console")).to_contain_text("cost you no try", timeout=PATIENCE)
    said = page.inner_text("#console")
    assert ("never ends" in said, "did not start" in said) == (True, False)


def test_an_object_drawn_from_a_set_stays_the_same_after_each_answer(device):
    page = device()
    page.goto("/python")
    source = "class Card:\n    def __init__(self, n): self.n = n\n"
    source += "mine = {Card(n) for n in range(52)}.pop().n\n"
    source += "for _ in range(4):\n    print('holding', mine)\n    input()"
    console = run(ready(page), source)
    type_in(page, *"abcd")
    expect(console).to_contain_text("Finished.")
    held = re.findall(r"holding (\d+)", console.inner_text())
    assert held == held[:1] * 4
