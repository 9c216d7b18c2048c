"""A student finds a skill, and plays it."""

import pytest

from app.engine.catalog import WITH_STANDARD
from app.engine.curriculum.domains import GRADES
from tests.support.player import Tab
from tests.support.samples import sampled

ADD = "Fractions: Add and subtract"


def link(skill):
    return f'.skill-link[data-skill="{skill}"]'


def start(player, *skills, **typed):
    page = player.open("/skills/?" + "&".join(f"skills={each}" for each in skills))
    return Tab(player, player.submit(page, "#start", **typed))


@pytest.mark.parametrize("grade", sampled(GRADES, 5))
def test_a_grade_has_a_link_for_each_of_its_skills(player, grade):
    chooser = player.follow(player.open("/"), "#by-grade a")
    assert not chooser.select(".skill-link")
    page = player.follow(chooser, f'#grades a[href$="={grade}"]')
    assert page.url == f"/skills?grade={grade}"
    links = [(each["data-skill"], each["data-standard"]) for each in page.select(".skill-link")]
    own = [(each.id, each.standard) for each in WITH_STANDARD if each.standard[0] == str(grade)]
    assert sorted(links) == sorted(own)
    assert len(page.response.data) < 50_000


def test_a_skill_is_played_and_remembered_under_its_own_name(player, peek):
    page = player.follow(player.open("/skills?grade=5"), link("fractions/add"))
    assert (page.text("h1"), page.text("title")) == (ADD, f"{ADD} · Recess")
    assert page.select("#before a")
    assert page.select("#after a")
    tab = peek.answer(Tab(player, player.submit(page, "#start", number=3, rounds=2)), "+")
    assert tab.text("h1") == player.open("/").text("#unfinished b") == ADD
    peek.answer(tab, "-")
    assert player.open("/").text("#bests dt") == f"{ADD} · Rounds: 2"
    assert player.follow(tab.page, "#share-link").fields("#start")["skills"] == ["fractions/add"]
    review = player.follow(tab.page, "#review")
    assert review.text("h1") == player.submit(review, "#practice").text("h1") == ADD
    grade = player.open("/skills?grade=5")
    assert [each["data-skill"] for each in grade.select(".skill-link[data-state]")] == [
        "fractions/add"
    ]
    assert player.open(page.url).select("#bests")
    assert not player.follow(grade, link("fractions/mixed")).select("#bests")


@pytest.mark.slow
def test_an_answer_in_a_topic_counts_toward_the_same_skill(player, peek):
    peek.answer(player.start("fractions", level="2"), "+")
    page = player.open("/skills?grade=5")
    assert page.attribute(link("fractions/add"), "data-state") == "learning"


@pytest.mark.slow
def test_mixes_with_the_same_title_keep_their_own_bests(player, peek):
    for last in ("ratios/share", "ratios/scale"):
        tab = peek.answer(start(player, "fractions/add", "percents/of", last, rounds=1), "+")
        assert tab.text("h1") == f"{ADD} and 2 more skills"
    assert len(player.open("/").select("#bests dt")) == 2


@pytest.mark.slow
def test_a_race_is_named_for_its_skill(player):
    room = player.press(player.open("/skills/?skills=fractions/add"), "#start", "race", "1")
    assert room.text("h1") == ADD


@pytest.mark.slow
def test_a_search_is_in_the_readers_language_whatever_its_accents(player):
    page = player.open("/skills?q=EQUATION", headers={"Accept-Language": "fr"})
    assert page.text(link("equations/two-steps")).startswith("Équations")
    page = player.open("/skills?q=fracción", headers={"Accept-Language": "es"})
    assert page.select(link("fractions/add"))
    assert "No skill fits" in player.open("/skills?q=fracción").text("#found")


@pytest.mark.parametrize("grade", ["2", "9", "x", "٣"])
def test_a_grade_that_there_is_not_is_refused(player, grade):
    page = player.open(f"/skills?grade={grade}")
    assert (page.status, page.text("#error")) == (422, "Choose a grade from 3 to 8.")


@pytest.mark.parametrize(
    ("skills", "said"), [([""], "at least one"), (["fractions/add", "pi/nope"], "doesn't have")]
)
def test_a_missing_or_unknown_skill_is_refused(player, skills, said):
    page = player.open("/skills/?" + "&".join(f"skills={each}" for each in skills))
    assert said in page.text("#error")
    for race in ("", "1"):
        sent = player.post("/skills/", page.fields("#start") | {"skills": skills, "race": race})
        assert sent.status == 422
        assert said in sent.text("#error")


def test_the_quiz_with_no_skill_leads_to_the_finder(player):
    assert player.open("/skills/?grade=4").url == "/skills?grade=4"


@pytest.mark.slow
def test_a_grade_is_remembered_only_when_the_student_says_so(player):
    page = player.open("/skills?grade=6")
    assert player.open("/skills").text("h1") == "Math by grade"
    assert player.submit(page, "#own-grade").text("h1") == "Grade 6 math"
    player.open("/skills?grade=3")
    page = player.open("/skills")
    assert (page.text("h1"), page.select("#own-grade")) == ("Grade 6 math", [])
    assert player.follow(page, "#placement").url == "/placement/"
    assert player.follow(page, "#workbench").url == "/equations/solve"
