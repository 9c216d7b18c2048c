"""The teacher reads a class's code, and rechecks it."""

import json

import pytest

from tests.support.coding import filled_in
from tests.support.editor import Editor, due_on, report_on, run_recheck
from tests.support.samples import sampled
from tests.support.solutions import MATH_CONTEST, SOLUTIONS, edited

pytestmark = [pytest.mark.usefixtures("stand_in_runtime"), pytest.mark.slow]

BISHOP = SOLUTIONS["bishop"]
FAULTY = BISHOP.with_fault("colors-ignored")


@pytest.fixture
def activity(room):
    return room.open("bishop-code")


@pytest.fixture
def ann(join, activity):
    return Editor.of(join("Ann").start_activity(activity))


def class_page(activity):
    return activity.teacher.open(f"{activity.url}/code")


def recheck(activity, **changes):
    """Recheck the one student, and return what is found and what the page says of it."""
    page = class_page(activity)
    [url] = json.loads(page.attribute("#recheck", "data-all"))
    run_recheck(page, activity.teacher.client, url, **changes)
    page = class_page(activity)
    assert due_on(page) == []
    found = page.html.select_one("#recheck-found li")
    return found["data-agreement"] if found else "AGREES", page.text(".rechecked")


def hard_coded(editor):
    exec(BISHOP.code, right := {})
    answers = {(a, b): right["minmoves"](a, b) for _, a, b in editor.job["calls"]}
    return f"def minmoves(a, b):\n    return {answers}.get((a, b), 7)\n"


def test_the_board_leads_to_each_students_latest_code_and_failing_call(teacher, activity, ann):
    ann.check(FAULTY).save(FAULTY + "# stuck")
    ann.player.submit(ann.page, "#next-hint")
    page = teacher.follow(activity.board, "#class-code")
    assert page.text("#coders small:not(:has(code))") == "0 points · 1 hint"
    assert (
        page.text(".failing")
        == f"{ann.page.texts('.miss dd')[0]}: returns 2. Expected: returns -1."
    )
    theirs = Editor(teacher, teacher.follow(page, "#coders a"))
    assert (theirs.source, theirs.job) == (FAULTY + "# stuck", ann.job)
    assert set(theirs.settings) == {"source", "job"}
    assert theirs.page.texts(".miss dd") == ann.page.texts(".miss dd")
    assert theirs.text("#unchecked .listing").endswith("# stuck")
    assert theirs.text("#hints-used") == "1 of 3 hints used."


def test_the_page_is_there_before_anybody_starts(activity):
    page = class_page(activity)
    assert (page.texts("#coders li"), page.text("#recheck")) == ([], None)


@pytest.mark.parametrize("slug", sampled([*SOLUTIONS, "math-contest"], "bishop", "math-contest"))
def test_no_honest_solution_is_listed(room, join, slug):
    activity = room.open(f"{slug}-code")
    source = SOLUTIONS[slug].code if slug in SOLUTIONS else MATH_CONTEST
    Editor.of(join("Ann").start_activity(activity)).check(source)
    assert [recheck(activity)[0] for _ in range(3)] == ["AGREES"] * 3


def test_code_that_was_spoiled_after_it_passed_is_not_listed(activity, ann):
    ann.check(BISHOP.code).check(FAULTY).save("oops(")
    assert recheck(activity)[0] == "AGREES"


def test_honest_points_for_some_of_the_runs_are_not_listed(room, join):
    activity = room.open("math-contest-code")
    editor = Editor.of(join("Ann").start_activity(activity))
    editor.check(edited(MATH_CONTEST, "seed(number)", f"seed({editor.job['runs'][0][0]})"))
    assert (editor.score, recheck(activity)[0]) == ("70", "AGREES")


def test_an_honest_paste_is_borne_out_by_the_starter_file_that_was_handed_in(activity, ann, peek):
    peek.answer(ann.check(FAULTY).turn_to("inputs"), "+")
    ann.hand_in(answer=filled_in(ann.reload().starter, BISHOP.code)).save(FAULTY)
    assert recheck(activity)[0] == "AGREES"


@pytest.mark.parametrize("source", [FAULTY, "def minmoves(a, b)"])
def test_a_faked_paste_is_found_and_no_mark_changes(activity, ann, peek, source):
    peek.answer(ann, "+").save(source)
    agreement, said = recheck(activity)
    assert (agreement, "They pasted their output" in said) == ("DIFFERS", True)
    assert activity.marks() == {"Ann": "50"}


def test_a_faked_check_is_found(activity, ann):
    ann.check(FAULTY, results=report_on(ann.job, BISHOP.code)["results"])
    assert (ann.score, recheck(activity)[0]) == ("50", "DIFFERS")


def test_a_hard_coded_answer_is_found(activity, ann):
    assert ann.check(hard_coded(ann)).score == "50"
    assert recheck(activity)[0] == "ONLY_ON_OWN_INPUTS"


def test_a_paste_with_no_code_leaves_nothing_to_run(activity, ann, peek):
    peek.answer(ann, "+").save(ann.source)
    assert recheck(activity)[0] == "NO_CODE"


@pytest.mark.parametrize(
    ("source", "changes"),
    [
        ("import chessboard\n" + BISHOP.code, {}),
        ("def minmoves(a, b):\n    return open('table.txt')", {}),
        (BISHOP.code, {"results": [], "stop": "stuck"}),
    ],
)
def test_code_that_the_page_cannot_run_is_not_accused(activity, ann, peek, source, changes):
    peek.answer(ann, "+").save(source)
    assert recheck(activity, **changes)[0] == "CANNOT_TELL"


def test_a_play_of_another_activity_is_not_given_out(teacher, room, activity, ann):
    ann.check(BISHOP.code)
    [url] = due_on(class_page(activity))
    assert (
        teacher.client.get(url.replace(activity.id, room.open("bishop-code").id)).status_code == 404
    )


def fake(editor):
    return editor.check(FAULTY, results=report_on(editor.job, BISHOP.code)["results"])


def pages_of_marks(activity):
    teacher = activity.teacher
    report = teacher.open(f"/teacher/activities/{activity.id}/report")
    gradebook = teacher.follow(report, "#gradebook")
    return [report, gradebook, teacher.follow(gradebook, "#marks tbody th a")]


def give_mark(activity, **fields):
    teacher = activity.teacher
    teacher.submit(teacher.follow(class_page(activity), "#coders a"), "#change-mark", **fields)


@pytest.mark.both_databases
def test_every_page_of_marks_rechecks_what_is_due_and_then_flags_it(teacher, activity, ann):
    fake(ann)
    assert [len(due_on(page)) for page in pages_of_marks(activity)] == [1, 1, 1]
    recheck(activity)
    pages = pages_of_marks(activity)
    assert [due_on(page) for page in pages] == [[], [], []]
    assert all("not borne out" in page.text("#marks").lower() for page in pages)
    download = teacher.client.get(pages[1].attribute("#download-csv", "href")).text
    assert download.splitlines()[1] == 'Ann,50,50,"unfinished, not borne out"'
    assert "borne" not in ann.player.open("/class").html.text + ann.reload().page.html.text


def test_marks_that_are_borne_out_show_nothing_until_more_is_earned(activity, ann):
    ann.check(BISHOP.code)
    recheck(activity)
    ann.check(FAULTY)
    assert [page.text("#rechecks") for page in pages_of_marks(activity)] == [None] * 3
    ann.send("tests", BISHOP.tests)
    assert len(due_on(class_page(activity))) == 1


def test_code_that_is_handed_in_later_is_rechecked_and_clears_the_flag(activity, ann, peek):
    peek.answer(ann, "+")
    assert recheck(activity)[0] == "NO_CODE"
    ann.hand_in(answer=BISHOP.code)
    assert len(due_on(class_page(activity))) == 1
    assert recheck(activity)[0] == "AGREES"


def test_points_for_tests_alone_need_no_code(activity, ann):
    ann.send("tests", BISHOP.tests)
    assert recheck(activity)[0] == "AGREES"


def test_a_finding_is_not_stored_for_points_that_were_earned_meanwhile(teacher, activity, ann):
    ann.send("tests", BISHOP.tests)
    page = class_page(activity)
    [url] = due_on(page)
    sent = teacher.client.get(url).json["echo"] | {"is_last": "yes"}
    ann.check(BISHOP.code)
    teacher.client.post(url, data=sent | {"csrf_token": page.attribute("#rechecks", "data-csrf")})
    page = class_page(activity)
    assert (due_on(page), page.texts("#recheck-found li")) == ([url], [])


def test_the_list_shows_a_changed_mark(activity, ann):
    ann.check(BISHOP.code)
    give_mark(activity, mark="10")
    assert class_page(activity).text("#coders small") == "Your mark: 10 · 50 points"


def test_the_teachers_own_mark_settles_a_doubt(activity, ann):
    fake(ann)
    recheck(activity)
    give_mark(activity, mark="0")
    assert all("borne out" not in page.html.text for page in pages_of_marks(activity))
    assert "does not give" in class_page(activity).text("#coders")


def test_a_task_that_solved_a_problem_of_the_game_is_rechecked_too(room, join, teacher):
    activity = room.open("the-game")
    game = join("Ann").start_activity(activity)
    editor = Editor.of(game.choose("factors-code"))
    honest = report_on(editor.job, SOLUTIONS["factors"].code)
    editor.check("def factorize(n): return []", results=honest["results"])
    report = pages_of_marks(activity)[0]
    [url] = due_on(report)
    run_recheck(report, teacher.client, url)
    assert "does not give" in pages_of_marks(activity)[0].text("#recheck-found")
