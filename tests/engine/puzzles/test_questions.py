"""What every puzzle's questions keep to, over 500 game numbers at each level."""

import dataclasses
import json
import re
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from functools import cache
from typing import NamedTuple

import pytest

from app.engine.catalog import CATALOG
from app.engine.errors import BadInput
from app.engine.quiz.skill import Exercise
from app.engine.quiz.state import State
from tests.support.moves import dealt, first_state
from tests.support.puzzles import WORKSHEET_PUZZLES

NUMBERS = 500
SWAPS = {
    "none": "77",
    "impossible": "1",
    "no rotation": "0",
    "odds win": "it's a tie!",
    "evens win": "odds win",
    "it's a tie!": "evens win",
}

every_puzzle = pytest.mark.parametrize("game", WORKSHEET_PUZZLES, ids=lambda game: game.slug)
every_level = pytest.mark.parametrize("level", "123")


class Asked(NamedTuple):
    state: State
    exercise: Exercise


@cache
def asked(game, level):
    """Each number's first question, with the solution that its feedback shows."""
    found = []
    for number in range(NUMBERS):
        state = first_state(game, number, None, level=level, rounds=1)
        [shown] = game.view(game.play(state, game.read(state, game.reveal(state), None))).answered
        found.append(Asked(state, shown.exercise))
    return found


def is_right(game, state, typed):
    with suppress(BadInput):
        return game.read(state, typed, None).right
    return False


def changed(answer, hint):
    """The same kind of answer, but for its last digit."""
    if answer == "impossible" and "square" in hint:
        return "h1"
    return SWAPS.get(answer) or re.sub(
        r"\d(?=\D*$)", lambda last: str(int(last[0]) % 8 + 1), answer
    )


@pytest.mark.slow
@every_puzzle
@every_level
def test_the_answer_shown_is_right_and_a_changed_one_is_wrong(game, level):
    for state, exercise in asked(game, level):
        assert game.read(state, exercise.answer.right, None).right, exercise.question
        other = changed(exercise.answer.right, exercise.answer.entry.hint)
        # Two squares can both be stops, and then the feedback names the second.
        if not exercise.note.startswith(f"{other} works too"):
            assert not game.read(state, other, None).right, (question.prompt, other)


@pytest.mark.slow
@every_puzzle
@every_level
def test_the_steps_end_in_the_answer(game, level):
    for _, exercise in asked(game, level):
        assert exercise.steps[-1].removesuffix(".").endswith(f" {exercise.answer.right}"), (
            exercise.steps
        )


def value(text):
    """Sums as the steps write them, worked out by Python. The pattern admits nothing else."""
    text = re.sub(r"[\d.]+", lambda number: f"Fraction('{number[0]}')", text)
    return eval(
        text.replace("×", "*").replace("÷", "/").replace("²", "**2"), {"Fraction": Fraction}
    )


@every_puzzle
def test_every_sum_in_the_steps_is_true(game):
    operand = r"(?:\((?:-?[\d.]+ [-+] )?-?[\d.]+\)|-?[\d.]+)²?"
    sum_ = re.compile(rf"(?<![^ ])({operand}(?: [-+×÷] {operand})+) ([=≈]) (-?\d+(?:\.\d+)?)")
    steps = [s for level in "123" for each in asked(game, level)[:100] for s in each.exercise.steps]
    found = [
        each
        for step in steps
        if "√" not in step and "x²" not in step
        for each in sum_.findall(step)
    ]
    for left, sign, right in found:
        assert abs(value(left) - value(right)) <= (0 if sign == "=" else Fraction(1, 2000)), left
    without_sums = {"odds-evens", "first-digits", "bishop", "knight", "rotations"}
    assert bool(found) != (game.slug in without_sums)


@every_puzzle
@every_level
def test_there_are_forty_prompts_or_more(game, level):
    assert len({each.exercise.question.prompt for each in asked(game, level)}) >= 40


@pytest.mark.slow
@every_puzzle
def test_no_fixed_answer_scores_well(game):
    shown = [Counter(each.exercise.answer.right for each in asked(game, level)) for level in "123"]
    likeliest = {answer for counts in shown for answer, _ in counts.most_common(3)}
    for typed in likeliest:
        shares = [
            sum(is_right(game, each.state, typed) for each in asked(game, level)) / NUMBERS
            for level in "123"
        ]
        assert max(shares) <= 0.6, typed
        assert sum(shares) / 3 <= 0.45, typed


@every_puzzle
@every_level
def test_a_question_says_how_to_answer_and_no_answer_has_more_than_twelve_items(game, level):
    for _, exercise in asked(game, level):
        assert exercise.answer.entry.hint
        items = (
            exercise.answer.right.count("[")
            if game.slug == "sublists"
            else exercise.answer.right.count(",") + 1
        )
        assert items <= 12


@every_puzzle
def test_no_question_repeats_in_the_longest_quiz(game):
    for number in range(5):
        deal = json.loads(json.dumps(dealt(game, number, None, mode="survival")))
        prompts = [
            game.view(game.start(deal | {"questions": [each], "level": level})).prompt
            for each in deal["questions"]
            for level in range(3)
        ]
        assert len(set(prompts)) == len(prompts) == 120


@every_puzzle
@every_level
def test_a_question_is_shown_without_its_solution(game, level):
    view = game.view(asked(game, level)[0].state)
    drawn = dataclasses.asdict(view.question.figure) if view.question.figure else {}
    assert not view.answered
    assert not any(drawn.get(name) for name in ("path", "distances", "entries", "sorted_out"))
    assert not any(row.matches or row.moved for row in drawn.get("rows", ()))


def test_quadratics_has_whole_roots_then_one_or_none_then_rounded_ones():
    def shapes(level):
        answers = (each.exercise.answer.right for each in asked(CATALOG["quadratics"], level))
        return {re.sub(r"-?\d+", "n", answer) for answer in answers}

    assert [shapes("1"), shapes("2")] == [{"n, n"}, {"n", "n.n", "none"}]
    assert "n.n, n.n" in shapes("3")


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
def test_an_answer_is_judged_by_what_it_means(slug, question, right, wrong, refused):
    game = CATALOG[slug]
    state = game.start(
        {"questions": [[[f"{slug}/{question[0]}", *question[1:]]]], "level": 0, "lives": None}
    )
    assert [typed for typed in right + wrong if game.read(state, typed, None).right] == right
    for typed in refused:
        with pytest.raises(BadInput):
            game.read(state, typed, None)
