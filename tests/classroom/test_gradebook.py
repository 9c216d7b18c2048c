"""The teacher's last word on a mark, what counts, and which days are shown."""

import pytest

from tests.support.classroom import grid

pytestmark = pytest.mark.both_databases


@pytest.fixture
def ann(join):
    return join("Ann")


@pytest.fixture
def quiz(room, ann, peek):
    peek.answer(ann.start_activity(activity := room.open("factors")), "++---")
    return activity


@pytest.mark.slow
def test_clearing_a_change_brings_back_the_earned_mark(teacher, room, ann, quiz):
    room.change_mark(quiz, "Ann", mark="90", comment="<b>Good</b>")
    assert grid(room.gradebook) == {"Ann": ["90✎ earned 40", "90"]}
    assert ann.open("/class").text("#news q") == "<b>Good</b>"
    teacher.submit(teacher.follow(room.gradebook, "td a"), "#clear")
    assert grid(room.gradebook) == {"Ann": ["40", "40"]}
    assert ann.open("/class").texts("#news, .comment") == []


def test_an_excused_mark_leaves_the_average(room, ann, quiz, peek):
    peek.answer(ann.start_activity(room.open("pi")), "+++++")
    room.change_mark(quiz, "Ann", is_excused="on")
    assert grid(room.gradebook) == {"Ann": ["Excused (had earned 40)", "100", "100"]}
    assert room.gradebook.text("#needs-help p") == "Nobody."


def test_work_that_was_never_opened_can_be_given_a_mark(room, ann):
    room.change_mark(activity := room.open("pi"), "Ann", mark="0")
    activity.press("close")
    assert grid(room.gradebook) == {"Ann": ["0✎", "0"]}
    assert ann.open("/class").text("#earlier dd") == "0"


@pytest.mark.slow
@pytest.mark.parametrize("mark", ["101", "-1", "A+"])
def test_a_bad_mark_is_refused_and_the_comment_is_kept(room, quiz, mark):
    page = room.change_mark(quiz, "Ann", mark=mark, comment="Try again")
    assert (page.status, page.fields("#change-mark")["comment"]) == (422, ["Try again"])


def test_a_game_that_the_class_plays_together_counts_only_on_request(teacher, room, ann, peek):
    peek.answer(ann.start_activity(room.open("pi")), "+++++")
    together = room.open("the-game", players="together")
    peek.earn(ann.start_activity(together), "factors")
    assert grid(room.gradebook) == {"Ann": ["100", "20*", "100"]}
    teacher.submit(together.report, "#counted")
    assert grid(room.gradebook) == {"Ann": ["100", "20*", "60"]}


def test_it_opens_on_four_weeks_and_its_downloads_follow_it(clock, teacher, room, ann, quiz, peek):
    clock(days=28)
    peek.answer(ann.start_activity(room.open("pi")), "+++++")

    def downloaded(page):
        return teacher.follow(page, "#download-csv").response.text.split()[-1]

    recent = room.gradebook
    assert recent.text("#covers").startswith("Averages cover the days since Mar 2, 2027.")
    assert (grid(recent), downloaded(recent)) == ({"Ann": ["100", "100"]}, "Ann,100,100")
    assert room.report_on("Ann").text("#average") == "100"
    year = teacher.follow(recent, "#all-days")
    assert (grid(year), downloaded(year)) == ({"Ann": ["40", "100", "70"]}, "Ann,40,100,70")
    assert room.marks()[1] == ["Ann", "40", "100", "70"]


def test_a_merge_keeps_the_teachers_marks(room, join, quiz):
    join("Annie")
    room.change_mark(quiz, "Ann", mark="90")
    room.merge("Ann", into="Annie")
    assert grid(room.gradebook) == {"Annie": ["90✎ earned 40", "90"]}
