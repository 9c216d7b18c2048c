"""A programming task's pages: pasting output and tests, the starter file, and handing in."""

import io

import pytest

from app.engine.catalog import CATALOG, GAMES, PUZZLES, TASKS
from tests.support.coding import Work, filled_in, run
from tests.support.samples import sampled
from tests.support.solutions import SOLUTIONS
from tests.support.starters import shown_by


def test_every_puzzle_and_guessing_game_has_a_task_and_a_solution():
    slugs = {game.slug for game in (*GAMES, *PUZZLES)} - {"the-game"}
    assert {task.slug for task in TASKS} == {f"{slug}-code" for slug in slugs}
    assert set(SOLUTIONS) == slugs - {"math-contest"}


@pytest.mark.parametrize("slug", sampled(SOLUTIONS, "bishop"))
def test_a_right_solution_and_good_tests_pass(player, tmp_path, slug):
    work, solution = Work.start(player, slug), SOLUTIONS[slug]
    output = run(tmp_path, filled_in(work.starter, solution.code, solution.tests))
    assert work.answer(output).score == "50", work.feedback or work.error
    assert (work.answer(solution.tests).score, work.status) == ("100", "won")


def test_a_known_fault_is_named_beside_the_first_wrong_call(player):
    work, source = Work.start(player, "bishop"), SOLUTIONS["bishop"].with_fault("same-square")
    work.answer(shown_by(filled_in(work.starter, source)))
    assert (work.score, work.mistakes) == ("0", ["The same square not handled"])
    assert work.page.texts("#feedback dt") == ["The call", "Yours", "A right one"]


def test_the_box_starts_with_the_examples_and_each_fault_that_slips_through_has_a_hint(player):
    work = Work.start(player, "factors").turn_to("tests")
    assert (work.answer(work.typed).score, "Add some more" in work.feedback) == ("0", True)
    assert len(work.page.texts(".failed small")) == len(work.page.texts(".failed")) > 0


def test_output_that_cannot_be_marked_is_refused_and_costs_no_try(player):
    work, other = (Work.start(player, "bishop") for _ in range(2))
    own = filled_in(work.starter, SOLUTIONS["bishop"].code)
    for output, sentence in [
        (shown_by(filled_in(other.starter, SOLUTIONS["bishop"].code)), "another starter file"),
        (shown_by(own).split("\n8.")[0], "Result 8 is missing"),
        (shown_by(own.replace("if dx == dy == 0:", "if dx")), "stopped with “SyntaxError"),
        (own, "no results"),
    ]:
        assert sentence in work.answer(output).error
        assert (work.page.status, work.turn, work.typed) == (422, 1, output)


def test_the_start_page_gives_the_task_and_the_starter_is_a_download(player):
    page = player.follow(player.open("/word-count/"), "#code")
    assert (page.url, page.text("#brief code")) == ("/word-count/code", "word_counter(text)")
    assert "no dictionary" in page.text("#rule")
    link = player.submit(page, "#start").attribute("#starter", "href")
    assert player.client.get(link).headers["Content-Disposition"].endswith("=word_count.py")
    assert player.client.get(f"{link}?view").mimetype == "text/plain"


def test_a_tasks_start_page_has_one_address(player):
    assert player.client.get("/word-count-code/").status_code == 404


def test_the_parts_go_in_any_order_and_a_worse_try_takes_nothing_away(player, peek):
    work = Work.start(player, "bishop").send("tests", SOLUTIONS["bishop"].tests)
    assert (work.score, "paste all that it prints" in work.prompt) == ("50", True)
    assert work.turn_to("tests").typed == SOLUTIONS["bishop"].tests
    assert "still counts" in work.answer("assert minmoves('a1', 'a1') == 9").feedback
    assert (work.score, peek.answer(work, "+").status) == ("50", "won")


def test_work_sent_from_an_old_tab_is_kept_and_can_be_sent_again(player, peek):
    work = Work.start(player, "bishop")
    old = Work.of(work).turn_to("tests")
    peek.answer(work, "+")
    assert old.answer(SOLUTIONS["bishop"].tests).text("#late")
    assert old.answer(old.typed).score == "100"


def test_a_task_ends_when_its_tries_are_used_up(player, peek, monkeypatch):
    monkeypatch.setattr("app.engine.coding.rules.MAX_TRIES", 3)
    work = peek.answer(Work.start(player, "pi"), "+-")
    assert "1 try left" in work.text("#hint")
    assert (peek.answer(work, "-").status, work.score) == ("finished", "50")


def test_giving_up_shows_no_tests_and_no_code(player):
    work = Work.start(player, "knight").give_up()
    pages = work.page.response.text + player.follow(work.page, "#review").response.text
    assert not any(
        str(fault.name) in pages for fault in CATALOG["knight-code"].task.mistakes.values()
    )


def test_what_the_worksheet_forbids_is_a_note_and_costs_nothing(player, peek):
    slug, added = "word-count", "seen = {}"
    notes = ["Line 1 uses a dictionary, which the worksheet does not allow."]
    work = peek.answer(Work.start(player, slug), "++")
    source = f"{added}\n{filled_in(work.starter, SOLUTIONS[slug].code)}"
    assert work.hand_in(answer=source).page.texts(".source-note") == notes
    assert (SOLUTIONS[slug].code.split()[-1] in work.text(".source"), work.reload().score) == (
        True,
        "100",
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_source_can_be_uploaded_as_any_editor_saved_it(player, encoding):
    source = f"# Zoë{SOLUTIONS['pi'].code}".replace("\n", "\r\n")
    work = Work.start(player, "pi").hand_in(file=(io.BytesIO(source.encode(encoding)), "pi.py"))
    assert work.page.texts(".listing span")[:2] == ["# Zoë", "def estimate_pi(points):"]


@pytest.mark.parametrize(
    ("data", "sentence"),
    [
        (b"PK\x03\x04", "a zip file"),
        (b"def estimate_pi(points)\n  pass", "Line 1 is not valid Python"),
        (b"print('hello')", "no “def estimate_pi”"),
        (b"", "empty"),
        (b"#" * 20_001, "up to 20,000"),
    ],
)
def test_a_refused_file_leaves_the_earlier_source(player, data, sentence):
    work = Work.start(player, "pi").hand_in(answer=SOLUTIONS["pi"].code)
    assert sentence in work.hand_in(file=(io.BytesIO(data), "pi.py")).error
    assert "len(hits)" in work.turn_to("hand-in").text(".source")


def test_source_sent_with_a_stale_token_is_kept(player):
    work = Work.start(player, "pi").hand_in(answer=SOLUTIONS["pi"].code, csrf_token="stale")
    assert work.page.status == 400
    assert player.submit(work.page, "#hand-in").texts(".source")


@pytest.mark.parametrize(
    ("slug", "part"),
    [("bishop", "inputs"), ("bishop", "tests"), ("math-contest", "runs")],
)
def test_nothing_that_is_pasted_is_run(player, tmp_path, slug, part):
    trace, work = tmp_path / "trace", Work.start(player, slug)
    deed = f"open({str(trace)!r}, 'w')"
    for text in (deed, f"1. minmoves returned {deed}", f"assert minmoves({deed}, 'a1') == 1"):
        assert work.send(part, text).page.status == 422
    assert work.hand_in(answer=f"def minmoves(): pass\n{deed}").page.status == 200
    assert not trace.exists()
