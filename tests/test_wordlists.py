"""The committed word lists, read straight from their files."""

import re
from pathlib import Path

import pytest

WORDLISTS = Path(__file__).resolve().parent.parent / "wordlists"

# Every answer that looks like a plural or a past tense must be named here as being neither.
NOT_PLURALS = "alias atlas basis bogus bonus chaos focus kudos lotus minus oasis sinus virus"
NOT_PAST_TENSES = "breed creed embed greed shred speed steed"


def read(name: str) -> set[str]:
    return set((WORDLISTS / f"{name}.txt").read_text(encoding="utf-8").split())


def answers_matching(pattern: str) -> set[str]:
    return {word for word in read("answers") if re.search(pattern, word)}


@pytest.mark.parametrize("name", ["guesses", "answers", "offensive"])
def test_file_is_sorted_five_letter_words_one_to_a_line(name: str) -> None:
    content = (WORDLISTS / f"{name}.txt").read_bytes()
    assert re.fullmatch(rb"(?:[a-z]{5}\n)+", content)
    words = content.split()
    assert words == sorted(set(words))


@pytest.mark.parametrize(
    ("name", "floor"), [("guesses", 12_900), ("answers", 1_200), ("offensive", 300)]
)
def test_list_is_large_enough(name: str, floor: int) -> None:
    assert len(read(name)) >= floor


@pytest.mark.parametrize("name", ["answers", "offensive"])
def test_list_holds_only_allowed_guesses(name: str) -> None:
    assert read(name) - read("guesses") == set()


def test_no_answer_is_offensive() -> None:
    assert read("answers") & read("offensive") == set()


def test_no_answer_is_a_plain_plural() -> None:
    assert answers_matching("[^s]s$") - set(NOT_PLURALS.split()) == set()


def test_no_answer_is_a_regular_past_tense() -> None:
    assert answers_matching("ed$") - set(NOT_PAST_TENSES.split()) == set()


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("guesses", "crane react reach crown acorn cynic cecum candy"),
        ("guesses", "those geese float balsa abbey babes robot floor"),
        ("guesses", "books baked fibre emoji queso"),
        ("answers", "apple crane color fiber glass pizza robot speed sushi zebra"),
        ("offensive", "bitch dildo fagot kikes spazz squaw wanks whore"),
    ],
)
def test_list_includes(name: str, words: str) -> None:
    assert set(words.split()) - read(name) == set()


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("books cries geese women", id="plurals"),
        pytest.param("baked began taken undid wrote", id="past tenses"),
        pytest.param("china harry peter texas", id="names"),
        pytest.param("fibre lorry metre odour", id="British"),
        pytest.param("blood cigar idiot naked slave vodka", id="unsuitable"),
        pytest.param("cecum fetid usurp", id="rare"),
    ],
)
def test_answers_exclude(words: str) -> None:
    assert set(words.split()) & read("answers") == set()


@pytest.mark.parametrize(
    ("code", "alphabet", "accents", "plain", "fewest_guesses"),
    [
        ("es", "a-zñ", "áéíóúü", "aeiouu", 10_000),
        ("fr", "a-z", "àâçèéêëîïôûü", "aaceeeeiiouu", 5_000),
    ],
)
def test_another_language_has_a_thousand_answers_that_are_all_inoffensive_guesses(
    code, alphabet, accents, plain, fewest_guesses
):
    guesses, offensive, spelled = (read(f"{code}/{e}") for e in ("guesses", "offensive", "answers"))
    answers = {word.replace("œ", "oe").translate(str.maketrans(accents, plain)) for word in spelled}
    assert len(answers) == len(spelled) >= 1000
    assert len(guesses) >= fewest_guesses
    assert {word for word in guesses if not re.fullmatch(f"[{alphabet}]{{5}}", word)} == set()
    assert (answers - guesses, offensive - guesses, answers & offensive) == (set(), set(), set())


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("es/answers", "perro árbol señor niñez cañón"),
        ("es/guesses", "gatos tiene kilos arbol"),
        ("es/offensive", "coger joder polla verga zorra"),
        ("fr/answers", "chien école cœur maçon forêt"),
        ("fr/guesses", "chats avait coeur ecole"),
        ("fr/offensive", "merde putes bicot negre"),
    ],
)
def test_another_languages_list_includes(name, words):
    assert set(words.split()) - read(name) == set()
