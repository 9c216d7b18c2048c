import re

import pytest

from app.engine.errors import BadInput
from app.engine.games.the_game import GAME
from app.engine.games.the_game.phrases import CATEGORIES, PHRASES
from app.engine.games.the_game.rules import HEAD_START, MAX_PHRASE
from app.engine.games.word_languages import WORD_LANGUAGES
from tests.support.moves import Problem, after

EARN = Problem("factors", [])


def shared(*phrases, given="", goal=None):
    listed = [["Test", text] for text in phrases]
    rules = {"levels": ["I"], "seed": 1, "only_code": False, "target": 0, "chosen": {}}
    return GAME.start({"phrases": listed, "given": given, "goal": goal, **rules})


def steps(state, **players):
    for player, moves in players.items():
        for step in moves:
            state = after(GAME, state, step, None, player)
    return state


def seen(state, player):
    return GAME.view(GAME.seat(state, player))


@pytest.mark.parametrize(("code", "fewest"), [("en", 100), ("es", 200), ("fr", 200)])
def test_there_are_many_different_phrases_and_each_outlasts_the_head_start(code, fewest):
    language, phrases = WORD_LANGUAGES[code], PHRASES[code]
    letters = language.letters
    assert len({letters(text) for _, text in phrases}) == len(phrases) >= fewest
    assert {category for category, _ in phrases} == set(CATEGORIES)
    for _, text in phrases:
        on_tiles = language.unaccented(text.lower())
        assert re.fullmatch(f"[{language.alphabet} ,'-]{{,{MAX_PHRASE}}}", on_tiles)
        assert len(set(letters(text)) - set(HEAD_START)) >= 3, text
        assert max(map(len, text.split())) <= 14, "the board has no size for a longer word"


def test_a_class_shares_the_board_but_each_spends_only_their_own_guesses():
    state = steps(shared("Hello, moon"), ann=[EARN, EARN, "o"])
    assert seen(state, "ann").words == seen(state, "bo").words == ("____O,", "_OO_")
    assert [seen(state, player).guesses for player in ("ann", "bo")] == [1, 0]
    for typed in ("h", "hello moon"):
        with pytest.raises(BadInput):
            steps(state, bo=[typed])


def test_the_second_to_spend_a_guess_on_a_letter_keeps_it():
    state = steps(shared("Hello"), ann=[EARN, "l"], bo=[EARN])
    with pytest.raises(BadInput, match="L has been tried"):
        steps(state, bo=["L"])
    assert seen(state, "bo").guesses == 1


def test_a_class_goes_on_to_the_next_phrase_with_its_unspent_guesses():
    state = steps(shared("Hello", "Café"), bo=[EARN, EARN, "z"], ann=[EARN, "l", "hello"])
    view = seen(state, "bo")
    assert (view.words, view.tried, view.guesses, view.may_try_phrase) == (("____",), {}, 1, False)
    assert GAME.outcome(state) is None
    state = steps(state, bo=["e"])
    assert seen(state, "ann").words == ("___É",)
    state = steps(state, bo=["cafe"])
    view = seen(state, "ann")
    assert (GAME.outcome(state), view.words, view.previous) == (None, ("_____",), "Café")


def test_with_a_goal_phrases_follow_until_one_is_cracked_with_the_goal_met():
    state = steps(shared("Hello", "Moon", goal=2), ann=[EARN, "l", "hello"])
    assert (GAME.outcome(state), seen(state, "ann").words) == (None, ("____",))
    state = steps(state, ann=[EARN, "o", "moon"])
    assert (GAME.outcome(state).points, GAME.reveal(state)) == (200, "Moon")


def test_a_head_start_never_shows_a_whole_phrase():
    assert seen(shared("Letters", given=HEAD_START), "ann").words == ("_______",)


def test_classmates_on_one_board_meet_different_problems():
    state = shared("Hello")
    assert len({GAME.problems.number(GAME.seat(state, who), "factors", 0) for who in "abc"}) == 3


def test_only_the_player_who_solved_a_problem_must_solve_another_first():
    state = steps(shared("Hello"), ann=[EARN])
    assert GAME.problems.number(GAME.seat(state, "bo"), "factors", 0) > 0
    with pytest.raises(BadInput, match="just solved"):
        GAME.problems.number(GAME.seat(state, "ann"), "factors", 1)
