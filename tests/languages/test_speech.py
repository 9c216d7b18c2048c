"""Math as a teacher says it."""

import re

import pytest
from bs4 import BeautifulSoup

from app.engine.catalog import SKILLS
from app.engine.messages import Math
from app.engine.puzzles.word_count.skills import one_word
from app.engine.quiz.question import Authored, Entry, Question
from app.play.questions import as_matrix, said, said_question
from app.web.languages.speech import END, ENGLISH, spoken
from app.web.languages.views import MAX_SPEECH
from app.web.templating import ordinal, stacked
from tests.support.quiz import sample
from tests.support.sets import Set

UNSAID = re.compile(r"[−+×÷*·=≈<>±^⁰¹²³⁴-⁹√π%°→_\[\]{}]|\d[/:.]\d|\d[abcxy]\b| -")
TIME_OR_PRICE = re.compile(r"\b1?\d:[0-5]\d\b|\$[\d,]+\.\d\d\b")
"""A voice says these better as they are written."""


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
        ("en", "8.62E-5", "8 point 6 2 E negative five"),
        ("en", "−2(?) = 6", "negative two times what equals 6"),
        ("en", "7 * ? = 21", "7 times what equals 21"),
        ("en", "70% of 1,900", "70 percent of 1,900"),
        ("en", "2:3 = 4:x", "2 to 3 equals 4 to x"),
        ("en", "It is −$40.", "It is negative 40 dollars."),
        ("en", "0.333… = 1/3", "0 point 3 3 3 and so on equals one third"),
        ("en", "-40 °F", "negative 40 degrees Fahrenheit"),
        ("en", "[3, 34], [4]", "in brackets, 3, 34; in brackets, 4"),
        ("en", "First: [fox, elk].", "First: fox, elk."),
        ("en", "[[1, 2], [3, 4]].", "the matrix: row 1: 1, 2; row 2: 3, 4."),
        ("en", "(4, 4), (0, -1)", "the point 4, 4; the point 0, negative one"),
        ("en", "2 × [3 + 4]", "2 times open bracket, 3 plus 4, close bracket"),
        ("en", "2 × {3 + 4}", "2 times open brace, 3 plus 4, close brace"),
        ("en", "2(x+1)", "2 times open parenthesis, x plus 1, close parenthesis"),
        ("en", "2⁵ × 10⁻¹²", "two to the power 5 times ten to the power negative twelve"),
        ("en", "(2x)²", "open parenthesis, 2 x, close parenthesis squared"),
        ("en", "4ac ÷ (2a) + 3x²", "4 a c divided by 2 a plus 3 x squared"),
        ("en", "9 - 2 is odd - even", "9 minus 2 is odd minus even"),
        ("en", "Paris - a city", "Paris - a city"),
        ("en", "* means times.", "star means times."),
        ("en", "1/13, 3/25, 7/1000", "one thirteenth, three twenty-fifths, seven thousandths"),
        ("en", "12:30", "12 to 30"),
        ("en", "3/4n − 2t ≤ x/4", "three fourths n minus 2 t is less than or equal to x over 4"),
        ("en", "3x-2 < 12/y", "3 x minus 2 is less than 12 over y"),
        ("en", "10^-3 × x^12", "ten to the power negative three times x to the power 12"),
        ("en", "?/4 = 3/?", "what over 4 equals 3 over what"),
        ("en", "3/4 ? 1/2", "three fourths blank one half"),
        ("fr", "Et 3\u202f? 4 est pair.", "Et 3? 4 est pair."),
        ("en", "1/3^4", "1 over three to the power 4"),
        ("en", "2^(n+1)", "two to the power open parenthesis, n plus 1, close parenthesis"),
        ("en", "−|−3|", "the opposite of the absolute value of negative three"),
        ("en", "|a − b|", "the absolute value of open parenthesis, a minus b, close parenthesis"),
        ("en", "−∛8 ≈ 2πr", "negative the cube root of 8 is about 2 pi r"),
        ("en", "∠A′BC″", "angle A prime B C double prime"),
        ("en", "The 3rd in the 1990s, in km/h", "The 3rd in the 1990s, in km/h"),
        ("en", "Is the x-axis well-known (or not)?", "Is the x-axis well-known (or not)?"),
        ("es-ES", "1/2 + 3/4 ÷ 0,35", "un medio más tres cuartos entre 0 coma 35"),
        ("es-MX", "(-2)² × 3.5", "menos dos, entre paréntesis, al cuadrado por 3 punto 5"),
        ("es-MX", "-2² y 3/15", "el opuesto de dos al cuadrado y tres quinceavos"),
        ("es-MX", "x + y = 2y", "x más ye es igual a 2 ye"),
        ("es-MX", "+ y −, - y * suman", "más y menos, menos y asterisco suman"),
        ("fr", "(-2)²", "moins deux, entre parenthèses, au carré"),
        ("fr", "-2²", "l’opposé de deux au carré"),
        ("fr", "[1,5; 2]; [3]", "entre crochets, 1 virgule 5, 2; entre crochets, 3"),
        ("fr", "2/3 − 1\u202f234,5", "deux tiers moins 1234 virgule 5"),
        ("fr", "0/2", "zéro sur deux"),
    ],
)
def test_math_is_put_into_words(reading, tag, text, words):
    with reading(tag):
        assert spoken(text) == words


@pytest.mark.parametrize(
    ("text", "raised", "stacks"),
    [
        ("10^-3 + x^12y", ["-3", "12"], []),
        ("2^(n+1) − 3x/4", ["n+1"], ["3x/4"]),
        ("?/4 = 3/? = 12/n, at 5/h", [], ["?/4", "3/?", "12/n"]),
        ("1/3^4 + 1/2x", ["4"], ["1/2"]),
        ("x^2/4, 2.5x/5, x/2/3, km/2", ["2"], []),
    ],
)
def test_powers_are_raised_and_fractions_stacked_only_as_they_are_meant(
    reading, text, raised, stacks
):
    with reading("en"):
        drawn = BeautifulSoup(stacked(text), "html.parser")
    found = [[each.text for each in drawn.select(tag)] for tag in ("sup", ".fraction")]
    assert (drawn.text, found) == (text, [raised, stacks])


def test_a_number_with_spaces_between_its_thousands_is_said_whole(reading):
    with reading("fr"):
        assert said(Math("1,234,567")) == "1234567"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Is it 9:30?", "Is it 9:30?"),
        ("Simplify the ratio 10:15", "Simplify the ratio 10 to 15"),
        ("2:3", "2 to 3"),
        ("On 3/4/2020, 03/04 or 2020-03-04", "On 3/4/2020, 03/04 or 2020–03–04"),
        ("1914-1918", "1914–1918"),
        ("2000-1500", "2000 minus 1500"),
        ("Read pages 10-20", "Read pages 10–20"),
        ("Spain won 3-2 at 5-a-side", "Spain won 3–2 at 5-a-side"),
        ("What is 7-3?", "What is 7 minus 3?"),
        ("Days left: 7-3 = ?", "Days left: 7 minus 3 equals what"),
        ("It costs $1.50", "It costs $1.50"),
    ],
)
def test_a_teachers_times_dates_ranges_and_scores_are_not_taken_for_math(reading, text, words):
    with reading("en"):
        assert said(Authored(text)) == words


@pytest.mark.parametrize(
    ("tag", "example", "keys"),
    [
        ("en", "1 3/4", "1 space 3 slash 4"),
        ("en", "2:3", "2 colon 3"),
        ("en", "[80, 8]", "open bracket 80 comma 8 close bracket"),
        ("es-ES", "0.25, 1", "0 coma 25 punto y coma 1"),
    ],
)
def test_a_hint_names_the_keys_that_it_teaches(reading, tag, example, keys):
    with reading(tag):
        assert said_question(Question("", "", None, Entry(hint=Math(example)))) == keys


@pytest.mark.parametrize(("tag", "marked"), [("en", []), ("fr", ["a", "A well-fed a-b."])])
def test_english_material_is_marked_for_an_english_voice(reading, tag, marked):
    exercise = one_word.work("A well-fed a-b.", "a")
    with reading(tag):
        assert re.findall(f"{ENGLISH}(.*?){END}", said_question(exercise.question)) == marked


def test_the_games_board_is_read_word_by_word(player):
    page = player.start("the-game", number=1).page
    lengths = [str(len(word.select("b:not(.mark)"))) for word in page.select("#phrase span")]
    words = page.attribute("#read-aloud", "data-speech")
    assert re.findall(r"Word \d+ has (\d+)", words.replace("one", "1")) == lengths
    assert "_" not in words


@pytest.mark.slow
@pytest.mark.parametrize("skill_id", SKILLS)
def test_no_sign_is_left_in_a_skills_question_or_explanation(reading, skill_id):
    advice = [each.advice for each in SKILLS[skill_id].skill.mistakes]
    for tag in ("en", "es", "fr"):
        with reading(tag):
            for _arguments, each in sample(skill_id, 12):
                explanation = map(said, [*each.steps, each.answer.right, *advice])
                words = " ".join([said_question(each.question), *explanation])
                assert not UNSAID.search(TIME_OR_PRICE.sub("", words)), words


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
