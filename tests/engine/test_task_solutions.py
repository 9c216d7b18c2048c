"""Each task's right, fair and faulty solutions, run in its real starter file."""

import pytest

from app.engine.catalog import CATALOG
from tests.support.coding import filled_in
from tests.support.english import english
from tests.support.samples import sampled
from tests.support.solutions import SOLUTIONS
from tests.support.starters import changed, marked, printed_by, said_in, shown_by, starter_of

every_task = pytest.mark.parametrize("slug", sampled(SOLUTIONS, "bishop", "factors", "wordle"))


@every_task
def test_a_right_solution_passes_and_so_do_good_tests_which_really_run(slug):
    lines, solution = starter_of(slug).splitlines(True), SOLUTIONS[slug]
    own_only = "".join(line for line in lines if not line.startswith("    assert"))
    output = shown_by(filled_in(own_only, solution.code, solution.tests))
    assert output.endswith("Your own tests pass.\n")
    assert marked(slug, "inputs", output).points == 50
    assert marked(slug, "tests", solution.tests).points == 50


@pytest.mark.slow
@every_task
def test_each_faulty_version_fails_and_is_named(slug):
    solution, known = SOLUTIONS[slug], CATALOG[f"{slug}-code"].task.mistakes
    assert set(solution.faults) == set(known)
    assert len(known) >= 4
    for name in solution.faults:
        move = marked(slug, "inputs", printed_by(slug, solution.with_fault(name)))
        assert (move.points, move.data["mistakes"]) == (0, [name])


@every_task
def test_the_examples_alone_are_right_but_not_enough(slug):
    move = marked(slug, "tests", CATALOG[f"{slug}-code"].task.example)
    hints = [each.note for each in move.data["checks"] if not each.passed]
    assert (move.points, "Add some more" in move.data["headline"]) == (0, True)
    assert hints
    assert all(hints)


@every_task
def test_the_starter_file_runs_before_anything_is_written(slug):
    assert starter_of(slug).isascii()
    assert "is not written yet" in said_in(marked(slug, "inputs", shown_by(starter_of(slug))))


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


@pytest.mark.slow
@pytest.mark.parametrize("reading", FAIR, ids=lambda each: each[0])
def test_every_fair_reading_passes(reading):
    move = marked(slug := reading[0], "inputs", printed_by(slug, changed(*reading), number=2), 2)
    assert move.points == 50, said_in(move)


@pytest.mark.slow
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
def test_an_unknown_bug_is_shown_but_not_named(slug, old, new, said):
    move = marked(slug, "inputs", printed_by(slug, changed(slug, old, new), number=2), 2)
    assert (move.points, move.mistake) == (0, None)
    assert said in said_in(move)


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
def test_output_may_be_copied_from_any_terminal(copy):
    output = printed_by("sublists", SOLUTIONS["sublists"].code)
    assert marked("sublists", "inputs", copy(output)).points == 50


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
def test_what_the_worksheet_forbids_is_noted(slug, added, notes):
    source = f"{added}\n{filled_in(starter_of(slug), SOLUTIONS[slug].code)}"
    assert english(CATALOG[f"{slug}-code"].task.notes(source)) == notes
