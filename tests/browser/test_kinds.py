"""One question of each kind of answer, by touch and by keyboard alone. A new kind is a new row."""

from dataclasses import replace
from fractions import Fraction
from threading import Thread
from typing import NamedTuple

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from app.engine.algebra.forms import FACTORED
from app.engine.catalog import BY_GRADE
from app.engine.measures.units import CM2, DOLLAR
from app.engine.quiz.figures.graphs import BarGraph
from app.engine.quiz.figures.number_line import NumberLine
from app.engine.quiz.figures.on_plane import Span
from app.engine.quiz.figures.parts import Parts
from app.engine.quiz.figures.plane import Plane
from app.engine.quiz.figures.plots import DotPlot
from app.engine.quiz.kinds import AnswerKind
from app.engine.quiz.kinds.choose import ChooseAll, comparison
from app.engine.quiz.kinds.equation import Equation, Inequality
from app.engine.quiz.kinds.exact_forms import Scientific
from app.engine.quiz.kinds.expression import Expression
from app.engine.quiz.kinds.on_line import OnLine
from app.engine.quiz.kinds.order import InOrder
from app.engine.quiz.kinds.point import OnGrid, Point
from app.engine.quiz.kinds.quantity import Quantity, WithUnit
from app.engine.quiz.kinds.raised import Raised
from app.engine.quiz.kinds.remainder import Remainder
from app.engine.quiz.kinds.shade import Shade
from app.engine.quiz.kinds.solving import Solving
from app.engine.quiz.kinds.times import TimeOfDay, TwoUnits
from app.engine.quiz.skill import Exercise
from tests.browser import steps
from tests.browser.test_access import AUDIT, axe  # noqa: F401
from tests.support.live import Host

pytestmark = pytest.mark.slow

CHECK = "#move [type=submit]"
NEW_LINE = '[aria-label="New line"]'
FIVE = Span(-5, 5)


class Way(NamedTuple):
    """How to give a right answer.

    A touch is a selector to tap, the two labels in a figure at whose x and y to tap, or a function
    of the page. The keys start where the page puts the focus, and end by sending the answer.
    """

    answer: AnswerKind
    touches: list
    keys: str
    wrong: str
    """An answer that can be read, and is wrong."""


def keypad(keys):
    return [f'[data-key="{each}"]' for each in keys]


def middle(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def within_pad(across, down):
    """Tap at some shares of the pad's width and height."""

    def tap(page):
        box = page.locator(".pad").bounding_box()
        page.tap(".pad", position={"x": box["width"] * across, "y": box["height"] * down})

    return tap


def drag(page, start, end):
    """Draw a finger from one spot to another, which Playwright has no call for."""
    session = page.context.new_cdp_session(page)
    for step in range(9):
        x, y = (a + (b - a) * step / 8 for a, b in zip(start, end, strict=True))
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def drag_first(item):
    def move(page):
        page.locator(".ordering button").first.tap(trial=True)  # until new controls take taps
        tiles = page.locator(f'[data-item="{item}"]'), page.locator(".ordering button").first
        drag(page, *map(middle, tiles))

    return move


def paint_half(page):
    x, y = middle(page.locator(".pad"))
    drag(page, (x - 115, y), (x - 10, y))


ORDER = InOrder([2, -3, 7])
WAYS = {
    "expression": Way(
        Expression("3(x − 2)", FACTORED), [*keypad("3(x−2)"), CHECK], "3 ( x - 2 ) Enter", "3x"
    ),
    "equation": Way(Equation("y = 2x"), [*keypad("2x=y"), CHECK], "y = 2 x Enter", "y = x"),
    "inequality": Way(Inequality("n ≥ 3"), [*keypad("3≤n"), CHECK], "n > = 3 Enter", "n > 3"),
    "steps": Way(
        Solving("2x + 1 = 9", how_many=True),
        [*keypad("2x=8"), NEW_LINE, NEW_LINE, *keypad(["Backspace", *"x=4"]), CHECK],
        "2 x = 8 Enter x = 8 / 2 Enter x = 4 Enter",
        "2x = 10; x = 5",
    ),
    "one choice": Way(comparison(2, 2), ['[value="="]', CHECK], "Tab ArrowDown Enter", "<"),
    "all that apply": Way(
        ChooseAll([2, 3], 4).among(2, 3, 4),
        ['.option [value="2"]', '.option [value="3"]', CHECK],
        "Tab Space Tab Space Enter",
        "4",
    ),
    "money": Way(Quantity(Fraction(7, 2), DOLLAR), [*keypad("3.5"), CHECK], "3 . 5 Enter", "4"),
    "unit": Way(WithUnit(8, CM2), [*keypad(["8", "cm²"]), CHECK], "8 c m 2 Enter", "8 cm"),
    "time": Way(TimeOfDay(905), [*keypad([*"3:05", "p.m."]), CHECK], "1 5 : 0 5 Enter", "4:05"),
    "duration": Way(TwoUnits(80), [*keypad([*"1h20", "min"]), CHECK], "1 h 2 0 Enter", "2 h"),
    "remainder": Way(Remainder(23, 3), [*keypad("7R2"), CHECK], "7 r 2 Enter", "7"),
    "scientific": Way(
        Scientific(Fraction(3, 100)), [*keypad(["3", "× 10^", *"-2"]), CHECK], "3 e - 2 Enter", "3"
    ),
    "line": Way(
        OnLine(Fraction(3, 4), NumberLine(0, 1, Fraction(1, 4), labeled=[0, 1]), is_given=True),
        [within_pad(0.68, 0.4), CHECK],
        "Shift+Tab ArrowRight ArrowRight ArrowRight Enter",
        "1",
    ),
    "vertical line": Way(
        OnLine(-5, NumberLine(-10, 10, 5, is_vertical=True), is_given=False),
        [("−5", "−5"), CHECK],
        "Shift+Tab ArrowUp Enter",
        "5",
    ),
    "given point": Way(
        OnGrid((2, -2), Plane(FIVE, FIVE), is_given=True),
        [("2", "−2"), CHECK],
        "Shift+Tab ArrowRight ArrowRight ArrowDown ArrowDown Enter",
        "2 left, 2 up",
    ),
    "point to work out": Way(
        OnGrid((-2, 2), Plane(FIVE, FIVE), is_given=False),
        [("−2", "2"), CHECK],
        "Shift+Tab ArrowLeft ArrowLeft ArrowUp ArrowUp Enter",
        "(2, 40)",
    ),
    "typed point": Way(Point((3, -2)), [*keypad("3,-2"), CHECK], "3 , - 2 Enter", "(-2, 3)"),
    "bar to shade": Way(
        Shade(Parts(3, 6), is_given=True),
        [paint_half, CHECK],
        "Shift+Tab ArrowRight ArrowRight ArrowRight ArrowRight ArrowLeft Enter",
        "2",
    ),
    "circle to shade": Way(
        Shade(Parts(1, 4, "circle"), is_given=False),
        [within_pad(0.4, 0.3), within_pad(0.6, 0.7), within_pad(0.45, 0.2), CHECK],
        "1 / 4 Enter",
        "3/4",
    ),
    "order": Way(
        ORDER,
        [
            '[data-item="7"]',
            ".ordering li:last-child button",
            drag_first("2"),
            drag_first("−3"),
            CHECK,
        ],
        "Shift+Tab ArrowLeft Tab Tab Enter",
        "2, -3, 7",
    ),
    "bars": Way(
        Raised(BarGraph({"A": 10, "B": 5}, step=5)),
        [("A", "10"), ("B", "5"), CHECK],
        "Shift+Tab ArrowUp ArrowUp ArrowRight ArrowUp Enter",
        "10, 5",
    ),
    "dots": Way(
        Raised(DotPlot([1, 1, 3])),
        [within_pad(0.17, 0.66), within_pad(0.83, 0.77), CHECK],
        "Shift+Tab ArrowUp ArrowUp ArrowRight ArrowRight ArrowUp Enter",
        "1 1 3",
    ),
}


@pytest.fixture
def here(app):
    """A server in this process, whose questions a test can choose."""
    server = make_server("127.0.0.1", 0, app, threaded=True)
    Thread(target=server.serve_forever, args=[0.01]).start()
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def skill_with(monkeypatch):
    """Make a skill always ask for one answer, and return its id."""

    def change(answer):
        skills, exercise = BY_GRADE.quiz.skills, Exercise(given="?", answer=answer, steps=["…"])
        skill = next(iter(skills.values()))
        monkeypatch.setitem(skills, skill.id, replace(skill, work=lambda *_: exercise))
        return skill.id

    return change


@pytest.fixture
def asking(here, device, skill_with):
    def start(answer, **options):
        page = device(here, reduced_motion="reduce", **options)
        return steps.start(page, f"/skills/?skills={skill_with(answer)}")

    return start


def touch(page, what):
    if isinstance(what, str):
        page.tap(what)
    elif callable(what):
        what(page)
    else:
        labels = page.locator(".pad text")
        middle(page.locator(".pad"))
        across, down = (labels.get_by_text(each, exact=True) for each in what)
        xs = [each.bounding_box() for each in across.all()]
        ys = [each.bounding_box() for each in down.all()]
        x, y = xs[0], ys[-1]  # a plane numbers its x-axis first
        page.touchscreen.tap(x["x"] + x["width"] / 2, y["y"] + y["height"] / 2)


def faults(page, script):
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(script)
    is_too_wide = page.evaluate("document.documentElement.scrollWidth") > 320
    return page.evaluate(AUDIT) + ["it scrolls sideways"] * is_too_wide


@pytest.mark.parametrize("kind", WAYS)
def test_a_question_is_answered_by_keyboard_alone_and_by_touch(kind, asking, axe):  # noqa: F811
    answer, touches, keys, wrong = WAYS[kind]
    laptop = asking(answer)
    expect(laptop.locator("#move :focus")).to_have_count(1)
    for key in keys.split():
        laptop.keyboard.press(key)
    expect(laptop.locator("#feedback")).to_have_attribute("data-verdict", "right")

    phone = asking(answer, **steps.PHONE)
    if answer.entry.options:
        phone.check(f'.option [value="{wrong}"]')
        phone.tap(CHECK)
    else:
        phone.evaluate("(typed) => { move.answer.value = typed; move.requestSubmit(); }", wrong)
    expect(phone.locator("#feedback")).to_have_attribute("data-verdict", "wrong")
    for each in touches[:-1]:  # on a question that has replaced another
        touch(phone, each)
    assert faults(phone, axe) == []
    touch(phone, touches[-1])
    expect(phone.locator("#feedback")).to_have_attribute("data-verdict", "right")


def test_a_mark_is_heard_but_not_spelled_out_and_outlasts_a_reload(asking):
    page = asking(WAYS["given point"].answer, **steps.PHONE)
    touch(page, ("4", "2"))
    expect(page.locator("#announcer")).to_have_text("4 right, 2 up")
    expect(page.locator("#answer")).to_have_css("color", "rgba(0, 0, 0, 0)")
    place = page.get_attribute(".pad .put", "cx")
    page.reload()
    expect(page.locator(".pad .put")).to_have_attribute("cx", place)


def test_a_line_is_tapped_in_a_live_round(here, device, room, skill_with):
    answer, touches, *_ = WAYS["line"]
    live = Host(room, "skills", skills=[skill_with(answer)], seconds="600")
    page = steps.send(steps.join(device(here, **steps.PHONE), room.code, "Ann"), ".activity")
    assert live.go_to("question").select(".pad .figure")
    page.locator(".pad").wait_for()
    for each in touches:
        touch(page, each)
    expect(page.locator("#feedback")).to_have_attribute("data-verdict", "right")


@pytest.mark.parametrize("kind", ["line", "given point", "bar to shade", "bars"])
def test_a_sheet_prints_the_empty_figure_and_its_key_the_answer(kind, teacher, skill_with):
    answer = WAYS[kind].answer
    query = f"skills={skill_with(answer)}&number=1&questions=1&versions=1"
    for paper, figure in [("sheets", answer.entry.figure), ("key", answer.solved)]:
        page = teacher.open(f"/teacher/worksheets/skills/{paper}?{query}")
        assert page.attribute(".figure svg", "aria-label") == str(figure.alt)
