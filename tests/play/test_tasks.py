"""Each programming task, done as a student would, with Python really running their file."""

import io

import pytest

from app.engine.catalog import CATALOG, GAMES, PUZZLES, TASKS
from tests.support.coding import Work, filled_in, run
from tests.support.solutions import SOLUTIONS, edited

every_task = pytest.mark.parametrize("slug", SOLUTIONS)


def test_every_puzzle_and_guessing_game_has_a_task_and_a_solution():
    slugs = {game.slug for game in (*GAMES, *PUZZLES)} - {"the-game"}
    assert {task.slug for task in TASKS} == {f"{slug}-code" for slug in slugs}
    assert set(SOLUTIONS) == slugs - {"math-contest"}


@every_task
def test_a_right_solution_and_good_tests_pass(player, tmp_path, slug):
    work, solution = Work.start(player, slug), SOLUTIONS[slug]
    output = run(tmp_path, filled_in(work.starter, solution.code, solution.tests))
    assert work.answer(output).score == "50", work.feedback or work.error
    assert (work.answer(solution.tests).score, work.status) == ("100", "won")


@every_task
def test_a_good_set_of_tests_really_runs_in_the_starter_file(player, tmp_path, slug):
    starter, solution = Work.start(player, slug).starter, SOLUTIONS[slug]
    own_only = "".join(
        line for line in starter.splitlines(True) if not line.startswith("    assert")
    )
    output = run(tmp_path, filled_in(own_only, solution.code, solution.tests))
    assert output.endswith("Your own tests pass.\n")


@every_task
def test_each_faulty_version_fails_and_is_named(player, tmp_path, slug):
    work, solution = Work.start(player, slug, number=1), SOLUTIONS[slug]
    known = CATALOG[f"{slug}-code"].mistakes
    assert set(solution.faults) == set(known)
    assert len(known) >= 4
    for name in solution.faults:
        work.answer(run(tmp_path, filled_in(work.starter, solution.with_fault(name))))
        assert (work.score, work.mistakes) == ("0", [known[name].name]), work.feedback
        assert work.page.texts("#feedback dt") == ["The call", "Yours", "A right one"]


@every_task
def test_the_examples_alone_are_right_but_not_enough(player, slug):
    work = Work.start(player, slug).turn_to("tests")
    assert work.answer(work.typed).score == "0"
    assert "Add some more" in work.feedback
    hints = work.page.texts(".failed small")
    assert len(hints) == len(work.page.texts(".failed")) > 0
    assert all(hints)


@every_task
def test_the_starter_file_runs_before_anything_is_written(player, tmp_path, slug):
    work = Work.start(player, slug)
    assert work.starter.isascii()
    assert "is not written yet" in work.answer(run(tmp_path, work.starter)).feedback


FAIR = [
    ("quadratics", "return [r", "return sorted({r", "(1, -1)]", "(1, -1)})"),
    ("quadratics", "return []", "return None", "return [r", "return tuple([r", "-1)]", "-1)])"),
    (
        "quadratics",
        "return []",
        "return print('No real roots')",
        "return [r",
        "print('x:', *[r",
        "-1)]",
        "-1)])",
    ),
    ("matrices", "raise ValueError(", "return print("),
    ("matrices", "raise ValueError(", "return ("),
    ("matrices", "raise ValueError(", "raise SystemExit("),
    ("bishop", "return 0", "return print('It takes 0 moves')", "return -1", "return print(-1)"),
    ("temperature", "return (f - 32) * 5 / 9", "print('That is', (f - 32) / 1.8, 'degrees')"),
    ("factors", "return found", "print(found[::-1])"),
    ("factors", "return found", "print(*found, sep='\\n')"),
    (
        "factors",
        "    return found",
        "    else:\n        print('Not a prime')\n    return set(found)",
    ),
    ("factors", "return found", "print('The factors of', n, 'are', *found)"),
    ("rotations", "return False", "print(False)", "    for k", "    print(end='')\n    for k"),
    ("odds-evens", "it's a tie!", "It’s a TIE", "odds win", "Odds win!"),
    ("first-digits", "[group for _, group in groups]", "[g[::-1] for _, g in sorted(groups)]"),
    ("sublists", "return found", "return [tuple(each) for each in reversed(found)]"),
    ("sublists", "return found", "for each in found: print(each)"),
    ("word-count", "[[word, words.count(word)]", "[(word.title(), words.count(word))"),
    ("word-count", "return [[word, words.count(word)]", "[print(word + ':', words.count(word))"),
    ("first-digits", "return [group for", "[print(group) for"),
    ("higher-lower", "    if guess <", "    print('checking', guess)\n    if guess <"),
    ("hot-cold", '"cold"', '"Cold!"', '"correct"', '"Congratulations"'),
    ("wordle", "return marks", "return ''.join(dict(c='G', p='Y', a='B')[m[0]] for m in marks)"),
    ("wordle", '"correct"', '"🟩"', '"present"', '"🟨"', '"absent"', '"⬛"'),
]


@pytest.mark.parametrize("reading", FAIR, ids=lambda each: each[0])
def test_every_fair_reading_passes(player, tmp_path, reading):
    slug, *edits = reading
    work, code = Work.start(player, slug, number=2), SOLUTIONS[slug].code
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        code = edited(code, old, new)
    assert work.answer(run(tmp_path, filled_in(work.starter, code))).score == "50", work.feedback


@pytest.mark.parametrize(
    ("slug", "old", "new", "said"),
    [
        ("bishop", "return 0", "return False", "returns False"),
        ("bishop", "return 1 if", "1 if", "Is a return missing?"),
        ("temperature", "* 5 / 9", "* 0.5555555", "number 1"),
        ("factors", "return found", "return map(int, found)", "<map object"),
        ("quadratics", "math.sqrt(d)", "float('nan')", "NaN"),
        ("matrices", 'raise ValueError("not square")', "return", "raises ValueError"),
        ("higher-lower", 'return "Too low!"', 'return print("Too low! Correct!")', "return that"),
        ("knight", "< 8", "<= 8", "minmovesKnight('h8', 'g7')"),
        ("word-count", "\\w", "[a-z]", "room 2b"),
        ("temperature", "(f - 32) * 5 / 9", "round((f - 32) * 5 / 9, 2)", "It is rounded"),
        ("factors", "    found = ", "    n = int(input())\n    found = ", "Don't call input()"),
        ("knight", "reached = {here}", "reached = {hear}", "NameError"),
    ],
)
def test_an_unknown_bug_is_shown_but_not_named(player, tmp_path, slug, old, new, said):
    work = Work.start(player, slug, number=2)
    work.answer(run(tmp_path, filled_in(work.starter, edited(SOLUTIONS[slug].code, old, new))))
    assert (work.score, work.mistakes) == ("0", [])
    assert said in work.feedback


def wrapped(output):
    return "\n".join(
        line[n : n + 60] for line in output.splitlines() for n in range(0, len(line), 60)
    )


@pytest.mark.parametrize(
    "copy",
    [
        lambda text: f"PS C:\\Users> python sublists.py\n{text}PS C:\\Users> ".replace(
            "\n", "\r\n"
        ),
        lambda text: f"===== RESTART: sublists.py =====\n{text}>>> ",
        lambda text: text.replace("returned", "raised") + text,
        lambda text: f"\x1b[32m{text}\x1b[0m".replace("\n", "  \n").replace(" ", "\xa0"),
        lambda text: text.split("\n", 1)[1].split("End of")[0],
        wrapped,
    ],
)
def test_output_may_be_copied_from_any_terminal(player, tmp_path, copy):
    work = Work.start(player, "sublists")
    output = run(tmp_path, filled_in(work.starter, SOLUTIONS["sublists"].code))
    assert work.answer(copy(output)).score == "50", work.feedback or work.error


def test_output_that_cannot_be_marked_is_refused_and_costs_no_try(player, tmp_path):
    work, other = (Work.start(player, "bishop") for _ in range(2))
    own = filled_in(work.starter, SOLUTIONS["bishop"].code)
    for output, sentence in [
        (run(tmp_path, filled_in(other.starter, SOLUTIONS["bishop"].code)), "another starter file"),
        (run(tmp_path, own).split("\n8.")[0], "Result 8 is missing"),
        (run(tmp_path, own.replace("if dx == dy == 0:", "if dx")), "stopped with “SyntaxError"),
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
    monkeypatch.setattr("app.engine.coding.parts.MAX_TRIES", 3)
    work = peek.answer(Work.start(player, "pi"), "+-")
    assert "1 try left" in work.text("#hint")
    assert (peek.answer(work, "-").status, work.score) == ("finished", "50")


def test_giving_up_shows_no_tests_and_no_code(player):
    work = Work.start(player, "knight").give_up()
    pages = work.page.response.text + player.follow(work.page, "#review").response.text
    assert not any(fault.name in pages for fault in CATALOG["knight-code"].mistakes.values())


@pytest.mark.parametrize(
    ("slug", "added", "notes"),
    [
        ("word-count", "", []),
        (
            "word-count",
            "seen = {}",
            ["Line 1 uses a dictionary, which the worksheet does not allow."],
        ),
        (
            "sublists",
            "from itertools import permutations as p; p([])",
            ["Line 1 uses itertools.permutations, which does the job for you."],
        ),
        ("sublists", "# itertools.permutations\ndef product(): product()", []),
        ("knight", "import collections; collections.deque()", []),
    ],
)
def test_what_the_worksheet_forbids_is_a_note_and_costs_nothing(player, peek, slug, added, notes):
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
