"""Activities that wait, have set times, are for some students, or are edited."""

import pytest

from app.engine.catalog import CATALOG
from tests.support.classroom import grid
from tests.support.samples import ONE_OF_EACH_FAMILY, sampled

pytestmark = pytest.mark.both_databases


def titles(student):
    return student.open("/class").texts(".activity h2")


def test_one_that_is_saved_for_later_is_nowhere_until_it_is_opened(clock, teacher, room, join):
    ann, planned = join("Ann"), room.plan("factors", title="Friday")
    assert (titles(ann), room.marks()[0]) == ([], ["Student", "Average"])
    token = ann.open("/factors/").fields("#start")["csrf_token"]
    start = ann.client.post(f"/class/activities/{planned.id}", data={"csrf_token": token})
    assert start.status_code == 404
    clock(days=4)
    teacher.submit(room.page, f"#reopen-{planned.id}")
    assert (titles(ann), room.marks()[0][1]) == (["Friday"], "Friday (2027-03-05)")


def test_it_opens_and_closes_at_its_times_and_takes_no_move_after(clock, room, join, peek):
    ann = join("Ann")
    activity = room.plan("factors", opens_at="2027-03-01T10:00", closes_at="2027-03-01T11:00")
    clock(minutes=59)
    assert titles(ann) == []
    clock(minutes=2)
    tab = peek.answer(ann.start_activity(activity), "+")
    clock(hours=1)
    assert peek.answer(tab, "+").text("#paused")
    assert (titles(ann), activity.marks()) == ([], {"Ann": "20"})


def test_a_whole_opening_that_was_missed_leaves_it_closed_on_its_own_day(clock, room, join):
    ann = join("Ann")
    room.plan("factors", opens_at="2027-03-02T10:00", closes_at="2027-03-02T11:00")
    clock(days=5)
    assert (titles(ann), room.marks()[0][1]) == ([], "Factors (2027-03-02)")


@pytest.mark.parametrize(
    ("times", "message"),
    [
        ({"opens_at": "2027-02-01T10:00"}, "That time has passed"),
        ({"closes_at": "2027-03-01T08:00"}, "That time has passed"),
        ({"opens_at": "2027-03-03T10:00", "closes_at": "2027-03-02T10:00"}, "after it opens"),
        ({"opens_at": "2027-03-03T10:00", "due_at": "2027-03-03T10:00"}, "after it opens"),
        ({"due_at": "Friday"}, "Give a date and a time"),
        ({"opens_at": "2027-03-03"}, "Give a date and a time"),
    ],
)
def test_a_bad_time_is_refused_and_kept(clock, room, times, message):
    page = room.ask_to_open("factors", **times)
    assert (page.status, message in page.text("#error")) == (422, True)
    assert {name: page.fields("#new-activity")[name][0] for name in times} == times


def test_others_neither_see_nor_miss_what_is_for_chosen_students(room, join, peek):
    ann, bo = join("Ann"), join("Bo")
    activity = room.open("factors", audience="chosen", chosen=[room.id_of("Ann")])
    assert (titles(ann), titles(bo), titles(join("Cy"))) == (["Factors"], [], [])
    peek.answer(ann.start_activity(activity), "+++++")
    assert activity.board.texts(".seats b bdi") == ["Ann"]
    assert activity.projector.text("#finished") == "1 of 1"
    assert activity.marks() == {"Ann": "100"}
    assert grid(room.gradebook)["Bo"] == ["Not set", ""]
    assert room.marks()[2] == ["Bo", "", "", "not assigned"]
    activity.press("repeat")
    assert (titles(ann), titles(bo)) == (["Factors"], [])


def test_choosing_nobody_is_refused(room, join):
    join("Ann")
    assert "at least one" in room.ask_to_open("factors", audience="chosen").text("#error")


def test_whoever_has_started_keeps_their_place_when_others_are_chosen(room, join):
    ann, bo, cy = map(join, ("Ann", "Bo", "Cy"))
    ann.start_activity(activity := room.open("factors"))
    activity.edit(audience="chosen", chosen=[room.id_of("Bo")])
    assert [titles(each) for each in (ann, bo, cy)] == [["Factors"], ["Factors"], []]


def test_settings_can_be_edited_until_somebody_starts(clock, teacher, room, join):
    ann, activity = join("Ann"), room.open("wordle", word="crane")
    activity.edit(word="qqxxz")
    stale = teacher.follow(activity.board, "#edit")
    tab = ann.start_activity(activity)
    refused = teacher.submit(stale, "#edit-activity", word="slate")
    assert "A student has just started" in refused.text("#error")
    assert "word" not in teacher.follow(activity.board, "#edit").fields("#edit-activity")
    activity.edit(title="Spelling", due_at="2027-03-04T09:00")
    assert titles(ann) == ["Spelling"]
    assert tab.answer("qqxxz").status == "won"


def test_editing_a_class_game_deals_its_board_again(room, join):
    activity = room.open("the-game", players="together", phrases="Hello moon")
    activity.edit(phrases="Space: Goodbye sun")
    assert "Space" in join("Ann").start_activity(activity).text("main")


def test_the_cards_offer_every_activity_with_a_sample(teacher, room):
    page = teacher.follow(room.page, "#choose-activity")
    assert {each["data-game"] for each in page.select(".choices a")} == set(CATALOG)
    assert all(page.texts(".sample"))
    form = teacher.follow(page, "a[data-game=factors]")
    assert teacher.submit(form, "#new-activity").text("h1") == "Factors"


@pytest.mark.parametrize("slug", sampled(CATALOG, *ONE_OF_EACH_FAMILY))
def test_the_form_shows_at_most_four_choices_unfolded(room, slug):
    page = room.activity_form(slug)
    shown = {each["name"] for each in page.select("#new-activity > section [name]")}
    assert 2 <= len(shown) <= 4
    assert not page.select("#more-options[open]")
