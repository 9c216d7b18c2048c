"""Extra time, more minutes, another try, and time that an outage gives back."""

import re
import time

import pytest

from app.classroom import heartbeat
from app.store import tables
from tests.support.classroom import Student, Teacher
from tests.support.player import Tab
from tests.support.samples import first_quick
from tests.support.server import Server

pytestmark = pytest.mark.both_databases


def minutes_left(tab):
    """To the nearest minute, or None if the page has no clock."""
    found = tab.reload().page.select("[data-seconds]")
    return round(int(found[0]["data-seconds"]) / 60) if found else None


@pytest.mark.parametrize(
    ("slug", "extra_time", "minutes"),
    first_quick(
        3,
        [
            ("factors", "1", 10),
            ("factors", "2", 20),
            ("wordle", "1.5", 15),
            ("pi-code", "2", 20),
            ("the-game", "1.5", 15),
        ],
    ),
)
def test_extra_time_lengthens_any_time_limit(clock, room, join, slug, extra_time, minutes):
    ann = join("Ann")
    room.give_extra_time("Ann", extra_time)
    tab = ann.start_activity(room.open(slug, minutes=10))
    assert minutes_left(tab) == minutes
    clock(minutes=minutes, seconds=-20)
    assert tab.reload().outcome is None
    clock(seconds=40)
    assert tab.reload().status == "timed-out"


def test_it_holds_in_the_problems_of_the_game(clock, room, join):
    ann = join("Ann")
    room.give_extra_time("Ann", "2")
    tab = ann.start_activity(room.open("the-game", minutes=10))
    clock(minutes=12)
    assert minutes_left(tab.reload().choose("factors")) == 8


def test_with_no_limit_there_is_no_clock(clock, room, join, peek):
    ann = join("Ann")
    room.give_extra_time("Ann", "none")
    tab = ann.start_activity(activity := room.open("factors", minutes=1))
    assert minutes_left(tab) is None
    clock(hours=5)
    peek.answer(tab.reload(), "+++++")
    assert activity.marks() == {"Ann": "100"}


def test_a_play_in_progress_gains_by_it_and_never_loses(clock, room, join):
    tab = join("Ann").start_activity(room.open("factors", minutes=10))
    clock(minutes=4)
    left = []
    for extra_time in ["2", "1", "none"]:
        room.give_extra_time("Ann", extra_time)
        left.append(minutes_left(tab))
    assert left == [16, 16, None]


def test_no_classmate_and_no_projector_shows_it(clock, teacher, room, join, peek):
    ann, bo = join("Ann"), join("Bo")
    activity = room.open("factors", minutes=10)
    peek.answer(ann.start_activity(activity), "++")
    tab = peek.answer(bo.start_activity(activity), "+")
    teacher.submit(activity.projector, "#names")

    def public_pages():
        pages = [bo.open("/class"), tab.reload().page, activity.projector, activity.board]
        pages += [teacher.open(room.url + end) for end in ("", "/join")]
        return [re.sub(r"\d+:\d\d", "", page.text("main")) for page in pages]

    before = public_pages()
    room.give_extra_time("Ann", "2")
    assert public_pages() == before
    assert minutes_left(tab) == 10


def test_more_minutes_for_one_student_also_just_after_time_ran_out(clock, room, join, peek):
    activity = room.open("factors", minutes=5)
    ann, bo = (peek.answer(join(name).start_activity(activity), "++") for name in ("Ann", "Bo"))
    question = ann.prompt
    clock(minutes=6)
    assert ann.reload().status == "timed-out"
    assert ann.text("#on-hold")
    activity.help("#more-time", room.id_of("Ann"), minutes="3")
    assert (minutes_left(ann), ann.prompt) == (3, question)
    peek.answer(ann, "+++")
    assert bo.reload().status == "timed-out"
    assert activity.marks() == {"Ann": "100", "Bo": "40"}


def test_a_secret_is_shown_only_once_no_more_time_can_be_given(clock, room, join):
    activity = room.open("wordle", word="qqxxz", minutes=1)
    tab = join("Ann").start_activity(activity)
    clock(minutes=2)
    for url in (tab.url, f"{tab.url}/review"):
        assert "qqxxz" not in tab.player.open(url).response.text.lower()
    clock(minutes=10)
    assert "qqxxz" in tab.reload().outcome.lower()
    activity.help("#more-time")
    assert tab.reload().status == "timed-out"


def test_more_minutes_for_all_reach_latecomers_and_grow_with_extra_time(clock, room, join):
    ann, bo, cy = map(join, ("Ann", "Bo", "Cy"))
    room.give_extra_time("Bo", "2")
    activity = room.open("factors", minutes=5)
    tabs = [each.start_activity(activity) for each in (ann, bo)]
    activity.help("#more-time", minutes="3")
    assert list(map(minutes_left, [*tabs, cy.start_activity(activity)])) == [8, 16, 8]


def test_a_double_press_gives_the_minutes_once(teacher, room, join):
    activity = room.open("factors", minutes=5)
    tab, page = join("Ann").start_activity(activity), teacher.follow(activity.board, "#help")
    for _ in range(2):
        teacher.press(page, "#more-time", "student", "", minutes="2")
    assert minutes_left(tab) == 7


def test_minutes_given_while_it_is_closed_wait_for_it_to_reopen(clock, room, join):
    activity = room.open("factors", minutes=5)
    tab = join("Ann").start_activity(activity)
    activity.press("close")
    activity.help("#more-time", minutes="2")
    clock(hours=20)
    activity.press("reopen")
    assert minutes_left(tab) == 7


@pytest.mark.slow
def test_another_try_has_new_questions_and_the_better_mark_counts(room, join, peek):
    activity, ann, bo = room.open("factors", deal="same"), join("Ann"), join("Bo")
    old, other = (peek.answer(each.start_activity(activity), "++---") for each in (ann, bo))
    activity.help("#another-try", room.id_of("Ann"))
    assert ann.open("/class").text(".retry")
    new = peek.answer(ann.start_activity(activity), "++++-")
    assert peek.at(new).row.deal != peek.at(old).row.deal
    assert [each.start_activity(activity).url for each in (ann, bo)] == [new.url, other.url]
    assert activity.marks() == {"Ann": "80", "Bo": "40"}


@pytest.mark.parametrize(("gap", "left"), [(14, 300), (3600, 300)])
def test_a_gap_is_given_back(clock, database, room, join, gap, left):
    tab = join("Ann").start_activity(room.open("factors", minutes=5))
    heartbeat.Heartbeat(database).beat()
    clock(seconds=gap)
    heartbeat.Heartbeat(database).beat()  # as another process would
    shown = int(tab.reload().page.attribute("[data-seconds]", "data-seconds"))
    assert left - 8 < shown <= left


def test_an_outage_shifts_no_set_time_and_revives_no_play(clock, database, room, join):
    ann, beat = join("Ann"), heartbeat.Heartbeat(database).beat
    ended = ann.start_activity(room.open("pi", minutes=1))
    activity = room.open("factors", minutes=5, closes_at="2027-03-01T10:00")
    tab = ann.start_activity(activity)
    clock(minutes=2)
    beat()
    clock(hours=2)
    beat()
    assert ended.reload().status == "timed-out"
    assert tab.reload().text("#paused")
    activity.press("reopen")
    assert minutes_left(tab) == 3


@pytest.mark.slow
def test_a_killed_recess_gives_the_time_back_when_it_starts(data_folder, database):
    with Server(data_folder) as server:
        room = Teacher.add(server.player().client, database).new_class()
        (ann := Student(server.player().client)).join(room.code, "Ann")
        tab = ann.start_activity(room.open("factors", minutes=5))
        server.kill()
        with database.write() as connection:  # as if that had been an hour ago
            for column in (tables.heartbeat.c.beat_at, tables.plays.c.deadline):
                connection.execute(column.table.update().values({column: column - 3600}))
        server.start()
        assert minutes_left(Tab(ann, tab.page)) == 5
        with database.read() as connection:
            assert connection.execute(tables.heartbeat.select()).one().beat_at > time.time() - 60


@pytest.mark.parametrize("slug", ["factors", "the-game"])
def test_extra_time_that_is_taken_away_and_given_again_counts_once(clock, room, join, slug):
    tab = join("Ann").start_activity(room.open(slug, minutes=10))
    for extra_time in ["2", "1", "1.5", "2"]:
        room.give_extra_time("Ann", extra_time)
    assert minutes_left(tab) == 20


def test_minutes_for_all_count_double_once_double_time_is_back(clock, room, join):
    tab = join("Ann").start_activity(activity := room.open("factors", minutes=10))
    room.give_extra_time("Ann", "2"), room.give_extra_time("Ann", "1")
    activity.help("#more-time", minutes="5")
    room.give_extra_time("Ann", "2")
    assert minutes_left(tab) == 30


def test_minutes_for_a_student_who_has_finished_meanwhile_are_not_called_given(
    teacher, room, join, peek
):
    tab = join("Ann").start_activity(activity := room.open("hot-cold", minutes=10))
    page = teacher.follow(activity.board, "#help")
    peek.answer(tab, "+")
    page = teacher.press(page, "#more-time", "student", room.id_of("Ann"))
    assert page.text("#done") is None
    assert page.text("#error").startswith("No minutes were given, since Ann has finished")


def test_minutes_that_are_sent_twice_say_so(clock, teacher, room):
    page = teacher.follow(room.open("factors", minutes=10).board, "#help")
    assert [teacher.press(page, "#more-time", "student", "").text("#done") for _ in range(2)] == [
        "The minutes were given.",
        "That was sent twice, so the minutes were given only once.",
    ]


def test_enter_in_the_minutes_gives_them_to_nobody(clock, teacher, room, join):
    tab = join("Ann").start_activity(activity := room.open("factors", minutes=10))
    page = teacher.follow(activity.board, "#help")
    default = page.html.select_one("#more-time [type=submit]")  # which Enter presses
    pressed = {default["name"]: default["value"]} if default.has_attr("name") else {}
    page = teacher.submit(page, "#more-time", minutes="7", **pressed)
    assert (minutes_left(tab), page.fields("#more-time")["minutes"]) == (10, ["7"])


def test_a_stale_page_gives_no_further_try_to_a_student_who_is_in_one(teacher, room, join, peek):
    ann, activity = join("Ann"), room.open("hot-cold")
    peek.answer(ann.start_activity(activity), "+")
    page = teacher.follow(activity.board, "#help")
    teacher.press(page, "#another-try", "student", room.id_of("Ann"))
    tab = ann.start_activity(activity)
    again = teacher.press(page, "#another-try", "student", room.id_of("Ann"))
    peek.answer(tab, "+")
    assert ann.open("/class").text(".retry") is None
    assert again.text("#done").startswith("No other try was given")


def test_ending_a_sprint_that_has_no_time_limit_is_finishing_it(room, join, peek):
    ann = join("Ann")
    room.give_extra_time("Ann", "none")
    peek.answer(ann.start_activity(activity := room.open("facts")), "+++").give_up()
    assert "Gave up" not in activity.board.text(".seats li") + activity.report.text("#marks")


@pytest.mark.parametrize(
    ("before", "after", "left"), [("1", "1", 6), ("1", "2", 16), ("2", "1", 16), ("none", "1", 10)]
)
def test_a_limit_comes_back_with_the_time_that_was_left(clock, room, join, before, after, left):
    ann = join("Ann")
    room.give_extra_time("Ann", before)
    tab = ann.start_activity(room.open("factors", minutes=10))
    clock(minutes=4)
    room.give_extra_time("Ann", "none")
    clock(minutes=30)
    room.give_extra_time("Ann", after)
    assert minutes_left(tab) == left
