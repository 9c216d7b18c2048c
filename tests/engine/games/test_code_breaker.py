from collections import Counter
from contextlib import suppress
from itertools import product
from random import Random

import pytest

from app.engine.errors import BadInput
from app.engine.games.code_breaker import GAME, review
from app.engine.games.code_breaker.codes import clue_for
from tests.support.moves import after, dealt

CODES = ["".join(code) for code in product("123456", repeat=4)]


def by_crossing_off(guess, secret):
    missed = [place for place in range(4) if guess[place] != secret[place]]
    spare = [secret[place] for place in missed]
    for place in missed:
        if guess[place] in spare:
            spare.remove(guess[place])
    return 4 - len(missed), len(missed) - len(spare)


def played(context, secret, *typed, repeats=True):
    state = GAME.start({"secret": secret, "repeats": repeats, "guesses": 10})
    for each in typed:
        state = after(GAME, state, each, context)
    return state


def fitting(secret, guesses):
    return [
        code
        for code in CODES
        if all(by_crossing_off(each, code) == by_crossing_off(each, secret) for each in guesses)
    ]


@pytest.mark.parametrize("guess", ["1111", "1122", "1231", "6543"])
def test_clues_agree_with_crossing_off(guess):
    assert [clue_for(guess, c)[1:] for c in CODES] == [by_crossing_off(guess, c) for c in CODES]


def test_only_the_easy_level_has_no_repeats(context):
    def fewest_shapes(level):
        return min(len(set(dealt(GAME, n, context, level=level)["secret"])) for n in range(30))

    assert [fewest_shapes(level) == 4 for level in "123"] == [True, False, False]


@pytest.mark.parametrize("typed", ["1126", " 1 1 2 6 ", "1,1,2,6", "11-26", "１１２６", "1\t126"])
def test_a_guess_may_have_any_spacing_and_repeats(context, typed):
    assert played(context, "1234", typed, repeats=False).rows == (("1126", 1, 1),)


@pytest.mark.parametrize("typed", ["", "123", "12345", "1237", "0123", "star", "hint"])
def test_anything_else_is_refused(context, typed):
    with pytest.raises(BadInput):
        played(context, "1234", typed)


def test_the_tenth_miss_loses_and_no_hint_takes_its_place(context):
    state = played(context, "1234", *["1111"] * 9)
    with pytest.raises(BadInput, match="last guess"):
        GAME.read(state, "hint", context)
    assert GAME.outcome(after(GAME, state, "1111", context)).result == "lost"
    assert GAME.outcome(after(GAME, state, "1234", context)).result == "won"


def test_a_hint_explains_itself(context):
    view = GAME.view(played(context, "3456", "1122", "hint"))
    assert (view.rows[-1].deduction.shape, view.guesses_left) == ("1", 8)
    assert str(view.feedback) == (
        "This shape is not in the code. It is in row 1, where no shape is right."
    )


@pytest.mark.slow
def test_each_hint_is_new_and_follows_from_the_rows_that_it_names(context):
    rng, kinds = Random(1), Counter()
    for _ in range(20):
        secret, *guesses = rng.sample(CODES, rng.randint(2, 6))
        state = played(context, secret, *guesses)
        with suppress(BadInput):  # once the clues prove nothing more
            for _ in range(4):
                state = after(GAME, state, "hint", context)
        hints = GAME.view(state).rows[len(guesses) :]
        assert len({hint.deduction for hint in hints}) == len(hints)
        for (kind, shape, place), rows, _text in hints:
            kinds[kind] += 1
            left = fitting(secret, [guesses[row - 1] for row in rows])
            found = {code[place - 1] == shape if place else shape in code for code in left}
            assert found == {kind in ("here", "present")}
    assert len(kinds) == 4


def test_the_review_counts_what_each_guess_ruled_out(context):
    first, second, last = review.review(played(context, "3456", "1122", "3345", "3456")).turns
    assert (first.before, first.after, first.ruled_out) == (6**4, 4**4, ("12",) * 4)
    assert second.after == last.before == len(fitting("3456", ["1122", "3345"]))
    assert (first.groups, first.coach_groups) == (13, 14)


@pytest.mark.slow
def test_the_coach_finds_every_code_in_six_guesses():
    def most_guesses(left):
        guess, groups = review.best_guess(left), {}
        for code in left:
            groups.setdefault(by_crossing_off(guess, code), []).append(code)
        groups.pop((4, 0), None)
        return 1 + max(map(most_guesses, groups.values()), default=0)

    assert most_guesses(CODES) <= 6
