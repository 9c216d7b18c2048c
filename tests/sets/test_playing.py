"""A class plays a set: as an activity, in a unit, on paper and in The GAME."""

import re

import pytest

from tests.support.live import Host
from tests.support.player import Tab
from tests.support.sets import Set, accept_button, picture

pytestmark = pytest.mark.both_databases

RIGHT = ["Mercury", "False", "Uranus\nSaturn", "milky way", "15/2"]
SOME_WRONG = ["Venus", "False", "Saturn", "The Milkey Way", "7.5"]


@pytest.fixture
def space(teacher):
    return Set.from_sample(teacher)


@pytest.fixture
def quiz(room, space):
    return room.open("own-questions", set=space.id, in_order="on")


def test_each_kind_is_answered_and_explained(quiz, join):
    tab = join("Ann").start_activity(quiz).answer("Venus")
    assert tab.page.texts("#feedback strong, #right-answer, #mistake, .explanation") == [
        "WRONG",
        "Mercury",
        "Venus is the hottest planet, but it is second from the Sun.",
        "From the Sun outward come Mercury, Venus, Earth and Mars.",
    ]
    assert [tab.answer(each).text("#feedback strong") for each in RIGHT[1:]] == ["CORRECT"] * 4
    assert (tab.score, quiz.marks()) == ("40", {"Ann": "80"})
    assert quiz.report.text("h1") == "Sample: space (copy)"


def test_any_one_of_the_right_choices_is_right_in_play_on_paper_and_in_an_export(
    teacher, room, join
):
    made = Set.new(teacher)
    made.add("A prime?", "2", "3", "4", kind="any", right=["1", "2"])
    again = Set.imported(teacher, made.download("#set-file"))
    opened = room.open("own-questions", set=again.id, choices_in_order="on")
    for name, choice in {"Ann": "2", "Ben": "3", "Cy": "4"}.items():
        student = join(name)
        page = student.press(student.start_activity(opened).page, "#move", "choice", choice)
    assert page.text("#right-answer") == "2 or 3"
    assert opened.marks() == {"Ann": "100", "Ben": "100", "Cy": "0"}
    key = teacher.open(
        f"/teacher/worksheets/own-questions/key?set={made.id}&versions=1&choices_in_order=on"
    )
    assert key.text(".key li") == "Any one of: A 2 B 3"


def test_any_one_of_the_right_choices_is_right_in_a_live_round(teacher, room, join):
    made = Set.new(teacher)
    made.add("A prime?", "2", "3", "4", kind="any", right=["1", "2"])
    host = Host(room, set=made.id)
    tabs = [join(name).start_activity(host.activity) for name in ("Ann", "Ben", "Cy")]
    host.go_to("question")
    for tab, choice in zip(tabs, "234", strict=True):
        tab.reload().answer(choice)
    host.send("reveal")
    assert host.page.text("#right-count") == "2 of 3 got it right"
    assert len(host.page.texts("#bars .is-right")) == 2


def test_imported_answers_are_right_as_students_type_them(teacher, room, join):
    rows = ["Question,Correct answer", "Shorten: is not,isn't", "Tengo hambre.,I am hungry."]
    rows += ["Winter in Turkish,kış", r"Simplify 6/9,\(\frac{2}{3}\)"]
    made = Set.imported(teacher, "\n".join(rows).encode())
    tab = join("Ann").start_activity(room.open("own-questions", set=made.id, in_order="on"))
    typed = ["isn´t", "I am hungry", "KIŞ", "2/3"]
    assert [tab.answer(each).text("#feedback strong") for each in typed] == ["CORRECT"] * 4


def test_buttons_and_ticks_work_without_scripts_and_no_answer_costs_nothing(quiz, join):
    ann = join("Ann")
    page = ann.press(ann.start_activity(quiz).page, "#move", "choice", "Mercury")
    page = ann.submit(ann.press(page, "#move", "choice", "False"), "#move")
    assert (page.status, page.text("#error")) == (422, "Choose all that are right.")
    assert ann.submit(page, "#move", answer=["Uranus", "Saturn"]).text("#score") == "30"


def test_each_student_has_their_own_order_of_only_some(room, space, join):
    some = room.open("own-questions", set=space.id, questions="2")
    tabs = [join(f"Student {n}").start_activity(some) for n in range(12)]
    assert {tab.text("#round") for tab in tabs} == {"1 of 2"}
    assert len({tab.prompt for tab in tabs}) > 1


def test_there_is_no_public_start_page(player):
    assert player.open("/own-questions/").status == 404
    assert "own-questions" not in player.open("/").response.text


def without_ids(page):
    text = re.sub(r'(csrf_token"[^>]*value|data-(live|events|last-change))="[^"]*"', "", page)
    return re.sub(r"[0-9a-f]{16,}|/characters/[\w-]+", "", text)


def test_a_page_is_the_same_whichever_choice_is_right(teacher, room, join):
    ann, pages = join("Ann"), []
    for right in "12":
        made = Set.new(teacher, "Same")
        whys = ["", "Not this."] if right == "1" else ["Not this.", ""]
        made.add("Which?", "a", "b", right=right, whys=whys, explanation=f"It is {right}.")
        opened = room.open("own-questions", set=made.id, choices_in_order="on")
        pages.append(without_ids(ann.start_activity(opened).page.response.text))
    assert pages[0] == pages[1]


def test_while_it_is_withheld_right_and_wrong_answers_look_the_same(room, space, join):
    chosen = {"in_order": "on", "choices_in_order": "on", "feedback": "at-close"}
    quiz = room.open("own-questions", set=space.id, **chosen)
    room.teacher.submit(quiz.projector, "#names")
    seen, tabs = [], []
    both = [(name, join(name)) for name in ("Student 1", "Student 2")]
    for (name, student), answers in zip(both, [RIGHT, SOME_WRONG], strict=True):
        student.open("/class")
        tab, pages = student.start_activity(quiz), []
        for answer in answers:
            pages += [tab.answer(answer).page, *map(student.open, ["/class", "/class/work"])]
            pages.append(student.open(f"{tab.url}/review"))
        token = student.open("/pi/").fields("#start")["csrf_token"]
        practice = student.client.post(f"{tab.url}/practice", data={"csrf_token": token})
        assert practice.location == tab.url
        mains = (without_ids(str(each.html.main).replace(name, "")) for each in pages)
        seen.append(re.sub(r'data-stale-in="[^"]*"', "", "".join(mains)).splitlines())
        tabs.append(tab)
    assert seen[0] == seen[1]
    assert quiz.projector.html.select("#right-answers, #leaders") == []
    quiz.press("close")
    assert [tab.reload().score for tab in tabs] == ["50", "20"]
    assert tabs[1].player.open("/class").texts("#earlier dd") == ["40"]
    assert quiz.projector.text("#right-answers") == "7"


def counts(report, number):
    rows = report.html.select(f"#q{number} tbody tr")
    return [(row.span.text, int(row.select_one(".times").text)) for row in rows]


def test_the_report_counts_each_answer_and_each_explained_mistake(quiz, join):
    for name, answers in [("Ann", RIGHT), ("Bo", SOME_WRONG), ("Cy", SOME_WRONG)]:
        join(name).start_activity(quiz).answer(*answers)
    report = quiz.report
    assert counts(report, 1) == [("Mercury", 1), ("Venus", 2), ("Mars", 0), ("Earth", 0)]
    assert counts(report, 4) == [("milky way", 1), ("The Milkey Way", 2)]
    assert report.texts(".mistake-name, #mistakes .times") == ["Venus", "2 times, by 2 students"]


@pytest.mark.slow
def test_an_accepted_answer_counts_for_all_who_give_it_until_that_is_undone(room, quiz, join):
    ann = join("Ann").start_activity(quiz).answer(*SOME_WRONG)
    join("Bo").start_activity(quiz).answer(*RIGHT[:3], "Andromeda", "7.5")
    answer_id = accept_button(quiz.report, "The Milkey Way")
    report = quiz.report
    for _ in range(2):
        room.teacher.press(report, "#by-question", "accept", answer_id)
    join("Cy").start_activity(quiz).answer(*RIGHT[:3], "the milkey  way", "7.5")
    assert quiz.marks() == {"Ann": "60", "Bo": "80", "Cy": "100"}
    assert [row[1] for row in room.marks()[1:]] == ["60", "80", "100"]
    assert (ann.reload().score, ann.text("#mark b")) == ("30", "60")
    history = ann.player.open(f"{ann.url}/review").text("#history")
    assert ("accepted" in history, "The Milkey Way" in history) == (True, True)
    room.teacher.press(quiz.report, "#by-question", "undo", answer_id)
    assert (quiz.marks(), ann.reload().score) == ({"Ann": "40", "Bo": "80", "Cy": "80"}, "20")


def test_a_student_practices_what_they_missed_for_no_mark(quiz, join, peek):
    ann = join("Ann")
    review = ann.open(ann.start_activity(quiz).answer(*SOME_WRONG).url + "/review")
    tab, prompts = Tab(ann, ann.submit(review, "#practice")), set()
    while not tab.outcome:
        prompts.add(tab.prompt)
        peek.answer(tab, "+")
    assert {each.split()[-1] for each in prompts} == {"Sun?", "rings?", "called?"}
    assert (tab.score, quiz.marks()) == ("30", {"Ann": "40"})


@pytest.mark.slow
def test_editing_or_deleting_a_set_changes_no_play_mark_or_report(room, space, join):
    space.edit(2, file=picture(), picture_description="The Moon")
    quiz = room.open("own-questions", set=space.id, in_order="on")
    done = join("Ann").start_activity(quiz).answer(*SOME_WRONG)
    going = join("Bo").start_activity(quiz).answer("Mercury")

    def seen():
        review = done.player.open(f"{done.url}/review")
        shown = going.player.client.get(going.reload().page.attribute("img", "src")).data
        return quiz.report.text(".columns"), review.text("main"), going.text("#stage"), shown

    before = seen()
    space.edit(1, text="Changed?", right="1")
    space.edit(2, drops_picture="on")
    assert seen() == before
    space.delete()
    assert seen() == before
    assert before[-1].startswith(b"\x89PNG")
    assert join("Cy").start_activity(quiz).prompt == "Which planet is closest to the Sun?"
    assert "has been deleted" in quiz.press("repeat").text("main")
    assert quiz.board.html.select(f"#close-{quiz.id}")


def test_an_activity_follows_its_set_until_somebody_starts(quiz, space, join):
    space.edit(1, text="Mended?")
    assert join("Ann").start_activity(quiz).prompt == "Mended?"


def test_a_picture_is_only_for_those_who_have_reached_its_question(room, space, join):
    space.edit(2, file=picture(), picture_description="The Moon")
    quiz = room.open("own-questions", set=space.id, in_order="on")
    ann, bo = (join(name).start_activity(quiz) for name in ("Ann", "Bo"))
    url = ann.answer("Mars").page.attribute("img", "src")
    tries = [(ann, url), (bo, url), (bo, url.replace(ann.url, bo.url))]
    assert [tab.player.client.get(each).status_code for tab, each in tries] == [200, 404, 404]


def test_markup_stays_text_on_every_page(teacher, room, join):
    bad = '"><i id=bad>\\(\\text{<i>}\\)'
    made = Set.new(teacher, bad)
    fields = {"whys": [bad, bad], "explanation": bad, "picture_description": bad}
    made.add(bad, bad, f"{bad}!", file=picture(), **fields)
    made.add(bad, bad, kind="typed")
    quiz, ann = room.open("own-questions", set=made.id, in_order="on"), join("Ann")
    tab = ann.start_activity(quiz)
    pages = [tab.page, tab.answer(f"{bad}!").page, tab.answer(f"{bad}?").page]
    pages += [ann.open(f"{tab.url}/review"), ann.open("/class"), quiz.report, room.report_on("Ann")]
    pages += [made.page, made.editor(1), teacher.open("/teacher/sets/")]
    pages += [
        teacher.open(f"/teacher/worksheets/own-questions/{part}?set={made.id}")
        for part in ("sheets", "key")
    ]
    for page in pages:
        assert page.status == 200
        assert page.html.select("#bad, main i") == []
        assert '"><i id=bad>' in page.html.main.text


@pytest.mark.parametrize("set_id", ["", "gone", "empty"])
def test_an_activity_needs_a_set_with_questions(teacher, room, set_id):
    chosen = Set.new(teacher).id if set_id == "empty" else set_id
    page = room.ask_to_open("own-questions", set=chosen)
    assert (page.status, room.page.texts(".assigned")) == (422, [])


def test_a_set_is_an_item_in_a_unit(room, space, join):
    unit = room.set_unit("own", item=["pi", f"own-questions:{space.id}"])
    assert unit.page.texts("thead a")[1] == "Sample: space (copy)"
    assert join("Ann").start_activity(unit.items[1]).text("#round") == "1 of 5"


def test_a_set_is_a_problem_in_the_game(room, space, join, peek):
    picks = [f"own-questions:{space.id}", "own-questions:sample", "pi"]
    tab = join("Ann").start_activity(room.open("the-game", problems=picks))
    assert [each["value"] for each in tab.page.html.select("#problems button")] == [
        *picks,
        "pi-code",
    ]
    assert tab.choose("factors").page.status == 422
    assert tab.choose(f"{picks[0]}-code").page.status == 422
    space.delete()
    peek.earn(tab, picks[0])
    assert tab.answer("z").error is None


@pytest.mark.parametrize(
    "chosen",
    [{"problems": ["the-game"]}, {"problems": ["own-questions:sample"], "only_code": "on"}],
)
def test_the_game_refuses_problems_that_it_cannot_set(room, chosen):
    assert room.ask_to_open("the-game", **chosen).status == 422


def test_the_print_form_names_its_set_and_leads_back_to_it(teacher, space):
    form = teacher.follow(space.page, "#print")
    assert form.text("h1") == f"Print {space.page.text('h1')}"
    assert teacher.follow(form, ".up").text("h1") == space.page.text("h1")


def test_on_paper_the_key_fits_each_version(teacher, space):
    sheets = teacher.submit(teacher.follow(space.page, "#print"), "#worksheet", versions="3")
    key = teacher.follow(sheets, "#key")
    orders = set()
    for sheet, lines in zip(sheets.html.select(".sheet"), key.html.select(".key"), strict=True):
        orders.add(sheet.select_one(".questions").text)
        for asked, line in zip(sheet.select("li"), lines.select("li"), strict=True):
            if "closest" in asked.text:
                assert line.text.split()[1] == "Mercury"
                assert line.text.strip() in [each.text for each in asked.select(".lettered")]
    assert len(orders) == 3
    assert "Milky" not in sheets.response.text
