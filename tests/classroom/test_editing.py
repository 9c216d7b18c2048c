"""Editing an activity or a unit changes only what was changed on the page."""

import pytest

from app.engine.catalog import CATALOG
from app.store import tables
from app.store.queries import activities
from tests.support.live import Host
from tests.support.samples import first_quick

pytestmark = pytest.mark.both_databases

FRIDAY, TUESDAY, SUNDAY = "2027-03-05T16:00", "2027-03-02T16:00", "2027-03-07T16:00"


def saved(activity, name):
    return activity.teacher.open(f"{activity.url}/edit").fields("#edit-activity").get(name)


def edit_unit(unit, **changes):
    return unit.teacher.submit(unit.teacher.open(f"{unit.url}/edit"), "#edit-unit", **changes)


def titles(student):
    return student.open("/class").texts(".activity h2, .activity h3")


@pytest.fixture
def unit(clock, room):
    return room.set_unit("own", item=["factors", "pi", "knight"], due_at=FRIDAY)


@pytest.mark.parametrize("place", first_quick(1, [0, 2]))
def test_a_units_new_title_leaves_its_items_their_own_times_and_students(room, unit, join, place):
    join("Ann"), join("Bo")
    own, ann = unit.items[place], room.id_of("Ann")
    own.edit(due_at=TUESDAY, closes_at=SUNDAY, audience="chosen", chosen=[ann])
    assert edit_unit(unit, title="Week 2").text("h1") == "Week 2"
    fields = ("due_at", "closes_at", "chosen")
    assert [saved(own, name) for name in fields] == [[TUESDAY], [SUNDAY], [ann]]
    assert [saved(unit.items[1], name) for name in fields] == [[FRIDAY], [""], None]


def test_a_units_new_time_goes_to_the_items_that_had_the_old_one(teacher, unit):
    unit.items[0].edit(due_at=TUESDAY)
    assert teacher.open(f"{unit.url}/edit").texts("#items small") == ["Due Tue, Mar 2, 4:00 PM"]
    edit_unit(unit, due_at=SUNDAY)
    assert [saved(each, "due_at") for each in unit.items] == [[TUESDAY], [SUNDAY], [SUNDAY]]


def test_a_units_time_that_clashes_with_an_items_own_names_it_and_saves_nothing(room, clock):
    unit = room.set_unit("own", item=["pi", "knight", "factors"], opens_at=TUESDAY)
    unit.items[2].edit(opens_at=SUNDAY)
    page = edit_unit(unit, title="New", closes_at=FRIDAY)
    assert page.text("#error") == "For “Factors”: This must be after it opens."
    assert (unit.page.text("h1"), saved(unit.items[0], "closes_at")) == ("Unit", [""])


def test_a_student_who_is_added_to_a_unit_gets_an_item_that_another_had_started(room, unit, join):
    ann, _, cy = map(join, ("Ann", "Bo", "Cy"))
    ann.start_activity(unit.items[0])
    edit_unit(unit, audience="chosen", chosen=[room.id_of("Bo")])
    edit_unit(unit, chosen=[room.id_of("Bo"), room.id_of("Cy")])
    assert (len(titles(ann)), len(titles(cy))) == (1, 3)


def test_a_units_stale_page_undoes_nothing(teacher, unit):
    stale = teacher.open(f"{unit.url}/edit")
    edit_unit(unit, title="Week 2", due_at=TUESDAY)
    assert teacher.submit(stale, "#edit-unit", closes_at=SUNDAY).text("h1") == "Week 2"
    assert [saved(unit.items[1], name) for name in ("due_at", "closes_at")] == [[TUESDAY], [SUNDAY]]


def test_an_activitys_stale_page_undoes_nothing(clock, teacher, room):
    activity = room.open("factors")
    stale = teacher.follow(activity.board, "#edit")
    activity.edit(due_at=FRIDAY, rounds="9", title="Quiz")
    teacher.submit(activity.report, "#counted")
    teacher.submit(stale, "#edit-activity", minutes="7")
    names = ("due_at", "rounds", "title", "not_counted", "minutes")
    assert [saved(activity, name) for name in names] == [[FRIDAY], ["9"], ["Quiz"], ["on"], ["7"]]


def test_students_who_are_chosen_on_two_pages_are_all_kept(teacher, room, join):
    students = [join(name) for name in ("Ann", "Bo", "Cy", "Di")]
    ann, bo, cy, di = map(room.id_of, ("Ann", "Bo", "Cy", "Di"))
    activity = room.open("factors", audience="chosen", chosen=[ann, di])
    stale = teacher.follow(activity.board, "#edit")
    activity.edit(chosen=[ann, bo])
    teacher.submit(stale, "#edit-activity", chosen=[ann, cy, di])
    assert [bool(titles(each)) for each in students] == [True, True, True, False]


def test_a_page_from_before_it_opened_can_still_change_the_title(clock, teacher, room, join):
    activity = room.plan("factors", opens_at="2027-03-01T10:00", closes_at="2027-03-01T11:00")
    stale = teacher.open(f"{activity.url}/edit")
    clock(hours=3)
    assert teacher.submit(stale, "#edit-activity", title="Quiz").text("#done") == "Saved."
    assert activity.report.text("h1") == "Quiz"


def test_a_new_opening_time_for_what_has_opened_meanwhile_is_not_called_saved(clock, teacher, room):
    activity = room.plan("factors", opens_at="2027-03-01T10:00")
    stale = teacher.open(f"{activity.url}/edit")
    clock(hours=2)
    refused = teacher.submit(stale, "#edit-activity", opens_at=FRIDAY, title="Quiz")
    assert (refused.status, refused.text("#done")) == (422, None)
    assert teacher.submit(refused, "#edit-activity").text(".assigned h3") == "Quiz"


def test_a_new_title_keeps_a_live_rounds_lobby(teacher, room, join):
    host = Host(room, "factors")
    tab = join("Ann").start_activity(host.activity)
    teacher.submit(teacher.open(f"{host.activity.url}/edit"), "#edit-activity", title="Quiz")
    assert "Ann" in teacher.open(host.url).text("main")
    assert tab.reload().page.attribute("#phase", "data-phase") == "lobby"


def test_a_student_whom_the_teacher_has_marked_keeps_their_place(room, join):
    join("Ann"), join("Bo")
    room.change_mark(activity := room.open("factors"), "Ann", mark="90")
    activity.edit(audience="chosen", chosen=[room.id_of("Bo")])
    assert activity.marks() == {"Ann": "90", "Bo": ""}


@pytest.mark.parametrize(
    "slug", first_quick(2, ["wordle", "the-game", "facts", "practice", "math-contest", "pi-code"])
)
def test_saving_an_untouched_form_changes_nothing(database, teacher, room, slug):
    activity = room.open(slug, **({} if CATALOG[slug].recalls else {"deal": "same"}))

    def stored():
        with database.read() as connection:
            return activities.get(connection, activity.id)

    before = stored()
    assert activity.edit().text("#done") == "Saved."
    assert stored() == before


def test_a_later_closing_time_for_what_has_closed_meanwhile_says_to_reopen(clock, teacher, room):
    stale = teacher.follow(room.open("factors", closes_at=TUESDAY).board, "#edit")
    clock(days=2)
    assert "press Reopen" in teacher.submit(stale, "#edit-activity", closes_at=FRIDAY).text("#done")


def test_an_items_own_terms_are_not_taken_for_a_small_units(clock, teacher, room, join):
    join("Ann"), join("Bo")
    unit = room.set_unit("own", item=["factors", "pi"], due_at=FRIDAY)
    unit.items[0].edit(due_at=TUESDAY, audience="chosen", chosen=[room.id_of("Bo")])
    shown = teacher.open(f"{unit.url}/edit").fields("#edit-unit")
    assert (shown["due_at"], shown["audience"]) == ([FRIDAY], ["everyone"])
    edit_unit(unit, due_at=SUNDAY)
    assert [saved(each, "due_at") for each in unit.items] == [[TUESDAY], [SUNDAY]]


@pytest.mark.slow
@pytest.mark.parametrize("second", [TUESDAY, "2027-03-03T16:00"])
def test_items_keep_their_own_times_however_many_they_are(unit, second):
    unit.items[0].edit(due_at=TUESDAY), unit.items[1].edit(due_at=second)
    edit_unit(unit, due_at=SUNDAY)
    assert [saved(each, "due_at") for each in unit.items] == [[TUESDAY], [second], [SUNDAY]]


def test_an_item_that_is_given_the_units_time_follows_it_again(unit):
    unit.items[0].edit(due_at=TUESDAY), unit.items[0].edit(due_at=FRIDAY)
    edit_unit(unit, due_at=SUNDAY)
    assert saved(unit.items[0], "due_at") == [SUNDAY]


def test_an_older_unit_whose_items_disagree_overwrites_neither(clock, database, teacher, room):
    unit = room.set_unit("own", item=["factors", "pi"], due_at=FRIDAY)
    unit.items[0].edit(due_at=TUESDAY)
    with database.write() as connection:  # as the upgrade leaves it
        connection.execute(tables.activities.update().values(own_terms=""))
    assert len(teacher.open(f"{unit.url}/edit").texts("#items small")) == 2
    assert "Every item has its own" in edit_unit(unit, due_at=SUNDAY).text("#error")
    assert edit_unit(unit, closes_at=SUNDAY).text("#done") == "Saved."
    assert [saved(each, "due_at") for each in unit.items] == [[TUESDAY], [FRIDAY]]


def test_a_closing_time_before_the_last_waiting_item_opens_names_it(clock, unit):
    unit.press("close")
    unit.items[2].edit(opens_at="2027-03-04T09:00")
    unit.items[0].press("reopen"), unit.items[1].press("reopen")
    page = edit_unit(unit, closes_at=TUESDAY, due_at=TUESDAY)
    assert page.text("#error").startswith("For “Knight")
