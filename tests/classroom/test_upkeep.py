"""Removing several students, unlocking PINs, releasing a name, and archiving a class."""

import pytest

from app.classroom.logic.people.throttle import MAX_FAILURES
from tests.support.classroom import grid
from tests.support.rows import every_row

pytestmark = pytest.mark.both_databases


def test_several_students_are_removed_with_all_that_was_decided(teacher, room, join, database):
    for name in ("Ann", "Bo", "Cy"):
        join(name)
    leaving = [room.id_of("Ann"), room.id_of("Cy")]
    activity = room.open("pi", audience="chosen", chosen=leaving)
    room.change_mark(activity, "Ann", mark="50", comment="A private word")
    room.confirm(
        teacher.submit(teacher.follow(room.page, "#remove-several"), "#remove", student=leaving)
    )
    assert room.names == ["Bo"]
    stored = str(every_row(database))
    assert [each for each in (*leaving, "A private word") if each in stored] == []


def test_every_locked_pin_is_unlocked_at_once(teacher, room, join, newcomer):
    pins = {name: join(name).pin for name in ("Ann", "Bo")}
    for name, pin in pins.items():
        for _ in range(MAX_FAILURES):
            newcomer().join(room.code, name, pin="0000" if pin != "0000" else "1111")
    assert newcomer().join(room.code, "Ann", pin=pins["Ann"]).status == 429
    assert teacher.submit(room.page, "#unlock").texts(".locked-out") == []
    assert {newcomer().join(room.code, name, pin).url for name, pin in pins.items()} == {"/class"}


def test_a_released_name_goes_to_the_next_child_and_the_work_to_the_last(teacher, room, join, peek):
    room.add("Ann", "Bo")
    really_bo = join("Ann")
    peek.answer(really_bo.start_activity(room.open("pi")), "+++++")
    form = teacher.submit(room.edit("Ann"), "#release")
    teacher.submit(form, "#confirm", work_to=room.id_of("Bo"))
    assert really_bo.open("/class").url == "/join"
    assert join("Ann").name == "Ann"
    assert grid(room.gradebook) == {"Ann": ["", ""], "Bo": ["100", "100"]}


def test_an_archived_class_is_out_of_the_way_closed_and_readable(
    clock, teacher, room, join, newcomer, peek
):
    ann, activity = join("Ann"), room.open("pi")
    peek.answer(ann.start_activity(activity), "+++++")
    room.plan("factors", opens_at="2027-03-02T09:00")
    room.confirm(teacher.follow(teacher.follow(room.page, "#settings"), "#archive"))
    clock(days=2)
    assert teacher.open("/teacher/").texts(f'a[href="{room.url}"]') == ["Period 3"]
    assert teacher.open("/teacher/").texts("#archived a") == ["Period 3"]
    assert ann.open("/class").url == "/join"
    assert newcomer().join(room.code, "Ann").text("#error")
    assert (activity.marks(), grid(room.gradebook)) == ({"Ann": "100"}, {"Ann": ["100", "100"]})
    teacher.submit(room.page, "#unarchive")
    assert newcomer().join(room.code, "Ann", ann.pin).url == "/class"
