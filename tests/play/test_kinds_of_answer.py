"""A skill's choices and units on each page that shows a question."""

from fractions import Fraction

import pytest

from app.engine import asked
from app.engine.catalog import BY_GRADE
from app.engine.measures.units import CM2, DOLLAR
from app.engine.quiz.kinds.choose import ChooseAll, lettered, yes_or_no
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import Exercise
from tests.support.live import Host, answer
from tests.support.player import Tab

SKILL = "ratios/scale"
SPANISH, FRENCH = ({"Accept-Language": each} for each in ("es", "fr"))


@pytest.fixture
def asking(monkeypatch):
    """Make every question of one skill have this answer."""

    def ask(kind):
        exercise = Exercise(given="1 + 1", answer=kind, steps=[kind.right])
        monkeypatch.setitem(vars(BY_GRADE.quiz.skills[SKILL]), "work", lambda *dealt: exercise)

    yield ask
    asked.generated.cache_clear()


def start(player, headers=None):
    return Tab(player, player.submit(player.open(f"/skills/?skills={SKILL}"), "#start", headers))


def test_one_choice_is_made_by_a_radio_and_read_back_in_another_language(player, asking):
    asking(yes_or_no(True))
    tab = start(player, SPANISH)
    assert tab.page.texts("label.option:has([type=radio][name=answer])") == ["Sí", "No"]
    assert tab.page.attribute("#read-aloud", "data-speech").endswith("Sí\nNo")
    page = player.submit(tab.page, "#move", FRENCH, answer="No")
    assert (page.text("#right-answer"), "Non" in page.text(".cheer")) == ("Oui", True)


def test_several_choices_are_sent_under_one_name(player, asking):
    asking(ChooseAll(["0.5", "1 1/2"], 4, 9))
    page = player.submit(start(player).page, "#move", FRENCH, answer=["1 1/2", "0.5"])
    page = player.submit(page, "#move", FRENCH, answer=page.text("#right-answer"))
    assert page.text("#score") == "20"
    refused = player.submit(page, "#move", answer=["4", "5"])
    assert (refused.status, refused.fields("#move")["answer"]) == (422, ["4"])


def test_only_a_long_question_is_set_as_a_story(player):
    for skill, stories in [("statistics/overlap", 1), ("statistics/association", 0)]:
        page = player.submit(player.open(f"/skills/?skills={skill}"), "#start")
        assert len(page.texts("#prompt .story")) == stories


def test_a_unit_stands_by_the_box_where_its_language_puts_it(player, asking):
    asking(Quantity(Fraction(7, 2), DOLLAR))
    assert start(player).page.text(".unit:has(+ #answer)") == "$"
    assert start(player, FRENCH).page.text("#answer + .unit") == "$"
    asking(Quantity(12, CM2))
    assert "You said 14 cm²." in " ".join(start(player).answer("14").page.text(".cheer").split())


def test_a_live_round_has_a_bar_for_each_option_in_the_hosts_language(room, join, asking):
    asking(yes_or_no(False))
    host = Host(room, "skills", skills=[SKILL])
    tab = join("Ann").start_activity(host.activity)
    assert host.go_to("question").texts(".option") == ["Yes", "No"]
    answer(tab, "Yes")
    page = host.teacher.open(host.url, FRENCH)
    assert (page.texts("#bars .label"), page.texts("#bars .times")) == (
        ["Oui", "✓ Non"],
        ["1", "0"],
    )


def test_a_report_shows_a_choice_in_the_teachers_language(room, join, asking):
    asking(yes_or_no(False))
    activity = room.open("skills", skills=[SKILL])
    join("Ann").start_activity(activity).answer("Yes")
    assert "Oui" in room.teacher.open(f"{activity.url}/report", FRENCH).text("main")


def test_a_figures_letters_are_the_only_ones_on_paper(room, asking):
    asking(lettered("C"))
    page = room.teacher.open(f"/teacher/worksheets/skills/sheets?skills={SKILL}&number=1")
    assert page.texts(".to-tick > span")[:4] == list("ABCD")
    key = room.teacher.follow(page, "#key")
    assert (page.texts(".lettered"), key.texts(".key li")[0]) == ([], "C")
