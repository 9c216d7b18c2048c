"""Wordle and The GAME in Spanish and French, and nicknames."""

import re

import pytest

from app.classroom.logic.people.members import MAX_STUDENTS
from app.engine import hard_mode_fault, mark_guess
from app.engine.errors import BadInput
from app.engine.games import the_game, wordle
from app.engine.games.word_languages import ENGLISH, FRENCH, SPANISH, WORD_LANGUAGES
from app.engine.games.wordle.review import coach_for
from app.play.nicknames import new_nickname, nicknames_in
from app.play.words import shipped_list
from benchmarks.coach import guesses_taken
from tests.support.moves import Problem, after, dealt

IN_SPANISH, IN_FRENCH = {"Accept-Language": "es-MX"}, {"Accept-Language": "fr"}


def keys(tab):
    return [row.text.split() for row in tab.page.select("#keyboard div")]


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        (ENGLISH, "CRANE ", "crane"),
        (ENGLISH, "ｃｒａｎｅ", "crane"),
        (SPANISH, "CAÑÓN", "cañon"),
        (SPANISH, "can\u0303o\u0301n", "cañon"),
        (SPANISH, "canon", "canon"),
        (FRENCH, "Maçon", "macon"),
        (FRENCH, "CŒUR", "coeur"),
    ],
)
def test_a_word_is_read_as_tiles_spell_it(language, typed, meant):
    assert language.word(typed) == meant


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        *((ENGLISH, each) for each in ("cran", "cr4ne", "cranes", "crâne", "señor")),
        *((SPANISH, each) for each in ("año", "ca~on", "ab cd", "слово")),
        (FRENCH, "cœurs"),
    ],
)
def test_what_is_not_five_letters_is_refused(language, typed):
    with pytest.raises(BadInput):
        language.word(typed)


@pytest.mark.parametrize("language", WORD_LANGUAGES.values())
def test_a_keyboard_has_each_letter_once(language):
    assert sorted("".join(language.keyboard)) == sorted(language.alphabet)


def test_the_public_functions_still_speak_english():
    fault = hard_mode_fault("ACORN", [("CROWN", mark_guess("crown", "crane"))])
    assert fault == "Hard mode: the first letter must be C."


def test_an_english_deal_is_as_it_was_before_there_were_languages(context):
    assert wordle.GAME.deal(1, {"hard": False}, context) == {
        "answer": "clove",
        "hard": False,
        "day": None,
    }
    assert dealt(the_game.GAME, 1, context)["phrases"] == [
        ["A figure of speech", "A piece of cake"]
    ]


@pytest.mark.parametrize(
    ("url", "headers", "chosen"),
    [
        ("/wordle/", None, "en"),
        ("/wordle/", IN_SPANISH, "es"),
        ("/the-game/", IN_FRENCH, "fr"),
        ("/wordle/?number=7", IN_SPANISH, "en"),
        ("/wordle/?words=fr", IN_SPANISH, "fr"),
    ],
)
def test_a_start_page_offers_the_readers_language_but_a_link_means_one_game(
    player, url, headers, chosen
):
    assert player.open(url, headers).fields("#start")["words"] == [chosen]


def test_home_leads_to_the_word_of_the_day_in_the_readers_language(player):
    link = player.open("/", IN_FRENCH).attribute("#today-word", "href")
    assert link == "/wordle/?mode=daily&words=fr"


def test_a_teachers_form_offers_their_language(room):
    page = room.teacher.open(f"{room.url}/activities/wordle", IN_SPANISH)
    assert page.fields("#new-activity")["words"] == ["es"]


def test_a_language_has_its_own_words_keys_and_link(player):
    game = player.start("wordle", words="es", number=1).answer("perro", "crane")
    assert game.error == "CRANE is not in the word list. Try another word."
    assert (game.text("#way"), keys(game)[1]) == ("In Spanish · Game 1", list("ASDFGHJKLÑ"))
    assert game.give_up().page.attribute("#share-url", "value").endswith("?number=1&words=es")
    assert keys(player.start("wordle", words="fr"))[0] == list("AZERTYUIOP")


def test_a_drawn_word_is_typed_without_its_accents_and_shown_with_them(context):
    states = (wordle.GAME.start(dealt(wordle.GAME, n, context, words="fr")) for n in range(100))
    state = next(each for each in states if "É" in wordle.GAME.reveal(each))
    assert state.answer.isascii()
    assert after(wordle.GAME, state, state.answer, context).found


def test_enye_is_a_letter_of_its_own_in_a_teachers_word_in_hard_mode_and_in_the_review(room, join):
    activity = room.open("wordle", words="es", word="Cañón", hard="on")
    game = join("Ann").start_activity(activity).answer("señor", "tenor")
    assert game.error == "Hard mode: the third letter must be Ñ."
    assert game.feedback == "S absent, E absent, Ñ correct, O correct, R absent."
    assert "You found CAÑÓN in 2 of 6 guesses." in game.answer("cañon").outcome
    assert game.page.attribute("#outcome [lang]", "lang") == "es"


def test_the_coach_plays_the_games_language(player):
    game = player.start("wordle", words="es", number=1).answer("niñez").give_up()
    review = player.follow(game.page, "#review")
    rows = ["".join(row.split()) for row in review.texts("#coach-game .row")]
    assert {row.lower() for row in rows} <= set(shipped_list(SPANISH).answers)
    assert rows[-1].lower() == SPANISH.word(review.text("#answer-shown"))


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("language", [SPANISH, FRENCH])
def test_the_coach_finds_every_answer_in_six(language, hard):
    answers = shipped_list(language).answers
    played = guesses_taken(coach_for(answers, language), answers, hard=hard)
    assert sorted(played) == sorted(answers)
    assert max(map(len, played.values())) <= 6


def test_each_language_has_one_word_of_the_day_and_they_make_one_day_of_a_streak(player, peek):
    games = {code: player.start("wordle", mode="daily", words=code) for code in WORD_LANGUAGES}
    assert len({peek.typed(game, right=True) for game in games.values()}) == 3
    assert games["es"].page.select("#another-day") == []
    peek.answer(games["es"], "+")
    games["fr"].give_up()
    assert player.start("wordle", mode="daily", words="es").url == f"{games['es'].url}?once=1"
    assert player.open("/wordle/stats").texts("#played, #daily-streak") == ["2", "1"]
    assert player.open("/").text("#streak") == "1 day in a row"


def class_board(context, words, phrases, *letters):
    """Return the view of a class's own phrase, after some letters have been guessed."""
    game = the_game.GAME
    chosen = {"players": "together", "class_head_start": False, "phrases": phrases}
    state = game.start(dealt(game, 1, context, words=words, **chosen))
    for letter in letters:
        state = after(game, after(game, state, Problem("factors", []), context), letter, context)
    return game.view(game.seat(state, None))


@pytest.mark.parametrize(
    ("words", "phrase", "letters", "shown", "newest"),
    [
        ("es", "Niño pequeño", "n", "N___ _______", "N"),
        ("es", "Niño pequeño", "Ñ", "__Ñ_ _____Ñ_", "Ñ"),
        ("en", "Niño pequeño", "n", "N_Ñ_ _____Ñ_", "NÑ"),
        ("fr", "Un cœur léger", "é", "__ __E__ _É_E_", "EÉ"),
    ],
)
def test_a_letter_turns_over_its_accented_forms(context, words, phrase, letters, shown, newest):
    view = class_board(context, words, phrase, *letters)
    assert (" ".join(view.words), view.newest) == (shown, newest)


def test_our_categories_are_translated_and_a_teachers_are_not(context):
    assert class_board(context, "es", "Science: Sistema solar").category == "Science"
    assert class_board(context, "es", "").category in the_game.phrases.CATEGORIES.values()


def test_the_game_in_spanish_has_spanish_phrases_keys_and_wordle(player, peek):
    game = player.start("the-game", words="es", number=1)
    assert keys(game.choose("wordle"))[1][-1] == "Ñ"
    peek.earn(game, "wordle")
    assert "".join(game.page.texts("#keyboard [data-key]")).startswith("ABCDEFGHIJKLMNÑO")
    phrase = game.give_up().text("#answer-shown")
    assert phrase in {text for _, text in the_game.PHRASES["es"]}


def test_each_language_has_nicknames_enough_for_a_class(app):
    for language in app.extensions["languages"].values():
        names = nicknames_in(language)
        assert len(set(names)) == len(names) >= MAX_STUDENTS
        assert [name for name in names if not re.fullmatch(r"\w+ \w+", name)] == []


@pytest.mark.parametrize(
    ("headers", "left"),
    [(IN_SPANISH, "Nutria Curiosa"), (IN_SPANISH, "Delfín Curioso"), (IN_FRENCH, "Loutre Rusée")],
)
def test_a_nickname_is_in_the_readers_language_and_its_words_agree(app, headers, left):
    every = {e.lower() for each in app.extensions["languages"].values() for e in nicknames_in(each)}
    with app.test_request_context(headers=headers):
        assert new_nickname(every - {left.lower()}) == left
        assert new_nickname(every - {"brave otter"}) == "Brave Otter"
