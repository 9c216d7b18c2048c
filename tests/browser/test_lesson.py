import csv
import re
import time

import pytest
from playwright.sync_api import expect

from app.store.tables import plays
from tests.browser.steps import PHONE, answer, join, send
from tests.support.classroom import PASSWORD, Student, Teacher

pytestmark = pytest.mark.slow


@pytest.fixture
def room(server, database):
    return Teacher.add(server.player().client, database).new_class()


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no-scripts"])
def test_a_whole_lesson(device, server, scripts):
    def new_device(**options):
        return device(server, java_script_enabled=scripts, **options)

    teacher = new_device()
    teacher.goto(re.search(r"/teacher/setup/\w+", server.output)[0])
    send(teacher, "#setup", name="Teacher A", password=PASSWORD)
    code = send(teacher, "#new-class", name="Period 3").inner_text("#join-code")
    room = teacher.url
    teacher.click("#project")

    ann, bo = join(new_device(**PHONE), code, "Ann"), join(new_device(), code, "Bo")
    pin = bo.inner_text("#pin")
    expect(teacher.locator("#arrived li")).to_have_text(["Ann", "Bo"])
    if not scripts:
        for student in (ann, bo):
            student.click("noscript a")

    teacher.goto(room)
    teacher.click("#choose-activity")
    teacher.click("a[data-game=math-contest]")
    send(teacher, "#new-activity", number="1")
    expect(teacher.locator("#not-started-list bdi")).to_have_text(["Ann", "Bo"])

    # From here on nobody reloads: the activity appears, and the board follows, by themselves.
    answer(send(ann, ".activity"), -3, 33, 5, 81)
    answer(send(bo, ".activity"), 3, 0)
    expect(teacher.locator("#done-list li")).to_have_text(["Ann Mark 100 · Range 8 to 80"])
    expect(teacher.locator("#needs-help li")).to_have_text(["Bo 2 wrong in a row"])

    answer(send(join(new_device(), code, "Cy"), ".activity"), -3)
    expect(teacher.locator("#playing-list bdi")).to_have_text(["Bo", "Cy"])

    tablet = new_device(**PHONE)
    tablet.goto(f"/join?code={code}")
    tablet.click("#pick [value=Bo]")
    send(send(tablet, "#join:has(#pin)", pin=pin), ".activity")
    expect(tablet.locator("#prompt")).to_have_text(bo.inner_text("#prompt"))
    answer(tablet, 2, 0)
    expect(teacher.locator("#done-list bdi")).to_have_text(["Ann", "Bo"])

    send(teacher, "[id^=close-]")
    expect(teacher.locator(".mark")).to_have_text(["100", "25", "25"])
    teacher.click("#gradebook")
    with teacher.expect_download() as download:
        teacher.click("#download-csv")
    rows = csv.reader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [row[:2] for row in rows][1:] == [["Ann", "100"], ["Bo", "25"], ["Cy", "25"]]

    ann.click("#back")
    teacher.goto(room)
    send(send(teacher, "#end-lesson"), "#confirm")
    expect(ann.locator("#join")).to_be_visible()
    if scripts:
        expect(bo.locator("h1")).to_have_text("You are signed out")


def test_a_classmates_letter_appears_without_disturbing_what_is_being_typed(
    device, server, room, peek
):
    activity = room.open("the-game", players="together", phrases="Hello moon")
    ann, bo = (
        send(join(device(server), room.code, "Ann"), ".activity"),
        Student(server.player().client),
    )
    board = ann.url
    with ann.expect_navigation():
        ann.click("#problems [value=hot-cold]")
    answer(ann, peek.typed(ann, right=True)).goto(board)
    ann.fill("#answer", "hel")
    bo.join(room.code, "Bo")
    peek.earn(bo.start_activity(activity), "hot-cold").answer("o")
    expect(ann.locator("#phrase")).to_have_text("____O _OO_")
    ann.keyboard.type("lo")
    expect(ann.locator("#answer")).to_have_value("hello")


def test_a_paused_play_comes_back_by_itself_with_the_answer_that_was_typed(device, server, room):
    activity = room.open("math-contest", number=1)
    ann = send(join(device(server), room.code, "Ann"), ".activity")
    ann.fill("#answer", "-3")
    activity.press("close")
    expect(ann.locator("#paused")).to_be_visible()
    activity.press("reopen")
    expect(ann.locator("#answer")).to_have_value("-3")
    ann.press("#answer", "Enter")
    expect(ann.locator("#score")).to_have_text("10")


def is_live_update(request):
    return request.resource_type == "fetch" and "/static/" not in request.url


def test_a_problem_tapped_as_the_game_closes_leads_back_when_it_reopens(device, server, room):
    activity = room.open("the-game", players="together")
    ann = send(join(device(server), room.code, "Ann"), ".activity")
    ann.route(
        "**",
        lambda route: route.abort() if is_live_update(route.request) else route.fallback(),
    )
    activity.press("close")
    ann.click("#problems [value=factors]")
    expect(ann.locator("#paused")).to_be_visible()
    ann.unroute("**")
    activity.press("reopen")
    expect(ann.locator("#problems")).to_be_visible()


def test_the_clock_counts_down_and_the_page_ends_the_play(device, server, room, database):
    room.open("math-contest", minutes=1)
    ann = send(join(device(server), room.code, "Ann"), ".activity")
    expect(ann.locator("#clock")).to_contain_text("0:5")
    with database.write() as connection:
        connection.execute(plays.update().values(deadline=time.time() + 3))
    ann.reload()
    expect(ann.locator("#outcome")).to_contain_text("Time is up")


def test_a_live_page_says_when_it_is_cut_off_and_then_catches_up(device, server, room):
    ann = join(device(server), room.code, "Ann")
    ann.context.set_offline(True)
    room.open("pi")
    expect(ann.locator(".offline")).to_be_visible()
    ann.context.set_offline(False)
    expect(ann.locator(".activity")).to_be_visible()
    expect(ann.locator(".offline")).to_have_count(0)
    expect(ann.locator("#pin")).to_be_visible()


def test_each_version_of_a_worksheet_prints_on_its_own_page(device, server, room):
    teacher = device(server)
    teacher.goto("/teacher/worksheets/math-contest/sheets?questions=20&versions=3")
    send(teacher, "#login", name="Teacher A", password=PASSWORD)
    for paper in ("Letter", "A4"):
        assert len(re.findall(rb"/Type /Page\b", teacher.pdf(format=paper))) == 3


def test_no_teachers_page_scrolls_sideways_on_a_phone(device, server, room):
    room.change(name="W" * 60)
    activity, student = room.open("rotations", title="W" * 60), Student(server.player().client)
    student.join(room.code, "W" * 60)
    student.start_activity(activity).answer(0, 0)
    page = device(server, **PHONE)
    page.goto("/teacher/login")
    send(page, "#login", name="Teacher A", password=PASSWORD)
    urls = [room.url + end for end in ("", "/join", "/gradebook", "/cards", "/activities/the-game")]
    urls += [activity.url + end for end in ("", "/projector", "/report")]
    for url in ["/teacher/", *urls, room.report_on("W" * 60).url, f"/join?code={room.code}"]:
        page.goto(url)
        assert page.evaluate("document.documentElement.scrollWidth") == 320, url


def test_class_work_is_announced_in_sight_and_spoils_no_grid(device, server, room):
    ann = join(device(server, **PHONE), room.code, "Ann")
    ann.goto("/matrices/?level=3")
    send(ann, "#start")
    for key in ("1", "Next", "2"):
        ann.tap(f'[data-key="{key}"]')
    room.open("pi")
    expect(ann.locator("#class-work")).to_be_in_viewport(timeout=15_000)
    ann.tap('[data-key="3"]')
    assert [box.input_value() for box in ann.locator("[name=cell]").all()][:3] == ["1", "23", ""]
