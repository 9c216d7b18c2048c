"""Repeat asks first, says who is playing, and moves the times along."""

import pytest

from tests.support.classroom import Activity, Unit

pytestmark = pytest.mark.both_databases


@pytest.fixture
def other(teacher):
    return teacher.stored_class("Period 5")


@pytest.fixture(params=["activity", "unit"])
def ask(request, clock, teacher, room, other):
    """Set something for two classes on Monday. On Tuesday, this presses its Repeat."""
    if request.param == "unit":
        unit = room.set_unit("own", item=["factors"], also=[other.id])
        clock(days=1)
        return lambda: teacher.submit(unit.page, "#repeat")
    activity = room.open("factors", also=[other.id])
    clock(days=1)
    return lambda: teacher.submit(activity.report, f"#repeat-{activity.id}")


def work(student):
    return [each["id"] for each in student.open("/class").select(".activity")]


def start(student):
    return student.start_activity(Activity(None, work(student)[0].removeprefix("activity-")))


def times(activity):
    fields = activity.teacher.open(f"{activity.url}/edit").fields("#edit-activity")
    return [fields.get(name, [""])[0][5:] for name in ("opens_at", "due_at", "closes_at")]


def test_it_names_who_is_playing_and_leaves_their_class_alone(teacher, other, join, peek, ask):
    ann, bo = join("Ann"), join("Bo", other)
    before, tab = work(ann), peek.answer(start(bo), "+")
    page = ask()
    assert (work(ann), tab.reload().text("#paused")) == (before, None)
    assert page.text(".playing").startswith("Playing now: Bo.")
    assert page.text(".missing").startswith("Not done: Ann.")
    teacher.submit(page, "#confirm")
    assert (len(work(ann)), work(ann) == before) == (1, False)
    assert peek.answer(tab, "+").score == "20"


def test_the_teacher_can_still_include_a_class_that_is_playing(teacher, other, join, ask):
    tab = start(join("Bo", other))
    teacher.submit(ask(), "#confirm", also=[other.id])
    assert (bool(tab.reload().text("#paused")), len(work(tab.player))) == (True, 1)


def test_it_asks_again_if_somebody_has_started_since_it_asked(teacher, other, join, ask):
    bo, page = join("Bo", other), ask()
    tab = start(bo)
    again = teacher.submit(page, "#confirm")
    assert (again.status, tab.reload().text("#paused")) == (422, None)
    assert again.text(".playing").startswith("Playing now: Bo.")


def test_a_double_tap_or_a_second_repeat_that_day_opens_nothing_more(teacher, room, other, ask):
    page = ask()
    done = [teacher.submit(each, "#confirm").text("#done") for each in (page, page)]
    done.append(teacher.submit(ask(), "#confirm").text("#done"))
    assert done == [None, *["You had set this already, so no second one was made."] * 2]
    assert [len(each.page.texts(".assigned")) for each in (room, other)] == [2, 2]


def test_a_class_that_was_left_out_is_offered_at_the_next_repeat(clock, teacher, room, other):
    monday = room.open("pi", also=[other.id])
    asked = teacher.submit(monday.report, f"#repeat-{monday.id}")
    assert "also" not in asked.fields("#confirm")  # since that class got it today
    second = Activity(teacher, teacher.submit(asked, "#confirm").url)
    clock(days=1)
    asked = teacher.submit(second.report, f"#repeat-{second.id}")
    assert asked.fields("#confirm")["also"] == [other.id]


def test_a_units_times_move_by_whole_days_with_each_items_own(clock, teacher, room, join):
    join("Ann"), join("Bo")
    unit = room.set_unit(
        "own",
        item=["factors", "pi", "knight"],
        opens_at="2027-03-01T10:00",
        due_at="2027-03-04T16:00",
        closes_at="2027-03-05T15:00",
    )
    unit.items[1].edit(due_at="2027-03-02T16:00", audience="chosen", chosen=[room.id_of("Bo")])
    unit.items[2].edit(opens_at="2027-03-03T08:00")
    clock(days=7, hours=3)
    page = teacher.submit(unit.page, "#repeat")
    new = Unit(teacher, (room.confirm(page) if page.select("#confirm") else page).url)
    assert list(map(times, new.items)) == [
        ["", "03-11T16:00", "03-12T15:00"],
        ["", "03-09T16:00", "03-12T15:00"],
        ["03-10T08:00", "03-11T16:00", "03-12T15:00"],
    ]
    assert (
        page.texts(".new-times")[0]
        == "Factors: Due Thu, Mar 11, 4:00 PM · Closes Fri, Mar 12, 3:00 PM"
    )
    assert list(new.items[1].marks()) == ["Bo"]


def test_a_time_within_the_lesson_keeps_its_distance_from_the_start(clock, teacher, room):
    activity = room.plan("factors", opens_at="2027-03-01T10:00", closes_at="2027-03-01T10:45")
    clock(days=1, hours=4, seconds=-10)
    assert times(Activity(teacher, activity.press("repeat").url)) == ["", "", "03-02T13:45"]


def test_repeat_with_changes_moves_the_times_and_names_who_is_playing(
    clock, teacher, room, other, join
):
    activity = room.open("factors", due_at="2027-03-03T16:00", also=[other.id])
    clock(days=7)
    tab = start(join("Bo", other))
    form = teacher.follow(activity.report, "#copy")
    assert form.fields("#new-activity")["due_at"] == ["2027-03-10T16:00"]
    assert form.text(".playing").startswith("Playing now: Bo.")
    teacher.submit(form, "#new-activity", rounds=3)
    assert tab.reload().text("#paused") is None


def test_it_says_that_a_typed_word_stays(teacher, room):
    activity = room.open("wordle", word="prism")
    page = teacher.submit(activity.report, f"#repeat-{activity.id}")
    assert "keeps the word that you typed" in page.text(".same")


def test_a_class_that_is_still_waiting_for_it_keeps_its_plan(clock, teacher, room, other, join):
    bo = join("Bo", other)
    activity = room.plan("factors", opens_at="2027-03-05T09:00", also=[other.id])
    teacher.submit(room.page, f"#reopen-{activity.id}")
    activity.press("repeat")
    assert work(bo) == []
    clock(days=5)
    assert len(work(bo)) == 1


@pytest.mark.parametrize(("due", "moved"), [("23:59", "03-02T23:59"), ("13:00", "03-03T13:00")])
def test_a_time_later_that_day_keeps_its_time_of_day(clock, teacher, room, due, moved):
    activity = room.open("factors", due_at=f"2027-03-01T{due}")
    clock(days=1, hours=5)
    assert times(Activity(teacher, activity.press("repeat").url)) == ["", moved, ""]


def test_it_points_to_a_later_repeat_that_is_still_open(clock, teacher, room):
    monday = room.open("factors")
    clock(days=1)
    tuesday = Activity(teacher, monday.press("repeat").url)
    clock(days=1)
    page = teacher.submit(monday.report, f"#repeat-{monday.id}")
    assert "from Mar 2, is open" in page.text(".still-open")
    assert page.attribute(".still-open a", "href") == f"{tuesday.url}/repeat"
