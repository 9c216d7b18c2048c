from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.engine import Mark, hard_mode_fault, mark_guess
from app.engine.games.word_languages import ENGLISH
from app.engine.games.wordle.rules import word_of_the_day
from app.engine.games.wordle.words import WordLists

MARKS = {"G": "correct", "Y": "present", "B": "absent"}
WORDS = st.text("abc", min_size=5, max_size=5)  # few letters, so many repeats


def spelled(letters):
    return [MARKS[letter] for letter in letters]


def history(answer, *guesses):
    return [(guess, mark_guess(guess, answer)) for guess in guesses]


@pytest.mark.parametrize(
    ("answer", "guess", "marks"),
    [
        ("those", "geese", "BBBGG"),
        ("float", "balsa", "BYYBB"),
        ("abbey", "babes", "YYGGB"),
        ("robot", "floor", "BBYGY"),
        ("ROBOT", "Floor", "BBYGY"),
    ],
)
def test_repeated_letters(answer, guess, marks):
    assert mark_guess(guess, answer) == spelled(marks)
    assert all(isinstance(mark, Mark) for mark in mark_guess(guess, answer))


@given(WORDS, WORDS)
def test_a_letter_is_shown_as_often_as_both_words_have_it(guess, answer):
    marks = mark_guess(guess, answer)
    assert [mark == "correct" for mark in marks] == list(map(str.__eq__, guess, answer))
    for letter in set(guess):
        own = [mark for each, mark in zip(guess, marks, strict=True) if each == letter]
        assert len(own) - own.count("absent") == min(guess.count(letter), answer.count(letter))
        misplaced = [mark for mark in own if mark != "correct"]
        assert misplaced == sorted(misplaced, reverse=True)  # "present" goes to the leftmost


def test_only_five_letters_can_be_marked():
    with pytest.raises(ValueError, match="five letters"):
        mark_guess("cat", "crane")


@pytest.mark.parametrize(
    ("answer", "earlier", "guess", "fault"),
    [
        ("cynic", ["cecum"], "candy", "Hard mode: your guess must contain C twice."),
        ("crane", ["react"], "reach", None),
        ("crane", ["crown"], "acorn", "Hard mode: the first letter must be C."),
        ("crane", ["moist"], "moist", None),
        ("crane", ["fiber", "moist"], "fluid", "Hard mode: your guess must contain E."),
        ("crane", ["fiber", "elbow"], "ready", None),  # one E in each of two guesses is one E
        ("crane", [], "fluid", None),
    ],
)
def test_hard_mode(answer, earlier, guess, fault):
    assert hard_mode_fault(guess, history(answer, *earlier)) == fault


@given(WORDS, st.lists(WORDS, max_size=5))
def test_hard_mode_always_allows_the_answer(answer, guesses):
    assert hard_mode_fault(answer, history(answer, *guesses)) is None


def test_no_word_of_the_day_returns_until_all_have_had_a_turn(context):
    lists = context.get(WordLists).of(ENGLISH)
    few = replace(lists, answers=lists.answers[:60])
    words = [word_of_the_day(few, context.today + timedelta(days)) for days in range(60)]
    assert sorted(words) == list(lists.answers[:60]) != words


@pytest.fixture
def tree(request):
    """The games in one of Alex Selby's optimal trees, each a list of (guess, marks)."""
    folder = request.config.getoption("--wordle-trees")
    if not folder:
        pytest.skip("needs --wordle-trees")

    def read(name):
        line = ""
        for text in (folder / name).read_text().splitlines():
            indent = len(text) - len(text.lstrip())  # blanks repeat the line above
            line = line[:indent] + text[indent:]
            words = line.split()
            yield [
                (guess, spelled(marks[:5])) for guess, marks in zip(*[iter(words)] * 2, strict=True)
            ]

    return lambda name: list(read(name))


@pytest.mark.parametrize("name", ["optimal-tree.txt", "optimal-tree-hard.txt"])
def test_every_mark_in_an_optimal_tree(tree, name):
    games = tree(name)
    assert len({game[-1][0] for game in games}) == len(games) > 2300
    for game in games:
        assert history(game[-1][0], *(guess for guess, _ in game)) == game


def test_hard_mode_accepts_every_game_of_the_hard_tree_and_not_of_the_other(tree):
    def faults(name):
        return [
            fault
            for game in tree(name)
            for turn, (guess, _) in enumerate(game)
            if (fault := hard_mode_fault(guess, game[:turn]))
        ]

    assert faults("optimal-tree-hard.txt") == []
    assert faults("optimal-tree.txt") != []
