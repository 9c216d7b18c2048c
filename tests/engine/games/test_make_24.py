import re
from datetime import date
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, permutations
from operator import add, mul, sub, truediv

import pytest

from app.engine.errors import BadInput
from app.engine.game import Context
from app.engine.games.make_24 import GAME, MAX_MOVES, deals, ways
from tests.support.moves import after, dealt

SIGNS = [(add, 1), (mul, 1), (sub, 2), (truediv, 3)]


@cache
def by_brute_force(cards):
    """The lowest level at which some sorted cards make 24, by merging any two. 9 is never."""
    if len(cards) == 1:
        return 0 if cards[0] == 24 else 9
    best = 9
    for one, other in permutations(range(len(cards)), 2):
        rest = [card for place, card in enumerate(cards) if place not in (one, other)]
        for operation, level in SIGNS[: 4 if cards[other] else 3]:
            made = operation(Fraction(cards[one]), cards[other])
            needed = 4 if made.denominator > 1 or abs(made) > 50 else level
            if needed < best:
                best = min(best, max(needed, by_brute_force(tuple(sorted([*rest, made])))))
    return best


def by_python(text):
    source = re.sub(r"\d+", r"Fraction(\g<0>)", text).translate(str.maketrans("×÷−", "*/-"))
    return eval(source)


def state_of(*cards):
    return GAME.start({"cards": cards})


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_a_deal_needs_just_its_level(context, level):
    cards = dealt(GAME, 7, context, level=str(level))["cards"]
    assert by_brute_force(tuple(cards)) == level


@pytest.mark.slow
def test_every_hand_has_the_level_that_brute_force_finds():
    hands = list(combinations_with_replacement(range(1, 14), 4))
    levels = {hand: by_brute_force(hand) for hand in hands}
    assert sum(level < 9 for level in levels.values()) == 1362  # the well-known count
    assert {hand: ways.level_of(hand) or 9 for hand in hands} == levels
    assert list(deals.DETOURS) == [hand for hand in hands if levels[hand] == 4]


@pytest.mark.slow
@pytest.mark.parametrize("level", "1234")
def test_every_way_that_is_shown_makes_24_and_is_accepted(context, level):
    for number in range(40):
        state = GAME.start(dealt(GAME, number, context, level=level))
        assert by_brute_force(state.cards) == int(level)
        for way in GAME.review.analysis(state, context):
            assert by_python(way.text) == 24
            assert GAME.read(state, way.text, context).right


def test_ways_that_differ_only_in_order_count_as_one():
    assert [way.text for way in ways.different_ways([6, 6, 6, 6])] == [
        "6 + 6 + 6 + 6",
        "(6 × 6) − 6 − 6",
    ]


@pytest.mark.parametrize(
    "typed",
    [
        *["8/(3-8/3)", "8 ÷ (3 − 8 ÷ 3) = 24", "8:[3-8:3]=", "24 = 8/(3-(8/3))"],
        *["-8/(8/3-3)", "８／（３－８／３）", "8/{3–8/3}=24."],
    ],
)
def test_a_calculation_is_read_as_people_type_it_and_worked_exactly(context, typed):
    assert GAME.read(state_of(3, 3, 8, 8), typed, context).right


@pytest.mark.parametrize("typed", ["1x2X3 x 4", "1*2×3·4", "4(1+2+3)", "(1+3)(2+4)", "4x(1+2+3)"])
def test_any_way_to_write_times(context, typed):
    assert GAME.read(state_of(1, 2, 3, 4), typed, context).right


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("24", "Use each of these numbers exactly once: 1, 2, 3 and 4."),
        ("2*3*4", "exactly once"),
        ("1*2*3*4*1", "exactly once"),
        ("1.2*3*4", "exactly once"),
        ("12*(4-3)", "can't be joined"),
        ("1^2*3*4", "Powers are not allowed"),
        ("1**2*3*4", "Powers are not allowed"),
        ("1²*3*4", "Powers are not allowed"),
        ("4/(3-2-1)", "divides by zero"),
        ("1 2/3*4", "Put a sign"),
        ("1 2 3 4", "Put a sign"),
        ("(1+2+3*4", "parentheses"),
        ("1+2=3, 3+3=6, 6*4=24", "Type one calculation"),
        ("1*2*3*4!", "The sign !"),
        ("hint 4*3*2;7", "exactly once"),
    ],
)
def test_what_is_no_try_is_refused(context, typed, message):
    with pytest.raises(BadInput, match=re.escape(message)):
        GAME.read(state_of(1, 2, 3, 4), typed, context)


def test_a_wrong_total_says_what_it_made_and_costs_no_point(context):
    state = after(GAME, state_of(1, 2, 3, 4), "1-2/4x3=24", context)
    assert str(GAME.view(state).feedback) == "1 − 2 ÷ 4 × 3 makes −1/2, not 24."
    assert GAME.outcome(after(GAME, state, "1*2*3*4", context)).points == 5


def test_a_play_does_not_go_on_for_ever(context):
    state = state_of(1, 2, 3, 4)
    move = GAME.read(state, "1+2+3+4", context)
    for _ in range(MAX_MOVES):
        assert not GAME.outcome(state)
        state = GAME.play(state, move)
    assert GAME.outcome(state).result == "lost"


def test_hints_say_more_each_time_and_cost_a_point_each(context):
    state, said = state_of(1, 5, 5, 5), []
    for _ in range(3):
        state = after(GAME, state, "hint", context)
        said.append(str(GAME.view(state).feedback).partition(" That")[0])
    assert said == [
        "Put 1 and 5 together next.",
        "Work out 1 ÷ 5 = 1/5.",
        "Work out 1 ÷ 5 = 1/5, and then 5 − 1/5 = 24/5.",
    ]
    with pytest.raises(BadInput, match="no more hints"):
        GAME.read(state, "hint", context)
    assert GAME.outcome(after(GAME, state, "5*(5-1/5)", context)).points == 2


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ("5 + 5; 1; 5", "can't make 24 any more"),
        ("5 + 5 + 5 + 1", "can't make 24 any more"),
        ("5; 5 − (1 ÷ 5)", "Work out 5 × 24/5 = 24."),
    ],
)
def test_a_hint_starts_from_the_cards_on_the_table(context, table, said):
    state = after(GAME, state_of(1, 5, 5, 5), f"hint {table}", context)
    assert said in str(GAME.view(state).feedback)


def test_the_puzzle_of_the_day_goes_by_the_day_and_not_by_the_number():
    def on(day, number):
        return dealt(GAME, number, Context(date(2030, 1, day)), mode="daily")["cards"]

    assert on(1, 1) == on(1, 2) != on(2, 1)
