"""Every skill in each language and number style."""

import re

import pytest

from app import resources
from app.engine.catalog import SKILLS
from app.engine.errors import BadInput
from app.engine.messages import Math, _, as_math
from app.engine.number_style import NumberStyle
from app.engine.spelling import Spelling
from app.web.languages.catalogs import find_languages
from app.web.languages.translator import Translator
from tests.support.quiz import exercise, figures_of, sample

LANGUAGES = find_languages(resources.folder("translations"))
POINT_OR_LIST = re.compile(r"\d\.\d|\d[\])]?, [\[(]?[-−]?\d")
THOUSANDS = re.compile(r"\d+,\d{3}\b")

few_or_many = pytest.mark.parametrize(
    ("skill_ids", "count"),
    [
        pytest.param(list(SKILLS)[::9], 3, id="a few"),
        *(pytest.param([each], 60, id=each, marks=pytest.mark.slow) for each in SKILLS),
    ],
)


def texts_of(shown):
    """List all that an exercise says. The first few are drawn as math on every page."""
    entry, figures = shown.answer.entry, figures_of(shown)
    drawn = [shown.ask, shown.ask_on_paper, shown.given, shown.note, *shown.steps]
    return [
        *map(as_math, [*drawn, *shown.answer.right_answers]),
        *(entry.hint, *(each.label for each in entry.buttons)),
        *(each.alt for each in figures),
    ]


def left_in_the_point_style(text, language):
    point, comma = (Translator(language, style).text(text) for style in NumberStyle)
    thousands = set(THOUSANDS.findall(point)) & set(THOUSANDS.findall(comma))
    return comma if POINT_OR_LIST.search(comma) or thousands else None


@pytest.mark.parametrize("numbers", ["0.5", "3, -4", "[1], [2]", "1,956"])
def test_numbers_that_are_not_marked_as_math_would_be_found(numbers):
    step = _("That is {answer}")
    assert left_in_the_point_style(step.format(answer=numbers), LANGUAGES["en"])
    assert not left_in_the_point_style(step.format(answer=Math(numbers)), LANGUAGES["en"])


@pytest.mark.slow
@few_or_many
def test_the_comma_style_leaves_no_decimal_point_or_list_with_commas(skill_ids, count):
    texts = []
    for game, skill in map(SKILLS.get, skill_ids):
        texts += [text for _arguments, each in sample(skill.id, count) for text in texts_of(each)]
        texts += [text for each in skill.mistakes for text in (each.name, each.advice)]
        texts += [skill.name, game.tagline, *game.how_to_play]
    found = {left_in_the_point_style(text, each) for text in texts for each in LANGUAGES.values()}
    assert found == {None}


@pytest.mark.slow
@few_or_many
def test_the_answer_that_is_shown_can_be_typed_back(skill_ids, count):
    answers = [each.answer for key in skill_ids for _arguments, each in sample(key, count)]
    for style in NumberStyle:
        spelling = Spelling(style, LANGUAGES.translations)
        readers = [Translator(one, style) for one in LANGUAGES.values()]
        for place, each in enumerate(answers):
            for typed in {reader.text(as_math(each.right)) for reader in readers}:
                assert each.mark(typed, spelling).is_right, typed
            for button in each.entry.buttons:
                sent = map(readers[place // 3 % len(readers)].text, button)
                tapped, typed = (each.mark(text, spelling).value for text in sent)
                assert tapped == typed, button


def is_right(question, typed):
    spelling = Spelling(NumberStyle.COMMA, LANGUAGES.translations)
    return exercise(*question).answer.mark(typed, spelling).is_right


@pytest.mark.parametrize(
    ("way", "other_way", "typed"),
    [
        ("fall", "rise", "20% less"),
        ("fall", "rise", "Bajó un 20 %"),
        ("fall", "rise", "20 % más barato"),
        ("fall", "rise", "20 % de réduction"),
        ("rise", "fall", "20% mas"),
        ("rise", "fall", "hausse de 20 %"),
        ("rise", "fall", "20,0 % de plus"),
    ],
)
def test_the_way_that_a_price_went_is_read_in_each_language(way, other_way, typed):
    assert is_right(("percents", "change", "change", 20, 50, way), typed)
    with pytest.raises(BadInput, match=f"This change is a {other_way}"):
        is_right(("percents", "change", "change", 20, 50, other_way), typed)


@pytest.mark.parametrize("story", [1, 2, 3])
@pytest.mark.parametrize("language", ["en", "es", "fr"])
def test_the_unit_that_a_story_uses_can_be_typed(story, language):
    question = ("ratios", "scale", "rate", story, 3, 4, 9)
    asked = Translator(LANGUAGES[language], NumberStyle.COMMA).text(exercise(*question).ask)
    assert is_right(question, "36 " + re.search(r"27 (\w+)", asked)[1])
