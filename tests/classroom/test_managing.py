"""Renaming, merging and deleting."""

import pytest
from sqlalchemy import func, select

from app.store.tables import metadata
from tests.support.rows import every_row
from tests.support.sets import Set

pytestmark = pytest.mark.both_databases


def on_disk(database):
    """PostgreSQL's files are its own business, so there it is every row."""
    if not hasattr(database, "path"):
        return repr(every_row(database)).encode()
    return b"".join(path.read_bytes() for path in database.path.parent.iterdir())


def row_counts(database):
    """Leaves out the two tables that hold only hashes and numbers, and are cleared as they age."""
    with database.read() as connection:
        counts = {
            name: connection.scalar(select(func.count()).select_from(table))
            for name, table in metadata.tables.items()
            if name not in {"changes", "quotas"}
        }
    return {name: count for name, count in counts.items() if count}


def test_a_class_needs_a_name(teacher):
    page = teacher.submit(teacher.open("/teacher/"), "#new-class", name=" ")
    assert (page.status, page.text("#error"), page.texts("#classes li")) == (
        422,
        "Type a name.",
        [],
    )


def test_a_renamed_student_stays_signed_in_and_cannot_take_anothers_name(teacher, room, join):
    ann = join("ann")
    join("Bo")
    teacher.submit(room.edit("ann"), "#rename", name="Ann")
    page = teacher.submit(room.edit("Ann"), "#rename", name="BO")
    assert (page.status, page.attribute("#name", "value"), ann.name) == (422, "BO", "Ann")


def test_merging_keeps_all_the_work_under_one_name(room, join, peek):
    first, second = room.open("factors"), room.open("pi")
    sam, sammy = join("Sam"), join("Sammy")
    peek.answer(sam.start_activity(first), "+----")
    tabs = [peek.answer(sammy.start_activity(each), "+++--") for each in (first, second)]
    tabs += [each.start("wordle", mode="daily").answer("crane") for each in (sam, sammy)]
    room.merge("Sammy", into="Sam")
    assert room.marks()[1:] == [["Sam", "60", "60", "60"]]
    assert ([sam.open(tab.url).status for tab in tabs], sammy.name) == ([200] * 4, None)
    assert sam.open(tabs[-1].url).fields("#move")["turn"] == ["2"]


def test_a_merge_sent_twice_lands_on_the_same_page(room):
    room.enroll("Sam", "Sammy")
    asked = room.ask_to_merge("Sammy", into="Sam")
    first, second = room.confirm(asked), room.confirm(asked)
    assert (second.url, second.text("#done")) == (first.url, "The two are now one student.")


def test_a_student_who_was_removed_meanwhile_is_not_said_to_be_merged(room):
    room.enroll("Sam", "Sammy")
    asked = room.ask_to_merge("Sammy", into="Sam")
    room.remove("Sammy")
    assert [room.confirm(asked).status for _ in range(2)] == [404, 404]


def test_students_of_two_classes_cannot_be_merged(teacher, room, join):
    other = teacher.new_class("Period 5")
    join("Ann"), join("Bo"), join("Cy", other)
    stranger = other.report_on("Cy").url.split("/")[-1]
    assert teacher.submit(room.edit("Ann"), "#merge", into=stranger).status == 404


def test_removing_a_student_asks_first_and_then_leaves_no_trace(
    teacher, room, join, newcomer, database
):
    activity = room.open("math-contest")
    join("Bo").start_activity(activity).answer(1)
    before = row_counts(database)
    gone = join("Quetzalli")
    gone.start_activity(activity).answer(987654321987)
    gone.start("wordle")
    newcomer().join(room.code, "Quetzalli", f"{(int(gone.pin) + 1) % 10_000:04}")
    asked = teacher.follow(room.edit("Quetzalli"), "#delete")
    assert (gone.name, b"Quetzalli" in on_disk(database)) == ("Quetzalli", True)
    room.confirm(asked)
    assert (gone.name, row_counts(database)) == (None, before)
    traces = b"quetzalli", b"987654321987", asked.url.split("/")[-2].encode()
    assert not any(trace in on_disk(database).lower() for trace in traces)


def test_deleting_a_class_removes_all_of_it_and_no_other(teacher, room, join, database, peek):
    join("Bo", teacher.new_class("Period 5")).start("wordle")
    ann = join("Quetzalli")
    peek.earn(ann.start_activity(room.open("the-game", players="together")), "factors")
    room.confirm(teacher.follow(teacher.follow(room.page, "#settings"), "#delete"))
    left = dict.fromkeys(["teachers", "classes", "students", "players", "plays"], 1)
    assert row_counts(database) == left | {"sign_ins": 2}
    assert (room.page.status, ann.name, b"Quetzalli" in on_disk(database)) == (404, None, False)


def test_deleting_an_activity_removes_its_marks(teacher, room, join):
    activity = room.open("math-contest", number=1)
    tab = join("Ann").start_activity(activity).answer(-3)
    room.confirm(teacher.follow(activity.report, "#delete"))
    assert (room.marks(), tab.reload().page.status) == ([["Student", "Average"], ["Ann", ""]], 404)


def test_a_merge_gives_no_second_attempt(room, join, peek):
    activity, al = room.open("factors", rounds=1), join("Al")
    al.start_activity(activity)
    finished = peek.answer(join("Al B").start_activity(activity), "-")
    room.merge("Al B", into="Al")
    assert al.open("/class").text(".activity button") == "See how you did"
    assert al.start_activity(activity).url == finished.url


def test_the_form_for_a_class_sent_twice_makes_one(teacher):
    form = teacher.open("/teacher/")
    urls = [teacher.submit(form, "#new-class", name=name).url for name in "AAB"]
    assert urls[0] == urls[1] != urls[2]


DELETES = {
    "class": lambda room: f"{room.url}/delete",
    "student": lambda room: f"/teacher/students/{room.id_of('Ann')}/delete",
    "activity": lambda room: f"{room.open('pi').url}/delete",
    "unit": lambda room: f"{room.set_unit('worksheet-1').url}/delete",
    "set": lambda room: f"{Set.new(room.teacher).url}/delete",
}


@pytest.mark.parametrize("kind", DELETES)
def test_a_delete_sent_twice_lands_where_the_first_did(room, teacher, kind):
    room.enroll("Ann")
    question = teacher.open(DELETES[kind](room))
    first, second = room.confirm(question), room.confirm(question)
    assert (first.text("#done"), second.text("#done")) == ("Deleted.", "Deleted.")
    assert second.url == first.url
    assert teacher.open(question.url).status == 404


def test_a_class_that_is_made_again_by_its_old_form_can_be_deleted_again(teacher):
    form = teacher.open("/teacher/")
    for _ in range(2):
        made = teacher.submit(form, "#new-class", name="Period 9")
        teacher.submit(teacher.open(f"{made.url}/delete"), "#confirm")
        assert teacher.open(made.url).status == 404
