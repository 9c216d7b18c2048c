"""What the puzzles' questions keep to, besides the contract of every skill."""

import dataclasses
import re
from collections import Counter
from contextlib import suppress

import pytest

from app.engine.catalog import CATALOG
from app.engine.errors import BadInput
from app.engine.spelling import Spelling
from tests.support.english import english
from tests.support.moves import dealt
from tests.support.puzzles import WORKSHEET_PUZZLES
from tests.support.quiz import sample

SWAPS = {
    "none": "77",
    "impossible": "1",
    "no rotation": "0",
    "odds win": "it's a tie!",
    "evens win": "odds win",
    "it's a tie!": "evens win",
}

every_puzzle = pytest.mark.parametrize("game", WORKSHEET_PUZZLES, ids=lambda game: game.slug)
every_skill = pytest.mark.parametrize(
    "skill_id", [each for game in WORKSHEET_PUZZLES for each in game.quiz.skills]
)
few_or_many = pytest.mark.parametrize("count", [40, pytest.param(500, marks=pytest.mark.slow)])


def asked(skill_id, count=40):
    return [exercise for _, exercise in sample(skill_id, count)]


def is_right(exercise, typed):
    with suppress(BadInput):
        return exercise.answer.mark(typed, Spelling()).is_right
    return False


def changed(answer, hint):
    """The same kind of answer, but for its last digit."""
    if answer == "impossible" and "square" in hint:
        return "h1"
    return SWAPS.get(answer) or re.sub(
        r"\d(?=\D*$)", lambda last: str(int(last[0]) % 8 + 1), answer
    )


@pytest.mark.slow
@few_or_many
@every_skill
def test_a_changed_answer_is_wrong(skill_id, count):
    for each in asked(skill_id, count):
        other = changed(english(each.answer.right), english(each.answer.entry.hint))
        # Two squares can both be stops, and then the feedback names the second.
        if not english(each.note).startswith(f"{other} works too"):
            assert not each.answer.mark(other, Spelling()).is_right, (each.question.prompt, other)


@pytest.mark.slow
@every_puzzle
def test_no_fixed_answer_scores_well(game):
    levels = [asked(each, 500) for each in game.quiz.skills]
    shown = [Counter(english(each.answer.right) for each in level) for level in levels]
    for typed in {answer for counts in shown for answer, _ in counts.most_common(3)}:
        shares = [sum(is_right(each, typed) for each in level) / 500 for level in levels]
        assert max(shares) <= 0.6, typed
        assert sum(shares) / 3 <= 0.45, typed


@pytest.mark.slow
@few_or_many
@every_skill
def test_a_question_says_how_to_answer_and_no_answer_has_more_than_twelve_items(skill_id, count):
    for answer in (each.answer for each in asked(skill_id, count)):
        assert answer.entry.hint
        of_lists = skill_id.startswith("sublists/")
        assert (
            english(answer.right).count("[") if of_lists else english(answer.right).count(",") + 1
        ) <= 12


@pytest.mark.parametrize(
    "number", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3, 4))]
)
@every_puzzle
def test_no_question_repeats_in_the_longest_quiz(game, number):
    rounds = dealt(game, number, None, mode="survival")["questions"]
    prompts = [game.quiz.exercise(each).question.prompt for levels in rounds for each in levels]
    assert len(set(prompts)) == len(prompts) == 120


@pytest.mark.slow
@every_skill
def test_a_question_is_shown_without_its_solution(skill_id):
    figure = asked(skill_id)[0].question.figure
    drawn = dataclasses.asdict(figure) if figure else {}
    assert not any(drawn.get(name) for name in ("path", "distances", "entries", "sorted_out"))
    assert not any(row.matches or row.moved for row in drawn.get("rows", ()))


def test_quadratics_has_whole_roots_then_one_or_none_then_rounded_ones():
    whole, double, to_round = (
        {re.sub(r"-?\d+", "n", english(each.answer.right)) for each in asked(skill_id)}
        for skill_id in CATALOG["quadratics"].quiz.skills
    )
    assert [whole, double] == [{"n, n"}, {"n", "n.n", "none"}]
    assert "n.n, n.n" in to_round


@pytest.mark.parametrize(
    ("slug", "question", "right", "wrong", "refused"),
    [
        (
            "quadratics",
            ["whole-roots", 1, 4, -5],
            ["1, -5", "-5,1", "x = 1 or x = −5", "[-5.0, 1.0]"],
            ["5, -1", "1", "none", "-5, 1, 2"],
            ["1, two"],
        ),
        (
            "quadratics",
            ["double-or-none", 4, -4, 1],
            ["1/2", "0.5", ".50", "x = 0.5", "0.5, 0.5"],
            ["-0.5", "no solution"],
            ["0,5"],
        ),
        ("quadratics", ["double-or-none", 1, 0, 1], ["None", "[]", "no real roots"], ["0"], ["i"]),
        (
            "quadratics",
            ["rounded-roots", 1, 0, -2, 8],
            ["±1.41", "1,41; -1,41"],
            ["-1.4, 1.4", "±1.414"],
            ["√2"],
        ),
        (
            "matrices",
            ["two-by-two", [1, 2, 3, 4], [5, 6, 7, 8]],
            ["19 22 43 50", "19,22,43,50", "[19, 22, 43, 50]", "19 22; 43 50", "[19 22] [43 50]"],
            ["19 43 22 50", "5 12 21 32"],
            ["19 22 43", "19; 22 43 50", "none"],
        ),
        (
            "pi",
            ["from-counts", 78, 100],
            ["3.12", "3,12", "78/25", "π = 3.12", "pi ≈ 3.12"],
            ["3.14", "0.78"],
            ["pi"],
        ),
        ("bishop", ["blindfold", "a7", "a6"], ["-1", "Impossible", "no way"], ["0", "1"], ["a1"]),
        ("bishop", ["blindfold", "a7", "a7"], ["0", "0 moves"], ["impossible", "False"], ["zero"]),
        ("bishop", ["the-stop", "c1", "c5"], ["a3", " E3"], ["b2", "impossible"], ["2", "i3"]),
        (
            "knight",
            ["short-hops", "a7", "a6"],
            ["3", "3 moves", "3 jumps"],
            ["1", "-1"],
            ["3 cats"],
        ),
        ("knight", ["the-stop", "a7", "a6"], ["impossible", "-1"], ["b5"], [""]),
        (
            "temperature",
            ["to-fahrenheit", 20, "c"],
            ["68", "68°F", "68 ℉", "68 degrees Fahrenheit", "68.0 f"],
            ["36", "68.1"],
            ["68 °C", "68 K"],
        ),
        ("temperature", ["below-freezing", 0, "f"], ["-17.8", "-160/9"], ["-18", "-17.7"], ["-"]),
        (
            "factors",
            ["factor-pairs", 16],
            ["16 8 4 2 1", "1, 16, 2, 8, 4, 4", "1,2,4,8 and 16"],
            ["2, 4, 8", "1, 2, 3, 4, 8, 16"],
            ["1 x 16", "1x16, 2x8"],
        ),
        (
            "factors",
            ["prime-or-not", 121],
            ["1 121\n11", "1,121; 11", "1 121, 11"],
            ["1121, 11"],
            [],
        ),
        (
            "first-digits",
            ["growing-numbers", 45, 2],
            ["45; 90; 180, 1 440; 360; 720", "[45] [90] [180; 1,440] [360] [720]"],
            ["45; 90; 180, 1, 440; 360; 720"],
            [],
        ),
        (
            "rotations",
            ["repeated-items", ["A", "B"], ["A", "B"]],
            ["0"],
            ["False", "2"],
            ["A", "none", "no moves"],
        ),
        ("rotations", ["repeated-items", ["A", "A"], ["A", "B"]], ["False", "no"], ["0"], ["?"]),
        (
            "odds-evens",
            ["plain-numbers", [1, 2]],
            ["tie", "It’s a tie!", "a draw"],
            ["odd", "Evens win"],
            ["odds and evens", "1"],
        ),
        (
            "first-digits",
            ["whole-numbers", ["80", "9", "8"]],
            ["9; 8, 80", "[[80,8],[9]]", "(9) (80 8)", "80 8\n9"],
            ["80; 8; 9", "80, 9; 8", "[80, 9, 8]"],
            ["80 8, 9"],
        ),
        (
            "sublists",
            ["every-list", ["1", "2"], None],
            ["2 1; 1 2; 2; 1", "[[1], [2], [1, 2], [2, 1]]", "1;2;1,2;2,1"],
            ["1; 2; 1 2", "1; 1; 2; 1 2; 2 1"],
            ["1; 2; 12; 21", "1, 2, 1 2, 2 1"],
        ),
        (
            "word-count",
            ["every-word", "Don't go, don't!"],
            ["go 1, Don’t: 2", "[[\"don't\", 2], ['go', 1]]", "don't 2 and go 1", "dont x2, go-1"],
            ["don 2, t 2, go 1", "don't 2"],
            ["don't, go"],
        ),
    ],
)
def test_an_answer_is_judged_by_what_it_means(slug, question, right, wrong, refused, context):
    game = CATALOG[slug]
    state = game.start(
        {"questions": [[[f"{slug}/{question[0]}", *question[1:]]]], "level": 0, "lives": None}
    )
    assert [typed for typed in right + wrong if game.read(state, typed, context).right] == right
    for typed in refused:
        with pytest.raises(BadInput):
            game.read(state, typed, context)
