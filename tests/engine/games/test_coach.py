from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.engine import WordleCoach, hard_mode_fault, mark_guess
from app.engine.games.word_languages import ENGLISH
from app.engine.games.wordle import GAME
from app.engine.games.wordle.coach import letters, patterns
from app.engine.games.wordle.review import coach_for
from app.engine.games.wordle.words import WordList, WordLists
from app.play.words import shipped
from benchmarks.coach import guesses_taken
from tests.support.moves import after
from tests.support.samples import sampled

WORDS = st.lists(st.text("abcd", min_size=5, max_size=5), min_size=1, max_size=12, unique=True)


def reviewed(context, answer, *guesses, hard=False):
    state = GAME.start({"answer": answer, "hard": hard, "day": None})
    for guess in guesses:
        state = after(GAME, state, guess, context)
    return GAME.review.analysis(state, context)


@given(WORDS, WORDS)
def test_the_table_agrees_with_mark_guess(answers, guesses):
    digits = {"absent": "0", "present": "1", "correct": "2"}
    assert patterns(letters(answers), letters(guesses)).tolist() == [
        [int("".join(map(digits.get, mark_guess(guess, answer))), 3) for guess in guesses]
        for answer in answers
    ]


@settings(max_examples=60)
@given(WORDS, WORDS, st.booleans())
def test_no_allowed_guess_splits_the_words_left_better(answers, guesses, hard):
    history = [(guesses[0], mark_guess(guesses[0], answers[0]))]
    left = [word for word in answers if mark_guess(guesses[0], word) == history[0][1]]
    worth = {
        guess: len({tuple(mark_guess(guess, word)) for word in left}) + (guess in left)
        for guess in answers + guesses
        if not (hard and hard_mode_fault(guess, history))
    }
    assert worth[WordleCoach(answers, guesses).best_guess(history, hard=hard)] == max(
        worth.values()
    )


@pytest.mark.slow
@pytest.mark.parametrize("hard", sampled([False, True], True))
def test_the_coach_finds_every_shipped_answer_in_six_with_only_everyday_words(hard):
    answers = shipped("answers")
    played = guesses_taken(coach_for(answers), answers, hard=hard)
    assert sorted(played) == sorted(answers)
    assert max(map(len, played.values())) <= 6
    assert {word for game in played.values() for word in game} == set(answers)
    assert not set(shipped("offensive")) & set(answers)


def test_where_no_guess_is_safe_the_coach_plays_on_and_its_review_says_that_it_lost(context):
    alike = tuple(letter + "atch" for letter in "bchlmpw")
    lists = WordLists(lambda language: WordList(alike, frozenset(alike)))
    context = replace(context, resources={WordLists: lists})
    won = [reviewed(context, word, word, hard=True).coach_won for word in alike]
    assert sorted(won) == [False, *[True] * 6]


@pytest.mark.parametrize(("hard", "optimum"), [(False, 3.4211), (True, 3.5084)])
def test_the_coach_is_near_the_proven_optimum_on_the_original_lists(request, hard, optimum):
    if not (folder := request.config.getoption("--wordle-trees")):
        pytest.skip("--wordle-trees was not given")
    answers, guesses = (
        (folder / f"original-{name}.txt").read_text().split() for name in ("answers", "guesses")
    )
    played = guesses_taken(WordleCoach(answers, guesses), answers, hard=hard)
    lengths = Counter(map(len, played.values()))
    assert (lengths.total(), max(lengths) <= 6) == (2315, True)
    assert optimum <= sum(lengths.elements()) / 2315 <= optimum + 0.02


def test_words_may_come_in_any_case_and_any_collection():
    coach = WordleCoach({"CATCH", "hatch"}, iter(["Climb"]))
    assert coach.best_guess(iter([("CATCH", mark_guess("catch", "hatch"))])) == "hatch"


@pytest.mark.parametrize(
    ("answers", "history", "sentence"),
    [
        ([], [], "at least one answer"),
        (["cat"], [], "five letters"),
        ("crane", [], "list of words"),
        (["crane"], [("crane", ["absent"] * 5)], "None of the answers"),
        (["crane"], [("crane", ["absent"])], "five marks"),
        (["crane"], [("crane", "GGGGG")], "not a valid Mark"),
    ],
)
def test_bad_input_is_a_value_error(answers, history, sentence):
    with pytest.raises(ValueError, match=sentence):
        WordleCoach(answers, []).best_guess(history)


def test_skill_is_the_same_whatever_the_secret_and_luck_is_not(context):
    lucky, unlucky = (reviewed(context, word, "fuzzy").turns[0] for word in ("fuzzy", "crane"))
    assert lucky.skill == unlucky.skill < 30
    assert (lucky.luck, lucky.after, unlucky.luck < 50) == (100, 0, True)
    assert unlucky.after == sum(
        not set(word) & set("fuzy") for word in context.get(WordLists).of(ENGLISH).answers
    )


def test_playing_as_the_coach_does_scores_100(context):
    own = [row.word for row in reviewed(context, "pitch").coach_game]
    review = reviewed(context, "pitch", *own)
    assert (own[-1], review.skill) == ("pitch", 100)
    assert [turn.coach_word for turn in review.turns] == own


def test_a_guess_that_tells_nothing_has_no_skill_and_no_luck(context):
    again = reviewed(context, "pitch", "crane", "crane").turns[1]
    assert (again.skill, again.luck, again.after) == (0, None, again.before)


def test_a_word_that_fits_has_the_skill_of_an_answer_that_splits_as_well(context):
    # After CATCH, each of these fits, and tells no other word from the rest.
    answer, other = (reviewed(context, "match", "catch", w).turns[1] for w in ("patch", "natch"))
    assert (answer.could_win, other.could_win, other.fits_clues) == (True, False, True)
    assert other.skill == answer.skill > 0


@pytest.mark.slow
def test_in_hard_mode_the_coach_keeps_the_rule(context):
    history = [("batch", mark_guess("batch", "match"))]
    easy, hard = (
        reviewed(context, "match", "batch", "match", hard=hard).turns[1].coach_word
        for hard in (False, True)
    )
    assert hard_mode_fault(easy, history)
    assert not hard_mode_fault(hard, history)


def test_a_teachers_own_word_counts_as_one_more_answer(context):
    review = reviewed(context, "qqxxz", "crane", "qqxxz")
    assert (review.listed, review.turns[0].before) == (
        False,
        len(context.get(WordLists).of(ENGLISH).answers) + 1,
    )
    assert review.coach_game[-1].word == "qqxxz"
