"""Find my level, the grades that can be given, and which of them Practice starts from."""

import pytest

from app.engine.catalog import SKILLS
from app.engine.curriculum.standards import STANDARDS
from tests.support.player import SCRIPT, Tab

pytestmark = pytest.mark.both_databases


def pass_on_all(tab):
    while not tab.outcome:
        tab.page = tab.player.submit(tab.page, "#not-learned", SCRIPT)
    return tab.reload()


def starts_at(player):
    page = player.open("/progress")
    return page.texts("#levels .badge")[:1] or page.texts("#my-level > p")[:1]


def first_grade(peek, tab):
    return STANDARDS[SKILLS[peek.at(tab).state.current[0]].skill.standard].grade


def give_grade(room, name, grade):
    page = room.teacher.follow(room.report_on(name), "#edit")
    room.teacher.submit(page, "#supports", grade=grade)


@pytest.mark.slow
def test_find_my_level_says_where_to_begin_and_practice_starts_there(player, peek):
    tab = peek.answer(player.start("placement", grade="8"), "-")
    assert tab.text("#right-answer")
    tab.page = player.submit(tab.page, "#not-learned")
    assert tab.feedback.startswith("That's fine!")
    page = pass_on_all(tab).page
    assert page.texts("#levels .badge")[0] == "Grade 3"
    assert first_grade(peek, Tab(player, player.submit(page, "#practice"))) <= 4
    assert not player.open("/progress").select(".skill")


@pytest.mark.slow
def test_a_placement_that_was_given_up_sets_no_level(player):
    tab = player.start("placement").answer("?").give_up()
    assert not tab.page.select("#levels")
    assert starts_at(player) == ["A few questions show where to begin."]


def test_with_nothing_known_practice_asks_for_the_grade_and_remembers_it(player, peek):
    page = player.open("/progress")
    assert page.text("#practice h2") == "Which grade are you in?"
    assert first_grade(peek, Tab(player, player.press(page, "#practice", "grade", 7))) == 7
    assert starts_at(player) == ["Practice starts at grade 7."]
    assert player.open("/placement/").fields("#start")["grade"] == ["7"]


@pytest.mark.parametrize("grade", ["2", "9", "", "seven"])
def test_a_grade_that_is_not_offered_is_refused(player, grade):
    assert player.submit(player.open("/progress"), "#practice", grade=grade).status == 400


def test_a_class_can_be_given_its_grade_as_it_is_made(room):
    made = room.teacher.submit(room.teacher.open("/teacher/"), "#new-class", name="6B", grade="6")
    settings = room.teacher.open(made.url.split("?")[0] + "/settings")
    assert settings.fields("#class-settings")["grade"] == ["6"]


@pytest.mark.slow
def test_the_latest_word_about_a_student_wins_and_the_class_stands_in(room, join, clock):
    ann = join("Ann")
    room.teacher.submit(room.teacher.open(f"{room.url}/settings"), "#class-settings", grade="6")
    assert starts_at(ann) == ["Practice starts at grade 6."]
    ann.press(ann.open("/progress"), "#grade", "grade", 8)
    assert starts_at(ann) == ["Practice starts at grade 8."]
    clock(minutes=1)
    pass_on_all(ann.start("placement"))
    assert starts_at(ann) == ["Grade 3"]
    clock(minutes=1)
    give_grade(room, "Ann", "5")
    assert starts_at(ann) == ["Practice starts at grade 5."]


@pytest.mark.slow
def test_a_merge_keeps_the_grade_that_was_given_last(room, join, clock):
    ann, _annie = join("Ann"), join("Annie")
    for name, grade in [("Ann", "4"), ("Annie", "7")]:
        clock(minutes=1)
        give_grade(room, name, grade)
    page = room.teacher.follow(room.report_on("Annie"), "#edit")
    room.teacher.confirm(page, "#merge")
    assert starts_at(ann) == ["Practice starts at grade 7."]


@pytest.mark.slow
def test_a_teacher_sets_it_and_sees_levels_but_no_low_mark_or_weak_skill(room, join, peek):
    ann, _bo = join("Ann"), join("Bo")
    room.teacher.submit(room.teacher.open(f"{room.url}/settings"), "#class-settings", grade="6")
    activity = room.open("placement")
    tab = peek.answer(ann.start_activity(activity), "---")
    assert peek.at(tab).state.plan["grade"] == 6
    assert not pass_on_all(tab).text("#mark")
    report = activity.report
    assert len(report.select(".answers tbody tr")) == len(peek.at(tab).moves)
    assert not report.select("#skills")
    assert "Not in the average" in report.text("#about")
    assert report.texts(".result .mark")[0] == "100"
    assert not room.report_on("Ann").select("#needs-help")
    rows = room.teacher.follow(report, "#to-levels").texts("#levels tbody tr")
    assert rows[0].startswith("Ann 3 ▼")
    assert rows[1] == "Bo Starts at grade 6"


def test_practice_says_why_it_steps_back(player, peek):
    peek.answer(player.start("fractions", levels=["2"]), "--")
    tab = Tab(player, player.submit(player.open("/progress"), "#practice"))
    assert tab.text("#step-back").startswith("“Fractions: Add and subtract” has been tricky")
    assert first_grade(peek, tab) == 4
