"""Signing out, how long a sign-in lasts, and the limits on guessing."""

import pytest
from werkzeug.security import generate_password_hash

from app.classroom.logic.people import accounts, members
from app.classroom.logic.people.accounts import HASH_METHOD
from app.classroom.pages.joining import WRONG_CODES
from app.store.queries.sign_ins import MAX_SIGN_INS
from tests.support.classroom import PASSWORD, Teacher

pytestmark = pytest.mark.both_databases


@pytest.fixture
def copy_of(app):
    """Another browser, with a copy of this one's cookie."""

    def copy(person):
        name, client = app.config["SESSION_COOKIE_NAME"], app.test_client()
        client.set_cookie(name, person.client.get_cookie(name).value)
        return type(person)(client)

    return copy


def is_in(teacher):
    return teacher.open("/teacher/").url == "/teacher/"


def sign_out(teacher):
    teacher.submit(teacher.open("/teacher/"), "#logout")


def leave(student):
    student.confirm(student.open("/class"), "#not-you")


def test_signing_out_ends_a_copy_of_the_cookie_and_no_other_browser(app, teacher, copy_of):
    copy, at_home = copy_of(teacher), Teacher(app.test_client())
    at_home.sign_in("Teacher A", PASSWORD)
    assert is_in(copy)
    sign_out(teacher)
    assert [is_in(each) for each in (teacher, copy, at_home)] == [False, False, True]


def test_so_does_a_students(room, join, newcomer, copy_of):
    ann, tablet = join("Ann"), newcomer()
    tablet.join(room.code, "Ann", ann.pin)
    copy = copy_of(ann)
    assert copy.name == "Ann"
    leave(ann)
    assert [each.name for each in (ann, copy, tablet)] == [None, None, "Ann"]


def test_a_teachers_sign_in_lasts_thirty_days_and_a_students_longer(teacher, join, clock):
    ann = join("Ann")
    clock(days=29, hours=23)
    assert is_in(teacher)
    clock(hours=2)
    assert (is_in(teacher), ann.name) == (False, "Ann")


def test_a_cookie_that_names_no_stored_sign_in_is_signed_out_and_can_sign_in_again(
    teacher, room, join
):
    ann = join("Ann")
    url = ann.start("pi").url
    for role, person in {"student": ann, "teacher": teacher}.items():
        with person.client.session_transaction() as session:
            session[role] = session[role][:2]
    assert (ann.open(url).text("h1"), is_in(teacher)) == ("You are signed out", False)
    ann.join(room.code, "Ann", ann.pin)
    teacher.sign_in("Teacher A", PASSWORD)
    assert (ann.open(url).status, is_in(teacher)) == (200, True)


@pytest.mark.slow
def test_an_account_keeps_only_its_latest_sign_ins(room, join, newcomer):
    devices = [join("Ann"), *(newcomer() for _ in range(MAX_SIGN_INS))]
    for each in devices[1:]:
        each.join(room.code, "Ann", devices[0].pin)
    assert [each.name for each in devices[:2]] == [None, "Ann"]


def test_wrong_passwords_elsewhere_do_not_lock_a_teacher_out_of_their_own_browser(app, teacher):
    sign_out(teacher)
    student = Teacher(app.test_client())
    assert [student.sign_in("Teacher A", "guess").status for _ in range(6)] == [422] * 5 + [429]
    assert teacher.sign_in("Teacher A", PASSWORD).url == "/teacher/"
    assert student.sign_in("Teacher A", PASSWORD).status == 429
    sign_out(teacher)
    assert [teacher.sign_in("Teacher A", "guess").status for _ in range(6)] == [422] * 5 + [429]


def test_a_browser_that_knows_one_teacher_gets_no_more_guesses_at_another(app, teacher, database):
    colleague, student = Teacher.add(app.test_client(), database, "B"), Teacher(app.test_client())
    for _ in range(5):
        student.sign_in("Teacher A", "guess")
    assert colleague.sign_in("Teacher A", PASSWORD).status == 429


def test_outside_the_tests_a_password_is_hashed_at_werkzeugs_own_strength(monkeypatch):
    monkeypatch.setattr(accounts, "HASH_METHOD", HASH_METHOD)
    method = accounts.hashed(PASSWORD).partition("$")[0]
    assert method == generate_password_hash("").partition("$")[0] == "scrypt:32768:8:1"


def test_wrong_class_codes_are_limited_for_that_browser_alone(room, newcomer, join, clock):
    guesser, wrong = newcomer(), "BBBBBB" if room.code != "BBBBBB" else "CCCCCC"
    form = guesser.open("/join")
    statuses = {guesser.submit(form, "#join", code=wrong).status for _ in range(WRONG_CODES.limit)}
    refused = guesser.open(f"/join?code={room.code}")
    assert (statuses, refused.status) == ({422}, 429)
    assert refused.text("#error") == "That was 30 wrong codes. Wait 5 minutes, then try again."
    assert join("Ann").name == "Ann"
    clock(minutes=6)
    assert guesser.join(room.code, "Bo").url == "/class"


def test_guesses_with_no_cookie_are_limited_and_keep_no_real_browser_out(app, room, newcomer):
    guesser = app.test_client(use_cookies=False)
    for _ in range(WRONG_CODES.limit):
        guesser.get("/join?code=BBBBBB")
    assert guesser.get(f"/join?code={room.code}").status_code == 429
    ann = newcomer()
    page = ann.submit(ann.open(f"/join?code={room.code}"), "#join")
    assert ann.submit(page, "#join", name="Ann").url == "/class"


def test_new_names_are_limited_but_signing_in_with_a_pin_is_not(
    room, newcomer, join, clock, monkeypatch
):
    monkeypatch.setattr(members, "NEW_NAMES", members.NEW_NAMES._replace(limit=2))
    tablet, ann = newcomer(), join("Ann")
    for name in ("Bo", "Cy"):
        tablet.join(room.code, name)
        leave(tablet)
    refused = tablet.join(room.code, "Di")
    assert (refused.status, "2 new names in an hour" in refused.text("#error")) == (429, True)
    assert tablet.join(room.code, "Ann", ann.pin).url == "/class"
    leave(tablet)
    clock(minutes=61)
    assert (tablet.join(room.code, "Di").url, room.names) == ("/class", ["Ann", "Bo", "Cy", "Di"])
