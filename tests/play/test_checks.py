"""Check: what it marks, what it shows, and what it costs."""

import json

import pytest

from app.engine.catalog import CATALOG, TASKS
from tests.runner.test_playtest import HIGHER, program
from tests.support.coding import Work
from tests.support.editor import Editor, report_on, with_tests
from tests.support.samples import sampled
from tests.support.solutions import MATH_CONTEST, SOLUTIONS, edited

pytestmark = pytest.mark.usefixtures("stand_in_runtime")

BISHOP = SOLUTIONS["bishop"]
FAULTY = BISHOP.with_fault("colors-ignored")


@pytest.fixture
def bishop(player):
    return Editor.start(player, "bishop", number="7")


@pytest.mark.parametrize("slug", sampled(SOLUTIONS, "factors"))
def test_every_fault_is_named_and_a_solution_with_its_tests_earns_100(player, peek, slug):
    editor, solution = Editor.start(player, slug, number="7"), SOLUTIONS[slug]
    for fault in solution.faults:
        editor.check(solution.with_fault(fault))
        assert peek.at(editor).moves[-1].mistake == fault
        assert editor.score == "0"
    assert editor.check(with_tests(solution.code, solution.tests)).score == "100"
    assert editor.status == "won"


def test_math_contest_is_marked_by_its_rubric_and_three_runs(player):
    editor = Editor.start(player, "math-contest", number="7")
    editor.check(edited(MATH_CONTEST, "seed(number)", "seed(str(number))"))
    assert (editor.score, len(editor.mistakes) > 0) == ("55", True)
    assert editor.page.texts(".miss dd")[1].startswith("Enter game number: ")
    assert editor.check(MATH_CONTEST).score == "100"


@pytest.mark.parametrize("slug", sampled([game.slug for game in TASKS], "wordle-code"))
def test_the_editor_opens_on_empty_functions_and_is_told_no_answers(player, slug):
    task = CATALOG[slug].task
    editor = Editor.start(player, task.of)
    assert "INPUTS" not in editor.source
    assert all(f"def {name}:" in editor.source for name, _ in task.functions)
    assert set(editor.job) == {"file_name", "files_url", "calls", "aliases", "runs", "program"}


def test_the_first_three_wrong_calls_are_shown(bishop):
    calls = bishop.job["calls"]
    wrong = [(a, b) for _, a, b in calls if (ord(a[0]) + int(a[1]) + ord(b[0]) + int(b[1])) % 2]
    bishop.check(FAULTY)
    assert f"{len(calls) - len(wrong)} of {len(calls)} calls are right" in bishop.feedback
    shown = [[f"minmoves({a!r}, {b!r})", "returns -1", "returns 2"] for a, b in wrong[:3]]
    assert bishop.page.texts(".miss dd") == [cell for row in shown for cell in row]


def test_one_check_is_one_try_and_unchanged_code_is_none(bishop, peek):
    source = with_tests(FAULTY, "assert minmoves('a7', 'a6') == -1")
    assert bishop.check(source).text("#no-try") is None
    assert "Line 11: assert minmoves('a7', 'a6') == -1" in bishop.text("#findings")
    assert "cost you no try" in bishop.check(source + "\n").text("#no-try")
    assert peek.at(bishop).state.turns == 1


def test_untouched_code_costs_nothing_and_untouched_tests_are_not_marked(bishop, peek):
    refused = bishop.send_check(bishop.source, report_on(bishop.job, bishop.source))
    assert (refused.status_code, peek.at(bishop).moves) == (422, ())
    bishop.check(BISHOP.code + bishop.source[bishop.source.index("def my_tests") :])
    assert (bishop.score, "Your tests: not begun" in bishop.feedback) == ("50", True)
    assert [len(part.tries) for part in peek.at(bishop).state.parts.values()] == [1, 0]


def test_a_paste_and_a_check_add_up_and_a_worse_check_takes_nothing(bishop):
    bishop.check(BISHOP.code).check(FAULTY)
    assert (bishop.score, "50 points, still counts" in bishop.feedback) == ("50", True)
    assert bishop.send("tests", BISHOP.tests).score == "100"


def test_a_check_after_the_end_is_shown_and_earns_nothing(bishop):
    bishop.give_up().check(BISHOP.code)
    assert (bishop.score, "changes no points" in bishop.text("#no-try")) == ("0", True)
    assert bishop.versions == [BISHOP.code.strip()]


def test_a_closed_activity_takes_no_check_but_still_saves(room, join):
    activity = room.open("bishop-code")
    editor = Editor.of(join("Ann").start_activity(activity))
    activity.press("close")
    refused = editor.send_check(BISHOP.code, report_on(editor.job, BISHOP.code))
    assert (refused.status_code, "closed" in refused.json["error"]) == (422, True)
    assert editor.save("x = 1").status_code == 200


def test_a_call_that_was_stopped_is_named(bishop):
    results = report_on(bishop.job, BISHOP.code)["results"][:2]
    _, start, end = bishop.job["calls"][2]
    bishop.check(BISHOP.code, results=results, stop="stuck")
    assert f"minmoves({start!r}, {end!r}) never returned" in bishop.feedback
    assert bishop.score == "0"


def test_a_function_that_prints_is_told_so(bishop):
    bishop.check("def minmoves(start, end):\n    print(2)")
    assert "minmoves prints, and returns nothing" in bishop.text("#findings")


def test_a_decimal_comma_in_code_is_pointed_out(player):
    editor = Editor.start(player, "temperature")
    code = "def F_to_C(f):\n    return (f - 32) / 1.8\ndef C_to_F(c):\n    return c * 1.8 + 32"
    assert "comma" not in (editor.check(code).page.text("#findings") or "")
    assert "A decimal has a point" in editor.check(code.replace(".", ",")).page.text("#findings")


def test_the_whole_game_is_reported_and_changes_no_points(player):
    editor = Editor.start(player, "higher-lower")
    _, source = program("guessing_game", HIGHER)
    assert (editor.check(source).score, editor.page.texts("#findings .failed")) == ("50", [])
    assert len(editor.page.texts("#findings .passed")) >= 3
    editor.check(edited(source, "n = 0", "n = 1"))
    [failed] = editor.page.texts("#findings .failed")
    assert (editor.score, "guesses" in failed) == ("50", True)


def test_what_code_prints_or_raises_stays_text(bishop):
    bishop.check("def minmoves(a, b):\n    raise ValueError('<img src=x>\\0\\ud800')")
    assert "<img src=x>" in bishop.feedback
    assert not bishop.page.html.select("#feedback img")


JUNK = [None, 7, "x" * 70_000, [], [[]], [7] * 200, {}, [{"value": []}], True, "\0", [None] * 3]


@pytest.mark.both_databases
@pytest.mark.parametrize("step", sampled([5, 1], 5))
def test_a_forged_report_is_refused_or_marked_and_never_breaks_the_page(bishop, step):
    honest = report_on(bishop.job, FAULTY)
    reports = [*JUNK, *(honest | {name: junk} for name in honest for junk in JUNK)]
    for name in honest["results"][0]:
        reports += [
            honest | {"results": [each | {name: junk} for each in honest["results"]]}
            for junk in [*JUNK[:2], *JUNK[3:], "1e999", "[" * 500, "{1: {2}}", "b'x'", "1j", "..."]
        ]
    statuses = {bishop.send_check(FAULTY, each).status_code for each in reports[::step]}
    assert (statuses, bishop.reload().score) == ({200, 422}, "0")


def test_hints_come_one_at_a_time_and_a_double_tap_shows_one(player, bishop):
    assert bishop.page.texts(".given-hint") == []
    first = bishop.page
    for count in (1, 2, 3):
        player.submit(first, "#next-hint")
        page = player.submit(bishop.page, "#next-hint")
        assert len(page.texts(".given-hint")) == count
        bishop.page = page
    assert (bishop.page.text("#next-hint"), bishop.score) == (None, "0")


def test_wordle_gets_the_word_lists_as_files(player):
    files = json.loads(player.client.get(Editor.start(player, "wordle").job["files_url"]).text)
    assert "crane" in files["answers.txt"].split()
    assert set(files["answers.txt"].split()) <= set(files["guesses.txt"].split())


def test_without_the_runtime_a_task_says_why_and_takes_pastes(app, player, peek, tmp_path):
    app.config["RUNTIME_DIR"] = tmp_path / "missing"
    work = Work.start(player, "bishop")
    assert (work.text("#workspace"), "paste" in work.text("#no-runtime")) == (None, True)
    assert peek.answer(work, "++").score == "100"
    assert player.open("/python").text("#no-runtime")


def test_a_test_that_is_not_indented_is_pointed_out(bishop):
    bishop.check(f'assert minmoves("a1", "a2") == -1\n{BISHOP.code}')
    assert "The test on line 1 is outside my_tests" in bishop.page.text("#findings")


def test_a_failing_test_says_what_the_code_gives(bishop):
    bishop.check(with_tests(BISHOP.code, 'assert minmoves("a1", "b2") == 2'))
    assert "== 2, but your code gives 1" in bishop.page.text("#findings")


def test_a_question_that_cant_be_read_is_not_taken_for_the_next_one(player):
    editor = Editor.start(player, "math-contest", number="7")
    source = edited(MATH_CONTEST, 'print("CORRECT")', 'print("Yes"); print("CORRECT")') + "\n1 / 0"
    feedback = editor.check(source).page.text("#feedback")
    assert ("could be read" in feedback, "should ask" in feedback) == (True, False)


def test_another_attempt_starts_from_the_last_ones_code(player, other_player, bishop):
    bishop.save("# half done")
    assert Editor.start(player, "bishop").source == "# half done"
    assert "half done" not in Editor.start(player, "knight").source
    assert "half done" not in Editor.start(other_player, "bishop").source


def test_math_contest_is_marked_with_syntax_that_is_newer_than_the_servers(player):
    editor = Editor.start(player, "math-contest", number="7")
    newer = MATH_CONTEST + '\nplural = f"{"s" if score else ""}"\n'
    editor.send_check(newer, report_on(editor.job, MATH_CONTEST))
    assert editor.reload().score == "100"


def test_a_print_and_a_variable_in_my_tests_cost_nothing(bishop):
    tests = "print('Testing')\nmoves = minmoves('a1', 'a1')\nassert moves == 0" + BISHOP.tests
    assert bishop.check(with_tests(BISHOP.code, tests)).score == "100"


def test_a_list_that_is_made_above_the_function_is_named(player):
    source = "factors = []\ndef factorize(n):\n"
    source += "    factors.extend(k for k in range(1, n + 1) if n % k == 0)\n    return factors"
    feedback = Editor.start(player, "factors").check(source).feedback
    assert "factors is made once, on line 1" in feedback
