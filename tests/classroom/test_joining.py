import re

import pytest
import segno

from app.classroom.logic.people import members, names
from app.play import nicknames
from app.web.languages.catalogs import Language
from tests.support.classroom import Student, Teacher

pytestmark = pytest.mark.both_databases

ELSEWHERE = {"REMOTE_ADDR": "192.168.1.77"}


def wrong_pin(student):
    return f"{(int(student.pin) + 1) % 10_000:04}"


def test_a_code_has_six_characters_and_none_that_look_alike():
    codes = {names.new_code() for _ in range(500)}
    assert {len(code) for code in codes} == {6}
    assert not set("".join(codes)) & set("0O1IL2Z5S6G8BUV")


@pytest.mark.parametrize("spelling", [" {} {}", "{}-{}", "{}\u00a0{}\u200b"])
def test_the_code_works_in_lower_case_and_with_spaces(room, newcomer, spelling):
    typed = spelling.format(room.code[:3], room.code[3:]).lower()
    assert newcomer().join(typed, "Ann").text("h1") == "Period 3"


@pytest.mark.parametrize(("code", "words"), [("ABC", "six letters"), ("OOOOOO", "No class")])
def test_a_wrong_code_stays_in_its_field(newcomer, code, words):
    page = newcomer().join(code, "Ann")
    assert (page.status, page.attribute("#code", "value")) == (422, code)
    assert words in page.text("#error")


def test_code_name_and_pin_can_come_in_one_step(room, join, newcomer):
    other = newcomer()
    form = other.open("/join").fields("#join") | {
        "code": room.code,
        "name": "ann",
        "pin": join("Ann").pin,
    }
    assert other.client.post("/join", data=form).location == "/class"


def test_the_pin_is_shown_once(room, newcomer):
    ann = newcomer()
    assert re.fullmatch(r"\d{4}", ann.join(room.code, "Ann").text("#pin"))
    assert ann.open("/class").text("#pin") is None
    assert newcomer().join(room.code, "Ann", ann.pin).text("#pin") is None
    assert room.edit("Ann").text("#student-pin") == ann.pin


def test_a_second_sam_takes_over_nothing(room, join, newcomer, peek):
    activity = room.open("factors")
    game = peek.answer(join("Sam").start_activity(activity), "+")
    second = newcomer()
    asked = second.join(room.code, " SAM ")
    assert (asked.text("#namesake label"), second.name) == ("Add an initial to your name", None)
    second.submit(asked, "#namesake", name="Sam B")
    assert (second.name, second.open(game.url).status) == ("Sam B", 404)
    assert activity.marks() == {"Sam": "20", "Sam B": ""}


def test_a_tap_and_a_pin_bring_the_work_to_another_device(room, join, newcomer, peek):
    activity, ann, other = room.open("factors"), join("Ann"), newcomer()
    game = peek.answer(ann.start_activity(activity), "+")
    asked = other.submit(other.open(f"/join?code={room.code}"), "#pick", name="Ann")
    other.submit(asked, "#join", pin=ann.pin)
    again = other.start_activity(activity)
    assert (again.url, again.prompt, again.score) == (game.url, game.prompt, "10")


def test_five_wrong_pins_lock_that_student_alone(clock, room, join, newcomer):
    ann, bo = join("Ann"), join("Bo")
    tries = [
        newcomer().join(room.code, "Ann", pin).status for pin in [wrong_pin(ann)] * 5 + [ann.pin]
    ]
    assert tries == [422] * 5 + [429]
    assert newcomer().join(room.code, "Bo", bo.pin).url == "/class"
    clock(minutes=5, seconds=1)
    assert newcomer().join(room.code, "Ann", ann.pin).url == "/class"


def test_a_new_pin_signs_the_student_out_and_lifts_a_lock(teacher, room, join, newcomer):
    ann = join("Ann")
    for _ in range(5):
        newcomer().join(room.code, "Ann", wrong_pin(ann))
    pin = teacher.confirm(room.edit("Ann"), "#new-pin").text("#student-pin")
    assert (ann.name, pin == ann.pin) == (None, False)
    assert ann.join(room.code, "Ann", pin).url == "/class"


@pytest.mark.parametrize("naming", ["typed", "nicknames"])
def test_a_join_whose_answer_was_lost_can_be_sent_again(app, room, newcomer, naming):
    room.change(naming=naming)
    ann, cookie = newcomer(), app.config["SESSION_COOKIE_NAME"]
    form = ann.open(f"/join?code={room.code}")
    before = ann.client.get_cookie(cookie).value
    ann.client.post("/join", data=form.fields("#join") | {"name": "Ann"})
    ann.client.set_cookie(cookie, before)
    assert ann.submit(form, "#join", name="Ann").text("#pin")
    assert ann.submit(form, "#join", name="Ann" * (naming == "typed")).url == "/class"
    assert len(room.names) == 1


def test_a_join_form_with_a_stale_token_comes_back_filled_in(room, newcomer):
    ann = newcomer()
    page = ann.submit(ann.open(f"/join?code={room.code}"), "#join", name="Ann", csrf_token="stale")
    assert (page.status, room.names) == (400, [])
    assert ann.submit(page, "#join").text("#student") == "Ann"


def test_a_browser_that_refuses_cookies_is_told_so(app, room):
    assert (
        Student(app.test_client(use_cookies=False)).join(room.code, "Ann").text("h1")
        == "Recess needs cookies"
    )


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Zoe\u0308 \t Müller ", "Zoë Müller"),
        ("\u202eAl\x00\u200b", "Al"),
        ("李小龙", "李小龙"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("x" * 60, "x" * 60),
    ],
)
def test_a_name_may_be_in_any_script(room, join, typed, shown):
    assert (join(typed).name, room.names) == (shown, [shown])


@pytest.mark.parametrize("other", ["zoë o'neil", "ZOE\u0308  O’NEIL", "Ｚoë O'Neil\u200d"])
def test_another_spelling_is_the_same_name(room, join, newcomer, other):
    join("Zoë O'Neil")
    assert newcomer().join(room.code, other).text("#join h2") == "Are you Zoë O'Neil?"


@pytest.mark.parametrize(
    "typed", ["", " \u200b\u3164", "x" * 61, "a" + "\u0301" * 100_000], ids=len
)
def test_an_empty_or_long_name_is_refused(room, newcomer, typed):
    page = newcomer().join(room.code, typed)
    assert (page.status, room.names) == (422, [])
    assert page.text("#error") in {
        "Type a name.",
        "That is too long. A name can have up to 60 characters.",
    }


def test_nicknames_replace_whatever_is_typed(room, join, newcomer):
    room.change(naming="nicknames")
    ann = join("My real name")
    assert room.names == [ann.name]
    assert ann.name in nicknames.nicknames_in(Language("en"))
    assert newcomer().join(room.code, ann.name, ann.pin).text("#student") == ann.name


def test_a_roster_admits_its_names_once_and_no_others(room, newcomer):
    room.add("Ann", "Bo")
    assert "not on the class list" in newcomer().join(room.code, "Cy").text("#error")
    assert newcomer().join(room.code, "Ann").text("#pin")
    assert newcomer().join(room.code, "Ann").text("#taken")


def test_a_locked_class_takes_only_those_with_a_pin(teacher, room, newcomer):
    room.add("Ann", only_these=[])
    room.change(locked="on")
    assert "closed to new students" in newcomer().join(room.code, "Bo").text("#error")
    assert newcomer().join(room.code, "Ann").text("#taken")
    pin = teacher.follow(room.page, "#cards").text(".pin")
    assert newcomer().join(room.code, "Ann", pin).url == "/class"


def test_a_full_class_says_so(room, join, newcomer, monkeypatch):
    monkeypatch.setattr(members, "MAX_STUDENTS", 1)
    join("Ann")
    assert "up to 1 students" in newcomer().join(room.code, "Bo").text("#error")


def test_a_new_code_stops_the_old_one_and_signs_nobody_out(teacher, room, join, newcomer):
    ann = join("Ann")
    code = teacher.confirm(teacher.follow(room.page, "#settings"), "#change-code").text(
        "#join-code"
    )
    assert [newcomer().join(each, "Bo").status for each in (room.code, code)] == [422, 200]
    assert ann.name == "Ann"


@pytest.mark.parametrize("url", ["/", "/class", "/wordle/", "/pi/solve", "/nowhere"])
def test_every_page_says_who_is_signed_in(join, url):
    assert join("Ann").open(url).text("#not-you") == "Playing as Ann Not you?"


def test_not_you_hands_the_device_on_and_keeps_everyones_games_apart(room, newcomer):
    device = newcomer()
    visitors = device.start("wordle")
    device.join(room.code, "Ann")
    anns = device.start("wordle")
    assert device.open(visitors.url).status == 404
    page = device.confirm(anns.page, "#not-you")
    assert (page.texts("#pick button"), page.text("#student")) == (["Ann"], None)
    assert [device.open(each.url).status for each in (visitors, anns)] == [200, 404]
    assert device.submit(page, "#pick", name="Ann").text("#taken")


def test_end_lesson_signs_out_that_class_alone(teacher, room, join):
    ann, bo = join("Ann"), join("Bo", teacher.new_class("Period 5"))
    game = ann.start_activity(room.open("hot-cold"))
    teacher.confirm(room.page, "#end-lesson")
    assert (ann.open("/class").url, bo.name) == ("/join", "Bo")
    assert game.answer(50).text("h1") == "You are signed out"
    ann.join(room.code, "Ann", ann.pin)
    assert game.reload().turn == 1


def test_nobody_signs_in_again_after_a_restart(teacher, join, make_app):
    ann = join("Ann")
    ann.client.application = teacher.client.application = make_app()
    assert (ann.name, teacher.open("/teacher/").text("#teacher")) == ("Ann", "Teacher A")


def test_the_join_page_shows_the_network_address_its_qr_code_and_arrivals(app, teacher, room, join):
    app.config["NETWORK_URL"] = "http://192.168.1.20:8000"
    room.add("Ann", "Bo")
    join("Bo")
    page = teacher.follow(room.page, "#project")
    assert page.text("#join-address") == "http://192.168.1.20:8000/join"
    assert (page.text("#join-code"), page.texts("#arrived li")) == (room.code, ["Bo"])
    drawn = segno.make_qr(f"http://192.168.1.20:8000/join?code={room.code}").svg_inline(border=3)
    assert page.attribute("#qr-code .qrline", "d") in drawn


def test_the_hints_stay_until_another_device_has_connected(teacher, room, join, newcomer):
    join("On the laptop")
    hints = teacher.follow(room.page, "#project").text("#hints")
    assert all(words in hints for words in ("same network", "firewall", "Client isolation"))
    newcomer().client.get(f"/join?code={room.code}", environ_base=ELSEWHERE)
    assert teacher.follow(room.page, "#project").text("#hints") is None


@pytest.mark.slow
def test_behind_an_https_proxy_links_are_public_and_the_cookie_is_secure(make_app):
    app = make_app(PUBLIC_URL="https://recess.test/")
    teacher = Teacher.add(app.test_client(), app.extensions["database"])
    assert teacher.new_class().page.text("#join-address") == "https://recess.test/join"
    assert teacher.client.get_cookie(app.config["SESSION_COOKIE_NAME"]).secure


def test_a_pin_card_has_the_name_code_and_pin_but_no_address(teacher, room, join):
    pin = join("Ann").pin
    card = teacher.follow(room.page, "#cards").texts(".pin-cards :is(small, b, dd)")
    assert card == ["Recess · Period 3", "Ann", room.code, pin]


def test_a_lost_pin_can_be_shown_until_the_first_activity_starts(room, join):
    activity, ann = room.open("pi"), join("Ann")
    page = ann.open("/class")
    assert (page.text("#pin"), ann.follow(page, "#show-pin").text("#own-pin")) == (None, ann.pin)
    ann.start_activity(activity)
    assert ann.open("/class").text("#show-pin") is None
    assert ann.follow(page, "#show-pin").text("#own-pin") is None


def test_what_signs_students_out_or_spoils_their_cards_asks_first(teacher, room, join):
    ann = join("Ann")
    questions = [
        teacher.submit(teacher.follow(room.page, "#settings"), "#change-code"),
        teacher.submit(room.edit("Ann"), "#new-pin"),
        teacher.submit(room.page, "#end-lesson"),
        ann.submit(ann.open("/class"), "#not-you"),
    ]
    assert all(page.text("#confirm") for page in questions)
    assert all("card" in page.text("main") for page in questions[:2])
    assert (ann.name, room.page.text("#join-code")) == ("Ann", room.code)


def test_names_are_in_alphabetical_order_whatever_their_accents(teacher, room):
    names = [
        "ava",
        "Émile",
        "Eve",
        "Łucja",
        "Luke",
        "Olga",
        "Óscar",
        "Øystein",
        "Pod 2",
        "Pod 10",
        "Zoë",
    ]
    room.add(*reversed(names))
    assert room.names == names
    assert [row[0] for row in room.marks()[1:]] == names
    for name in ("Period 10", "Éire"):
        teacher.new_class(name)
    assert teacher.open("/teacher/").texts(".tiles bdi") == ["Éire", "Period 3", "Period 10"]
