"""The puzzles' questions, figures and workbenches, in other languages and number styles."""

import re

import pytest

from app import resources
from app.engine.catalog import CATALOG
from app.engine.number_style import NumberStyle
from app.engine.puzzles.rotations.skills import ANIMAL_NAMES
from app.engine.spelling import Spelling
from app.web.languages.catalogs import find_languages
from app.web.languages.translator import Translator
from tests.support.puzzles import WORKSHEET_PUZZLES

LANGUAGES = find_languages(resources.folder("translations"))
READERS = {
    "es-MX": Translator(LANGUAGES["es"], NumberStyle.POINT),
    "es-ES": Translator(LANGUAGES["es"], NumberStyle.COMMA),
}


def spelling_of(reader):
    return Spelling(reader.number_style, LANGUAGES.translations)


def speaking(player, tag):
    player.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = tag
    return player


def boxes(page):
    fields = page.fields("#solve").items()
    return [texts[0] for name, texts in fields if name not in {"csrf_token", "number_style"}]


@pytest.mark.parametrize(
    ("question", "typed"),
    [
        (["odds-evens/plain-numbers", [1, 3, 2]], ["Impares", "ganan los impares", "les impairs"]),
        (["odds-evens/plain-numbers", [1, 2, 4]], ["hay más pares", "Les pairs gagnent !"]),
        (["odds-evens/plain-numbers", [1, 2]], ["¡Es un empate!", "egalite", "match nul"]),
        (["bishop/blindfold", "a7", "a6"], ["Imposible", "impossible"]),
        (["knight/short-hops", "a7", "a6"], ["3 movimientos", "3 saltos", "3 coups"]),
        (["rotations/repeated-items", [*"AA"], [*"AB"]], ["no hay rotacion", "Pas de rotation"]),
        (["word-count/one-word", "Go, cat, go!", "go"], ["2 veces", "2 fois"]),
    ],
)
def test_words_are_understood_in_any_language(question, typed):
    answer = CATALOG[question[0].partition("/")[0]].quiz.exercise(question).answer
    spelling = Spelling(NumberStyle.POINT, LANGUAGES.translations)
    assert [each for each in typed if answer.mark(each, spelling).is_right] == typed


def test_the_animals_differ_in_every_language_so_the_count_of_moves_is_the_same():
    for language in LANGUAGES.values():
        assert len(set(map(language.wording, ANIMAL_NAMES.values()))) == 12
    dealt = ["rotations/counting-turns", ["cat", "dog", "cow"], ["dog", "cow", "cat"]]
    given = CATALOG["rotations"].quiz.exercise(dealt).given
    assert (
        READERS["es-MX"].text(given)
        == "Primera: [gato, perro, vaca]. Segunda: [perro, vaca, gato]."
    )


def test_a_text_to_count_stays_english_and_says_so(player, other_player):
    passage = other_player.start("word-count", number=1).text(".given")
    game = speaking(player, "es-ES").start("word-count", number=1)
    assert ", " in passage
    assert game.text(".given [lang=en]") == passage
    assert "en inglés" in game.prompt
    page = game.answer("99").page
    assert page.texts("#feedback .steps [lang=en]")[0].split(" · ") == re.findall(
        r"[\w']+", passage.lower()
    )
    assert page.select("#feedback svg text[lang=en]")


def test_every_example_is_solved_as_its_reader_would_type_it():
    for bench in (game.workbench for game in WORKSHEET_PUZZLES if game.slug != "pi"):
        for texts in bench.examples.values():
            rights = []
            for reader in READERS["es-MX"], READERS["es-ES"]:
                typed = zip(bench.boxes, map(reader.text, texts), strict=True)
                values = [box.read([text], spelling_of(reader)) for box, text in typed]
                rights.append(bench.solve(*values).answer.right)
            assert rights[0] == rights[1]


@pytest.mark.parametrize(
    ("slug", "typed", "with_a_point", "answer"),
    [
        ("quadratics", {"a": "1", "b": "0", "c": "-2,25"}, ["1", "0", "-2.25"], "-1.5, 1.5"),
        ("temperature", {"degrees": "0,125 °C", "scale": "c"}, ["0.125 °C", "c"], "32.23 °F"),
        ("first-digits", {"numbers": "1,5; 2,5"}, ["1.5, 2.5"], "[1.5], [2.5]"),
        ("sublists", {"items": "1,5"}, ["1.5"], "[1.5]"),
        (
            "rotations",
            {"first": "1,5; 'a, b'", "second": "'a, b'; 1,5"},
            ['1.5, "a, b"', '"a, b", 1.5'],
            "1 move",
        ),
        (
            "matrices",
            {"a": "1,5 0\n0 1", "b": "2 0\n0 1"},
            ["[1.5, 0]\n[0, 1]", "[2, 0]\n[0, 1]"],
            "[[3, 0], [0, 1]]",
        ),
        ("word-count", {"text": "1,5; 1.5"}, ["1,5; 1.5"], "1 2, 5 2"),
    ],
)
def test_a_link_means_the_same_in_the_other_number_style(
    player, other_player, slug, typed, with_a_point, answer
):
    french = speaking(player, "fr-FR")
    own = french.submit(french.open(f"/{slug}/solve"), "#solve", **typed)
    shared = other_player.open(own.attribute("#share-url", "value"))
    assert (boxes(own), boxes(shared)) == ([*typed.values()], with_a_point)
    assert shared.text("#right-answer") == answer
    assert french.open(shared.attribute("#share-url", "value")).text("#result") == own.text(
        "#result"
    )


@pytest.mark.parametrize(
    ("link", "shown"),
    [
        ("/first-digits/solve?numbers=1.125,+20", "1,125; 20"),
        ("/factors/solve?n=1,024", "1024"),
        ("/first-digits/solve?numbers=1,5", "1,5"),  # which the point style can't read
    ],
)
def test_a_link_that_names_no_style_is_in_the_point_style(player, link, shown):
    page = speaking(player, "es-ES").open(link)
    assert (page.status, boxes(page)) == (200, [shown])


def test_a_temperature_that_could_mean_two_things_is_asked_about(player):
    link = "/temperature/solve?degrees=1.500+c&scale=c&number_style=comma"
    assert "puede significar dos cosas" in speaking(player, "es-ES").open(link).text("#error")


def test_a_figures_labels_are_restyled_but_not_its_coordinates_or_the_python(player):
    page = speaking(player, "fr-FR").open("/temperature/solve?degrees=36.5&scale=c")
    assert page.texts(".figure .large") == ["36,5 °C", "97,7 °F"]
    assert re.fullmatch(r"M92 \d+\.\dH268", page.attribute(".figure .lead", "d"))
    assert page.text("#python") == ">>> C_to_F(36.5) 97.7"
