"""The classic faults of written methods are named, and numbers are named in each language."""

import pytest

from app import resources
from app.engine.curriculum.place_value.number_names import decimal_in_words, in_words
from app.engine.number_style import NumberStyle
from app.web.languages.catalogs import find_languages
from app.web.languages.translator import Translator
from tests.support.quiz import exercise, mark

LANGUAGES = find_languages(resources.folder("translations"))


@pytest.mark.parametrize(
    ("question", "typed", "mistake"),
    [
        (("columns", "add", "add", 478, 256), "624", "carry-lost"),
        (("columns", "add", "add", 478, 256), "724", "carry-lost"),
        (("columns", "add", "add", 478, 256), "61214", "two-digits-in-a-column"),
        (("columns", "subtract", "subtract", 542, 389), "247", "smaller-from-larger"),
        (("columns", "subtract", "subtract", 542, 389), "263", "regrouped-not-reduced"),
        (("columns", "subtract", "subtract", 503, 278), "325", "regrouped-across-zero"),
        (("columns", "subtract", "subtract", 503, 278), "235", "regrouped-across-zero"),
        (
            ("columns", "add-subtract-decimals", "subtract", "7", "2.35"),
            "5.35",
            "smaller-from-larger",
        ),
        (("columns", "multiply", "product", 27, 3), "121", "carry-added-first"),
        (("columns", "multiply", "product", 346, 27), "3114", "partial-product-zero"),
        (("columns", "multiply", "product", 34, 26), "624", "like-places-only"),
        (("columns", "long-division", "remainder", 4218, 6), "73", "quotient-zero-left-out"),
        (("columns", "long-division", "remainder", 745, 3), "211 R 2", "leftover-not-regrouped"),
        (("columns", "long-division", "decimal", "150", "12"), "12.6", "remainder-as-decimals"),
        (("columns", "divide-decimals", "decimal", "12.2", "4"), "3.5", "quotient-zero-left-out"),
        (("columns", "long-division", "decimal", "3289", "65"), "5.6", "quotient-zero-left-out"),
        *(
            (("place-value", "decimal-names", "words", 0, 9, 2), name, "place-misread")
            for name in ("nine tenths", "nine thousandths")
        ),
        (("decimal-models", "add-subtract", "add", "2.7", "1.5"), "3.12", "decimal-parts-apart"),
        (("rounding", "any-place", "round", "3448", 2, False), "3500", "rounded-twice"),
    ],
)
def test_a_classic_fault_is_named_and_no_other_is(question, typed, mistake):
    assert [each.id for each in mark(exercise(*question), typed).mistakes] == [mistake]


@pytest.mark.parametrize("typed", ["0.07", "7/100"])
def test_a_decimal_digits_value_may_be_a_fraction(typed):
    assert mark(exercise("place-value", "decimal-places", "value", "3.47", 7, False), typed).right
    assert mark(exercise("place-value", "expanded-decimals", "missing", "3.47", -2), typed).right


@pytest.mark.parametrize(
    ("language", "name", "words"),
    [
        ("es", in_words(102_516), "ciento dos mil quinientos dieciséis"),
        ("fr", in_words(282_075), "deux cent quatre-vingt-deux mille soixante-quinze"),
        ("es", decimal_in_words(4, 305, 3), "cuatro unidades y trescientas cinco milésimas"),
        ("fr", decimal_in_words(0, 7, 2), "sept centièmes"),
    ],
)
def test_a_number_is_named_as_its_language_does(language, name, words):
    assert Translator(LANGUAGES[language], NumberStyle.COMMA).text(name) == words
