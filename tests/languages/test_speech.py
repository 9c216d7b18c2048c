"""Math as a teacher says it."""

import re
from random import Random

import pytest

from app.engine.catalog import CATALOG
from app.play.questions import as_matrix, said, said_question
from app.web.languages.speech import spoken
from app.web.languages.views import MAX_SPEECH
from app.web.templating import ordinal
from tests.support.sets import Set


@pytest.fixture
def reading(shared_app):
    return lambda tag: shared_app.test_request_context(headers={"Accept-Language": tag})


@pytest.mark.parametrize(
    ("tag", "text", "words"),
    [
        ("en", "3/4", "three fourths"),
        ("en", "1 1/2 × 5/48", "one and one half times five over 48"),
        ("en", "(−2)^2", "negative two squared"),
        ("en", "−2^2", "the opposite of two squared"),
        ("en", "8 − (−8) + 2^10", "8 minus negative eight plus two to the power 10"),
        ("en", "2 × (11 − 3)", "2 times open parenthesis, 11 minus 3, close parenthesis"),
        ("en", "x² - 6x = 0", "x squared minus 6 x equals 0"),
        ("en", "√41 ≈ 6.40", "the square root of 41 is about 6 point 4 0"),
        ("en", "7 * ? = 21", "7 times what equals 21"),
        ("en", "70% of 1,900", "70 percent of 1,900"),
        ("en", "2:3 = 4:x", "2 to 3 equals 4 to x"),
        ("en", "-40 °F", "negative 40 degrees Fahrenheit"),
        ("en", "[3, 34], [4]", "3, 34. 4"),
        ("en", "Is the x-axis well-known (or not)?", "Is the x-axis well-known (or not)?"),
        ("en", "From 1990-1995, on 3/4/2020", "From 1990–1995, on 3/4/2020"),
        ("es-ES", "1/2 + 3/4 ÷ 0,35", "un medio más tres cuartos entre 0 coma 35"),
        ("es-MX", "(-2)² × 3.5", "menos dos al cuadrado por 3 punto 5"),
        ("fr", "2/3 − 1\u202f234,5", "deux tiers moins 1234 virgule 5"),
        ("fr", "0/2", "zéro sur deux"),
    ],
)
def test_math_is_put_into_words(reading, tag, text, words):
    with reading(tag):
        assert spoken(text) == words


@pytest.mark.parametrize("tag", ["en", "es", "fr"])
def test_no_sign_is_left_in_any_skills_question_or_steps(reading, tag):
    skills = {
        each
        for game in CATALOG.values()
        if game.quiz and game.quiz.levels
        for each in game.quiz.skills.values()
    }
    with reading(tag):
        for skill in skills:
            exercise = skill.exercise(skill.deal(Random(1)))
            words = " ".join([said_question(exercise.question), *map(said, exercise.steps)])
            assert not re.search(r"[−+×÷=≈^²³√%°→\[\]]|\d/\d| -\d", words), words


def test_a_question_has_its_button_which_says_what_is_asked(player):
    page = player.start("fractions", number=1).page
    words = page.attribute("#read-aloud", "data-speech").splitlines()
    assert words[:2] == [
        "Write this in its simplest form.",
        page.select("#prompt .math")[0]["aria-label"],
    ]


def test_a_teachers_question_is_read_with_its_formulas_and_each_choice(teacher, room, join):
    own = Set.new(teacher)
    own.add(r"What is \(\frac{1}{2} + x^{2}\)?", "3/4", "-1")
    page = join("Ann").start_activity(room.open("own-questions", set=own.id)).page
    ask, _hint, *choices = page.attribute("#read-aloud", "data-speech").splitlines()
    assert ask == "What is one half plus x squared?"
    said_as = {"3/4": "three fourths", "-1": "negative one"}
    assert choices == [said_as[each["value"]] for each in page.select(".option")]


def test_an_explanation_is_put_into_words_when_it_is_asked_for(player):
    sent = {"data": {"text": "1/2\n<b>2^3"}, "headers": {"Accept-Language": "fr"}}
    response = player.client.post("/speech", **sent)
    assert (response.mimetype, response.text.splitlines()[0]) == ("text/plain", "un demi")
    assert player.client.post("/speech", data={"text": "(" * (MAX_SPEECH + 1)}).status_code == 413


@pytest.mark.parametrize(
    ("tag", "places"),
    [("en", "1st 2nd 3rd 11th 22nd"), ("es", "1.º 2.º 3.º 11.º 22.º"), ("fr", "1er 2e 3e 11e 22e")],
)
def test_places_are_ordinals(reading, tag, places):
    with reading(tag):
        assert " ".join(map(ordinal, (1, 2, 3, 11, 22))) == places


@pytest.mark.parametrize(
    ("tag", "text"), [("en", "[[1.5, 2], [3, 4]]"), ("fr", "[1,5; 2]; [3; 4]")]
)
def test_a_matrix_is_drawn_in_rows_and_keeps_its_text(reading, tag, text):
    with reading(tag):
        assert (as_matrix(text, 2).striptags(), as_matrix(text, 3)) == (text, None)
