"""A teacher finds skills, and sets, hosts or prints a mix of them."""

import pytest

from tests.support.live import Host

ADD, POWERS = "Fractions: Add and subtract", "Order of operations: Powers"
BOTH = ["fractions/add", "order-of-operations/powers"]


def tick(teacher, page, skill, button, value):
    """Tick one more skill, and press a button."""
    assert page.select(f'#finder [name=skills][value="{skill}"]')
    skills = [*page.fields("#finder").get("skills", []), skill]
    return teacher.press(page, "#finder", button, value, skills=skills)


def finder(teacher, room):
    return teacher.follow(teacher.follow(room.page, "#choose-activity"), "a[data-game=skills]")


def test_a_mix_from_a_grade_and_a_search_is_set_and_named_everywhere(teacher, room, join, peek):
    page = teacher.press(finder(teacher, room), "#finder", "grade", 5)
    page = teacher.submit(tick(teacher, page, BOTH[0], "grade", 8), "#finder", q="6.ee.1")
    assert page.texts("#elsewhere .tick") == [ADD]
    form = tick(teacher, page, BOTH[1], "do", "activity")
    board, title = teacher.submit(form, "#new-activity", rounds=2), f"{ADD} · {POWERS}"
    assert (form.text("h1"), board.text("h1")) == (f"Open {title}", title)
    assert teacher.submit(form, "#new-activity", rounds=2).url.startswith(board.url)
    activity, ann = Host.of(teacher, board.url.split("/")[-1]).activity, join("Ann")
    tab = peek.answer(ann.start_activity(activity), "+-")
    assert tab.text("h1") == title
    assert sorted(each.dealt[0] for each in peek.at(tab).state.done) == BOTH
    room.change_mark(activity, "Ann", comment="Good")
    assert title in ann.open("/class").text("#news")
    assert title in room.gradebook.text("thead")
    assert title in activity.report.text("h1")


@pytest.mark.slow
def test_samples_have_answers_and_keep_the_page_as_it_was(teacher, room):
    page = teacher.open(f"{room.url}/find-skills?grade=5")
    assert not page.select(".samples")
    page = tick(teacher, page, "decimals/add", "sample", "fractions/add")
    assert [each.startswith("Answer: ") for each in page.texts(".sample-answer")] == [True] * 3
    sent = page.fields("#finder")
    assert (sent["skills"], sent["last_grade"]) == (["decimals/add"], ["5"])


def test_nothing_ticked_is_refused_on_the_same_page(teacher, room):
    page = teacher.press(teacher.open(f"{room.url}/find-skills?q=powers"), "#finder", "do", "print")
    assert (page.status, page.text("#error")) == (422, "Choose at least one skill.")
    assert page.fields("#finder")["q"] == ["powers"]


@pytest.mark.slow
def test_a_live_round_is_named_for_its_skill(teacher, room, join):
    page = teacher.follow(teacher.follow(room.page, "#host-live"), "[data-game=skills] a")
    page = teacher.press(page, "#finder", "grade", 5)
    assert page.text("#finder .send .button:not(.plain)") == "Live round"
    lobby = teacher.submit(tick(teacher, page, BOTH[0], "do", "live"), "#new-activity")
    assert lobby.url.endswith("/host")
    assert lobby.text("h1") == ADD
    assert ADD in join("Ann").open("/").text("#class-work")


@pytest.mark.slow
def test_a_mix_is_printed_with_all_its_names(teacher):
    page = teacher.follow(teacher.open("/teacher/worksheets"), "[data-game=skills] a")
    page = teacher.open(f"{page.url}?grade=5&skills=ratios/share&skills={BOTH[1]}")
    assert page.texts("#finder .send .button") == ["Print"]
    sheets = teacher.submit(tick(teacher, page, BOTH[0], "do", "print"), "#worksheet")
    assert sheets.text(".sheet h2") == f"{ADD} and 2 more skills"
    assert POWERS in sheets.text(".sheet header")
    assert len(teacher.follow(sheets, "#key").select(".key li")) == 10


@pytest.mark.slow
def test_a_link_presets_skills_and_students_and_the_finder_keeps_both(teacher, room, join):
    ann, bob = join("Ann"), join("Bob")
    form = teacher.open(f"{room.url}/activities/skills?skills={BOTH[0]}&chosen={room.id_of('Ann')}")
    assert form.select("#more-options[open]")
    form = tick(teacher, teacher.follow(form, "#find-skills"), "decimals/add", "do", "activity")
    title = teacher.submit(form, "#new-activity").text("h1")
    assert title == f"{ADD} · Decimals: Add and subtract"
    assert [title in each.open("/class").text("main") for each in (ann, bob)] == [True, False]


@pytest.mark.parametrize(("end", "form"), [("edit", "#edit-activity"), ("copy", "#new-activity")])
@pytest.mark.slow
def test_a_skill_is_added_in_editing_and_in_repeating(teacher, room, end, form):
    activity = room.open("skills", skills=BOTH[:1], level="3")
    page = teacher.follow(teacher.open(f"{activity.url}/{end}"), "#find-skills")
    page = tick(teacher, teacher.press(page, "#finder", "grade", 6), BOTH[1], "do", "use")
    assert page.url.startswith(f"{activity.url}/{end}")
    assert (page.fields(form)["skills"], page.fields(form)["level"]) == (BOTH, ["3"])
    teacher.submit(page, form)
    assert f"{ADD} · {POWERS}" in room.page.text("#activities")


@pytest.mark.slow
def test_a_plain_repeat_keeps_the_skills(teacher, room):
    activity = room.open("skills", skills=BOTH)
    board = teacher.submit(teacher.open(f"{activity.url}/repeat"), "#confirm")
    assert not board.url.startswith(activity.url)
    assert board.text("h1") == f"{ADD} · {POWERS}"


@pytest.mark.parametrize("skills", ["", "nope"])
def test_a_missing_or_unknown_skill_is_refused(teacher, room, skills):
    form = teacher.open(f"{room.url}/activities/skills?skills={skills}")
    sent = teacher.post(form.url, form.fields("#new-activity") | {"skills": skills})
    printed = teacher.open(f"/teacher/worksheets/skills/sheets?skills={skills}&number=1")
    for page in (form, sent, printed):
        assert page.status == 422
        assert "skill" in page.text("#error")


@pytest.mark.slow
def test_a_unit_cannot_hold_the_quiz_with_no_skills(teacher, room):
    form = teacher.open(f"{room.url}/units/new")
    assert not form.select("option[value=skills]")
    assert teacher.submit(form, "#new-unit", item="skills").status == 422


@pytest.mark.slow
def test_the_grade_of_a_class_comes_first_for_its_teacher_and_its_students(teacher, room, join):
    room.change(grade="7")
    assert finder(teacher, room).attribute("#grades [aria-current]", "value") == "7"
    assert join("Ann").open("/skills").text("h1") == "Grade 7 math"
