import pytest

from app.engine.catalog import CATALOG
from tests.support.classroom import Unit, grid
from tests.support.english import english
from tests.support.samples import first_quick

pytestmark = pytest.mark.both_databases

THIRD = "temperature factors rotations odds-evens first-digits hot-cold sublists wordle word-count"
WORKSHEETS = {
    "worksheet-1": ["math-contest"],
    "worksheet-2": ["quadratics", "matrices", "higher-lower", "pi", "bishop", "knight"],
    "worksheet-3": THIRD.split(),
}


def checklist(student):
    return [each["data-game"] for each in student.open("/class").select(".unit .activity")]


@pytest.mark.parametrize(("kind", "suffix"), [("games", ""), ("programming", "-code")])
@pytest.mark.parametrize("name", first_quick(1, WORKSHEETS))
def test_a_worksheet_reaches_students_in_its_order(room, join, name, kind, suffix):
    ann, unit = join("Ann"), room.set_unit(name, kind)
    slugs = [slug + suffix for slug in WORKSHEETS[name]]
    assert checklist(ann) == slugs
    titles = english([CATALOG[slug].title for slug in slugs])
    assert room.gradebook.texts("#marks thead a") == titles
    items = ann.open("/class").select(".activity")
    bonus = [each["data-game"] for each in items if each.select("h3 small")]
    assert bonus == [slug for slug in slugs if slug.startswith("knight")]
    assert ann.start_activity(unit.items[-1]).url.startswith(f"/{slugs[-1]}/")


def test_the_checklist_and_the_grid_follow_the_work(room, join, peek):
    ann, unit = join("Ann"), room.set_unit("own", item=["factors", "pi", "knight"], bonus=["3"])
    peek.answer(ann.start_activity(unit.items[0]), "++++-")
    ann.start_activity(unit.items[1])
    page = ann.open("/class")
    assert [box["aria-label"] for box in page.select(".box")] == ["Done", "To do", "To do"]
    assert page.text(".unit h2") == "Unit 1 of 2 done"
    assert grid(unit.page) == {"Ann": ["80", "…", "", "1 of 2"]}


def test_sending_the_form_twice_sets_it_once(teacher, room, join):
    form = teacher.submit(room.page, "#new-unit", unit="worksheet-1")
    assert len({teacher.submit(form, "#new-unit").url for _ in range(2)}) == 1
    assert checklist(join("Ann")) == ["math-contest"]


def test_it_is_set_and_repeated_for_several_classes(teacher, room, join, peek):
    other = teacher.stored_class("Period 4")
    ann, bo = join("Ann"), join("Bo", other)
    unit = room.set_unit("own", item=["factors", "pi"], also=[other.id])
    peek.answer(ann.start_activity(unit.items[0]), "+++++")
    again = teacher.submit(teacher.submit(unit.page, "#repeat"), "#confirm", also=[other.id]).url
    assert checklist(ann) == checklist(bo) == ["factors", "pi"]
    assert grid(Unit(teacher, again).page) == {"Ann": ["", "", "0 of 2"]}
    assert grid(unit.page) == {"Ann": ["100", "0 missing", "1 of 2"]}
    assert grid(other.gradebook) == {"Bo": ["0 missing", "0 missing", "", "", "0"]}


def test_it_is_closed_reopened_edited_and_deleted_as_one(clock, teacher, room, join):
    ann, unit = join("Ann"), room.set_unit("worksheet-2")
    unit.press("close")
    assert checklist(ann) == []
    unit.press("reopen")
    assert checklist(ann) == WORKSHEETS["worksheet-2"]
    form = teacher.follow(unit.page, "#edit")
    teacher.submit(form, "#edit-unit", title="Homework", due_at="2027-03-05T09:00")
    assert ann.open("/class").text(".unit h2 bdi") == "Homework"
    assert ann.open("/class").text(".due").startswith("Due Fri")
    room.confirm(teacher.follow(form, "#delete"))
    assert (checklist(ann), room.marks()[0]) == ([], ["Student", "Average"])


def test_work_that_was_finished_in_time_is_not_made_late_by_a_worse_try(clock, room, join, peek):
    unit = room.set_unit("own", item=["factors"], attempts="many", due_at="2027-03-02T09:00")
    ann = join("Ann")
    peek.answer(ann.start_activity(unit.items[0]), "++++-")
    clock(days=2)
    peek.answer(ann.start_activity(unit.items[0]), "+----")
    assert grid(unit.page)["Ann"][0] == "80"
    peek.answer(ann.start_activity(unit.items[0]), "+++++")
    assert grid(unit.page)["Ann"][0] == "100 late"


@pytest.mark.parametrize("items", [[""], ["nothing"], ["pi"] * 16])
def test_too_few_or_too_many_items_are_refused(teacher, room, items):
    form = teacher.submit(room.page, "#new-unit", unit="own")
    assert teacher.submit(form, "#new-unit", item=items).text("#error") == (
        "Choose from 1 to 15 items."
    )


def test_the_gradebook_and_downloads_name_a_columns_unit(room):
    for title in ("Week 1", "Week 2"):
        room.set_unit("own", item=["factors"], title=title)
    titles = ["Week 1: Factors", "Week 2: Factors"]
    assert [each.partition(" (")[0] for each in room.marks()[0][1:-1]] == titles
    assert room.gradebook.texts("#marks thead .unit-name") == ["Week 1", "Week 2"]


def test_nothing_can_be_opened_for_an_archived_class(teacher, room):
    unit, activity = room.set_unit("own", item=["factors"]), room.open("pi")
    stale = [
        (unit.press("close"), f"#reopen-{unit.id}"),
        (activity.press("close"), f"#reopen-{activity.id}"),
        (activity.projector, "#reopen"),
        (activity.report, f"#repeat-{activity.id}"),
        (room.activity_form("pi"), "#new-activity"),
        (teacher.submit(room.page, "#new-unit", unit="worksheet-1"), "#new-unit"),
    ]
    room.confirm(teacher.open(f"{room.url}/archive"))
    assert [teacher.submit(page, form).status for page, form in stale] == [409] * len(stale)
    assert [each.split()[-1] for each in room.page.texts(".assigned p")] == ["Closed", "Closed"]
    for page in (unit.page, activity.report, activity.board, activity.projector):
        assert not page.select("form[id^=reopen], form[id^=repeat]")
