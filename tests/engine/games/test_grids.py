"""Sudoku and Cages: their deals, their hints, and what can be typed."""

import hashlib
import json
from dataclasses import replace
from random import Random

import pytest

from app.engine.errors import BadInput
from app.engine.games.grids import CAGES, CAGES_DEALER, SUDOKU, SUDOKU_DEALER, rules
from app.engine.games.grids.cages import Cage
from app.engine.games.grids.puzzle import Puzzle
from app.engine.games.grids.solver import level_needed
from app.engine.games.grids.steps import hint, next_steps, path
from app.engine.games.grids.techniques import TECHNIQUES
from app.engine.games.grids.wording import explained
from tests.support.english import english
from tests.support.grids import solutions, yields_to_singles
from tests.support.moves import after, dealt

KINDS = [
    pytest.param(game, size, level, id=f"{game.slug}-{size}-{level}")
    for game, sizes in [(SUDOKU, "469"), (CAGES, "456")]
    for size in sizes
    for level in "123"
]
SMALL = {
    "size": 4,
    "givens": [int(each) for each in "0230341221434300"],
    "cages": [],
    "solution": [int(each) for each in "1234341221434321"],
    "level": 1,
    "asked": 1,
}


@pytest.fixture
def played(context):
    def play(*texts):
        state = SUDOKU.start(SMALL)
        for typed in texts:
            state = after(SUDOKU, state, typed, context)
        return state

    return play


def said(state):
    return [english(each.text) for each in SUDOKU.view(state).hint]


@pytest.mark.parametrize(("game", "size", "level"), KINDS)
@pytest.mark.parametrize("numbers", [[1], pytest.param(range(2, 201), marks=pytest.mark.slow)])
def test_a_grid_has_one_solution_which_hints_alone_reach(game, size, level, numbers, context):
    for number in numbers:
        deal = dealt(game, number, context, size=size, level=level)
        assert solutions(deal["size"], deal["givens"], deal["cages"]) == [deal["solution"]]
        puzzle, digits, hardest = game.start(deal).puzzle, list(deal["givens"]), 0
        while 0 in digits:
            steps = hint(puzzle, deal["solution"], digits)
            [square], [digit] = steps[-1].squares, steps[-1].digits
            assert (digits[square], digit) == (0, deal["solution"][square])
            digits[square], hardest = digit, max(hardest, *(step.level for step in steps))
        assert hardest == deal["level"] == (1 if (game, size) == (SUDOKU, "4") else int(level))


def test_the_second_solver_finds_every_solution():
    assert len(solutions(4, [0] * 16)) == 288
    assert len(solutions(3, [0] * 9, [[[y, y + 1, y + 2], "+", 6] for y in (0, 3, 6)])) == 12


@pytest.mark.slow
@pytest.mark.parametrize("size", "69")
@pytest.mark.parametrize("level", "123")
def test_a_sudoku_needs_the_reasoning_of_its_level(size, level, context):
    for number in range(8):
        givens = dealt(SUDOKU, number, context, size=size, level=level)["givens"]
        found = [yields_to_singles(int(size), givens, by_boxes=each) for each in (True, False)]
        assert found == [level == "1", level != "3"]


@pytest.mark.slow
@pytest.mark.parametrize("dealer", [SUDOKU_DEALER, CAGES_DEALER], ids=["sudoku", "cages"])
def test_each_spare_has_its_level_however_it_is_disguised(dealer):
    for (size, level), allowance in dealer.allowances.items():
        for seed in allowance.spares:
            unlucky = {(size, level): allowance._replace(attempts=0, spares=[seed])}
            puzzle, solution = dealer._replace(allowances=unlucky).deal(size, level, Random(seed))
            assert level_needed(puzzle) == level
            assert solutions(size, puzzle.givens, puzzle.cages) == [list(solution)]


@pytest.mark.slow
def test_a_number_deals_the_grids_that_it_always_has(context):
    kinds = (each.values for each in KINDS)
    deals = [dealt(game, 7, context, size=size, level=level) for game, size, level in kinds]
    assert hashlib.sha256(json.dumps(deals).encode()).hexdigest()[:12] == "e1b281b44217"


@pytest.mark.slow
def test_every_technique_is_put_into_words_and_crosses_out_only_what_is_wrong(context):
    reasons = set()
    for game, size in [(SUDOKU, "9"), (CAGES, "6")]:
        for number in range(15):
            state = game.start(dealt(game, number, context, size=size, level="3"))
            for step in (step for steps in path(state.puzzle) for step in steps):
                reasons.add(step.reason)
                assert str(step.digits[0]) in english(explained(state.puzzle, step).text)
                if step.reason in {"confined", "cage_needs", "pair_of_squares"}:
                    assert not {state.solution[at] for at in step.crossed} & set(step.digits)
                if step.crossed:
                    assert {state.solution[at] for at in step.squares} & set(step.digits)
    assert reasons == {each.look.__name__ for each in TECHNIQUES}


def test_a_hint_shows_the_digits_that_it_reasons_from():
    puzzle = Puzzle(4, tuple(int(each) for each in "0000001000000100"))
    [step] = next_steps(puzzle, puzzle.givens)
    assert (step.area, step.evidence) == ([0, 1, 4, 5], [6, 13])
    assert english(explained(puzzle, step).text) == (
        "Top left box: It needs its 1, and only one square can take it. "
        "So 1 goes in row 1, column 1."
    )


def test_a_hint_about_a_cage_shows_its_calculation():
    puzzle = Puzzle(4, (0,) * 16, (Cage((0, 1), "×", 12),))
    [step] = next_steps(puzzle, [4] + [0] * 15)
    assert english(explained(puzzle, step).text) == (
        "Cage 12×: It can only be 3 × 4. Its last empty square needs 3. "
        "So 3 goes in row 1, column 2."
    )


def test_a_hint_points_first_at_a_wrong_digit(played):
    assert said(played("0=1 15=2 hint")) == [
        "Row 4, column 4: This 2 doesn't belong here. Erase it, and look again."
    ]


def test_a_hint_stays_until_a_digit_changes_and_is_paid_for_once(played):
    state = played("hint", "3=14 hint")
    assert (len(said(state)), len(state.hints)) == (1, 1)
    assert said(played("hint", "3=4")) == []


@pytest.mark.parametrize(
    "typed",
    [
        "1234341221434321",
        "1234 3412\n2143\t4321",
        "1,2,3,4; 3,4,1,2; 2,1,4,3; 4,3,2,1",
        "１２３４/3412/2143/4321",
        "0=1 3=4 14=2 15=1 hint",
    ],
)
def test_the_solution_wins_however_it_is_spaced(played, typed):
    assert SUDOKU.outcome(played(typed)) == rules.Outcome(rules.Result.WON, 200, 200)


@pytest.mark.parametrize(
    ("texts", "refusal"),
    [
        (["123"], "Type all 16 squares, row by row, with a dot for an empty one."),
        (["16=1"], "Type all 16 squares, row by row, with a dot for an empty one."),
        (["3=5"], "Row 1, column 4: Use the digits from 1 to 4."),
        (["1=1"], "Row 1, column 2: This 2 was given, so it can't change."),
        (["0="], "Nothing has changed."),
        (["undo"], "There is nothing to undo."),
        (["hint", "hint"], "Your hint is still there. Try it first."),
    ],
)
def test_what_is_refused(played, texts, refusal):
    with pytest.raises(BadInput) as caught:
        played(*texts)
    assert english(caught.value.message) == refusal


def test_undo_goes_back_one_save_at_a_time(played):
    states = [played("0=41", "0=1 3=2?", *["undo"] * times) for times in range(3)]
    assert [(each.entries[0], each.entries[3]) for each in states] == [
        ("1", "2?"),
        ("14?", ""),
        ("", ""),
    ]


def test_points_count_what_is_filled_without_a_clash_whether_or_not_it_is_right(context):
    state = SUDOKU.start(SMALL | {"givens": [0] * 16})
    right, wrong, clashing = (SUDOKU.read(state, t, context) for t in ("0=1", "0=2", "0=1 1=1"))
    assert [each.points for each in (right, wrong, clashing)] == [6, 6, 0]
    assert [each.mistake for each in (right, wrong, clashing)] == [None, "guessed", "repeated"]


def test_past_the_limit_on_saves_a_grid_can_still_be_finished(played, context):
    state = replace(played(), moves=2000)
    with pytest.raises(BadInput, match="2,000 times"):
        SUDOKU.read(state, "0=1", context)
    assert SUDOKU.read(state, SUDOKU.reveal(state), context).right
