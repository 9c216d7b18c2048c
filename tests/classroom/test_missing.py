"""Work that was set, is closed and is not excused shows as missing, and counts 0."""

import pytest

from app.classroom.heartbeat import Heartbeat
from app.store import tables
from tests.support.classroom import grid
from tests.support.live import Host

pytestmark = pytest.mark.both_databases


@pytest.fixture
def ann(clock, room, join, peek):
    """A student with a mark of 100 in a first activity."""
    student = join("Ann")
    peek.answer(student.start_activity(room.open("pi", rounds=1)), "+")
    clock(minutes=1)
    return student


def test_a_skipped_test_counts_0_on_every_page_once_it_is_closed(room, ann):
    test = room.open("factors")
    assert grid(room.gradebook) == {"Ann": ["100", "", "100"]}
    report = test.press("close")
    assert grid(room.gradebook) == {"Ann": ["100", "0 missing", "50"]}
    assert room.marks()[1] == ["Ann", "100", "0", "50", "missing"]
    assert (report.text("#blank-count"), test.marks()) == ("1", {"Ann": "0"})
    assert test.board.text(".seats li") == "Ann Missing"
    page = room.report_on("Ann")
    assert (page.text("#average"), page.text("#attempted")) == ("50", "1 of 2")
    assert page.text("#needs-help p") == "Average of 50 · 1 activity missing"
    assert ann.open("/class").text("#earlier") == "Factors Mar 1 · Missing 0"
    test.press("reopen")
    assert grid(room.gradebook) == {"Ann": ["100", "", "100"]}


def test_opening_it_and_answering_nothing_is_missing_too(clock, room, ann):
    ann.start_activity(room.open("factors", closes_at="2027-03-01T10:00"))
    clock(hours=2)
    assert grid(room.gradebook)["Ann"] == ["100", "0 missing", "50"]


@pytest.mark.parametrize(
    ("decided", "row"),
    [
        ({"is_excused": "on"}, ["100", "Excused", "100"]),
        ({"mark": "80"}, ["100", "80✎", "90"]),
        ({"comment": "See me."}, ["100", "0 missing", "50"]),
    ],
)
def test_the_teacher_has_the_last_word(room, ann, decided, row):
    (test := room.open("factors")).press("close")
    room.change_mark(test, "Ann", **decided)
    assert grid(room.gradebook)["Ann"] == row


def test_it_is_not_missing_for_a_student_who_joined_after_it_closed(clock, room):
    test = room.open("factors", closes_at="2027-03-01T10:00")
    stale = test.report
    clock(minutes=30)
    room.add("In time")
    clock(hours=1)
    room.add("Later")
    assert grid(room.gradebook) == {"In time": ["0 missing", "0"], "Later": ["", ""]}
    room.teacher.submit(stale, f"#close-{test.id}")
    assert grid(room.gradebook)["Later"] == ["", ""]


def test_it_is_missing_only_for_those_whom_it_was_set_for_when_it_closed(clock, room, join):
    join("Ann"), join("Bo")
    test = room.open("factors", audience="chosen", chosen=[room.id_of("Ann")])
    test.press("close")
    assert grid(room.gradebook) == {"Ann": ["0 missing", "0"], "Bo": ["Not set", ""]}
    clock(minutes=1)
    test.edit(audience="everyone")
    assert grid(room.gradebook)["Bo"] == ["", ""]
    test.press("reopen"), test.press("close")
    assert grid(room.gradebook)["Bo"] == ["0 missing", "0"]


def test_a_bonus_and_what_is_not_counted_are_never_missing(room, ann):
    room.open("factors", not_counted="on").press("close")
    room.set_unit("own", item=["knight", "bishop"], bonus=["1"]).press("close")
    assert grid(room.gradebook)["Ann"] == ["100", "", "", "0 missing", "50"]


def test_nobody_has_missed_what_opened_and_closed_while_recess_was_off(clock, database, room, ann):
    room.plan("factors", opens_at="2027-03-02T10:00", closes_at="2027-03-02T11:00")
    Heartbeat(database).beat()
    clock(days=2)
    Heartbeat(database).beat()
    assert grid(room.gradebook)["Ann"] == ["100", "", "100"]


def test_older_work_counts_only_once_the_teacher_has_seen_what_that_changes(
    database, teacher, room, ann
):
    test = room.open("factors")
    with database.write() as connection:  # as the upgrade leaves it
        connection.execute(tables.activities.update().values(counts_missing=False))
    test.press("close")
    assert grid(room.gradebook) == {"Ann": ["100", "", "100"]}
    preview = teacher.follow(room.gradebook, "#older-missing a")
    assert preview.texts("#changes tbody tr > *") == ["Ann", "1", "100", "50"]
    gradebook = room.confirm(preview)
    assert grid(gradebook) == {"Ann": ["100", "0 missing", "50"]}
    assert gradebook.text("#older-missing") is None


@pytest.mark.parametrize("by_hand", [True, False])
def test_nobody_has_missed_a_live_round_that_asked_nothing(clock, room, ann, by_hand):
    activity = Host(room, "factors", counted="on", closes_at="2027-03-01T10:00").activity
    if by_hand:
        activity.press("close")
    clock(hours=2)
    assert grid(room.gradebook)["Ann"] == ["100", "", "100"]


def test_a_live_round_that_asked_a_question_can_be_missed(room, ann, join):
    host = Host(room, "factors", counted="on")
    join("Bo").start_activity(host.activity)
    host.go_to("question")
    host.activity.press("close")
    assert grid(room.gradebook)["Ann"] == ["100", "0 missing", "50"]


def test_closing_says_who_is_now_missing_and_offers_to_leave_it_out(teacher, room, ann):
    report = (mistake := room.open("factors")).press("close")
    assert report.text(".missing b") == "Factors is missing for 1 student, and counts 0."
    assert teacher.follow(report, ".missing a").text("#earned") == "It is missing, and counts 0."
    assert teacher.submit(report, f"#uncount-{mistake.id}").text(".missing") is None
    assert grid(room.gradebook)["Ann"] == ["100", "", "100"]


def test_closing_a_unit_says_what_is_now_missing(room, ann):
    page = room.set_unit("own", item=["factors", "knight"]).press("close")
    assert page.text("#missing").startswith("Work is missing for 1 student")
    assert page.texts(".missing a") == ["Ann", "Ann"]


def test_a_make_up_for_another_is_not_missed_by_one_who_joined_after_it_closed(clock, room, ann):
    (test := room.open("factors")).press("close")
    clock(days=7)
    room.add("Cy")
    clock(minutes=1)
    test.press("reopen"), test.press("close")
    assert grid(room.gradebook) == {"Ann": ["100", "0 missing", "50"], "Cy": ["", "", ""]}


def test_closing_it_before_the_class_had_students_spares_nobody(clock, room):
    (test := room.open("factors")).press("close")
    clock(minutes=1)
    room.add("Cy")
    clock(minutes=1)
    test.press("reopen"), test.press("close")
    assert grid(room.gradebook) == {"Cy": ["0 missing", "0"]}
