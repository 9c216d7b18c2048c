"""Set times: their zone, the ones that are questioned, and each item's own."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from tests.support.classroom import Activity, grid

pytestmark = pytest.mark.both_databases


@pytest.fixture
def clock():
    with time_machine.travel(datetime(2027, 3, 1, 9, tzinfo=UTC)) as traveler:
        yield lambda **span: traveler.shift(timedelta(**span))


def move_to(person, zone):
    """Do what a page's script does in a browser that is in this zone."""
    person.client.set_cookie("time_zone", zone)


def titles(student):
    return student.open("/class").texts(".activity h2, .activity h3")


def test_times_are_taken_in_the_zone_of_the_teachers_browser(clock, teacher, room, join):
    ann = join("Ann")
    move_to(teacher, "America/New_York")
    room.plan("factors", opens_at="2027-03-01T20:00")
    clock(hours=15, minutes=59)
    assert titles(ann) == []
    clock(minutes=2)  # 1:01 on March 2 in UTC
    assert (titles(ann), room.marks()[0][1]) == (["Factors"], "Factors (2027-03-01)")


def test_the_zone_is_named_to_whoever_is_in_another(clock, teacher, room, join):
    ann = join("Ann")
    move_to(teacher, "America/New_York")
    board = room.ask_to_open("factors", due_at="2027-03-02T16:00")
    assert ann.open("/class").text(".due") == "Due Tue, Mar 2, 4:00 PM EST."
    move_to(ann, "America/Toronto")
    assert ann.open("/class").text(".due") == "Due Tue, Mar 2, 4:00 PM."
    move_to(teacher, "Europe/Paris")
    form = teacher.follow(board, "#edit")
    assert form.text(".time-zone") == "Times are in the Europe/Paris time zone."
    assert form.fields("#edit-activity")["due_at"] == ["2027-03-02T22:00"]


@pytest.mark.parametrize("zone", ["", "Mars/Olympus", "America", "../x"])
def test_without_a_known_zone_the_form_names_the_computers(clock, teacher, room, zone):
    move_to(teacher, zone)
    form = room.activity_form("factors")
    assert form.text(".time-zone").startswith("Times are in UTC, the time zone of the computer")


def test_an_hour_that_daylight_saving_skips_is_refused(clock, teacher, room):
    move_to(teacher, "America/New_York")
    page = room.ask_to_open("factors", closes_at="2027-03-14T02:30")
    assert (page.status, "the clocks go forward" in page.text("#error")) == (422, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("times", "message"),
    [
        ({"due_at": "2026-03-05T09:00"}, "That time has passed"),
        ({"due_at": "2027-03-05T09:00", "closes_at": "2027-03-04T09:00"}, "after it closes"),
    ],
)
def test_an_odd_due_time_is_questioned_and_can_be_kept(clock, teacher, room, times, message):
    page = room.ask_to_open("factors", **times)
    assert (page.status, room.page.texts(".assigned")) == (422, [])
    assert message in page.text("#error")
    board = teacher.submit(page, "#new-activity", keeps_due="on")
    assert "Mar 5, 9:00 AM" in board.text("#state")
    assert Activity(teacher, board.url).edit(title="Quiz").text("#done") == "Saved."


def test_students_and_the_teacher_see_an_items_own_due_time(clock, room, join):
    ann = join("Ann")
    unit = room.set_unit(
        "own",
        item=["factors", "pi", "knight"],
        due_at="2027-03-05T09:00",
        closes_at="2027-03-08T09:00",
    )
    unit.items[2].edit(due_at="2027-03-02T09:00")
    page, friday, tuesday = ann.open("/class"), "Due Fri, Mar 5, 9:00 AM", "Due Tue, Mar 2, 9:00 AM"
    assert page.texts(".activity .due") == [f"{friday}.", f"{friday}.", f"{tuesday}."]
    assert page.texts(".unit > .due") == ["It closes Mon, Mar 8, 9:00 AM."]
    assert unit.page.texts("thead .own-times") == [friday, friday, tuesday]


@pytest.fixture
def staggered(clock, room):
    """A unit whose first item is open, and whose second opens on Friday."""
    unit = room.set_unit("own", item=["factors", "knight"], opens_at="2027-03-01T10:00")
    unit.items[1].edit(opens_at="2027-03-05T09:00")
    clock(hours=2)
    return unit


def test_a_closed_unit_stays_closed_though_an_item_was_to_open_later(clock, room, join, staggered):
    ann = join("Ann")
    staggered.press("close")
    clock(days=5)
    assert titles(ann) == []
    assert (staggered.page.text("#state"), room.page.texts("#planned")) == ("Closed", [])


def test_reopening_a_unit_lets_a_later_item_wait_for_its_time(clock, join, staggered):
    ann = join("Ann")
    staggered.press("close"), staggered.press("reopen")
    assert titles(ann) == ["Factors"]
    clock(days=5)
    assert len(titles(ann)) == 2


def test_a_win_in_time_is_not_made_late_by_another(clock, room, join, peek):
    ann, activity = join("Ann"), room.open("hot-cold", attempts="many", due_at="2027-03-02T09:00")
    peek.answer(ann.start_activity(activity), "-+")
    clock(days=2)
    peek.answer(ann.start_activity(activity), "+")
    assert grid(room.gradebook)["Ann"][0] == "100"


def test_playing_on_after_the_due_time_is_late_only_if_it_raises_the_mark(clock, room, join, peek):
    activity = room.open("the-game", players="together", target=1, due_at="2027-03-02T09:00")
    ann, bo = (join(name).start_activity(activity) for name in ("Ann", "Bo"))
    peek.earn(ann, "factors")
    clock(days=2)
    peek.earn(ann.reload(), "hot-cold"), peek.earn(bo.reload(), "hot-cold")
    assert grid(room.gradebook) == {"Ann": ["100", ""], "Bo": ["100 late", ""]}


def test_a_new_opening_time_in_a_closed_unit_waits_for_the_unit(clock, join, staggered):
    ann = join("Ann")
    staggered.press("close")
    assert "reopen its unit" in staggered.items[1].edit(opens_at="2027-03-06T09:00").text("#done")
    clock(days=6)
    assert titles(ann) == []


@pytest.mark.parametrize(("days", "reopened"), [(2, 1), (5, 2)])
def test_an_item_past_its_own_closing_time_reopens_only_if_the_whole_unit_is(
    clock, room, join, days, reopened
):
    ann = join("Ann")
    unit = room.set_unit("own", item=["knight", "factors"], closes_at="2027-03-05T09:00")
    unit.items[0].edit(closes_at="2027-03-02T09:00")
    clock(days=days)
    if days == 2:
        unit.press("close")
    unit.press("reopen")
    assert (len(titles(ann)), titles(ann)[-1]) == (reopened, "Factors")


def test_excused_work_is_not_called_late(clock, room, join, peek):
    ann, activity = join("Ann"), room.open("factors", rounds=1, due_at="2027-03-02T09:00")
    clock(days=2)
    peek.answer(ann.start_activity(activity), "+")
    room.change_mark(activity, "Ann", is_excused="on")
    assert grid(room.gradebook)["Ann"][0] == "Excused (had earned 100)"
