"""Choices for generated skills."""

import re
from collections import Counter

import pytest

from app.engine.errors import BadInput
from app.engine.measures.units import IN
from app.engine.messages import Math, _, all_of
from app.engine.mistakes import Mistake
from app.engine.number_style import NumberStyle
from app.engine.quiz.kinds.choose import NO, YES, Choose, ChooseAll, comparison, lettered, yes_or_no
from app.engine.quiz.skill import Exercise
from app.engine.spelling import Spelling
from app.web.languages.translator import Translator
from tests.support.english import english
from tests.support.quiz import mark
from tests.support.speaking import LANGUAGES

ONE, OTHER = (Mistake(name, name, name) for name in ("one", "other"))
OPTIONS = [
    *(YES, "1 3/4", "13/4", "0.5", "(0.5, 2)", 1500, IN.of(3), all_of([2, Math("2.5"), 3])),
    _("Give a decimal, like {example}.", example=Math("0.35")),
]


def test_the_order_depends_on_nothing_but_what_the_options_say():
    assert Choose(1, 2, 3, 4).options == Choose(3, {ONE: 4}, 2, 1).options


def test_the_right_option_is_as_often_in_each_place():
    places = Counter(Choose(n, n + 1, n + 2, 2 * n + 3).options.index(str(n)) for n in range(400))
    assert all(70 < places[each] < 130 for each in range(4))


def test_ready_made_options_keep_their_order():
    assert yes_or_no(False).options == yes_or_no(True).options == [YES, NO]
    assert (comparison(3, 2).options, comparison(3, 2).right) == (["<", "=", ">"], ">")
    assert lettered("C").options == list("ABCD")


def test_equal_wrong_options_are_merged_and_name_both_mistakes():
    exercise = Exercise(answer=Choose(12, {ONE: 7, OTHER: "7"}, 7, 12))
    assert sorted(exercise.answer.options) == ["12", "7"]
    assert mark(exercise, "7") == (False, [ONE, OTHER])


def test_one_mistake_can_be_named_for_several_options():
    exercise = Exercise(answer=Choose(12, {ONE: 7}, {ONE: 8}, 9))
    assert [mark(exercise, each).mistakes for each in "789"] == [[ONE], [ONE], []]


def test_a_mistake_that_gives_a_right_option_is_found():
    for answer in (Choose(4, {ONE: 4, OTHER: 5}), ChooseAll([3, 4], {ONE: 4}, missed={OTHER: 3})):
        assert [answer.accepts(answer.slips[each]) for each in (ONE, OTHER)] == [True, False]


def test_options_that_make_no_choice_are_refused():
    with pytest.raises(ValueError, match="2 to 6"):
        assert Choose(4, 4).entry
    with pytest.raises(ValueError, match="not among"):
        lettered("E")


@pytest.mark.parametrize("style", NumberStyle)
def test_the_answer_that_is_shown_in_any_language_can_be_sent(style):
    spelling, ring = Spelling(style, LANGUAGES.translations), OPTIONS * 2
    for place in range(len(OPTIONS)):
        first, second, third, *wrong = ring[place : place + 5]
        for answer in (Choose(first, second, *wrong), ChooseAll([first, second, third], *wrong)):
            for language in LANGUAGES.values():
                shown = Translator(language, style).text(answer.right)
                assert answer.mark(shown, spelling).is_right, shown


@pytest.mark.parametrize(
    ("rights", "in_english", "in_french"),
    [
        (["0.5", 2, "(3, 4)"], "0.5, 2 and (3, 4)", "0,5; 2 et (3; 4)"),
        ([1, 500, 7], "1, 500 and 7", "1; 500 et 7"),
        (
            [_("What is the mean?"), _("The range is {value}.", value=14), _("What is the range?")],
            "What is the mean? The range is 14. What is the range?",
            "Quelle est la moyenne? L’étendue est 14. Quelle est l’étendue?",
        ),
    ],
)
def test_several_right_options_read_as_a_list_that_can_be_sent(rights, in_english, in_french):
    answer = ChooseAll(rights, 1500).among(1500, *rights)
    for code, style, expected in [
        ("en", NumberStyle.POINT, in_english),
        ("fr", NumberStyle.COMMA, in_french),
    ]:
        shown = Translator(LANGUAGES[code], style).text(answer.right)
        assert re.sub(r"\s(?=[;?])", "", shown) == expected
        assert answer.mark(shown, Spelling(style, LANGUAGES.translations)).is_right


def test_all_that_apply_must_be_ticked_and_no_more():
    exercise = Exercise(answer=ChooseAll([2, 3], {ONE: 4}, {ONE: 8}, 9, missed={OTHER: 2}))
    assert [mark(exercise, each) for each in ("3\r\n2", "3", "2\n3\n8", "2, 3, 9", "4")] == [
        (True, []),
        (False, [OTHER]),
        (False, [ONE]),
        (False, []),
        (False, [ONE, OTHER]),
    ]


@pytest.mark.parametrize("typed", ["", "4", "2\n3", "2 and 3", "2 " * 5000])
def test_anything_but_one_option_is_sent_back(typed):
    with pytest.raises(BadInput, match="Choose one"):
        Choose(2, 3).mark(typed, Spelling())


def test_what_is_stored_is_read_in_any_language_or_else_as_it_was():
    answer, spanish = ChooseAll([YES], NO), Translator(LANGUAGES["es"], NumberStyle.POINT)
    given = answer.mark("oui", Spelling(translations=LANGUAGES.translations)).given
    assert spanish.text(answer.entry.label_of(given)) == "Sí"
    assert english(answer.entry.label_of("Yes\nAn older wording")) == "Yes and An older wording"
